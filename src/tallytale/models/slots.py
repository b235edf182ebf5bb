"""A limit on calls at once that holds across processes, since a server plays each run in one of its own."""

import asyncio
import multiprocessing
import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_LONGEST_PAUSE = 0.02  # seconds


class Slots:
    """It reaches another process as an argument with which that process is started."""

    def __init__(self, count: int) -> None:
        self._free = multiprocessing.get_context("spawn").BoundedSemaphore(count)

    @asynccontextmanager
    async def one(self) -> AsyncIterator[None]:
        while True:
            # Pausing first keeps a busy run from taking back each slot that it frees, ahead of a waiting player.
            await asyncio.sleep(random.uniform(0, _LONGEST_PAUSE))
            if self._free.acquire(block=False):
                break
        try:
            yield
        finally:
            self._free.release()
