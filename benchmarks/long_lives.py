"""Year 50 against year 5 of each pack, with the built-in cast: who is left, what happens, and what it costs."""

import argparse
import tempfile
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.measure import cost_of, cost_of_run
from tallytale.ledger.entries import RANK
from tallytale.store.store import Store
from tallytale.world.reading.chronicle import chronicle
from tallytale.world.runs.run import Run

EARLY, LATE = 5, 50


class Census(NamedTuple):
    alive: int
    happenings: int
    money: int  # of people and factions, and in escrow
    at_the_top: int
    snapshot_kilobytes: int


def census(run, year):
    step = run.settings.year_end(year)
    world = run.world_at(step)
    books, setting = world.books, world.setting
    alive = [who for who in books.people if books.is_alive(who)]
    purses = (account for account in books.balances if account.startswith(("character:", "faction:", "escrow:")))
    return Census(
        len(alive),
        chronicle(run, year, 0).noteworthy,
        sum(books.balance(account, setting.money) for account in purses),
        sum(books.held(who, RANK) == len(setting.pack.ranks) - 1 for who in alive),
        len(run.stream.snapshot(step).body.encode()) // 1024,
    )


def measure(pack, seed, options, folder):
    arguments, db = (pack, "--seed", seed, *options), Path(folder, f"{pack}-{seed}.db")
    short, long = cost_of_run(*arguments, "--years", EARLY), cost_of("run", *arguments, "--years", LATE, "--db", db)
    with Store(str(db)) as store:
        run = Run.open(store, None)
        early, late = census(run, EARLY), census(run, LATE)
    print(f"{pack}, seed {seed}\n  year {EARLY}: {early}; {short}\n  year {LATE}: {late}; {long}", flush=True)
    return {
        "alive (at least 0.8)": late.alive / early.alive,
        "happening (at least 0.8)": late.happenings / early.happenings,
        "money (at most 2.5)": late.money / early.money,
        "share at the top rank (under 0.33)": late.at_the_top / late.alive,
        "CPU (at most 12)": long.cpu_seconds / short.cpu_seconds,
        "peak memory (flat)": long.megabytes / short.megabytes,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*", default=["harbour", "sect", "office"])
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--periods", type=int, help="in place of the pack's calendar, for a quick look")
    parser.add_argument("--keep", help="a folder in which to leave the long runs")
    asked = parser.parse_args()
    options = ("--periods", asked.periods) if asked.periods else ()
    for pack in asked.packs:
        results = []
        for seed in range(1, asked.seeds + 1):
            with tempfile.TemporaryDirectory() as folder:
                results.append(measure(pack, seed, options, asked.keep or folder))
        print(f"{pack}: year {LATE} against year {EARLY}, over {asked.seeds} seeds")
        for figure in results[0]:
            values = [result[figure] for result in results]
            print(f"  {figure}: {mean(values):.2f}, from {min(values):.2f} to {max(values):.2f}", flush=True)


if __name__ == "__main__":
    main()
