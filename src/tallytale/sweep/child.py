"""A child process that ends when its parent does."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

Work = Callable[[Connection], None]


class Child:
    def __init__(self, work: Work) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_begin, args=(work, theirs), daemon=True)
        # Ctrl-C reaches the whole group. The child inherits this, and so leaves it to the parent even while loading.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        theirs.close()

    def send(self, message: object) -> None:
        """If the child has died, `receive` will tell."""
        with suppress(OSError):
            self.pipe.send(message)

    def receive(self) -> Any:
        """None if the child has died."""
        try:
            return self.pipe.recv()
        except (EOFError, OSError):
            return None

    def stop(self, grace_seconds: float = 0) -> None:
        try:
            self._process.join(grace_seconds)
        finally:
            self._process.kill()
            self._process.join()
            self.pipe.close()


def _begin(work: Work, pipe: Connection) -> None:
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, BrokenPipeError):
        work(pipe)


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
