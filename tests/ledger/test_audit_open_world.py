"""Each of the auditor's checks on standings, things, favours and findings names a planted fault."""

import msgspec
import pytest
from msgspec.structs import replace

from tallytale.ledger.audit import AuditState, audit
from tallytale.ledger.entries import moving
from tests.support.ledgers import FAILURE, OPEN_CHARTER, SUCCESS, chained, open_world, transactions

ADA, BEN, CY, MINE, GUILD = "character:ada", "character:ben", "character:cy", "place:mine", "faction:guild"
MAKING, RUIN = "source:making", "sink:ruin"
LAMP, KEY, PICK, SEAL = "thing:lamp", "thing:key", "thing:pick", "thing:seal"
NEXT, AFTER = "T13", "T14"
BENS_SUCCESS = replace(SUCCESS, actor="ben")
THEFT = {"kind": "seize", "actor": "ben", "target": "cy", "asset": None, "amount": None}
OFFICE = {"id": "T10", "kind": "judge", "holder": "ada"}
HOLD = {"id": "T11", "kind": "thumb", "holder": "ben", "other": "cy", "until": 4, "secret": True}
TRACE = {"kind": "loot", "holder": BEN}


def moved(kind, amounts, origin, destination, **fields):
    amounts = {amounts: 1} if isinstance(amounts, str) else amounts
    return {"kind": kind, "postings": moving(amounts, origin, destination), "consent": ["ada"], **fields}


def step(way, standing, **fields):
    return {"kind": "standing", "way": way, "standing": {"id": NEXT} | standing, **fields}


def ended(way, standing, **fields):
    return step(way, standing | {"ended": True}, **fields)


def jailed(way="power", **fields):
    return step(way, {"kind": "jailed", "holder": "ben", "until": 3} | fields.pop("standing", {}), **fields)


def wed(holder, other, **fields):
    return step(
        "consent", {"kind": "wed", "holder": holder, "other": other, "mutual": True} | fields, consent=[holder, other]
    )


def sentence(amount, payee=GUILD, asset="coin", payer=BEN, **fields):
    fields = {"target": "ben", "rule": "sentence", "charge": THEFT, "deal": "once"} | fields
    return moved("sentence", {asset: amount}, payer, payee, **fields)


def tribute(amount=2, payer=CY, payee=BEN, **fields):
    return moved(
        "transfer", {"coin": amount}, payer, payee, **{"rule": "tribute", "context": {"cause": "T11"}} | fields
    )


def made(asset=f"thing:{NEXT}:note", holder=ADA, **parts):
    return moved("make", asset, MAKING, holder, thing={"id": asset, "holder": holder, "made": 1} | parts)


def hidden(holder=MINE, kind="hide", thing=(), **fields):
    return moved(
        kind, LAMP, ADA, holder, thing={"id": LAMP, "holder": holder, "hidden_by": "ada"} | dict(thing), **fields
    )


def decayed(asset, holder, year):
    return moved("destroy", asset, holder, RUIN, rule="decay", year=year)


def finding(year=1, **fields):
    found = {"finder": "ada", "about": "mine", "text": "An old shaft.", "year": year}
    return {"kind": "find", "roll": SUCCESS, "year": year, "finding": found} | fields


def deal(*favours, consent=("ada", "ben")):
    return {"kind": "trade", "target": "ben", "deal": "D", "consent": consent, "favours": favours}


def wage(asset="coin", **fields):
    return moved("transfer", {asset: 3}, GUILD, ADA, actor=None, target="ada", **fields)


WEDDING, SILENCE = {"kind": "standing", "by": "ada", "about": "wed"}, {"kind": "silence", "by": "ada"}
HONEST = {
    "a sentence served": [
        jailed(charge=THEFT),
        ended("term", {"kind": "jailed", "holder": "ben", "until": 3}, period=3),
    ],
    "jailed by a roll": [jailed("roll", roll=SUCCESS)],
    "jailed by one's own failure": [jailed("failure", roll=replace(FAILURE, actor="ben"))],
    "succession": [ended("roll", OFFICE, roll=SUCCESS), step("succession", OFFICE | {"id": AFTER, "holder": "cy"})],
    "the largest sums": [sentence(10), sentence(20, CY, deal="twice"), tribute(), tribute(period=2)],
    "a favour granted": [deal(WEDDING), wed("ada", "ben", id=AFTER) | {"context": {"cause": NEXT}}, wage()],
    "hidden and fetched": [hidden(), moved("take", LAMP, MINE, ADA)],
    "found": [moved("take", KEY, MINE, ADA, roll=SUCCESS), moved("take", SEAL, GUILD, ADA, roll=SUCCESS)],
    "planted": [hidden(BEN, "plant", {"shows": THEFT, "forger": "ada"}, target="ben", roll=SUCCESS)],
    "made and decayed": [made(), decayed(f"thing:{NEXT}:note", ADA, 3)],
    "burnt": [moved("destroy", LAMP, ADA, RUIN), {"kind": "destroy", "erased": TRACE, "roll": SUCCESS}],
    "a finding a year": [finding(), finding(2)],
    "a wage won": [{"kind": "success", "roll": SUCCESS}, wage(roll=SUCCESS)],
}
PLANTED = {
    "undeclared standing": ("state", step("decree", {"kind": "king", "holder": "ada"})),
    "standing in another kind of entry": ("state", jailed() | {"kind": "attempt"}),
    "standing under another id": ("state", jailed(standing={"id": "T2"})),
    "standing in another form": ("state", jailed(standing={"secret": True})),
    "standing of a stranger": ("state", jailed(standing={"holder": "zed"})),
    "standing of the dead": ("state", {"kind": "death", "actor": "ben"}, jailed(standing={"id": AFTER})),
    "wed to oneself": ("state", wed("ada", "ada")),
    "held twice": ("state", jailed(), jailed(standing={"id": AFTER})),
    "two in one office": ("state", step("roll", OFFICE | {"id": NEXT, "holder": "ben"}, roll=SUCCESS)),
    "bigamy": ("state", wed("ada", "ben"), wed("cy", "ben", id=AFTER)),
    "term too long": ("state", jailed(standing={"until": 4})),
    "term already over": ("state", jailed(standing={"until": 1})),
    "no term": ("state", step("power", {"kind": "jailed", "holder": "ben"})),
    "ended twice": ("state", *[ended("roll", OFFICE, roll=SUCCESS)] * 2),
    "ended on other terms": ("state", ended("term", HOLD | {"until": 1})),
    "a way that is not declared": ("grounds", jailed("consent", consent=["ada", "ben"])),
    "one-sided consent": ("grounds", wed("ada", "ben") | {"consent": ["ada"]}),
    "ended by an outsider's will": ("grounds", ended("will", HOLD, consent=["ada"])),
    "jailed with no office": ("grounds", jailed(actor="cy")),
    "jailed by a deposed judge": ("grounds", ended("roll", OFFICE, roll=SUCCESS), jailed(standing={"id": AFTER})),
    "jailed on another's charge": ("grounds", jailed(charge=THEFT | {"actor": "cy"})),
    "a judge on herself": ("grounds", jailed(standing={"holder": "ada"})),
    "begun on a failed roll": ("grounds", jailed("roll", roll=FAILURE)),
    "begun on another's roll": ("grounds", jailed("roll", roll=BENS_SUCCESS)),
    "jailed for another's failure": ("grounds", jailed("failure", roll=FAILURE)),
    "succession with no vacancy": ("grounds state", step("succession", OFFICE | {"id": NEXT, "holder": "cy"})),
    "a late decree": ("grounds", jailed("decree")),
    "term cut short": ("grounds", ended("term", HOLD, period=3)),
    "nobody departed": ("grounds", ended("departure", OFFICE)),
    "walks out of jail": ("state", jailed(), {"kind": "move", "actor": "ben"}),
    "fine too large": ("grounds", sentence(11)),
    "restitution too large": ("grounds", sentence(21, CY)),
    "fine with no office": ("grounds", sentence(1, actor="cy")),
    "fine in goods": ("grounds", sentence(1, asset="jade")),
    "fine from a bystander": ("grounds", sentence(1, payer=CY)),
    "fine on another's charge": ("grounds", sentence(1, charge=THEFT | {"actor": "cy"})),
    "a judge paid": ("grounds", sentence(1, ADA, charge=THEFT | {"target": "ada"})),
    "restitution to a bystander": ("grounds", sentence(1, CY, charge=THEFT | {"target": None})),
    "fined twice": ("settlement", sentence(1), sentence(1)),
    "tribute too large": ("grounds", tribute(3)),
    "tribute the wrong way": ("grounds", tribute(2, BEN, CY)),
    "tribute with no hold": ("grounds", tribute(context={"cause": "T10"})),
    "tribute twice": ("settlement", tribute(deal="one"), tribute(deal="another")),
    "a favour not agreed": ("consent", deal(SILENCE, consent=["ben"])),
    "an outsider's favour": ("consent", deal(SILENCE | {"by": "cy"})),
    "two favours from one side": ("settlement", deal(SILENCE, SILENCE)),
    "a favour not granted": ("settlement", deal(WEDDING), wage()),
    "a debt not forgiven": ("settlement", deal({"kind": "forgiveness", "by": "ada"}), wage()),
    "money made": ("conservation custody", moved("make", {"coin": 9}, "source:mint", ADA)),
    "a thing bought from nowhere": ("conservation", moved("market", "thing:crown", MAKING, ADA)),
    "made under a pack's name": ("custody", made("thing:crown")),
    "made for another": ("custody", made(holder=BEN)),
    "opened late": (
        "custody",
        moved("opening", "thing:crown", MAKING, ADA, thing={"id": "thing:crown", "holder": ADA}),
    ),
    "made again": ("custody", moved("opening", KEY, MAKING, ADA, thing={"id": KEY, "holder": ADA}, year=None)),
    "two of a thing": ("custody", made() | {"postings": moving({f"thing:{NEXT}:note": 2}, MAKING, ADA)}),
    "a forgery with no forger": ("custody", made(shows=THEFT)),
    "stock taken as a thing": ("custody gate", moved("take", {"jade": 5}, MINE, ADA, roll=SUCCESS)),
    "stock destroyed": ("custody gate", moved("destroy", {"jade": 5}, MINE, "sink:caravans")),
    "taken with no roll": ("custody", moved("take", PICK, MINE, ADA)),
    "another's cache fetched": ("custody", moved("take", KEY, MINE, ADA, roll=FAILURE)),
    "taken from afar": ("custody", moved("take", PICK, MINE, ADA, roll=SUCCESS, context={"place": "hut"})),
    "taken for another": ("custody", moved("take", PICK, MINE, BEN, roll=SUCCESS)),
    "taken from a hand": ("custody", moved("take", LAMP, ADA, BEN, actor="ben", target="ada", roll=BENS_SUCCESS)),
    "given by a place": ("custody", moved("gift", PICK, MINE, ADA, deal="D")),
    "paid out by a faction": ("custody", moved("transfer", SEAL, GUILD, ADA)),
    "destroyed where it lies": ("custody", moved("destroy", PICK, MINE, RUIN)),
    "hidden afar": ("custody", hidden("place:hut")),
    "turned into evidence": ("custody", hidden(thing={"trace": TRACE})),
    "planted on a failure": ("custody", hidden(BEN, "plant", target="ben", roll=FAILURE)),
    "a pack's thing decayed": ("custody", decayed(PICK, MINE, 9)),
    "decayed early": ("custody", made(), decayed(f"thing:{NEXT}:note", ADA, 2)),
    "erased on a failure": ("custody", {"kind": "destroy", "erased": TRACE, "roll": FAILURE}),
    "found on a failure": ("grounds", finding(roll=FAILURE)),
    "found on another's roll": ("grounds", finding(roll=BENS_SUCCESS)),
    "a finding backdated": ("grounds", finding() | {"year": 2}),
    "a finding too many": ("grounds", finding(), finding()),
    "a success that failed": ("gate", {"kind": "success", "roll": FAILURE}),
    "a wage on a failure": ("gate", wage(roll=FAILURE)),
    "a wage on another's roll": ("gate", wage(roll=BENS_SUCCESS)),
    "a wage in goods": ("gate", wage("jade")),
}


def faults(additions, *, resumed=False):
    """With `resumed`, the auditor is saved and loaded between any two entries."""
    history, state, found = msgspec.to_builtins(transactions(open_world())), AuditState(), set()
    for entry in additions:
        entry = {"actor": "ada", "year": 1, "period": 1, "context": {"place": "mine"}} | entry
        history.append(chained(history, {key: part for key, part in entry.items() if part is not None}))
    for body in map(msgspec.json.encode, history):
        found |= {(fault.entry, fault.check) for fault in audit([body], OPEN_CHARTER, state)}
        state = msgspec.json.decode(msgspec.json.encode(state), type=AuditState) if resumed else state
    return found, history[-1]["id"]


@pytest.mark.parametrize("entries", HONEST.values(), ids=HONEST)
def test_honest_entries_pass(entries):
    assert faults(entries, resumed=True)[0] == set()


@pytest.mark.parametrize("planted", PLANTED.values(), ids=PLANTED)
def test_a_planted_fault_is_caught_in_its_own_entry(planted):
    checks, *entries = planted
    found, last = faults(entries)
    assert found == {(last, check) for check in checks.split()} == faults(entries, resumed=True)[0]


def test_a_state_saved_without_standings_or_things_loads():
    saved = '{"count":3,"head":"ab","balances":{},"deals":{},"states":{},"feelings":{},"dead":["cy"]}'
    assert msgspec.json.decode(saved, type=AuditState) == AuditState(3, "ab", dead={"cy"})
