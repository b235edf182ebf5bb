"""Whether a transaction bears a claim out."""

from tallytale.ledger.claims import SIZELESS, Claim, ClaimKind
from tallytale.ledger.entries import HEALTH, Amounts, DealKind, Kind, Standing, Transaction, Way, character

DEMANDING = "demand"  # the cause of an attempt that was a demand, and was not met

_SAME_NAME = (
    Kind.HARM,
    Kind.SEIZE,
    Kind.GIFT,
    Kind.TRADE,
    Kind.TRANSFER,
    Kind.RELATIONSHIP,
    Kind.EXTORT,
    Kind.STANDING,
)
CLAIM_KIND_OF = {kind: ClaimKind(kind.value) for kind in _SAME_NAME} | {
    Kind.MISHAP: ClaimKind.HARM,
    Kind.GATHER: ClaimKind.GAIN,
    Kind.CRAFT: ClaimKind.GAIN,
    Kind.INVESTIGATE: ClaimKind.INVESTIGATE,
    Kind.TAKE: ClaimKind.INVESTIGATE,
}
OF_DEEDS = frozenset((*CLAIM_KIND_OF.values(), *SIZELESS)) - {ClaimKind.STANDING}  # the rest say how someone stands


def bears_out(entry: Transaction, claim: Claim) -> bool:
    """Kind, direction and size must all fit. An amount, if one is claimed, must be exact."""
    if claim.kind in SIZELESS:
        sizes = {p.asset: p.amount for p in entry.postings if p.amount > 0}
        fits = any(claim.asset in (None, asset) and claim.amount in (None, n) for asset, n in sizes.items())
        fits = fits or (claim.amount is None and claim.asset in (None, entry.standing and entry.standing.kind))
        is_such = claim.kind in sizeless_kinds(entry) and bool(claim.parties) and fits
        return is_such and claim.actor in (None, entry.actor) and claim.target in (None, entry.target)
    if entry.standing:
        return not entry.standing.ended and stands_for(entry.standing, claim)
    if CLAIM_KIND_OF.get(entry.kind) is not claim.kind or not claim.parties:
        return False
    for actor, target in _sides(entry):
        if claim.actor in (None, actor) and claim.target in (None, target):
            sizes = _sizes(entry, actor, target)
            is_bare = claim.asset is None and claim.amount is None
            if claim.kind is ClaimKind.INVESTIGATE or (entry.favours and is_bare):
                return True
            if any(claim.asset in (None, asset) and claim.amount in (None, n) for asset, n in sizes.items()):
                return True
    return False


def sizeless_kinds(entry: Transaction) -> list[ClaimKind]:
    is_ousted = entry.standing and entry.standing.ended and entry.standing.holder == entry.target
    holding = {
        ClaimKind.SENTENCE: entry.charge,
        ClaimKind.OUST: is_ousted and entry.way in (Way.ROLL, Way.POWER),
        ClaimKind.DEMAND: entry.kind is Kind.EXTORT
        or (entry.kind is Kind.ATTEMPT and entry.context.cause == DEMANDING),
    }
    return [kind for kind, holds in holding.items() if holds]


def stands_for(standing: Standing, claim: Claim) -> bool:
    is_such = claim.asset in (None, standing.kind) if claim.kind is ClaimKind.STANDING else False
    sides = [(standing.holder, standing.other), *([(standing.other, standing.holder)] if standing.mutual else [])]
    is_theirs = any(claim.actor == holder and claim.target in (None, other) for holder, other in sides)
    return is_theirs and (is_such or claim.kind is standing.counts_as)


def claim_of(entry: Transaction) -> Claim | None:
    """The true claim that a transaction supports, by its largest item."""
    if entry.kind is not Kind.EXTORT and (kinds := sizeless_kinds(entry)):
        return Claim(kinds[0], entry.actor, entry.target)
    if begun := entry.standing:
        return None if begun.ended else Claim(ClaimKind.STANDING, begun.holder, begun.other, begun.kind)
    kind = CLAIM_KIND_OF.get(entry.kind)
    sizes = _sizes(entry, entry.actor, entry.target)
    if kind is ClaimKind.INVESTIGATE or (kind and entry.favours and not sizes):
        return Claim(kind, entry.actor, entry.target)
    if kind is None or not sizes:
        return None
    asset = max(sizes, key=lambda asset: abs(sizes[asset]))
    return Claim(kind, entry.actor, entry.target, asset, sizes[asset])


def claims_of(entry: Transaction) -> list[Claim]:
    """Every full claim that a transaction bears out."""
    kind = CLAIM_KIND_OF.get(entry.kind)
    if kind is None or entry.standing:
        return list(filter(None, [claim_of(entry)]))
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
        case Kind.SEIZE | Kind.EXTORT | Kind.GATHER | Kind.CRAFT:
            return entry.received(character(actor or ""))
        case Kind.TRANSFER if entry.contract and entry.contract.terms.kind is DealKind.SERVICE:
            return entry.contract.terms.gives
        case _:
            return entry.paid(character(actor)) if actor else entry.received(character(target or ""))
