"""What a character holds about deeds and people, where it came from, and how it changes."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tallytale.knowledge.beliefs import Origin, State
from tallytale.ledger.claims import Claim, ClaimKind

SECRETS_KEPT = 6
OTHER_LORE_KEPT = 14
OTHERS_SECRETS_KEPT = 8


class Matter(Struct, frozen=True, omit_defaults=True):
    """The occasion that a claim is about, as far as its holder can place it."""

    year: int
    period: int
    place: str | None = None
    transaction: str | None = None  # or the id of a secret


class Telling(Struct, frozen=True):
    """The assertion from which something was learned, and the first one in that rumour."""

    speaker: str
    assertion: str
    rumour: str


class Lore(Struct, frozen=True, omit_defaults=True):
    """Whatever is not certain is `believes`: its holder cannot tell a true rumour from a false one.

    That a deed happened and who did it are separate: a victim may know a claim with no actor, and believe another.
    """

    claim: Claim
    state: State
    matter: Matter
    origin: Origin | None = None  # None for what its holder talked itself into
    telling: Telling | None = None

    @property
    def is_certain(self) -> bool:
        return self.state is not State.BELIEVES


class Candour(StrEnum):
    TRUE = "true"
    MISTAKEN = "mistaken"
    LIE = "lie"


def agrees(one: Claim, other: Claim) -> bool:
    """The same doer did the same to the same person, whatever details one of them leaves out."""
    return one.actor == other.actor and same_deed(one, other)


def same_deed(one: Claim, other: Claim) -> bool:
    details = ((one.asset, other.asset), (one.amount, other.amount))
    return (one.kind, one.target) == (other.kind, other.target) and all(
        None in pair or pair[0] == pair[1] for pair in details
    )


def grounds_for(held: Sequence[Lore], claim: Claim) -> Lore | None:
    """The latest lore that says the same, or else the latest on a real deed that the claim could be about."""
    saying = (lore for lore in reversed(held) if agrees(lore.claim, claim))
    about = (lore for lore in reversed(held) if lore.matter.transaction and same_deed(lore.claim, claim))
    return next(saying, None) or next(about, None)


def candour(is_so: bool, claim: Claim, grounds: Lore | None, *, denies: bool = False) -> Candour:
    """`is_so` is the ledger's word on the claim. To assert with no grounds at all is to lie."""
    if is_so != denies:
        return Candour.TRUE
    holds_it = grounds is not None and agrees(grounds.claim, claim)
    if denies:
        return Candour.LIE if holds_it else Candour.MISTAKEN
    is_guess = grounds is not None and not (grounds.is_certain and grounds.claim.actor)
    return Candour.MISTAKEN if holds_it or is_guess else Candour.LIE


def knows_the_doer(held: Sequence[Lore], transaction: str | None) -> bool:
    return transaction is not None and any(
        lore.matter.transaction == transaction and lore.is_certain and lore.claim.actor for lore in held
    )


def learn(held: Sequence[Lore], new: Lore) -> list[Lore]:
    """Knowledge displaces belief on the same matter, a newer belief an older one, and nothing displaces knowledge."""
    deed = new.matter.transaction
    if knows_the_doer(held, deed):
        return list(held)
    kept = []
    for lore in held:
        is_rival = lore.matter.transaction == deed if deed else lore.claim == new.claim and not lore.matter.transaction
        if is_rival and lore.is_certain and new.is_certain:
            new = replace(new, claim=replace(lore.claim, actor=new.claim.actor), matter=lore.matter)
        elif not is_rival or lore.is_certain:
            kept.append(lore)
    kept.append(new)
    room = _room_for(new)
    alike = [lore for lore in kept if _room_for(lore) == room]
    if room is None or len(alike) <= room:
        return kept
    # What one did or suffered outlasts what one overheard.
    forgotten = sorted(alike[:-1], key=lambda lore: lore.is_certain)[: len(alike) - room]
    return [lore for lore in kept if lore not in forgotten]


def _room_for(lore: Lore) -> int | None:
    """How many of its sort are kept. Nobody forgets a secret of their own."""
    if lore.claim.kind is ClaimKind.SECRET:
        return None if lore.origin is Origin.DONE else OTHERS_SECRETS_KEPT
    return SECRETS_KEPT if lore.state is State.CONCEALED else OTHER_LORE_KEPT


def give_up(held: Sequence[Lore], is_refuted: Callable[[Lore], bool]) -> list[Lore]:
    return [lore for lore in held if lore.is_certain or not is_refuted(lore)]


def admit(held: Sequence[Lore], transaction: str | None) -> list[Lore]:
    return [
        replace(lore, state=State.KNOWN)
        if lore.state is State.CONCEALED and lore.matter.transaction == transaction
        else lore
        for lore in held
    ]
