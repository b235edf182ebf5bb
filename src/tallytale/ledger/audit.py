"""The auditor. It reads entries as plain JSON and shares no arithmetic, tables or types with the writer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct

from tallytale.ledger.charter import Charter

Raw = dict[str, Any]

_LEGAL_STEPS = {
    "contract": ">offered offered>accepted offered>declined offered>lapsed "
    "accepted>fulfilled accepted>breached accepted>cancelled",
    "injury": ">fresh fresh>healing fresh>worsening healing>healed healing>worsening "
    "worsening>healing worsening>lasting worsening>fatal",
}
_FINAL_STATES = {"declined", "lapsed", "fulfilled", "breached", "cancelled", "healed", "lasting", "fatal"}
_MAY_ISSUE = {"opening", "supply", "market", "craft", "train", "breakthrough", "heal", "injury", "make"}
_GATED = {"gather", "seize", "craft", "train", "breakthrough"}
_KINDS_UNDER_RULE = {
    "dues": {"transfer"},
    "upkeep": {"consume"},
    "estate": {"transfer", "contract", "standing"},
    "sentence": {"sentence"},
    "tribute": {"transfer"},
    "decay": {"destroy"},
    "nature": {"mishap", "injury"},
}


class Fault(Struct, frozen=True):
    entry: str
    check: str
    detail: str


class AuditState(Struct):
    """All that the auditor needs to go on from where it stopped."""

    count: int = 0
    head: str = ""
    balances: dict[str, dict[str, int]] = {}
    deals: dict[str, str] = {}
    states: dict[str, str] = {}
    feelings: dict[str, int] = {}
    dead: set[str] = set()


def audit(entries: Iterable[bytes | str], charter: Charter, state: AuditState) -> Iterator[Fault]:
    """Recompute everything from the entries, moving `state` along."""
    for body in entries:
        expected = f"T{state.count + 1}"
        try:
            entry = msgspec.json.decode(body)
            if entry["id"] != expected:
                yield Fault(expected, "chain", f"is missing or out of order: {entry['id']} stands in its place")
            faults = [fault for check in _CHECKS for fault in check(entry, charter, state)]
            yield from (Fault(entry["id"], name, detail) for name, detail in faults)
            state.count = int(entry["id"][1:])
        except (msgspec.DecodeError, ValueError, LookupError, TypeError, AttributeError):
            state.count += 1
            yield Fault(expected, "format", "cannot be read as a transaction")


def compare_balances(state: AuditState, balances: dict[str, dict[str, int]]) -> Iterator[Fault]:
    """Hold the writer's balances against those that the entries add up to."""
    for account in sorted(state.balances.keys() | balances.keys()):
        computed, kept = state.balances.get(account, {}), balances.get(account, {})
        for asset in sorted(computed.keys() | kept.keys()):
            if computed.get(asset, 0) != kept.get(asset, 0):
                detail = f"holds {kept.get(asset, 0)} {asset}, but the entries give {computed.get(asset, 0)}"
                yield Fault(account, "balance", detail)


Findings = Iterator[tuple[str, str]]


def _chain(entry: Raw, charter: Charter, state: AuditState) -> Findings:
    content = {key: value for key, value in entry.items() if key != "hash"}
    if sha256(msgspec.json.encode(content, order="sorted")).hexdigest() != entry.get("hash"):
        yield "chain", "does not match its hash: it was changed after it was written"
    if entry.get("previous", "") != state.head:
        yield "chain", "does not follow from the entry before it"
    state.head = entry.get("hash", "")


def _conservation(entry: Raw, charter: Charter, state: AuditState) -> Findings:
    totals: Counter[str] = Counter()
    bearers: dict[str, str] = {}
    for posting in entry.get("postings", ()):
        account, asset, amount = posting["account"], posting["asset"], posting["amount"]
        if type(amount) is not int:
            raise TypeError(amount)
        totals[asset] += amount
        held = state.balances.setdefault(account, {})
        held[asset] = held.get(asset, 0) + amount
        flow = charter.flow(asset)
        if flow is None:
            yield "conservation", f"moves {asset}, which is not a declared asset"
        elif account.startswith(("source:", "sink:")):
            if account != (flow.sink if amount > 0 else flow.source):
                yield "conservation", f"moves {asset} through {account}, which is not declared for that"
            elif amount < 0 and entry["kind"] not in _MAY_ISSUE:
                yield "conservation", f"creates {asset}, which a {entry['kind']} may not"
        elif amount < 0 and held[asset] < 0:
            yield "balance", f"takes {account} to {held[asset]} {asset}"
        bodily = flow and not flow.transferable and account not in (flow.source, flow.sink)
        if bodily and bearers.setdefault(asset, account) != account:
            yield "conservation", f"hands over {asset}, which cannot change hands"
        if account.startswith("escrow:") and not any(held.values()):
            del state.balances[account]
    for asset, total in totals.items():
        if total:
            yield "conservation", f"has {asset} postings that sum to {total}"


def _consent(entry: Raw, charter: Charter, state: AuditState) -> Findings:
    if entry["kind"] in _KINDS_UNDER_RULE.get(entry.get("rule", ""), ()):
        return
    willing = {f"character:{who}" for who in entry.get("consent", ())}
    if entry["kind"] in ("harm", "seize", "take") and _level(entry) == 2:
        willing.add(f"character:{entry.get('target')}")
    for posting in entry.get("postings", ()):
        if posting["amount"] < 0 and posting["account"].startswith("character:") and posting["account"] not in willing:
            yield "consent", f"takes {posting['asset']} from {posting['account']} with no consent, roll or rule"


def _custody(entry: Raw, charter: Charter, state: AuditState) -> Findings:
    """Stock leaves a place only through the gate, and a pledge leaves escrow only by its own contract."""
    for account in (posting["account"] for posting in entry.get("postings", ()) if posting["amount"] < 0):
        if account.startswith("place:") and entry["kind"] not in ("gather", "take", "destroy"):
            yield "gate", f"takes from {account} without an attempt on its stock"
        if account.startswith("escrow:") and account != f"escrow:{entry.get('contract', {}).get('id')}":
            yield "consent", f"takes from {account} without a step of that contract"


def _level(entry: Raw) -> int:
    """What the roll allows, worked out from its numbers: 2 all, 1 half of the goods, 0 nothing."""
    if "roll" not in entry:
        return 1
    value = entry["roll"]["value"]
    return 0 if value > 95 else 2 if value < 6 or value <= entry["roll"]["chance"] else 1


def _gate(entry: Raw, charter: Charter, state: AuditState) -> Findings:
    level = _level(entry)
    if roll := entry.get("roll"):
        outcome = ("" if 5 < roll["value"] < 96 else "critical_") + ("success" if level == 2 else "failure")
        if roll["outcome"] != outcome:
            yield "gate", "has a roll whose outcome does not follow from its value and chance"
    if entry["kind"] not in _GATED:
        return
    gained: Counter[str] = Counter()
    for posting in entry.get("postings", ()):
        if posting["amount"] > 0 and not posting["account"].startswith("sink:"):
            gained[posting["asset"]] += posting["amount"]
    for asset, amount in gained.items():
        asked = entry.get("asked", {}).get(asset, 0)
        if entry["kind"] == "gather":
            asked = min(asked, charter.yields.get(entry["context"]["place"], {}).get(asset, 0))
        all_or_nothing = asset == charter.money or entry["kind"] in ("seize", "breakthrough")
        allowed = (0, 0 if all_or_nothing else asked >> 1, asked)[level]
        if amount > allowed:
            yield "gate", f"gains {amount} {asset} where the roll allows {allowed}"


def _settlement(entry: Raw, charter: Charter, state: AuditState) -> Findings:
    deal = entry.get("deal")
    if deal is None:
        if entry["kind"] in ("gift", "trade", "extort"):
            yield "settlement", "settles a deal that has no identity"
    elif deal in state.deals:
        yield "settlement", f"settles deal {deal} a second time, after {state.deals[deal]}"
    else:
        state.deals[deal] = entry["id"]


def _state_changes(entry: Raw, charter: Charter, state: AuditState) -> Findings:
    for machine, legal in _LEGAL_STEPS.items():
        if machine in entry:
            key, after = f"{machine} {entry[machine]['id']}", entry[machine]["state"]
            before = state.states.pop(key, "")
            if f"{before}>{after}" not in legal.split():
                yield "state", f"takes {key} from {before or 'nothing'} to {after}"
            if after not in _FINAL_STATES:
                state.states[key] = after
    for scale, step in entry.get("shifts", {}).items():
        key = f"{entry['actor']} {entry['target']} {scale}"
        state.feelings[key] = state.feelings.get(key, 0) + step
        limits = charter.scales[scale]
        if abs(state.feelings[key]) > limits.limit or (entry["kind"] != "opening" and abs(step) > limits.step):
            yield "state", f"moves {scale} beyond its cap"
    if entry.get("rule") != "estate":
        for who in sorted(state.dead.intersection((entry.get("actor"), entry.get("target")))):
            yield "state", f"involves {who}, who is dead"
    if entry["kind"] == "death":
        state.dead.add(entry["actor"])


_CHECKS = (_chain, _conservation, _consent, _custody, _gate, _settlement, _state_changes)
