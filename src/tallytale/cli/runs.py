"""`run`, `resume` and `fork`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tallytale.cli.model_options import ModelChoice, world_model_options
from tallytale.cli.showing.spending import price_options
from tallytale.cli.store_options import StoreChoice, store_options
from tallytale.errors import BadInput

if TYPE_CHECKING:
    from tallytale.models.costs import Prices
    from tallytale.world.setting.records import RunSettings

YEARS = click.IntRange(1, 10_000)
SEEDS = click.IntRange(-(2**62), 2**62)
CAST = click.IntRange(1, 5000)
PERIODS = click.IntRange(1, 366)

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
    from tallytale.world.setting.records import RunSettings
    from tallytale.world.setting.setting import Setting

    loaded = load_with_warnings(pack)
    settings = RunSettings(seed, years, periods or loaded.calendar.periods, cast or len(loaded.characters))
    settings = _with_model(settings, model, leads)
    Setting(loaded, settings.cast, settings.periods)  # refuses a cast that the pack cannot fill, before any writing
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
    from msgspec.structs import replace

    from tallytale.cli.showing.progress import go_on

    if built_in and model.name:
        raise click.UsageError("Give --model or --built-in, not both.")
    with where.run() as stored:
        before = stored.settings
        if before.model and not (model.name or built_in):
            again = where.command("resume", stored.name, "--model", before.model)
            raise BadInput(f"A model plays {stored.name}. Name it again, or give --built-in:\n  {again}")
        if years and years < stored.years_begun():
            raise BadInput(f"{stored.name} is already in year {stored.years_begun()}. --years is the length in all.")
        settings = _with_model(replace(before, years=years or before.years), model, leads)
        endpoint = model.endpoint()
        if stored.last_step() < settings.last_step:
            stored.change(settings)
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


def _with_model(settings: RunSettings, model: ModelChoice, leads: int | None) -> RunSettings:
    from msgspec.structs import replace

    if model.name is None:
        if leads:
            raise click.UsageError("--leads needs --model.")
        return replace(settings, model=None, arbiter_model=None, leads=None)
    arbiter = model.arbiter or (settings.arbiter_model if settings.model == model.name else None)
    settings = replace(settings, context=model.context or settings.context)
    return replace(settings, model=model.name, arbiter_model=arbiter, leads=leads or settings.leads)
