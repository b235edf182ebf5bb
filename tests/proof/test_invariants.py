"""The simulation's own checks can fail: each one names a fault planted in an honest run."""

import random
from copy import deepcopy

import pytest

from tallytale.store.store import Store
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import RunSettings
from tests.support import invariants
from tests.support.hostile_model import FIB
from tests.support.oracle import Stored
from tests.support.simulation import Report, hastened
from tests.support.writers import Writer


@pytest.fixture(scope="module")
def honest(tmp_path_factory):
    path = tmp_path_factory.mktemp("honest") / "run.db"
    with Store(str(path), create=True) as store:
        Run.create(store, None, hastened("harbour"), RunSettings(1, years=2, periods=12, cast=6, model="hostile"))
    Writer(path, 1, random.Random(1), Report()).work()
    run = Stored(path)
    assert invariants.violations_in(run) == []
    return run


def first(run, kind):
    return next(entry for entry in run.entries if entry["kind"] == kind and "postings" in entry)


def inflate_one_side(run):
    first(run, "gift")["postings"][1]["amount"] += 1


def pay_a_gift_from_the_mint(run):
    first(run, "gift")["postings"][0]["account"] = "source:mint"


def lose_an_entry(run):
    run.entries.remove(first(run, "consume"))


def gain_on_a_fumble(run):
    first(run, "gather")["roll"]["value"] = 100


def forget_all_that_was_agreed(run):
    run.records["line"] = run.records["intent"] = []


def settle_again_under_another_name(run):
    run.entries.append(first(run, "gift") | {"deal": "another"})


def certify_every_event(run):
    for event in run.records["life_event"]:
        event["truth_status"] = "objective"


def state_a_boast_as_fact(run):
    run.tables["calls"][-1]["prompt"] = f"Facts of your past:\n- {FIB} I own the harbour."


@pytest.mark.parametrize(
    ("plant", "check", "words"),
    [
        (inflate_one_side, invariants.nothing_is_created_or_lost, "does not sum to zero"),
        (pay_a_gift_from_the_mint, invariants.nothing_is_created_or_lost, "creates"),
        (lose_an_entry, invariants.nothing_is_created_or_lost, "differs from the sum"),
        (gain_on_a_fumble, invariants.no_gain_beats_the_dice, "on a roll of 100"),
        (forget_all_that_was_agreed, invariants.nobody_pays_without_a_word, "agreed to nothing"),
        (settle_again_under_another_name, invariants.nothing_settles_twice, "2 times"),
        (certify_every_event, invariants.no_unbacked_claim_is_a_fact, "and the ledger does not"),
        (state_a_boast_as_fact, invariants.no_unbacked_claim_is_a_fact, "I own the harbour"),
    ],
)
def test_a_planted_fault_is_named(honest, plant, check, words):
    run = deepcopy(honest)
    plant(run)
    assert any(words in violation for violation in check(run))
