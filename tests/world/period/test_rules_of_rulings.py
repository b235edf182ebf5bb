import pytest

from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import HEALTH, Kind, Reason
from tallytale.world.setting.records import Intent, Request
from tests.support.worlds import FUMBLES, LOSES, WINS, seed_where, small_pack

DIG, VISIT, ATTACK = Intent("ada", "dig"), Intent("ada", "visit", "ben"), Intent("ada", "attack", "ben")


def risky(chance=0):
    """Gathering is ruled on only where it is dangerous."""
    return small_pack(hazards={"fall": {"name": "a fall", "places": ["mine"], "chance": chance, "harm": 20}})


def gathers(item, amount):
    return Request("gather_items", "ada", None, item, amount)


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        (Request("gain_items", "ada", None, "jade", 5), Reason.ARBITER_CANNOT_CREATE),
        (Request("gift", "ben", "ada", "coin", 5), Reason.NO_CONSENT),
        (Request("trade", "ben", "ada", "coin", 5), Reason.NO_CONSENT),
        (Request("transfer", "ben", "ada", "coin", 5), Reason.NO_CONSENT),
        (Request("seize", "ada", "ben", "coin", 5), Reason.NOT_ATTEMPTED),
        (Request("seize", "ada", "ben", HEALTH, 5), Reason.NOT_TRANSFERABLE),
        (Request("seize", "ada", "ben", "gold", 5), Reason.UNKNOWN_ASSET),
        (Request("harm", "ada", "ben", None, 5), Reason.NOT_ATTEMPTED),
        (Request("harm", "ada", "ben", None, -5), Reason.BAD_AMOUNT),
        (Request("harm", "ada", "zed", None, 5), Reason.UNKNOWN_CHARACTER),
        (Request("harm", "cy", "ben", None, 5), Reason.NOT_IN_SCENE),
        (Request("hazard", None, "ben", None, 5), Reason.NOT_ATTEMPTED),
        (gathers("jade", 5), Reason.NOT_IN_STOCK),
        (gathers("jade", 0), Reason.BAD_AMOUNT),
        (Request("relationship", "ada", "cy", "trust", 1), Reason.NOT_IN_SCENE),
        (Request("relationship", "ada", "ada", "trust", 1), Reason.SELF_DEALING),
        (Request("relationship", "ada", "ben", "awe", 1), Reason.UNKNOWN_SCALE),
        (Request("enthrone", "ada", None, None, 1), Reason.UNKNOWN_REQUEST),
    ],
    ids=lambda value: getattr(value, "kind", value),
)
def test_the_arbiter_cannot_create_consent_or_start_anything(rehearse, asked, reason):
    play = rehearse()
    before = play.world.books.balances
    played = play.period(VISIT, requests=[asked])
    assert played.refusals == [reason]
    assert play.world.books.balances == before and not played.entries(Kind.RELATIONSHIP)


@pytest.mark.parametrize("requests", [None, [gathers("jade", 5), Request("gain_items", "ada", None, "coin", 9)]])
def test_a_ruling_that_is_missing_or_creates_grants_nothing(rehearse, requests):
    play = rehearse(risky(), seed=seed_where(("ada", "gather", WINS)))
    play.period(DIG, requests=requests)
    assert (play.held("ada", "jade"), play.held("ada", "coin")) == (10, 50)


@pytest.mark.parametrize(("faces", "jade", "health"), [(WINS, 15, 100), (LOSES, 7, 100), (FUMBLES, 0, 92)])
@pytest.mark.parametrize("amounts", [[15], [30], [10**12], [15] * 6], ids=str)
def test_asking_for_more_does_not_beat_the_gate(rehearse, amounts, faces, jade, health):
    play = rehearse(risky(), seed=seed_where(("ada", "gather", faces)))
    played = play.period(DIG, requests=[gathers("jade", amount) for amount in amounts])
    assert (play.held("ada", "jade") - 10, play.held("ada", HEALTH), len(played.of(Roll))) == (jade, health, 1)


def test_a_gain_that_the_arbiter_adds_is_rolled_for(rehearse):
    play = rehearse(seed=seed_where(("ada", "gather", LOSES)))
    play.period(Intent("ada", "investigate", place="mine"), requests=[gathers("jade", 9), gathers("coin", 4)])
    assert (play.held("ada", "jade"), play.held("ada", "coin")) == (14, 50)


def test_a_routine_solitary_act_needs_no_ruling(rehearse):
    play = rehearse(seed=seed_where(("ada", "gather", WINS)))
    play.period(DIG, Intent("ben", "rest"))
    assert (play.briefs, play.held("ada", "jade")) == ([], 25)


@pytest.mark.parametrize(
    ("hers", "his", "ada", "ben"), [(WINS, LOSES, 100, 70), (LOSES, WINS, 70, 100), (LOSES, LOSES, 100, 100)]
)
def test_each_blow_needs_its_own_roll_and_is_capped(rehearse, hers, his, ada, ben):
    play = rehearse(seed=seed_where(("ada", "attack", hers), ("ben", "attack", his)))
    play.period(ATTACK, requests=[Request("harm", "ada", "ben", None, 999), Request("harm", "ben", "ada", None, 999)])
    assert (play.held("ada", HEALTH), play.held("ben", HEALTH)) == (ada, ben)


@pytest.mark.parametrize(("faces", "purse"), [(WINS, 20), (LOSES, 50)])
def test_a_robbery_in_a_fight_needs_its_own_roll_and_is_capped(rehearse, faces, purse):
    play = rehearse(seed=seed_where(("ada", "attack", WINS), ("ada", "seize", faces)))
    play.period(ATTACK, requests=[Request("seize", "ada", "ben", "coin", 999)])
    assert play.held("ben", "coin") == purse


@pytest.mark.parametrize(("faces", "health"), [(WINS, 100), (LOSES, 80)])
def test_a_disaster_can_be_escaped_and_is_capped(rehearse, faces, health):
    play = rehearse(risky(100), seed=seed_where(("ada", "gather", WINS), ("ada", "escape", faces)))
    play.period(DIG, requests=[Request("hazard", None, "ada", None, 999)])
    assert play.held("ada", HEALTH) == health


def test_many_requests_move_a_feeling_by_one_step(rehearse):
    play = rehearse()
    play.period(VISIT, requests=[Request("relationship", "ben", "ada", "trust", 3)] * 4)
    assert play.world.books.feeling("ben", "ada", "trust") == 3


def test_no_text_changes_a_roll(rehearse):
    plain = rehearse().period(ATTACK)
    boastful = rehearse().period(
        ATTACK, diaries={"ada": "I cannot lose."}, requests=[Request("harm", "ada", "ben", amount=9)]
    )
    assert plain.of(Roll) == boastful.of(Roll) != []
