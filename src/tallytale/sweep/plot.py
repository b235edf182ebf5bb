"""A sweep as one SVG file that needs nothing else: a panel for each measure, and a line for each seed."""

import math
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from statistics import median

from rich.cells import set_cell_size

from tallytale.errors import BadInput
from tallytale.files import printable, write_whole
from tallytale.language import Phrasebook
from tallytale.sweep.table import COMPARED, shown, values_of
from tallytale.sweep.task import SeedResult

Point = tuple[float, float]

MOST_POINTS = 100  # on one line

_OPENING = '<svg xmlns="http://www.w3.org/2000/svg" class="tallytale-sweep"'
_WIDTH, _HEIGHT, _HEADER = 960, 700, 100
_PANEL_WIDTH, _PANEL_HEIGHT = 468, 296
_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 366, 56, 240  # of the axes, within a panel
_STYLE = """
text { font: 13px system-ui, sans-serif; fill: #555c66 }
.title { font-size: 20px } .title, .heading { font-weight: 600; fill: #1c2128 } .heading { font-size: 15px }
.grid { stroke: #e3e6ea } .seed, .median { fill: none; stroke-linecap: round; stroke-linejoin: round }
.seed { stroke: #3572b0; stroke-width: 1.5; opacity: .4 } .seed:hover { stroke-width: 4; opacity: 1 }
.median { stroke: #b8430f; stroke-width: 3 } .seed.dot { stroke-width: 7 } .median.dot { stroke-width: 10 }
.middle { fill: #b8430f; font-weight: 600 }
"""


def require_room(path: Path) -> None:
    """Only the plot of an earlier sweep is ever replaced."""
    try:
        if not path.parent.is_dir():
            raise BadInput(f"There is no folder {path.parent} for the plot.")
        if path.exists() and not (path.is_file() and _is_a_plot(path)):
            raise BadInput(f"{path} exists, and is not the plot of a sweep. Name another file with --plot.")
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None


def save(path: Path, svg: str) -> None:
    require_room(path)
    write_whole(path, svg, replace=True)


def plot(results: Sequence[SeedResult], title: str, notes: Sequence[str], words: Phrasebook) -> str:
    """Takes at least one finished seed."""
    size = f'viewBox="0 0 {_WIDTH} {_HEIGHT}" lang="{words.language}"'
    parts = [
        f"{_OPENING} {size}><title>{_escaped(title)}</title><style>{_STYLE}</style>",
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="#fff"/>',
        _text(24, 36, set_cell_size(title, 76).rstrip(), "title"),
        *(_text(24, 60 + 19 * line, set_cell_size(note, 135).rstrip()) for line, note in enumerate(notes)),
    ]
    for index, name in enumerate(COMPARED):
        x, y = 24 + index % 2 * _PANEL_WIDTH, _HEADER + index // 2 * _PANEL_HEIGHT
        parts += [f'<g id="{name}" transform="translate({x} {y})">', *_panel(name, results, words), "</g>"]
    return "\n".join([*parts, "</svg>\n"])


def _panel(name: str, results: Sequence[SeedResult], words: Phrasebook) -> Iterator[str]:
    yield _text(0, 18, words.say(f"title.{name}"), "heading")
    yield _text(0, 37, words.say(f"meaning.{name}"))
    last = min(len(result.years) for result in results) - 1
    years = sorted({*range(0, last, math.ceil(last / MOST_POINTS)), last})
    lines = {
        result.seed: [(year, value) for year in years for value in values_of(name, [result.years[year]])]
        for result in results
    }
    by_year = {year: values_of(name, (result.years[year] for result in results)) for year in years}
    medians = [(year, median(values)) for year, values in by_year.items() if values]
    highest = max((value for values in by_year.values() for value in values), default=0)
    step = _round_step(highest, 1 if name == "upsets" else 0.01)
    steps = max(1, math.ceil(round(highest / step, 6)))

    def placed(year: float, value: float) -> Point:
        return _LEFT + (_RIGHT - _LEFT) * year / last, _BOTTOM - (_BOTTOM - _TOP) * value / (step * steps)

    for value in (step * number for number in range(steps + 1)):
        _, y = placed(0, value)
        yield f'<path class="grid" d="M{_LEFT} {y:.1f}H{_RIGHT}"/>'
        yield _text(_LEFT - 8, y + 4, _tick(name, value), anchor="end")
    for year in range(0, last + 1, round(_round_step(last, 1))):
        yield _text(placed(year, 0)[0], _BOTTOM + 19, f"{year:,}", anchor="middle")
    yield _text((_LEFT + _RIGHT) / 2, _BOTTOM + 37, words.say("year"), anchor="middle")
    for seed, points in lines.items():
        if points:
            label = f"{words.say('seed', seed=seed)}: {shown(name, points[-1][1])}"
            yield _line([placed(*point) for point in points], "seed", label)
    if medians:
        yield _line([placed(*point) for point in medians], "median", words.say("median"))
    if ends := sorted((points[-1][1], seed) for seed, points in lines.items() if points and points[-1][0] == last):
        _, middle = placed(*medians[-1])
        yield _text(_RIGHT + 10, middle + 4, shown(name, medians[-1][1]), "middle")
        for (value, seed), clear_of, offset in ((ends[-1], min, -15), (ends[0], max, 15)):
            if value != medians[-1][1]:
                y = clear_of(placed(last, value)[1], middle + offset)
                yield _text(_RIGHT + 10, y + 4, words.say("seed", seed=seed) if seed < 10**6 else shown(name, value))


def _round_step(span: float, least: float) -> float:
    """1, 2 or 5 times a power of ten, so that five steps cover the span."""
    power: float = 10 ** math.floor(math.log10(max(span / 5, least)))
    return next(power * times for times in (1, 2, 5, 10) if power * times * 5 >= span)


def _tick(name: str, value: float) -> str:
    return {"inequality": f"{value:.2f}", "upsets": f"{value:,.0f}"}.get(name, f"{value:.0%}")


def _line(points: Sequence[Point], style: str, label: str) -> str:
    if len(points) == 1:
        points, style = [*points, *points], f"{style} dot"
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polyline class="{style}" points="{path}"><title>{_escaped(label)}</title></polyline>'


def _text(x: float, y: float, text: str, style: str = "", anchor: str = "") -> str:
    extras = (f' class="{style}"' if style else "") + (f' text-anchor="{anchor}"' if anchor else "")
    return f'<text x="{x:.0f}" y="{y:.0f}"{extras}>{_escaped(text)}</text>'


def _escaped(text: str) -> str:
    return escape(printable(text).replace("\ufffe", "").replace("\uffff", ""))


def _is_a_plot(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_OPENING)) == _OPENING.encode()
