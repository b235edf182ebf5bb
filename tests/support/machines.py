"""Runs a Hypothesis state machine with the same examples every time."""

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

_QUICK = settings(
    max_examples=60,
    stateful_step_count=40,
    phases=[Phase.generate],  # without shrinking, a failure is as quick as a pass
    database=None,
    deadline=None,
    report_multiple_bugs=False,
    suppress_health_check=[HealthCheck.too_slow],
)


def explore(machine):
    """The machine adds to `reached` what came about, which is returned so that a test can ask for enough."""
    reached = set()

    @seed(1)
    def start():
        return machine(reached)

    run_state_machine_as_test(start, settings=_QUICK)
    return reached
