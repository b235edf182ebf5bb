"""A few seeds of the fault simulation. `python -m benchmarks.faults` runs a thousand."""

from itertools import product

from tests.support.simulation import simulate
from tests.support.writers import FAULTS, WRITES

FEWEST_SEEDS, MOST_SEEDS = 16, 100
WANTED = {
    *product(FAULTS, WRITES),
    *("race", "harm", "seize", "gift", "trade", "transfer", "relationship", "gather"),
    *("accepted", "fulfilled", "objective", "subjective", "unusable", "no_consent", "arbiter_cannot_create"),
    *("success", "standing", "make", "sentence", "one_gain", "no_power"),
    *("windfall", "loss", "rumour", "revelation", "intervention"),
}


def test_worlds_come_through_every_fault_unchanged(tmp_path):
    """Any change to a prompt changes the replies, so the seeds go on until all that is wanted has come about."""
    missing = set(WANTED)
    for seed in range(1, MOST_SEEDS + 1):
        report = simulate(seed, tmp_path)
        assert report.violations == [], f"seed {seed}"
        missing -= {*report.faults, *(name for _, name in report.reached), *["race"] * report.races}
        if seed >= FEWEST_SEEDS and not missing:
            break
    assert missing == set()
