"""`sweep`: many seeds of one world, compared."""

from __future__ import annotations

import os
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tallytale.cli.model_options import ModelChoice, world_model_options
from tallytale.cli.runs import CAST, PERIODS, YEARS
from tallytale.cli.showing.spending import calls_to_come, forecast, price_options
from tallytale.cli.store_options import DEFAULT_STORE
from tallytale.errors import Stopped

if TYPE_CHECKING:
    from collections.abc import Generator

    from tallytale.models.costs import Prices
    from tallytale.models.endpoint import EndpointSettings
    from tallytale.sweep.task import SeedResult
    from tallytale.world.runs.run import Run

_GO_ON = "Every finished period is kept. Give the same command to go on."


@click.command()
@click.argument("pack", default="harbour")
@click.option("--seeds", "seed_list", required=True, metavar="LIST", help="Such as 1-32, or 1,5,10-12.")
@click.option("--years", type=YEARS, default=5, metavar="N", show_default=True)
@click.option("--cast", type=CAST, metavar="N", help="The pack's first N characters, or all of them and extras.")
@click.option("--periods", type=PERIODS, metavar="PER_YEAR", help="In place of the pack's calendar.")
@click.option("--leads", type=CAST, metavar="N", help="The model plays only the first N; the rest are built in.")
@click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Seeds at once.  [default: one a core]")
@click.option("--ray", metavar="ADDRESS", help="Play on this Ray cluster: HOST:PORT, or auto. Needs PostgreSQL.")
@click.option("--plot", type=click.Path(path_type=Path), metavar="FILE", help="An SVG file.  [default: NAME-sweep.svg]")
@click.option("--json", "as_json", is_flag=True, help="A JSON line for each seed, in place of the table.")
@click.option("--db", default=DEFAULT_STORE, metavar="FILE_OR_URL", show_default=True, help="The store.")
@click.option("--name", metavar="NAME", help="Seed 7 is stored as the run NAME-seed-7.  [default: PACK's name]")
@world_model_options
@price_options
def sweep(
    pack: str,
    seed_list: str,
    years: int,
    cast: int | None,
    periods: int | None,
    leads: int | None,
    jobs: int | None,
    ray: str | None,
    plot: Path | None,
    as_json: bool,
    db: str,
    name: str | None,
    model: ModelChoice,
    prices: Prices | None,
) -> None:
    """Run many seeds of a world, and compare them. The same command again goes on where it stopped.

    --budget-tokens and --concurrency are for the whole sweep, and are shared evenly among its seeds.
    """
    from tallytale.cli.pack import load_with_warnings
    from tallytale.cli.showing.terminal import note
    from tallytale.store.store import Store
    from tallytale.sweep.cluster import play_on_ray, require_cluster
    from tallytale.sweep.local import cores, play_locally
    from tallytale.sweep.plan import prepare, run_name
    from tallytale.sweep.plot import require_room
    from tallytale.sweep.seeds import parse_seeds
    from tallytale.sweep.task import Task
    from tallytale.world.runs.run import Run
    from tallytale.world.setting.records import SMALL_CONTEXT, RunSettings
    from tallytale.world.setting.setting import Setting

    if leads and not model.name:
        raise click.UsageError("--leads needs --model.")
    seeds, loaded, name = parse_seeds(seed_list), load_with_warnings(pack), name or Path(pack).stem
    periods, cast = periods or loaded.calendar.periods, cast or len(loaded.characters)
    Setting(loaded, cast, periods)  # refuses a cast that the pack cannot fill, before any writing
    require_room(plot := plot or Path(f"{name}-sweep.svg"))
    endpoint = _endpoint(model, elsewhere=ray is not None)
    if ray is not None:
        require_cluster(ray, db)
    jobs = min(jobs or (len(seeds) if ray else cores()), len(seeds), model.concurrency if endpoint else len(seeds))
    calls = max(1, model.concurrency // jobs)
    budget = None if model.budget_tokens is None else model.budget_tokens // len(seeds)
    tasks = [Task(seed, run_name(name, seed), db, endpoint, calls, budget) for seed in seeds]
    with Store(db, create=True) as store:
        context = model.context or SMALL_CONTEXT
        settings = RunSettings(0, years, periods, cast, model.name, model.arbiter, leads, context=context)
        prepare(store, name, loaded, settings, seeds)
        who = f"model {model.name}" if model.name else "the built-in cast, no model"
        note(
            f"{name}: {loaded.title}, up to {jobs:,} of {len(seeds):,} seeds at once{' on Ray' if ray else ''}; {who}."
        )
        if endpoint:
            note(forecast(sum(calls_to_come(Run.open(store, task.name)) for task in tasks), prices))
        if budget is not None:
            note(f"Each seed may spend {budget:,} tokens.")
        first = Run.open(store, tasks[0].name)
        results = _follow(play_on_ray(tasks, jobs, ray) if ray else play_locally(tasks, jobs), len(tasks))
        _show(results, first, plot, as_json)
    if failed := [result for result in results if result.error]:
        raise Stopped(f"{len(failed):,} of {len(results):,} seeds did not finish. {_GO_ON}")


def _endpoint(model: ModelChoice, *, elsewhere: bool) -> EndpointSettings | None:
    import asyncio

    from tallytale.models.endpoint import OPENAI_URL, EndpointSettings

    if model.name is None:
        return None
    # Settled here, so that a worker with another environment cannot send the prompts to another server.
    url = model.base_url or os.environ.get("OPENAI_BASE_URL", "").strip()
    if (url or not elsewhere) and (checked := model.endpoint()):
        asyncio.run(checked.aclose())
    return EndpointSettings(model.name, url or OPENAI_URL, model.timeout, model.temperature, model.extra_body)


def _follow(coming: Generator[SeedResult, None, None], total: int) -> list[SeedResult]:
    from tallytale.cli.showing.terminal import note

    results = []
    try:
        with closing(coming):
            for result in coming:
                results.append(result)
                note(
                    f"{len(results)}/{total} {result.name} ", f"failed: {result.error}" if result.error else "is done."
                )
    except (Stopped, KeyboardInterrupt) as cause:
        raise Stopped(f"{str(cause) or 'Interrupted.'}\n{_GO_ON}") from None
    return sorted(results, key=lambda result: result.seed)


def _show(results: list[SeedResult], first: Run, path: Path, as_json: bool) -> None:
    from tallytale.cli.showing.terminal import note, say
    from tallytale.language import Phrasebook
    from tallytale.sweep.plot import plot, save
    from tallytale.sweep.table import json_lines, table
    from tallytale.world.reading.stories import who_speaks

    pack, settings, speaking = first.setting.pack, first.settings, who_speaks(first)
    words = Phrasebook(pack.language, "sweep")
    shape = words.say("shape", seeds=len(results), years=settings.years, periods=settings.periods, cast=settings.cast)
    if as_json:
        sys.stdout.buffer.writelines(json_lines(results, settings.model))
        sys.stdout.buffer.flush()
    else:
        say((pack.title, "bold"))
        for line in (shape, speaking, "", *table(results, words)):
            say(line)
    if finished := [result for result in results if result.years]:
        left_out = words.say("left_out", failed=failed) if (failed := len(results) - len(finished)) else ""
        save(path, plot(finished, pack.title, [f"{shape} {words.say('key')}", f"{speaking} {left_out}"], words))
        note(f"Wrote {path}.")
