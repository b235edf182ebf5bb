"""The ledger's limits, from a pack."""

from collections.abc import Mapping

from tallytale.ledger.charter import BODILY, Charter, Flow, ScaleLimits, StandingLimits
from tallytale.ledger.claims import ClaimKind
from tallytale.ledger.entries import HEALTH, RANK, Way
from tallytale.world.pack.shape import DeclaredStanding, Pack, Powers

MONTHS = 12


def charter_of(pack: Pack, standings: Mapping[str, DeclaredStanding], periods: int) -> Charter:
    assets = {pack.money.id: pack.money, **pack.goods}
    return Charter(
        money=pack.money.id,
        assets={key: Flow(f"source:{each.source}", f"sink:{each.sink}") for key, each in assets.items()}
        | dict.fromkeys((HEALTH, RANK, *pack.attributes), BODILY),
        scales={key: ScaleLimits(scale.limit, scale.step) for key, scale in pack.scales.items()},
        yields={key: place.yields for key, place in pack.places.items() if place.yields},
        mishap_harm=pack.rules.mishap_harm if pack.rules.injury else 0,
        standings={key: _limits(pack, each, periods) for key, each in standings.items()},
        periods=periods,
        findings=pack.rules.findings,
    )


def _limits(pack: Pack, standing: DeclaredStanding, periods: int) -> StandingLimits:
    powers, is_shut_in = standing.powers or Powers(), bool(standing.confines or standing.away)
    closed = {where for where in pack.places if is_shut_in or where in standing.closes} - {standing.confines}
    return StandingLimits(
        begins=frozenset(map(Way, standing.begins)),
        ends=frozenset(map(Way, standing.ends)),
        joins_two=standing.joins == 2,
        mutual=standing.mutual,
        unique=standing.unique,
        secret=standing.secret,
        counts_as=ClaimKind.CONFINED if standing.confines else ClaimKind.OTHER if standing.hold else None,
        term=-(-standing.term * periods // MONTHS),
        closes=frozenset(closed),
        away=standing.away,
        tribute=standing.tribute,
        fine=powers.fine,
        restitution=powers.restitution,
        may_begin=frozenset(powers.begins),
        may_end=frozenset(powers.ends),
    )
