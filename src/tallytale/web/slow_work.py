"""What the routes hand to workers. Each function is found by name in another process, and returns plain data."""

import asyncio
from collections.abc import Callable
from itertools import islice
from typing import TypeVar, TypeVarTuple

from tallytale.files import Source
from tallytale.ledger.audit import AuditState, Fault
from tallytale.mystery.case.loading import read_case
from tallytale.mystery.case.shape import Case
from tallytale.mystery.history.generating import generate
from tallytale.mystery.proving.walkthrough import proven_walkthrough
from tallytale.store.store import Holding, Store
from tallytale.world.reading import overview
from tallytale.world.reading.comparison import Divergence, compare
from tallytale.world.reading.life import YearOfLife, year_of_life
from tallytale.world.reading.rumours import Rumour, widest_rumours
from tallytale.world.reading.ties import WebOfTies, ties
from tallytale.world.runs.run import Run
from tallytale.world.runs.verify import audit_run

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

RUMOURS_A_YEAR = 8
MOST_FAULTS = 50


def checked_case(content: bytes, file: str, language: str | None) -> tuple[str, str, list[str]]:
    """The case as it is stored, its title, and any warnings."""
    reading = read_case(Source.from_bytes(content, file), language)
    asyncio.run(proven_walkthrough(reading.value, language))
    return reading.value.model_dump_json(exclude_defaults=True), reading.value.title, list(map(str, reading.warnings))


def holdings(location: str) -> list[Holding]:
    with Store(location) as store:
        return store.holdings()


def on_run(location: str, name: str, work: Callable[[Run, *Arguments], Result], *arguments: *Arguments) -> Result:
    with Store(location) as store:
        return work(Run.open(store, name), *arguments)


def ties_in(run: Run, year: int, believer: str | None) -> WebOfTies:
    return ties(run, overview.world_in(run, year), run.setting.require(believer) if believer else None)


def rumours_in(run: Run, year: int) -> list[Rumour]:
    return widest_rumours(run, range(run.require_year(year), year + 1), RUMOURS_A_YEAR)


def biography(run: Run, character: str, year: int | None) -> overview.Biography:
    return overview.biography(run, run.setting.require(character), overview.world_in(run, year))


def life_in(run: Run, character: str, year: int) -> YearOfLife:
    return year_of_life(run, run.setting.require(character), run.require_year(year))


def compared(run: Run, location: str, other: str) -> Divergence:
    with Store(location) as store:
        return compare(run, Run.open(store, other))


def audit(run: Run) -> tuple[int, list[Fault]]:
    """How many transactions were checked, and the first faults."""
    state = AuditState()
    faults = list(islice(audit_run(run, state), MOST_FAULTS))
    return state.count, faults


def mystery(run: Run, seed: int) -> Case:
    return asyncio.run(generate(run, seed)).value
