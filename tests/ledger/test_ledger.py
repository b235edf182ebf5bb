from collections import Counter
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tallytale.ledger import contracts, deals, feelings, gated, injuries
from tallytale.ledger.deals import deal_id
from tallytale.ledger.entries import (
    HEALTH,
    Contract,
    ContractState,
    DealKind,
    Injury,
    InjuryState,
    Kind,
    Posting,
    Reason,
    Refusal,
    Rule,
    Terms,
    Transaction,
    moving,
)
from tests.support.ledgers import FAILURE, HERE, PEOPLE, SUCCESS, agreed, faults_in, give, opened, rolled

ADA, BEN = "character:ada", "character:ben"
TRADE = Terms(DealKind.TRADE, "ada", "ben", {"jade": 4}, {"coin": 9})
MIRRORED = Terms(DealKind.TRADE, "ben", "ada", {"coin": 9}, {"jade": 4})
LOAN = Terms(DealKind.LOAN, "ada", "ben", {"coin": 9}, {"coin": 10}, periods=2)


def post(postings=(), kind=Kind.TRANSFER, consent=("ada",), **fields):
    return lambda ledger: ledger.post(Transaction(kind, "ada", "ben", tuple(postings), consent=consent, **fields))


def gift(amounts, taker="ben"):
    return lambda ledger: give(ledger, "ada", taker, amounts)


def trade(by=None, **changes):
    return lambda ledger: deals.settle(ledger, agreed(replace(TRADE, **changes), by), HERE)


FROM_BEN = moving({"coin": 1}, BEN, ADA)
REFUSALS = {
    "zero": (Reason.BAD_AMOUNT, gift({"coin": 0})),
    "negative": (Reason.BAD_AMOUNT, gift({"coin": -5})),
    "huge": (Reason.BAD_AMOUNT, gift({"coin": 10**30})),
    "fraction": (Reason.BAD_AMOUNT, gift({"coin": 1.5})),
    "boolean": (Reason.BAD_AMOUNT, gift({"coin": True})),
    "empty gift": (Reason.BAD_AMOUNT, gift({})),
    "fraction posted": (Reason.BAD_AMOUNT, post(moving({"coin": 0.5}, ADA, BEN))),
    "one-legged trade": (Reason.BAD_AMOUNT, trade(returns={})),
    "blow that heals": (Reason.BAD_AMOUNT, lambda ledger: gated.strike(ledger, "ada", "ben", -9, SUCCESS, HERE)),
    "no term": (Reason.BAD_AMOUNT, lambda ledger: contracts.offer(ledger, agreed(replace(LOAN, periods=0)), 1, HERE)),
    "unbalanced": (Reason.UNBALANCED, post([Posting(ADA, "coin", -1), Posting(BEN, "coin", 2)])),
    "balanced across assets": (Reason.UNBALANCED, post([Posting(ADA, "jade", -1), Posting(BEN, "coin", 1)])),
    "unknown asset": (Reason.UNKNOWN_ASSET, gift({"gold": 1})),
    "unknown asset posted": (Reason.UNKNOWN_ASSET, post(moving({"gold": 1}, ADA, BEN))),
    "unknown account": (Reason.UNKNOWN_ACCOUNT, post(moving({"coin": 1}, ADA, "bank:x"))),
    "wrong source": (Reason.UNKNOWN_ACCOUNT, post(moving({"coin": 1}, "source:rock", ADA))),
    "out of a sink": (Reason.UNKNOWN_ACCOUNT, post(moving({"coin": 1}, "sink:tax", ADA))),
    "stranger": (Reason.UNKNOWN_CHARACTER, gift({"coin": 1}, "zed")),
    "stranger's account": (Reason.UNKNOWN_CHARACTER, post(moving({"coin": 1}, ADA, "character:zed"))),
    "stranger's injury": (Reason.UNKNOWN_CHARACTER, post(injury=Injury("T9", "zed", 20, InjuryState.FRESH))),
    "unknown scale": (Reason.UNKNOWN_SCALE, lambda ledger: feelings.shift(ledger, "ada", "ben", {"awe": 1}, HERE)),
    "health as a gift": (Reason.NOT_TRANSFERABLE, gift({HEALTH: 5})),
    "health seized": (
        Reason.NOT_TRANSFERABLE,
        lambda ledger: gated.seize(ledger, "ada", BEN, {HEALTH: 5}, SUCCESS, HERE),
    ),
    "more than is held": (Reason.INSUFFICIENT_HOLDINGS, gift({"coin": 51})),
    "second leg short": (Reason.INSUFFICIENT_HOLDINGS, trade(returns={"coin": 51})),
    "paying with the proceeds": (Reason.INSUFFICIENT_HOLDINGS, trade(gives={"coin": 60}, returns={"coin": 20})),
    "giver never agreed": (Reason.NO_CONSENT, trade(by=("ben",))),
    "taker never agreed": (Reason.NO_CONSENT, trade(by=("ada",))),
    "seized with no roll": (Reason.NO_CONSENT, post(FROM_BEN, Kind.SEIZE)),
    "seized on a failure": (Reason.NO_CONSENT, post(FROM_BEN, Kind.SEIZE, roll=FAILURE)),
    "bystander robbed": (Reason.NO_CONSENT, post(moving({"coin": 1}, "character:cy", ADA), Kind.SEIZE, roll=SUCCESS)),
    "gift by a roll": (Reason.NO_CONSENT, post(FROM_BEN, Kind.GIFT, roll=SUCCESS)),
    "seized under a rule": (Reason.NO_CONSENT, post(FROM_BEN, Kind.SEIZE, rule=Rule.DUES)),
    "gift to oneself": (Reason.SELF_DEALING, gift({"coin": 1}, "ada")),
    "contract never offered": (Reason.ILLEGAL_STEP, post(contract=Contract("C", LOAN, 3, ContractState.ACCEPTED))),
    "injury never dealt": (Reason.ILLEGAL_STEP, post(injury=Injury("T9", "ben", 20, InjuryState.HEALED))),
    "not in stock": (
        Reason.NOT_IN_STOCK,
        lambda ledger: gated.gather(ledger, "ada", "inn", {"jade": 1}, SUCCESS, HERE),
    ),
}


@pytest.mark.parametrize(("reason", "ask"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_is_named_and_recorded_and_changes_nothing(ledger, reason, ask):
    before = deepcopy(ledger.books)
    refusal = ask(ledger)
    assert isinstance(refusal, Refusal) and refusal.reason is reason
    assert ledger.journal[-1] is refusal
    assert ledger.books == before


def test_a_trade_settles_on_both_legs(ledger):
    entry = trade()(ledger)
    assert (entry.received(ADA), entry.received(BEN)) == ({"coin": 9}, {"jade": 4})
    assert (ledger.books.held("ada", "coin"), ledger.books.held("ben", "jade")) == (59, 14)


@pytest.mark.parametrize("again", [TRADE, MIRRORED, replace(TRADE, periods=3), replace(MIRRORED, pledge={"jade": 1})])
def test_a_deal_settles_once_however_it_is_told(ledger, again):
    trade()(ledger)
    assert deals.settle(ledger, agreed(again), HERE).reason is Reason.ALREADY_SETTLED
    assert ledger.books.held("ada", "coin") == 59


def test_other_terms_or_another_occasion_make_another_deal():
    others = [
        replace(TRADE, returns={"coin": 8}),
        replace(TRADE, giver="ben", taker="ada"),
        LOAN,
        replace(LOAN, periods=3),
    ]
    assert len({deal_id("S1", TRADE), deal_id("S2", TRADE), *(deal_id("S1", terms) for terms in others)}) == 6


def test_a_refused_deal_may_settle_once_it_can_be_paid(ledger):
    assert trade(returns={"coin": 60})(ledger).reason is Reason.INSUFFICIENT_HOLDINGS
    give(ledger, "cy", "ben", {"coin": 10})
    assert trade(returns={"coin": 60})(ledger).kind is Kind.TRADE


def test_a_feeling_moves_by_capped_steps_up_to_its_limit(ledger):
    entries = [feelings.shift(ledger, "ada", "ben", {"trust": -99}, HERE) for _ in range(5)]
    assert [entry and entry.shifts["trust"] for entry in entries] == [-3, -3, -3, -1, None]
    assert (ledger.books.feeling("ada", "ben", "trust"), ledger.books.feeling("ben", "ada", "trust")) == (-10, 0)
    assert not entries[0].noticed_by("ben")


people = st.sampled_from([*PEOPLE, *PEOPLE, "zed"])
numbers = st.one_of(st.integers(1, 12), st.integers(-3, 120), st.just(10**20))
amounts = st.dictionaries(st.sampled_from(["coin", "jade", "coin", "jade", "iron", HEALTH]), numbers, max_size=2)
moves = st.tuples(st.integers(0, 6), people, people, amounts, amounts, st.integers(1, 100), st.sampled_from(DealKind))


def attempt(ledger, move, actor, target, some, more, value, kind):
    roll, terms = rolled(value), Terms(kind, actor, target, some, more, periods=2)
    if move == 0:
        gated.gather(ledger, actor, "mine", some, roll, HERE)
    elif move == 1:
        gated.seize(ledger, actor, f"character:{target}", some, roll, HERE)
    elif move == 2:
        gated.strike(ledger, actor, target, value * 3, roll, HERE)
        for who in PEOPLE:
            if not ledger.books.is_alive(who):
                contracts.settle_estate(ledger, who, None)
    elif move == 3:
        for contract in list(ledger.books.contracts.values()):
            contracts.fall_due(ledger, contract, HERE)
        for injury in [injury for person in ledger.books.people.values() for injury in person.injuries.values()]:
            injuries.advance(ledger, injury, roll)
    elif kind in (DealKind.GIFT, DealKind.TRADE):
        deals.settle(ledger, agreed(terms), HERE)
    elif isinstance(offered := contracts.offer(ledger, agreed(terms), 1, HERE), Transaction):
        contracts.accept(ledger, offered.contract, (actor, target), HERE)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(moves, min_size=10, max_size=25))
def test_no_run_of_requests_breaks_conservation_or_the_audit(script):
    ledger = opened()
    for move in script:
        attempt(ledger, *move)
    totals = Counter()
    for account, held in ledger.books.balances.items():
        totals.update(held)
        assert account.startswith("source:") or min(held.values()) >= 0
    assert set(totals.values()) == {0}
    assert faults_in(ledger) == []
