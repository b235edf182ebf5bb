"""Lets a command that is told to end tidy up as it does after Ctrl-C, so that its store is closed."""

import atexit
import signal
import sys
from types import FrameType

if sys.platform == "win32":
    _ENDINGS = (signal.SIGTERM, signal.SIGBREAK)
else:
    _ENDINGS = (signal.SIGTERM, signal.SIGHUP)


def end_in_good_order() -> None:
    """The process still dies of the signal in the end, which is what a supervisor expects."""
    received: list[int] = []

    def interrupt(number: int, frame: FrameType | None) -> None:
        # A closing terminal, or `timeout`, signals twice. The second must not cut the tidying short.
        if not received:
            received.append(number)
            _as_ctrl_c(frame)

    @atexit.register
    def die() -> None:
        for number in received:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    for ending in _ENDINGS:
        if signal.getsignal(ending) is not signal.SIG_IGN:  # as under nohup
            signal.signal(ending, interrupt)


def _as_ctrl_c(frame: FrameType | None) -> None:
    if callable(handler := signal.getsignal(signal.SIGINT)):
        handler(signal.SIGINT, frame)
        return
    # A background job ignores Ctrl-C, so asyncio has no handler that would wait for the end of a step.
    import asyncio

    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        raise KeyboardInterrupt from None
    loop.call_soon_threadsafe(signal.default_int_handler, signal.SIGINT, None)
