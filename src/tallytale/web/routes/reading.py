"""Reading a run, and questioning it."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Literal, TypeVar, TypeVarTuple

from fastapi import APIRouter, Depends, Response
from msgspec import Struct
from pydantic import Field

from tallytale.mystery.history.interview import interview
from tallytale.web import slow_work
from tallytale.web.context import TheLanguage, TheServer, keepers_only
from tallytale.web.refusals import words
from tallytale.web.replies import API, Body, reply, returns
from tallytale.web.routes.games import GameState, begun
from tallytale.web.routes.runs import TheRun
from tallytale.world.reading import overview
from tallytale.world.reading.life import YearOfLife
from tallytale.world.reading.period import Period, period_of
from tallytale.world.reading.provenance import Provenance, provenance
from tallytale.world.reading.rumours import Rumour, rumour
from tallytale.world.reading.series import Fortunes, series
from tallytale.world.reading.ties import WebOfTies
from tallytale.world.runs.run import Run

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

router = APIRouter(prefix=f"{API}/runs/{{name}}", tags=["reading"], dependencies=[Depends(keepers_only)])


class AuditResult(Struct, frozen=True):
    transactions: int
    faults: list[str]


class NewInterview(Body):
    character: str
    year: int | None = None


class NewMystery(Body):
    seed: int = Field(1, description="Another seed may choose another wrong.")


class _Reader:
    """Has a worker apply a function to the run that the request names."""

    def __init__(self, run: TheRun, server: TheServer) -> None:
        self._name = run.name
        self._server = server

    async def __call__(self, work: Callable[[Run, *Arguments], Result], *arguments: *Arguments) -> Result:
        server = self._server
        return await server.readers.do(slow_work.on_run, server.store.location, self._name, work, *arguments)


TheReader = Annotated[_Reader, Depends()]


@router.get("/setting", **returns(overview.Outline))
async def read_setting(read: TheReader, language: Literal["en", "zh"] | None = None) -> Response:
    """`language` is that of `who_speaks`, which every reader must be able to read. The rest is in the pack's."""
    return reply(await read(overview.outline_of, language))


@router.get("/years/{year}", **returns(overview.Year))
async def read_year(read: TheReader, year: int) -> Response:
    """The chronicle, and how everyone stands at the year's end."""
    return reply(await read(overview.year_of, year))


@router.get("/years/{year}/periods/{period}", **returns(Period))
async def read_period(read: TheReader, year: int, period: int) -> Response:
    """The diaries and the talk."""
    return reply(await read(period_of, year, period))


@router.get("/years/{year}/ties", **returns(WebOfTies))
async def read_ties(read: TheReader, year: int, believer: str | None = None) -> Response:
    """Feuds, friendships and standings with their reasons, all real feelings, and what one character believes."""
    return reply(await read(slow_work.ties_in, year, believer))


@router.get("/years/{year}/rumours", **returns(list[Rumour]))
async def read_rumours(read: TheReader, year: int) -> Response:
    """Those most retold in the year, each with its whole path."""
    return reply(await read(slow_work.rumours_in, year))


@router.get("/rumours/{assertion}", **returns(Rumour))
async def read_rumour(read: TheReader, assertion: str) -> Response:
    return reply(await read(rumour, assertion))


@router.get("/characters/{character}", **returns(overview.Biography))
async def read_biography(read: TheReader, character: str, year: int | None = None) -> Response:
    """A life up to the end of a year, or so far."""
    return reply(await read(slow_work.biography, character, year))


@router.get("/characters/{character}/years/{year}", **returns(YearOfLife))
async def read_year_of_life(read: TheReader, character: str, year: int) -> Response:
    """A character's own story beside the ledger's, claim by claim, and its diary."""
    return reply(await read(slow_work.life_in, character, year))


@router.get("/transactions/{transaction}", **returns(Provenance))
async def read_transaction(read: TheReader, transaction: str) -> Response:
    """Its postings, roll, ruling, talk and intent."""
    return reply(await read(provenance, transaction))


@router.get("/fortunes", **returns(list[Fortunes]))
async def read_fortunes(read: TheReader) -> Response:
    """Wealth, rank and the money supply, year by year."""
    return reply(await read(series))


@router.get("/accounts", **returns(overview.Accounts))
async def read_accounts(read: TheReader) -> Response:
    """Refused requests, the year-end audits, calls and tokens."""
    return reply(await read(overview.accounts_of))


@router.post("/audit", **returns(AuditResult))
async def audit(read: TheReader, language: TheLanguage) -> Response:
    """Recomputes the whole ledger now."""
    count, faults = await read(slow_work.audit)
    book = words(language)
    keys = (f"fault.{each.check}" if f"fault.{each.check}" in book else "fault" for each in faults)
    said = [book.say(key, entry=each.entry, detail=each.detail) for key, each in zip(keys, faults, strict=True)]
    return reply(AuditResult(count, said))


@router.post("/interviews", **returns(GameState, 201))
async def start_interview(read: TheReader, body: NewInterview, server: TheServer) -> Response:
    """A game with one suspect and nothing to solve. It changes nothing in the run."""
    return await asyncio.to_thread(begun, server, await read(interview, body.character, body.year))


@router.post("/mysteries", **returns(GameState, 201))
async def start_mystery(read: TheReader, server: TheServer, body: NewMystery | None = None) -> Response:
    """A game of a case made from the run's history."""
    return await asyncio.to_thread(begun, server, await read(slow_work.mystery, body.seed if body else 1))
