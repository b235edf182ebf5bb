"""How many five-year runs of the built-in cast give a sound case, and how the cases vary.

python -m benchmarks.generated_cases [SEEDS]
"""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tallytale.ledger.entries import Transaction
from tallytale.mystery.history.generating import NoMystery, generate
from tallytale.mystery.proving.suspect_test import interrogate
from tallytale.store.store import Store
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import RunSettings
from tallytale.world.setting.wording import happening


async def examine(run):
    """`generate` has itself checked the case, with no warning, and won it."""
    await Runner(run).finish()
    started = time.process_time()
    try:
        case = (await generate(run, 1)).value
    except NoMystery:
        return None
    seconds, culprit = time.process_time() - started, case.solution.culprit
    deed = next(run.read(Transaction, ref=case.evidence[case.solution.proof[1]].cites[0]))
    lies = case.suspects[culprit].lies.values()
    broken_by = (
        case.evidence[clue].aliases[0] if clue in case.evidence else "testimony"
        for lie in lies
        for [clue] in lie.break_by
    )
    return {
        "violations": sum([len(exchange.violations) async for exchange in interrogate(case, listens=False)]),
        "crime": happening(run.setting, deed),
        "culprit": culprit,
        "ladder": " > ".join(broken_by),
        "suspects": len(case.suspects),
        "innocent liar": any(each.lies for who, each in case.suspects.items() if who != culprit),
        "innocent with a second lie": any(len(each.lies) > 1 for who, each in case.suspects.items() if who != culprit),
        "wrong witness": any(b.state == "believes" for held in case.beliefs.values() for b in held.values()),
        "seconds": seconds,
    }


def one_seed(pack, seed):
    with tempfile.TemporaryDirectory() as folder, Store(str(Path(folder, "run.db")), create=True) as store:
        return asyncio.run(examine(Run.create(store, None, load_pack(pack), RunSettings(seed, 5, 36, 16))))


if __name__ == "__main__":
    seeds = range(1, int(sys.argv[1]) + 1 if sys.argv[1:] else 101)
    for pack in ("harbour", "sect"):
        with ProcessPoolExecutor() as pool:
            cases = [case for case in pool.map(partial(one_seed, pack), seeds) if case]
        print(f"{pack}: {len(cases)} of {len(seeds)} seeds; at most {max(c['seconds'] for c in cases):.2f} s of CPU")
        for trait in (trait for trait in cases[0] if trait != "seconds"):
            print(f"  {trait}: {dict(Counter(case[trait] for case in cases).most_common())}", flush=True)
