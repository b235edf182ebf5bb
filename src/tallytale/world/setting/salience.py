"""How much a transaction matters to a story, from 0 for bookkeeping to 100 for a death."""

from tallytale.ledger.entries import (
    HEALTH,
    RANK,
    ContractState,
    FavourKind,
    InjuryState,
    Kind,
    Rule,
    Standing,
    TraceKind,
    Transaction,
    Way,
)
from tallytale.ledger.standings import SILENCE
from tallytale.world.setting.setting import Setting

UPSET = 40  # a success against another at this chance or less

_FIXED_WEIGHTS = {
    Kind.DEATH: 100,
    Kind.LEAVE: 100,
    Kind.ARRIVE: 62,
    Kind.SUCCESS: 12,
    **dict.fromkeys((Kind.TRAIN, Kind.MARKET, Kind.HEAL), 5),
    **dict.fromkeys((Kind.CONSUME, Kind.MOVE, Kind.RELATIONSHIP, Kind.SUPPLY), 0),
}
_CONTRACT_WEIGHTS = {ContractState.BREACHED: 45, ContractState.ACCEPTED: 25, ContractState.FULFILLED: 20}
_INJURY_WEIGHTS = {InjuryState.LASTING: 40, InjuryState.WORSENING: 22, InjuryState.HEALED: 10}
_THING_WEIGHTS = {Kind.PLANT: 52, Kind.FIND: 44, Kind.TAKE: 40, Kind.DESTROY: 34, Kind.HIDE: 18}


def is_upset(entry: Transaction) -> bool:
    roll = entry.roll
    return entry.kind is Kind.HARM and not entry.context.hidden and roll is not None and roll.chance <= UPSET


def is_sequel(entry: Transaction) -> bool:
    """Of an intervention's entries, those that only tidy up after it."""
    return entry.kind is Kind.OPENING or entry.rule is Rule.ESTATE


def weight(setting: Setting, entry: Transaction) -> int:
    if entry.standing:
        return _of_a_standing(entry, entry.standing)
    if entry.contract:
        return _CONTRACT_WEIGHTS.get(entry.contract.state, 0)
    if entry.kind in _FIXED_WEIGHTS:
        return _FIXED_WEIGHTS[entry.kind]
    # The losing side of the postings is read, because a victim sees only that side.
    moved = {p.asset: -p.amount for p in entry.postings if p.amount < 0}
    size = min(20, setting.worth(moved) * 3 // max(1, setting.pack.rules.upkeep))
    match entry.kind:
        case Kind.GATHER | Kind.CRAFT:
            return 6 + size
        case Kind.WINDFALL | Kind.LOSS:
            return 40 + size
        case Kind.RUMOUR:
            return 40
        case Kind.REVELATION:
            return 58
        case Kind.BREAKTHROUGH:
            return 75 if RANK in moved else 35
        case Kind.HARM:
            return 40 + min(30, moved.get(HEALTH, 0) * 2 // 3) + (20 if is_upset(entry) else 0)
        case Kind.SEIZE:
            return 42 + size
        case Kind.EXTORT:
            return 46 + size
        case Kind.SENTENCE:
            return 60 + size // 2
        case Kind.MAKE:
            return 0 if entry.thing and entry.thing.trace else 48 if entry.thing and entry.thing.shows else 14
        case Kind.DESTROY if entry.rule:
            return 0
        case Kind.PLANT | Kind.DESTROY | Kind.TAKE | Kind.FIND | Kind.HIDE:
            return _THING_WEIGHTS[entry.kind]
        case Kind.ATTEMPT if entry.context.cause == "demand":
            return 30
        case Kind.INVESTIGATE if entry.found and entry.found.kind is TraceKind.SECRET:
            return 58
        case Kind.GIFT if entry.favours and not entry.postings and entry.favours[0].kind is not FavourKind.SECRET:
            return 0  # what it granted has an entry of its own
        case Kind.GIFT | Kind.TRADE if entry.favours:
            return 40 + size // 2
        case Kind.MISHAP:
            return min(60, 10 + moved.get(HEALTH, 0))
        case Kind.ATTEMPT:
            return 32 if setting.rules_of(entry.context.cause).is_wrong else 4
        case Kind.INJURY if entry.injury:
            return _INJURY_WEIGHTS.get(entry.injury.state, 0)
        case Kind.INVESTIGATE:
            return 30 if entry.found else 8
        case Kind.TRANSFER if entry.rule is Rule.ESTATE:
            return 55
        case Kind.GIFT:
            return 20 + size
        case Kind.TRADE:
            return 14 + size // 2
        case Kind.TRANSFER:
            return 5 if setting.act_of(entry.context.cause) else 0
        case _:
            return 0


def _of_a_standing(entry: Transaction, standing: Standing) -> int:
    if entry.charge:
        return 78
    if entry.way in (Way.DECREE, Way.DEPARTURE):
        return 0
    if entry.way is Way.TERM:
        return 8 if standing.secret else 22
    # The deal that bought a silence has told of it already.
    return 10 if standing.kind == SILENCE and not standing.ended else 50
