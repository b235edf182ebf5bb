"""`play` and `interview`: questioning a case's suspects, or a world's characters."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tallytale.cli.model_options import ModelChoice, model_options
from tallytale.cli.store_options import StoreChoice, store_options
from tallytale.errors import BadInput

if TYPE_CHECKING:
    from tallytale.models.endpoint import Endpoint
    from tallytale.mystery.play.game import Game

DEFAULT_CASE = "theatre"

trace_option = click.option("--trace", is_flag=True, help="The author's view: one JSON line for each move.")


@click.command()
@click.argument("case_name", metavar="[CASE]", required=False)
@trace_option
@store_options
@model_options
def play(case_name: str | None, trace: bool, where: StoreChoice, model: ModelChoice) -> None:
    """Play a case, or go on with the game that --name gives.

    CASE is a file or a bundled name; `tallytale case list` shows those. The default is theatre.
    """
    from tallytale.cli.showing.terminal import note
    from tallytale.mystery.case.loading import load_case
    from tallytale.mystery.play.items import phrases
    from tallytale.mystery.play.saved import SavedGame
    from tallytale.mystery.play.starting import saved_game

    case = load_case(case_name) if case_name else None
    endpoint = model.endpoint()
    with where.store(create=True) as store:
        stream = store.find("game", where.name) if where.name else None
        saved = SavedGame(stream) if stream else SavedGame.create(store, where.name, case or load_case(DEFAULT_CASE))
        if case and case.title != saved.case.title:
            raise BadInput(
                f"{saved.name} is a game of another case. Leave out CASE to go on, or choose another --name."
            )
        if case and case.model_dump() != saved.case.model_dump():
            note(f"{saved.name} goes on with the case as it was when the game began. Start a new game to try changes.")
        game = saved_game(saved, model, endpoint, store)
        # A case file names its run, but not the store that holds it.
        source = saved.case.source
        run_store = where if source and store.find("run", source.run) else StoreChoice("FILE_OR_URL", None)
        try:
            sit(game, endpoint, run_store, traced=trace)
        finally:
            if game.progress.solved is None:
                note(phrases(saved.case.language).say("saved", command=where.command("play", saved.name)))


@click.command()
@click.argument("character")
@click.option("--year", type=int, metavar="Y", help="As at the end of this year.  [default: the latest]")
@trace_option
@store_options
@model_options
def interview(character: str, year: int | None, trace: bool, where: StoreChoice, model: ModelChoice) -> None:
    """Question anyone in a run. The talk is not saved, and the run is not changed."""
    from tallytale.mystery.history.interview import interview
    from tallytale.mystery.play.starting import unsaved_game
    from tallytale.world.runs.run import Run

    with where.store() as store:
        inquiry, endpoint = interview(Run.open(store, where.name), character, year), model.endpoint()
        sit(unsaved_game(inquiry, model, endpoint, store), endpoint, where, traced=trace)


def sit(game: Game, endpoint: Endpoint | None, run_store: StoreChoice, *, traced: bool) -> None:
    import asyncio
    from contextlib import suppress

    from tallytale.cli.move_loop import MoveLoop
    from tallytale.cli.showing.terminal import note
    from tallytale.mystery.play.items import phrases

    words = phrases(game.case.language)
    note((words.say("voice.model", model=endpoint.name) if endpoint else words.say("voice.authored"), "dim"))
    with asyncio.Runner() as loop, suppress(KeyboardInterrupt):
        try:
            MoveLoop(game, loop, run_store, traced=traced).run()
        finally:
            if endpoint:
                loop.run(endpoint.aclose())
