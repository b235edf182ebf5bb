import json

import msgspec
import pytest

from tallytale.ledger import gated, injuries
from tallytale.ledger.audit import AuditState, audit, compare_balances
from tallytale.ledger.entries import HEALTH, DealKind, Terms, moving
from tests.support.ledgers import CHARTER, DISASTER, FAILURE, HERE, SUCCESS, chained, give, sign, transactions

ADA, BEN, MINE = "character:ada", "character:ben", "place:mine"


@pytest.fixture
def history(ledger):
    give(ledger, "ada", "ben", {"coin": 5})
    gated.gather(ledger, "ada", "mine", {"iron": 3}, FAILURE, HERE)
    sign(ledger, Terms(DealKind.LOAN, "ada", "ben", {"coin": 5}, {"coin": 6}, {"jade": 2}, periods=2))
    injuries.mishap(ledger, "cy", 100, None, HERE)
    return msgspec.json.decode(msgspec.json.encode(transactions(ledger)))


def faults(entries, state=None):
    bodies = [entry if isinstance(entry, str) else json.dumps(entry) for entry in entries]
    return [(fault.entry, fault.check) for fault in audit(bodies, CHARTER, state or AuditState())]


def forged(history, entry):
    return chained(history, {"actor": "ada", **entry})


def transfer(amounts, origin, destination, kind="transfer", **fields):
    return {"kind": kind, "postings": moving(amounts, origin, destination), "consent": ["ada"], **fields}


def gathering(amounts, **fields):
    return transfer(amounts, MINE, ADA, "gather", asked=amounts, context={"place": "mine"}, **fields)


def seizure(amounts, origin, **fields):
    return transfer(amounts, origin, ADA, "seize", **{"asked": amounts, "target": "ben", **fields})


PLANTED = {
    "from nowhere": (
        "conservation",
        {"kind": "transfer", "postings": [{"account": ADA, "asset": "coin", "amount": 9}]},
    ),
    "minted by a transfer": ("conservation", transfer({"coin": 9}, "source:mint", ADA)),
    "from the wrong source": ("conservation", transfer({"coin": 9}, "source:rock", ADA, "supply")),
    "undeclared asset": ("conservation", transfer({"gold": 9}, "source:mint", ADA, "supply")),
    "health handed over": ("conservation", transfer({HEALTH: 9}, ADA, BEN)),
    "overdrawn": ("balance", transfer({"coin": 41}, ADA, BEN)),
    "no consent": ("consent", transfer({"coin": 1}, BEN, ADA)),
    "a rule that does not cover it": ("consent", transfer({"coin": 1}, BEN, ADA, rule="upkeep")),
    "harm on a failure": ("consent", transfer({HEALTH: 5}, BEN, "sink:wear", "harm", target="ben", roll=FAILURE)),
    "seized on a failure": ("consent gate", seizure({"jade": 4}, BEN, roll=FAILURE)),
    "seized beyond the request": ("gate", seizure({"jade": 4}, BEN, roll=SUCCESS, asked={"jade": 3})),
    "full haul on a failure": ("gate", gathering({"jade": 15}, roll=FAILURE)),
    "full haul with no roll": ("gate", gathering({"jade": 15})),
    "money on a failure": ("gate", gathering({"coin": 1}, roll=FAILURE) | {"asked": {"coin": 4}}),
    "a crumb on a disaster": ("gate", gathering({"jade": 1}, roll=DISASTER) | {"asked": {"jade": 15}}),
    "beyond the yield": ("gate", gathering({"jade": 16}, roll=SUCCESS)),
    "stock taken past the gate": ("gate", transfer({"jade": 15}, MINE, ADA)),
    "outcome rewritten": ("gate", {"kind": "attempt", "roll": msgspec.to_builtins(FAILURE) | {"outcome": "success"}}),
    "disaster softened": ("gate", {"kind": "attempt", "roll": msgspec.to_builtins(DISASTER) | {"outcome": "failure"}}),
    "gift with no identity": ("settlement", transfer({"coin": 1}, ADA, BEN, "gift")),
    "contract never offered": ("state", {"kind": "contract", "contract": {"id": "C", "state": "fulfilled"}}),
    "injury skips a step": ("state", {"kind": "injury", "injury": {"id": "T9", "state": "healed"}}),
    "feeling leaps": ("state", {"kind": "relationship", "target": "ben", "shifts": {"trust": 4}}),
    "the dead walk": ("state", {"kind": "move", "actor": "cy"}),
    "fraction": ("format", transfer({"coin": 0.5}, ADA, BEN)),
}


def test_an_honest_history_is_clean_and_so_is_an_honest_addition(history):
    assert faults([*history, forged(history, gathering({"jade": 15}, roll=SUCCESS))]) == []


@pytest.mark.parametrize(("checks", "entry"), PLANTED.values(), ids=PLANTED)
def test_a_planted_fault_is_caught_and_its_entry_named(history, checks, entry):
    planted = forged(history, entry)
    assert set(faults([*history, planted])) == {(planted["id"], check) for check in checks.split()}


def test_a_second_settlement_is_caught(history):
    assert faults([*history, forged(history, history[4])]) == [("T11", "settlement")]


def test_a_pledge_leaves_escrow_only_by_a_step_of_its_contract(history):
    pledge = transfer({"jade": 2}, f"escrow:{history[7]['deal']}", ADA)
    assert faults([*history, forged(history, pledge)]) == [("T11", "consent")]


def test_an_edited_entry_is_named(history):
    history[4]["year"] = 2
    assert faults(history) == [("T5", "chain")]


def test_an_entry_edited_and_hashed_again_breaks_the_next_link(history):
    history[4] = forged(history[:4], history[4] | {"year": 2})
    assert faults(history) == [("T6", "chain")]


def test_a_missing_entry_is_named(history):
    del history[5]
    assert faults(history)[0] == ("T6", "chain")


@pytest.mark.parametrize("body", ["", "{", "[]", "null", '{"id": "T6"}'])
def test_an_unreadable_entry_is_named(history, body):
    history[5] = body
    assert ("T6", "format") in faults(history)


def test_an_audit_goes_on_from_a_saved_state(history):
    state = AuditState()
    assert faults(history[:7], state) == []
    saved = msgspec.json.decode(msgspec.json.encode(state), type=AuditState)
    assert faults([*history[7:], forged(history, history[4])], saved) == [("T11", "settlement")]


def test_a_balance_that_the_entries_do_not_give_is_named(ledger, history):
    state = AuditState()
    faults(history, state)
    kept = ledger.books.balances | {BEN: ledger.books.balances[BEN] | {"coin": 999}}
    assert [(fault.entry, fault.check) for fault in compare_balances(state, kept)] == [(BEN, "balance")]
