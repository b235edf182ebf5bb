"""Forking a run, intervening in it, and comparing it with another."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response
from fastapi.params import Body as WholeBody
from pydantic import Field

from tallytale.web import slow_work
from tallytale.web.context import TheLanguage, TheServer, keepers_only
from tallytale.web.replies import API, Body, reply, returns
from tallytale.web.routes.reading import TheReader
from tallytale.web.routes.runs import RunState, TheRun, state_of
from tallytale.world.reading.comparison import Divergence
from tallytale.world.runs import intervening

router = APIRouter(prefix=f"{API}/runs/{{name}}", tags=["what if"], dependencies=[Depends(keepers_only)])

_EXAMPLE = {"kind": "give", "character": "wilf-garbutt", "amount": 200}


class NewFork(Body):
    year: int = Field(ge=0, le=10_000, description="The last year to keep.")
    name: str
    seed: int | None = Field(None, ge=-(2**53), le=2**53, description="For the years to come. By default the same.")


@router.post("/forks", **returns(RunState, 201))
def fork_run(body: NewFork, run: TheRun, server: TheServer, language: TheLanguage) -> Response:
    """The fork is stopped until it is resumed."""
    return reply(state_of(server, run.fork(server.store, body.name, body.year, body.seed), language), 201)


@router.get("/interventions", **returns(intervening.Leverage))
async def read_interventions(read: TheReader) -> Response:
    """Those that are waiting, and what another may name."""
    return reply(await read(intervening.leverage))


@router.post("/interventions", **returns(intervening.Queued, 201))
async def intervene(read: TheReader, body: Annotated[dict[str, Any], WholeBody(examples=[_EXAMPLE])]) -> Response:
    """A `kind` and its fields. It is carried out at the start of the first period that has not begun."""
    return reply(await read(intervening.intervene, body), 201)


@router.get("/comparisons/{other}", **returns(Divergence))
async def compare_runs(read: TheReader, other: str, server: TheServer) -> Response:
    """Where this run and another of the same world part, and how far."""
    return reply(await read(slow_work.compared, server.store.location, other))
