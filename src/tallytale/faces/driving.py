"""Takes a run forward for `World` and `Seat`, and has agents answer for their seats.

The async methods run on the background loop, one at a time. `caller` is the loop of whoever awaits one, on which its
async agents are then awaited too.
"""

import asyncio
import logging
import weakref
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import msgspec

from tallytale.errors import BadInput, Stopped
from tallytale.faces.agents import AgentCaller, NoMove, thinking_for
from tallytale.faces.shared_store import SharedStore
from tallytale.models.choice import ModelChoice
from tallytale.models.endpoint import Endpoint
from tallytale.world.reading.chronicle import all_of_note
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.runs.seating import Waiting
from tallytale.world.runs.starting import ModelNotNamed, take_on
from tallytale.world.seats.seats import OutOfTurn, Seats

TRIES = 3  # that an agent has at one turn

Loop = asyncio.AbstractEventLoop | None
_log = logging.getLogger("tallytale")


@dataclass(frozen=True)
class Players:
    """Who plays the characters that are not seated."""

    model: ModelChoice
    leads: int | None
    built_in: bool = False


def plain(value: object) -> dict[str, Any]:
    """As JSON would give it."""
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(value))
    return data


class Driver:
    """It takes over one hold on the store, and the endpoint."""

    def __init__(self, shared: SharedStore, run: Run, players: Players, endpoint: Endpoint | None) -> None:
        self.shared, self.players, self.name = shared, players, run.name
        self._run, self._endpoint = run, endpoint
        self._agents: dict[str, AgentCaller] = {}
        self._release = weakref.finalize(self, _let_go, shared, self._agents)
        self._one_at_a_time = asyncio.Lock()
        self._seats = self._new_seats()

    def as_stored(self) -> Run:
        """For any thread, and whatever else is going on."""
        self._require_open()
        self._run.stream.refresh()
        return Run(self._run.stream)

    async def open_books(self) -> None:
        async with self._alone():
            await self._seats.advance()

    async def period(self, caller: Loop) -> dict[str, Any] | None:
        """A year's end goes with its last period, unless it has to wait for a seat."""
        async with self._alone():
            self._take_on(None)
            settings, coming = self._run.settings, self._seats.runner.coming
            step = coming if settings.is_period(coming) else coming + 1
            await self._until(lambda: self._seats.runner.coming > step, caller)
            if self._seats.runner.coming <= step:
                self._require_no_wait()
                return None
            if not settings.is_period(step + 1):
                await self._until(lambda: self._seats.runner.coming > step + 1, caller)
            year, period = settings.moment_of(step)
            happenings = [
                {"id": each.id, "kind": each.kind, "people": each.people, "hidden": each.hidden, "text": each.text}
                for each in all_of_note(self._run, range(step, step + 1))
            ]
            date = self._run.setting.date(year, period)
            return plain({"year": year, "period": period, "date": date, "happenings": happenings})

    async def finish(self, years: int | None, caller: Loop) -> None:
        """Other calls get their turn between any two steps."""
        async with self._alone():
            self._take_on(years)
        while True:
            async with self._alone():
                if not await self._advance(caller):
                    self._require_no_wait()
                    return

    async def seat(self, character: str, agent: AgentCaller | None) -> str:
        async with self._alone():
            who = await self._seats.take(character)
            self._dismiss(who)
            if agent:
                self._agents[who] = agent
            return who

    async def leave(self, who: str) -> None:
        async with self._alone():
            if who in self._seats.taken:
                self._seats.leave(who)
            self._dismiss(who)

    async def turn(self, who: str, caller: Loop) -> dict[str, Any]:
        async with self._alone():
            return await self._next_turn(who, caller)

    async def move(self, who: str, move: object, turn: str | None, caller: Loop) -> dict[str, Any]:
        async with self._alone():
            present = await self._next_turn(who, caller)
            if turn is None and present["id"] is None:
                raise OutOfTurn(present["question"])
            await self._seats.move(who, present["id"] if turn is None else turn, move)
            return await self._next_turn(who, caller)

    async def close(self) -> None:
        self._require_no_agent()
        async with self._one_at_a_time:
            if self._release.alive:
                self._release()
                if self._endpoint:
                    await self._endpoint.aclose()

    @asynccontextmanager
    async def _alone(self) -> AsyncIterator[None]:
        self._require_no_agent()
        async with self._one_at_a_time:
            self._require_open()
            try:
                self._seats.runner.catch_up()
                yield
            except Stopped as stop:
                if not isinstance(stop, Waiting):
                    self._seats = self._new_seats()  # a runner that has given its model up would never ask it again
                raise

    def _new_seats(self) -> Seats:
        model = self.players.model
        return Seats(
            Runner(self._run, self._endpoint, concurrency=model.concurrency, budget_tokens=model.budget_tokens)
        )

    def _take_on(self, years: int | None) -> None:
        """Only once the run is to go on, so that one which is opened to be read is not changed."""
        try:
            take_on(self._run, self.players.model, self.players.leads, years=years, built_in=self.players.built_in)
        except ModelNotNamed as unnamed:
            raise BadInput(f"{unnamed} Open it with model={unnamed.model!r}, or with built_in=True.") from None

    async def _next_turn(self, who: str, caller: Loop) -> dict[str, Any]:
        if who not in self._seats.taken:
            raise BadInput(f"The seat of {self._run.setting.name(who)} has been given up. Take it with world.seat().")
        self._take_on(None)
        await self._until(lambda: self._seats.runner.world.is_gone(who), caller, sparing=who)
        return self._shown(who, None)

    def _shown(self, who: str, refused: str | None) -> dict[str, Any]:
        return plain(self._seats.shown_to(who)) | {"refused": refused}

    async def _until(self, is_done: Callable[[], bool], caller: Loop, sparing: str | None = None) -> None:
        while not is_done() and await self._advance(caller, sparing):
            pass

    async def _advance(self, caller: Loop, sparing: str | None = None) -> bool:
        """One step, or one agent's turn. False if the run has ended, or waits only for seats with no agent."""
        if await self._seats.advance():
            return True
        who = next((who for who in self._seats.runner.summoned if who in self._agents and who != sparing), None)
        if who is not None:
            await self._have_answered(who, caller)
        return who is not None

    async def _have_answered(self, who: str, caller: Loop) -> None:
        turn, refused = self._seats.runner.summoned[who].id, None
        try:
            for _ in range(TRIES):
                move = await self._ask(who, refused, caller)
                try:
                    return await self._seats.move(who, turn, move)
                except OutOfTurn:
                    return None  # another process has answered it
                except BadInput as refusal:
                    refused = str(refusal)
            raise NoMove(f"was refused {TRIES} times, the last with: {refused}")
        except NoMove as failure:
            _log.warning("%s loses turn %s. Its agent %s", who, turn, failure, exc_info=failure.__cause__)
            self._seats.forfeit(who)

    async def _ask(self, who: str, refused: str | None, caller: Loop) -> object:
        mark = thinking_for.set(id(self))
        try:
            return await self._agents[who].ask(self._shown(who, refused), caller)
        finally:
            thinking_for.reset(mark)

    def _dismiss(self, who: str) -> None:
        if agent := self._agents.pop(who, None):
            agent.close()

    def _require_no_wait(self) -> None:
        for who in self._seats.runner.summoned:
            raise Waiting(
                f"{self.name} is waiting for {self._run.setting.name(who)}, whose seat has no agent. Nothing is lost. "
                f"With seat = world.seat({who!r}), answer seat.turn() by seat.move(), or give it up by seat.leave(). "
                f"Or let a program play: world.seat({who!r}, agent=...)."
            )

    def _require_no_agent(self) -> None:
        if thinking_for.get() == id(self):
            raise BadInput("An agent cannot drive the world that is waiting for it. It returns its move.")

    def _require_open(self) -> None:
        if not self._release.alive:
            raise BadInput(f"{self.name} has been closed.")


def _let_go(shared: SharedStore, agents: dict[str, AgentCaller]) -> None:
    for agent in agents.values():
        agent.close()
    shared.release()
