"""Typed claims, and whether a transaction bears one out."""

from enum import StrEnum

from msgspec import Struct

from tallytale.ledger.entries import HEALTH, Amounts, DealKind, Kind, Transaction, character


class ClaimKind(StrEnum):
    HARM = "harm"
    SEIZE = "seize"
    GIFT = "gift"
    TRADE = "trade"
    TRANSFER = "transfer"
    RELATIONSHIP = "relationship"
    GAIN = "gain"
    INVESTIGATE = "investigate"
    HOLDS = "holds"
    RANK = "rank"
    EVIDENCE = "evidence"
    CONFINED = "confined"
    OTHER = "other"


WHITELIST = frozenset(
    {ClaimKind.HARM, ClaimKind.SEIZE, ClaimKind.GIFT, ClaimKind.TRADE, ClaimKind.TRANSFER, ClaimKind.RELATIONSHIP}
)
CLAIM_KIND_OF = {Kind(kind.value): kind for kind in WHITELIST} | {
    Kind.MISHAP: ClaimKind.HARM,
    Kind.GATHER: ClaimKind.GAIN,
    Kind.CRAFT: ClaimKind.GAIN,
    Kind.INVESTIGATE: ClaimKind.INVESTIGATE,
}


class Claim(Struct, frozen=True):
    """Who did what to whom, and how much. A part that is None is not claimed."""

    kind: ClaimKind
    actor: str | None = None
    target: str | None = None
    asset: str | None = None  # a scale, in a claim about a relationship
    amount: int | None = None

    @property
    def parties(self) -> tuple[str, ...]:
        return tuple(who for who in (self.actor, self.target) if who)


def bears_out(entry: Transaction, claim: Claim) -> bool:
    """Kind, direction and size must all fit. An amount, if one is claimed, must be exact."""
    if CLAIM_KIND_OF.get(entry.kind) is not claim.kind or not claim.parties:
        return False
    for actor, target in _sides(entry):
        if claim.actor in (None, actor) and claim.target in (None, target):
            sizes = _sizes(entry, actor, target)
            if claim.kind is ClaimKind.INVESTIGATE:
                return True
            if any(claim.asset in (None, asset) and claim.amount in (None, n) for asset, n in sizes.items()):
                return True
    return False


def claim_of(entry: Transaction) -> Claim | None:
    """The true claim that a transaction supports, by its largest item."""
    kind = CLAIM_KIND_OF.get(entry.kind)
    sizes = _sizes(entry, entry.actor, entry.target)
    if kind is ClaimKind.INVESTIGATE:
        return Claim(kind, entry.actor, entry.target)
    if kind is None or not sizes:
        return None
    asset = max(sizes, key=lambda asset: abs(sizes[asset]))
    return Claim(kind, entry.actor, entry.target, asset, sizes[asset])


def claims_of(entry: Transaction) -> list[Claim]:
    """Every full claim that a transaction bears out."""
    kind = CLAIM_KIND_OF.get(entry.kind)
    if kind is None:
        return []
    if kind is ClaimKind.INVESTIGATE:
        return [Claim(kind, entry.actor, entry.target)]
    return [Claim(kind, *side, *size) for side in _sides(entry) for size in _sizes(entry, *side).items()]


def _sides(entry: Transaction) -> list[tuple[str | None, str | None]]:
    sides = [(entry.actor, entry.target), (entry.target, entry.actor)]
    return sides if entry.kind is Kind.TRADE else sides[:1]


def _sizes(entry: Transaction, actor: str | None, target: str | None) -> Amounts:
    match entry.kind:
        case Kind.RELATIONSHIP:
            return entry.shifts
        case Kind.HARM | Kind.MISHAP:
            return {HEALTH: entry.paid(character(target or "")).get(HEALTH, 0)}
        case Kind.SEIZE | Kind.GATHER | Kind.CRAFT:
            return entry.received(character(actor or ""))
        case Kind.TRANSFER if entry.contract and entry.contract.terms.kind is DealKind.SERVICE:
            return entry.contract.terms.gives
        case _:
            return entry.paid(character(actor)) if actor else entry.received(character(target or ""))
