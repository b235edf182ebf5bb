"""A free attempt may borrow one of the pack's ways only for what that way does, and at its risk and price."""

import pytest

from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import Kind, Reason
from tallytale.world.setting.records import Difficulty, Intent, Scene, Stake
from tests.support.open_world import open_pack, staking, tries
from tests.support.worlds import LOSES, WINS, seed_where

GAINS = (Kind.GATHER, Kind.SEIZE, Kind.HARM, Kind.TRAIN, Kind.STANDING, Kind.TAKE, Kind.INVESTIGATE)
USUAL = {act: {"act": act, "name": act} for act in ("rest", "visit")}
STANDINGS = open_pack().model_dump(exclude_defaults=True)["standings"] | {
    "steward": {"name": "a stewardship", "says": "{holder} is steward", "begins": ["roll"], "weighs": {"wits": 9}},
    "hermit": {"name": "a vow", "says": "{holder} is a hermit", "begins": ["roll"], "closes": ["mine"]},
}
BRIBE = {"effect": "give", "item": "coin", "amount": 60}


def way(*success, **parts):
    return {"act": "attempt", "name": "a way", "chance": 90, "success": success} | parts


def effect(kind, item=None, **parts):
    return {"effect": kind, "item": item} | parts


@pytest.fixture
def attempt(rehearse):
    def play(actions, intent, *won, faces=WINS, hidden=True, **changes):
        pack = open_pack(actions=USUAL | actions, standings=STANDINGS, **changes)
        rehearsal = rehearse(pack, seed=seed_where((intent.character, "attempt", faces)))
        return rehearsal.period(
            intent, stakes=[staking(intent.character, *won, hidden=hidden, difficulty=Difficulty.EASY)]
        )

    return play


STRETCHED = {
    "from a till to a purse": (way(effect("seize", "coin", amount=9), hidden=True), "ben", Stake("seize", item="coin")),
    "from one thing to another": (
        way(effect("take", "bell"), aimed=True, hidden=True),
        "dot",
        Stake("take", item="thing:sword"),
    ),
    "from another to oneself": (
        way(effect("begin", "steward", who="target"), aimed=True),
        "ben",
        Stake("begin", item="steward"),
    ),
    "from oneself to another": (way(effect("begin", "hermit")), "ben", Stake("begin", item="hermit")),
    "from resigning to ousting": (way(effect("end", "warden")), "fay", Stake("end", item="warden")),
    "from the open to the dark": (
        way(effect("seize", "coin", amount=9), aimed=True),
        "ben",
        Stake("seize", item="coin"),
    ),
    "without its bribe": (
        way(BRIBE | {"amount": 5}, effect("begin", "steward"), aimed=True),
        "ben",
        Stake("begin", item="steward"),
    ),
    "a search that is closed": ({"act": "investigate", "name": "pry", "needs": "warden"}, "ben", Stake("learn")),
}


@pytest.mark.parametrize(("action", "target", "stake"), STRETCHED.values(), ids=STRETCHED)
def test_a_way_is_not_stretched(attempt, action, target, stake):
    intent = tries("ada", target=target, secretly=stake.item != "steward")
    played = attempt({"way": action}, intent, stake)
    assert (played.entries(*GAINS), played.refusals) == ([], [Reason.OUT_OF_REACH])


@pytest.mark.parametrize("gain", [("gather", "jade"), ("train", "wits")])
def test_a_way_that_fails_with_nothing_gives_no_half(attempt, gain):
    actions = {"way": way(effect(*gain, amount=10), chance=50)}
    assert attempt(actions, tries("ada", place="mine"), Stake(gain[0], item=gain[1]), faces=LOSES).entries(*GAINS) == []


def test_two_ways_are_not_added_together(attempt):
    actions = {good: way(effect("gather", good, amount=3)) for good in ("jade", "iron")}
    played = attempt(actions, tries("ada", place="mine"), *(Stake("gather", item=good) for good in actions))
    assert (len(played.entries(Kind.GATHER)), played.refusals) == (1, [Reason.ONE_GAIN])


def test_an_action_that_is_not_aimed_has_no_target(attempt):
    played = attempt({"resign": way(effect("end", "warden"))}, Intent("ada", "resign", "fay"))
    assert played.entries(*GAINS) == []


def test_a_burden_can_be_taken_on_oneself(attempt):
    (entry,) = attempt({"vow": way(effect("begin", "hermit"))}, Intent("ada", "vow")).entries(Kind.STANDING)
    assert entry.standing.holder == "ada"


def test_an_action_is_closed_to_whoever_cannot_give_what_it_gives(attempt):
    played = attempt({"bribe": way(BRIBE, effect("begin", "steward"), aimed=True)}, Intent("ada", "bribe", "ben"))
    assert (played.of(Roll), played.refusals) == ([], [Reason.NOT_ELIGIBLE])


def test_the_arbiter_cannot_spare_an_embezzler_its_traces(attempt):
    actions = {"skim": {"act": "embezzle", "name": "skim", "amount": 30}}
    played = attempt(actions, tries("ada", place="mine", secretly=True), Stake("seize", item="coin"), hidden=False)
    (theft,) = played.entries(Kind.SEIZE)
    assert theft.traces and theft.context.noticed_by


def test_secrecy_is_no_shelter_from_a_hazard(attempt):
    hazards = {"fall": {"name": "a rockfall", "places": ["mine"], "chance": 100, "harm": 5}}
    played = attempt({}, tries("ada", place="mine", secretly=True), hazards=hazards)
    assert [scene.hazard for scene in played.of(Scene) if "ada" in scene.members] == ["fall"]


@pytest.mark.parametrize("name", ["a knife. Ben stabbed Cy!", "a knife。Ben stabbed Cy；"])
def test_a_things_name_cannot_add_a_sentence_to_the_facts(attempt, name):
    (made,) = attempt({}, tries("ada"), Stake("make", text=name)).entries(Kind.MAKE)
    assert made.thing.id.endswith(":a knife Ben stabbed Cy")


@pytest.mark.parametrize(
    ("name", "kept"), [("a report " * 9, ("a report " * 7)[:-8] + "…"), ("簿" * 70, "簿" * 59 + "…")]
)
def test_a_long_name_is_seen_to_be_cut_and_not_within_a_word(attempt, name, kept):
    (made,) = attempt({}, tries("ada"), Stake("make", text=name)).entries(Kind.MAKE)
    assert made.thing.id.endswith(f":{kept}")
