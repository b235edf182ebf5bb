"""A bare ledger with three people and a mine, and rolls to order."""

import msgspec

from tallytale.ledger import contracts, deals
from tallytale.ledger.audit import AuditState, audit, compare_balances
from tallytale.ledger.charter import BODILY, Charter, Flow, ScaleLimits
from tallytale.ledger.deals import Deal, deal_id
from tallytale.ledger.dice import Roll, outcome_of
from tallytale.ledger.entries import HEALTH, RANK, Context, DealKind, Kind, Terms, Transaction, character
from tallytale.ledger.ledger import Ledger

PEOPLE = ("ada", "ben", "cy")
HERE = Context("mine", "S1")
UNSEEN = Context("mine", "S1", hidden=True)
CHARTER = Charter(
    money="coin",
    assets={
        "coin": Flow("source:mint", "sink:tax"),
        "jade": Flow("source:rock", "sink:caravans"),
        "iron": Flow("source:rock", "sink:caravans"),
        HEALTH: BODILY,
        RANK: BODILY,
    },
    scales={"trust": ScaleLimits(limit=10, step=3)},
    yields={"mine": {"jade": 15, "iron": 3, "coin": 4}},
    mishap_harm=8,
)


def rolled(value, chance=50):
    return Roll(f"R{value}", "ada", "try", value, chance, outcome_of(value, chance))


TRIUMPH, SUCCESS, FAILURE, DISASTER = rolled(1), rolled(30), rolled(70), rolled(100)


def opened():
    """Everyone starts with 100 health, 50 coins and 10 jade."""
    ledger = Ledger(CHARTER)
    stock = {"jade": 20, "iron": 30, "coin": 30}
    ledger.post(Transaction(Kind.OPENING, postings=CHARTER.issuing(stock, "place:mine")))
    for who in PEOPLE:
        postings = CHARTER.issuing({HEALTH: 100, "coin": 50, "jade": 10}, character(who))
        ledger.post(Transaction(Kind.OPENING, who, postings=postings, context=Context("mine")))
    ledger.year = ledger.period = 1
    return ledger


def agreed(terms, by=None, occasion="S1"):
    return Deal(deal_id(occasion, terms), terms, (terms.giver, terms.taker) if by is None else by)


def give(ledger, giver, taker, amounts, occasion="S1"):
    return deals.settle(ledger, agreed(Terms(DealKind.GIFT, giver, taker, amounts), occasion=occasion), HERE)


def sign(ledger, terms):
    """Offers and accepts a contract, and returns it as it then stands."""
    deal = agreed(terms)
    return contracts.accept(ledger, contracts.offer(ledger, deal, 1, HERE).contract, deal.agreed_by, HERE).contract


def transactions(ledger):
    return [entry for entry in ledger.journal if isinstance(entry, Transaction)]


def faults_in(ledger):
    state = AuditState()
    faults = list(audit(map(msgspec.json.encode, transactions(ledger)), ledger.charter, state))
    return faults + list(compare_balances(state, ledger.books.balances))
