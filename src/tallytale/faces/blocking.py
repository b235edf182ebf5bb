"""The one way from a plain call to its async form: a loop in a background thread.

It works alike in a script and inside a notebook's running loop. There is one loop for the whole process, so what is
bound to a loop, such as a model's connections, lasts from call to call.
"""

import asyncio
import os
import threading
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from tallytale.errors import BadInput

T = TypeVar("T")

# How long an interrupted call may take to tidy up before the interruption goes on without it.
TIDYING_SECONDS = 5.0

_starting = threading.Lock()
_loops: dict[int, tuple[asyncio.AbstractEventLoop, threading.Thread]] = {}


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    """Run `work` to its end, and give its result or raise its error. Ctrl-C cancels it."""
    loop, thread = _background()
    if threading.current_thread() is thread:
        work.close()
        raise BadInput(
            "A plain call cannot be made from inside another. Await its async form, whose name starts with a."
        )
    ended = threading.Event()

    async def watched() -> T:
        try:
            return await work
        finally:
            ended.set()

    future = asyncio.run_coroutine_threadsafe(watched(), loop)
    try:
        return future.result()
    except BaseException:
        if future.cancel():
            with suppress(KeyboardInterrupt):
                ended.wait(TIDYING_SECONDS)
        raise


async def in_background(work: Coroutine[Any, Any, T]) -> T:
    """For an async form whose object may also be used by plain calls, or from several loops."""
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, _background()[0]))


def _background() -> tuple[asyncio.AbstractEventLoop, threading.Thread]:
    # Keyed by process, because a forked child inherits the loop and not its thread.
    with _starting:
        if os.getpid() not in _loops:
            loop = asyncio.new_event_loop()
            thread = threading.Thread(target=_keep_running, args=(loop,), name="tallytale", daemon=True)
            thread.start()
            _loops[os.getpid()] = loop, thread
        return _loops[os.getpid()]


def _keep_running(loop: asyncio.AbstractEventLoop) -> None:
    # A task that raises one of these stops its loop. Its caller still gets the error, and later calls need the loop.
    while True:
        with suppress(SystemExit, KeyboardInterrupt):
            loop.run_forever()
