"""Blows and thefts: how large they may be, who sees them, and what they leave behind."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tallytale.ledger import gated
from tallytale.ledger.dice import Outcome, Roll
from tallytale.ledger.entries import HEALTH, Amounts, Context, Trace, TraceKind, character, place
from tallytale.world.pack.shape import Action
from tallytale.world.period.rulings import account_to_rob
from tallytale.world.setting.records import Intent
from tallytale.world.setting.setting import Setting
from tallytale.world.state.world import World

CHANCE_OF_BEING_SEEN = 20
LOG_PAGE = 8
SHARE_TAKEN = 2  # unless the arbiter says otherwise, a thief takes one part in this many


def within_value(setting: Setting, asked: Mapping[str, int], most: int) -> Amounts:
    """As much of what is asked as is worth no more than `most`, the dearest first."""
    taken = {}
    for asset in sorted(asked, key=lambda asset: (-setting.price(asset), asset)):
        price = max(1, setting.price(asset))
        if amount := min(asked[asset], most // price):
            taken[asset] = amount
            most -= amount * price
    return taken


def usual_haul(setting: Setting, within_reach: Amounts) -> Amounts:
    best = max(within_reach, key=lambda asset: within_reach[asset] * setting.price(asset), default=None)
    return {best: -(-within_reach[best] // SHARE_TAKEN)} if best else {}


def most_taken(setting: Setting) -> int:
    """A robbery in a fight is capped like a theft. A pack without theft has no robbery either."""
    return max((action.amount for action in setting.pack.actions.values() if action.rules.is_theft), default=0)


def blow(action: Action, asked: Amounts | None) -> int:
    return min(asked[HEALTH], action.amount) if asked else max(1, action.amount // 2)


def strike_unseen(
    world: World, intent: Intent, roll: Roll, amount: int, context: Context, present: Sequence[str]
) -> None:
    context = who_knows(world, intent, roll, context, present)
    traces = _traces(world, intent, HEALTH, context, present)
    gated.strike(world.ledger, intent.character, intent.target or "", amount, roll, context, traces)


def take_unseen(
    world: World, intent: Intent, roll: Roll, asked: Amounts | None, context: Context, present: Sequence[str]
) -> None:
    """An attempt with stakes has capped what it asks already."""
    actor, action = intent.character, world.setting.action(intent.action)
    context = who_knows(world, intent, roll, context, present)
    account = account_to_rob(world, intent)
    held = {
        asset: n for asset, n in world.books.balances.get(account, {}).items() if n and asset in world.setting.assets
    }
    haul = world.books.within_holdings(account, asked or usual_haul(world.setting, held))
    haul = haul if action.rules.has_stakes else within_value(world.setting, haul, action.amount)
    traces = _traces(world, intent, next(iter(haul), world.setting.money), context, present)
    gated.seize(world.ledger, actor, account, haul, roll, context, traces)


def who_knows(world: World, intent: Intent, roll: Roll, context: Context, present: Sequence[str]) -> Context:
    actor, target = intent.character, intent.target
    nearby = present[world.draw(len(present), "bystander", actor)]
    chance = 0 if roll.outcome is Outcome.CRITICAL_SUCCESS else CHANCE_OF_BEING_SEEN * (1 if roll.succeeded else 3)
    seen = nearby not in (actor, target) and world.draw(100, "seen", actor) < chance
    witnesses = [nearby] if seen and world.books.is_alive(nearby) else []
    if target and not roll.succeeded and (target in present or roll.outcome is Outcome.CRITICAL_FAILURE):
        witnesses.append(target)
    loser = target or _treasurer(world, actor)
    return replace(context, hidden=True, witnesses=tuple(witnesses), noticed_by=(loser,) if loser else ())


def _treasurer(world: World, embezzler: str) -> str | None:
    """Who finds that a faction's money is short: the next of its members in the cast."""
    setting = world.setting
    start, group = setting.position[embezzler], setting.cast[embezzler].faction
    others = (setting.ids[(start + offset) % len(setting.ids)] for offset in range(1, len(setting.ids)))
    return next((who for who in others if setting.cast[who].faction == group and world.books.is_alive(who)), None)


def _traces(world: World, intent: Intent, loot: str, context: Context, present: Sequence[str]) -> tuple[Trace, ...]:
    actor, site = intent.character, context.place or ""
    traces = [Trace(TraceKind.LOOT, character(actor), loot, (intent.target,) if intent.target else ())]
    if world.setting.pack.places[site].log:
        at = present.index(actor)
        page = present[at - at % LOG_PAGE :][:LOG_PAGE]
        traces.append(Trace(TraceKind.LOG, place(site), people=tuple(page)))
    if marks := world.setting.cast[actor].marks:
        traces.append(Trace(TraceKind.MARK, place(site), marks[world.draw(len(marks), "mark", actor)]))
    return tuple(traces)
