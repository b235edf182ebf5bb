"""A bare ledger with three people and a mine, and rolls to order."""

import json
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from tallytale.ledger import contracts, deals, standings
from tallytale.ledger.audit import AuditState, audit, compare_balances
from tallytale.ledger.charter import BODILY, Charter, Flow, ScaleLimits, StandingLimits
from tallytale.ledger.deals import Deal, deal_id
from tallytale.ledger.dice import Roll, outcome_of
from tallytale.ledger.entries import HEALTH, RANK, Context, DealKind, Kind, Terms, Thing, Transaction, Way, character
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


def _ways(begins, ends, **limits):
    return StandingLimits(frozenset(map(Way, begins.split())), frozenset(map(Way, ends.split())), **limits)


_JAILING = frozenset({"jailed", "exiled"})
OPEN_CHARTER = replace(
    CHARTER,
    periods=12,
    findings=1,
    standings={
        "judge": _ways(
            "succession roll consent",
            "roll consent",
            unique=True,
            fine=10,
            restitution=20,
            may_begin=_JAILING,
            may_end=_JAILING,
        ),
        "jailed": _ways("power roll failure", "power roll", term=2, closes=frozenset({"mine"})),
        "exiled": _ways("power", "", away=True, closes=frozenset({"mine", "hut"})),
        "thumb": _ways("roll consent", "will consent", joins_two=True, secret=True, term=4, tribute=2),
        "wed": _ways("consent", "will consent", joins_two=True, mutual=True, unique=True),
        "silence": _ways("consent", "will", joins_two=True, secret=True),
    },
)


def rolled(value, chance=50):
    return Roll(f"R{value}", "ada", "try", value, chance, outcome_of(value, chance))


TRIUMPH, SUCCESS, FAILURE, DISASTER = rolled(1), rolled(30), rolled(70), rolled(100)


def opened(charter=CHARTER):
    """Everyone starts with 100 health, 50 coins and 10 jade."""
    ledger = Ledger(charter)
    stock = {"jade": 20, "iron": 30, "coin": 30}
    ledger.post(Transaction(Kind.OPENING, postings=CHARTER.issuing(stock, "place:mine")))
    for who in PEOPLE:
        postings = CHARTER.issuing({HEALTH: 100, "coin": 50, "jade": 10}, character(who))
        ledger.post(Transaction(Kind.OPENING, who, postings=postings, context=Context("mine")))
    ledger.year = ledger.period = 1
    return ledger


def open_world():
    """Ada is judge (T10) and has a lamp. Ben has a hold over Cy (T11), and has hidden a key at the mine."""
    ledger = opened(OPEN_CHARTER)
    ledger.year = ledger.period = 0
    ledger.post(Transaction(Kind.OPENING, postings=CHARTER.issuing({"coin": 20, "jade": 5}, "faction:guild")))
    for thing in (
        Thing("thing:lamp", "character:ada"),
        Thing("thing:key", "place:mine", hidden_by="ben"),
        Thing("thing:pick", "place:mine"),
        Thing("thing:seal", "faction:guild"),
    ):
        ledger.post(Transaction(Kind.OPENING, postings=CHARTER.issuing({thing.id: 1}, thing.holder), thing=thing))
    for standing in (("judge", "ada", None), ("thumb", "ben", "cy"), ("silence", "cy", "ben")):
        ledger.post(standings.beginning(ledger, *standing, standings.by(Way.DECREE, Context())))
    ledger.year = ledger.period = 1
    return ledger


def chained(history, entry):
    """The entry with a sound number and hash, so that only its content can give it away."""
    entry = msgspec.to_builtins({**entry, "id": f"T{len(history) + 1}", "previous": history[-1]["hash"]})
    entry.pop("hash", None)
    return entry | {"hash": sha256(json.dumps(entry, sort_keys=True, separators=(",", ":")).encode()).hexdigest()}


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
