"""A few seeds of the fault simulation. `python -m benchmarks.faults` runs a thousand."""

from collections import Counter
from itertools import product

from tests.support.simulation import simulate
from tests.support.writers import FAULTS, WRITES

SEEDS = range(1, 17)


def test_worlds_come_through_every_fault_unchanged(tmp_path):
    reports = {seed: simulate(seed, tmp_path) for seed in SEEDS}
    assert {seed: report.violations for seed, report in reports.items() if report.violations} == {}

    fired = sum((report.faults for report in reports.values()), Counter())
    assert set(fired) == set(product(FAULTS, WRITES))
    assert any(report.races for report in reports.values())
    reached = sum((report.reached for report in reports.values()), Counter())
    assert {name for _, name in reached} >= {
        *("harm", "seize", "gift", "trade", "transfer", "relationship", "gather"),
        *("accepted", "fulfilled", "objective", "subjective", "unusable", "no_consent", "arbiter_cannot_create"),
    }
