"""Deadlines that do not count the time a request spends in a server's queue."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Deadlines:
    """Each answer restarts the clock of the requests still out, but only as often as others could be ahead of them."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._restarts: dict[asyncio.Timeout, int] = {}
        self._most_at_once = 0

    @asynccontextmanager
    async def one(self) -> AsyncIterator[None]:
        async with asyncio.timeout(self.seconds) as deadline:
            self._restarts[deadline] = 0
            self._most_at_once = max(self._most_at_once, len(self._restarts))
            try:
                yield
            finally:
                del self._restarts[deadline]
        later = asyncio.get_running_loop().time() + self.seconds
        for other, restarts in self._restarts.items():
            if restarts < self._most_at_once - 1 and not other.expired():
                other.reschedule(later)
                self._restarts[other] += 1
