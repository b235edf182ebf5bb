"""The runs in which seats are played. Each does one thing at a time, on a thread, so that none holds up another."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from tallytale.errors import BadInput, Stopped
from tallytale.models.endpoint import Endpoint
from tallytale.store.store import Store
from tallytale.store.stream import Deleted
from tallytale.web.live_games import ModelOnLoop
from tallytale.web.settings import Models
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.seats.seats import Seats

Answer = TypeVar("Answer")

RUNS_IN_MEMORY = 32
RUNS_AT_ONCE = 64


class _OpenRun(NamedTuple):
    seats: Seats
    loop: asyncio.Runner  # a run's limit on model calls belongs to one loop, whichever thread turns it


class LiveRuns:
    """Runs are known by id, since a deleted run's name may be given to another."""

    def __init__(self, store: Store, models: Models, model: Endpoint | None) -> None:
        self._store = store
        self._models = models
        self._model = model
        self._idle: OrderedDict[int, _OpenRun] = OrderedDict()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._threads = ThreadPoolExecutor(RUNS_AT_ONCE)
        self._problems: dict[int, str] = {}
        self._gone: dict[int, tuple[int, set[str]]] = {}

    async def do(self, run_id: int, name: str, work: Callable[[Seats], Awaitable[Answer]]) -> Answer:
        loop = asyncio.get_running_loop()
        async with self._locks.setdefault(run_id, asyncio.Lock()):
            # While it is in use it is out of the cache, and so cannot be closed to make room.
            opened = self._idle.pop(run_id, None)
            opened = opened or await loop.run_in_executor(self._threads, self._open, run_id, name, loop)
            try:
                answer = await loop.run_in_executor(self._threads, opened.loop.run, _awaited(work, opened.seats))
            except BadInput:
                self._keep(run_id, opened)
                raise
            except Exception as error:
                # A caller that has stopped makes no more calls, so the run is read afresh next time.
                self._threads.submit(opened.loop.close)
                if isinstance(error, Stopped):
                    self._problems[run_id] = str(error)
                raise
            self._keep(run_id, opened)
            self._problems.pop(run_id, None)
            return answer

    def problem(self, run: Run) -> str | None:
        """Why a seat's last request failed. It is for the keeper, since it may tell of the rest of the world."""
        return self._problems.get(run.stream.id)

    def awaited(self, run: Run, step: int) -> list[str]:
        """The seated characters without whom a run cannot go on from a step."""
        seated = [each.character for each in run.settings.seats]
        if not seated or step >= run.settings.last_step:
            return []
        known_at, gone = self._gone.get(run.stream.id, (None, set[str]()))
        if known_at != step:
            world = run.world_at(step)
            gone = set(filter(world.is_gone, world.books.people))
            self._gone[run.stream.id] = step, gone
        return [who for who in seated if who not in gone]

    def close(self) -> None:
        for opened in self._idle.values():
            self._threads.submit(opened.loop.close)
        self._threads.shutdown(wait=False)

    def _open(self, run_id: int, name: str, loop: asyncio.AbstractEventLoop) -> _OpenRun:
        stream, models = self._store.find("run", name), self._models
        if stream is None or stream.id != run_id:
            raise Deleted
        run, model = Run(stream), ModelOnLoop(self._model, loop) if self._model else None
        if run.settings.model and models.name:
            run.change(models.playing(run.settings))
        runner = Runner(run, model, concurrency=models.concurrency, budget_tokens=models.budget_tokens)
        return _OpenRun(Seats(runner), asyncio.Runner(loop_factory=asyncio.new_event_loop))

    def _keep(self, run_id: int, opened: _OpenRun) -> None:
        self._idle[run_id] = opened
        if len(self._idle) > RUNS_IN_MEMORY:
            self._threads.submit(self._idle.popitem(last=False)[1].loop.close)


async def _awaited(work: Callable[[Seats], Awaitable[Answer]], seats: Seats) -> Answer:
    return await work(seats)
