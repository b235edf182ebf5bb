"""The geometry of the report's line charts."""

from collections.abc import Sequence
from math import ceil, floor, log10

from msgspec import Struct

WIDTH = 300
HEIGHT = 170
MOST_LEVELS = 5
MOST_YEAR_LABELS = 10


class Chart(Struct, frozen=True):
    lines: list[str]  # the points of each polyline
    levels: dict[int, float]  # each labelled amount, and its y
    years: dict[int, float]  # each labelled year, and its x
    width: int = WIDTH
    height: int = HEIGHT


def chart(lines: Sequence[Sequence[tuple[int, int]]]) -> Chart:
    """Each line is a series of (year, amount). The amounts' axis starts at nought and ends on a round number."""
    last = max((year for line in lines for year, _ in line), default=0) or 1
    most = max([MOST_LEVELS, *(amount for line in lines for _, amount in line)])
    unit: int = 10 ** floor(log10(most / MOST_LEVELS))
    step = next(each * unit for each in (1, 2, 5, 10) if each * unit * MOST_LEVELS >= most)
    top = ceil(most / step) * step

    def x(year: int) -> float:
        return round(WIDTH * year / last, 1)

    def y(amount: int) -> float:
        return round(HEIGHT * (1 - amount / top), 1)

    return Chart(
        [" ".join(f"{x(year)},{y(amount)}" for year, amount in line) for line in lines],
        {amount: y(amount) for amount in range(0, top + 1, step)},
        {year: x(year) for year in range(0, last + 1, ceil(last / MOST_YEAR_LABELS))},
    )
