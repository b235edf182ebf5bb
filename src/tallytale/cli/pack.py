"""`tallytale pack`: for those who write a setting."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tallytale.errors import Stopped

if TYPE_CHECKING:
    from tallytale.world.pack.shape import Pack


@click.group()
def pack() -> None:
    """Write and check a setting."""


@pack.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--from", "original", default="harbour", metavar="PACK", show_default=True)
def new(file: Path, original: str) -> None:
    """Copy a bundled pack to FILE, to start from."""
    from tallytale.cli.terminal import say
    from tallytale.files import write_new
    from tallytale.world.pack.loading import find_pack

    write_new(file, find_pack(original).text)
    say(f"Wrote {file}. Edit it, and then check it with `tallytale pack check`.")


@pack.command()
@click.argument("name", metavar="PACK")
def check(name: str) -> None:
    """Report every problem in a pack, with its line and a fix."""
    from tallytale.cli.terminal import say
    from tallytale.files import FaultyFile

    try:
        loaded = load_with_warnings(name)
    except FaultyFile as faulty:
        raise Stopped(str(faulty)) from None
    counts = f"{len(loaded.characters)} characters, {len(loaded.places)} places, {len(loaded.actions)} actions"
    say(f"{loaded.title} is ready to run: {counts}.")


def load_with_warnings(name: str) -> Pack:
    from tallytale.cli.terminal import note_lines
    from tallytale.world.pack.loading import find_pack, read_pack

    reading = read_pack(find_pack(name))
    for warning in reading.warnings:
        note_lines(str(warning))
    return reading.value
