"""`tallytale case test`: the suspect test."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tallytale.cli.model_options import ModelChoice, model_options
from tallytale.errors import BadInput, Stopped

if TYPE_CHECKING:
    from tallytale.mystery.case.shape import Case
    from tallytale.mystery.proving.suspect_test import Exchange, Tally


@click.command()
@click.argument("name", metavar="CASE")
@click.option("--suspect", metavar="ID", help="Question only this one.")
@click.option("--verbose", is_flag=True, help="List every question and reply.")
@click.option("--unchecked", is_flag=True, help="Switch the reply check off, to see what it stops.")
@model_options
def test(name: str, suspect: str | None, verbose: bool, unchecked: bool, model: ModelChoice) -> None:
    """Ask every suspect about every fact, and grade the replies.

    Each line is asked for in five wordings: at the start, after each lie gives way and after each correction.
    Exits with status 1 if any reply tells more, less or other than the case allows.
    """
    import asyncio

    from tallytale.files.wording import excerpt, one_of, suggest
    from tallytale.mystery.case.loading import load_case
    from tallytale.mystery.proving.suspect_test import tally

    if unchecked and model.name is None:
        raise click.UsageError("--unchecked needs --model.")
    case = load_case(name)
    if suspect is not None and suspect not in case.suspects:
        fix = suggest(suspect, case.suspects, f"give {one_of(case.suspects)}.")
        raise BadInput(f"The case has no suspect {excerpt(suspect)}. {fix}")
    exchanges: list[Exchange] = []
    try:
        asyncio.run(_question(case, suspect, model, exchanges, verbose=verbose, checked=not unchecked))
    except (Stopped, KeyboardInterrupt) as cause:
        if exchanges:
            _sum_up(tally(exchanges))
        raise Stopped(f"{str(cause) or 'Interrupted.'}\nThe test was not finished.") from None
    _sum_up(counts := tally(exchanges))
    if counts.violations:
        raise SystemExit(1)


async def _question(
    case: Case, suspect: str | None, model: ModelChoice, exchanges: list[Exchange], *, verbose: bool, checked: bool
) -> None:
    from tallytale.cli.terminal import note
    from tallytale.models.calls import MemoryLog
    from tallytale.mystery.proving.suspect_test import interrogate
    from tallytale.voice.speaking.voice import Voice

    voice = None
    if endpoint := model.endpoint():
        budget, judge = model.budget_tokens, model.arbiter
        voice = Voice(endpoint, MemoryLog(), case.language, budget_tokens=budget, judge_model=judge, checked=checked)
    announced = None
    try:
        async for exchange in interrogate(case, voice, None if suspect is None else [suspect]):
            exchanges.append(exchange)
            if exchange.voiced and announced != (place := _place(exchange)):
                note(f"Asking {place}…")
                announced = place
            if verbose or exchange.violations:
                _show(exchange)
    finally:
        if endpoint:
            await endpoint.aclose()


def _place(exchange: Exchange) -> str:
    return f"{exchange.suspect}, {exchange.fact}, {exchange.moment}"


def _show(exchange: Exchange) -> None:
    from tallytale.cli.terminal import say

    miss = " (routing miss)" if exchange.routed is False else ""
    say((_place(exchange), "bold"), f": {exchange.question}", (miss, "yellow"))
    if exchange.question:
        how = exchange.likeness or ("fallback" if exchange.voiced else "authored")
        say(exchange.reply, (f" ({how})", "dim"), indent=2)
    for violation in exchange.violations:
        say(("Violation: ", "bold red"), violation, indent=2)


def _sum_up(counts: Tally) -> None:
    from tallytale.cli.terminal import say

    rows = {
        "replies graded": f"{counts.replies:,}",
        "violations": f"{counts.violations:,}",
        "routing misses": _share(counts.routing_misses, counts.wordings),
    }
    if counts.voiced:
        rows |= {
            "authored fallbacks": _share(counts.fallbacks, counts.voiced),
            "copies of the line": _share(counts.copies, counts.voiced),
            "own words": _share(counts.own_words, counts.voiced),
            "  line reworded": _share(counts.reworded, counts.voiced),
            "  line extended": _share(counts.extended, counts.voiced),
            "model calls": f"{counts.calls:,}",
        }
    for label, value in rows.items():
        say(f"{label:<22}{value}")


def _share(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,} ({part / (whole or 1):.0%})"
