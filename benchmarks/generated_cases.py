"""How many five-year runs of the built-in cast give a sound case, and how the cases vary.

python -m benchmarks.generated_cases [SEEDS [FOLDER]]
"""

import asyncio
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks.kept_runs import kept_run
from tallytale.mystery.history.generating import NoMystery, generate
from tallytale.mystery.proving.suspect_test import interrogate


async def examine(run):
    """`generate` has itself checked the case, with no warning, and won it."""
    started = time.process_time()
    try:
        case = (await generate(run, 1)).value
    except NoMystery:
        return None
    seconds, culprit = time.process_time() - started, case.solution.culprit
    innocents = [each for who, each in case.suspects.items() if who != culprit]
    return {
        "shape": case.source.shape,
        "violations": sum([len(exchange.violations) async for exchange in interrogate(case, listens=False)]),
        "culprit": culprit,
        "suspects": len(case.suspects),
        "innocent liars": sum(bool(each.lies) for each in innocents),
        "wrong witness": any(b.state == "believes" for held in case.beliefs.values() for b in held.values()),
        "seconds": seconds,
    }


def one_seed(pack, folder, seed):
    with kept_run(pack, seed, folder) as run:
        return asyncio.run(examine(run))


if __name__ == "__main__":
    seeds = range(1, int(sys.argv[1]) + 1 if sys.argv[1:] else 101)
    for pack in ("harbour", "sect", "office"):
        with ProcessPoolExecutor() as pool:
            cases = [case for case in pool.map(partial(one_seed, pack, next(iter(sys.argv[2:]), None)), seeds) if case]
        print(f"{pack}: {len(cases)} of {len(seeds)} seeds; at most {max(c['seconds'] for c in cases):.2f} s of CPU")
        for trait in (trait for trait in cases[0] if trait != "seconds"):
            print(f"  {trait}: {dict(Counter(case[trait] for case in cases).most_common())}", flush=True)
