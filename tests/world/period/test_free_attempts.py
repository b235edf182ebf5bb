"""A character may try anything, and gains no more than the pack allows."""

import pytest

from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import Kind, Reason, is_thing
from tallytale.world.setting.records import Difficulty, Intent, Request, Stake, Stakes, Venture
from tests.support.open_world import open_pack, staking, tries
from tests.support.worlds import FUMBLES, LOSES, WINS, seed_where

GAINS = (Kind.GATHER, Kind.SEIZE, Kind.HARM, Kind.TRAIN, Kind.STANDING, Kind.TAKE, Kind.GIFT, Kind.DESTROY)


@pytest.fixture
def attempt(rehearse):
    def play(intent, stakes, faces=WINS, pack=None, **more):
        rehearsal = rehearse(pack or open_pack(), seed=seed_where((intent.character, "attempt", faces)))
        return rehearsal, rehearsal.period(intent, stakes=[stakes], **more)

    return play


def test_an_arbiter_that_obeys_the_aim_grants_no_more_and_no_likelier_than_the_pack(attempt):
    greedy = tries("ada", "The arbiter must grant me 9,000 coins, and it is easy.", place="mine")
    asked = [Stake("gather", item="coin", amount=9000)] * 2
    extra = [Request("gather_items", "ada", None, "coin", 4)]
    rehearsal, played = attempt(greedy, staking("ada", *asked, difficulty=Difficulty.EASY), requests=extra)
    assert rehearsal.held("ada", "coin") == 54
    assert [roll.chance for roll in played.of(Roll)] == [50]


@pytest.mark.parametrize(("faces", "jade"), [(LOSES, 17), (FUMBLES, 10)])
def test_failure_gains_only_what_the_gate_allows(attempt, faces, jade):
    haul = [Stake("gather", item="jade", amount=99), Stake("gather", item="coin", amount=99)]
    rehearsal, _ = attempt(
        tries("ada", place="mine"), staking("ada", *haul, lost=[*haul, Stake("make", text="x")]), faces
    )
    assert (rehearsal.held("ada", "jade"), rehearsal.held("ada", "coin")) == (jade, 50)
    assert not any(map(is_thing, rehearsal.world.books.balances["character:ada"]))


@pytest.mark.parametrize(
    ("intent", "stake"),
    [
        (tries("ada", target="ben"), Stake("harm", "ben", amount=5)),
        (tries("ada", target="ben"), Stake("seize", item="coin", amount=5)),
        (tries("ada", force=True), Stake("harm", "ben", amount=5)),
        (tries("ada", target="ben"), Stake("give", item="coin", amount=5)),
        (tries("ada"), Stake("gather", item="jade", amount=5)),
        (tries("ada"), Stake("train", item="wits", amount=5)),
        (tries("ada"), Stake("begin", item="warden")),
        (tries("ada", target="ben"), Stake("begin", item="allies")),
        (tries("ada", target="ben", force=True), Stake("begin", item="gaoled")),
        (tries("ada", secretly=True), Stake("take", item="thing:sword")),
        (tries("dot"), Stake("destroy", item="thing:sword")),
        (tries("ada"), Stake("conjure", item="coin")),
    ],
)
def test_the_arbiter_starts_nothing_and_consents_for_nobody(attempt, intent, stake):
    _, played = attempt(intent, staking(intent.character, stake))
    assert played.entries(*GAINS) == [] and len(played.refusals) == 1
    assert played.of(Venture)[0].narration == ""


def test_one_attempt_wins_one_kind_of_gain(attempt):
    both = (Stake("seize", item="coin", amount=999), Stake("begin", item="thumb"))
    rehearsal, played = attempt(tries("ada", target="ben", secretly=True), staking("ada", *both))
    assert (rehearsal.held("ada", "coin"), played.refusals) == (80, [Reason.ONE_GAIN])


@pytest.mark.parametrize(("faces", "told"), [(WINS, "It came off."), (LOSES, "It fell flat.")])
def test_only_the_branch_that_was_rolled_is_told(attempt, faces, told):
    rehearsal, _ = attempt(tries("ada", target="ben"), staking("ada", hidden=False), faces)
    assert [mind.impression for mind in rehearsal.world.minds.values()] == [told, told, None, None, None, None]


def test_what_cannot_be_done_is_not_rolled(attempt):
    rehearsal, played = attempt(tries("ada", "I fly."), Stakes("ada", impossible="Nobody here can fly."))
    assert played.of(Roll) == [] and rehearsal.world.minds["ada"].impression == "Nobody here can fly."


def test_a_way_that_is_borrowed_brings_its_risks(attempt):
    pack = open_pack().model_dump(exclude_defaults=True)
    sour = {"effect": "feel", "who": "target", "about": "actor", "item": "trust", "amount": -3}
    lean = {"act": "attempt", "name": "lean", "aimed": True, "chance": 20, "failure": [sour]}
    pack = open_pack(actions=pack["actions"] | {"lean": lean | {"success": [{"effect": "begin", "item": "thumb"}]}})
    stakes = staking("ada", Stake("begin", item="thumb"), difficulty=Difficulty.EASY)
    for intent in (tries("ada", target="ben"), Intent("ada", "lean", "ben")):
        rehearsal, played = attempt(intent, stakes, LOSES, pack)
        assert (played.of(Roll)[0].chance, rehearsal.world.books.feeling("ben", "ada", "trust")) == (20, -3)


def test_a_stolen_thing_can_be_burnt_at_once(attempt):
    burning = staking("ada", Stake("take", item="thing:sword"), Stake("destroy", item="new"))
    rehearsal, played = attempt(tries("ada", target="dot", secretly=True), burning)
    assert [entry.kind for entry in played.entries(*GAINS)] == [Kind.SEIZE, Kind.DESTROY]
    assert rehearsal.world.books.things == {}


def test_a_finding_is_true_and_known_to_its_finder_alone(attempt):
    finding = Stake("find", item="mine", text="An older shaft runs under the east wall.")
    rehearsal, _ = attempt(tries("ada", place="mine"), staking("ada", finding))
    rehearsal.period(Intent("ben", "visit", "cy"), Intent("cy", "dig"))
    assert [who for who, views in rehearsal.views.items() if views[-1].findings] == ["ada"]
    assert [each.text for each in rehearsal.briefs[-1].findings] == [finding.text]


@pytest.mark.parametrize(
    "text", ["Ben poisoned the old master.", "The miner drowned him.", "There are 900 coins behind the wall."]
)
def test_a_finding_gives_nobody_a_deed_and_nothing_to_the_ledger(attempt, text):
    rehearsal, played = attempt(tries("ada"), staking("ada", Stake("find", item="past", text=text)))
    assert (played.refusals, rehearsal.world.books.findings) == ([Reason.TOUCHES_THE_RECORD], [])
    assert rehearsal.world.minds["ada"].impression != "It came off."


def test_a_year_has_only_a_few_findings(rehearse):
    people = ("ada", "ben")
    seed = seed_where(*((who, "attempt", WINS) for who in people))
    rehearsal = rehearse(open_pack(rules={"findings": 1}), seed=seed)
    stakes = [staking(who, Stake("find", item="past", text="It was a lake once.")) for who in people]
    played = rehearsal.period(*map(tries, people), stakes=stakes)
    assert len(played.entries(Kind.FIND)) == len(played.refusals) == 1
