"""Work that is nearly always quick, but may have to wait for the store, and so cannot be done on the loop.

Busy threads pass the interpreter's lock to and fro at every query. So what has come in together is done in a row on
one thread, and the loop stands aside for as long as that goes quickly.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

Result = TypeVar("Result")

PATIENCE_SECONDS = 0.01


class Batches:
    """After a slow piece of work, the loop goes on and the rest is left to the other threads."""

    def __init__(self, threads: ThreadPoolExecutor) -> None:
        self._threads = threads
        self._queue: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._finished = 0
        self._stuck_at = -1  # how much had been finished when the loop last ran out of patience

    async def do(self, work: Callable[[], Result]) -> Result:
        outcome = Future[Result]()
        self._queue.append((work, outcome))
        await asyncio.sleep(0)  # the other requests that are ready join the queue
        if self._queue:
            self._stand_aside_for(self._threads.submit(self._work_through_queue))
        return outcome.result() if outcome.done() else await asyncio.wrap_future(outcome)

    def _stand_aside_for(self, batch: Future[None]) -> None:
        while (finished := self._finished) != self._stuck_at:
            if wait([batch], PATIENCE_SECONDS).done:
                return
            self._stuck_at = finished

    def _work_through_queue(self) -> None:
        while True:
            try:
                work, outcome = self._queue.popleft()
            except IndexError:
                return
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(work())
                except BaseException as error:
                    outcome.set_exception(error)
            self._finished += 1
