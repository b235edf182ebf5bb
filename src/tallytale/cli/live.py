"""`live`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tallytale.cli.model_options import world_model_options
from tallytale.cli.runs import SEEDS, YEARS
from tallytale.cli.store_options import StoreChoice, store_options
from tallytale.errors import BadInput
from tallytale.models.choice import ModelChoice

if TYPE_CHECKING:
    from tallytale.store.store import Store
    from tallytale.world.pack.shape import Pack
    from tallytale.world.runs.run import Run

YEARS_OF_A_NEW_WORLD = 5


@click.command()
@click.argument("character")
@click.option("--new", is_flag=True, help="Start a fresh world, even if the store has one.")
@click.option("--pack", metavar="PACK", help="The world to sit in.  [default: the bundled pack that has CHARACTER]")
@click.option("--seed", type=SEEDS, metavar="N", help="The seed of that world.  [default: any, or 1 for a fresh one]")
@click.option("--years", type=YEARS, metavar="N", help="The run's length in all.")
@click.option("--leads", type=click.IntRange(0, 5000), metavar="N", help="The model also plays the first N all day.")
@click.option("--built-in", is_flag=True, help="Go on with the built-in cast, in a run that a model began.")
@click.option("--leave", is_flag=True, help="Give the seat up, so that the run can go on without you.")
@store_options
@world_model_options
def live(
    character: str,
    new: bool,
    pack: str | None,
    seed: int | None,
    years: int | None,
    leads: int | None,
    built_in: bool,
    leave: bool,
    where: StoreChoice,
    model: ModelChoice,
) -> None:
    """Live in a world as one of its characters.

    Try Wilf, Priya or 苏清月. It takes up the latest run that has CHARACTER, or starts one. Moves are read from the
    terminal or a pipe.
    """
    from tallytale.cli.living.sitting import give_up, sit
    from tallytale.cli.living.words import live_words
    from tallytale.cli.showing.terminal import note
    from tallytale.world.runs.run import Run
    from tallytale.world.runs.starting import first_settings

    if built_in and model.name:
        raise click.UsageError("Give --model or --built-in, not both.")
    if leads is not None and not model.name:
        raise click.UsageError("--leads needs --model.")
    if leave:
        with where.store() as store:
            give_up(Run.open(store, _taken_up(where, character, None, None) or where.name), character, where)
        return
    endpoint = model.endpoint()
    found = None if new else _taken_up(where, character, pack, seed)
    fresh = None if found else _pack_with(character, pack)
    with where.store(create=True) as store:
        if fresh:
            length = years or YEARS_OF_A_NEW_WORLD
            settings = first_settings(fresh, 1 if seed is None else seed, length, None, None, ModelChoice(), None)
            run = Run.create(store, where.name, fresh, settings)
            note(live_words(fresh.language).say("started", run=run.name, title=fresh.title, years=length))
        else:
            run = Run.open(store, found)
        _prepare(run, character, years, leads, built_in, where, model)
        sit(run, character, endpoint, where, model)


def _taken_up(where: StoreChoice, character: str, pack: str | None, seed: int | None) -> str | None:
    """The name of the run to sit in, or None if there is none yet. Nothing is created."""
    from tallytale.world.runs.run import Run
    from tallytale.world.setting.records import RECORDED_MODEL

    if (store := _existing(where)) is None:
        return None
    with store:
        names = [name for name in reversed(store.names("run")) if where.name in (None, name)]
        for run in (Run.open(store, name) for name in names):
            if where.name or (run.setting.identify(character) and run.settings.model != RECORDED_MODEL):
                run.setting.require(character)
                is_as_asked = seed in (None, run.settings.seed) and (
                    pack is None or _pack_with(character, pack).title == run.setting.pack.title
                )
                if is_as_asked:
                    return run.name
                if where.name:
                    raise BadInput(f"{run.name} has another pack or seed. Leave those out, or give another --name.")
    return None


def _existing(where: StoreChoice) -> Store | None:
    from pathlib import Path

    return where.store(create=True) if "://" in where.location or Path(where.location).exists() else None


def _pack_with(character: str, name: str | None) -> Pack:
    from tallytale.cli.pack import load_with_warnings
    from tallytale.files import one_of, suggest
    from tallytale.files.bundled import bundled_names
    from tallytale.world.setting.setting import Setting

    firsts, spellings = [], []
    for pack in map(load_with_warnings, [name] if name else bundled_names("pack")):
        setting = Setting(pack, len(pack.characters), pack.calendar.periods)
        if setting.require(character) if name else setting.identify(character):
            return pack
        firsts += [f"{setting.ids[1]} ({pack.title})"]
        spellings += [each for forms in setting.spellings.values() for each in forms]
    advice = suggest(character, spellings, f"try {one_of(firsts)}, or give --pack.")
    raise BadInput(f"No run here and no bundled pack has a character {character!r}. {advice}")


def _prepare(
    run: Run,
    character: str,
    years: int | None,
    leads: int | None,
    built_in: bool,
    where: StoreChoice,
    model: ModelChoice,
) -> None:
    """Gives the run its model and its length. A finished run is extended, unless it finished under this player."""
    from tallytale.cli.living.words import live_words
    from tallytale.cli.showing.terminal import note
    from tallytale.world.runs.starting import ModelNotNamed, take_on

    settings, words, who = run.settings, live_words(run.setting.pack.language), run.setting.require(character)
    afresh, is_extended = where.command(f"live {who}", None, "--new"), False
    if run.last_step() >= 0 and all(each.character != who for each in settings.seats):
        if run.world_at(run.last_step()).is_gone(who):
            raise BadInput(f"{run.setting.name(who)} is dead or gone in {run.name}. Begin afresh with:\n  {afresh}")
        if run.last_step() >= settings.last_step and not (years and years > settings.years):
            years, is_extended = settings.years + YEARS_OF_A_NEW_WORLD, True
    try:
        take_on(run, model, 0 if leads is None and not settings.model else leads, years=years, built_in=built_in)
    except ModelNotNamed as unnamed:
        again = where.command(f"live {who}", run.name, "--model", unnamed.model)
        raise BadInput(f"{unnamed} Name it again, or give --built-in or --new:\n  {again}") from None
    if is_extended:
        note(words.say("extended", run=run.name, years=years, command=afresh))
    if model.name:
        note(words.say("model", model=model.name))
