"""From a run to a case file that has been read back, checked and won."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from io import StringIO
from typing import Any, Protocol

from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from tallytale.errors import Stopped
from tallytale.files import FaultyFile, Reading, Source
from tallytale.ledger.dice import draw
from tallytale.ledger.entries import Transaction
from tallytale.mystery.case.loading import read_case
from tallytale.mystery.case.shape import Case
from tallytale.mystery.history.annals import Annals
from tallytale.mystery.history.casebook import Data
from tallytale.mystery.history.crimes import FEWEST_SUSPECTS, Crime
from tallytale.mystery.history.shapes import alibi, blackmail, custody, elimination, frame
from tallytale.mystery.proving.walkthrough import proven_walkthrough
from tallytale.world.runs.run import Run

MOST_TRIES = 4
LATEST_WRONGS = 200
LATEST_FRESH = 6


class CaseShape(Protocol):
    def suits(self, deed: Transaction) -> bool: ...
    def cast(self, crime: Crime) -> Crime | None: ...
    def compose(self, crime: Crime) -> Data: ...


SHAPES: dict[str, CaseShape] = {
    "alibi": alibi,
    "elimination": elimination,
    "frame": frame,
    "blackmail": blackmail,
    "custody": custody,
}


class NoMystery(Stopped):
    """A run's history holds no fair case."""


async def generate(run: Run, seed: int, shape: str | None = None) -> Reading[Case]:
    """With no `shape`, the seed chooses among those that the history holds."""
    run.require_year(None)
    annals = Annals(run)
    for name, best in _candidates(annals, [shape] if shape else list(SHAPES), seed):
        # A pack's secret may show through in a persona or the briefing, and the case then does without such.
        for crime in (*best, *(replace(each, draws_on_secrets=False) for each in best)):
            try:
                reading = read_case(Source.from_text(_as_yaml(SHAPES[name].compose(crime)), "case.yaml"))
            except FaultyFile:
                # A pack's own words can be too long for a case, or two of its characters too alike in name.
                continue
            if not reading.warnings:
                await proven_walkthrough(reading.value)
                return reading
    raise NoMystery(
        f"{run.name} holds no fair mystery{f' of the shape {shape}' if shape else ''}. That takes a wrong that was "
        f"kept secret, evidence of it, and at least {FEWEST_SUSPECTS} suspects. A longer run may have one: "
        "`tallytale resume --years N`."
    )


def _candidates(annals: Annals, names: list[str], seed: int) -> Iterator[tuple[str, list[Crime]]]:
    """Successive seeds take the shapes that a history holds in turn."""
    # A wrong that had come out by its year's end was still a mystery when it was fresh.
    for is_fresh in (False, True):
        found = ((name, _crimes(annals, SHAPES[name], seed, is_fresh=is_fresh)[:MOST_TRIES]) for name in names)
        held = deque(each for each in found if each[1])
        held.rotate(-annals.run.settings.seed - seed)
        yield from held


def _crimes(annals: Annals, shape: CaseShape, seed: int, *, is_fresh: bool) -> list[Crime]:
    """The best first, and last those with no innocent liar. The seed chooses among those that are nearly as good."""
    deeds = list(filter(shape.suits, annals.entries))[-(LATEST_FRESH if is_fresh else LATEST_WRONGS) :]
    moment = annals.step_of if is_fresh else annals.year_end
    found = filter(None, (shape.cast(Crime(annals, deed, moment(deed), seed)) for deed in deeds))
    return sorted(
        found,
        key=lambda each: (not any(map(each.skeleton, each.innocents)), -each.merit - draw(7, seed, each.deed.id)),
    )


class _Quoting(SafeRepresenter):
    """Unquoted, a name with a Chinese comma in it is warned of as a list gone wrong."""

    def text(self, data: str) -> Any:
        return self.represent_scalar("tag:yaml.org,2002:str", data, '"' if {"，", "、"} & set(data) else None)


_Quoting.add_representer(str, _Quoting.text)


def _as_yaml(data: Any) -> str:
    writer, text = YAML(typ="safe", pure=True), StringIO()
    writer.default_flow_style, writer.width = None, 1_000_000
    writer.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    writer.Representer = _Quoting
    writer.dump(_without_blanks(data), text)
    return text.getvalue()


def _without_blanks(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_blanks(value) for key, value in data.items() if value not in (None, [], {})}
    return [_without_blanks(item) for item in data] if isinstance(data, list) else data
