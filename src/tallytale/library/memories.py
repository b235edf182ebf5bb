"""What an agent says that it remembers, and the ledger's verdict on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tallytale.ledger import claims
from tallytale.ledger.claims import ClaimKind
from tallytale.ledger.life_events import LifeEvent, Recollection, TruthStatus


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


def as_recollection(memory: Memory) -> Recollection:
    """A model may make up a kind of claim. No ledger records that kind, so it is checked as one that none does."""
    return Recollection(
        memory.text,
        tuple(
            claims.Claim(
                ClaimKind(c.kind) if c.kind in tuple(ClaimKind) else ClaimKind.OTHER,
                c.actor,
                c.target,
                c.asset,
                c.amount,
            )
            for c in memory.claims
        ),
    )


def as_verdict(memory: Memory, event: LifeEvent) -> Verdict:
    unbacked = tuple(claim for claim, verdict in zip(memory.claims, event.verdicts, strict=True) if not verdict.true)
    return Verdict(memory, event.truth_status is TruthStatus.OBJECTIVE, event.confirmed, event.backed_by, unbacked)
