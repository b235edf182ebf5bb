"""The runs that this server is taking forward, each on a thread of its own."""

import asyncio
import threading
from contextlib import suppress
from dataclasses import dataclass, field

from tallytale.errors import TallytaleError
from tallytale.web.replies import HttpRefusal
from tallytale.web.settings import Models
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner

MOST_AT_ONCE = 4
_LOOK_UP_SECONDS = 0.05


@dataclass
class _Job:
    stopping: threading.Event = field(default_factory=threading.Event)
    ended: threading.Event = field(default_factory=threading.Event)
    problem: str | None = None


class Running:
    def __init__(self, models: Models) -> None:
        self._models = models
        self._jobs: dict[str, _Job] = {}
        self.lock = threading.Lock()
        """Held from `require_room` to `start`, so that no run is created that cannot then be started."""

    def is_running(self, name: str) -> bool:
        return name in self._jobs and not self._jobs[name].ended.is_set()

    def problem(self, name: str) -> str | None:
        return self._jobs[name].problem if name in self._jobs else None

    def require_room(self) -> None:
        if sum(map(self.is_running, self._jobs)) >= MOST_AT_ONCE:
            raise HttpRefusal(429, f"This server takes {MOST_AT_ONCE} runs forward at once. Stop one, or wait.")

    def start(self, run: Run) -> None:
        job = self._jobs[run.name] = _Job()
        threading.Thread(target=self._work, args=(run, job), daemon=True).start()

    def stop(self, name: str) -> None:
        """Returns once it has stopped. Every finished period and every answered call is kept."""
        if job := self._jobs.get(name):
            job.stopping.set()
            job.ended.wait()

    def stop_all(self) -> None:
        for name in list(self._jobs):
            self.stop(name)

    def _work(self, run: Run, job: _Job) -> None:
        try:
            asyncio.run(self._until_stopped(run, job))
        except TallytaleError as error:
            job.problem = str(error)
        finally:
            job.ended.set()

    async def _until_stopped(self, run: Run, job: _Job) -> None:
        models = self._models
        endpoint = models.connect() if run.settings.model else None
        try:
            runner = Runner(run, endpoint, concurrency=models.concurrency, budget_tokens=models.budget_tokens)
            work = asyncio.create_task(runner.finish())
            while not (work.done() or job.stopping.is_set()):
                await asyncio.wait([work], timeout=_LOOK_UP_SECONDS)
            work.cancel()
            with suppress(asyncio.CancelledError):
                await work
        finally:
            if endpoint:
                await endpoint.aclose()
