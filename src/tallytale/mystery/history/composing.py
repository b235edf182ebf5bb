"""Writes one crime out as a case. Whatever is true in it cites a transaction; only the lies are new."""

from collections import Counter
from itertools import combinations, count

from tallytale.knowledge.beliefs import testimony
from tallytale.ledger.dice import pick
from tallytale.ledger.entries import HEALTH, Kind, TraceKind, Transaction
from tallytale.mystery.history.casebook import HOSTILE, Casebook, Data, exhibits_of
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

    def _lies(self, who: str, fact: str, ladder: list[tuple[str, list[str]]]) -> None:
        ids = [f"L{next(self._lie_numbers):02}" for _ in ladder]
        for key, fallback, (claim, break_by) in zip(ids, [*ids[1:], None], ladder, strict=True):
            lie = {"target": fact, "claim": claim, "break_by": break_by, "fallback": fallback}
            self.suspects[who].setdefault("lies", {})[key] = lie | {
                "values": {"when": self.facts[fact]["values"]["when"]}
            }

    def _exhibit(self, kind: TraceKind, deed: Transaction | None = None) -> list[str]:
        """A list of one, or of none if the deed left no such trace."""
        trace = trace_of(deed or self.deed, kind)
        return [self.exhibits[clue_of(trace)]] if trace and clue_of(trace) in self.exhibits else []

    def _what_happened(self) -> None:
        deed, book, values = self.deed, self.book, self.book.values(self.deed, doer=False)
        cues = book.cues(happening(self.setting, deed), "happened")
        fact = self._fact(book.of_deed("topic", deed), book.told(deed, doer=False), deed, cues=cues, values=values)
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
        setting, book, steps = self.setting, self.book, range(self.step, self.step + 1)
        scenes = {who: scene for scene in self.run.read(Scene, steps) for who in scene.members}
        log, when = trace_of(self.deed, TraceKind.LOG), book.date(self.deed.year, self.deed.period)
        facts = {}
        for who in self.crime.cast:
            scene, name = scenes[who], setting.name(who)
            at, others = setting.at(scene.place), [other for other in scene.members if other != who]
            company = book.phrase("with", people=setting.words.listed(map(setting.name, others))) if others else ""
            values = {"who": who, "where": scene.place, "when": when}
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
            says = book.sentence(f"where.{how}", who, at=at, company=company)
            self._believes(who, fact, "known", book.join(says, self._errand(who)), origin="done", values=values)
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

    def _errand(self, who: str) -> str | None:
        intent = next(self.run.read(Intent, range(self.step, self.step + 1), actor=who), None)
        act = self.setting.act_of(intent.action) if intent else None
        return (
            None
            if act is None or act.rules.hidden or f"errand.{act}" not in self.book
            else self.book.sentence(f"errand.{act}", who)
        )

    def _ladder(self, alibis: dict[str, str]) -> None:
        """From a false witness, through a false place, to a half-truth. Each falls to a clue of its own."""
        setting, book, crime, deed = self.setting, self.book, self.crime, self.deed
        log, mark, fact = self._exhibit(TraceKind.LOG), self._exhibit(TraceKind.MARK), alibis[crime.culprit]
        felt = crime.world.books.people[crime.culprit].feelings
        friends = sorted(crime.innocents, key=lambda who: -setting.warmth(felt.get(who, {})))
        home = setting.cast[crime.culprit].home
        elsewhere = next((key for key in (home, *setting.pack.places) if key != deed.context.place), None)
        rungs: list[tuple[str, str, list[str]]] = [
            ("with", setting.name(who), [testimony(who, alibis[who])])
            for who in friends[: 1 if log and elsewhere else 2]
        ]
        rungs += [("elsewhere", setting.at(elsewhere), log)] if log and elsewhere else []
        rungs += [("passing", setting.at(deed.context.place), mark)] if mark else []
        ladder = pick([each for length in (2, 3) for each in combinations(rungs, length)], book.seed, "ladder")
        lies = [
            (
                book.join(
                    book.sentence("lie.shift", step) if step else None,
                    book.sentence(f"lie.{kind}", step, detail=detail),
                ),
                clues,
            )
            for step, (kind, detail, clues) in enumerate(ladder)
        ]
        self._lies(crime.culprit, fact, lies)
        self.facts[fact]["traces"] = [*log, *mark]
        says = book.sentence("where.admission", at=setting.at(deed.context.place))
        self._believes(crime.culprit, fact, "concealed", says, origin="done", values=self.facts[fact]["values"])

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
            self._believes(who, fact, "known", book.sentence("mark.mine" if who in bearers else "mark.not_mine", who))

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
        self._believes(who, fact, "known", says, origin="done")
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
        found, kind = book.exhibit(other, trace), "stain" if trace.detail == HEALTH else "loot"
        self.exhibits[clue_of(trace)] = key = self._add(self.evidence, "E{}", found)
        fact = self._fact(
            book.phrase("found.topic", name=self.setting.name(who)),
            book.told(other),
            other,
            cues=[found["name"], *book.cues(kind)],
            about=[who],
            traces=[key],
            needs=[key],
            values=book.values(other),
        )
        says = book.join(book.told(other, who), book.sentence("found.admission"))
        self._believes(who, fact, "concealed", says, origin="done", values=book.values(other))
        self._lies(who, fact, [(book.sentence(f"lie.{kind}"), [key])])

    def _briefing(self) -> str:
        book, deed, crime, victim = self.book, self.deed, self.crime, self.deed.target
        fate = None
        if victim and not crime.world.books.is_alive(victim):
            death = next(self.run.read(Transaction, kinds=[Kind.DEATH], actor=victim))
            fate = book.sentence(
                "fate.killed" if death.context.cause == deed.id else "fate.died", name=self.setting.name(victim)
            )
        sent = book.sentence("sent_for", name=self.setting.name(crime.complainant)) if crime.complainant else fate
        story = book.join(book.told(deed, doer=False), sent, book.sentence("briefing"))
        return "\n\n".join((self.setting.pack.setting, story, book.sentence("briefing.proof")))

    def _confession(self) -> str:
        book, crime, deed = self.book, self.crime, self.deed
        reason = None
        if deed.target and self.setting.warmth(felt := self._felt(crime.culprit, deed.target)) <= HOSTILE:
            reason = book.feeling(crime.culprit, deed.target, felt, own_words=True)
        goal = next((goal.text for goal in self.setting.cast[crime.culprit].goals if not goal.target), None)
        is_for_gain = deed.kind is Kind.SEIZE and goal
        return book.join(
            book.sentence("confession"),
            book.told(deed, crime.culprit),
            book.sentence("confession.goal", goal=goal) if is_for_gain else reason,
        )

    def _epilogue(self) -> str:
        who, book = self.crime.culprit, self.book
        diary = next(self.run.read(Diary, range(self.step, self.step + 1), actor=who))
        page = book.sentence("epilogue.diary", name=self.setting.name(who), text=diary.text)
        return "\n\n".join((page, book.sentence("epilogue", title=self.setting.pack.title, id=self.deed.id)))


_DATED = (Kind.HARM, Kind.SEIZE)
