"""What must hold across a pack, beyond the shape of each part."""

import re
from collections.abc import Collection, Iterable, Iterator

from tallytale.files import CONTENT, DocumentPath, Phrase, Problem, Words, closest, either, problem, read_bundled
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


def _refers(pack: Pack, section: str, at: DocumentPath, claim: Phrase, name: str | None) -> Problems:
    declared = getattr(pack, section)
    if name is not None and name not in declared:
        kind, meant = Phrase(f"pack.one_of.{section}"), closest(name, declared)
        yield problem(
            at,
            "pack.undeclared",
            meant=meant,
            relies_on=((section,),),
            claim=claim,
            name=name,
            kind=kind,
            section=section,
        )


def _keys_refer(pack: Pack, section: str, at: DocumentPath, claim: Phrase, names: Iterable[str]) -> Problems:
    for name in names:
        yield from _refers(pack, section, (*at, name), claim, name)


def _assets_exist(pack: Pack, at: DocumentPath, claim: Phrase, names: Iterable[str]) -> Problems:
    assets = [pack.money.id, *pack.goods]
    for name in names:
        if name not in assets:
            meant, declared = closest(name, assets), (("goods",), ("money", "id"))
            yield problem((*at, name), "pack.no_asset", meant=meant, relies_on=declared, claim=claim, name=name)


def _placeholders(at: DocumentPath, subject: Words, text: str, allowed: Collection[str]) -> Problems:
    braced = [f"{{{word}}}" for word in allowed]
    for word in dict.fromkeys(_PLACEHOLDER.findall(text)):
        if word not in allowed:
            blank = f"{{{word}}}"
            fix = Phrase("pack.blank.use", blanks=either(braced)) if braced else Phrase("pack.blank.remove")
            yield problem(at, "pack.blank", fix=fix, meant=closest(blank, braced), subject=subject, blank=blank)


def _placeholders_in_each(at: DocumentPath, subject: Words, texts: Iterable[str], allowed: Collection[str]) -> Problems:
    for index, text in enumerate(texts):
        yield from _placeholders((*at, index), subject, text, allowed)


def _ids_are_distinct(pack: Pack) -> Problems:
    declared: list[tuple[str, DocumentPath]] = [(pack.money.id, ("money", "id"))]
    for section in ("goods", "attributes", "scales"):
        declared += [(name, (section, name)) for name in getattr(pack, section)]
    first_use: dict[str, DocumentPath] = {}
    for name, at in declared:
        if name in _RESERVED_IDS:
            yield problem(at, "pack.reserved", name=name, section=at[0], reserved=either(_RESERVED_IDS))
        elif first_use.setdefault(name, at) != at:
            yield problem(at, "pack.shared_id", name=name, first=first_use[name][0], second=at[0])
    for section in ("characters", "places", "actions"):
        if _NOTHING in getattr(pack, section):
            fix = Phrase("pack.reserved.other")
            yield problem((section, _NOTHING), "pack.reserved", fix=fix, name=_NOTHING, section=section)


def _places(pack: Pack) -> Problems:
    for name, place in pack.places.items():
        at = ("places", name)
        yield from _assets_exist(pack, (*at, "stock"), Phrase("pack.place_stock", name=name), place.stock)
        for key, amounts in (("yields", place.yields), ("regrows", place.regrows)):
            for good in amounts:
                if good in place.stock:
                    continue
                claim = Phrase(f"pack.place_{key}", name=name)
                if good in pack.goods or good == pack.money.id:
                    stock = ((*at, "stock"),)
                    yield problem(
                        (*at, key, good), "pack.unstocked", relies_on=stock, claim=claim, good=good, name=name
                    )
                else:
                    yield from _assets_exist(pack, (*at, key), claim, [good])


def _ranks(pack: Pack) -> Problems:
    for index, rank in enumerate(pack.ranks):
        subject = Phrase("pack.rank", name=rank.name or index)
        yield from _keys_refer(
            pack, "attributes", ("ranks", index, "needs"), Phrase("pack.needs", subject=subject), rank.needs
        )
        yield from _assets_exist(pack, ("ranks", index, "cost"), Phrase("pack.costs", subject=subject), rank.cost)


def _factions(pack: Pack) -> Problems:
    for name, faction in pack.factions.items():
        yield from _refers(pack, "places", ("factions", name, "seat"), Phrase("pack.seat", name=name), faction.seat)
        yield from _assets_exist(
            pack, ("factions", name, "holdings"), Phrase("pack.faction_holds", name=name), faction.holdings
        )


def _recipes(pack: Pack) -> Problems:
    for name, recipe in pack.recipes.items():
        yield from _assets_exist(pack, ("recipes", name, "needs"), Phrase("pack.recipe_needs", name=name), recipe.needs)
        yield from _assets_exist(pack, ("recipes", name, "makes"), Phrase("pack.recipe_makes", name=name), recipe.makes)
        if not recipe.makes:
            yield problem(("recipes", name, "makes"), "pack.makes_nothing", name=name)


def _actions(pack: Pack) -> Problems:
    for name, action in pack.actions.items():
        at, subject = ("actions", name), Phrase("pack.action", name=name)
        yield from _refers(pack, "places", (*at, "place"), Phrase("pack.happens_at", subject=subject), action.place)
        yield from _refers(
            pack, "attributes", (*at, "attribute"), Phrase("pack.uses", subject=subject), action.attribute
        )
        yield from _refers(pack, "recipes", (*at, "recipe"), Phrase("pack.follows", subject=subject), action.recipe)
        yield from _refers(pack, "factions", (*at, "faction"), Phrase("pack.involves", subject=subject), action.faction)
        yield from _assets_exist(pack, (*at, "cost"), Phrase("pack.costs", subject=subject), action.cost)
        for key in ("plans", "went_well", "went_badly"):
            yield from _placeholders_in_each((*at, key), subject, getattr(action, key), _ACTION_PLACEHOLDERS)
        yield from _needs_of_act(pack, name, action)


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


def _basic_acts_are_offered(pack: Pack) -> Problems:
    every_act = tuple(("actions", name, "act") for name in pack.actions)
    for act in Act:
        if act.rules.is_required and all(action.act != act for action in pack.actions.values()):
            yield problem(("actions",), "pack.act_not_offered", relies_on=every_act, act=act)


def _hazards(pack: Pack) -> Problems:
    for name, hazard in pack.hazards.items():
        at, subject = ("hazards", name), Phrase("pack.hazard", name=name)
        for index, place in enumerate(hazard.places):
            yield from _refers(
                pack, "places", (*at, "places", index), Phrase("pack.strikes_at", subject=subject), place
            )
        yield from _refers(
            pack, "attributes", (*at, "attribute"), Phrase("pack.is_resisted_with", subject=subject), hazard.attribute
        )
        yield from _placeholders_in_each((*at, "scenes"), subject, hazard.scenes, _HAZARD_PLACEHOLDERS)


def _feelings_fit(pack: Pack, at: DocumentPath, subject: Words, feelings: Feelings, bound: str) -> Problems:
    """`bound` names the key of the scale that caps these numbers: its limit or its step."""
    yield from _keys_refer(pack, "scales", at, Phrase("pack.uses", subject=subject), feelings)
    for scale, amount in feelings.items():
        if scale in pack.scales and abs(amount) > (most := getattr(pack.scales[scale], bound)):
            cap = (("scales", scale, bound),)
            yield problem(
                (*at, scale),
                "pack.beyond_scale",
                relies_on=cap,
                subject=subject,
                scale=scale,
                amount=amount,
                bound=bound,
                most=most,
            )


def _reactions(pack: Pack) -> Problems:
    for occasion, feelings in pack.reactions.items():
        yield from _feelings_fit(
            pack, ("reactions", occasion), Phrase("pack.reaction", name=occasion), feelings, "step"
        )


def _rules(pack: Pack) -> Problems:
    yield from _refers(pack, "attributes", ("rules", "stamina"), Phrase("pack.stamina"), pack.rules.stamina)


def _characters(pack: Pack) -> Problems:
    for name, character in pack.characters.items():
        at, subject = ("characters", name), Phrase("pack.character", name=name)
        yield from _refers(pack, "places", (*at, "home"), Phrase("pack.lives_at", subject=subject), character.home)
        yield from _refers(
            pack, "factions", (*at, "faction"), Phrase("pack.belongs_to", subject=subject), character.faction
        )
        yield from _keys_refer(
            pack, "attributes", (*at, "attributes"), Phrase("pack.has", subject=subject), character.attributes
        )
        yield from _assets_exist(pack, (*at, "holdings"), Phrase("pack.holds", subject=subject), character.holdings)
        for index, mark in enumerate(character.marks):
            yield from _refers(pack, "marks", (*at, "marks", index), Phrase("pack.bears", subject=subject), mark)
        if character.rank >= len(pack.ranks) > 0:
            yield problem(
                (*at, "rank"), "pack.no_such_rank", subject=subject, rank=character.rank, most=len(pack.ranks) - 1
            )
        yield from _ties(pack, name, character)


def _ties(pack: Pack, name: str, character: CastMember) -> Problems:
    at, subject = ("characters", name), Phrase("pack.character", name=name)
    ties: list[tuple[DocumentPath, str, str | None]] = [((*at, "heir"), "pack.heir", character.heir)]
    for index, goal in enumerate(character.goals):
        ties.append(((*at, "goals", index, "target"), "pack.goal", goal.target))
    for other, feelings in character.relationships.items():
        where = (*at, "relationships", other)
        ties.append((where, "pack.tie", other))
        yield from _feelings_fit(pack, where, Phrase("pack.relationship", name=name, other=other), feelings, "limit")
    for tie, verb, target in ties:
        yield from _refers(pack, "characters", tie, Phrase(verb, subject=subject), target)
        if target == name:
            yield problem(tie, "pack.themselves", claim=Phrase(verb, subject=subject))


def _names_are_distinct(pack: Pack) -> Problems:
    bearers: dict[str, str] = {}
    for owner, character in pack.characters.items():
        names: list[tuple[DocumentPath, str]] = [(("name",), character.name)]
        names += [(("aliases", index), alias) for index, alias in enumerate(character.aliases)]
        for path, name in names:
            at = ("characters", owner, *path)
            if bearer := bearers.get(name.casefold()):
                yield problem(at, "pack.name_taken", name=name, bearer=bearer)
            bearers.setdefault(name.casefold(), owner)
        if "，" in character.name or "、" in character.name:
            yield problem(("characters", owner, "name"), "pack.one_name", warning=True, name=character.name)


def _extras(pack: Pack) -> Problems:
    if pack.extras is None:
        return
    at = ("extras", "name_format")
    yield from _placeholders(at, "name_format", pack.extras.name_format, _NAME_PLACEHOLDERS)
    if not _PLACEHOLDER.search(pack.extras.name_format):
        yield problem(at, "pack.one_name_for_all")


def _language_and_phrases(pack: Pack) -> Problems:
    languages = sorted(folder.name for folder in CONTENT.glob("languages/*") if folder.is_dir())
    if pack.language not in languages:
        yield problem(("language",), "pack.no_language", language=pack.language, languages=tuple(languages))
        return
    books = (read_bundled("languages", pack.language, book) for book in ("phrases.yaml", "cast.yaml"))
    built_in = {key: text for book in books for key, text in book.items()} if pack.phrases else {}
    for key, texts in pack.phrases.items():
        if key not in built_in:
            yield problem(
                ("phrases", key), "pack.no_phrase", meant=closest(key, built_in), key=key, language=pack.language
            )
            continue
        wordings = built_in[key] if isinstance(built_in[key], list) else [built_in[key]]
        allowed = sorted({word for wording in wordings for word in _PLACEHOLDER.findall(wording)})
        yield from _placeholders_in_each(("phrases", key), Phrase("pack.phrase", name=key), texts, allowed)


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
