"""A run, a year and a life, each as a whole."""

from collections import Counter
from typing import Any

from msgspec import Struct

from tallytale.ledger.entries import Kind, Refusal, Transaction, faction, place, thing_id
from tallytale.store.call_log import CallTotals, StoredCalls
from tallytale.world.reading.affairs import Affairs, affairs
from tallytale.world.reading.chronicle import chronicle
from tallytale.world.reading.happenings import Happening, in_order
from tallytale.world.reading.life import Circumstances, standing
from tallytale.world.reading.rechecking import life_events
from tallytale.world.reading.stories import who_speaks
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import FREE_ATTEMPTS, Audited
from tallytale.world.state.world import World

HAPPENINGS_A_YEAR = 30
REFUSALS_SHOWN = 100
_IN_A_LIFE: tuple[Kind, ...] = (Kind.HARM, Kind.SEIZE, Kind.GIFT, Kind.BREAKTHROUGH, Kind.MISHAP, Kind.DEATH)
_IN_A_LIFE += (Kind.EXTORT, Kind.STANDING, Kind.SENTENCE, Kind.PLANT, Kind.TAKE, Kind.FIND, Kind.ARRIVE, Kind.LEAVE)
_IN_A_LIFE += (Kind.WINDFALL, Kind.LOSS)


class Member(Struct, frozen=True):
    id: str
    name: str
    role: str
    arrived: int | None  # the year, for a newcomer
    gone: int | None  # the year in which it died or left
    has_left: bool


class Outline(Struct, frozen=True):
    """What does not change during a run, and everyone who has been in it so far."""

    title: str
    language: str
    text: str
    money: str
    ranks: list[str]
    seasons: list[str]  # one for each period
    cast: list[Member]
    who_speaks: str
    assets: dict[str, str]  # names, by id
    holders: dict[str, str]  # names of places and factions, by account
    names: dict[str, str]  # of attributes, scales, actions, standings and the pack's things, by id
    injury: bool


class Told(Struct, frozen=True):
    objective: int
    subjective: int


class Year(Struct, frozen=True):
    year: int
    periods: int  # that have been played
    has_ended: bool
    chronicle: list[Happening]
    standings: list[Circumstances]
    told: dict[str, Told]  # each character's life events
    noteworthy: int  # how many happenings the chronicle was chosen from


class Biography(Struct, frozen=True):
    standing: Circumstances
    goals: list[str]
    death: Happening | None
    happenings: list[Happening]
    affairs: Affairs
    leaving: Happening | None


class Refused(Struct, frozen=True):
    year: int
    period: int
    reason: str
    request: dict[str, Any]


class Accounts(Struct, frozen=True):
    """What the engine refused, audited and spent."""

    refused: dict[str, int]  # by reason
    latest_refusals: list[Refused]
    audited: dict[int, int]  # for each year that passed its audit, the entries up to its end
    calls: CallTotals


def outline_of(run: Run, language: str | None = None) -> Outline:
    setting, pack = run.setting, run.setting.pack
    return Outline(
        pack.title,
        pack.language,
        pack.setting,
        pack.money.name,
        [rank.name for rank in pack.ranks],
        [setting.season(period) for period in range(1, setting.periods + 1)],
        _members(run),
        who_speaks(run, language),
        {key: asset.name for key, asset in setting.assets.items()},
        {place(key): each.name for key, each in pack.places.items()}
        | {faction(key): each.name for key, each in pack.factions.items()},
        {key: each.name for named in (pack.things, setting.standings) for key, each in named.items()}
        | {key: each.name for named in (pack.actions, pack.attributes, pack.scales) for key, each in named.items()}
        | {thing_id(key): each.name for key, each in pack.things.items()}
        | {key: setting.action(key).name for key in FREE_ATTEMPTS},
        pack.rules.injury,
    )


def _members(run: Run) -> list[Member]:
    ends = {entry.actor: entry for entry in run.read(Transaction, kinds=(Kind.DEATH, Kind.LEAVE))}
    members = []
    for who, member in run.setting.cast.items():
        came, end = run.setting.arrivals.get(who), ends.get(who)
        has_left = end is not None and end.kind is Kind.LEAVE
        members.append(
            Member(who, member.name, member.role, came.year if came else None, end.year if end else None, has_left)
        )
    return members


def world_in(run: Run, year: int | None) -> World:
    """At the end of a year, or as far into it as the run has come."""
    return run.world_at(min(run.last_step(), run.settings.year_end(run.require_year(year))))


def year_of(run: Run, year: int) -> Year:
    world = world_in(run, year)
    events = Counter(
        (each.character, each.truth_status.value) for each in life_events(run, run.settings.steps_of(year))
    )
    chosen = chronicle(run, year, HAPPENINGS_A_YEAR)
    return Year(
        year,
        world.period,
        year <= run.years_done(),
        chosen.happenings,
        [standing(world, who) for who in world.setting.ids],
        {who: Told(events[who, "objective"], events[who, "subjective"]) for who in world.setting.ids},
        chosen.noteworthy,
    )


def biography(run: Run, who: str, world: World) -> Biography:
    person, steps = standing(world, who), range(run.settings.year_end(world.year) + 1)
    entries = [
        *run.read(Transaction, steps, kinds=_IN_A_LIFE, actor=who),
        *run.read(Transaction, steps, kinds=_IN_A_LIFE, target=who),
    ]
    happenings = in_order(run, entries)
    ends = {each.kind: each for each in happenings if each.people[:1] == (who,)}
    goals = [goal.text for goal in world.setting.cast[who].goals]
    return Biography(person, goals, ends.get(Kind.DEATH), happenings, affairs(run, world, who), ends.get(Kind.LEAVE))


def accounts_of(run: Run) -> Accounts:
    refusals = [Refused(each.year, each.period, each.reason.value, each.request) for each in run.read(Refusal)]
    return Accounts(
        dict(Counter(each.reason for each in refusals).most_common()),
        refusals[-REFUSALS_SHOWN:],
        {audited.year: audited.entries for audited in run.read(Audited)},
        StoredCalls(run.stream).totals(),
    )
