"""Who a seat's character is, how it stands, and what it knows or believes."""

import dataclasses
from collections.abc import Iterable

from tallytale.knowledge.beliefs import Origin, State
from tallytale.knowledge.lore import Lore
from tallytale.language import capitalised
from tallytale.ledger.claims import ClaimKind
from tallytale.ledger.entries import InjuryState
from tallytale.world.builtin.ties import Attachments
from tallytale.world.minds.deeds import proved_by
from tallytale.world.modelled import describing, remembering
from tallytale.world.modelled.prompting import series
from tallytale.world.pack.shape import Goal
from tallytale.world.seats.naming import Naming
from tallytale.world.seats.shape import SheetPart
from tallytale.world.setting.wording import describe_claim, describe_trace

ROOMY = 32_768  # a context in which nothing is left out


def sheet(naming: Naming) -> list[SheetPart]:
    injuries = tuple(each for each in naming.view.injuries if each.state is not InjuryState.FATAL)
    view, setting, words = (
        dataclasses.replace(naming.view, context=ROOMY, injuries=injuries),
        naming.setting,
        naming.words,
    )
    deeds = [each for each in view.mind.lore if each.claim.kind is not ClaimKind.SECRET]
    secrets = [each for each in view.mind.lore if each.claim.kind is ClaimKind.SECRET and each.claim.actor != view.who]
    shown = [each.shows for each in view.things]
    clues = [trace for trace in view.evidence if not ((proved := proved_by(trace)) and proved.claim in shown)]
    parts: dict[str, Iterable[str]] = {
        "you": [view.me.persona],
        "goals": (_goal(naming, goal) for goal in view.me.goals),
        "state": [*describing.condition(view), *_prospects(naming)],
        "things": (describing.belonging(view, each, setting.label(each.id)) for each in view.things),
        "contracts": (remembering.owed(setting, each) for each in sorted(view.contracts, key=lambda c: c.due)),
        "standings": (describing.standing_as_known(view, s) for s in (*view.standings, *view.others_standings)),
        "hidden": [
            *(each.declared.text for each in setting.secrets_of(view.who)),
            *(remembering.recalled(setting, each) for each in deeds if each.state is State.CONCEALED),
        ],
        "known": [
            *(describe_claim(setting, each.claim) for each in secrets if each.is_certain),
            *(remembering.recalled(setting, each) for each in deeds if each.state is State.KNOWN),
            *(each.text for each in view.findings),
        ],
        "evidence": (describe_trace(setting, trace) for trace in clues),
        "believed": [
            *(belief(naming, each) for each in (*secrets, *deeds) if not each.is_certain),
            *remembering.beliefs(view).lines,
        ],
        "past": (fact.text for fact in view.mind.facts),
        "people": (_acquaintance(naming, who) for who in naming.people),
    }
    filled = {
        key: [capitalised(line if key == "you" else naming.to_you(line)) for line in lines]
        for key, lines in parts.items()
    }
    return [SheetPart(key, words.say(f"sheet.{key}"), lines) for key, lines in filled.items() if lines]


def belief(naming: Naming, lore: Lore) -> str:
    claim = describe_claim(naming.setting, lore.claim)
    if lore.telling:
        return naming.words.say("belief.told", claim=claim, source=naming.setting.name(lore.telling.speaker))
    if lore.origin is Origin.HEARD and not lore.is_certain:
        return naming.words.say("belief.rumour", claim=claim)
    return naming.words.say("belief.shown" if lore.origin else "belief.own", claim=claim)


def _goal(naming: Naming, goal: Goal) -> str:
    """With the way to it."""
    view, setting, words = naming.view, naming.setting, naming.words
    if view.has_won(goal) or (goal.kind == "friendship" and goal.target in Attachments(view).bonds):
        return words.say("goal.met", goal=goal.text)
    price = setting.price(setting.asset_of(goal.about or "")) if goal.kind == "thing" else 0
    ways = words.say("semicolon").join(setting.action(key).name for key in goal.actions)
    hint = words.say("goal.price", things=setting.things({setting.money: price})) if price else ""
    hint = hint or (words.say("goal.ways", ways=ways) if ways else "")
    return setting.words.sentences([words.say("goal", goal=goal.text), hint])


def _prospects(naming: Naming) -> Iterable[str]:
    setting, view, words, rules = naming.setting, naming.view, naming.words, naming.setting.pack.rules
    if rules.upkeep:
        yield words.say("upkeep", things=setting.things({setting.money: rules.upkeep}), every=rules.accounts_every)
    if view.me.faction and (group := setting.pack.factions[view.me.faction]).dues:
        yield words.say("dues", things=setting.things({setting.money: group.dues}), faction=group.name)
    for action in (each for each in setting.pack.actions.values() if each.recipe):
        recipe = setting.pack.recipes[action.recipe or ""]
        yield words.say("recipe", needs=setting.things(recipe.needs), makes=setting.things(recipe.makes))
    can_rise = any(each.rules.promotes for each in setting.pack.actions.values())
    for rank in setting.pack.ranks[view.rank + 1 : view.rank + 2] if can_rise else ():
        yield words.say("next_rank", rank=rank.name, things=setting.things(rank.needs | rank.cost))


def _acquaintance(naming: Naming, who: str) -> str:
    setting, feelings = naming.setting, naming.view.feelings.get(who, {}).items()
    felt = (setting.words.say("shift", scale=setting.label(scale), step=f"{n:+}") for scale, n in feelings if n)
    words, member = naming.words, setting.cast[who]
    signs = series(setting, (setting.pack.marks[key].sign for key in member.marks))
    feeling = series(setting, felt) if any(n for _, n in feelings) else ""
    parts = [words.say("person", name=member.name, role=member.role), signs if member.marks else ""]
    return words.say("semicolon").join(filter(None, [*parts, feeling and words.say("person.felt", felt=feeling)]))
