"""Puts the routes, the pages and the guard together."""

import gc
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import APIRouter, FastAPI, Request, Response
from msgspec import Struct

from tallytale.store.store import Store
from tallytale.web import failures
from tallytale.web.context import Server, TheServer, is_keeper
from tallytale.web.guard import Guard
from tallytale.web.live_games import LiveGames
from tallytale.web.live_npcs import LiveNpcs
from tallytale.web.live_runs import LiveRuns
from tallytale.web.pages import Pages, page_words
from tallytale.web.replies import API, described, reply, returns
from tallytale.web.routes import games, holdings, npcs, reading, runs, sagas, seats, what_if
from tallytale.web.running import Running
from tallytale.web.settings import ServerSettings
from tallytale.web.workers import Workers

# A move gives up the interpreter's lock at every query, and by default waits 5 ms each time for a busy thread.
SWITCH_SECONDS = 0.0005
# A move makes thousands of objects that need no collecting, and a full collection walks all of the dictionaries.
OBJECTS_BETWEEN_COLLECTIONS = 20_000

_router = APIRouter(prefix=API, tags=["server"])


class Offer(Struct, frozen=True):
    """What this server lets this caller do."""

    version: str
    model: str | None
    runs: bool
    author: bool


@_router.get("/server", **returns(Offer))
async def read_server(request: Request, server: TheServer) -> Response:
    keeper, settings = is_keeper(request), server.settings
    return reply(Offer(request.app.version, settings.models.name, keeper, keeper and settings.author))


def create_app(store: Store, settings: ServerSettings, is_closing: Callable[[], bool]) -> FastAPI:
    endpoint = settings.models.connect()
    live_games, running = LiveGames(store, settings.models, endpoint), Running(store.location, settings.models)
    server = Server(
        settings,
        store,
        live_games,
        running,
        Workers(),
        Workers(),
        is_closing,
        LiveNpcs(store, settings.models, endpoint),
        LiveRuns(store, settings.models, endpoint),
    )

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        sys.setswitchinterval(SWITCH_SECONDS)
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        yield
        server.running.stop_all()
        server.lives.close()
        server.readers.close()
        server.checkers.close()
        if endpoint:
            await endpoint.aclose()

    app = FastAPI(
        title="Tallytale",
        version=version("tallytale"),
        openapi_url=f"{API}/openapi.json",
        docs_url=None,  # FastAPI's own pages load scripts from the network
        redoc_url=None,
        lifespan=lifespan,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.server = server
    worlds = (runs.router, reading.router, sagas.router, seats.router, what_if.router)
    for router in (games.router, _router, *worlds, holdings.router, npcs.router):
        app.include_router(router)
    app.get("/words/{language}.json", include_in_schema=False)(page_words)
    app.mount("/", Pages())
    for kind in failures.HANDLED:
        app.add_exception_handler(kind, failures.refused)
    app.add_middleware(Guard, settings=settings)
    app.openapi_schema = described(app.openapi())
    return app
