"""What must hold across a pack, beyond the shape of each part."""

import re
from collections.abc import Collection, Iterable, Iterator

from tallytale.files import CONTENT, DocumentPath, Problem, one_of, read_bundled, suggest
from tallytale.ledger.entries import FULL_HEALTH
from tallytale.world.pack.acts import Act, Aim
from tallytale.world.pack.shape import Action, CastMember, Feelings, Pack

Problems = Iterator[Problem]

_NOTHING = "none"
_RESERVED_IDS = ("health", "rank", _NOTHING)
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ACTION_PLACEHOLDERS = ("target", "place", "things", "item")
_HAZARD_PLACEHOLDERS = ("target", "place")
_NAME_PLACEHOLDERS = ("given", "family")

_ONE_OF_SECTION = {
    "places": "a place",
    "goods": "one of the goods",
    "attributes": "an attribute",
    "factions": "a faction",
    "recipes": "a recipe",
    "scales": "a scale",
    "marks": "a mark",
    "characters": "a character",
}


def _refers(pack: Pack, section: str, at: DocumentPath, claim: str, name: str | None) -> Problems:
    declared = getattr(pack, section)
    if name is not None and name not in declared:
        message = f'{claim} "{name}", which is not {_ONE_OF_SECTION[section]}.'
        yield Problem(at, message, suggest(name, declared, f"add it under {section}."), relies_on=((section,),))


def _keys_refer(pack: Pack, section: str, at: DocumentPath, claim: str, names: Iterable[str]) -> Problems:
    for name in names:
        yield from _refers(pack, section, (*at, name), claim, name)


def _assets_exist(pack: Pack, at: DocumentPath, claim: str, names: Iterable[str]) -> Problems:
    assets = [pack.money.id, *pack.goods]
    for name in names:
        if name not in assets:
            message = f'{claim} "{name}", which is neither the money nor one of the goods.'
            fix = suggest(name, assets, "add it under goods.")
            yield Problem((*at, name), message, fix, relies_on=(("goods",), ("money", "id")))


def _placeholders(at: DocumentPath, subject: str, text: str, allowed: Collection[str]) -> Problems:
    braced = [f"{{{word}}}" for word in allowed]
    for word in dict.fromkeys(_PLACEHOLDER.findall(text)):
        if word not in allowed:
            fix = suggest(f"{{{word}}}", braced, f"use only {one_of(braced)}." if braced else "remove it.")
            yield Problem(at, f"{subject} uses {{{word}}}, which is not filled in there.", fix)


def _placeholders_in_each(at: DocumentPath, subject: str, texts: Iterable[str], allowed: Collection[str]) -> Problems:
    for index, text in enumerate(texts):
        yield from _placeholders((*at, index), subject, text, allowed)


def _ids_are_distinct(pack: Pack) -> Problems:
    declared: list[tuple[str, DocumentPath]] = [(pack.money.id, ("money", "id"))]
    for section in ("goods", "attributes", "scales"):
        declared += [(name, (section, name)) for name in getattr(pack, section)]
    first_use: dict[str, DocumentPath] = {}
    for name, at in declared:
        if name in _RESERVED_IDS:
            fix = f"Choose an id other than {one_of(_RESERVED_IDS)}."
            yield Problem(at, f'the id "{name}" under {at[0]} is reserved for the engine.', fix)
        elif first_use.setdefault(name, at) != at:
            message = f'the id "{name}" is used under both {first_use[name][0]} and {at[0]}.'
            yield Problem(at, message, "Rename one: money, goods, attributes and scales share one set of ids.")
    for section in ("characters", "places", "actions"):
        if _NOTHING in getattr(pack, section):
            message = f'the id "{_NOTHING}" under {section} is reserved for the engine.'
            yield Problem((section, _NOTHING), message, "Choose another id.")


def _places(pack: Pack) -> Problems:
    for name, place in pack.places.items():
        at = ("places", name)
        yield from _assets_exist(pack, (*at, "stock"), f"place {name} stocks", place.stock)
        for key, amounts in (("yields", place.yields), ("regrows", place.regrows)):
            for good in amounts:
                if good in place.stock:
                    continue
                if good in pack.goods or good == pack.money.id:
                    message = f'place {name} {key} "{good}", which is not in its stock.'
                    fix = f"Add {good} to the stock of {name}."
                    yield Problem((*at, key, good), message, fix, relies_on=((*at, "stock"),))
                else:
                    yield from _assets_exist(pack, (*at, key), f"place {name} {key}", [good])


def _ranks(pack: Pack) -> Problems:
    for index, rank in enumerate(pack.ranks):
        subject = f"rank {rank.name or index}"
        yield from _keys_refer(pack, "attributes", ("ranks", index, "needs"), f"{subject} needs", rank.needs)
        yield from _assets_exist(pack, ("ranks", index, "cost"), f"{subject} costs", rank.cost)


def _factions(pack: Pack) -> Problems:
    for name, faction in pack.factions.items():
        yield from _refers(pack, "places", ("factions", name, "seat"), f"faction {name} has its seat at", faction.seat)
        yield from _assets_exist(pack, ("factions", name, "holdings"), f"faction {name} holds", faction.holdings)


def _recipes(pack: Pack) -> Problems:
    for name, recipe in pack.recipes.items():
        yield from _assets_exist(pack, ("recipes", name, "needs"), f"recipe {name} needs", recipe.needs)
        yield from _assets_exist(pack, ("recipes", name, "makes"), f"recipe {name} makes", recipe.makes)
        if not recipe.makes:
            yield Problem(("recipes", name, "makes"), f"recipe {name} makes nothing.", "Name a good and an amount.")


def _actions(pack: Pack) -> Problems:
    for name, action in pack.actions.items():
        at, subject = ("actions", name), f"action {name}"
        yield from _refers(pack, "places", (*at, "place"), f"{subject} happens at", action.place)
        yield from _refers(pack, "attributes", (*at, "attribute"), f"{subject} uses", action.attribute)
        yield from _refers(pack, "recipes", (*at, "recipe"), f"{subject} follows", action.recipe)
        yield from _refers(pack, "factions", (*at, "faction"), f"{subject} involves", action.faction)
        yield from _assets_exist(pack, (*at, "cost"), f"{subject} costs", action.cost)
        for key in ("plans", "went_well", "went_badly"):
            yield from _placeholders_in_each((*at, key), subject, getattr(action, key), _ACTION_PLACEHOLDERS)
        yield from _needs_of_act(pack, name, action)


def _needs_of_act(pack: Pack, name: str, action: Action) -> Problems:
    at, subject = ("actions", name), f"action {name} (act: {action.act})"
    act, rules = (*at, "act"), action.act.rules
    for key, meaning in rules.needs.items():
        if not getattr(action, key):
            yield Problem((*at, key), f"{subject} has no {key}.", f'Give it "{key}:" with {meaning}.', relies_on=(act,))
    if rules.gathers and action.place in pack.places and not pack.places[action.place].yields:
        message = f"action {name} gathers at {action.place}, which yields nothing."
        fix = f"Give {action.place} a stock and yields, or gather somewhere else."
        yield Problem((*at, "place"), message, fix, relies_on=(act, ("places", action.place, "yields")))
    if rules.harms and action.amount > FULL_HEALTH:
        yield Problem((*at, "amount"), f"{subject} has an amount of {action.amount}.", f"Give {rules.needs['amount']}.")
    if rules.promotes and len(pack.ranks) < 2:
        fix = "Add a second rank under ranks, or remove the action."
        yield Problem(act, f"{subject} has no higher rank to reach.", fix, relies_on=(("ranks",),))
    if rules.aim is Aim.OWN_FACTION and not pack.factions:
        fix = "Add one under factions, or remove the action."
        yield Problem(act, f"{subject} has no faction to take from.", fix, relies_on=(("factions",),))


def _basic_acts_are_offered(pack: Pack) -> Problems:
    every_act = tuple(("actions", name, "act") for name in pack.actions)
    for act in Act:
        if act.rules.is_required and all(action.act != act for action in pack.actions.values()):
            fix = f"Add one under actions, such as {act}: {{act: {act}, name: {act}}}."
            yield Problem(("actions",), f"the pack has no action whose act is {act}.", fix, relies_on=every_act)


def _hazards(pack: Pack) -> Problems:
    for name, hazard in pack.hazards.items():
        at, subject = ("hazards", name), f"hazard {name}"
        for index, place in enumerate(hazard.places):
            yield from _refers(pack, "places", (*at, "places", index), f"{subject} strikes at", place)
        yield from _refers(pack, "attributes", (*at, "attribute"), f"{subject} is resisted with", hazard.attribute)
        yield from _placeholders_in_each((*at, "scenes"), subject, hazard.scenes, _HAZARD_PLACEHOLDERS)


def _feelings_fit(pack: Pack, at: DocumentPath, subject: str, feelings: Feelings, bound: str) -> Problems:
    """`bound` names the key of the scale that caps these numbers: its limit or its step."""
    yield from _keys_refer(pack, "scales", at, f"{subject} uses", feelings)
    for scale, amount in feelings.items():
        if scale in pack.scales and abs(amount) > (most := getattr(pack.scales[scale], bound)):
            message = f"{subject} has {scale} {amount}, beyond that scale's {bound} of {most}."
            fix = f"Use a number from -{most} to {most}, or raise the {bound} of {scale}."
            yield Problem((*at, scale), message, fix, relies_on=(("scales", scale, bound),))


def _reactions(pack: Pack) -> Problems:
    for occasion, feelings in pack.reactions.items():
        yield from _feelings_fit(pack, ("reactions", occasion), f"reaction {occasion}", feelings, "step")


def _rules(pack: Pack) -> Problems:
    yield from _refers(pack, "attributes", ("rules", "stamina"), "stamina is measured by", pack.rules.stamina)


def _characters(pack: Pack) -> Problems:
    for name, character in pack.characters.items():
        at, subject = ("characters", name), f"character {name}"
        yield from _refers(pack, "places", (*at, "home"), f"{subject} lives at", character.home)
        yield from _refers(pack, "factions", (*at, "faction"), f"{subject} belongs to", character.faction)
        yield from _keys_refer(pack, "attributes", (*at, "attributes"), f"{subject} has", character.attributes)
        yield from _assets_exist(pack, (*at, "holdings"), f"{subject} holds", character.holdings)
        for index, mark in enumerate(character.marks):
            yield from _refers(pack, "marks", (*at, "marks", index), f"{subject} bears", mark)
        if character.rank >= len(pack.ranks) > 0:
            message = f"{subject} has rank {character.rank}, but the highest is {len(pack.ranks) - 1}."
            yield Problem((*at, "rank"), message, "Count the ranks from 0, or add more under ranks.")
        yield from _ties(pack, name, character)


def _ties(pack: Pack, name: str, character: CastMember) -> Problems:
    at, subject = ("characters", name), f"character {name}"
    ties: list[tuple[DocumentPath, str, str | None]] = [((*at, "heir"), "leaves everything to", character.heir)]
    for index, goal in enumerate(character.goals):
        ties.append(((*at, "goals", index, "target"), "has a goal aimed at", goal.target))
    for other, feelings in character.relationships.items():
        where = (*at, "relationships", other)
        ties.append((where, "has a relationship with", other))
        yield from _feelings_fit(pack, where, f"the relationship of {name} with {other}", feelings, "limit")
    for tie, verb, target in ties:
        yield from _refers(pack, "characters", tie, f"{subject} {verb}", target)
        if target == name:
            yield Problem(tie, f"{subject} {verb} themselves.", "Name another character, or remove it.")


def _names_are_distinct(pack: Pack) -> Problems:
    bearers: dict[str, str] = {}
    for owner, character in pack.characters.items():
        names: list[tuple[DocumentPath, str]] = [(("name",), character.name)]
        names += [(("aliases", index), alias) for index, alias in enumerate(character.aliases)]
        for path, name in names:
            at = ("characters", owner, *path)
            if bearer := bearers.get(name.casefold()):
                message = f'"{name}" is already a name of character {bearer}.'
                yield Problem(at, message, "Change or remove one, so that each name points to one character.")
            bearers.setdefault(name.casefold(), owner)
            yield from _is_one_name(at, name)


def _is_one_name(at: DocumentPath, name: str) -> Problems:
    if "，" in name or "、" in name:
        fix = "If these are several names, put ordinary commas (,) between them."
        yield Problem(at, f'"{name}" is read as one name.', fix, warning=True)


def _extras(pack: Pack) -> Problems:
    if pack.extras is None:
        return
    at = ("extras", "name_format")
    yield from _placeholders(at, "name_format", pack.extras.name_format, _NAME_PLACEHOLDERS)
    if not _PLACEHOLDER.search(pack.extras.name_format):
        yield Problem(at, "name_format gives every extra the same name.", "Use {given}, {family} or both in it.")
    for key in ("given", "family", "roles"):
        for index, name in enumerate(getattr(pack.extras, key)):
            yield from _is_one_name(("extras", key, index), name)


def _language_and_phrases(pack: Pack) -> Problems:
    languages = sorted(folder.name for folder in CONTENT.glob("languages/*") if folder.is_dir())
    if pack.language not in languages:
        message = f'the language "{pack.language}" is not one that Tallytale has.'
        yield Problem(("language",), message, f"Use one of these: {', '.join(languages)}.")
        return
    books = (read_bundled("languages", pack.language, book) for book in ("phrases.yaml", "cast.yaml"))
    built_in = {key: text for book in books for key, text in book.items()} if pack.phrases else {}
    for key, texts in pack.phrases.items():
        if key not in built_in:
            fix = suggest(
                key, built_in, f"remove it, or use a key from languages/{pack.language}/phrases.yaml or cast.yaml."
            )
            yield Problem(("phrases", key), f'there is no built-in phrase "{key}" to replace.', fix)
            continue
        wordings = built_in[key] if isinstance(built_in[key], list) else [built_in[key]]
        allowed = sorted({word for wording in wordings for word in _PLACEHOLDER.findall(wording)})
        yield from _placeholders_in_each(("phrases", key), f"phrase {key}", texts, allowed)


PACK_CHECKS = (
    _ids_are_distinct,
    _places,
    _ranks,
    _factions,
    _recipes,
    _actions,
    _basic_acts_are_offered,
    _hazards,
    _reactions,
    _rules,
    _characters,
    _names_are_distinct,
    _extras,
    _language_and_phrases,
)
