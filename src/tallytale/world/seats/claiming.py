"""A claim as a seat gives it. It need not be true, but it must name what its character could name."""

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import HEALTH
from tallytale.world.minds.learning import secrets_held
from tallytale.world.seats.forms import ClaimForm
from tallytale.world.seats.naming import Naming


def claim_from(naming: Naming, form: ClaimForm) -> Claim:
    actor, target = (naming.person(given) if given else None for given in (form.actor, form.target))
    if form.kind is ClaimKind.SECRET and form.item:
        return secrets_held(naming.view.mind.lore)[naming.secret(form.item)].claim
    if not (actor or target) or actor == target or (form.kind is ClaimKind.SECRET and not actor):
        raise naming.refusal("claim")
    if form.kind is ClaimKind.SECRET:
        return Claim(form.kind, actor)
    return Claim(form.kind, actor, target, _subject(naming, form) if form.item else None, form.amount)


def _subject(naming: Naming, form: ClaimForm) -> str:
    setting, given = naming.setting, form.item or ""
    match form.kind:
        case ClaimKind.STANDING | ClaimKind.OUST | ClaimKind.SENTENCE if given not in setting.assets:
            return naming.one("standing", given, {key: each.name for key, each in setting.standings.items()})
        case ClaimKind.RELATIONSHIP:
            return naming.one("item", given, {key: each.name for key, each in setting.pack.scales.items()})
    return given if given == HEALTH or given in setting.pack.attributes else naming.item(given)
