"""The process that takes one run forward for the server."""

import asyncio
from contextlib import suppress
from multiprocessing.connection import Connection

from tallytale.errors import TallytaleError
from tallytale.store.store import Store
from tallytale.web.settings import Models
from tallytale.web.workers import serve_the_parent
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.runs.seating import Waiting

_LOOK_UP_SECONDS = 0.05


def take_forward(location: str, name: str, models: Models | None, stopping: Connection, outcome: Connection) -> None:
    """Goes on until anything arrives on `stopping`. Sends what went wrong, or None, as its `outcome`."""
    serve_the_parent()
    try:
        with Store(location) as store:
            asyncio.run(_until_stopped(Run.open(store, name), models or Models(), stopping))
    except TallytaleError as error:
        outcome.send(str(error))
    else:
        outcome.send(None)


async def _until_a_seat_is_asked(runner: Runner) -> None:
    """Another process may take a seat at any time."""
    with suppress(Waiting):
        while await runner.step():
            runner.catch_up()


async def _until_stopped(run: Run, models: Models, stopping: Connection) -> None:
    endpoint = models.connect()
    try:
        runner = Runner(run, endpoint, concurrency=models.concurrency, budget_tokens=models.budget_tokens)
        work = asyncio.create_task(_until_a_seat_is_asked(runner))
        while not (work.done() or stopping.poll()):
            await asyncio.wait([work], timeout=_LOOK_UP_SECONDS)
        work.cancel()
        with suppress(asyncio.CancelledError):
            await work
    finally:
        if endpoint:
            await endpoint.aclose()
