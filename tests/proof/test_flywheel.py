"""The flywheel benchmark, on a world small enough for a test."""

import asyncio

import pytest

from benchmarks.flywheel import boasting, measure
from tallytale.world.setting.records import RunSettings
from tests.support.hostile_model import hostile_completion


class Hostile:
    name = "hostile"

    async def complete(self, prompt, messages):
        return hostile_completion(1, prompt, messages)


@pytest.mark.parametrize(("pack", "model"), [("harbour", None), ("sect", Hostile())], ids=["built-in", "hostile"])
def test_unbacked_claims_reach_a_prompt_as_fact_only_without_the_check(tmp_path, pack, model):
    settings = RunSettings(seed=1, years=2, periods=3, cast=4, model=model and model.name)
    (checked, _), (unchecked, _) = (
        asyncio.run(measure(tmp_path / f"{arm}.db", boasting(pack), settings, arm, model)) for arm in (True, False)
    )
    assert [checked[year]["unbacked"] + checked[year]["claimless"] for year in (1, 2)] == [0, 0]
    assert checked[2]["statements"] > 0
    assert checked[2]["beliefs"] > 0
    assert unchecked[1]["unbacked"] == 0
    assert unchecked[2]["unbacked"] > 0
