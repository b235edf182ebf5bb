"""Two histories of one world side by side: where they first part, and how far."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from tallytale.errors import BadInput
from tallytale.ledger.entries import Kind, Transaction
from tallytale.world.reading.chronicle import NOTEWORTHY, is_routine
from tallytale.world.reading.happenings import Happening, in_order, interest, recount
from tallytale.world.reading.life import standing
from tallytale.world.runs.run import Run
from tallytale.world.setting.salience import is_sequel
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe, happening
from tallytale.world.state.world import World

HAPPENINGS_A_YEAR = 6
_INTERVENING = (Kind.WINDFALL, Kind.LOSS, Kind.MISHAP, Kind.RUMOUR, Kind.REVELATION, Kind.STANDING, Kind.ARRIVE)
_Likeness = Callable[[Setting, Transaction], object]


class Lot(Struct, frozen=True):
    """How someone stands in one history."""

    alive: bool
    has_left: bool
    rank: str
    wealth: int
    holdings: str
    standings: tuple[str, ...]


class TwoLots(Struct, frozen=True):
    """A side is None where the character has not arrived."""

    id: str
    name: str
    here: Lot | None
    there: Lot | None

    @property
    def wealth_gap(self) -> int:
        return abs((self.here.wealth if self.here else 0) - (self.there.wealth if self.there else 0))


class Unshared(Struct, frozen=True):
    """What happened in one history and not in the other."""

    count: int
    happenings: tuple[Happening, ...]  # the weightiest


class YearApart(Struct, frozen=True):
    """At its end, or as far into it as both have come. Year 0 is the opening."""

    year: int
    shared: int  # happenings of note that are in both
    here: Unshared
    there: Unshared
    people: tuple[TwoLots, ...]


class Parting(Struct, frozen=True):
    """The first period in which the ledgers differ, with each one's first entry that the other lacks."""

    year: int
    period: int
    date: str
    here: Happening | None
    there: Happening | None


class Divergence(Struct, frozen=True):
    """`here` is always the run that was asked, and `there` the other."""

    here: str
    there: str
    until: str  # the last date that both have reached
    same_seed: bool
    parting: Parting | None
    interventions_here: tuple[Happening, ...]  # those that the other did not have
    interventions_there: tuple[Happening, ...]
    years: tuple[YearApart, ...]  # from the one before the parting


def compare(run: Run, other: Run) -> Divergence:
    run, other = Run(run.stream), Run(other.stream)  # newcomers may have come since they were opened
    _require_one_world(run, other)
    heads = list(zip(run.stream.commits(), other.stream.commits(), strict=False))
    last = heads[-1][0].step
    first = next((ours.step for ours, theirs in heads if ours.head != theirs.head), None)
    settings, same_seed = run.settings, run.settings.seed == other.settings.seed
    until = run.setting.date(*settings.moment_of(last))
    if first is None:
        return Divergence(run.name, other.name, until, same_seed, None, (), (), ())
    years = range(max(0, settings.moment_of(first)[0] - 1), settings.moment_of(last)[0] + 1)
    ours, theirs = (_interventions(each, range(first, last + 1)) for each in (run, other))
    return Divergence(
        run.name,
        other.name,
        until,
        same_seed,
        _parting(run, other, first),
        tuple(in_order(run, _lacking(run, ours, other, theirs, _exactly))),
        tuple(in_order(other, _lacking(other, theirs, run, ours, _exactly))),
        tuple(_year_apart(run, other, year, last) for year in years),
    )


def _require_one_world(run: Run, other: Run) -> None:
    ours, theirs = ((each.setting.pack.title, each.settings.periods) for each in (run, other))
    if ours != theirs:
        raise BadInput(f"{run.name} and {other.name} are not of one world: their packs or calendars differ.")
    for each in (each for each in (run, other) if each.last_step() < 0):
        raise BadInput(f"Nothing has happened in {each.name} yet. Go on with `tallytale resume`.")


def _interventions(run: Run, steps: range) -> list[Transaction]:
    entries = run.read(Transaction, steps, kinds=_INTERVENING)
    return [each for each in entries if each.intervention and not is_sequel(each)]


def _parting(run: Run, other: Run, step: int) -> Parting:
    ours, theirs = (list(each.read(Transaction, range(step, step + 1))) for each in (run, other))
    year, period = run.settings.moment_of(step)
    here, there = _first_unshared(run, ours, other, theirs), _first_unshared(other, theirs, run, ours)
    return Parting(year, period, run.setting.date(year, period), here, there)


def _first_unshared(run: Run, ours: list[Transaction], other: Run, theirs: list[Transaction]) -> Happening | None:
    """Bookkeeping is told only if there is nothing else."""
    unshared = _lacking(run, ours, other, theirs, _exactly)
    entry = min(unshared, key=lambda each: not interest(run.setting, each), default=None)
    return recount(run, entry) if entry else None


def _lacking(
    run: Run, ours: Sequence[Transaction], other: Run, theirs: Sequence[Transaction], *likenesses: _Likeness
) -> list[Transaction]:
    """Those of ours that have no match among theirs. What one likeness leaves over is tried by the next."""
    for likeness in likenesses:
        mine, yours = ([likeness(of.setting, e) for e in entries] for of, entries in ((run, ours), (other, theirs)))
        ours, theirs = list(_unmatched(ours, mine, Counter(yours))), list(_unmatched(theirs, yours, Counter(mine)))
    return list(ours)


def _unmatched(entries: Sequence[Transaction], keys: list[object], matches: Counter[object]) -> Iterator[Transaction]:
    for entry, key in zip(entries, keys, strict=True):
        matches[key] -= 1
        if matches[key] < 0:
            yield entry


def _exactly(setting: Setting, entry: Transaction) -> object:
    return entry.year, entry.period, describe(setting, entry), entry.word and entry.context.witnesses


def _in_substance(setting: Setting, entry: Transaction) -> object:
    """A theft of 12 coins in May is the same happening as one of 14 in June."""
    held = entry.standing and (entry.standing.kind, entry.standing.ended)
    people = tuple(map(setting.name, (entry.actor, entry.target)))
    return happening(setting, entry), people, held, entry.word, entry.intervention


def _year_apart(run: Run, other: Run, year: int, last: int) -> YearApart:
    end = min(last, run.settings.year_end(year))
    steps = range(run.settings.steps_of(year).start, end + 1) if year else None
    ours, theirs = (_of_note(each, steps) if steps else [] for each in (run, other))
    here = _lacking(run, ours, other, theirs, _exactly, _in_substance)
    there = _lacking(other, theirs, run, ours, _exactly, _in_substance)
    lots, others = _lots(run.world_at(end)), _lots(other.world_at(end))
    people = tuple(TwoLots(*who, lots.get(who), others.get(who)) for who in lots | others)
    return YearApart(year, len(ours) - len(here), _unshared(run, here), _unshared(other, there), people)


def _of_note(run: Run, steps: range) -> list[Transaction]:
    entries = run.read(Transaction, steps)
    return [each for each in entries if interest(run.setting, each) >= NOTEWORTHY and not is_routine(each)]


def _unshared(run: Run, entries: list[Transaction]) -> Unshared:
    """As in a chronicle, each further happening of one sort counts for less. Interventions are listed elsewhere."""
    told: Counter[Kind] = Counter()
    ranked = []
    own = (each for each in entries if not each.intervention or each.kind is Kind.DEATH)
    for entry in sorted(own, key=lambda each: -interest(run.setting, each)):
        ranked.append(
            (interest(run.setting, entry) * (1 if entry.kind is Kind.DEATH else 0.6 ** told[entry.kind]), entry)
        )
        told[entry.kind] += 1
    weightiest = sorted(ranked, key=lambda pair: -pair[0])[:HAPPENINGS_A_YEAR]
    return Unshared(len(entries), tuple(in_order(run, (entry for _, entry in weightiest))))


def _lots(world: World) -> dict[tuple[str, str], Lot]:
    """By id and name, since the two histories may give one id to different newcomers."""
    people = (standing(world, who) for who in world.books.people)
    return {
        (each.id, each.name): Lot(each.alive, each.has_left, each.rank_name, each.wealth, each.holdings, each.standings)
        for each in people
    }
