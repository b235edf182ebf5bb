"""What a model's run is likely to take, and what it took."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tallytale.cli.model_options import finite

if TYPE_CHECKING:
    from tallytale.models.caller import Usage
    from tallytale.models.costs import Prices
    from tallytale.store.call_log import CallTotals
    from tallytale.world.runs.run import Run

Result = TypeVar("Result")

# For each character that a model plays. benchmarks/model_calls.py measures the dearest case.
CALLS_A_PERIOD = 2.4
CALLS_A_YEAR_END = 2
TOKENS_IN_A_CALL = 1300
TOKENS_OUT_A_CALL = 150

_FLAGS = {
    "--price-in": "Of a million prompt tokens, in any currency.",
    "--price-out": "Of a million reply tokens.",
    "--price-cached": "Of a million cached prompt tokens.  [default: --price-in]",
}


def price_options(command: Callable[..., Result]) -> Callable[..., Result]:
    """Goes below `model_options`. The command receives `prices: Prices | None`."""

    @functools.wraps(command)
    def with_prices(
        price_in: float | None, price_out: float | None, price_cached: float | None, **options: Any
    ) -> Result:
        from tallytale.models.costs import Prices

        if (price_in, price_out, price_cached) == (None, None, None):
            return command(prices=None, **options)
        if price_in is None or price_out is None or options["model"].name is None:
            raise click.UsageError("A cost needs --model, --price-in and --price-out.")
        return command(
            prices=Prices(price_in, price_out, price_in if price_cached is None else price_cached), **options
        )

    for flag, meaning in reversed(_FLAGS.items()):
        click.option(flag, type=click.FloatRange(min=0), callback=finite, metavar="PRICE", help=meaning)(with_prices)
    return with_prices


def calls_to_come(run: Run) -> float:
    settings, done = run.settings, max(0, run.last_step())
    year_ends = sum(settings.year_end(year) > done for year in range(1, settings.years + 1))
    periods = max(0, settings.last_step - done) - year_ends
    played = settings.cast if settings.leads is None else min(max(1, settings.leads), settings.cast)
    return played * (periods * CALLS_A_PERIOD + year_ends * CALLS_A_YEAR_END)


def forecast(calls: float, prices: Prices | None) -> str:
    read, written = _roughly(calls * TOKENS_IN_A_CALL), _roughly(calls * TOKENS_OUT_A_CALL)
    cost = f", costing about {_money(prices.cost(read, written))} before any caching" if prices else ""
    return f"Expect about {_roughly(calls):,} calls and {read + written:,} tokens ({read:,} in, {written:,} out){cost}."


def bill(before: CallTotals, usage: Usage, prices: Prices | None) -> str:
    """The store does not keep which tokens were cached, so earlier commands' calls are priced as if none were."""
    when = "Since it was resumed, " if before.calls else ""
    said = f"{when}{usage.cached_tokens:,} of {usage.prompt_tokens:,} tokens in were cached."
    if prices is None:
        return said
    cost = prices.cost(usage.prompt_tokens, usage.completion_tokens, usage.cached_tokens)
    whole = cost + prices.cost(before.prompt_tokens, before.completion_tokens)
    return f"{said} Cost: {_money(cost)}" + (f"; the whole run, at most {_money(whole)}." if before.calls else ".")


def _roughly(number: float) -> int:
    return round(float(f"{number:.2g}"))


def _money(amount: float) -> str:
    return f"{amount:,.2f}" if amount >= 1 else f"{amount:.4f}"
