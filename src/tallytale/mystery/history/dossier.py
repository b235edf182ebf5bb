"""A case as it is put together, with the parts that every shape has. Whatever is true in it cites a transaction."""

from collections.abc import Sequence
from itertools import count

from tallytale.ledger.entries import Kind, TraceKind, Transaction
from tallytale.mystery.history import talk
from tallytale.mystery.history.casebook import Casebook, Data
from tallytale.mystery.history.crimes import Crime
from tallytale.world.minds.deeds import WRONGS, clue_of
from tallytale.world.setting.records import Diary
from tallytale.world.setting.salience import weight
from tallytale.world.setting.wording import happening


class Dossier:
    def __init__(self, crime: Crime) -> None:
        self.crime, self.deed, self.annals, self.setting = crime, crime.deed, crime.annals, crime.annals.run.setting
        self.book = Casebook(self.setting, (crime.seed, crime.deed.id))
        self.when = self.book.date(self.deed.year, self.deed.period)
        self.facts: dict[str, Data] = {}
        self.evidence: dict[str, Data] = {}
        self.exhibits: dict[str, str] = {}  # the evidence id of each trace
        self.suspects = {who: self.book.suspect(who) for who in crime.cast}
        self.tells_homes = self.tells_signs = True  # in the list of people
        self.side_stories: list[str] = []
        self._dates: dict[str, tuple[int, int]] = {}
        self._lie_numbers = count(1)

    def fact(self, topic: str, truth: str, *cites: Transaction, **more: object) -> str:
        dated = (each for each in cites if each.kind in WRONGS or each is self.deed)
        self._dates |= {self.book.date(each.year, each.period): (each.year, each.period) for each in dated}
        key, ids = f"F{len(self.facts) + 1:02}", list(dict.fromkeys(entry.id for entry in cites))
        self.facts[key] = {"topic": topic, "truth": truth, **more, "cites": ids}
        return key

    def exhibit(self, part: Data, **more: object) -> str:
        key = f"E{len(self.evidence) + 1}"
        self.evidence[key] = part | more
        return key

    def left_by(self, deed: Transaction, kind: TraceKind, **more: object) -> list[str]:
        """Puts a trace in evidence. A list of one, or of none if there is no such trace."""
        if not (trace := self.annals.trace(deed, kind, self.crime.step)):
            return []
        if clue_of(trace) not in self.exhibits:
            self.exhibits[clue_of(trace)] = self.exhibit(self.book.exhibit(deed, trace), **more)
        return [self.exhibits[clue_of(trace)]]

    def believes(self, who: str | None, fact: str, state: str, says: str | None = None, **more: object) -> None:
        if who in self.suspects:
            self.suspects[who]["beliefs"][fact] = {"state": state, "says": says, **more}

    def lies(self, who: str, fact: str, ladder: Sequence[Data]) -> None:
        ids = [f"L{next(self._lie_numbers):02}" for _ in ladder]
        for key, fallback, lie in zip(ids, [*ids[1:], None], ladder, strict=True):
            self.suspects[who].setdefault("lies", {})[key] = {"target": fact, **lie, "fallback": fallback}
        breakers = (clue for lie in ladder for entry in lie["break_by"] for clue in entry if clue in self.evidence)
        self.facts[fact]["traces"] = list(dict.fromkeys((*self.facts[fact].get("traces", ()), *breakers)))

    def own_word(self, who: str) -> Data:
        """The manner of a statement about oneself, true or not, for which there is no witness."""
        return {"origin": "done", "values": {"who": who}, "details": talk.unwitnessed(self.book, who)}

    def denied_by_all(self, fact: str, denial: str, admission: str, break_by: list[list[str]]) -> None:
        """The culprit denies it in the words of the innocent. `denial` is a key of the casebook."""
        for who in self.suspects:
            says = self.book.sentence(denial, who, victim=self.setting.name(self.crime.victim))
            if who == self.crime.culprit:
                details = talk.of_own_deed(self.book, self.deed, *self._history())
                self.believes(who, fact, "concealed", admission, origin="done", details=details)
                self.lies(who, fact, [{"claim": says, "break_by": break_by, **self.own_word(who), "values": {}}])
            elif fact not in self.suspects[who]["beliefs"]:
                self.believes(who, fact, "known", says, **self.own_word(who) | {"values": {}})

    def _history(self) -> tuple[dict[str, int], list[Transaction]]:
        """What the culprit felt for the victim at the time, and what had passed between them."""
        deed, culprit, victim = self.deed, self.crime.culprit, self.crime.victim
        return self.annals.felt(deed, culprit, victim) if victim else {}, self.annals.between(deed, culprit, victim)

    def what_happened(self) -> None:
        deed, book, values = self.deed, self.book, self.book.values(self.deed, doer=False)
        cues = book.cues(happening(self.setting, deed), "happened")
        fact = self.fact(book.of_deed("topic", deed), book.told(deed, doer=False), deed, cues=cues, values=values)
        for each in self.suspects:
            says = book.join(book.sentence("common_talk", each), book.told(deed, doer=False))
            self.believes(each, fact, "known", says, origin="heard", values=values)
        if who := self.crime.complainant:
            says = book.join(book.told(deed, who, doer=False), book.sentence("saw_nobody", who))
            self.believes(who, fact, "known", says, origin="seen", values=values)

    def who_did_it(self) -> str:
        book, deed = self.book, self.deed
        topic, cues = book.of_deed("who", deed), book.cues("who")
        fact = self.fact(topic, book.told(deed), deed, cues=cues, values=book.values(deed))
        self.believes(deed.actor, fact, "concealed", origin="done", refusal=book.sentence("names_nobody", deed.actor))
        for who in (who for who in self.suspects if who != deed.actor):
            self.believes(who, fact, "known", book.sentence("names_nobody", who))
            for lore in self.crime.world.minds[who].lore:
                if lore.matter.transaction == deed.id and lore.claim.actor:
                    self.suspects[who]["beliefs"][fact] = book.blame(deed, who, lore, self.exhibits)
        return fact

    def honest_mistake(self) -> None:
        if mistake := self.crime.mistake(self.crime.innocents):
            name, other = self.setting.name(mistake.who), self.setting.name(mistake.blamed)
            self.side_stories.append(self.book.sentence("story.mistake", name=name, other=other))

    def _terms(self, who: str, victim: str) -> None:
        """A motive, or the lack of one: how someone felt about the victim, and their weightiest open dealing."""
        setting, book, annals = self.setting, self.book, self.annals
        between = annals.between(self.deed, who, victim)
        felt_in = [entry for entry in between if entry.shifts and entry.actor == who]
        # Nobody volunteers a blackmail, at either end of it.
        told = [each for each in between if not each.context.hidden and each.kind is not Kind.EXTORT]
        dealings = [each for each in told if f"{happening(setting, each)}.clause" in book]
        dealing = max(reversed(dealings), key=lambda entry: weight(setting, entry), default=None)
        felt = annals.felt(self.deed, who, victim)
        fact = self.fact(
            book.phrase("terms.topic", name=setting.name(who), other=setting.name(victim)),
            book.join(book.feeling(who, victim, felt, own_words=False), book.told(dealing) if dealing else None),
            *([*felt_in[-1:], *filter(None, [dealing])] or [annals.first_entry(who)]),
            cues=book.cues("terms"),
            about=[who],
        )
        says = book.join(book.feeling(who, victim, felt, own_words=True), book.told(dealing, who) if dealing else None)
        details = {} if dealing else talk.grounds(book, who, setting.warmth(felt), ())
        self.believes(who, fact, "known", says, values={"who": who}, details=details)
        if dealing:
            self.believes(victim, fact, "known", book.told(dealing, victim), origin="seen")

    def _fill_silences(self) -> None:
        """Where everyone else has something to say, the culprit must not stand out by having nothing."""
        culprit = self.suspects[self.crime.culprit]
        others = [each["beliefs"] for each in self.suspects.values() if each is not culprit]
        for fact in (fact for fact in self.facts if all(fact in beliefs for beliefs in others)):
            if fact not in culprit["beliefs"]:
                self.believes(self.crime.culprit, fact, "known", self.book.sentence("cannot_say"))

    def _asides(self) -> None:
        book, people = self.book, self.crime.world.books.people
        for who, suspect in self.suspects.items():
            suspect["asides"] = talk.introduction(book, who)
        # What each thought of the victim is a topic of the case.
        for other in (other for other in self.suspects if other != self.crime.victim):
            for number, who in enumerate(who for who in self.suspects if who != other):
                asked = book.phrase("ask.opinion", number, name=self.setting.name(other))
                felt = people[who].feelings.get(other, {})
                self.suspects[who]["asides"][asked] = book.feeling(who, other, felt, own_words=True)
        for who, suspect in self.suspects.items():
            suspect["asides"] |= talk.about_oneself(book, who)

    def _fate(self) -> str | None:
        """Of a victim who is no longer there."""
        victim, steps = self.crime.victim, range(self.crime.step + 1)
        ends = self.annals.run.read(Transaction, steps, kinds=[Kind.DEATH, Kind.LEAVE], actor=victim)
        if not (end := next(ends, None) if victim else None):
            return None
        return "left" if end.kind is Kind.LEAVE else "killed" if end.context.cause == self.deed.id else "died"

    def _who_asks(self) -> str | None:
        if self.crime.complainant:
            return self.book.sentence("sent_for", name=self.setting.name(self.crime.complainant))
        fate = self._fate()
        return fate and self.book.sentence(f"fate.{fate}", name=self.setting.name(self.crime.victim))

    def _epilogue(self) -> str:
        who, book, step = self.crime.culprit, self.book, self.annals.step_of(self.deed)
        diaries = self.annals.run.read(Diary, range(step, step + 1), actor=who)
        pages = [book.sentence("epilogue.diary", name=self.setting.name(who), text=each.text) for each in diaries]
        return "\n\n".join((*pages[:1], book.sentence("epilogue", title=self.setting.pack.title, id=self.deed.id)))

    def case(
        self, shape: str, proof: Sequence[str], opening: str | None = None, task: str | None = None, **solution: object
    ) -> Data:
        book, crime, deed, run = self.book, self.crime, self.deed, self.annals.run
        for who, suspect in self.suspects.items():
            suspect["intro"] = book.intro(who, home=self.tells_homes, signs=self.tells_signs)
            if crime.victim and who != crime.victim:
                self._terms(who, crime.victim)
        self._fill_silences()
        self._asides()
        names = {"name": self.setting.name(crime.culprit), "victim": self.setting.name(crime.victim)}
        # The crime comes first, since a briefing's first sentence answers "what happened?".
        opening = opening or book.join(book.told(deed, doer=False), self._who_asks())
        keys = ("briefing", f"briefing.{shape}", *([f"briefing.{task}"] if task else []))
        orders = book.join(*(book.sentence(key, victim=names["victim"]) for key in keys))
        death = book.sentence("fate.killed", name=names["victim"]) if self._fate() == "killed" else None
        proved = deed.thing.trace.origin if deed.thing and deed.thing.trace else None
        owned = self.setting.secrets_of(crime.victim) if crime.victim else ()
        secrets = [book.secret(each) for each in owned if each.id == proved]
        story = book.join(book.told(deed), death, book.sentence(f"story.{shape}", **names))
        motive = talk.motive(book, deed, *self._history())
        places = {each.get("found_in") for each in self.evidence.values()}
        places |= {self.setting.cast[who].home for who in self.suspects}
        return {
            "format": 1,
            "title": book.phrase("killing.title", **names) if death else book.of_deed("title", deed),
            "language": self.setting.pack.language,
            "source": {"run": run.name, "year": deed.year, "shape": shape},
            "briefing": "\n\n".join((opening, self.setting.pack.setting, orders)),
            "times": sorted(self._dates, key=self._dates.__getitem__),
            "places": {key: book.place(key) for key in self.setting.pack.places if key in places},
            "facts": self.facts,
            "evidence": self.evidence,
            "suspects": self.suspects,
            "solution": {
                "culprit": crime.culprit,
                "proof": list(proof),
                **solution,
                "story": "\n\n".join((story, *secrets, *self.side_stories)),
                "confession": book.join(book.sentence("confession"), book.told(deed, crime.culprit), motive),
                "epilogue": self._epilogue(),
            },
        }
