"""Starting, stopping and following runs."""

import asyncio
from collections.abc import AsyncIterator
from functools import cache
from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, Depends, Response
from fastapi.responses import StreamingResponse
from msgspec import Struct
from msgspec.structs import replace
from pydantic import Field

from tallytale.errors import TallytaleError
from tallytale.files import bundled_names, bundled_source, read_bundled
from tallytale.ledger.entries import Transaction
from tallytale.store.call_log import StoredCalls
from tallytale.web.context import Server, TheLanguage, TheServer, keepers_only
from tallytale.web.refusals import HttpRefusal
from tallytale.web.replies import API, Body, register, reply, returns
from tallytale.web.translating import failure_in
from tallytale.world.pack.loading import read_pack
from tallytale.world.pack.shape import Pack
from tallytale.world.reading.chronicle import NOTEWORTHY, is_routine
from tallytale.world.reading.happenings import Happening, recount
from tallytale.world.runs.run import Run
from tallytale.world.seats.shape import Named
from tallytale.world.setting.records import RunSettings, Seated
from tallytale.world.setting.salience import weight
from tallytale.world.setting.setting import Setting

MOST_YEARS = 100
MOST_CAST = 200
RUNS_LISTED = 100
FOLLOW_SECONDS = 0.4
LATEST_STEPS = 6

router = APIRouter(prefix=API, tags=["runs"], dependencies=[Depends(keepers_only)])


class PackOnOffer(Struct, frozen=True):
    id: str
    title: str
    language: str
    setting: str


class RunState(Struct, frozen=True):
    name: str
    title: str
    language: str
    status: Literal["running", "stopped", "finished"]  # one that another process is writing shows as stopped
    problem: str | None
    seed: int
    years: int
    periods: int
    model: str | None
    year: int  # the latest that has begun
    period: int
    years_done: int
    step: int
    last_step: int
    calls: int
    tokens: int
    waits_for: list[Named]  # the seated characters, without whose moves a stopped run cannot go on


class News(Struct, frozen=True):
    run: RunState
    happenings: list[Happening]


class NewRun(Body):
    pack: str = Field("harbour", description="The id of a bundled pack.")
    name: str | None = None
    years: int = Field(5, ge=1, le=MOST_YEARS)
    seed: int = Field(1, ge=-(2**53), le=2**53)
    cast: int | None = Field(None, ge=1, le=MOST_CAST)
    periods: int | None = Field(None, ge=1, le=366)
    use_model: bool = Field(False, description="Let the server's model play, and not the built-in cast.")
    seats: list[str] = Field([], max_length=MOST_CAST, description="Characters to wait for from the first period.")


class Resumption(Body):
    years: int | None = Field(None, ge=1, le=MOST_YEARS, description="Extend the run to this many years in all.")


def _run(name: str, server: TheServer) -> Run:
    if stream := server.store.find("run", name):
        return Run(stream)
    raise HttpRefusal(404, "no_run")


TheRun = Annotated[Run, Depends(_run)]


def state_of(server: Server, run: Run, language: str | None) -> RunState:
    is_running, problem = server.running.is_running(run), server.running.problem(run) or server.lives.problem(run)
    settings, step, calls = run.settings, run.last_step(), StoredCalls(run.stream).totals()
    year, period = settings.moment_of(max(0, step))
    return RunState(
        run.name,
        run.setting.pack.title,
        run.setting.pack.language,
        "finished" if step >= settings.last_step else "running" if is_running else "stopped",
        problem and failure_in(language, problem, server.store.database.label),
        settings.seed,
        settings.years,
        settings.periods,
        settings.model,
        year,
        period,
        max(0, step) // (settings.periods + 1),
        step,
        settings.last_step,
        calls.calls + calls.repairs,
        calls.tokens,
        [Named(who, run.setting.name(who)) for who in server.lives.awaited(run, step)],
    )


@router.get("/packs", **returns(list[PackOnOffer]))
def list_packs() -> Response:
    packs = {name: read_bundled("packs", f"{name}.yaml") for name in bundled_names("pack")}
    return reply([PackOnOffer(name, pack["title"], pack["language"], pack["setting"]) for name, pack in packs.items()])


@router.get("/runs", **returns(list[RunState]))
def list_runs(server: TheServer, language: TheLanguage) -> Response:
    """The latest hundred, newest first."""
    streams = (server.store.find("run", name) for name in reversed(server.store.names("run")[-RUNS_LISTED:]))
    return reply([state_of(server, Run(stream), language) for stream in streams if stream])


@cache
def bundled_pack(name: str, missing: int = 422) -> Pack:
    if name not in bundled_names("pack"):
        raise HttpRefusal(missing, "no_pack", names=", ".join(bundled_names("pack")))
    return read_pack(bundled_source("pack", name)).value


@router.post("/runs", **returns(RunState, 201))
def start_run(body: NewRun, server: TheServer, language: TheLanguage) -> Response:
    """With seats, it goes on only as they move, and a model plays only those whom they meet."""
    pack, models = bundled_pack(body.pack), server.settings.models
    settings = RunSettings(
        body.seed, body.years, body.periods or pack.calendar.periods, body.cast or len(pack.characters)
    )
    if body.use_model:
        if models.name is None:
            raise HttpRefusal(422, "no_model")
        settings = replace(models.playing(settings), leads=0 if body.seats else None)
    if body.seats:
        seated = dict.fromkeys(map(Setting(pack, settings.cast, settings.periods).require, body.seats))
        settings = replace(settings, seats=tuple(Seated(who, 1) for who in seated))
        return reply(state_of(server, Run.create(server.store, body.name, pack, settings), language), 201)
    with server.running.lock:
        server.running.require_room()
        run = Run.create(server.store, body.name, pack, settings)
        server.running.start(run)
    return reply(state_of(server, run, language), 201)


@router.get("/runs/{name}", **returns(RunState))
def read_run(run: TheRun, server: TheServer, language: TheLanguage) -> Response:
    return reply(state_of(server, run, language))


@router.post("/runs/{name}/stop", **returns(RunState))
def stop_run(run: TheRun, server: TheServer, language: TheLanguage) -> Response:
    server.running.stop(run.stream.id)
    return reply(state_of(server, run, language))


@router.post("/runs/{name}/resume", **returns(RunState))
def resume_run(run: TheRun, server: TheServer, language: TheLanguage, body: Resumption | None = None) -> Response:
    """A run that a model began goes on with the server's model. One that waits for a seat goes on waiting."""
    models, years = server.settings.models, (body.years if body else None) or run.settings.years
    if years < run.years_begun():
        raise HttpRefusal(422, "too_few_years", year=run.years_begun())
    if run.settings.model and models.name is None:
        raise HttpRefusal(409, "model_missing", model=run.settings.model)
    with server.running.lock:
        run.refresh()  # a seat may just have been taken
        settings = replace(models.playing(run.settings) if run.settings.model else run.settings, years=years)
        if server.running.is_running(run):
            if years != run.settings.years:
                raise HttpRefusal(409, "still_running")
        elif run.last_step() < settings.last_step:
            server.running.require_room()
            run.change(settings)
            if not server.lives.awaited(run, run.last_step()):
                server.running.start(run)
    return reply(state_of(server, run, language))


_EVENTS = {"200": {"content": {"text/event-stream": {"schema": {"$ref": "#/components/schemas/News"}}}}}
register(News)


@router.get("/runs/{name}/follow", response_class=StreamingResponse, openapi_extra={"responses": _EVENTS})
async def follow_run(run: TheRun, server: TheServer, language: TheLanguage) -> Response:
    """Server-sent events: the run's state and its latest happenings, whenever they change, until it has finished."""

    async def events() -> AsyncIterator[bytes]:
        before = None
        while (before is None or before.status != "finished") and not server.is_closing():
            try:
                news = await asyncio.to_thread(_news, server, run.name, before.step if before else -1, language)
            except (HttpRefusal, TallytaleError):
                return  # the reply has begun, so the client learns why when it asks again
            yield b"data: %s\n\n" % msgspec.json.encode(news) if news.run != before else b":\n\n"
            before = news.run
            await asyncio.sleep(FOLLOW_SECONDS)

    return StreamingResponse(events(), media_type="text/event-stream")


def _news(server: Server, name: str, since: int, language: str | None) -> News:
    run = _run(name, server)
    state = state_of(server, run, language)
    entries = run.read(Transaction, range(max(since + 1, state.step - LATEST_STEPS, 0), state.step + 1))
    weighty = (entry for entry in entries if weight(run.setting, entry) >= NOTEWORTHY and not is_routine(entry))
    return News(state, [recount(run, entry) for entry in weighty])
