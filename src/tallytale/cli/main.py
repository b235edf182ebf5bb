"""The `tallytale` command. Commands import what they need when they run, so that help is quick."""

import gc
import sys
from typing import Any

import click

from tallytale.cli import (
    case,
    holdings,
    live,
    model,
    pack,
    play,
    reading,
    recording,
    runs,
    serve,
    stored,
    sweep,
    what_if,
)
from tallytale.cli.showing.streams import prepare_streams
from tallytale.cli.signals import end_in_good_order
from tallytale.errors import BadInput, TallytaleError


class Tallytale(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except TallytaleError as error:
            from tallytale.cli.showing.terminal import note_lines

            note_lines(str(error))
            ctx.exit(2 if isinstance(error, BadInput) else 1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=Tallytale,
    commands=[
        runs.run,
        runs.resume,
        live.live,
        runs.fork,
        what_if.intervene,
        what_if.compare,
        recording.recording,
        sweep.sweep,
        reading.sagas,
        reading.chronicle,
        reading.life,
        reading.rumours,
        reading.why,
        stored.audit,
        stored.replay,
        stored.export,
        holdings.list_holdings,
        holdings.delete,
        play.play,
        play.interview,
        serve.serve,
        serve.report,
        pack.pack,
        case.case,
        model.model,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="tallytale")
def tallytale() -> None:
    """Characters who may lie, boast and misremember, in a world that always knows the truth."""


def main() -> None:
    # A run makes millions of short-lived records and almost no cycles, so the default spends a tenth of it collecting.
    gc.set_threshold(50_000, 20, 100)
    prepare_streams()
    end_in_good_order()
    try:
        tallytale(prog_name="tallytale")
    finally:
        sys.stdout.flush()
        gc.freeze()  # or Python takes every object apart on its way out
