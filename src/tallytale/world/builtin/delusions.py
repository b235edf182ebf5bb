"""The untrue claims that vain and fearful characters come to believe. Each one held makes the next bolder."""

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import Kind, character
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.pack.acts import Act
from tallytale.world.pack.shape import Trait

FANCIES_A_YEAR = 1.8


def delusion_of(me: Outlook) -> Claim | None:
    if guess := guess_at_a_culprit(me):
        return guess
    prone = Trait.VAIN in me.traits or Trait.FEARFUL in me.traits
    yearly = FANCIES_A_YEAR * (1 + len(me.convictions) / 3) if prone else 0.15 * me.leaning(curious=3, honest=0)
    if not me.happens(min(50, 100 * yearly / me.setting.periods), "fancy"):
        return None
    this_year = {(entry.claim.kind, entry.claim.parties) for entry in me.view.mind.diaries if entry.claim}
    fancies = (_boasts(me) if Trait.VAIN in me.traits else {}) | (_fears(me) if Trait.FEARFUL in me.traits else {})
    fancies = fancies or _suspicions(me)
    fresh = {c: weight for c, weight in fancies.items() if (c.kind, c.parties) not in this_year and _can_happen(me, c)}
    return me.choose(fresh, "which fancy")


def delusion_name(who: str, claim: Claim) -> str:
    """The last part of the keys that word a claim which `who` makes."""
    kind = ClaimKind.OTHER if claim.kind is ClaimKind.STANDING else claim.kind
    return f"suffered.{kind}" if claim.target == who else kind.value


def _hold(me: Outlook, holder: str, other: str) -> Claim:
    """In the pack's own terms, if it has a standing for it."""
    kind = next((key for key, each in me.setting.standings.items() if each.hold), None)
    return Claim(ClaimKind.STANDING if kind else ClaimKind.OTHER, holder, other, kind)


def _can_happen(me: Outlook, claim: Claim) -> bool:
    """Nobody imagines what the setting has no room for, or what is so already."""
    actions = me.setting.pack.actions.values()
    match claim.kind:
        case ClaimKind.HARM:
            return me.setting.pack.rules.injury and any(action.rules.harms for action in actions)
        case ClaimKind.SEIZE:
            return any(action.rules.is_theft for action in actions)
        case ClaimKind.CONFINED:
            return not me.view.cell and any(each.confines for each in me.setting.standings.values())
        case ClaimKind.STANDING:
            return claim.target not in me.ties.subjects and claim.actor not in me.ties.masters
    return True


def _someone(me: Outlook) -> str | None:
    """An old obsession, an enemy, or failing those anybody."""
    haunting = {who for claim in me.convictions for who in claim.parties}
    weights = {
        who: (0.2 if who in me.friends else 1) + me.grudges.get(who, 0) + 8 * (who in haunting)
        for who in me.view.circle
    }
    return me.choose(weights, "someone")


def guess_at_a_culprit(me: Outlook) -> Claim | None:
    for entry in (notice.entry for notice in me.news):
        unseen = entry.actor is None and entry.target == me.who and entry.kind in (Kind.HARM, Kind.SEIZE)
        if (
            unseen
            and me.happens(35 * me.leaning(fearful=2, violent=1.6, honest=0.4), "guess")
            and (blamed := _someone(me))
        ):
            if entry.kind is Kind.HARM:
                return Claim(ClaimKind.HARM, blamed, me.who)
            return Claim(ClaimKind.SEIZE, blamed, me.who, *next(iter(entry.paid(character(me.who)).items()), ()))
    return None


def _boasts(me: Outlook) -> dict[Claim, float]:
    view, boldness = me.view, 1 + len(me.convictions)
    fortune = (view.purse // me.keep + 4) * (2 + boldness) * me.keep
    boasts = {Claim(ClaimKind.HOLDS, me.who, None, me.setting.money, round(fortune, 1 - len(str(fortune)))): 2.0}
    if me.next_rank:
        boasts[
            Claim(ClaimKind.RANK, me.who, amount=min(view.rank + 1 + boldness // 4, len(me.setting.pack.ranks) - 1))
        ] = 1
    if other := _someone(me):
        boasts[_hold(me, me.who, other)] = me.leaning(sly=2)
        boasts[Claim(ClaimKind.EVIDENCE, me.who, other)] = me.leaning(curious=4)
        boasts[Claim(ClaimKind.HARM, me.who, other)] = boldness * (other in me.grudges)
        boasts[Claim(ClaimKind.GIFT, other, me.who, me.setting.money, me.keep * 2 * boldness)] = 0.8
    return boasts


def _fears(me: Outlook) -> dict[Claim, float]:
    fears: dict[Claim, float] = {}
    if me.setting.actions[Act.REST] and me.spare > 0:
        fears[Claim(ClaimKind.CONFINED, me.who)] = 2 if any(c.kind is ClaimKind.CONFINED for c in me.convictions) else 1
    if other := _someone(me):
        lost = (me.keep // 2 + 1 + int(me.luck("lost") * me.keep)) * (1 + len(me.convictions))
        fears[Claim(ClaimKind.SEIZE, other, me.who, me.setting.money, lost)] = 2.5
        fears[Claim(ClaimKind.HARM, other, me.who)] = 2.5 if me.view.health < 85 else 0
        fears[_hold(me, other, me.who)] = 1
    return fears


def _suspicions(me: Outlook) -> dict[Claim, float]:
    other = _someone(me)
    return {Claim(ClaimKind.EVIDENCE, me.who, other): 1} if other else {}
