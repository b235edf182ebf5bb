"""`serve` and `report`: worlds and cases in a browser."""

from __future__ import annotations

from pathlib import Path

import click

from tallytale.cli.model_options import ModelChoice, world_model_options
from tallytale.cli.store_options import StoreChoice, store_options
from tallytale.errors import Stopped

SHUTDOWN_SECONDS = 2


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free one.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any but a loopback address needs a token.")
@click.option("--token", envvar="TALLYTALE_TOKEN", show_envvar=True, help="Opens everything.")
@click.option("--play-token", envvar="TALLYTALE_PLAY_TOKEN", show_envvar=True, help="Opens only what players do.")
@click.option(
    "--allow-origin",
    multiple=True,
    metavar="SITE",
    help="Let this site's pages call the API with a token. May be given more than once.",
)
@click.option("--author", is_flag=True, help="Turn on the author's view, which shows every secret.")
@click.option(
    "--rate-limit",
    type=click.IntRange(min=1),
    default=12_000,
    show_default=True,
    metavar="N",
    help="Requests a minute from one address.",
)
@store_options
@world_model_options
def serve(
    port: int,
    host: str,
    token: str | None,
    play_token: str | None,
    allow_origin: tuple[str, ...],
    author: bool,
    rate_limit: int,
    where: StoreChoice,
    model: ModelChoice,
) -> None:
    """Serve the pages and the HTTP API."""
    import socket
    from contextlib import suppress
    from urllib.parse import quote

    import uvicorn

    from tallytale.cli.showing.terminal import note
    from tallytale.web.app import create_app
    from tallytale.web.origins import as_origin
    from tallytale.web.settings import Models, ServerSettings

    connect = model.sharing_concurrency()
    models = Models(model.name, model.arbiter, model.concurrency, model.budget_tokens, connect, model.context)
    settings = ServerSettings(
        host, token, play_token, author, rate_limit, models, frozenset(map(as_origin, allow_origin))
    )
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=1024
        )
    except OSError as error:
        raise Stopped(f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port.") from None
    # Connections inherit this. Without it, a reply's body waits for the client to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with listener, where.store(create=True) as store, suppress(KeyboardInterrupt):
        app = create_app(store, settings, is_closing=lambda: server.should_exit)
        config = uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=SHUTDOWN_SECONDS)
        server: uvicorn.Server = uvicorn.Server(config)
        page = f"#/runs/{quote(store.open('run', where.name).name, safe='')}" if where.name else ""
        note(f"Serving at http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/{page}")
        server.run([listener])


@click.command()
@click.option(
    "--out", type=click.Path(path_type=Path), required=True, metavar="FILE", help="Not one that has been edited."
)
@store_options
def report(out: Path, where: StoreChoice) -> None:
    """Write a run as one HTML page that needs nothing else."""
    from tallytale.cli.showing.terminal import say
    from tallytale.files import write_output
    from tallytale.web.report import render

    with where.run() as run:
        write_output(out, render(run), "<!-- {} -->", run.setting.pack.language)
    say(f"Wrote {out}.")
