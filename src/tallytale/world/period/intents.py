"""Which actions are open to a character, and whether an intent can stand."""

from tallytale.ledger.charter import LARGEST_AMOUNT
from tallytale.ledger.entries import Reason
from tallytale.world.pack.acts import Aim
from tallytale.world.pack.shape import Action
from tallytale.world.period.effects import cost_of, effect_of
from tallytale.world.setting.records import Intent
from tallytale.world.state.views import View
from tallytale.world.state.world import World


def is_open(view: View, action: Action) -> bool:
    """Judged only by what the character itself knows."""
    rules, effect = action.act.rules, effect_of(action)
    if (rules.needs_target and not view.circle) or (rules.aim is Aim.OWN_FACTION and view.me.faction is None):
        return False
    if rules.takes_item and not effect.lots(view):
        return False
    return view.has(cost_of(view, action)) and effect.is_open(view, action)


def open_actions(view: View) -> dict[str, Action]:
    return {key: action for key, action in view.setting.pack.actions.items() if is_open(view, action)}


def objection(world: World, view: View, intent: Intent) -> Reason | None:
    action = view.setting.pack.actions.get(intent.action)
    if action is None:
        return Reason.UNKNOWN_REQUEST
    rules = action.act.rules
    if intent.target is None and rules.needs_target:
        return Reason.NO_TARGET
    if intent.target is not None:
        if intent.target not in world.books.people:
            return Reason.UNKNOWN_CHARACTER
        if intent.target == view.who:
            return Reason.SELF_DEALING
        if not world.books.is_alive(intent.target):
            return Reason.DEAD
    if intent.place is not None and intent.place not in view.setting.pack.places:
        return Reason.UNKNOWN_ACCOUNT
    if rules.takes_item:
        tradable = view.setting.assets if rules.gives else view.setting.pack.goods
        if intent.item not in tradable or (not rules.gives and not view.setting.price(intent.item)):
            return Reason.UNKNOWN_ASSET
        if not 0 < intent.amount <= LARGEST_AMOUNT:
            return Reason.BAD_AMOUNT
    return None if is_open(view, action) else Reason.NOT_ELIGIBLE
