"""Which actions are open to a character, and whether an intent can stand."""

from tallytale.ledger.charter import LARGEST_AMOUNT
from tallytale.ledger.entries import Amounts, Contract, ContractState, DealKind, Reason
from tallytale.world.pack import Act, Action
from tallytale.world.records import Intent
from tallytale.world.state import World
from tallytale.world.views import View

AIMED = frozenset({Act.VISIT, Act.GIVE, Act.HONOUR, Act.ATTACK, Act.AMBUSH, Act.STEAL})
HIDDEN = frozenset({Act.AMBUSH, Act.STEAL, Act.EMBEZZLE})
WITH_ITEM = frozenset({Act.GIVE, Act.BUY, Act.SELL})


def cost_of(view: View, action: Action) -> Amounts:
    pack = view.stage.pack
    extra = {}
    if action.act is Act.CRAFT and action.recipe:
        extra = pack.recipes[action.recipe].needs
    elif action.act is Act.BREAKTHROUGH and view.rank + 1 < len(pack.ranks):
        extra = pack.ranks[view.rank + 1].cost
    return {asset: action.cost.get(asset, 0) + extra.get(asset, 0) for asset in action.cost | extra}


def debts_to_honour(view: View) -> list[Contract]:
    owed = (c for c in view.contracts if c.terms.taker == view.who and c.state is ContractState.ACCEPTED)
    return [c for c in owed if c.terms.kind is DealKind.SERVICE or view.has(c.terms.returns)]


def is_open(view: View, action: Action) -> bool:
    """Judged only by what the character itself knows."""
    if not view.has(cost_of(view, action)) or (action.act in AIMED and not view.circle):
        return False
    ranks = view.stage.pack.ranks
    match action.act:
        case Act.BREAKTHROUGH:
            return view.rank + 1 < len(ranks) and view.has(ranks[view.rank + 1].needs)
        case Act.TRAIN:
            return view.held.get(action.attribute or "", 0) < 100
        case Act.SELL:
            return view.stage.worth(view.goods) > 0
        case Act.BUY:
            return bool(affordable_goods(view))
        case Act.GIVE:
            return bool(view.purse or view.goods)
        case Act.HONOUR:
            return bool(debts_to_honour(view))
        case Act.EMBEZZLE:
            return view.me.faction is not None
        case _:
            return True


def affordable_goods(view: View) -> list[str]:
    return [asset for asset in view.stage.pack.goods if 0 < view.stage.asking_price(asset, 1) <= view.purse]


def open_actions(view: View) -> dict[str, Action]:
    return {key: action for key, action in view.stage.pack.actions.items() if is_open(view, action)}


def objection(world: World, view: View, intent: Intent) -> Reason | None:
    action = view.stage.pack.actions.get(intent.action)
    if action is None:
        return Reason.UNKNOWN_REQUEST
    if intent.target is None and action.act in AIMED:
        return Reason.NO_TARGET
    if intent.target is not None:
        if intent.target not in world.books.people:
            return Reason.UNKNOWN_CHARACTER
        if intent.target == view.who:
            return Reason.SELF_DEALING
        if not world.books.is_alive(intent.target):
            return Reason.DEAD
    if intent.place is not None and intent.place not in view.stage.pack.places:
        return Reason.UNKNOWN_ACCOUNT
    if action.act in WITH_ITEM:
        tradable = view.stage.assets if action.act is Act.GIVE else view.stage.pack.goods
        if intent.item not in tradable or (action.act is not Act.GIVE and not view.stage.price(intent.item)):
            return Reason.UNKNOWN_ASSET
        if not 0 < intent.amount <= LARGEST_AMOUNT:
            return Reason.BAD_AMOUNT
    return None if is_open(view, action) else Reason.NOT_ELIGIBLE
