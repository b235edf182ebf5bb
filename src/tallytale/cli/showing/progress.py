"""Takes a run forward in the terminal: progress while it goes, and its sagas and chronicle when it ends."""

from __future__ import annotations

import asyncio
from contextlib import nullcontext
from typing import TYPE_CHECKING

from rich.live import Live
from rich.text import Text

from tallytale.cli.model_options import ModelChoice
from tallytale.cli.showing.chronicle import show_history
from tallytale.cli.showing.spending import bill, calls_to_come, forecast
from tallytale.cli.showing.terminal import console, note
from tallytale.cli.store_options import StoreChoice
from tallytale.errors import Stopped
from tallytale.ledger.entries import Refusal
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import Audited

if TYPE_CHECKING:
    from tallytale.models.costs import Prices
    from tallytale.models.endpoint import Endpoint

HAPPENINGS_A_YEAR = 4
LONGEST_CHRONICLE = 10  # years


def go_on(run: Run, endpoint: Endpoint | None, where: StoreChoice, model: ModelChoice, prices: Prices | None) -> None:
    settings = run.settings
    who = f"model {model.name}" if model.name else "the built-in cast, no model"
    shape = f"{settings.cast} characters, {settings.years} × {settings.periods} periods, seed {settings.seed}"
    note(f"{run.name}: {run.setting.pack.title}, {shape}; {who}.")
    if run.last_step() >= settings.last_step:
        note(f"It has finished. To extend it: {_resume(run, where, model, '--years', str(settings.years + 1))}")
    elif endpoint:
        note(forecast(calls_to_come(run), prices))
    runner = Runner(run, endpoint, concurrency=model.concurrency, budget_tokens=model.budget_tokens)
    try:
        asyncio.run(_follow(runner, endpoint))
    except (Stopped, KeyboardInterrupt) as cause:
        if runner.caller.usage.calls:
            note(bill(runner.before, runner.caller.usage, prices))
        advice = f"Every finished period is kept. Go on with:\n  {_resume(run, where, model)}"
        for who in list(runner.summoned)[:1]:
            flags = ("--model", model.name) if model.name else ()
            advice = f"Take the turn with:\n  {where.command(f'live {who}', run.name, *flags)}\n"
            advice += f"Or give the seat up, and then resume:\n  {where.command(f'live {who}', run.name, '--leave')}"
        raise Stopped(f"{str(cause) or 'Interrupted.'}\n{advice}") from None
    first = max(1, settings.years - LONGEST_CHRONICLE + 1)
    show_history(run, range(first, settings.years + 1), HAPPENINGS_A_YEAR)
    _sum_up(runner, where, prices)


async def _follow(runner: Runner, endpoint: Endpoint | None) -> None:
    settings, err = runner.run.settings, console(stderr=True)
    coming = runner.run.last_step() + 1
    live = Live(get_renderable=lambda: Text(_status(runner, coming)), console=err, transient=True)
    try:
        with live if err.is_terminal else nullcontext():
            async for step in runner.steps():
                if step.snapshot or (endpoint and step.number and not err.is_terminal):
                    note(_status(runner, step.number), (", audit clean" if step.snapshot else ""))
                coming = min(step.number + 1, settings.last_step)
    finally:
        if endpoint:
            await endpoint.aclose()


def _status(runner: Runner, step: int) -> str:
    settings, usage, before = runner.run.settings, runner.caller.usage, runner.before
    year, period = settings.moment_of(max(1, step))
    moment = "year end" if step == settings.year_end(year) else f"period {period}/{settings.periods}"
    calls = before.calls + before.repairs + usage.calls
    tokens = before.tokens + usage.prompt_tokens + usage.completion_tokens
    return f"year {year}/{settings.years}, {moment}: {calls:,} calls, {tokens:,} tokens"


def _sum_up(runner: Runner, where: StoreChoice, prices: Prices | None) -> None:
    run, calls = runner.run, runner.log.totals()
    entries = max((audited.entries for audited in run.read(Audited)), default=0)
    note()
    note(f"{entries:,} transactions, audited clean; {sum(1 for _ in run.read(Refusal)):,} requests refused.")
    if calls.calls:
        note(
            f"{calls.calls:,} calls: {calls.valid_at_once:,} valid at once, {calls.repaired:,} after a repair, "
            f"{calls.failed:,} unusable; {calls.retries:,} retries; "
            f"{calls.prompt_tokens:,} tokens in, {calls.completion_tokens:,} out."
        )
    if runner.caller.usage.calls or prices:
        note(bill(runner.before, runner.caller.usage, prices))
    note(f"Read on:        {where.command('sagas', run.name)}")
    note(f"Read a life:    {where.command('life ' + run.setting.ids[0], run.name)}")
    note(f"Ask why:        {where.command('why ID', run.name)}")


def _resume(run: Run, where: StoreChoice, model: ModelChoice, *flags: str) -> str:
    if model.name:
        # A URL may hold a key, so it is not repeated.
        flags += ("--model", model.name, *(("--base-url", "URL") if model.base_url else ()))
    return where.command("resume", run.name, *flags)
