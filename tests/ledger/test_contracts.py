import pytest
from msgspec.structs import replace

from tallytale.ledger import contracts, injuries
from tallytale.ledger.entries import ContractState, DealKind, Reason, Terms
from tests.support.ledgers import HERE, agreed, give, sign, transactions

LOAN = Terms(DealKind.LOAN, "ada", "ben", {"coin": 20}, {"coin": 25}, {"jade": 4}, periods=3)
DELIVERY = Terms(DealKind.DELIVERY, "ada", "ben", {"coin": 20}, {"jade": 5}, periods=3)
SERVICE = Terms(DealKind.SERVICE, "ada", "ben", {"coin": 20}, pledge={"jade": 4}, periods=3)
TOO_DEAR = replace(LOAN, returns={"coin": 71})


def means(ledger, who):
    return ledger.books.held(who, "coin"), ledger.books.held(who, "jade")


def escrowed(ledger, contract):
    return {asset: n for asset, n in ledger.books.balances.get(f"escrow:{contract.id}", {}).items() if n}


@pytest.mark.parametrize(
    ("terms", "ada", "ben", "held"),
    [
        (LOAN, (30, 10), (70, 6), {"jade": 4}),
        (DELIVERY, (30, 10), (70, 10), {}),
        (SERVICE, (30, 10), (50, 6), {"coin": 20, "jade": 4}),
    ],
)
def test_acceptance_pays_the_advance_and_puts_the_pledge_in_escrow(ledger, terms, ada, ben, held):
    contract = sign(ledger, terms)
    assert (means(ledger, "ada"), means(ledger, "ben"), escrowed(ledger, contract)) == (ada, ben, held)
    assert contract.due == 4


def cancel(ledger, contract, context):
    return contracts.close(ledger, contract, ContractState.CANCELLED, context)


@pytest.mark.parametrize(
    ("terms", "end", "state", "ada", "ben"),
    [
        (LOAN, contracts.fulfil, "fulfilled", (55, 10), (45, 10)),
        (LOAN, contracts.fall_due, "fulfilled", (55, 10), (45, 10)),
        (TOO_DEAR, contracts.fall_due, "breached", (30, 14), (70, 6)),
        (DELIVERY, contracts.fall_due, "fulfilled", (30, 15), (70, 5)),
        (SERVICE, contracts.fulfil, "fulfilled", (30, 10), (70, 10)),
        (SERVICE, contracts.fall_due, "breached", (50, 14), (50, 6)),
        (SERVICE, cancel, "cancelled", (50, 10), (50, 10)),
    ],
)
def test_a_contract_ends_once_and_leaves_its_escrow_empty(ledger, terms, end, state, ada, ben):
    contract = sign(ledger, terms)
    assert end(ledger, contract, HERE).contract.state == state
    assert end(ledger, contract, HERE).reason in (Reason.ILLEGAL_STEP, Reason.INSUFFICIENT_HOLDINGS)
    assert (means(ledger, "ada"), means(ledger, "ben")) == (ada, ben)
    assert not escrowed(ledger, contract) and not ledger.books.contracts


@pytest.mark.parametrize("state", [ContractState.DECLINED, ContractState.LAPSED])
def test_a_closed_offer_cannot_be_accepted(ledger, state):
    offered = contracts.offer(ledger, agreed(LOAN), 1, HERE).contract
    assert contracts.close(ledger, offered, state, HERE).postings == ()
    assert contracts.accept(ledger, offered, ("ada", "ben"), HERE).reason is Reason.ILLEGAL_STEP


@pytest.mark.parametrize("by", [("ada",), ("ben",), ("ada", "cy")])
def test_acceptance_needs_both_sides(ledger, by):
    offered = contracts.offer(ledger, agreed(DELIVERY, by), 1, HERE).contract
    assert contracts.accept(ledger, offered, by, HERE).reason is Reason.NO_CONSENT


def test_an_offer_cannot_be_collected_on(ledger):
    offered = contracts.offer(ledger, agreed(DELIVERY, ("ada",)), 1, HERE).contract
    assert contracts.fall_due(ledger, offered, HERE).reason is Reason.ILLEGAL_STEP


def test_a_contract_is_signed_once(ledger):
    contract = sign(ledger, LOAN)
    assert contracts.offer(ledger, agreed(LOAN), 1, HERE).reason is Reason.ALREADY_SETTLED
    assert contracts.accept(ledger, contract, ("ada", "ben"), HERE).reason is Reason.ALREADY_SETTLED


@pytest.mark.parametrize(
    ("terms", "dead", "state", "survivor", "heir"),
    [
        (LOAN, "ben", "fulfilled", (55, 10), (95, 20)),
        (TOO_DEAR, "ben", "breached", (30, 14), (120, 16)),
        (SERVICE, "ben", "cancelled", (50, 10), (100, 20)),
        (LOAN, "ada", "cancelled", (70, 10), (80, 20)),
        (SERVICE, "ada", "cancelled", (50, 10), (100, 20)),
    ],
)
def test_an_estate_settles_contracts_before_the_heir_gets_the_rest(ledger, terms, dead, state, survivor, heir):
    contract = sign(ledger, terms)
    injuries.mishap(ledger, dead, 100, None, HERE)
    contracts.settle_estate(ledger, dead, "character:cy")
    assert [entry.contract.state for entry in transactions(ledger) if entry.contract][-1] == state
    assert means(ledger, "ada" if dead == "ben" else "ben") == survivor
    assert (means(ledger, "cy"), means(ledger, dead), escrowed(ledger, contract)) == (heir, (0, 0), {})


@pytest.mark.parametrize("order", [("ada", "ben"), ("ben", "ada")])
def test_when_both_sides_die_with_no_heir_all_they_had_leaves_the_world(ledger, order):
    sign(ledger, LOAN)
    for who in order:
        injuries.mishap(ledger, who, 100, None, HERE)
    for who in order:
        contracts.settle_estate(ledger, who, None)
    assert (ledger.books.balance("sink:tax", "coin"), ledger.books.balance("sink:caravans", "jade")) == (100, 20)


def test_the_dead_neither_give_nor_take_nor_sign(ledger):
    injuries.mishap(ledger, "ben", 100, None, HERE)
    assert give(ledger, "ada", "ben", {"coin": 1}).reason is Reason.DEAD
    assert give(ledger, "ben", "ada", {"coin": 1}).reason is Reason.DEAD
    assert contracts.offer(ledger, agreed(LOAN), 1, HERE).reason is Reason.DEAD
