"""Takes one played scene through the dice and into the ledger."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from tallytale.ledger import contracts, deals, feelings, gated, injuries
from tallytale.ledger.backing import DEMANDING
from tallytale.ledger.deals import Deal
from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import HEALTH, Context, ContractState, DealKind, Kind, Reason, Transaction, character
from tallytale.world.pack.acts import Act
from tallytale.world.pack.shape import Action
from tallytale.world.period import attacks, justice, searching
from tallytale.world.period.assertions import break_silences, update_feelings
from tallytale.world.period.chances import roll_for, roll_to_escape, roll_to_seize
from tallytale.world.period.effects import Doing, effect_of
from tallytale.world.period.rulings import Awards
from tallytale.world.period.stakes.resolving import resolve
from tallytale.world.period.stakes.trial import Trial
from tallytale.world.period.talk import Talk
from tallytale.world.setting.records import FREE_ATTEMPTS, Hearing, Intent, Ruling, Scene, Venture
from tallytale.world.state.views import Attempt, View
from tallytale.world.state.world import World


@dataclass(frozen=True)
class Played:
    """A scene once everyone has had their say, and before anything has changed."""

    scene: Scene
    talk: Talk
    attempts: tuple[Attempt, ...]
    ruling: Ruling | None
    awards: Awards


def _context_of(scene: Scene) -> Context:
    return Context(scene.place, scene.id, witnesses=scene.members if len(scene.members) > 1 else ())


def settle_talk(world: World, played: Played, views: Mapping[str, View]) -> list[Hearing]:
    """Done for every scene before any act, so that nothing agreed or judged is undone by a deed elsewhere."""
    scene, context = played.scene, _context_of(played.scene)
    for reason, asked in (*played.talk.refused, *played.awards.refused):
        world.ledger.refuse(reason, msgspec.to_builtins(asked), scene.id)
    for deal in played.talk.deals.values():
        _settle_deal(world, deal, played.talk, context)
    update_feelings(world, scene, played.talk.lines, played.talk.assertions)
    break_silences(world, scene, played.talk.assertions)
    return list(justice.hear(world, scene, played.talk, views, context))


def settle_acts(
    world: World, played: Played, views: Mapping[str, View], intents: Mapping[str, Intent], present: Sequence[str]
) -> list[Venture]:
    scene, context = played.scene, _context_of(played.scene)
    records: list[Venture] = []
    rolls = {attempt.intent.character: attempt.roll for attempt in played.attempts}
    for who in scene.members:
        if who in intents:
            records += filter(None, [_act(world, played, views[who], intents[who], rolls.get(who), context, present)])
    _settle_additions(world, played, context)
    if scene.hazard and not played.awards.void:
        _apply_hazard(world, played, replace(context, cause=scene.hazard))
    return records


def _settle_deal(world: World, deal: Deal, talk: Talk, context: Context) -> None:
    ledger, terms = world.ledger, deal.terms
    if talk.is_agreed(deal):
        searching.fetch(world, terms.giver, terms.gives)
        searching.fetch(world, terms.taker, terms.pledge | terms.returns)
    if deal.terms.kind in (DealKind.GIFT, DealKind.TRADE):
        extorter = talk.extorter_in(deal)
        if talk.is_agreed(deal):
            deals.settle(ledger, replace(deal, extorted_by=extorter), context)
        elif extorter and extorter in deal.agreed_by and not _came_to_terms(talk, deal):
            gated.fall_short(ledger, extorter, deal.terms.other_than(extorter), None, replace(context, cause=DEMANDING))
        return
    offered = contracts.offer(ledger, deal, world.tick, context)
    if not (isinstance(offered, Transaction) and offered.contract):
        return
    if talk.is_agreed(deal) and isinstance(
        contracts.accept(ledger, offered.contract, deal.agreed_by, context), Transaction
    ):
        return
    contracts.close(
        ledger, offered.contract, ContractState.DECLINED if deal.id in talk.declined else ContractState.LAPSED, context
    )


def _came_to_terms(talk: Talk, demand: Deal) -> bool:
    sides = {demand.terms.giver, demand.terms.taker}
    return any({each.terms.giver, each.terms.taker} == sides and talk.is_agreed(each) for each in talk.deals.values())


def _act(
    world: World,
    played: Played,
    view: View,
    intent: Intent,
    roll: Roll | None,
    context: Context,
    present: Sequence[str],
) -> Venture | None:
    who, target, action, ledger = view.who, intent.target, world.setting.action(intent.action), world.ledger
    context, rules = replace(context, cause=intent.action), action.rules
    if not rules.gives and intent.item in view.at_hand:
        searching.fetch(world, who, [intent.item])
    if not world.books.is_alive(who):
        ledger.refuse(Reason.DEAD, msgspec.to_builtins(intent), context.scene)
    elif target and not rules.hidden and target not in played.scene.members and intent.action not in FREE_ATTEMPTS:
        # The one sought was not to be found, and never learns of the visit.
        gated.fall_short(ledger, who, target, None, replace(context, hidden=True, witnesses=(), cause="absent"))
    elif rules.has_stakes:
        return _venture(Trial(world, view, intent, action, played.scene, present), played.awards, context)
    elif not (played.awards.void and (rules.is_always_ruled or rules.gathers)):
        effect_of(action).apply(Doing(world, view, intent, action, roll, context, played.awards, present))
    return None


def _venture(trial: Trial, awards: Awards, context: Context) -> Venture:
    """A feeling that the stakes have moved is not moved again by the ruling."""
    journal, start = trial.world.ledger.journal, len(trial.world.ledger.journal)
    venture = resolve(trial, awards.stakes.get(trial.who), context)
    for entry in journal[start:]:
        if isinstance(entry, Transaction) and entry.kind is Kind.RELATIONSHIP:
            awards.amounts.pop(("relationship", entry.actor, entry.target), None)
    return venture


def _settle_additions(world: World, played: Played, context: Context) -> None:
    """Roll for what the arbiter added: a blow struck back, a purse taken, something picked up, a feeling."""
    setting, ledger = world.setting, world.ledger
    fights = (*(attempt.intent.action for attempt in played.attempts), *setting.pack.actions)
    fight = next((key for key in fights if setting.rules_of(key).is_fight), None)
    for (kind, actor, target), asked in played.awards.amounts.items():
        if actor is None:
            continue
        if kind == "gather_items":
            roll = roll_for(world, actor, _way_to_gather(world, played.scene.place))
            gated.gather(ledger, actor, played.scene.place, asked, roll, context)
        elif kind == "relationship" and target:
            feelings.shift(ledger, actor, target, asked, context)
        elif kind == "harm" and target and fight:
            action = setting.pack.actions[fight]
            roll = roll_for(world, actor, action, target)
            gated.strike(ledger, actor, target, attacks.blow(action, asked), roll, replace(context, cause=fight))
        elif kind == "seize" and target and fight:
            held = world.books.within_holdings(character(target), asked)
            roll = roll_to_seize(world, actor, setting.pack.actions[fight], target)
            haul = attacks.within_value(setting, held, attacks.most_taken(setting))
            gated.seize(ledger, actor, character(target), haul, roll, replace(context, cause="robbery"))


def _way_to_gather(world: World, site: str) -> Action:
    ways = (world.setting.pack.actions[key] for key in world.setting.actions[Act.GATHER])
    return next((way for way in ways if way.place == site), Action(act=Act.GATHER, name=Kind.GATHER.value))


def _apply_hazard(world: World, played: Played, context: Context) -> None:
    scene = played.scene
    hazard = world.setting.pack.hazards[scene.hazard or ""]
    named = {who: asked[HEALTH] for (kind, _, who), asked in played.awards.amounts.items() if kind == "hazard" and who}
    by_chance = {scene.members[world.draw(len(scene.members), "struck", scene.id)]: hazard.harm}
    for who, amount in (named or by_chance).items():
        roll = roll_to_escape(world, who, hazard)
        if not roll.succeeded:
            injuries.mishap(world.ledger, who, min(amount, hazard.harm), roll, context)
