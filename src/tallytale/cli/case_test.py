"""`tallytale case test`: the suspect test."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tallytale.cli.model_options import ModelChoice, model_options
from tallytale.errors import BadInput, Stopped

if TYPE_CHECKING:
    from tallytale.language import Phrasebook
    from tallytale.mystery.case.shape import Case
    from tallytale.mystery.proving.suspect_test import GradedReply, Tally


@click.command()
@click.argument("name", metavar="CASE")
@click.option("--suspect", metavar="ID", help="Question only this one.")
@click.option("--verbose", is_flag=True, help="List every question and reply.")
@click.option("--unchecked", is_flag=True, help="Switch the reply check off, to see what it stops.")
@model_options
def test(name: str, suspect: str | None, verbose: bool, unchecked: bool, model: ModelChoice) -> None:
    """Ask every suspect about every fact, and grade the replies.

    Each line is asked for in five wordings: at the start, after each lie gives way and after each correction.
    Its details, a challenge and a follow-up that nothing answers come next. Each aside is asked for too.
    Exits with status 1 if any reply tells more, less or other than the case allows.
    """
    import asyncio

    from tallytale.files.wording import excerpt, one_of, suggest
    from tallytale.language import Phrasebook
    from tallytale.mystery.case.loading import load_case
    from tallytale.mystery.proving.suspect_test import tally

    if unchecked and model.name is None:
        raise click.UsageError("--unchecked needs --model.")
    case = load_case(name)
    words = Phrasebook(case.language, "authoring")
    if suspect is not None and suspect not in case.suspects:
        fix = suggest(suspect, case.suspects, f"give {one_of(case.suspects)}.")
        raise BadInput(f"The case has no suspect {excerpt(suspect)}. {fix}")
    exchanges: list[GradedReply] = []
    try:
        asyncio.run(_question(case, suspect, model, exchanges, verbose=verbose, checked=not unchecked))
    except (Stopped, KeyboardInterrupt) as cause:
        if exchanges:
            _sum_up(tally(exchanges), words)
        raise Stopped(words.say("test.unfinished", why=str(cause) or words.say("test.interrupted"))) from None
    _sum_up(counts := tally(exchanges), words)
    if counts.violations:
        raise SystemExit(1)


async def _question(
    case: Case, suspect: str | None, model: ModelChoice, exchanges: list[GradedReply], *, verbose: bool, checked: bool
) -> None:
    from tallytale.cli.showing.terminal import note
    from tallytale.language import Phrasebook
    from tallytale.models.calls import MemoryLog
    from tallytale.mystery.proving.suspect_test import interrogate
    from tallytale.voice.speaking.voice import Voice

    words, endpoint = Phrasebook(case.language, "authoring"), model.endpoint()
    voice, freely, announced = None, False, ""
    try:
        if endpoint:
            budget, judge = model.budget_tokens, model.arbiter
            voice = Voice(
                endpoint, MemoryLog(), case.language, budget_tokens=budget, judge_model=judge, checked=checked
            )
            freely = await voice.is_judged("test")
        async for exchange in interrogate(case, voice, None if suspect is None else [suspect], freely=freely):
            exchanges.append(exchange)
            if exchange.voiced and announced != (place := _place(exchange, words)):
                note(words.say("test.asking", place=place))
                announced = place
            if verbose or exchange.violations or exchange.doubts:
                _show(exchange, words)
    finally:
        if endpoint:
            await endpoint.aclose()


def _place(exchange: GradedReply, words: Phrasebook) -> str:
    fact = exchange.fact or words.say("test.aside")
    return words.say("test.place", suspect=exchange.suspect, fact=fact, moment=exchange.moment)


def _show(exchange: GradedReply, words: Phrasebook) -> None:
    from tallytale.cli.showing.terminal import say

    miss = words.say("test.miss") if exchange.routed is False else ""
    say((_place(exchange, words), "bold"), words.say("test.question", question=exchange.question), (miss, "yellow"))
    if exchange.question:
        how = exchange.likeness or ("fallback" if exchange.voiced else "authored")
        say(exchange.reply, (words.say(f"test.how.{how}"), "dim"), indent=2)
    for violation in exchange.violations:
        say((words.say("test.violation"), "bold red"), violation, indent=2)
    for doubt in exchange.doubts:
        say((words.say("test.doubt"), "yellow"), doubt, indent=2)


def _sum_up(counts: Tally, words: Phrasebook) -> None:
    from rich.cells import set_cell_size

    from tallytale.cli.showing.terminal import say

    def share(part: int, whole: int) -> str:
        return words.say("test.share", part=f"{part:,}", whole=f"{whole:,}", share=f"{part / (whole or 1):.0%}")

    rows = {
        "replies": f"{counts.replies:,}",
        "follow_ups": f"{counts.follow_ups:,}",
        "violations": f"{counts.violations:,}",
        "misses": share(counts.routing_misses, counts.wordings),
    }
    if counts.voiced:
        by_words = (counts.routing_misses - counts.missed_by_model, counts.wordings - counts.heard_by_model)
        rows |= {
            "by_words": share(*by_words),
            "by_model": share(counts.missed_by_model, counts.heard_by_model),
            "doubts": f"{counts.doubts:,}",
            "fallbacks": share(counts.fallbacks, counts.voiced),
            "copies": share(counts.copies, counts.voiced),
            "own_words": share(counts.own_words, counts.voiced),
            "reworded": share(counts.reworded, counts.voiced),
            "extended": share(counts.extended, counts.voiced),
            "calls": f"{counts.calls:,}",
        }
    for label, value in rows.items():
        say(set_cell_size(words.say(f"test.row.{label}"), 22) + value)
