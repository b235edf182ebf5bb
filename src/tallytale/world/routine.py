"""Acts that need nobody's ruling: work, craft, training, rest and the market."""

from tallytale.ledger import contracts, injuries, luck
from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import (
    FULL_HEALTH,
    HEALTH,
    RANK,
    Context,
    Kind,
    Reason,
    Transaction,
    character,
    faction,
    moving,
)
from tallytale.world.intents import cost_of, debts_to_honour
from tallytale.world.pack import Act, Action
from tallytale.world.records import Intent
from tallytale.world.state import World
from tallytale.world.views import View

USUAL_REST = 12


def carry_out(world: World, view: View, intent: Intent, roll: Roll | None, context: Context) -> None:
    who, action, ledger = view.who, world.stage.pack.actions[intent.action], world.ledger
    match action.act:
        case Act.CRAFT if action.recipe:
            makes = world.stage.pack.recipes[action.recipe].makes
            luck.produce(ledger, Kind.CRAFT, who, cost_of(view, action), makes, roll, context)
        case Act.TRAIN if action.attribute:
            gain = min(action.amount, 100 - world.books.held(who, action.attribute))
            luck.produce(ledger, Kind.TRAIN, who, action.cost, {action.attribute: gain}, roll, context)
        case Act.BREAKTHROUGH:
            luck.produce(ledger, Kind.BREAKTHROUGH, who, cost_of(view, action), {RANK: 1}, roll, context)
        case Act.WORK:
            _pay_wage(world, who, action, context)
        case Act.REST:
            _rest(world, who, action, context)
        case Act.SELL | Act.BUY:
            _go_to_market(world, intent, action.act, context)
        case Act.HONOUR:
            owed = [
                c for c in debts_to_honour(view) if c.terms.giver == intent.target and c.id in world.books.contracts
            ]
            for contract in owed:
                contracts.fulfil(ledger, contract, context)
            if not owed:
                ledger.refuse(
                    Reason.NOT_ELIGIBLE, {"kind": "honour", "actor": who, "target": intent.target}, context.scene
                )


def _pay_wage(world: World, who: str, action: Action, context: Context) -> None:
    treasury = faction(action.faction or "")
    wage = world.books.within_holdings(treasury, {world.stage.money: action.amount})
    if wage:
        world.ledger.post(Transaction(Kind.TRANSFER, None, who, moving(wage, treasury, character(who)), context))
    else:
        world.ledger.post(Transaction(Kind.ATTEMPT, who, context=context))


def _rest(world: World, who: str, action: Action, context: Context) -> None:
    """Medicine is taken only when rest alone would leave its worth unhealed."""
    goods, rested = world.stage.pack.goods, action.amount or USUAL_REST
    lacking = FULL_HEALTH - world.books.held(who, HEALTH) - rested
    medicine = next(
        (key for key, good in goods.items() if 0 < good.heals <= lacking and world.books.held(who, key)), None
    )
    dose = {medicine: 1} if medicine else {}
    injuries.heal(world.ledger, who, rested + (goods[medicine].heals if medicine else 0), dose, context)


def _go_to_market(world: World, intent: Intent, act: Act, context: Context) -> None:
    stage, who = world.stage, intent.character
    goods = {intent.item or "": intent.amount}
    if act is Act.SELL:
        paid, received = goods, {stage.money: stage.worth(goods)}
    else:
        paid, received = {stage.money: stage.asking_price(intent.item or "", intent.amount)}, goods
    postings = stage.charter.retiring(paid, character(who)) + stage.charter.issuing(received, character(who))
    world.ledger.post(Transaction(Kind.MARKET, who, postings=postings, context=context, consent=(who,)))
