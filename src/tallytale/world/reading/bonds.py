"""Feuds, grudges and friendships: the feelings that are strong enough to name, and what brought them about."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tallytale.language import Phrasebook, capitalised
from tallytale.ledger.entries import Kind, Transaction
from tallytale.world.reading.happenings import describe_venture, recount, venture_of
from tallytale.world.runs.run import Run
from tallytale.world.setting.wording import describe_secret
from tallytale.world.state.world import World

MUTUAL = 2  # of warmth or of cold, on both sides
ONE_SIDED = 4
MOST_GROUNDS = 3


class BondKind(StrEnum):
    FEUD = "feud"
    GRUDGE = "grudge"
    FRIENDSHIP = "friendship"


class Ground(Struct, frozen=True):
    """One reason for a bond, with the entry that holds it."""

    transaction: str
    year: int  # 0 for what was so at the opening
    text: str
    moved: float  # how far it moved the two, together


class Bond(Struct, frozen=True):
    """`one` feels the more strongly, and so is the bearer of a grudge."""

    kind: BondKind
    one: str
    other: str
    warmth: float  # of `one` for `other`, from -10 to 10
    returned: float
    grounds: tuple[Ground, ...] = ()  # the first and the weightiest, in the order in which they came about
    all_grounds: int = 0


def bonds(world: World, who: str | None = None) -> list[Bond]:
    """Between the living, the strongest first."""
    people, setting = world.books.people, world.setting
    felt = {
        (one, other): round(setting.warmth(feelings), 1)
        for one, person in people.items()
        for other, feelings in person.feelings.items()
        if who in (None, one, other) and person.alive and world.books.is_alive(other)
    }
    pairs = dict.fromkeys(tuple(sorted(pair)) for pair in felt)
    found = (_bond(a, b, felt.get((a, b), 0.0), felt.get((b, a), 0.0)) for a, b in pairs)
    return sorted(filter(None, found), key=lambda bond: -abs(bond.warmth + bond.returned))


def _bond(one: str, other: str, warmth: float, returned: float) -> Bond | None:
    are_friends = min(warmth, returned) >= MUTUAL
    if returned > warmth if are_friends else returned < warmth:
        one, other, warmth, returned = other, one, returned, warmth
    if are_friends:
        return Bond(BondKind.FRIENDSHIP, one, other, warmth, returned)
    if returned <= -MUTUAL:
        return Bond(BondKind.FEUD, one, other, warmth, returned)
    return Bond(BondKind.GRUDGE, one, other, warmth, returned) if warmth <= -ONE_SIDED else None


def friends_and_enemies(world: World, who: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A grudge makes enemies, whichever of the two bears it."""
    others = {bond.other if bond.one == who else bond.one: bond.kind for bond in bonds(world, who)}
    friends = tuple(other for other, kind in others.items() if kind is BondKind.FRIENDSHIP)
    return friends, tuple(other for other in others if other not in friends)


def with_grounds(run: Run, world: World, chosen: Sequence[Bond]) -> list[Bond]:
    shifts: dict[frozenset[str | None], list[Transaction]] = defaultdict(list)
    wanted = {frozenset((bond.one, bond.other)) for bond in chosen}
    steps = range(run.settings.year_end(world.year) + 1)
    for entry in run.read(Transaction, steps, kinds=(Kind.OPENING, Kind.RELATIONSHIP)):
        if entry.shifts and (pair := frozenset((entry.actor, entry.target))) in wanted:
            shifts[pair].append(entry)
    return [_explained(run, bond, shifts[frozenset((bond.one, bond.other))]) for bond in chosen]


def _explained(run: Run, bond: Bond, shifts: Iterable[Transaction]) -> Bond:
    """Only what drove them this way is a reason. After the first, deeds come before mere talk."""
    sign = 1 if bond.kind is BondKind.FRIENDSHIP else -1
    occasions: dict[object, list[Transaction]] = defaultdict(list)
    for entry in shifts:
        if sign * run.setting.warmth(entry.shifts) > 0 and (
            bond.kind is not BondKind.GRUDGE or entry.actor == bond.one
        ):
            occasions[_deed_id(entry) or entry.context.scene or (entry.kind, entry.year, entry.period)].append(entry)
    moves = [(sum(run.setting.warmth(each.shifts) for each in group), group) for group in occasions.values()]
    ranked = sorted(
        range(len(moves)), key=lambda n: (bool(_deed_id(moves[n][1][0])), round(abs(moves[n][0]), 1), n), reverse=True
    )
    grounds = tuple(_ground(run, *moves[n]) for n in sorted([*dict.fromkeys([0, *ranked])][:MOST_GROUNDS]) if moves)
    return replace(bond, grounds=grounds, all_grounds=len(moves))


def _deed_id(shift: Transaction) -> str | None:
    cause = shift.context.cause or ""
    return cause if cause[:1] == "T" and cause[1:].isdigit() else None


def _ground(run: Run, moved: float, shifts: Sequence[Transaction]) -> Ground:
    first, deed_id = shifts[0], _deed_id(shifts[0])
    if deed_id and (deed := next(run.read(Transaction, ref=deed_id), None)):
        return Ground(deed.id, deed.year, recount(run, deed).text, round(moved, 1))
    return Ground(first.id, first.year, _occasion(run, first, "warm" if moved > 0 else "cold"), round(moved, 1))


def _occasion(run: Run, shift: Transaction, tone: str) -> str:
    setting, words, cause = run.setting, Phrasebook(run.setting.pack.language, "reader"), shift.context.cause
    names = {"name": setting.name(shift.actor), "other": setting.name(shift.target)}
    if shift.kind is Kind.OPENING:
        return capitalised(words.say(f"bond.opening.{tone}", **names))
    if venture := venture_of(run, shift):
        return describe_venture(setting, venture)
    if cause and cause in setting.secrets:
        return capitalised(words.say("bond.secret", secret=describe_secret(setting, cause), **names))
    return capitalised(words.say(f"bond.meeting.{tone}", **names))
