"""Which actions are open to a character, and whether an intent can stand."""

from tallytale.ledger.charter import LARGEST_AMOUNT
from tallytale.ledger.claims import WRONGDOING, ClaimKind
from tallytale.ledger.entries import Reason
from tallytale.world.pack.acts import Aim, StakeKind
from tallytale.world.pack.shape import Action
from tallytale.world.period.effects import cost_of, effect_of
from tallytale.world.setting.records import FREE_ATTEMPTS, Intent
from tallytale.world.state.views import View
from tallytale.world.state.world import World

LONGEST_AIM = 300


def is_open(view: View, action: Action) -> bool:
    """Judged only by what the character itself knows."""
    rules, effect = action.rules, effect_of(action)
    if (rules.needs_target and not view.circle) or (rules.aim is Aim.OWN_FACTION and view.me.faction is None):
        return False
    if rules.takes_item and not effect.lots(view):
        return False
    if (view.standings or action.needs) and not _suits_its_standings(view, action):
        return False
    if action.leverage and not any(has_leverage(view, other) for other in view.circle):
        return False
    cost = cost_of(view, action)
    return (not cost or view.has(cost)) and effect.is_open(view, action)


def _suits_its_standings(view: View, action: Action) -> bool:
    if action.needs and not _has_what_it_needs(view, action):
        return False
    if not (held := view.standings_held):
        return True
    actions, rules = view.setting.pack.actions, action.rules
    if any(actions.get(key) is action for each in held for key in view.setting.standings[each.kind].closes):
        return False
    goes_out = rules.needs_target or rules.aim is Aim.OWN_FACTION
    return view.may_enter(action.place) if action.place else not (view.cell and goes_out)


def _has_what_it_needs(view: View, action: Action) -> bool:
    """An action that ends the hold it needs is for the one who is held."""
    ends_it = any(stake.effect is StakeKind.END and stake.item == action.needs for stake in action.success)
    if ends_it and view.setting.standings[action.needs or ""].hold:
        return any(each.kind == action.needs and each.other == view.who for each in view.standings)
    return any(each.kind == action.needs for each in view.standings_held)


def has_leverage(view: View, other: str | None) -> bool:
    """Whether it is sure of a secret of the other's, or holds something that shows a wrong of theirs."""
    secrets = (each.claim for each in view.mind.lore if each.claim.kind is ClaimKind.SECRET and each.is_certain)
    shown = (thing.shows for thing in view.things if thing.shows and thing.shows.kind in WRONGDOING)
    return other is not None and any(claim.actor == other for claim in (*secrets, *shown))


def open_actions(view: View) -> dict[str, Action]:
    return {key: action for key, action in view.setting.pack.actions.items() if is_open(view, action)}


def objection(world: World, view: View, intent: Intent) -> Reason | None:
    is_free = intent.action in FREE_ATTEMPTS
    if not (0 < len(intent.aim or "") <= LONGEST_AIM if is_free else intent.action in view.setting.pack.actions):
        return Reason.UNKNOWN_REQUEST
    action = view.setting.action(intent.action)
    rules = action.rules
    if intent.target is None and rules.needs_target:
        return Reason.NO_TARGET
    if intent.target is not None:
        if intent.target not in world.books.people:
            return Reason.UNKNOWN_CHARACTER
        if intent.target == view.who:
            return Reason.SELF_DEALING
        if not world.books.is_alive(intent.target):
            return Reason.DEAD
        if not world.is_about(intent.target):
            return Reason.OUT_OF_REACH
    if action.leverage and not has_leverage(view, intent.target):
        return Reason.NOT_ELIGIBLE
    if intent.place is not None and intent.place not in view.setting.pack.places:
        return Reason.UNKNOWN_ACCOUNT
    if intent.place is not None and not view.may_enter(intent.place):
        return Reason.PLACE_CLOSED
    if rules.takes_item:
        tradable = [*(view.setting.assets if rules.gives else view.setting.pack.goods), *effect_of(action).lots(view)]
        if intent.item is None or intent.item not in tradable or not (rules.gives or view.setting.price(intent.item)):
            return Reason.UNKNOWN_ASSET
    if not rules.takes_item <= intent.amount <= LARGEST_AMOUNT:
        return Reason.BAD_AMOUNT
    return None if is_open(view, action) else Reason.NOT_ELIGIBLE
