"""The standard streams, made safe to use when they are full or closed."""

import io
import os
import select
import sys
from collections.abc import Callable
from typing import Any, TextIO


class _Outlet(io.RawIOBase):
    """Reports its first failure, and from then on drops what it is given, so that unwinding cannot fail again."""

    def __init__(self, stream: TextIO, on_failure: Callable[[OSError], None]) -> None:
        self._stream = stream  # held, since it would close the file if it were collected
        self._file: Any = getattr(stream.buffer, "raw", stream.buffer)
        self._on_failure = on_failure
        self._has_failed = False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._stream.fileno()

    def isatty(self) -> bool:
        return self._stream.isatty()

    def write(self, data: Any) -> int:
        if not self._has_failed:
            try:
                # A pipe that the parent made non-blocking takes nothing while it is full.
                while (written := self._file.write(data)) is None:
                    select.select([], [self], [])
                return int(written)
            except OSError as error:
                self._has_failed = True
                self._on_failure(error)
        return len(data)


def prepare_streams() -> None:
    """Lost results end the command with status 1. Lost progress and advice are no reason to stop its work."""
    # Each stand-in takes the lowest free descriptor, its own, which a socket or a store would otherwise get.
    sys.stdin = sys.stdin or _stand_in("r")
    sys.stdout = _guarded(sys.stdout or _stand_in("w"), _give_up)
    sys.stderr = _guarded(sys.stderr or _stand_in("w"), lambda _error: None)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")


def _stand_in(mode: str) -> Any:
    """For a closed stream: there is nothing to read, and writing fails."""
    descriptor = os.open(os.devnull, os.O_RDONLY)
    os.set_inheritable(descriptor, True)
    return os.fdopen(descriptor, mode, closefd=False)


def _guarded(stream: TextIO, on_failure: Callable[[OSError], None]) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    buffer = io.BufferedWriter(_Outlet(stream, on_failure))
    return io.TextIOWrapper(buffer, encoding="utf-8", errors="replace", line_buffering=True)


def _give_up(error: OSError) -> None:
    # A reader such as `head` leaves on purpose.
    if not isinstance(error, BrokenPipeError):
        sys.stderr.write(f"Standard output could not be written: {error.strerror}.\n")
    raise SystemExit(1)
