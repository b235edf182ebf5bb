"""The web of relationships as it is, and as one character believes it to be."""

from msgspec import Struct

from tallytale.knowledge.beliefs import Origin
from tallytale.language import capitalised
from tallytale.ledger.backing import claim_of
from tallytale.ledger.claims import ClaimKind
from tallytale.world.period.assertions import is_borne_out
from tallytale.world.setting.wording import describe_claim
from tallytale.world.state.world import World

_KINDLY = (ClaimKind.GIFT, ClaimKind.TRADE, ClaimKind.TRANSFER)


class Tie(Struct, frozen=True):
    """What `source` feels about `target`, from -10 to 10."""

    source: str
    target: str
    warmth: float


class BelievedTie(Struct, frozen=True):
    """Something that the believer holds `source` to have done to `target`."""

    source: str
    target: str
    friendly: bool
    text: str
    true: bool
    origin: Origin | None  # None if the believer imagined it
    heard_from: str | None
    assertion: str | None
    transaction: str | None


class WebOfTies(Struct, frozen=True):
    real: list[Tie]
    believed: list[BelievedTie]


def ties(world: World, believer: str | None) -> WebOfTies:
    """Feelings are private, so a character can know the ties between others only by their deeds."""
    real = [
        Tie(who, other, round(warmth, 1))
        for who, person in world.books.people.items()
        for other, felt in person.feelings.items()
        if (warmth := world.setting.warmth(felt))
    ]
    return WebOfTies(real, _believed(world, believer) if believer else [])


def _believed(world: World, who: str) -> list[BelievedTie]:
    setting, mind, believed = world.setting, world.minds[who], []
    for lore in mind.lore:
        if lore.claim.actor and lore.claim.target:
            believed.append(
                BelievedTie(
                    lore.claim.actor,
                    lore.claim.target,
                    lore.claim.kind in _KINDLY,
                    capitalised(describe_claim(setting, lore.claim)),
                    is_borne_out(world, lore.claim, lore.matter),
                    lore.origin,
                    lore.telling.speaker if lore.telling else None,
                    lore.telling.assertion if lore.telling else None,
                    lore.matter.transaction,
                )
            )
    for entry in (notice.entry for notice in mind.notices):
        if (claim := claim_of(entry)) and claim.kind in _KINDLY and claim.actor and claim.target:
            text = capitalised(describe_claim(setting, claim))
            believed.append(BelievedTie(claim.actor, claim.target, True, text, True, Origin.SEEN, None, None, entry.id))
    return believed
