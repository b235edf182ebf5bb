"""A sweep's results as a table for people, and as JSON Lines for programs."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import median

import msgspec
from rich.cells import cell_len

from tallytale.language import Phrasebook
from tallytale.sweep.measures import Measures
from tallytale.sweep.task import SeedResult

COMPARED = ("inequality", "mobility", "upsets", "subjective")
_COLUMNS = ("alive", *COMPARED)


def shown(name: str, value: float | None) -> str:
    if value is None:
        return "-"
    match name:
        case "inequality":
            return f"{value:.3f}"
        case "mobility" | "subjective":
            return f"{value:.1%}"
        case _:
            return f"{value:,.1f}".removesuffix(".0")


def values_of(name: str, measured: Iterable[Measures]) -> list[float]:
    return [value for each in measured if (value := getattr(each, name)) is not None]


def table(results: Sequence[SeedResult], words: Phrasebook) -> list[str]:
    rows = [[words.say(f"column.{name}") for name in ("seed", *_COLUMNS)]]
    for result in results:
        cells = [shown(name, getattr(result.years[-1], name)) for name in _COLUMNS] if result.years else []
        rows.append([str(result.seed), *(cells or [words.say("failed")])])
    if len(ends := [result.years[-1] for result in results if result.years]) > 1:
        columns = {name: values_of(name, ends) for name in _COLUMNS}
        for label, summary in (("lowest", min), ("median", median), ("highest", max)):
            cells = [shown(name, summary(values) if values else None) for name, values in columns.items()]
            rows.append([words.say(label), *cells])
    widths = [max(cell_len(row[index]) for row in rows if index < len(row)) for index in range(len(rows[0]))]
    return ["  ".join(map(_padded, row, widths)) for row in rows]


def json_lines(results: Sequence[SeedResult], model: str | None) -> Iterator[bytes]:
    for result in results:
        last = {name: getattr(result.years[-1], name) if result.years else None for name in _COLUMNS}
        run = {"seed": result.seed, "name": result.name, "model": model, "error": result.error}
        yield msgspec.json.encode(run | last | {"years": result.years}) + b"\n"


def _padded(cell: str, width: int) -> str:
    return " " * (width - cell_len(cell)) + cell
