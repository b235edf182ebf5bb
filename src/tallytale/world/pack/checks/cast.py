"""Characters, with their traits, goals and secrets, and the extras."""

from collections.abc import Sequence

from tallytale.files import ANY, DocumentPath, Phrase, closest, either, problem
from tallytale.world.pack.checks.references import (
    PLACEHOLDER,
    Problems,
    assets_exist,
    each_refers,
    feelings_fit,
    keys_refer,
    placeholders,
    refers,
)
from tallytale.world.pack.shape import CastMember, DeclaredSecret, Goal, Pack, Trait

_NAME_PLACEHOLDERS = ("given", "family")
_GOAL_SECTIONS = {"standing": "standings", "thing": "things"}


def _characters(pack: Pack) -> Problems:
    for name, character in pack.characters.items():
        at, subject = ("characters", name), Phrase("pack.character", name=name)
        yield from refers(pack, "places", (*at, "home"), Phrase("pack.lives_at", subject=subject), character.home)
        yield from refers(
            pack, "factions", (*at, "faction"), Phrase("pack.belongs_to", subject=subject), character.faction
        )
        yield from keys_refer(
            pack, "attributes", (*at, "attributes"), Phrase("pack.has", subject=subject), character.attributes
        )
        yield from assets_exist(pack, (*at, "holdings"), Phrase("pack.holds", subject=subject), character.holdings)
        for index, mark in enumerate(character.marks):
            yield from refers(pack, "marks", (*at, "marks", index), Phrase("pack.bears", subject=subject), mark)
        if character.rank >= len(pack.ranks) > 0:
            yield problem(
                (*at, "rank"), "pack.no_such_rank", subject=subject, rank=character.rank, most=len(pack.ranks) - 1
            )
        yield from _ties(pack, name, character)
        yield from _traits_exist(pack, name, character)
        yield from _goals(pack, at, Phrase("pack.goal_of", name=name), character.goals)
        yield from _secrets(pack, at, Phrase("pack.secret_of", name=name), character.secrets, name)


def _ties(pack: Pack, name: str, character: CastMember) -> Problems:
    at, subject = ("characters", name), Phrase("pack.character", name=name)
    ties: list[tuple[DocumentPath, str, str | None]] = [((*at, "heir"), "pack.heir", character.heir)]
    for index, goal in enumerate(character.goals):
        ties.append(((*at, "goals", index, "target"), "pack.goal", goal.target))
    for other, feelings in character.relationships.items():
        where = (*at, "relationships", other)
        ties.append((where, "pack.tie", other))
        yield from feelings_fit(pack, where, Phrase("pack.relationship", name=name, other=other), feelings, "limit")
    for tie, verb, target in ties:
        yield from refers(pack, "characters", tie, Phrase(verb, subject=subject), target)
        if target == name:
            yield problem(tie, "pack.themselves", claim=Phrase(verb, subject=subject))


def _traits_exist(pack: Pack, name: str, character: CastMember) -> Problems:
    built_in = [trait.value for trait in Trait]
    for index, trait in enumerate(character.traits):
        if trait not in built_in and trait not in pack.traits:
            yield problem(
                ("characters", name, "traits", index),
                "pack.no_trait",
                meant=closest(trait, [*pack.traits, *built_in]),
                relies_on=(("traits",),),
                name=name,
                trait=trait,
                traits=either(built_in),
            )


def _own_traits(pack: Pack) -> Problems:
    for name, trait in pack.traits.items():
        at, subject = ("traits", name), Phrase("pack.trait", name=name)
        yield from each_refers(
            pack, "actions", (*at, "actions"), Phrase("pack.drawn_to", subject=subject), trait.actions
        )
        yield from each_refers(pack, "actions", (*at, "shuns"), Phrase("pack.shuns", subject=subject), trait.shuns)
        for index, action in enumerate(trait.shuns):
            if action in trait.actions:
                yield problem((*at, "shuns", index), "pack.torn", subject=subject, action=action)


def _goals(pack: Pack, within: DocumentPath, subject: Phrase, goals: Sequence[Goal]) -> Problems:
    for index, goal in enumerate(goals):
        at = (*within, "goals", index)
        about, kind = (*at, "about"), ((*at, "kind"),)
        yield from each_refers(pack, "actions", (*at, "actions"), Phrase("pack.uses", subject=subject), goal.actions)
        if section := _GOAL_SECTIONS.get(goal.kind):
            yield from refers(pack, section, about, Phrase("pack.is_about", subject=subject), goal.about)
            if goal.about is None:
                meaning = Phrase("pack.meaning.id", section=section)
                yield problem(about, "pack.act_lacks", subject=subject, key="about", meaning=meaning)
        elif goal.about:
            fix = Phrase("pack.idle_key.use_kind")
            yield problem(about, "pack.idle_key", fix=fix, relies_on=kind, subject=subject, key="about")


def _secrets(
    pack: Pack, within: DocumentPath, subject: Phrase, secrets: Sequence[str | DeclaredSecret], name: str | None
) -> Problems:
    """With no `name` they are the extras'."""
    for index, secret in enumerate(secrets):
        if not isinstance(secret, DeclaredSecret):
            continue
        at, known = (*within, "secrets", index), Phrase("pack.known_by", subject=subject)
        for key in ("text", "told", "cover"):
            allowed = ("name",) if key == "told" and name is None else ()
            yield from placeholders((*at, key), subject, getattr(secret, key) or "", allowed)
        for number, trace in enumerate(secret.traces):
            where = (*at, "traces", number, "place")
            yield from refers(pack, "places", where, Phrase("pack.trace_at", subject=subject), trace.place)
        if name is not None:
            yield from each_refers(pack, "characters", (*at, "known_by"), known, secret.known_by)
        elif secret.known_by:
            yield problem((*at, "known_by"), "pack.extra_names_someone", subject=subject, key="known_by")
        if name is not None and name in secret.known_by:
            yield problem((*at, "known_by", secret.known_by.index(name)), "pack.own_secret", subject=subject, name=name)
        if secret.offence and not any(standing.powers for standing in pack.standings.values()):
            offices = (("standings", ANY),)
            yield problem((*at, "offence"), "pack.no_judge", warning=True, relies_on=offices, subject=subject)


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
    yield from placeholders(at, "name_format", pack.extras.name_format, _NAME_PLACEHOLDERS)
    if not PLACEHOLDER.search(pack.extras.name_format):
        yield problem(at, "pack.one_name_for_all")
    subject = Phrase("pack.goal_of_extras")
    yield from _goals(pack, ("extras",), subject, pack.extras.goals)
    for index in (index for index, goal in enumerate(pack.extras.goals) if goal.target):
        yield problem(("extras", "goals", index, "target"), "pack.extra_names_someone", subject=subject, key="target")
    yield from _secrets(pack, ("extras",), Phrase("pack.secret_of_extras"), pack.extras.secrets, None)


def _lives(pack: Pack) -> Problems:
    if (lives := pack.lives) is None:
        return
    if lives.newcomers and pack.extras is None:
        yield problem(("lives",), "pack.no_extras", relies_on=(("extras",), ("lives", "newcomers")))
    if lives.young >= lives.old:
        yield problem(("lives",), "pack.born_old", relies_on=(("lives", ANY),), young=lives.young, old=lives.old)


CHECKS = (_own_traits, _characters, _names_are_distinct, _extras, _lives)
