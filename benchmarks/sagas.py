"""Whether five years give at least 5 sagas of four steps or more, of at least 3 patterns, in under a second.

The sagas counted are the twelve that `tallytale sagas` prints, and the time is that of finding and telling them.

python -m benchmarks.sagas [SEEDS [FOLDER]]
"""

import sys
import time
from collections import Counter
from statistics import median

from benchmarks.kept_runs import kept_run
from tallytale.world.reading.sagas.finding import sagas
from tallytale.world.reading.sagas.shape import Saga


def one_seed(pack: str, seed: int, folder: str | None) -> tuple[list[Saga], float]:
    with kept_run(pack, seed, folder) as run:
        started = time.perf_counter()
        found = sagas(run)
        return [each for each in found if len(each.steps) >= 4], time.perf_counter() - started


if __name__ == "__main__":
    seeds = range(1, int(sys.argv[1]) + 1 if sys.argv[1:] else 21)
    for pack in ("harbour", "sect", "office"):
        runs, seconds = zip(*(one_seed(pack, seed, next(iter(sys.argv[2:]), None)) for seed in seeds), strict=True)
        counts, kinds = [len(each) for each in runs], [len({saga.pattern for saga in each}) for each in runs]
        enough = sum(count >= 5 and kind >= 3 for count, kind in zip(counts, kinds, strict=True))
        steps = [step for each in runs for saga in each for step in saga.steps]
        print(f"{pack}: {enough} of {len(seeds)} have enough; at least {min(counts)} sagas, of {min(kinds)} patterns")
        print(f"  found in {median(seconds):.2f} s (median), {max(seconds):.2f} s at most")
        print(f"  {sum(bool(step.quotes) for step in steps) / max(1, len(steps)):.0%} of steps quote somebody")
        print(f"  first: {dict(Counter(each[0].pattern for each in runs if each).most_common())}", flush=True)
