"""Cases and games."""

import asyncio
from functools import cache
from hashlib import sha256
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from msgspec import Struct
from pydantic import Field

from tallytale.files import bundled_names, bundled_source, read_bundled
from tallytale.mystery.case.loading import read_case
from tallytale.mystery.case.shape import Case, Inquiry
from tallytale.mystery.case.who_knows import FactRow, who_knows_what
from tallytale.mystery.play import rules
from tallytale.mystery.play.board import Board, Riddle, board, riddles
from tallytale.mystery.play.ending import Untruth, untruths
from tallytale.mystery.play.events import Event, event, trace
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.records import Move, Progress, Receipt, Turn, Verb
from tallytale.mystery.play.typed_moves import read_move
from tallytale.web import slow_work
from tallytale.web.context import Server, TheLanguage, TheServer, authors_only
from tallytale.web.live_games import found, new_id
from tallytale.web.refusals import HttpRefusal
from tallytale.web.replies import API, Body, reply, returns

EVENTS_A_PAGE = 500

router = APIRouter(prefix=API, tags=["cases"])


class CaseOnOffer(Struct, frozen=True):
    id: str
    title: str
    language: str
    briefing: str


class Uploaded(Struct, frozen=True):
    id: str
    title: str
    warnings: list[str]
    language: str
    briefing: str


class GameState(Struct, frozen=True):
    id: str
    board: Board


class Moved(Struct, frozen=True):
    event: Event
    board: Board


class AuthorsView(Struct, frozen=True):
    table: list[FactRow]
    inconsistencies: list[Untruth]
    traces: list[dict[str, Any]]
    asides: dict[str, dict[str, str]]  # for each suspect, answers by their questions


class NewGame(Body):
    case: str = Field(description="The id of a bundled or an uploaded case.")


class NewMove(Body):
    verb: Literal["ask", "show", "talk", "search", "leave", "hint", "accuse"]
    suspect: str | None = None
    text: str = Field("", description="The question, or the number of a topic.")
    place: str | None = None
    items: list[str] = Field([], description="The `ref` of each exhibit or note to show, or to offer as proof.")
    answers: dict[str, str] = Field({}, description="For an accusation: the option chosen for each question.")


class TypedMove(Body):
    line: str = Field(description="A move as it is typed in the terminal.")


@router.get("/cases", **returns(list[CaseOnOffer]))
def list_cases() -> Response:
    """The bundled cases. An uploaded one is reached only by its id."""
    cases = {name: read_bundled("cases", f"{name}.yaml") for name in bundled_names("case")}
    return reply([CaseOnOffer(name, case["title"], case["language"], case["briefing"]) for name, case in cases.items()])


_YAML = {"required": True, "content": {"application/yaml": {"schema": {"type": "string"}}}}


@router.post("/cases", **returns(Uploaded, 201, requestBody=_YAML))
async def upload_case(
    request: Request,
    server: TheServer,
    language: TheLanguage,
    file: Annotated[str, Query(min_length=1, max_length=255, description="What to call it in problems.")] = "case.yaml",
) -> Response:
    """The body is a case file. It is checked and solved first, and refused with every problem if it is faulty."""
    content = await request.body()
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise HttpRefusal(422, "multipart")
    source, title, warnings = await server.checkers.do(slow_work.checked_case, content, file, language)
    stream = await asyncio.to_thread(server.store.create, "case", new_id(), source, "{}")
    case = await asyncio.to_thread(Case.model_validate_json, source)
    return reply(Uploaded(stream.name, title, warnings, case.language, case.briefing), 201)


@cache
def _bundled_case(name: str) -> Case:
    return read_case(bundled_source("case", name)).value


@router.post("/games", **returns(GameState, 201))
def start_game(body: NewGame, server: TheServer) -> Response:
    """Keep the id: it is the only way back to the game, and whoever has it can play."""
    if body.case in bundled_names("case"):
        return begun(server, _bundled_case(body.case))
    return begun(server, Case.model_validate_json(found(server.store, "case", body.case).source))


def begun(server: Server, case: Inquiry) -> Response:
    return reply(GameState(server.tables.begin(case).name, board(case, rules.opening(case))), 201)


@router.get("/games/{game}", **returns(GameState))
def read_game(game: str, server: TheServer) -> Response:
    """All that the player has found so far."""
    saved = server.tables.saved(game)
    return reply(GameState(game, board(saved.case, saved.progress())))


@router.get("/games/{game}/events", **returns(list[Event]))
def read_events(game: str, server: TheServer, after: Annotated[int, Query(ge=0, le=10**9)] = 0) -> Response:
    """The next 500 turns after the one numbered `after`."""
    saved = server.tables.saved(game)
    turns = list(saved.turns(range(after, after + EVENTS_A_PAGE)))
    progress = saved.progress()
    return reply([event(saved.case, progress, turn) for turn in turns])


@router.get("/games/{game}/questions", **returns(list[Riddle]))
def read_questions(game: str, server: TheServer) -> Response:
    """What an accusation must answer. Fetch these when the player comes to accuse."""
    return reply(riddles(server.tables.saved(game).case))


@router.post("/games/{game}/moves", **returns(Moved))
async def make_move(
    game: str,
    body: NewMove | TypedMove,
    server: TheServer,
    idempotency_key: Annotated[str | None, Header(min_length=1, max_length=200, pattern=r"^[ -~]+$")] = None,
) -> Response:
    """A move sent again with the same Idempotency-Key is not made again, and gets the same answer."""

    def move(played: Game) -> Move:
        if isinstance(body, NewMove):
            return Move(Verb(body.verb), body.suspect, body.text, body.place, tuple(body.items), body.answers)
        if isinstance(typed := read_move(played.case, played.progress, body.line), Move):
            return typed
        raise HttpRefusal(422, "takes_no_turn", line=typed)

    receipt = Receipt(idempotency_key, sha256(ascii(body).encode()).hexdigest()[:32]) if idempotency_key else None
    return await server.tables.play(game, move, receipt, _moved)


def _moved(case: Inquiry, progress: Progress, turn: Turn) -> Response:
    return reply(Moved(event(case, progress, turn), board(case, progress)))


@router.get("/games/{game}/author", dependencies=[Depends(authors_only)], **returns(AuthorsView))
def read_as_author(game: str, server: TheServer) -> Response:
    """Who knows what, the ladders, and the trace of the latest 500 turns. Only with `serve --author`."""
    saved = server.tables.saved(game)
    progress = saved.progress()
    turns = saved.turns(range(max(0, progress.turn - EVENTS_A_PAGE), progress.turn))
    case, traces = saved.case, [trace(turn) for turn in turns]
    asides = {who: suspect.asides for who, suspect in case.suspects.items()}
    return reply(AuthorsView(who_knows_what(case), untruths(case, progress), traces, asides))
