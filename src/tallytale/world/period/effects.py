"""Each effect that an act can have: when it is open, what it costs, and what it posts to the ledger."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tallytale.ledger import contracts, gated, injuries
from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import (
    FULL_HEALTH,
    HEALTH,
    RANK,
    Amounts,
    Context,
    Contract,
    ContractState,
    DealKind,
    Kind,
    Reason,
    Transaction,
    character,
    faction,
    moving,
)
from tallytale.world.pack.acts import Effect, StakeKind
from tallytale.world.pack.shape import Action
from tallytale.world.period import attacks, searching
from tallytale.world.period.rulings import Awards, account_to_rob
from tallytale.world.setting.records import Intent
from tallytale.world.state.views import View
from tallytale.world.state.world import World

USUAL_REST = 12


@dataclass(frozen=True, slots=True)
class Doing:
    """One character's act, at the moment that it is settled."""

    world: World
    view: View
    intent: Intent
    action: Action
    roll: Roll | None
    context: Context
    awards: Awards
    present: Sequence[str]  # everyone at that place in this period

    def take_award(self, kind: str, target: str | None) -> Amounts | None:
        return self.awards.amounts.pop((kind, self.view.who, target), None)


@dataclass(frozen=True, slots=True)
class EffectRules:
    apply: Callable[[Doing], None] = lambda doing: None
    is_open: Callable[[View, Action], bool] = lambda view, action: True
    extra_cost: Callable[[View, Action], Amounts] = lambda view, action: {}
    lots: Callable[[View], Amounts] = lambda view: {}  # the items that it can be done with, and the most of each


def effect_of(action: Action) -> EffectRules:
    return _EFFECTS[action.rules.effect]


def cost_of(view: View, action: Action) -> Amounts:
    extra = effect_of(action).extra_cost(view, action)
    if not (extra and action.cost):
        return extra or action.cost
    return {asset: action.cost.get(asset, 0) + extra.get(asset, 0) for asset in action.cost | extra}


def debts_to_honour(view: View) -> list[Contract]:
    owed = (c for c in view.contracts if c.terms.taker == view.who and c.state is ContractState.ACCEPTED)
    return [c for c in owed if c.terms.kind is DealKind.SERVICE or view.has(c.terms.returns)]


def _gather(doing: Doing) -> None:
    site = doing.context.place or ""
    asked = doing.take_award("gather_items", None) or doing.world.setting.pack.places[site].yields
    gated.gather(doing.world.ledger, doing.view.who, site, asked, doing.roll, doing.context)


def _produce(doing: Doing, kind: Kind, gains: Amounts) -> None:
    cost = cost_of(doing.view, doing.action)
    gated.produce(doing.world.ledger, kind, doing.view.who, cost, gains, doing.roll, doing.context)


def _ingredients(view: View, action: Action) -> Amounts:
    return view.setting.pack.recipes[action.recipe or ""].needs


def _craft(doing: Doing) -> None:
    _produce(doing, Kind.CRAFT, doing.world.setting.pack.recipes[doing.action.recipe or ""].makes)


def _pay_wage(doing: Doing) -> None:
    world, who, treasury = doing.world, doing.view.who, faction(doing.action.faction or "")
    if wage := world.books.within_holdings(treasury, {world.setting.money: doing.action.amount}):
        world.ledger.post(Transaction(Kind.TRANSFER, None, who, moving(wage, treasury, character(who)), doing.context))
    else:
        world.ledger.post(Transaction(Kind.ATTEMPT, who, context=doing.context))


def _has_more_to_learn(view: View, action: Action) -> bool:
    return view.held.get(action.attribute or "", 0) < 100


def _train(doing: Doing) -> None:
    attribute = doing.action.attribute or ""
    room = 100 - doing.world.books.held(doing.view.who, attribute)
    _produce(doing, Kind.TRAIN, {attribute: min(doing.action.amount, room)})


def _qualifies_for_next_rank(view: View, action: Action) -> bool:
    ranks = view.setting.pack.ranks
    return view.rank + 1 < len(ranks) and view.has_seat_above and view.has(ranks[view.rank + 1].needs)


def _fee_for_next_rank(view: View, action: Action) -> Amounts:
    ranks = view.setting.pack.ranks
    return ranks[view.rank + 1].cost if view.rank + 1 < len(ranks) else {}


def _promote(doing: Doing) -> None:
    """Another may have taken the last seat earlier in the period."""
    if doing.world.has_seat_at(doing.view.rank + 1):
        _produce(doing, Kind.BREAKTHROUGH, {RANK: 1})
    else:
        request = {"kind": Kind.BREAKTHROUGH.value, "actor": doing.view.who}
        doing.world.ledger.refuse(Reason.ALREADY_HELD, request, doing.context.scene)


def _rest(doing: Doing) -> None:
    """Medicine is taken only when rest alone would leave its worth unhealed."""
    world, who = doing.world, doing.view.who
    goods, rested = world.setting.pack.goods, doing.action.amount or USUAL_REST
    lacking = FULL_HEALTH - world.books.held(who, HEALTH) - rested
    medicine = next(
        (key for key, good in goods.items() if 0 < good.heals <= lacking and world.books.held(who, key)), None
    )
    dose = {medicine: 1} if medicine else {}
    injuries.heal(world.ledger, who, rested + (goods[medicine].heals if medicine else 0), dose, doing.context)


def _for_sale(view: View) -> Amounts:
    return {asset: amount for asset, amount in (view.goods | view.at_hand).items() if view.setting.price(asset)}


def _sell(doing: Doing) -> None:
    setting, goods = doing.world.setting, {doing.intent.item or "": doing.intent.amount}
    _deal_with_market(doing, goods, {setting.money: setting.worth(goods)})


def _affordable(view: View) -> Amounts:
    prices = {asset: view.setting.asking_price(asset, 1) for asset in view.setting.pack.goods}
    return {asset: view.purse // price for asset, price in prices.items() if 0 < price <= view.purse}


def _buy(doing: Doing) -> None:
    setting, item, amount = doing.world.setting, doing.intent.item or "", doing.intent.amount
    _deal_with_market(doing, {setting.money: setting.asking_price(item, amount)}, {item: amount})


def _deal_with_market(doing: Doing, paid: Amounts, received: Amounts) -> None:
    charter, who = doing.world.setting.charter, doing.view.who
    postings = charter.retiring(paid, character(who)) + charter.issuing(received, character(who))
    doing.world.ledger.post(Transaction(Kind.MARKET, who, postings=postings, context=doing.context, consent=(who,)))


def _held_assets(view: View) -> Amounts:
    return {asset: view.held[asset] for asset in view.setting.assets if asset in view.held} | view.at_hand


def _repay(doing: Doing) -> None:
    world, creditor = doing.world, doing.intent.target
    owed = [c for c in debts_to_honour(doing.view) if c.terms.giver == creditor and c.id in world.books.contracts]
    for contract in owed:
        contracts.fulfil(world.ledger, contract, doing.context)
    if not owed:
        request = {"kind": "honour", "actor": doing.view.who, "target": creditor}
        world.ledger.refuse(Reason.NOT_ELIGIBLE, request, doing.context.scene)


def _harm(doing: Doing) -> None:
    who, target = doing.view.who, doing.intent.target or ""
    amount = attacks.blow(doing.action, doing.take_award("harm", target))
    if doing.action.rules.hidden and doing.roll:
        attacks.strike_unseen(doing.world, doing.intent, doing.roll, amount, doing.context, doing.present)
    else:
        gated.strike(doing.world.ledger, who, target, amount, doing.roll, doing.context)


def _seize(doing: Doing) -> None:
    if doing.roll:
        asked, item = doing.take_award("seize", doing.intent.target), doing.intent.item
        sought = doing.world.books.things.get(item or "")
        if sought and not sought.hidden_by and sought.holder == account_to_rob(doing.world, doing.intent):
            asked = {sought.id: 1}
        attacks.take_unseen(doing.world, doing.intent, doing.roll, asked, doing.context, doing.present)


def _search(doing: Doing) -> None:
    world, who = doing.world, doing.view.who
    searching.search(world, who, doing.intent.target, doing.roll, doing.context)
    if doing.roll and (asked := doing.awards.findings.pop(who, None)):
        searching.find(world, who, asked.item, asked.text, doing.roll, doing.context)


def _has_what_it_would_give(view: View, action: Action) -> bool:
    return all(view.has({each.item or "": each.amount}) for each in action.success if each.effect is StakeKind.GIVE)


_EFFECTS = {
    Effect.NONE: EffectRules(),
    Effect.GATHER: EffectRules(_gather),
    Effect.CRAFT: EffectRules(_craft, extra_cost=_ingredients),
    Effect.WAGE: EffectRules(_pay_wage),
    Effect.TRAIN: EffectRules(_train, _has_more_to_learn),
    Effect.PROMOTE: EffectRules(_promote, _qualifies_for_next_rank, _fee_for_next_rank),
    Effect.REST: EffectRules(_rest),
    Effect.SELL: EffectRules(_sell, lots=_for_sale),
    Effect.BUY: EffectRules(_buy, lots=_affordable),
    # A gift is settled with the scene's other deals, since its taker may decline it.
    Effect.GIFT: EffectRules(lots=_held_assets),
    Effect.REPAY: EffectRules(_repay, lambda view, action: bool(debts_to_honour(view))),
    Effect.HARM: EffectRules(_harm),
    Effect.SEIZE: EffectRules(_seize),
    Effect.SEARCH: EffectRules(_search),
    # Its stakes are carried out in `stakes/`.
    Effect.STAKES: EffectRules(is_open=_has_what_it_would_give),
}
