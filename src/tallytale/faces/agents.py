"""Asks an outside program for a move, in such a way that nothing it does can hold the run up or bring it down."""

import asyncio
import contextvars
import inspect
import threading
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any

Agent = Callable[[dict[str, Any]], Mapping[str, Any] | Awaitable[Mapping[str, Any]]]

# A thread cannot be killed, so each call that never comes back keeps one.
MOST_OVERDUE = 32
_ANSWER_TO_A_PING = 0.2  # seconds

thinking_for: contextvars.ContextVar[object] = contextvars.ContextVar("thinking_for", default=None)
"""Within an agent, the world that is waiting for it."""


class NoMove(Exception):
    """The agent gave none. The message says why, and any cause is what it raised."""


class AgentCaller:
    """Every thread here is a daemon, so a program that hangs cannot keep the interpreter from exiting."""

    def __init__(self, agent: Agent, timeout: float | None) -> None:
        self._agent, self._timeout = agent, timeout
        self._threads: list[threading.Thread] = []  # those that may be stuck in the program
        self._own: tuple[asyncio.AbstractEventLoop, threading.Thread] | None = None

    async def ask(self, turn: dict[str, Any], loop: asyncio.AbstractEventLoop | None) -> object:
        """What the agent returns is awaited on `loop`, or with none on a loop of the agent's own."""
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        if len(self._threads) >= MOST_OVERDUE:
            raise NoMove(f"has yet to come back from {MOST_OVERDUE} earlier turns, and was not asked")
        try:
            async with asyncio.timeout(self._timeout):
                if inspect.iscoroutinefunction(agent := self._agent):
                    return await self._awaited(lambda: agent(turn), loop)
                move = await self._called(turn)
                return await self._awaited(lambda: move, loop) if inspect.isawaitable(move) else move
        except TimeoutError:
            await self._drop_a_blocked_loop()
            raise NoMove(f"did not answer within {self._timeout:g} s") from None

    def close(self) -> None:
        if self._own:
            loop, self._own = self._own[0], None
            loop.call_soon_threadsafe(loop.stop)

    async def _called(self, turn: dict[str, Any]) -> object:
        outcome: Future[object] = Future()

        def call() -> None:
            with suppress(InvalidStateError):  # too late
                try:
                    move = self._agent(turn)
                except BaseException as error:
                    outcome.set_exception(_failure(error))
                else:
                    outcome.set_result(move)

        self._threads.append(_started(contextvars.copy_context().run, call))
        return await asyncio.wrap_future(outcome)

    async def _awaited(self, coming: Callable[[], Awaitable[object]], loop: asyncio.AbstractEventLoop | None) -> object:
        async def guarded() -> object:
            try:
                return await coming()
            except BaseException as error:
                # Handed back and not raised, since nobody may be waiting for it any more.
                return _failure(error)

        move = await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(guarded(), loop or self._own_loop()))
        if isinstance(move, NoMove):
            raise move
        return move

    def _own_loop(self) -> asyncio.AbstractEventLoop:
        """It lasts from turn to turn, and with it any connections that the program keeps."""
        if self._own is None:
            loop = asyncio.new_event_loop()
            self._own = loop, _started(_run_until_stopped, loop)
        return self._own[0]

    async def _drop_a_blocked_loop(self) -> None:
        if self._own:
            loop, thread = self._own
            ping: Future[None] = Future()
            ping.set_running_or_notify_cancel()
            loop.call_soon_threadsafe(ping.set_result, None)
            answered, _ = await asyncio.wait([asyncio.wrap_future(ping)], timeout=_ANSWER_TO_A_PING)
            if not answered:
                self._threads.append(thread)
                self.close()


def _failure(error: BaseException) -> NoMove:
    failure = NoMove(f"raised {type(error).__name__}")
    failure.__cause__ = error
    return failure


def _started(work: Callable[..., object], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, name="tallytale-agent", daemon=True)
    thread.start()
    return thread


def _run_until_stopped(loop: asyncio.AbstractEventLoop) -> None:
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        while True:
            # A task that the program has left behind stops the loop if it raises one of these.
            with suppress(SystemExit, KeyboardInterrupt):
                runner.get_loop().run_forever()
                return
