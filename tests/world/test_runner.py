"""The runner, when another process writes the same run."""

import asyncio

from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import RunSettings
from tests.support.worlds import Rehearsal, small_pack


def test_no_step_is_played_past_the_end_when_another_process_has_just_reached_it(store):
    other = Rehearsal(store, run=Run.create(store, None, small_pack(), RunSettings(1, 1, 1, 2)))
    other.period()
    stale = other.run.last_step()
    other.end_year()
    run = Run.open(store, None)
    run.last_step = lambda: stale  # as it was read a moment ago
    assert asyncio.run(Runner(run).step()) is None
    assert other.run.last_step() == run.settings.last_step
