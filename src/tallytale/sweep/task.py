"""One seed of a sweep, taken to its end by whichever process is handed it, however many times."""

import asyncio
from dataclasses import dataclass, field

from tallytale.errors import Stopped, TallytaleError
from tallytale.models.endpoint import Endpoint, EndpointSettings
from tallytale.store.store import Store
from tallytale.store.stream import Conflict
from tallytale.sweep.measures import Measures, measure
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import RULES_VERSION


@dataclass(frozen=True)
class Task:
    """It holds no API key: each worker reads its own from the environment."""

    seed: int
    name: str
    location: str = field(repr=False)
    endpoint: EndpointSettings | None = field(default=None, repr=False)
    concurrency: int = 1
    budget_tokens: int | None = None

    def failed(self, error: str) -> "SeedResult":
        return SeedResult(self.seed, self.name, (), error)


@dataclass(frozen=True)
class SeedResult:
    seed: int
    name: str
    years: tuple[Measures, ...]  # empty if it failed
    error: str | None = None


def play(task: Task) -> SeedResult:
    try:
        with Store(task.location) as store:
            run = Run.open(store, task.name)
            if run.settings.rules != RULES_VERSION:
                return task.failed("Its worker has other rules. Install the same Tallytale on every machine.")
            while not asyncio.run(_finished(run, task)):
                pass
            return SeedResult(task.seed, task.name, tuple(measure(run)))
    except TallytaleError as error:
        return task.failed(str(error))
    except Exception as error:
        # Its text has not been cleared of secrets.
        return task.failed(f"An unexpected {type(error).__name__}. `tallytale resume` on this run shows it in full.")


async def _finished(run: Run, task: Task) -> bool:
    """False if a twin of this task got ahead, so that the run must be taken up again from the twin's work."""
    reached = run.last_step()
    if reached >= run.settings.last_step:
        return True
    endpoint = Endpoint(task.endpoint) if task.endpoint else None
    try:
        runner = Runner(run, endpoint, concurrency=task.concurrency, budget_tokens=task.budget_tokens)
        try:
            async for step in runner.steps():
                reached = step.number
        except Stopped as stop:
            if run.last_step() > reached or (isinstance(stop, Conflict) and runner.log.totals() != runner.before):
                return False
            raise
    finally:
        if endpoint:
            await endpoint.aclose()
    return True
