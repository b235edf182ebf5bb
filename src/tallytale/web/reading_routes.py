"""Reading a run, and questioning it."""

import asyncio
from itertools import islice
from typing import Literal

from fastapi import APIRouter, Depends, Response
from msgspec import Struct
from pydantic import Field

from tallytale.ledger.audit import AuditState
from tallytale.mystery.history.generating import NoMystery, generate
from tallytale.mystery.history.interview import interview
from tallytale.web.context import TheServer, keepers_only
from tallytale.web.game_routes import GameState, begun
from tallytale.web.replies import API, Body, HttpRefusal, reply, returns
from tallytale.web.run_routes import TheRun
from tallytale.world.reading import overview
from tallytale.world.reading.life import YearOfLife, year_of_life
from tallytale.world.reading.period import Period, period_of
from tallytale.world.reading.provenance import Provenance, provenance
from tallytale.world.reading.rumours import Rumour, rumour, widest_rumours
from tallytale.world.reading.series import Fortunes, series
from tallytale.world.reading.ties import Ties, ties
from tallytale.world.runs.verify import audit_run

RUMOURS_A_YEAR = 8
MOST_FAULTS = 50

router = APIRouter(prefix=f"{API}/runs/{{name}}", tags=["reading"], dependencies=[Depends(keepers_only)])


class AuditResult(Struct, frozen=True):
    transactions: int
    faults: list[str]


class NewInterview(Body):
    character: str
    year: int | None = None


class NewMystery(Body):
    seed: int = Field(1, description="Another seed may choose another wrong.")


@router.get("/setting", **returns(overview.Outline))
def read_setting(run: TheRun, language: Literal["en", "zh"] | None = None) -> Response:
    """`language` is that of `who_speaks`, which every reader must be able to read. The rest is in the pack's."""
    return reply(overview.outline_of(run, language))


@router.get("/years/{year}", **returns(overview.Year))
def read_year(run: TheRun, year: int) -> Response:
    """The chronicle, and how everyone stands at the year's end."""
    return reply(overview.year_of(run, year))


@router.get("/years/{year}/periods/{period}", **returns(Period))
def read_period(run: TheRun, year: int, period: int) -> Response:
    """The diaries and the talk."""
    return reply(period_of(run, year, period))


@router.get("/years/{year}/ties", **returns(Ties))
def read_ties(run: TheRun, year: int, believer: str | None = None) -> Response:
    """Real feelings, and what one character believes that people have done to each other."""
    return reply(ties(overview.world_in(run, year), run.setting.require(believer) if believer else None))


@router.get("/years/{year}/rumours", **returns(list[Rumour]))
def read_rumours(run: TheRun, year: int) -> Response:
    """Those most retold in the year, each with its whole path."""
    return reply(widest_rumours(run, range(run.require_year(year), year + 1), RUMOURS_A_YEAR))


@router.get("/rumours/{assertion}", **returns(Rumour))
def read_rumour(run: TheRun, assertion: str) -> Response:
    return reply(rumour(run, assertion))


@router.get("/characters/{character}", **returns(overview.Biography))
def read_biography(run: TheRun, character: str, year: int | None = None) -> Response:
    """A life up to the end of a year, or so far."""
    return reply(overview.biography(run, run.setting.require(character), overview.world_in(run, year)))


@router.get("/characters/{character}/years/{year}", **returns(YearOfLife))
def read_year_of_life(run: TheRun, character: str, year: int) -> Response:
    """A character's own story beside the ledger's, claim by claim, and its diary."""
    return reply(year_of_life(run, run.setting.require(character), run.require_year(year)))


@router.get("/transactions/{transaction}", **returns(Provenance))
def read_transaction(run: TheRun, transaction: str) -> Response:
    """Its postings, roll, ruling, talk and intent."""
    return reply(provenance(run, transaction))


@router.get("/fortunes", **returns(list[Fortunes]))
def read_fortunes(run: TheRun) -> Response:
    """Wealth, rank and the money supply, year by year."""
    return reply(series(run))


@router.get("/accounts", **returns(overview.Accounts))
def read_accounts(run: TheRun) -> Response:
    """Refused requests, the year-end audits, calls and tokens."""
    return reply(overview.accounts_of(run))


@router.post("/audit", **returns(AuditResult))
def audit(run: TheRun) -> Response:
    """Recomputes the whole ledger now."""
    state = AuditState()
    faults = [f"{fault.entry} {fault.detail}." for fault in islice(audit_run(run, state), MOST_FAULTS)]
    return reply(AuditResult(state.count, faults))


@router.post("/interviews", **returns(GameState, 201))
def start_interview(run: TheRun, body: NewInterview, server: TheServer) -> Response:
    """A game with one suspect and nothing to solve. It changes nothing in the run."""
    return begun(server, interview(run, body.character, body.year))


@router.post("/mysteries", **returns(GameState, 201))
def start_mystery(run: TheRun, server: TheServer, body: NewMystery | None = None) -> Response:
    """A game of a case made from the run's history."""
    try:
        return begun(server, asyncio.run(generate(run, body.seed if body else 1)).value)
    except NoMystery as none:
        raise HttpRefusal(409, str(none)) from None
