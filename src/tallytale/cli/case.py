"""`tallytale case`: for those who write a mystery."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tallytale.cli.case_test import test
from tallytale.cli.store_options import StoreChoice, store_options
from tallytale.errors import Stopped

if TYPE_CHECKING:
    from tallytale.language import Phrasebook
    from tallytale.mystery.case.shape import Suspect
    from tallytale.mystery.case.who_knows import Cell


@click.group()
def case() -> None:
    """Write, check and test a case."""


case.add_command(test)


@case.command("list")
def list_cases() -> None:
    """List the bundled cases."""
    from tallytale.cli.showing.terminal import say
    from tallytale.files import bundled_names, read_bundled

    for name in bundled_names("case"):
        written = read_bundled("cases", f"{name}.yaml")
        say((f"{name:<14}", "bold"), f"{written['language']}  {written['title']}")


@case.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--language", type=click.Choice(["en", "zh"]), default="en", show_default=True)
def new(file: Path, language: str) -> None:
    """Write a small, commented case to FILE, to start from."""
    from tallytale.cli.showing.terminal import say
    from tallytale.files import CONTENT, Source, write_new
    from tallytale.language import Phrasebook

    write_new(file, Source.from_path(CONTENT / "templates" / f"case-{language}.yaml").text)
    say(Phrasebook(language, "authoring").say("wrote", file=file, kind="case"))


@case.command()
@click.option(
    "--out", type=click.Path(path_type=Path), required=True, metavar="FILE", help="Not one that has been edited."
)
@click.option("--seed", type=int, default=1, show_default=True, help="Another seed may choose another wrong.")
@click.option(
    "--shape",
    type=click.Choice(["alibi", "elimination", "frame", "blackmail", "custody"]),
    help="How it is to be solved.  [default: the seed chooses]",
)
@store_options
def generate(out: Path, seed: int, shape: str | None, where: StoreChoice) -> None:
    """Make a case from a hidden wrong in a run."""
    import asyncio

    from tallytale.cli.showing.terminal import say
    from tallytale.files import write_output
    from tallytale.language import Phrasebook
    from tallytale.mystery.history.generating import generate

    with where.run() as run:
        reading = asyncio.run(generate(run, seed, shape))
    write_output(out, reading.source.text, "# {}")
    words = Phrasebook(reading.language, "authoring")
    say(words.say("generated", title=reading.value.title))
    say(words.say("generated.play", command=where.command("play", None, str(out))))


@case.command()
@click.argument("name", metavar="CASE")
@click.option("--walkthrough", is_flag=True, help="Print only the winning moves, ready to pipe into play.")
def check(name: str, walkthrough: bool) -> None:
    """Report every problem in a case, and play it to a win."""
    import asyncio

    from tallytale.cli.showing.terminal import note_lines, say
    from tallytale.files import FaultyFile
    from tallytale.language import Phrasebook
    from tallytale.mystery.case.loading import find_case, read_case
    from tallytale.mystery.proving.walkthrough import proven_walkthrough

    source = find_case(name)
    try:
        reading = read_case(source)
    except FaultyFile as faulty:
        raise Stopped(str(faulty)) from None
    for warning in reading.warnings:
        note_lines(str(warning))
    checked, moves = reading.value, asyncio.run(proven_walkthrough(reading.value, reading.language))
    if walkthrough:
        for move in moves:
            say(move)
        return
    lies = sum(len(suspect.lies) for suspect in checked.suspects.values())
    counts = {section: len(getattr(checked, section)) for section in ("suspects", "facts", "evidence")}
    counts["asides"] = sum(len(suspect.asides) for suspect in checked.suspects.values())
    counts["details"] = sum(map(_details, checked.suspects.values()))
    words = Phrasebook(reading.language, "authoring")
    say(words.say("case.solved", title=checked.title, moves=len(moves), lies=lies, **counts))


def _details(suspect: Suspect) -> int:
    of_beliefs = ((each.details, each.corrected_details, each.refusal_details) for each in suspect.beliefs.values())
    return sum(len(part) for parts in of_beliefs for part in parts) + sum(
        len(lie.details) for lie in suspect.lies.values()
    )


@case.command()
@click.argument("name", metavar="CASE")
def table(name: str) -> None:
    """Show who knows what, and each ladder of lies."""
    from rich.table import Column, Table
    from rich.text import Text

    from tallytale.cli.showing.terminal import console, heading, say
    from tallytale.files import printable
    from tallytale.language import Phrasebook
    from tallytale.mystery.case.loading import find_case, read_case
    from tallytale.mystery.case.who_knows import who_knows_what

    reading = read_case(find_case(name))
    loaded, words = reading.value, Phrasebook(reading.language, "authoring")
    rows = who_knows_what(loaded)
    grid = Table(words.say("table.fact"), *(Column(Text(who)) for who in loaded.suspects), box=None, pad_edge=False)
    for row in rows:
        grid.add_row(
            Text(printable(f"{row.fact} {row.topic}")), *(Text(_brief(c, words)) for c in row.suspects.values())
        )
    console().print(grid, width=None if console().is_terminal else 200, crop=False)
    for row in rows:
        for who, cell in row.suspects.items():
            if cell.lies or cell.state == "believes":
                heading(f"{who}/{row.fact}")
                _say_untruths(cell, words)
                say(words.say("table.truth", truth=row.truth), indent=2)


def _say_untruths(cell: Cell, words: Phrasebook) -> None:
    from tallytale.cli.showing.terminal import say

    for lie in cell.lies:
        entries = words.say("table.or").join(" + ".join(entry) for entry in lie.break_by)
        breaks = words.say("table.breaks", entries=entries, pressure=lie.gives_way_at)
        say(
            words.say("table.lie" if lie.id else "table.silence", id=lie.id, claim=lie.claim),
            (f"  [{breaks}]", "dim"),
            indent=2,
        )
    if cell.state == "believes":
        clues = words.say("table.or").join(cell.corrected_by) or words.say("table.never_corrected")
        say(words.say("table.mistake", says=cell.says), (f"  [{clues}]", "dim"), indent=2)


def _brief(cell: Cell, words: Phrasebook) -> str:
    if cell.lies:
        return words.say("table.ladder", lies=" > ".join(lie.id or "refusal" for lie in cell.lies))
    return words.say(f"table.{cell.state}")
