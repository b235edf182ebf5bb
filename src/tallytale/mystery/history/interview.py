"""One character of a run as a suspect: what it knew, believed and hid at the end of a year."""

from typing import Any

from tallytale.knowledge.beliefs import State, testimony
from tallytale.knowledge.lore import Lore, agrees
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import HEALTH, RANK, Kind, Transaction
from tallytale.models.replies import one_line
from tallytale.mystery.case.shape import LONGEST_LINE, LONGEST_NAME, Inquiry
from tallytale.mystery.history import charges, talk
from tallytale.mystery.history.casebook import Casebook, Data, exhibits_of
from tallytale.world.minds.deeds import WRONGS, clue_of, first_hand, secret_of
from tallytale.world.period.assertions import is_borne_out
from tallytale.world.runs.run import Run
from tallytale.world.setting.wording import claim_values, describe_claim, happening
from tallytale.world.state.views import view_of

MOST_DEEDS = 100
MOST_PEOPLE = 30
DEEDS_OFFERED = 5
POOR_HEALTH = 70

_NAMES = ("name", "topic", "amount", "when", "where")
_NEVER_HELD = "never"  # a clue that nothing gives


def interview(run: Run, character: str, year: int | None) -> Inquiry:
    """Someone who has died by then is met as they were just before."""
    who, year = run.setting.require(character), run.require_year(year)
    step = min(run.last_step(), run.settings.year_end(year))
    death = next(run.read(Transaction, range(step + 1), kinds=[Kind.DEATH], actor=who), None)
    if death:
        step = run.settings.step_of(death.year, death.period) - 1
    return Inquiry.model_validate(_fitted(_Interview(run, who, step).inquiry(has_died=death is not None)))


def _fitted(part: Any, key: str = "") -> Any:
    """A pack's words, once joined into one line, may be longer than a case allows."""
    if isinstance(part, dict):
        return {name: _fitted(each, name) for name, each in part.items()}
    return one_line(part, LONGEST_NAME if key in _NAMES else LONGEST_LINE) if type(part) is str else part


class _Interview:
    def __init__(self, run: Run, who: str, step: int) -> None:
        self.run, self.who, self.steps, self.setting = run, who, range(step + 1), run.setting
        self.world = run.world_at(step)
        self.view = view_of(self.world, who)
        self.book = Casebook(run.setting, who)
        self.name = run.setting.name(who)
        self.suspect: Data = self.book.suspect(who) | {"lies": {}}
        self.facts: dict[str, Data] = {}
        self.evidence: dict[str, Data] = {}
        self.fancied: set[str] = set()  # the keys of the charges that a fancy answers

    def inquiry(self, *, has_died: bool) -> Data:
        book, world = self.book, self.world
        deeds = list(self.run.read(Transaction, self.steps, kinds=WRONGS))
        in_mind = {lore.matter.transaction for lore in self.view.mind.lore}
        latest = {deed.id for deed in deeds[-MOST_DEEDS:]}
        latest |= {*{(deed.kind, deed.target): deed.id for deed in deeds if deed.actor == self.who}.values()}
        offered = {deed.id for deed in deeds[-DEEDS_OFFERED:]}
        offered |= {deed.id for deed in [deed for deed in deeds if deed.id in in_mind][-DEEDS_OFFERED:]}
        self._standing()
        self._fancies()
        deeds_told = [deed for deed in deeds if deed.id in latest or deed.id in in_mind]
        for deed in reversed(deeds_told):
            self._deed(deed, is_offered=deed.id in offered)
        people = self._people()
        self._charges(deeds_told, people)
        warmths = {other: self.view.warmth(other) for other in self.view.feelings if world.books.is_alive(other)}
        self.suspect["asides"] = talk.about_oneself(book, self.who) | talk.friends_and_enemies(book, warmths)
        date = book.date(max(1, world.year), max(1, world.period))
        return {
            "format": 1,
            "title": self.name,
            "language": self.setting.pack.language,
            "briefing": book.join(
                self.suspect["intro"],
                book.sentence("interview.last" if has_died else "interview", name=self.name, date=date),
            ),
            "times": list(dict.fromkeys(book.date(deed.year, deed.period) for deed in deeds)),
            "places": {each["found_in"]: book.place(each["found_in"]) for each in self.evidence.values()},
            "facts": self.facts,
            "evidence": self.evidence,
            "suspects": {self.who: self.suspect},
        }

    def _fact(
        self, key: str, topic: str, truth: str, belief: Data | None, *, is_offered: bool = True, **more: object
    ) -> None:
        """A topic that is not offered can still be asked about, and is listed once it has been answered."""
        needs = [] if is_offered else [testimony(self.who, key)]
        self.facts[key] = {"topic": topic, "truth": truth, "needs": needs, **more}
        if belief:
            self.suspect["beliefs"][key] = belief

    def _standing(self) -> None:
        setting, view, book = self.setting, self.view, self.book
        values = {
            "name": self.name,
            "things": setting.things({setting.money: view.purse, **view.goods}),
            "rank": setting.rank_name(view.rank),
            "role": view.me.role,
            "goals": book.goals(self.who),
        }
        health = f"{HEALTH}.poor" if view.health < POOR_HEALTH else HEALTH
        for key, wording in {"role": "role", "holds": "holds", RANK: RANK, HEALTH: health, "goals": "goals"}.items():
            if key != "goals" or view.me.goals:
                belief: Data = {"state": "known", "says": book.sentence(f"self.{wording}.says", **values)}
                belief["values"] = {"who": self.who}
                topic, truth = book.phrase(f"self.{key}.topic", **values), book.sentence(f"self.{wording}", **values)
                self._fact(key, topic, truth, belief, cues=book.cues(key), about=[self.who])

    def _fancies(self) -> None:
        """Beliefs that are about no real deed: its own convictions, in its own words, and what it has been told."""
        book, mind = self.book, self.view.mind
        convictions = [held for held in mind.convictions if held.clung_to]
        beliefs = {lore.claim: lore for lore in mind.lore if not lore.matter.transaction}
        on_deeds = [lore.claim for lore in mind.lore if lore.matter.transaction]
        worded = {c: held.text for held in convictions for c in held.claims if not any(agrees(c, d) for d in on_deeds)}
        for number, claim in enumerate(dict.fromkeys((*worded, *beliefs)), 1):
            lore, clause = beliefs.get(claim), describe_claim(self.setting, claim)
            is_so = is_borne_out(self.world, claim, lore.matter if lore else None)
            belief: Data = {
                "state": "known" if is_so else "believes",
                "says": worded.get(claim) or self._in_own_words(claim, lore),
                "values": {"who": claim.actor},
            }
            if lore and claim.kind in _DEEDS:
                belief["values"]["when"] = book.date(max(1, lore.matter.year), max(1, lore.matter.period))
            cues = book.cues(claim.kind)
            if claim.actor == self.who and claim.kind in _CHARGED:
                charge = charges.Charge(_CHARGED[claim.kind], claim.target)
                self.fancied |= {charge.key, charges.Charge(charge.wrong).key}
                cues += charges.cues(book, charge)
            if lore and lore.telling:
                belief |= {"origin": "heard", "heard_from": lore.telling.speaker}
            if claim.actor == self.who and claim.kind in (ClaimKind.HOLDS, ClaimKind.RANK):
                self.suspect["beliefs"][claim.kind.value] = belief
                continue
            truth = self.setting.words.say("verdict.confirmed" if is_so else "verdict.no_record", claim=clause)
            about = [self.who] if self.who in claim.parties else []
            self._fact(
                f"B{number}",
                book.phrase("whether", claim=clause),
                truth,
                belief,
                about=about,
                cues=cues,
            )
        for number, held in enumerate((held for held in convictions if not held.claims), 1):
            people = self.setting.words.listed(self.setting.name(who) for who in self.setting.names.named_in(held.text))
            topic = book.phrase("memory.topic", name=self.name, year=held.year, people=people)
            self._fact(
                f"M{number}",
                topic,
                book.sentence("memory.truth"),
                {"state": "believes", "says": held.text, "values": {"who": self.who}},
                about=[self.who],
            )

    def _in_own_words(self, claim: Claim, lore: Lore | None) -> str:
        side = "own" if claim.actor == self.who else "suffered" if claim.target == self.who else ""
        if f"{side}.{claim.kind}" in self.book and (side == "suffered" or claim.target or claim.kind not in _AIMED):
            return self.book.sentence(f"{side}.{claim.kind}", **claim_values(self.setting, claim))
        source = self.setting.name(lore.telling.speaker) if lore and lore.telling else None
        return self.book.sentence(
            "told" if source else "sure", claim=describe_claim(self.setting, claim), source=source
        )

    def _deed(self, deed: Transaction, *, is_offered: bool) -> None:
        book, who, is_hidden = self.book, self.who, deed.context.hidden
        held = [lore for lore in self.view.mind.lore if lore.matter.transaction == deed.id]
        own, is_secret = self._first_hand(deed), self._is_secret(deed)
        blame = next((lore for lore in reversed(held) if lore.claim.actor), None)
        exhibits = {clue_of(trace): trace for trace in exhibits_of(deed) if is_offered or is_secret}
        for key, trace in exhibits.items():
            found = book.exhibit(deed, trace)
            self.evidence[key] = found | {
                "name": book.phrase("of_date", name=found["name"], date=found["values"]["when"])
            }
        what: Data | None = {"state": "concealed"} if is_secret else None
        doer: Data | None = None
        if own and not is_secret:
            what = self._telling(deed)
            doer = what if own.claim.actor else None
        if is_secret:
            doer = self._telling(deed) | {"state": "concealed"}
            [lie] = secret_of(deed, denial=book.sentence("lie.denial", deed.id)).lies
            self.suspect["lies"][f"L-{deed.id}"] = {
                "target": f"{deed.id}-who",
                "claim": lie.claim,
                "break_by": lie.break_by,
                "origin": "done",
                "values": {"who": who, "when": book.date(deed.year, deed.period)},
                "details": talk.unwitnessed(book, who),
            }
        elif blame and not doer:
            doer = book.blame(deed, who, blame, {key: key for key in exhibits})
            what = what or {
                "state": "known",
                "says": book.of_deed("hearsay", deed, who),
                "values": {"when": book.date(deed.year, deed.period)},
                "origin": doer["origin"],
                "heard_from": doer["heard_from"],
            }
        more: Data = {"cites": [deed.id], "about": [who] if who == deed.target else []}
        cues = book.cues(happening(self.setting, deed))
        truth, values = book.told(deed, doer=not is_hidden), book.values(deed, doer=not is_hidden)
        topic = book.of_deed("topic.dated", deed)
        self._fact(
            deed.id, topic, truth, what, is_offered=is_offered and not is_hidden, cues=cues, values=values, **more
        )
        if is_hidden:
            more |= {"traces": list(exhibits), "values": book.values(deed), "cues": [*cues, *book.cues("who")]}
            self._fact(
                f"{deed.id}-who", book.of_deed("who.dated", deed), book.told(deed), doer, is_offered=is_offered, **more
            )

    def _first_hand(self, deed: Transaction) -> Lore | None:
        held = (lore for lore in self.view.mind.lore if lore.matter.transaction == deed.id)
        return next((lore for lore in held if lore.is_certain and self.who == deed.actor), first_hand(deed, self.who))

    def _is_secret(self, deed: Transaction) -> bool:
        own = self._first_hand(deed)
        return own is not None and own.state is State.CONCEALED

    def _telling(self, deed: Transaction) -> Data:
        """A deed that the character did, saw or suffered, with the doer left out if unseen."""
        book, who, own = self.book, self.who, self._first_hand(deed)
        names_doer = own is not None and bool(own.claim.actor)
        details = {} if deed.context.hidden else talk.onlookers(book, deed, who)
        if deed.actor == who:
            details |= talk.of_own_deed(book, deed, self.view.feelings.get(deed.target or "", {}))
        return {
            "state": "known",
            "says": book.told(deed, who, doer=names_doer),
            "origin": own and own.origin,
            "values": book.values(deed, doer=names_doer),
            "details": details,
        }

    def _charges(self, deeds: list[Transaction], people: list[str]) -> None:
        """These are never listed, since a topic that a true denial opened would show up a false one."""
        book, who, done = self.book, self.who, [deed for deed in deeds if deed.actor == self.who]
        secrets = [deed for deed in done if self._is_secret(deed)]
        owned = [deed for deed in done if not self._is_secret(deed)]
        victims = (deed.target for deed in deeds if deed.target and deed.target != who)
        for charge in charges.charges(list(dict.fromkeys((*people, *victims)))):
            if charge.key in self.fancied and not any(map(charge.covers, done)):
                continue
            belief, lie = charges.plea(book, who, charge, secrets, owned, self._telling)
            cites = [deed.id for deed in done if charge.covers(deed)]
            topic, truth = charges.wording(book, "topic", charge, who), belief["says"]
            cues = charges.cues(book, charge)
            self._fact(charge.key, topic, truth, belief, needs=[_NEVER_HELD], cues=cues, about=[who], cites=cites)
            if lie:
                self.suspect["lies"][f"L-{charge.key}"] = lie

    def _people(self) -> list[str]:
        setting, book, view = self.setting, self.book, self.view
        closest = sorted(view.feelings, key=lambda other: -abs(view.warmth(other)))
        strangers = [other for other in setting.ids[:MOST_PEOPLE] if other != self.who]
        people = list(dict.fromkeys((*closest[:MOST_PEOPLE], *view.circle, *strangers)))
        dealings = list(self.run.read(Transaction, self.steps, target=self.who))
        for place, other in enumerate(people):
            felt = view.feelings.get(other, {})
            belief = {
                "state": "known",
                "says": book.feeling(self.who, other, felt, own_words=True),
                "values": {"who": self.who},
                "details": talk.grounds(book, self.who, view.warmth(other), (e for e in dealings if e.actor == other)),
            }
            topic = book.phrase("thinks.topic", name=self.name, other=setting.name(other))
            truth = book.feeling(self.who, other, felt, own_words=False)
            self._fact(
                f"P{place + 1}", topic, truth, belief, is_offered=place < 3, cues=book.cues("terms"), about=[self.who]
            )
        for death in list(self.run.read(Transaction, self.steps, kinds=[Kind.DEATH]))[-DEEDS_OFFERED:]:
            told = book.told(death)
            values = {"where": book.place_name(death.context.place), "when": book.date(death.year, death.period)}
            heard = {"state": "known", "says": told, "values": values} if death.seen_by(self.who) else None
            self._fact(death.id, book.of_deed("topic", death), told, heard, cues=book.cues("death"), cites=[death.id])
        return people


_DEEDS = (ClaimKind.HARM, ClaimKind.SEIZE, ClaimKind.GIFT)
_CHARGED = {ClaimKind.HARM: "assault", ClaimKind.SEIZE: "theft"}
_AIMED = (ClaimKind.HARM, ClaimKind.SEIZE, ClaimKind.GIFT, ClaimKind.EVIDENCE, ClaimKind.OTHER)
