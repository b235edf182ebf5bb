"""The auditor. It reads entries as plain JSON and shares no arithmetic, tables or types with the writer."""

from collections.abc import Iterable, Iterator
from hashlib import sha256

import msgspec
from msgspec import Struct

from tallytale.ledger.audit import interventions, standings, things, values
from tallytale.ledger.audit.reading import AuditState, Flaws, Raw
from tallytale.ledger.charter import Charter

__all__ = ["AuditState", "Fault", "audit", "compare_balances"]


class Fault(Struct, frozen=True):
    entry: str
    check: str
    detail: str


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


def _chain(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    content = {key: value for key, value in entry.items() if key != "hash"}
    if sha256(msgspec.json.encode(content, order="sorted")).hexdigest() != entry.get("hash"):
        yield "chain", "does not match its hash: it was changed after it was written"
    if entry.get("previous", "") != state.head:
        yield "chain", "does not follow from the entry before it"
    state.head = entry.get("hash", "")


# Things come after values, whose balances they read.
_CHECKS = (_chain, *values.CHECKS, *standings.CHECKS, *things.CHECKS, *interventions.CHECKS)
