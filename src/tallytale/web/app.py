"""Puts the routes, the pages and the guard together."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from msgspec import Struct
from starlette.exceptions import HTTPException

from tallytale.errors import BadInput, TallytaleError
from tallytale.files import read_bundled
from tallytale.files.wording import excerpt
from tallytale.store.store import Store
from tallytale.web import game_routes, reading_routes, run_routes
from tallytale.web.context import Server, TheServer, is_keeper
from tallytale.web.guard import Guard
from tallytale.web.live_games import LiveGames
from tallytale.web.replies import API, HttpRefusal, described, reply, returns
from tallytale.web.running import Running
from tallytale.web.settings import ServerSettings

PAGE_BOOKS = ("pages", "pages-world", "pages-case")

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


def page_words(language: Literal["en", "zh"]) -> Response:
    """Part of the pages, and so readable before a token has been given."""
    return reply(
        {key: text for book in PAGE_BOOKS for key, text in read_bundled("languages", language, f"{book}.yaml").items()}
    )


def create_app(store: Store, settings: ServerSettings, is_closing: Callable[[], bool]) -> FastAPI:
    endpoint = settings.models.connect()
    server = Server(settings, store, LiveGames(store, settings.models, endpoint), Running(settings.models), is_closing)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        yield
        server.running.stop_all()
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
    for router in (game_routes.router, _router, run_routes.router, reading_routes.router):
        app.include_router(router)
    app.get("/words/{language}.json", include_in_schema=False)(page_words)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    for kind in (HttpRefusal, TallytaleError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refused)
    app.add_middleware(Guard, settings=settings)
    app.openapi_schema = described(app.openapi())
    return app


async def _refused(request: Request, error: Exception) -> Response:
    match error:
        case HttpRefusal():
            return error.response()
        case HTTPException():
            return HttpRefusal(error.status_code, error.detail, error.headers).response()
        case RequestValidationError():
            faults = (f"{excerpt('.'.join(map(str, each['loc'])))}: {each['msg']}" for each in error.errors()[:5])
            return HttpRefusal(422, "; ".join(faults)).response()
    # Where the store is, and how it is reached, is for whoever started the server.
    message = str(error).replace(request.app.state.server.store.database.label, "on this server")
    if isinstance(error, BadInput):
        return HttpRefusal(404 if request.method == "GET" else 422, message).response()
    return HttpRefusal(503, message if is_keeper(request) else "The server cannot do this now.").response()
