"""A limit on the tokens that a run may spend."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tallytale.errors import Stopped


def estimate_tokens(text: str) -> int:
    """Three bytes a token: about right for Chinese, and on the safe side for English."""
    return -(-len(text.encode(errors="replace")) // 3)


class Budget:
    def __init__(self, limit: int | None, spent: int) -> None:
        self.limit = limit
        self.spent = spent
        self._reserved = 0
        self._released = asyncio.Event()

    @asynccontextmanager
    async def reserve(self, tokens: int) -> AsyncIterator[None]:
        """Waits while the calls in flight might use up the rest, so that many at once overspend no more than one."""
        while self.limit is not None and self.spent + self._reserved >= self.limit:
            if not self._reserved:
                raise Stopped(
                    f"The budget of {self.limit:,} tokens is spent ({self.spent:,} used). "
                    "Give a larger --budget-tokens to go on."
                )
            await self._released.wait()
        self._reserved += tokens
        try:
            yield
        finally:
            self._reserved -= tokens
            # An event belongs to the loop that first waits on it, and a game's moves each have a loop of their own.
            released, self._released = self._released, asyncio.Event()
            released.set()
