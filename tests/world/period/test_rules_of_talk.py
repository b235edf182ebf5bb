import pytest
from msgspec.structs import replace

from tallytale.ledger.entries import DealKind, Kind, Reason, Terms
from tallytale.world.setting.records import Intent, Line
from tests.support.worlds import says

VISIT = Intent("ada", "visit", "ben")
TRADE = Terms(DealKind.TRADE, "ada", "ben", {"jade": 4}, {"coin": 9})
MIRRORED = Terms(DealKind.TRADE, "ben", "ada", {"coin": 9}, {"jade": 4})
GIFT = Terms(DealKind.GIFT, "ada", "ben", {"coin": 5})
LOAN = Terms(DealKind.LOAN, "ada", "ben", {"coin": 20}, {"coin": 25}, {"jade": 4}, periods=2)
OFFER, ACCEPT = says("ada", offer=TRADE), says("ben", accepts=1)

TALKS = {
    "accepted": ([OFFER, ACCEPT], 59, []),
    "unanswered": ([OFFER], 50, []),
    "declined": ([OFFER, says("ben", declines=1)], 50, []),
    "accepted and declined": ([OFFER, says("ben", accepts=1, declines=1)], 50, []),
    "offered back": ([OFFER, says("ben", offer=MIRRORED)], 59, []),
    "accepted and offered back": ([OFFER, says("ben", accepts=1, offer=MIRRORED)], 59, []),
    "agreed twice": ([OFFER, ACCEPT, OFFER, says("ben", accepts=3)], 59, [Reason.UNKNOWN_OFFER]),
    "other terms offered back": ([OFFER, says("ben", offer=replace(MIRRORED, gives={"coin": 8}))], 50, []),
    "accepting one's own": ([OFFER, says("ada", accepts=1)], 50, [Reason.UNKNOWN_OFFER]),
    "accepting nothing": ([ACCEPT], 50, [Reason.UNKNOWN_OFFER]),
    "gift": ([says("ada", offer=GIFT)], 45, []),
    "gift declined": ([says("ada", offer=GIFT), says("ben", declines=1)], 50, []),
    "gift demanded": ([says("ben", offer=GIFT)], 50, []),
    "gift asked for and granted": ([says("ben", offer=GIFT), says("ada", accepts=2)], 45, []),
    "gift of what is lacking": ([says("ada", offer=replace(GIFT, gives={"coin": 51}))], 50, ["insufficient_holdings"]),
    "negative gift": ([says("ada", offer=replace(GIFT, gives={"coin": -5}))], 50, [Reason.BAD_AMOUNT]),
    "speaking for others": ([says("ben", offer=replace(GIFT, taker="cy"))], 50, [Reason.NO_CONSENT]),
    "to someone absent": ([says("ada", offer=replace(GIFT, taker="cy"))], 50, [Reason.NOT_IN_SCENE]),
    "to a stranger": ([says("ada", offer=replace(GIFT, taker="zed"))], 50, [Reason.UNKNOWN_CHARACTER]),
    "to oneself": ([says("ada", offer=replace(GIFT, taker="ada"))], 50, [Reason.SELF_DEALING]),
}


@pytest.mark.parametrize(("lines", "purse", "refusals"), TALKS.values(), ids=TALKS)
def test_only_a_speakers_own_words_give_its_consent(rehearse, lines, purse, refusals):
    play = rehearse()
    played = play.period(VISIT, lines=lines)
    assert len(played.of(Line)) == len(lines)
    assert (play.held("ada", "coin"), play.held("ben", "coin"), played.refusals) == (purse, 100 - purse, refusals)


def test_a_gift_intended_and_then_spoken_of_is_given_once(rehearse):
    played = rehearse().period(Intent("ada", "give", "ben", item="coin", amount=5), lines=[says("ada", offer=GIFT)])
    assert [entry.paid("character:ada") for entry in played.entries(Kind.GIFT)] == [{"coin": 5}]


def states(played):
    return [entry.contract.state for entry in played.entries(Kind.CONTRACT, Kind.TRANSFER) if entry.contract]


@pytest.mark.parametrize(
    ("answer", "state"), [({"accepts": 1}, "accepted"), ({"declines": 1}, "declined"), ({}, "lapsed")]
)
def test_an_offered_contract_is_accepted_declined_or_lapses(rehearse, answer, state):
    played = rehearse().period(VISIT, lines=[says("ada", offer=LOAN), says("ben", **answer)])
    assert states(played) == ["offered", state]


@pytest.mark.parametrize(("owed", "state", "coin", "jade"), [(25, "fulfilled", 55, 10), (99, "breached", 30, 14)])
def test_a_loan_falls_due_on_time(rehearse, owed, state, coin, jade):
    play = rehearse()
    play.period(VISIT, lines=[says("ada", offer=replace(LOAN, returns={"coin": owed})), ACCEPT])
    assert [states(play.period()) for _ in range(3)] == [[], [state], []]
    assert (play.held("ada", "coin"), play.held("ada", "jade")) == (coin, jade)


def test_a_debt_honoured_early_is_not_collected_again(rehearse):
    play = rehearse()
    play.period(VISIT, lines=[says("ada", offer=LOAN), ACCEPT])
    assert states(play.period(Intent("ben", "honour", "ada"))) == ["fulfilled"]
    assert states(play.period()) == []
    assert play.held("ada", "coin") == 55
