"""What each action is for and would bring, as its doer can reckon it."""

from collections.abc import Iterator

from tallytale.ledger.entries import HEALTH
from tallytale.world.pack.acts import Effect, StakeKind
from tallytale.world.pack.shape import Action
from tallytale.world.period.chances import ORDINARY
from tallytale.world.period.effects import USUAL_REST, cost_of
from tallytale.world.seats.naming import Naming

_ODDS = {"likely": 65, "even": 45, "unlikely": 25}


def note_on(naming: Naming, action: Action) -> str:
    setting, words, cost = naming.setting, naming.words, cost_of(naming.view, action)
    dangers = [each.name for each in setting.pack.hazards.values() if action.place in each.places]
    notes = [
        *_brings(naming, action),
        words.say("action.cost", things=setting.things(cost)) if cost else "",
        _odds(naming, action) if action.rules.rolled or action.rules.has_stakes else "",
        words.say("action.hidden") if action.rules.hidden else "",
        words.say("action.danger", hazards=setting.words.listed(dangers)) if dangers else "",
    ]
    return words.say("semicolon").join(filter(None, notes))


def _brings(naming: Naming, action: Action) -> Iterator[str]:
    setting, pack, words, effect = naming.setting, naming.setting.pack, naming.words, action.rules.effect
    gains = {
        Effect.GATHER: pack.places[action.place].yields if action.place else {},
        Effect.CRAFT: pack.recipes[action.recipe].makes if action.recipe else {},
        Effect.WAGE: {setting.money: action.amount},
        Effect.TRAIN: {action.attribute or "": action.amount},
        Effect.REST: {HEALTH: action.amount or USUAL_REST} if pack.rules.injury else {},
    }
    if lot := gains.get(effect):
        worth = setting.things({setting.money: setting.worth(lot)})
        key = "action.goods" if lot.keys() & pack.goods.keys() else "action.gain"
        yield words.say(key, things=setting.things(lot), worth=worth)
    elif (key := f"action.{effect.name.lower()}") in words:
        yield words.say(key, rank=setting.rank_name(naming.view.rank + 1))
    for stake in action.success:
        if stake.effect is StakeKind.FEEL and stake.who == "target":
            yield words.say("action.feel", scale=setting.label(stake.item or ""), step=f"{stake.amount:+}")
        elif stake.effect in (StakeKind.TRAIN, StakeKind.GATHER, StakeKind.EARN) and stake.item:
            item = setting.money if stake.effect is StakeKind.EARN else stake.item
            yield words.say("action.gain", things=setting.things({item: stake.amount}))
        elif (key := f"action.stake.{stake.effect}") in words:
            yield words.say(key, item=setting.label(stake.item or ""))


def _odds(naming: Naming, action: Action) -> str:
    """Against another, the odds depend on what it cannot know."""
    view, setting, words = naming.view, naming.setting, naming.words
    skill = setting.label(action.attribute) if action.attribute else ""
    if action.rules.needs_target:
        return words.say("action.contest", skill=skill) if skill else ""
    bonus = (view.held.get(action.attribute, 0) - ORDINARY) // 2 if action.attribute else 0
    chance = action.chance + bonus + view.rank * setting.pack.rules.rank_bonus
    odds = words.say(f"odds.{next((name for name, least in _ODDS.items() if chance >= least), 'long')}")
    return words.say("action.odds", odds=odds, skill=skill) if skill else odds
