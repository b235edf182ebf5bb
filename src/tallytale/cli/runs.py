"""`run`, `resume` and `fork`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tallytale.cli.model_options import ModelChoice, world_model_options
from tallytale.cli.showing.spending import price_options
from tallytale.cli.store_options import StoreChoice, store_options
from tallytale.errors import BadInput
from tallytale.world.runs.limits import LIMITS

if TYPE_CHECKING:
    from tallytale.models.costs import Prices

YEARS, SEEDS, CAST, PERIODS = (click.IntRange(*LIMITS[key]) for key in ("years", "seed", "cast", "periods"))

_leads = click.option(
    "--leads", type=CAST, metavar="N", help="The model plays only the first N; the rest are built in."
)


@click.command()
@click.argument("pack", default="harbour")
@click.option("--years", type=YEARS, default=5, metavar="N", show_default=True)
@click.option("--seed", type=SEEDS, default=1, metavar="N", help="Decides every roll.  [default: 1]")
@click.option("--cast", type=CAST, metavar="N", help="The pack's first N characters, or all of them and extras.")
@click.option("--periods", type=PERIODS, metavar="PER_YEAR", help="In place of the pack's calendar.")
@_leads
@store_options
@world_model_options
@price_options
def run(
    pack: str,
    years: int,
    seed: int,
    cast: int | None,
    periods: int | None,
    leads: int | None,
    where: StoreChoice,
    model: ModelChoice,
    prices: Prices | None,
) -> None:
    """Start a world. PACK is a file, harbour or office (English), or sect (Chinese)."""
    from tallytale.cli.pack import load_with_warnings
    from tallytale.cli.showing.progress import go_on
    from tallytale.world.runs.run import Run
    from tallytale.world.runs.starting import first_settings

    _require_model_for(leads, model)
    loaded = load_with_warnings(pack)
    settings = first_settings(loaded, seed, years, cast, periods, model, leads)
    endpoint = model.endpoint()
    with where.store(create=True) as store:
        go_on(Run.create(store, where.name, loaded, settings), endpoint, where, model, prices)


@click.command()
@click.option("--years", type=YEARS, metavar="N", help="Extend the run to N years in all.")
@_leads
@click.option("--built-in", is_flag=True, help="Go on with the built-in cast, in a run that a model began.")
@store_options
@world_model_options
@price_options
def resume(
    years: int | None, leads: int | None, built_in: bool, where: StoreChoice, model: ModelChoice, prices: Prices | None
) -> None:
    """Go on after a stop or a crash, or extend a run."""
    from tallytale.cli.showing.progress import go_on
    from tallytale.world.runs.starting import ModelNotNamed, take_on

    if built_in and model.name:
        raise click.UsageError("Give --model or --built-in, not both.")
    _require_model_for(leads, model)
    endpoint = model.endpoint()
    with where.run() as stored:
        try:
            take_on(stored, model, leads, years=years, built_in=built_in)
        except ModelNotNamed as unnamed:
            again = where.command("resume", stored.name, "--model", unnamed.model)
            raise BadInput(f"{unnamed} Name it again, or give --built-in:\n  {again}") from None
        go_on(stored, endpoint, where, model, prices)


@click.command()
@click.option("--year", type=click.IntRange(0, 10_000), required=True, metavar="Y", help="The last year to keep.")
@click.option("--as", "new_name", required=True, metavar="NAME", help="The new run.")
@click.option("--seed", type=SEEDS, metavar="S", help="For the years to come.  [default: the original's]")
@store_options
def fork(year: int, new_name: str, seed: int | None, where: StoreChoice) -> None:
    """Copy a run up to the end of a year. `resume` then takes the copy on."""
    from tallytale.cli.showing.terminal import note, say
    from tallytale.world.runs.run import Run

    with where.store() as store:
        original = Run.open(store, where.name)
        forked = original.fork(store, new_name, year, seed)
    say(f"{forked.name} shares {original.name} to the end of year {year}, and has seed {forked.settings.seed}.")
    flags = ("--model", forked.settings.model) if forked.settings.model else ()
    note(f"Go on with: {where.command('resume', forked.name, *flags)}")


def _require_model_for(leads: int | None, model: ModelChoice) -> None:
    if leads and model.name is None:
        raise click.UsageError("--leads needs --model.")
