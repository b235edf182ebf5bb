"""Processes for slow work. On a thread it would still hold the interpreter's lock, and every player would wait."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from tallytale.errors import Stopped

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

MOST_WORKERS = 4
ENDED_EARLY = "The process that was doing this ended early. Try again."

# A forked copy would share the server's connections, and whatever locks its threads held.
SPAWNING = multiprocessing.get_context("spawn")


class Workers:
    """Each is started when it is first needed, and then kept."""

    def __init__(self) -> None:
        self._pool = _new_pool()

    async def do(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        pool = self._pool
        try:
            return await asyncio.wrap_future(await asyncio.to_thread(lambda: pool.submit(work, *arguments)))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = _new_pool()
            raise Stopped(ENDED_EARLY) from None

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(MOST_WORKERS, SPAWNING, initializer=serve_the_parent)


def serve_the_parent() -> None:
    """Ctrl-C reaches the whole group, but it is for the server to stop its workers. None outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
