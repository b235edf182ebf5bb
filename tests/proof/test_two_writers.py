"""Two ways in which one writer can overtake another, each at the exact moment."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from tallytale.models.caller import Caller
from tallytale.models.calls import Completion, Prompt
from tallytale.store.call_log import StoredCalls
from tallytale.store.store import Store
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import RunSettings
from tests.support.worlds import small_pack


@pytest.fixture
def store(tmp_path):
    with Store(str(tmp_path / "run.db"), create=True) as store:
        yield store


def test_steps_that_land_while_a_run_resumes_are_not_taken_for_a_broken_ledger(store):
    run = Run.create(store, None, small_pack(), RunSettings(seed=1, years=1, periods=2, cast=6))
    asyncio.run(Runner(run).finish())
    run.change(replace(run.settings, years=2))
    snapshot = run.stream.snapshot

    def overtaken(step):
        with ThreadPoolExecutor() as rival:
            rival.submit(asyncio.run, Runner(Run.open(store, None)).finish()).result()
        return snapshot(step)

    run.stream.snapshot = overtaken
    asyncio.run(Runner(run).finish())
    assert run.years_done() == 2


class Counting:
    name = "m"

    def __init__(self):
        self.asked = []

    async def complete(self, prompt, messages):
        self.asked.append(prompt.key)
        await asyncio.sleep(0)
        return Completion("Yes.")


def test_a_call_that_another_writer_records_while_this_one_waits_its_turn_is_not_made(store):
    stream, model = store.create("run", None, "", ""), Counting()
    mine, theirs = (Caller(model, StoredCalls(stream), concurrency=1) for _ in range(2))

    def ask(caller, key):
        return caller.ask(Prompt(key, "role", "", "Well?", None, 10, "{problem}"), str)

    async def both():
        return await asyncio.gather(ask(mine, "first"), ask(mine, "second"), ask(theirs, "second"))

    assert asyncio.run(both()) == ["Yes."] * 3
    assert model.asked == ["first", "second"]
