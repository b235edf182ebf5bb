"""Writes one crime out as a case. Whatever is true in it cites a transaction; only the lies are new."""

from collections import Counter
from itertools import count

from tallytale.knowledge.beliefs import testimony
from tallytale.ledger.entries import Kind, TraceKind, Transaction
from tallytale.mystery.history import lying, talk
from tallytale.mystery.history.casebook import Casebook, Data, exhibits_of, loot_kind
from tallytale.mystery.history.crimes import Crime, trace_of
from tallytale.world.minds.deeds import clue_of
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Diary, Intent, Scene
from tallytale.world.setting.salience import weight
from tallytale.world.setting.wording import happening


def compose(run: Run, crime: Crime, seed: int) -> Data:
    return _Composer(run, crime, seed).case()


class _Composer:
    def __init__(self, run: Run, crime: Crime, seed: int) -> None:
        self.run, self.crime, self.deed, self.setting = run, crime, crime.deed, run.setting
        self.book = Casebook(run.setting, (seed, crime.deed.id))
        self.step = run.settings.step_of(self.deed.year, self.deed.period)
        self.facts: dict[str, Data] = {}
        self.evidence: dict[str, Data] = {}
        self.exhibits: dict[str, str] = {}  # the evidence id of each trace
        self.suspects = {who: self.book.suspect(who) for who in crime.cast}
        self.scenes = {
            who: scene for scene in run.read(Scene, range(self.step, self.step + 1)) for who in scene.members
        }
        self.dates: dict[str, tuple[int, int]] = {}
        self._lie_numbers = count(1)

    def case(self) -> Data:
        crime, deed, book = self.crime, self.deed, self.book
        for trace in sorted(exhibits_of(deed), key=lambda trace: trace.kind is TraceKind.LOOT):
            self.exhibits[clue_of(trace)] = self._add(self.evidence, "E{}", book.exhibit(deed, trace))
        self._what_happened()
        self._who_did_it(deed)
        alibis = self._whereabouts()
        admission = testimony(crime.culprit, alibis[crime.culprit])
        self._ladder(alibis)
        self._mark()
        for who in crime.cast:
            if deed.target and who != deed.target:
                self._terms(who, deed.target)
        if crime.other_secret:
            self._other_secret(crime.other_secret)
        if crime.mistake and crime.mistake.deed.id != deed.id:
            self._who_did_it(crime.mistake.deed)
        self._fill_silences()
        self._asides()
        loot = self._exhibit(TraceKind.LOOT)[0]
        self.evidence[loot]["needs"] = [admission]
        homes = (self.setting.cast[who].home for who in crime.cast)
        return {
            "format": 1,
            "title": book.of_deed("title", deed),
            "language": self.setting.pack.language,
            "briefing": self._briefing(),
            "times": sorted(self.dates, key=self.dates.__getitem__),
            "places": {key: book.place(key) for key in (deed.context.place or "", *homes)},
            "facts": self.facts,
            "evidence": self.evidence,
            "suspects": self.suspects,
            "solution": {
                "culprit": crime.culprit,
                "proof": [admission, loot],
                "story": self._story(),
                "confession": self._confession(),
                "epilogue": self._epilogue(),
            },
        }

    def _add(self, section: dict[str, Data], pattern: str, part: Data) -> str:
        key = pattern.format(len(section) + 1)
        section[key] = part
        return key

    def _fact(self, topic: str, truth: str, *cites: Transaction, **more: object) -> str:
        self.dates |= {self.book.date(e.year, e.period): (e.year, e.period) for e in cites if e.kind in _DATED}
        ids = list(dict.fromkeys(entry.id for entry in cites))
        return self._add(self.facts, "F{:02}", {"topic": topic, "truth": truth, **more, "cites": ids})

    def _believes(self, who: str | None, fact: str, state: str, says: str | None = None, **more: object) -> None:
        if who in self.suspects:
            self.suspects[who]["beliefs"][fact] = {"state": state, "says": says, **more}

    def _lies(self, who: str, fact: str, ladder: list[Data]) -> None:
        ids = [f"L{next(self._lie_numbers):02}" for _ in ladder]
        for key, fallback, lie in zip(ids, [*ids[1:], None], ladder, strict=True):
            self.suspects[who].setdefault("lies", {})[key] = {"target": fact, **lie, "fallback": fallback}

    def _exhibit(self, kind: TraceKind, deed: Transaction | None = None) -> list[str]:
        """A list of one, or of none if the deed left no such trace."""
        trace = trace_of(deed or self.deed, kind)
        return [self.exhibits[clue_of(trace)]] if trace and clue_of(trace) in self.exhibits else []

    def _what_happened(self) -> None:
        deed, book, values = self.deed, self.book, self.book.values(self.deed, doer=False)
        cues = book.cues(happening(self.setting, deed), "happened")
        fact = self._fact(book.of_deed("topic", deed), book.told(deed, doer=False), deed, cues=cues, values=values)
        for each in self.crime.cast:
            says = book.join(book.sentence("common_talk", each), book.told(deed, doer=False))
            self._believes(each, fact, "known", says, origin="heard", values=values)
        if who := self.crime.complainant:
            says = book.join(book.told(deed, who, doer=False), book.sentence("saw_nobody", who))
            self._believes(who, fact, "known", says, origin="seen", values=values)

    def _who_did_it(self, deed: Transaction) -> None:
        book, is_the_crime = self.book, deed is self.deed
        fact = self._fact(
            book.of_deed("who" if is_the_crime else "who.dated", deed),
            book.told(deed),
            deed,
            cues=book.cues("who") if is_the_crime else [],
            traces=self._exhibit(TraceKind.LOOT, deed),
            values=book.values(deed),
        )
        self._believes(deed.actor, fact, "concealed", origin="done")
        for who in (who for who in self.suspects if who != deed.actor):
            for lore in self.crime.world.minds[who].lore:
                if lore.matter.transaction == deed.id and lore.claim.actor:
                    self.suspects[who]["beliefs"][fact] = book.blame(deed, who, lore, self.exhibits)

    def _whereabouts(self) -> dict[str, str]:
        setting, book, scenes = self.setting, self.book, self.scenes
        log, when = trace_of(self.deed, TraceKind.LOG), book.date(self.deed.year, self.deed.period)
        facts = {}
        for who in self.crime.cast:
            scene, name = scenes[who], setting.name(who)
            at, others = setting.at(scene.place), [other for other in scene.members if other != who]
            company, values = book.company(others), {"who": who, "where": book.place_name(scene.place), "when": when}
            facts[who] = fact = self._fact(
                book.phrase("where.topic", name=name),
                book.sentence("where.truth", name=name, at=at, company=company, date=when),
                *([self.deed] if who == self.crime.culprit else [self._arrival(who)]),
                cues=book.cues("where"),
                about=[who],
                traces=self._exhibit(TraceKind.LOG) if log and who in log.people else [],
                values=values,
            )
            is_shared = any(each.place == scene.place and each.id != scene.id for each in scenes.values())
            how = "company" if others else "apart" if is_shared else "alone"
            says, manner = lying.alibi(book, who, how, scene.place, others, when)
            sight = "own" if who == self.crime.complainant else "nothing"
            details = talk.whereabouts(book, who, self._errand(who), others, sight)
            self._believes(who, fact, "known", says, details=details, **manner)
            for other in others:
                seen = book.sentence("where.seen", other, name=name, at=at)
                self._believes(other, fact, "known", seen, origin="seen", values=values)
        return facts

    def _arrival(self, who: str) -> Transaction:
        """The entry that put someone where they were. Most have moved within the year."""
        for first in (self.run.settings.steps_of(self.deed.year).start, 0):
            if moves := list(self.run.read(Transaction, range(first, self.step + 1), kinds=[Kind.MOVE], actor=who)):
                return moves[-1]
        return self._opening(who)

    def _opening(self, who: str) -> Transaction:
        return next(self.run.read(Transaction, range(1), actor=who))

    def _errand(self, who: str) -> str:
        intent = next(self.run.read(Intent, range(self.step, self.step + 1), actor=who), None)
        act = self.setting.act_of(intent.action) if intent else None
        return "other" if act is None or act.rules.hidden or f"errand.{act}" not in self.book else str(act)

    def _ladder(self, alibis: dict[str, str]) -> None:
        book, who, fact = self.book, self.crime.culprit, alibis[self.crime.culprit]
        log, mark = self._exhibit(TraceKind.LOG), self._exhibit(TraceKind.MARK)
        self._lies(who, fact, lying.false_alibis(book, self.crime, self.scenes, alibis, log, mark))
        self.facts[fact]["traces"] = [*log, *mark]
        says = book.sentence("where.admission", at=self.setting.at(self.deed.context.place))
        details = talk.whereabouts(book, who, "other", [], "withheld")
        self._believes(who, fact, "concealed", says, origin="done", values=self.facts[fact]["values"], details=details)

    def _mark(self) -> None:
        setting, book, trace = self.setting, self.book, trace_of(self.deed, TraceKind.MARK)
        if trace is None:
            return
        mark, found = setting.pack.marks[trace.detail or ""], self._exhibit(TraceKind.MARK)
        bearers = [who for who in self.crime.cast if trace.detail in setting.cast[who].marks]
        truth = book.sentence("mark.truth", mark=mark.name, people=setting.words.listed(map(setting.name, bearers)))
        topic = book.phrase("mark.topic", mark=mark.name)
        fact = self._fact(topic, truth, self.deed, cues=[mark.name], traces=found, needs=found)
        for who in self.crime.cast:
            says = book.sentence("mark.mine" if who in bearers else "mark.not_mine", who)
            self._believes(who, fact, "known", says, values={"who": who})

    def _terms(self, who: str, victim: str) -> None:
        """A motive, or the lack of one: how someone felt about the victim, and their weightiest open dealing."""
        setting, book = self.setting, self.book
        between = sorted((*self._before(who, victim), *self._before(victim, who)), key=lambda entry: int(entry.id[1:]))
        felt_in = [entry for entry in between if entry.shifts and entry.actor == who]
        dealings = [e for e in between if not e.context.hidden and f"{happening(setting, e)}.clause" in book]
        dealing = max(reversed(dealings), key=lambda entry: weight(setting, entry), default=None)
        felt = self._felt(who, victim)
        fact = self._fact(
            book.phrase("terms.topic", name=setting.name(who), other=setting.name(victim)),
            book.join(book.feeling(who, victim, felt, own_words=False), book.told(dealing) if dealing else None),
            *([*felt_in[-1:], *filter(None, [dealing])] or [self._opening(who)]),
            cues=book.cues("terms"),
            about=[who],
        )
        says = book.join(book.feeling(who, victim, felt, own_words=True), book.told(dealing, who) if dealing else None)
        details = {} if dealing else talk.grounds(book, who, setting.warmth(felt), ())
        self._believes(who, fact, "known", says, values={"who": who}, details=details)
        if dealing:
            self._believes(victim, fact, "known", book.told(dealing, victim), origin="seen")

    def _before(self, actor: str, target: str) -> list[Transaction]:
        return list(self.run.read(Transaction, range(self.step), actor=actor, target=target))

    def _felt(self, who: str, other: str) -> Counter[str]:
        """At the time of the crime."""
        felt: Counter[str] = Counter()
        for entry in self._before(who, other):
            felt.update(entry.shifts)
        return felt

    def _other_secret(self, other: Transaction) -> None:
        book, who, trace = self.book, other.actor or "", trace_of(other, TraceKind.LOOT)
        if trace is None:
            return
        found, kind = book.exhibit(other, trace), loot_kind(trace)
        self.exhibits[clue_of(trace)] = key = self._add(self.evidence, "E{}", found)
        report = self._add(self.evidence, "E{}", book.report(other) | {"needs": [key]})
        fact = self._fact(
            book.phrase("found.topic", name=self.setting.name(who)),
            book.told(other),
            other,
            cues=[found["name"], *book.cues(kind)],
            about=[who],
            traces=[key, report],
            needs=[key],
            values=book.values(other),
        )
        says = book.join(book.told(other, who), book.sentence("found.admission"))
        details = talk.of_own_deed(book, other, self.crime.world.books.people[who].feelings.get(other.target or "", {}))
        self._believes(who, fact, "concealed", says, origin="done", values=book.values(other), details=details)
        self._lies(who, fact, lying.excuses(book, other, kind, key, report))

    def _fill_silences(self) -> None:
        """Where everyone else has something to say, the culprit must not stand out by having nothing."""
        culprit = self.suspects[self.crime.culprit]
        others = [each["beliefs"] for each in self.suspects.values() if each is not culprit]
        for fact in (fact for fact in self.facts if all(fact in beliefs for beliefs in others)):
            if fact not in culprit["beliefs"]:
                self._believes(self.crime.culprit, fact, "known", self.book.sentence("cannot_say"))
            elif not culprit["beliefs"][fact]["says"]:
                culprit["beliefs"][fact]["refusal"] = self.book.sentence("names_nobody")

    def _asides(self) -> None:
        book, people = self.book, self.crime.world.books.people
        for who, suspect in self.suspects.items():
            suspect["asides"] = talk.introduction(book, who)
        # What each thought of the victim is a topic of the case.
        for other in (other for other in self.suspects if other != self.deed.target):
            for number, who in enumerate(who for who in self.suspects if who != other):
                opinion = book.feeling(who, other, people[who].feelings.get(other, {}), own_words=True)
                self.suspects[who]["asides"][book.phrase("ask.opinion", number, name=self.setting.name(other))] = (
                    opinion
                )
        for who, suspect in self.suspects.items():
            suspect["asides"] |= talk.about_oneself(book, who)

    def _briefing(self) -> str:
        book, deed, crime, victim = self.book, self.deed, self.crime, self.deed.target
        fate = None
        if victim and not crime.world.books.is_alive(victim):
            death = next(self.run.read(Transaction, kinds=[Kind.DEATH], actor=victim))
            fate = book.sentence(
                "fate.killed" if death.context.cause == deed.id else "fate.died", name=self.setting.name(victim)
            )
        sent = book.sentence("sent_for", name=self.setting.name(crime.complainant)) if crime.complainant else fate
        # The crime comes first, since a briefing's first sentence answers "what happened?".
        task = book.join(book.sentence("briefing"), book.sentence("briefing.proof"))
        return "\n\n".join((book.join(book.told(deed, doer=False), sent), self.setting.pack.setting, task))

    def _story(self) -> str:
        book, crime, name = self.book, self.crime, self.setting.name
        parts = [book.join(book.told(self.deed), book.sentence("story.culprit", name=name(crime.culprit)))]
        if other := crime.other_secret:
            parts.append(book.join(book.sentence("story.other", name=name(other.actor)), book.told(other)))
        if (mistake := crime.mistake) and mistake.lore.claim.actor:
            wronged, topic = name(mistake.lore.claim.actor), book.of_deed("topic.dated", mistake.deed)
            parts.append(book.sentence("story.mistake", name=name(mistake.who), other=wronged, topic=topic))
        return "\n\n".join(parts)

    def _confession(self) -> str:
        book, who, deed = self.book, self.crime.culprit, self.deed
        felt = self._felt(who, deed.target) if deed.target else {}
        return book.join(book.sentence("confession"), book.told(deed, who), talk.motive(book, deed, felt))

    def _epilogue(self) -> str:
        who, book = self.crime.culprit, self.book
        diary = next(self.run.read(Diary, range(self.step, self.step + 1), actor=who))
        page = book.sentence("epilogue.diary", name=self.setting.name(who), text=diary.text)
        return "\n\n".join((page, book.sentence("epilogue", title=self.setting.pack.title, id=self.deed.id)))


_DATED = (Kind.HARM, Kind.SEIZE)
