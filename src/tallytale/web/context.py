"""The server state that routes depend on, and their access checks."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from tallytale.store.store import Store
from tallytale.web.guard import Role
from tallytale.web.live_games import LiveGames
from tallytale.web.live_npcs import LiveNpcs
from tallytale.web.live_runs import LiveRuns
from tallytale.web.refusals import HttpRefusal, language_asked
from tallytale.web.running import Running
from tallytale.web.settings import ServerSettings
from tallytale.web.workers import Workers


@dataclass(frozen=True)
class Server:
    settings: ServerSettings
    store: Store
    tables: LiveGames
    running: Running
    readers: Workers
    checkers: Workers  # apart, so that players' uploads and the keeper's reading never queue for each other
    is_closing: Callable[[], bool]
    npcs: LiveNpcs
    lives: LiveRuns


async def _server(request: Request) -> Server:
    server: Server = request.app.state.server
    return server


TheServer = Annotated[Server, Depends(_server)]


async def _language(request: Request) -> str | None:
    return language_asked(request.headers)


TheLanguage = Annotated[str | None, Depends(_language)]


def is_keeper(request: Request) -> bool:
    return request.scope["role"] is Role.KEEPER


async def keepers_only(request: Request) -> None:
    if not is_keeper(request):
        raise HttpRefusal(403, "keepers_only")


async def authors_only(request: Request, server: TheServer) -> None:
    await keepers_only(request)
    if not server.settings.author:
        raise HttpRefusal(403, "authors_only")
