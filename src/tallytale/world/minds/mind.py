"""What each character has perceived and remembers. Nothing hidden from a character is ever put in its mind."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tallytale.knowledge.beliefs import Origin, State
from tallytale.knowledge.lore import Lore, agrees, give_up
from tallytale.ledger.claims import Claim
from tallytale.ledger.dice import Outcome, Roll
from tallytale.ledger.entries import Context, Kind, Thing, Transaction, Way, character
from tallytale.ledger.life_events import LifeEvent
from tallytale.world.minds import learning
from tallytale.world.minds.deeds import of_a_secret
from tallytale.world.setting.records import (
    Assertion,
    Diary,
    Intent,
    KnownFact,
    Line,
    Reckoning,
    Record,
    Ruling,
    Scene,
    Venture,
)
from tallytale.world.setting.salience import weight
from tallytale.world.setting.setting import Setting

T = TypeVar("T")

NOTICES_KEPT = 10
LASTING_KEPT = 8
LASTING = 40  # the weight from which what one did or suffered is not crowded out by everyday things
CONTACTS_KEPT = 4
VENTURES_KEPT = 6
FACTS_KEPT = 5
CONVICTIONS_KEPT = 3
NARROW_MARGIN = 5

_UNREMARKED = (Kind.OPENING, Kind.MOVE, Kind.SUPPLY)
_MAY_LAST = frozenset(Kind) - {Kind.RELATIONSHIP, Kind.CONSUME, Kind.GATHER, Kind.TRAIN, Kind.MARKET, Kind.HEAL}


class Notice(Struct, frozen=True):
    """A transaction as one character perceived it: without the roll, and without the doer if that went unseen."""

    entry: Transaction
    luck: str | None = None


class Conviction(Struct, frozen=True):
    """A life event that the reckoning did not confirm, and that its author carries all the same."""

    year: int
    text: str
    claims: tuple[Claim, ...]
    clung_to: bool = True


class Mind(Struct):
    notices: list[Notice] = []
    diaries: list[Diary] = []  # this year's
    intents: list[Intent] = []
    contacts: list[str] = []
    heard: list[Line] = []
    impression: str | None = None
    facts: list[KnownFact] = []
    convictions: list[Conviction] = []
    lore: list[Lore] = []
    lasting: list[Notice] = []
    plan: str | None = None
    ventures: list[Venture] = []  # its own free attempts

    def hold(self, lore: list[Lore]) -> None:
        """A conviction is let go once evidence on its matter has displaced it."""
        if lore is self.lore:
            return
        lost = [each for each in self.lore if each.matter.transaction and not each.origin and each not in lore]
        self.lore = lore
        for each in lost:
            self.convictions = [
                replace(held, clung_to=False) if any(agrees(each.claim, claim) for claim in held.claims) else held
                for held in self.convictions
            ]


def opening_minds(setting: Setting) -> dict[str, Mind]:
    """With the secrets of others that the pack lets each know, or gives it proof of."""
    minds = {who: Mind() for who in setting.cast}
    provers = [(thing.proves, thing.hidden_by or thing.holder) for thing in setting.pack.things.values()]
    for secret in setting.secrets.values():
        holders = (holder for proved, holder in provers if secret.id == f"{proved}.1")
        for who in dict.fromkeys((*secret.declared.known_by, *holders)):
            if who in minds and who != secret.owner:
                minds[who].lore.append(of_a_secret(secret.claim, State.KNOWN, Origin.SEEN))
    return minds


def luck_of(roll: Roll) -> str:
    """The name of the phrase that a character gets in place of the numbers."""
    narrow = abs(roll.value - roll.chance) <= NARROW_MARGIN and roll.outcome in (Outcome.SUCCESS, Outcome.FAILURE)
    return f"narrow_{roll.outcome}" if narrow else roll.outcome.value


def perceive(entry: Transaction, who: str) -> Notice | None:
    if entry.kind in _UNREMARKED or not entry.noticed_by(who):
        return None
    if entry.way is Way.DECREE or (entry.kind is Kind.MAKE and entry.thing and entry.thing.trace):
        return None
    context = Context(entry.context.place, entry.context.scene, entry.context.cause, entry.context.hidden)
    if entry.seen_by(who):
        luck = luck_of(entry.roll) if entry.roll and entry.roll.actor == who else None
        seen = replace(entry, context=context, roll=None, asked={}, traces=(), previous="", hash="")
        return Notice(_without_more_than_it_saw(seen, who), luck)
    postings = tuple(posting for posting in entry.postings if posting.account != character(entry.actor or ""))
    # The scene and the action would each point at the doer.
    context = Context(entry.context.place, hidden=True)
    return Notice(
        Transaction(
            entry.kind, None, entry.target, postings, context, id=entry.id, year=entry.year, period=entry.period
        )
    )


def _without_more_than_it_saw(entry: Transaction, who: str) -> Transaction:
    """Whoever handles a thing does not learn who forged it, and a bystander does not learn what it proves."""
    if entry.thing and (entry.thing.forger != entry.actor or entry.kind is not Kind.MAKE):
        return replace(entry, thing=None)
    return entry


def remember(setting: Setting, minds: dict[str, Mind], records: list[Record], things: Mapping[str, Thing]) -> None:
    """Fold one step's records into the minds that they reach. `things` are as that step left them."""
    members: dict[str, tuple[str, ...]] = {}
    for record in records:
        match record:
            case Transaction():
                _notice(setting, minds, record, things)
            case Diary():
                _write(minds[record.character], record)
            case Intent():
                minds[record.character].intents = _latest(minds[record.character].intents, record, 3)
            case Scene():
                members[record.id] = record.members
                _meet(minds, record.members)
            case Line():
                for who in members[record.scene]:
                    minds[who].heard = _latest(minds[who].heard, record, 4)
            case Assertion():
                for who in members[record.scene]:
                    minds[who].hold(learning.from_talk(setting, minds[who].lore, record, who))
            case Ruling():
                for who in members[record.scene]:
                    minds[who].impression = record.narration
            case Venture():
                for who in record.told_to if record.narration else ():
                    minds[who].impression = record.narration
                if record.aim:
                    minds[record.character].ventures = _latest(minds[record.character].ventures, record, VENTURES_KEPT)
            case LifeEvent() if not record.confirmed:
                _doubt(setting, minds[record.character], record)
            case Reckoning():
                _reckon(minds[record.character], record)


def _notice(setting: Setting, minds: dict[str, Mind], entry: Transaction, things: Mapping[str, Thing]) -> None:
    for who in dict.fromkeys((entry.actor, entry.target, *entry.context.witnesses, *entry.context.noticed_by)):
        if who and (notice := perceive(entry, who)):
            minds[who].notices = _latest(minds[who].notices, notice, NOTICES_KEPT)
            is_its_affair = who in (entry.actor, entry.target) or entry.charge is not None
            if is_its_affair and entry.kind in _MAY_LAST and weight(setting, entry) >= LASTING:
                minds[who].lasting = _latest(minds[who].lasting, notice, LASTING_KEPT)
            minds[who].hold(learning.from_entry(setting, minds[who].lore, entry, who, things))


def _write(mind: Mind, diary: Diary) -> None:
    mind.diaries.append(diary)
    mind.heard, mind.impression, mind.plan = [], None, diary.plan or mind.plan
    if diary.claim:
        mind.lore = learning.from_delusion(mind.lore, diary.claim, diary.year, diary.period)


def _doubt(setting: Setting, mind: Mind, event: LifeEvent) -> None:
    doubted = tuple(verdict.claim for verdict in event.verdicts if not verdict.confirmed)
    doubted += event.uncovered or ()
    if doubted or event.about:
        mind.convictions = _latest(mind.convictions, Conviction(event.year, event.summary, doubted), CONVICTIONS_KEPT)
    # A claim that a diary already carried was taken up then, and may have been corrected since.
    written = [diary.claim for diary in mind.diaries]
    for claim in doubted:
        if claim not in written and claim.parties and all(who in setting.cast for who in claim.parties):
            mind.lore = learning.from_delusion(mind.lore, claim, event.year, setting.periods)


def _meet(minds: dict[str, Mind], members: tuple[str, ...]) -> None:
    for who in members:
        others = [other for other in members if other != who]
        minds[who].contacts = [*(c for c in minds[who].contacts if c not in others), *others][-CONTACTS_KEPT:]


def _reckon(mind: Mind, reckoning: Reckoning) -> None:
    # Old facts fade, so that only the weightiest outlast a few years.
    faded = [replace(fact, weight=fact.weight * 2 // 3) for fact in mind.facts]
    weightiest = sorted([*faded, *reckoning.facts], key=lambda fact: -fact.weight)[:FACTS_KEPT]
    mind.facts = sorted(weightiest, key=lambda fact: int(fact.transaction[1:]))
    mind.convictions = [
        replace(held, clung_to=reckoning.clings) if held.year == reckoning.year else held for held in mind.convictions
    ]
    mind.diaries = []
    if not reckoning.clings:
        mind.lore = give_up(mind.lore, lambda each: not each.origin and each.matter.year == reckoning.year)


def _latest(items: list[T], item: T, most: int) -> list[T]:
    return [*items, item][-most:]
