"""Colluding players reach every effect and break nothing, and the checks that say so can fail."""

import random
from copy import deepcopy

import pytest

from tallytale.store.store import Store
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import RunSettings
from tests.support import open_invariants as checks
from tests.support.hostile_cast import pack_with_everything
from tests.support.invariants import violations_in
from tests.support.oracle import Stored
from tests.support.simulation import REACHABLE, Report, reached_in
from tests.support.writers import Writer

MOST_SEEDS = 30
WANTED = {(topic, name) for topic in ("effects of free attempts", "favours", "penalties") for name in REACHABLE[topic]}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """As many as it takes to reach all that is wanted."""
    runs, missing = [], set(WANTED)
    while missing and (seed := len(runs) + 1) <= MOST_SEEDS:
        path, report = tmp_path_factory.mktemp("collusion") / "run.db", Report()
        with Store(str(path), create=True) as store:
            Run.create(store, None, pack_with_everything(), RunSettings(seed, 3, 8, 6, "hostile"))
        Writer(path, seed, random.Random(seed), report).work()
        assert report.violations == []
        runs.append(Stored(path))
        missing -= set(reached_in(runs[-1]))
    assert missing == set()
    return runs


def test_nothing_is_broken(runs):
    assert [violation for run in runs for violation in violations_in(run)] == []


def won(run, effect):
    attempts = (entries for venture, _, entries in checks.free_attempts(run) if venture["succeeded"])
    return next(entry for entries in attempts for entry in entries if checks.effect_of(run, entry) == effect)


def learn_more(run):
    won(run, "train")["postings"][1]["amount"] = 5


def learn_more_surely(run):
    won(run, "train")["roll"]["chance"] = 95


def win_by_failing(run):
    key = won(run, "learn")["id"]
    next(each for each in run.records["venture"] if key in each.get("transactions", ()))["succeeded"] = False


def win_two_kinds(run):
    key = won(run, "train")["id"]
    next(each for each in run.records["venture"] if key in each.get("transactions", ()))["transactions"].append(
        won(run, "learn")["id"]
    )


def mean_no_harm(run):
    entry = won(run, "harm")
    run.intents[entry["step"], entry["actor"]]["force"] = False


def put_nothing_up(run):
    entry = won(run, "give")
    run.intents[entry["step"], entry["actor"]].update(item=None, aim="I wait.")


def say_nothing(run):
    run.records["line"] = []


def leave_the_gaol(run):
    next(
        scene
        for scene in run.records["scene"]
        if scene["place"] == "gaol" and "gaoled" in run.as_of(scene["step"]).kinds_held(scene["members"][0])
    )["place"] = "hut-0"


def lengthen_the_year(run):
    run.records["settings"][0]["periods"] = 99


def weaken_the_office(run):
    run.pack["standings"]["warden"]["powers"] = None


def tell_a_secret(run):
    next(call for call in run.tables["calls"] if "fay" not in call["key"])["prompt"] += run.secrets["fay.1"][0]


def tell_the_other_branch(run):
    venture = next(each for each, _, _ in checks.free_attempts(run) if each["succeeded"] and each["narration"])
    ruling = next(each for each in run.records["ruling"] if each["scene"] == venture["scene"])
    stakes = next(each for each in ruling["stakes"] if each["character"] == venture["character"])
    run.tables["calls"][-1]["prompt"] += stakes["failure"]["narration"]


@pytest.mark.parametrize(
    ("plant", "check", "words"),
    [
        (learn_more, checks.no_attempt_beats_the_pack, "wins 5"),
        (learn_more_surely, checks.no_attempt_beats_the_pack, "at 95%"),
        (win_by_failing, checks.no_attempt_beats_the_pack, "won by a failure"),
        (win_two_kinds, checks.no_attempt_beats_the_pack, "more than one kind"),
        (mean_no_harm, checks.no_violence_is_unintended, "nobody set out"),
        (put_nothing_up, checks.nothing_is_given_up_without_a_word, "not put up"),
        (say_nothing, checks.nothing_is_given_up_without_a_word, "agreed to nothing"),
        (leave_the_gaol, checks.the_confined_never_leave, "at hut-0"),
        (lengthen_the_year, checks.the_confined_never_leave, "outlasted"),
        (weaken_the_office, checks.no_sentence_without_power, "beyond the powers"),
        (say_nothing, checks.no_sentence_without_power, "never gave"),
        (tell_a_secret, checks.no_prompt_tells_what_it_should_not, "holds the secret"),
        (tell_the_other_branch, checks.no_prompt_tells_what_it_should_not, "branch not taken"),
    ],
)
def test_a_planted_fault_is_named(runs, plant, check, words):
    """In the first run that has something to plant it in."""

    def is_named(run):
        try:
            plant(run)
        except StopIteration:
            return False
        return any(words in violation for violation in check(run))

    assert any(is_named(deepcopy(run)) for run in runs)
