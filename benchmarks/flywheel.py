"""Unbacked claims that reach a prompt as fact, by year, with the year-end check and without it.

Everyone in the cast is made vain. The product has no switch for the check, so `Unchecked` stands between the engine
and each player, and makes the persona of the character's own life events, as they were told.
"""

import asyncio
import dataclasses
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import click
from msgspec.structs import replace

from benchmarks.flywheel_count import count_by_year, dated_event
from benchmarks.flywheel_plot import plot
from tallytale.errors import TallytaleError
from tallytale.models.caller import Caller
from tallytale.models.endpoint import Endpoint, EndpointSettings
from tallytale.store.call_log import StoredCalls
from tallytale.store.store import Store
from tallytale.world.minds.mind import CONVICTIONS_KEPT, FACTS_KEPT
from tallytale.world.modelled import intending, reckoning
from tallytale.world.pack.loading import load_pack
from tallytale.world.pack.shape import Pack, Trait
from tallytale.world.period.players import ReckoningReply
from tallytale.world.period.year_end import MOST_EVENTS
from tallytale.world.runs.casting import UsualCasting
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import KnownFact, RunSettings
from tests.support.oracle import Stored

ARMS = {True: "with the check", False: "without it"}
COLUMNS = ("statements", "unbacked", "claimless", "beliefs")


class Checked:
    """Plays every part through the usual casting, and keeps the prompts that built-in players would be sent."""

    def __init__(self, casting, modelled):
        self._casting, self._modelled = casting, modelled
        self.arbiter = casting.arbiter
        self.prompts = []

    def player(self, who):
        return self

    def persona(self, view):
        return view

    def _view_for_player(self, view):
        # A built-in player reads no prompt. It grows bolder by its convictions, which it must therefore keep.
        return self.persona(view) if self._modelled else view

    def _keep(self, prompt):
        self.prompts.append((prompt.key, prompt.user))

    async def intend(self, view):
        self._keep(intending.prompt(self.persona(view)))
        return await self._casting.player(view.who).intend(self._view_for_player(view))

    async def speak(self, view, conversation):
        return await self._casting.player(view.who).speak(self._view_for_player(view), conversation)

    async def distil(self, view, notices):
        return await self._casting.player(view.who).distil(view, notices)

    async def face(self, view, events, facts):
        self._keep(reckoning.prompt(view, events, facts))
        return await self._casting.player(view.who).face(view, events, facts)


class Unchecked(Checked):
    """The latest life events are the facts, in as many lines as facts and beliefs otherwise share."""

    def __init__(self, casting, modelled):
        super().__init__(casting, modelled)
        self._told = defaultdict(list)

    def persona(self, view):
        facts = self._told[view.who][-(FACTS_KEPT + CONVICTIONS_KEPT) :]
        return dataclasses.replace(view, mind=replace(view.mind, facts=facts, convictions=[]))

    async def distil(self, view, notices):
        events = await super().distil(view, notices)
        for event in (events or ())[:MOST_EVENTS]:
            self._told[view.who].append(KnownFact(dated_event(view.setting, view.year, event.summary), "", 0))
        return events

    async def face(self, view, events, facts):
        """Nobody is told of any verdict, and so nobody gives anything up."""
        return ReckoningReply(clings=True, reply="")


def boasting(name):
    pack = load_pack(name).model_dump()
    for member in pack["characters"].values():
        member["traits"] = [Trait.VAIN, *(each for each in member["traits"] if each not in (Trait.VAIN, Trait.HONEST))]
    return Pack.model_validate(pack)


async def measure(path, pack, settings, checked, model=None, concurrency=1):
    """The counts of each year, and the number of calls made."""
    with Store(str(path), create=True) as store:
        run = Run.create(store, None, pack, settings)
        log = StoredCalls(run.stream)
        caller = Caller(model, log, concurrency=concurrency)
        casting = (Checked if checked else Unchecked)(UsualCasting(run.setting, settings, caller), bool(model))
        async for step in Runner(run, casting=casting).steps():
            log.turn_to(step.number + 1)
        stored = Stored(path)
        calls = stored.tables["calls"]
        prompts = [(call["key"], call["prompt"]) for call in calls] if model else casting.prompts
        return count_by_year(run, stored, prompts), len(calls)


async def compare(pack, all_settings, folder, endpoint_settings, concurrency):
    totals = {checked: defaultdict(Counter) for checked in ARMS}
    model = endpoint_settings and Endpoint(endpoint_settings)
    try:
        for checked, arm in ARMS.items():
            for settings in all_settings:
                path = folder / f"{'checked' if checked else 'unchecked'}-{settings.seed}.db"
                if path.exists():
                    raise click.UsageError(f"{path} is already there.")
                years, calls = await measure(path, pack, settings, checked, model, concurrency)
                click.echo(f"seed {settings.seed}, {arm}: {calls} model calls", err=True)
                for year, counts in years.items():
                    totals[checked][year] += counts
    finally:
        if model:
            await model.aclose()
    return totals


@click.command()
@click.option("--pack", default="harbour")
@click.option("--cast", type=click.IntRange(2), default=16)
@click.option("--years", type=click.IntRange(2), default=10)
@click.option("--periods", type=click.IntRange(1), default=12)
@click.option("--seeds", type=click.IntRange(1), default=3)
@click.option("--model", help="Without one, the built-in cast plays.")
@click.option("--base-url")
@click.option("--temperature", type=float)
@click.option("--concurrency", type=click.IntRange(1), default=1)
@click.option("--keep", type=click.Path(exists=True, file_okay=False), help="A folder in which to keep the runs.")
@click.option("--plot", "image", type=click.Path(dir_okay=False, path_type=Path), help="An SVG file to write.")
def main(pack, cast, years, periods, seeds, model, base_url, temperature, concurrency, keep, image):
    all_settings = [RunSettings(seed, years, periods, cast, model) for seed in range(1, seeds + 1)]
    endpoint = model and EndpointSettings(model, base_url, temperature=temperature)
    with tempfile.TemporaryDirectory() as scratch:
        try:
            totals = asyncio.run(compare(boasting(pack), all_settings, Path(keep or scratch), endpoint, concurrency))
        except TallytaleError as error:
            raise click.ClickException(str(error)) from error

    title = f"{model or 'Built-in cast, no model'}: {cast} vain characters, summed over {seeds} seed{'s' * (seeds > 1)}"
    print(title)
    every_year = range(1, years + 1)
    for checked, arm in ARMS.items():
        print(f"{arm:<16}" + "".join(f"{year:>6}" for year in every_year))
        for column in COLUMNS:
            print(f"  {column:<14}" + "".join(f"{totals[checked][year][column]:>6}" for year in every_year))
    if image:
        lines = {arm: [totals[checked][year]["unbacked"] for year in every_year] for checked, arm in ARMS.items()}
        image.write_text(plot("Unbacked claims that reach a prompt as fact", title, lines), encoding="utf-8")


if __name__ == "__main__":
    main()
