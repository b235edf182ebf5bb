"""Typed claims: who is said to have done what to whom."""

from enum import StrEnum

from msgspec import Struct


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
    EXTORT = "extort"
    STANDING = "standing"
    SECRET = "secret"
    DEMAND = "demand"  # with threats, met or not
    SENTENCE = "sentence"
    OUST = "oust"  # from a standing


WRONGDOING = (ClaimKind.HARM, ClaimKind.SEIZE, ClaimKind.EXTORT)
# A standing may count as a confinement, or as some hold over another. Nothing else bears those two out.
OF_STANDINGS = (ClaimKind.STANDING, ClaimKind.CONFINED, ClaimKind.OTHER)
SIZELESS = (ClaimKind.DEMAND, ClaimKind.SENTENCE, ClaimKind.OUST)
WHITELIST = frozenset(
    {*WRONGDOING, *SIZELESS, *OF_STANDINGS, ClaimKind.GIFT, ClaimKind.TRADE, ClaimKind.TRANSFER, ClaimKind.RELATIONSHIP}
)


class Claim(Struct, frozen=True):
    """Who did what to whom, and how much. A part that is None is not claimed."""

    kind: ClaimKind
    actor: str | None = None
    target: str | None = None
    asset: str | None = None  # or a scale, a kind of standing, or the id of the actor's secret
    amount: int | None = None

    @property
    def parties(self) -> tuple[str, ...]:
        return tuple(who for who in (self.actor, self.target) if who)
