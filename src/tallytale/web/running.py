"""The runs that this server is taking forward, each in a process of its own."""

import threading
from contextlib import suppress

from tallytale.web.refusals import HttpRefusal
from tallytale.web.run_process import take_forward
from tallytale.web.settings import Models
from tallytale.web.workers import ENDED_EARLY, SPAWNING
from tallytale.world.runs.run import Run

MOST_AT_ONCE = 4


class _Job:
    def __init__(self, location: str, name: str, models: Models | None) -> None:
        self.problem: str | None = None
        self.ended = threading.Event()
        stopping, self._stop = SPAWNING.Pipe(duplex=False)
        self._outcome, outcome = SPAWNING.Pipe(duplex=False)
        self._process = SPAWNING.Process(target=take_forward, args=(location, name, models, stopping, outcome))
        with stopping, outcome:
            self._process.start()
        threading.Thread(target=self._await_outcome, daemon=True).start()

    def stop(self) -> None:
        with suppress(OSError):  # it has ended already
            self._stop.send(None)
        self.ended.wait()

    def _await_outcome(self) -> None:
        with self._outcome, self._stop:
            try:
                problem = self._outcome.recv()
            except EOFError:
                problem = ENDED_EARLY
        self.problem = problem
        self.ended.set()
        self._process.join()


class Running:
    """Runs are known by id, since a deleted run's name may be given to another."""

    def __init__(self, location: str, models: Models) -> None:
        self._location = location
        self._models = models
        self._jobs: dict[int, _Job] = {}
        self.lock = threading.Lock()
        """Held from `require_room` to `start`, so that no run is created that cannot then be started."""

    def is_running(self, run: Run) -> bool:
        return run.stream.id in self._jobs and not self._jobs[run.stream.id].ended.is_set()

    def problem(self, run: Run) -> str | None:
        return self._jobs[run.stream.id].problem if run.stream.id in self._jobs else None

    def require_room(self) -> None:
        if sum(not job.ended.is_set() for job in self._jobs.values()) >= MOST_AT_ONCE:
            raise HttpRefusal(429, "too_many_runs", most=MOST_AT_ONCE)

    def start(self, run: Run) -> None:
        self._jobs[run.stream.id] = _Job(self._location, run.name, self._models if run.settings.model else None)

    def stop(self, run_id: int) -> None:
        """Returns once it has stopped. Every finished period and every answered call is kept."""
        if job := self._jobs.get(run_id):
            job.stop()

    def stop_all(self) -> None:
        for run_id in list(self._jobs):
            self.stop(run_id)
