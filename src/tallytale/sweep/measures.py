"""What a sweep compares. Each measure covers a run from its opening to the end of a year."""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import combinations

from msgspec import Struct

from tallytale.ledger.entries import Kind, Transaction
from tallytale.ledger.life_events import LifeEvent, TruthStatus
from tallytale.world.reading.series import series
from tallytale.world.runs.run import Run
from tallytale.world.setting.salience import is_upset


class Measures(Struct, frozen=True):
    """None where there is nothing to measure."""

    year: int
    alive: int
    inequality: float | None
    mobility: float | None
    upsets: int
    subjective: float | None


def measure(run: Run) -> list[Measures]:
    """At the opening, and after each whole year."""
    upsets = Counter(entry.year for entry in run.read(Transaction, kinds=[Kind.HARM]) if is_upset(entry))
    events = Counter((event.year, event.truth_status) for event in run.read(LifeEvent))
    years, measured = series(run), []
    upsets_so_far = subjective = objective = 0
    for now in years:
        upsets_so_far += upsets[now.year]
        subjective += events[now.year, TruthStatus.SUBJECTIVE]
        objective += events[now.year, TruthStatus.OBJECTIVE]
        inequality, moved = gini(now.wealth.values()), mobility(years[0].rank, now.rank)
        told = _share(subjective, subjective + objective)
        measured.append(Measures(now.year, len(now.wealth), inequality, moved, upsets_so_far, told))
    return measured


def gini(wealth: Collection[int]) -> float | None:
    """0 when all have the same, and near 1 when one has everything."""
    spread = sum((2 * place - len(wealth) - 1) * amount for place, amount in enumerate(sorted(wealth), 1))
    return _share(spread, len(wealth) * sum(wealth))


def mobility(before: Mapping[str, int], after: Mapping[str, int]) -> float | None:
    """The share of pairs of survivors whose order of rank (above, level or below) has changed."""
    careers = Counter((before[who], rank) for who, rank in after.items() if who in before)
    changed = sum(
        careers[one] * careers[other]
        for one, other in combinations(careers, 2)
        if _order(one[0], other[0]) != _order(one[1], other[1])
    )
    return _share(changed, careers.total() * (careers.total() - 1) // 2)


def _order(one: int, other: int) -> int:
    return (one > other) - (one < other)


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 6) if whole else None
