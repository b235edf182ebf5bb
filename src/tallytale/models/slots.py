"""A limit on calls at once that holds across threads, since a server plays each run on an event loop of its own."""

import asyncio
import threading
from collections import deque
from collections.abc import AsyncIterator
from concurrent.futures import Future
from contextlib import asynccontextmanager


class Slots:
    """First come, first served."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._lock = threading.Lock()
        self._holding: set[Future[None]] = set()
        self._waiting: deque[Future[None]] = deque()

    @asynccontextmanager
    async def one(self) -> AsyncIterator[None]:
        turn: Future[None] = Future()
        try:
            with self._lock:
                self._waiting.append(turn)
                self._admit()
            if not turn.done():
                await asyncio.wrap_future(turn)
            yield
        finally:
            with self._lock:
                turn.cancel()
                self._holding.discard(turn)
                self._admit()

    def _admit(self) -> None:
        while self._waiting and len(self._holding) < self._count:
            turn = self._waiting.popleft()
            if turn.set_running_or_notify_cancel():
                self._holding.add(turn)
                turn.set_result(None)
