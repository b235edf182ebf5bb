"""Actions, hazards, reactions and the rules."""

from tallytale.files import Phrase, problem
from tallytale.ledger.entries import FULL_HEALTH
from tallytale.world.pack.acts import Act, Aim
from tallytale.world.pack.checks.references import Problems, assets_exist, feelings_fit, placeholders_in_each, refers
from tallytale.world.pack.shape import Action, Pack

_ACTION_PLACEHOLDERS = ("target", "place", "things", "item")
_HAZARD_PLACEHOLDERS = ("target", "place")
_ONLY_WITH_STAKES = ("aimed", "hidden", "leverage", "success", "failure")
_ONLY_WITHOUT_STAKES = ("recipe", "faction", "amount")


def _actions(pack: Pack) -> Problems:
    for name, action in pack.actions.items():
        at, subject = ("actions", name), Phrase("pack.action", name=name)
        yield from refers(pack, "places", (*at, "place"), Phrase("pack.happens_at", subject=subject), action.place)
        yield from refers(
            pack, "attributes", (*at, "attribute"), Phrase("pack.uses", subject=subject), action.attribute
        )
        yield from refers(pack, "recipes", (*at, "recipe"), Phrase("pack.follows", subject=subject), action.recipe)
        yield from refers(pack, "factions", (*at, "faction"), Phrase("pack.involves", subject=subject), action.faction)
        yield from assets_exist(pack, (*at, "cost"), Phrase("pack.costs", subject=subject), action.cost)
        for key in ("plans", "went_well", "went_badly"):
            yield from placeholders_in_each((*at, key), subject, getattr(action, key), _ACTION_PLACEHOLDERS)
        yield from refers(pack, "standings", (*at, "needs"), Phrase("pack.needs", subject=subject), action.needs)
        yield from _keys_suit_act(name, action)
        yield from _needs_of_act(pack, name, action)


def _keys_suit_act(name: str, action: Action) -> Problems:
    at, subject = ("actions", name), Phrase("pack.action_with_act", name=name, act=action.act)
    has_stakes = action.rules.has_stakes
    fix = Phrase("pack.idle_key.use_stakes" if has_stakes else "pack.idle_key.use_attempt")
    for key in _ONLY_WITHOUT_STAKES if has_stakes else _ONLY_WITH_STAKES:
        if getattr(action, key):
            yield problem((*at, key), "pack.idle_key", fix=fix, relies_on=((*at, "act"),), subject=subject, key=key)
    if has_stakes and action.leverage and not action.aimed:
        yield problem((*at, "leverage"), "pack.unaimed", relies_on=((*at, "aimed"),), subject=subject)


def _needs_of_act(pack: Pack, name: str, action: Action) -> Problems:
    at, subject = ("actions", name), Phrase("pack.action_with_act", name=name, act=action.act)
    act, rules = (*at, "act"), action.rules
    meanings = {key: Phrase(f"pack.meaning.{meaning}", most=FULL_HEALTH) for key, meaning in rules.needs.items()}
    for key, meaning in meanings.items():
        if not getattr(action, key):
            yield problem((*at, key), "pack.act_lacks", relies_on=(act,), subject=subject, key=key, meaning=meaning)
    if rules.gathers and action.place in pack.places and not pack.places[action.place].yields:
        yields = ("places", action.place, "yields")
        yield problem((*at, "place"), "pack.barren", relies_on=(act, yields), name=name, place=action.place)
    if rules.harms and action.amount > FULL_HEALTH:
        yield problem(
            (*at, "amount"), "pack.heavy_blow", subject=subject, amount=action.amount, meaning=meanings["amount"]
        )
    if rules.promotes and len(pack.ranks) < 2:
        yield problem(act, "pack.no_higher_rank", relies_on=(("ranks",),), subject=subject)
    if rules.aim is Aim.OWN_FACTION and not pack.factions:
        yield problem(act, "pack.no_faction", relies_on=(("factions",),), subject=subject)
    if rules.harms and not pack.rules.injury:
        yield problem(act, "pack.no_injury", relies_on=(("rules", "injury"),), subject=subject)


def _basic_acts_are_offered(pack: Pack) -> Problems:
    every_act = tuple(("actions", name, "act") for name in pack.actions)
    for act in Act:
        if act.rules.is_required and all(action.act != act for action in pack.actions.values()):
            yield problem(("actions",), "pack.act_not_offered", relies_on=every_act, act=act)


def _hazards(pack: Pack) -> Problems:
    for name, hazard in pack.hazards.items():
        at, subject = ("hazards", name), Phrase("pack.hazard", name=name)
        for index, place in enumerate(hazard.places):
            yield from refers(pack, "places", (*at, "places", index), Phrase("pack.strikes_at", subject=subject), place)
        yield from refers(
            pack, "attributes", (*at, "attribute"), Phrase("pack.is_resisted_with", subject=subject), hazard.attribute
        )
        yield from placeholders_in_each((*at, "scenes"), subject, hazard.scenes, _HAZARD_PLACEHOLDERS)
        if not pack.rules.injury:
            yield problem(at, "pack.no_injury", subject=subject, relies_on=(("rules", "injury"),))


def _reactions(pack: Pack) -> Problems:
    for occasion, feelings in pack.reactions.items():
        yield from feelings_fit(pack, ("reactions", occasion), Phrase("pack.reaction", name=occasion), feelings, "step")


def _rules(pack: Pack) -> Problems:
    yield from refers(pack, "attributes", ("rules", "stamina"), Phrase("pack.stamina"), pack.rules.stamina)


CHECKS = (_actions, _basic_acts_are_offered, _hazards, _reactions, _rules)
