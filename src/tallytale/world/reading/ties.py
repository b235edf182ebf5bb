"""The web of relationships as it is, and as one character believes it to be."""

from msgspec import Struct

from tallytale.knowledge.beliefs import Origin
from tallytale.language import Phrasebook, capitalised
from tallytale.ledger.backing import claim_of
from tallytale.ledger.claims import ClaimKind
from tallytale.ledger.entries import Standing, Transaction, Way
from tallytale.world.period.assertions import is_borne_out
from tallytale.world.reading.affairs import standing_told
from tallytale.world.reading.bonds import Bond, BondKind, Ground, bonds, with_grounds
from tallytale.world.reading.happenings import recount
from tallytale.world.runs.run import Run
from tallytale.world.setting.wording import describe_claim
from tallytale.world.state.world import World

MOST_OF_A_KIND = 20
MOST_STANDINGS = 60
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


class HeldStanding(Struct, frozen=True):
    text: str
    people: tuple[str, ...]
    ground: Ground


class WebOfTies(Struct, frozen=True):
    """With a believer, the bonds and standings are those that it is in."""

    real: list[Tie]
    believed: list[BelievedTie]
    people: list[str]  # the living
    bonds: list[Bond]  # the strongest of each kind
    standings: list[HeldStanding]
    totals: dict[str, int]  # of each kind of bond, and of "standing", whether listed or not


def ties(run: Run, world: World, believer: str | None) -> WebOfTies:
    """Feelings are private, so a character can know the ties between others only by their deeds."""
    real = [
        Tie(who, other, round(warmth, 1))
        for who, person in world.books.people.items()
        for other, felt in person.feelings.items()
        if (warmth := world.setting.warmth(felt))
    ]
    strong = bonds(world, believer)
    by_kind = {kind: [bond for bond in strong if bond.kind is kind] for kind in BondKind}
    held = [each for each in world.books.standings.values() if believer in (None, *each.parties)]
    return WebOfTies(
        real,
        _believed(world, believer) if believer and believer in world.minds else [],
        [who for who, person in world.books.people.items() if person.alive],
        with_grounds(run, world, [bond for each in by_kind.values() for bond in each[:MOST_OF_A_KIND]]),
        [_held(run, world, each) for each in held[:MOST_STANDINGS]],
        {kind.value: len(each) for kind, each in by_kind.items()} | {"standing": len(held)},
    )


def _held(run: Run, world: World, held: Standing) -> HeldStanding:
    began = next(run.read(Transaction, ref=held.id))
    words = Phrasebook(run.setting.pack.language, "reader")
    text = words.say("bond.decree") if began.way is Way.DECREE else recount(run, began).text
    return HeldStanding(standing_told(world, held), held.parties, Ground(began.id, began.year, text, 0))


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
