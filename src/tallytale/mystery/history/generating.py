"""From a run to a case file that has been read back, checked and won."""

from io import StringIO
from itertools import islice
from typing import Any

from ruamel.yaml import YAML

from tallytale.errors import Stopped
from tallytale.files import FaultyFile, Reading, Source
from tallytale.mystery.case.loading import read_case
from tallytale.mystery.case.shape import Case
from tallytale.mystery.history.composing import compose
from tallytale.mystery.history.crimes import FEWEST_SUSPECTS, crimes
from tallytale.mystery.proving.walkthrough import proven_walkthrough
from tallytale.world.runs.run import Run

MOST_TRIES = 8


class NoMystery(Stopped):
    """A run's history holds no fair case."""


async def generate(run: Run, seed: int) -> Reading[Case]:
    run.require_year(None)
    for crime in islice(crimes(run, seed), MOST_TRIES):
        try:
            reading = read_case(Source.from_text(_as_yaml(compose(run, crime, seed)), "case.yaml"))
        except FaultyFile:
            # A pack's own words can be too long for a case, or two of its characters too alike in name.
            continue
        if not reading.warnings:
            await proven_walkthrough(reading.value)
            return reading
    raise NoMystery(
        f"{run.name} holds no fair mystery. That takes a wrong that is still a secret, whose doer is alive, and "
        f"evidence that fits one of at least {FEWEST_SUSPECTS} suspects. A longer run may have one: "
        "`tallytale resume --years N`."
    )


def _as_yaml(data: Any) -> str:
    writer, text = YAML(typ="safe"), StringIO()
    writer.default_flow_style, writer.width = None, 1_000_000
    writer.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    writer.dump(_without_blanks(data), text)
    return text.getvalue()


def _without_blanks(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_blanks(value) for key, value in data.items() if value not in (None, [], {})}
    return [_without_blanks(item) for item in data] if isinstance(data, list) else data
