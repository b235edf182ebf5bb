"""`tallytale pack`: for those who write a setting."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tallytale.errors import Stopped

if TYPE_CHECKING:
    from tallytale.files import Reading
    from tallytale.world.pack.shape import Pack


@click.group()
def pack() -> None:
    """Write and check a setting."""


@pack.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--from", "original", default="harbour", metavar="PACK", show_default=True)
def new(file: Path, original: str) -> None:
    """Copy a bundled pack to FILE, to start from.

    PACK is starter or starter-zh (short, with comments), or harbour, office or sect (whole settings).
    """
    from tallytale.cli.showing.terminal import say
    from tallytale.files import find_source, write_new
    from tallytale.language import Phrasebook
    from tallytale.world.pack.loading import read_pack

    reading = read_pack(find_source("pack", original, "starter"))
    write_new(file, reading.source.text)
    say(Phrasebook(reading.language, "authoring").say("wrote", file=file, kind="pack"))


@pack.command()
@click.argument("name", metavar="PACK")
def check(name: str) -> None:
    """Report every problem in a pack, with its line and a fix."""
    from tallytale.cli.showing.terminal import say
    from tallytale.files import FaultyFile
    from tallytale.language import Phrasebook

    try:
        reading = _read_with_warnings(name)
    except FaultyFile as faulty:
        raise Stopped(str(faulty)) from None
    counts = {section: len(getattr(reading.value, section)) for section in ("characters", "places", "actions")}
    say(Phrasebook(reading.language, "authoring").say("pack.ready", title=reading.value.title, **counts))


def load_with_warnings(name: str) -> Pack:
    return _read_with_warnings(name).value


def _read_with_warnings(name: str) -> Reading[Pack]:
    from tallytale.cli.showing.terminal import note_lines
    from tallytale.world.pack.loading import find_pack, read_pack

    reading = read_pack(find_pack(name))
    for warning in reading.warnings:
        note_lines(str(warning))
    return reading
