"""What an agent says that it remembers, and the ledger's verdict on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real

from tallytale.ledger import claims
from tallytale.ledger.claims import ClaimKind
from tallytale.ledger.life_events import LifeEvent, Recollection, TruthStatus
from tallytale.library.arguments import as_text, listed, wrong


@dataclass(frozen=True)
class Claim:
    """`kind` is "gift", "trade", "seize", "harm", "gain" or "holds". A part that is None is not claimed."""

    kind: str
    actor: str | None = None
    target: str | None = None
    asset: str | None = None
    amount: int | None = None


@dataclass(frozen=True)
class Memory:
    text: str
    claims: Sequence[Claim] = ()


@dataclass(frozen=True)
class Verdict:
    """`objective` certifies the claims, never the prose.

    `confirmed` is what the author may be told: a lucky guess at a hidden act is objective, but not confirmed.
    """

    memory: Memory
    objective: bool
    confirmed: bool
    backed_by: tuple[str, ...]
    unbacked: tuple[Claim, ...]


def claims_in(memory: object) -> list[Claim]:
    if not isinstance(memory, Memory):
        raise wrong(memory, "Each memory", "a Memory")
    if not isinstance(memory.text, str):
        raise wrong(memory.text, "A memory's `text`", "text")
    made = listed(memory.claims, "A memory's `claims`")
    for claim in made:
        if not isinstance(claim, Claim):
            raise wrong(claim, "Each claim", "a Claim")
    return made


def as_recollection(memory: Memory, made: Sequence[Claim]) -> Recollection:
    return Recollection(memory.text, tuple(map(_checkable, made)))


def as_verdict(memory: Memory, made: Sequence[Claim], event: LifeEvent) -> Verdict:
    unbacked = tuple(claim for claim, verdict in zip(made, event.verdicts, strict=True) if not verdict.true)
    return Verdict(memory, event.truth_status is TruthStatus.OBJECTIVE, event.confirmed, event.backed_by, unbacked)


def _checkable(claim: Claim) -> claims.Claim:
    """A model may make up a kind, or give a part of the wrong type. That is checked as a claim that nothing backs."""
    kind, parts = as_text(claim.kind), (claim.actor, claim.target, claim.asset)
    actor, target, asset = map(as_text, parts)
    amount: object = claim.amount
    is_sound = all(part is None or as_text(part) is not None for part in parts) and (
        amount is None or (isinstance(amount, Real) and not isinstance(amount, bool))
    )
    if kind is None or kind not in tuple(ClaimKind) or not is_sound:
        return claims.Claim(ClaimKind.OTHER, actor, target)
    return claims.Claim(ClaimKind(kind), actor, target, asset, claim.amount)
