"""The office pack: a setting with no violence, made of data alone."""

import asyncio

import pytest

from tallytale.ledger.entries import HEALTH, Kind, Transaction
from tallytale.store.store import Store
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import RunSettings
from tests.support.command import tallytale

CORE = 6
PACK = load_pack("office")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    with Store(str(tmp_path_factory.mktemp("office") / "run.db"), create=True) as store:
        run = Run.create(store, None, PACK, RunSettings(1, 3, 36, CORE))
        asyncio.run(Runner(run).finish())
        yield run


def test_the_first_six_need_nobody_else_and_include_the_judge():
    core = dict(list(PACK.characters.items())[:CORE])
    named = {other for member in core.values() for other in member.relationships}
    named |= {goal.target for member in core.values() for goal in member.goals if goal.target}
    named |= {who for member in core.values() for secret in member.secrets for who in secret.known_by}
    assert named == set(core)
    assert any(PACK.standings[held.standing].powers for member in core.values() for held in member.standings)


def test_credit_is_taken_and_nobody_loses_health(run):
    entries = [entry for entry in run.read(Transaction) if entry.kind is not Kind.OPENING]
    assert any(entry.kind is Kind.SEIZE for entry in entries)
    assert [entry for entry in entries if any(posting.asset == HEALTH for posting in entry.postings)] == []


def test_its_history_makes_a_case_that_can_be_solved(run, tmp_path):
    file = tmp_path / "case.yaml"
    tallytale("case", "generate", "--out", file, "--db", run.stream.database.engine.url.database)
    assert "can be solved" in tallytale("case", "check", file).stdout
