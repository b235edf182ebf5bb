"""Taking and giving up seats, which is the keeper's to do, and playing one, which needs that seat's token."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Request, Response
from msgspec import Struct
from msgspec.structs import replace
from pydantic import Field

from tallytale.errors import BadInput, Stopped
from tallytale.store.seat_tokens import SeatHolder, holder_of, issue_token
from tallytale.store.stream import Deleted
from tallytale.web.context import Server, TheServer, keepers_only
from tallytale.web.guard import SEAT, token_given
from tallytale.web.refusals import HttpRefusal
from tallytale.web.replies import API, Body, reply, returns
from tallytale.web.routes.runs import MOST_YEARS, TheRun, bundled_pack
from tallytale.world.seats.seats import OutOfTurn, Seats
from tallytale.world.seats.shape import Day, SeatTurn

LATEST_YEAR = 10_000

router = APIRouter(tags=["seats"])
_KEEPERS = [Depends(keepers_only)]


class CharacterOnOffer(Struct, frozen=True):
    """What any neighbour could tell of a character."""

    id: str
    name: str
    role: str
    persona: str


class SeatTaken(Struct, frozen=True):
    character: str
    token: str  # shown only now


class SeatLeft(Struct, frozen=True):
    character: str


class NewSeat(Body):
    character: str = Field(max_length=100, description="An id or a name.")
    years: int | None = Field(None, ge=1, le=MOST_YEARS, description="Lengthen a shorter run to this many years.")


class SeatMove(Body):
    turn: str = Field(max_length=100, description="The `id` of the turn that this answers.")
    move: dict[str, Any] = Field(description="The `move` of one of the turn's `options`, or one of your own.")


@router.get(f"{API}/packs/{{name}}/characters", dependencies=_KEEPERS, **returns(list[CharacterOnOffer]))
def list_characters(name: str) -> Response:
    characters = bundled_pack(name, missing=404).characters
    return reply([CharacterOnOffer(who, each.name, each.role, each.persona) for who, each in characters.items()])


@router.post(f"{API}/runs/{{name}}/seats", dependencies=_KEEPERS, **returns(SeatTaken, 201))
async def take_seat(body: NewSeat, run: TheRun, server: TheServer) -> Response:
    """A seat that is taken already gets a new token, and its old one no longer opens it."""

    async def take(seats: Seats) -> SeatTaken:
        run = seats.runner.run
        seats.runner.catch_up()
        who = seats.runner.world.setting.require(body.character)
        years = max(run.settings.years, body.years or 0)
        if who not in seats.taken and run.years_done() >= years:
            raise HttpRefusal(409, "run_finished")
        _require_model(server, seats)
        with server.running.lock:
            server.running.stop(run.stream.id)
            await seats.take(who)
            run.change(replace(run.settings, years=years))
        return SeatTaken(who, issue_token(run.stream, who))

    return reply(await server.lives.do(run.stream.id, run.name, take), 201)


@router.delete(f"{API}/runs/{{name}}/seats/{{character}}", dependencies=_KEEPERS, **returns(SeatLeft))
async def leave_seat(character: str, run: TheRun, server: TheServer) -> Response:
    """Whoever played the character before takes it over, and the seat's token no longer opens anything."""

    async def leave(seats: Seats) -> SeatLeft:
        with server.running.lock:
            seats.leave(character)
        return SeatLeft(seats.runner.run.setting.require(character))

    return reply(await server.lives.do(run.stream.id, run.name, leave))


class _Guest(Struct, frozen=True):
    token: str
    seat: SeatHolder


def _require_model(server: Server, seats: Seats) -> None:
    if seats.runner.run.settings.model and server.settings.models.name is None:
        raise HttpRefusal(409, "seat_model_missing")


def _no_seat() -> HttpRefusal:
    return HttpRefusal(401, "no_seat", {"WWW-Authenticate": "Bearer"})


async def _guest(request: Request, server: TheServer) -> _Guest:
    token = token_given(request.headers)
    if holder := await asyncio.to_thread(holder_of, server.store.database, token):
        return _Guest(token, holder)
    raise _no_seat()


TheGuest = Annotated[_Guest, Depends(_guest)]


async def _in_seat(server: Server, guest: _Guest, work: Callable[[Seats], Awaitable[object]]) -> Response:
    """A seat is told only the refusals that were worded for it. Any other failure may tell of the world."""

    async def answer(seats: Seats) -> Response | HttpRefusal:
        # The seat may have changed hands while this request waited for the run.
        if holder_of(server.store.database, guest.token) is None:
            return _no_seat()
        try:
            return reply(await work(seats))
        except BadInput as error:
            return HttpRefusal(409 if isinstance(error, OutOfTurn) else 422, "seat_refused", cause=error)

    try:
        answered = await server.lives.do(guest.seat.run_id, guest.seat.run_name, answer)
    except Deleted:
        raise _no_seat() from None
    except (Stopped, BadInput):
        raise HttpRefusal(503, "seat_held_up") from None
    if isinstance(answered, HttpRefusal):
        raise answered
    return answered


@router.get(SEAT, **returns(SeatTurn))
async def read_turn(guest: TheGuest, server: TheServer) -> Response:
    """The world goes on until this seat is asked. While the turn's `kind` is `wait`, ask again every second or so."""

    async def turn(seats: Seats) -> SeatTurn:
        _require_model(server, seats)
        return await seats.turn(guest.seat.character)

    return await _in_seat(server, guest, turn)


@router.post(f"{SEAT}/moves", **returns(SeatTurn))
async def make_seat_move(body: SeatMove, guest: TheGuest, server: TheServer) -> Response:
    """Answered with the next turn. The same move for the same turn is made once, and a refused one costs nothing."""

    async def move(seats: Seats) -> SeatTurn:
        _require_model(server, seats)
        await seats.move(guest.seat.character, body.turn, body.move)
        return await seats.turn(guest.seat.character)

    return await _in_seat(server, guest, move)


@router.get(f"{SEAT}/journal/{{year}}", **returns(list[Day]))
async def read_journal(
    year: Annotated[int, Path(ge=1, le=LATEST_YEAR)], guest: TheGuest, server: TheServer
) -> Response:
    """The finished periods of a year, since the seat was taken."""

    async def journal(seats: Seats) -> list[Day]:
        seats.runner.catch_up()
        return seats.journal(guest.seat.character, year)

    return await _in_seat(server, guest, journal)
