"""Relationships, which move by capped steps on declared scales."""

from collections.abc import Mapping

from tallytale.ledger.entries import Context, Kind, Reason, Transaction
from tallytale.ledger.ledger import Entry, Ledger


def shift(ledger: Ledger, actor: str, target: str, asked: Mapping[str, int], context: Context) -> Entry | None:
    """Move what `actor` feels about `target`. None means that the feeling is already at its limit."""
    request = {"kind": "relationship", "actor": actor, "target": target, "asked": dict(asked)}
    if asked.keys() - ledger.charter.scales.keys():
        return ledger.refuse(Reason.UNKNOWN_SCALE, request, context.scene)
    if actor not in ledger.books.people:
        return ledger.refuse(Reason.UNKNOWN_CHARACTER, request, context.scene)
    steps = {}
    for scale, step in asked.items():
        limits, felt = ledger.charter.scales[scale], ledger.books.feeling(actor, target, scale)
        if taken := _clamp(felt + _clamp(step, limits.step), limits.limit) - felt:
            steps[scale] = taken
    # A feeling is nobody's knowledge but its owner's.
    private = Context(context.place, context.scene, context.cause, hidden=True)
    return ledger.post(Transaction(Kind.RELATIONSHIP, actor, target, context=private, shifts=steps)) if steps else None


def _clamp(value: int, limit: int) -> int:
    return max(-limit, min(limit, value))
