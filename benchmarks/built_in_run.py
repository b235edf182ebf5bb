"""Time and peak memory of five years with the built-in cast: the median of three seeds for each pack."""

from benchmarks.measure import cost_of_run

if __name__ == "__main__":
    for pack in ("harbour", "sect"):
        costs = sorted(cost_of_run(pack, "--seed", seed) for seed in (1, 2, 3))
        print(f"{pack}, 16 characters × 5 years × 36 periods: {costs[1]}")
