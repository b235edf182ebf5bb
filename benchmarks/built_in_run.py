"""Time and peak memory of five years with the built-in cast: the median of three seeds for each pack.

Given the `src` folder of another version, it runs `harbour` in each by turns and compares the two.
"""

import os
import sys
from statistics import median

from benchmarks.measure import Cost, cost_of_run

SEEDS = (1, 2, 3)


def cost_in(source: str, seed: int) -> Cost:
    os.environ["PYTHONPATH"] = source
    return cost_of_run("harbour", "--seed", seed)


def compare(other: str) -> None:
    own = os.environ.get("PYTHONPATH", "")
    pairs = [(cost_in(own, seed), cost_in(other, seed)) for seed in SEEDS]
    for seed, (ours, theirs) in zip(SEEDS, pairs, strict=True):
        print(f"seed {seed}: {ours}, beside {theirs}")
    time = median(ours.cpu_seconds / theirs.cpu_seconds for ours, theirs in pairs)
    memory = median(ours.megabytes / theirs.megabytes for ours, theirs in pairs)
    print(f"harbour: {time:.2f} times the CPU time, and {memory:.2f} times the memory")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        compare(sys.argv[1])
    else:
        for pack in ("harbour", "sect", "office"):
            costs = sorted(cost_of_run(pack, "--seed", seed) for seed in SEEDS)
            print(f"{pack}, 5 years × 36 periods: {costs[1]}")
