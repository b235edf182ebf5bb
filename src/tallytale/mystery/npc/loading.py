"""Reads an NPC: written out by itself, pasted under its id, or left among the suspects of a case."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from pydantic import Field, create_model

from tallytale.files import DocumentPath, Phrase, PlacedProblem, Problem, Source, closest, problem, read
from tallytale.files.parsing import parse
from tallytale.files.problems import Unreadable
from tallytale.knowledge.beliefs import State
from tallytale.ledger.entries import HEALTH
from tallytale.mystery.case.fairness import ladder_problems
from tallytale.mystery.case.giveaways import giveaways
from tallytale.mystery.case.references import sizes, suspect_references
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.npc.casting import clues_named, inquiry_of
from tallytale.mystery.npc.shape import Coinage, Definition, NpcFile, NpcSuspect, Surroundings

_UNNAMED = "npc"
_OF_A_CASE = ("title", "briefing", "times", "solution", "source")


def read_npc(
    source: Source, who: str | None = None, language: str | None = None
) -> tuple[Definition, tuple[PlacedProblem, ...]]:
    """With its warnings. `who` picks one of several suspects. Raises `FaultyFile`."""
    shape = _shape_of(source, who)
    reading = read(source, shape, [lambda written: _problems(written, who)], language)
    key, at = _place_of(reading.value, who)
    return _definition(reading.value, key, at), reading.warnings


def is_sound(definition: Definition) -> bool:
    return definition.who in definition.suspects and all(each.warning for each in _checked(definition))


def _shape_of(source: Source, who: str | None) -> type[Surroundings]:
    if "\nname:" in f"\n{source.text}":  # the usual way, which saves parsing twice
        return NpcFile
    with suppress(Unreadable):
        if isinstance(top := parse(source).root.plain(), dict) and "name" not in top:
            for key, value in top.items():
                is_a_person = isinstance(value, dict) and isinstance(value.get("name"), str)
                if is_a_person and key not in NpcFile.model_fields and who in (None, key):
                    return _under(key)
            if "suspects" in top:
                return Surroundings
    return NpcFile


@lru_cache(maxsize=256)
def _under(key: str) -> type[Surroundings]:
    return create_model("Pasted", __base__=Surroundings, pasted=(NpcSuspect, Field(alias=key)))


def _place_of(written: Surroundings, who: str | None) -> tuple[str, DocumentPath]:
    """The person's id, and where the person's keys are in the file."""
    if isinstance(written, NpcFile):
        return _UNNAMED, ()
    if pasted := type(written).model_fields.get("pasted"):
        return str(pasted.alias), (str(pasted.alias),)
    key = who or (next(iter(written.suspects)) if len(written.suspects) == 1 else "")
    return key, ("suspects", key)


def _definition(written: Surroundings, who: str, at: DocumentPath) -> Definition:
    if isinstance(written, NpcFile):
        person = NpcSuspect.model_construct(**{key: getattr(written, key) for key in NpcSuspect.model_fields})
    else:
        # Where the person could not be read, the checks still need someone.
        found = written.suspects.get(who) if len(at) > 1 else vars(written).get("pasted") or vars(written).get(who)
        person = found or NpcSuspect.model_construct(name=who)
    others = {
        key: NpcSuspect.model_construct(name=each.name, aliases=each.aliases, intro=each.intro)
        for key, each in written.suspects.items()
    }
    kept = {key: getattr(written, key) for key in Surroundings.model_fields if key not in _OF_A_CASE}
    return Definition.model_construct(who=who, **kept).model_copy(update={"suspects": others | {who: person}})


def _problems(written: Surroundings, wanted: str | None) -> Iterator[Problem]:
    who, at = _place_of(written, wanted)
    if len(at) > 1 and who not in written.suspects:
        yield problem(("suspects",), "npc.which", meant=closest(who, written.suspects), ids=tuple(written.suspects))
        return

    def moved(path: DocumentPath) -> DocumentPath:
        return (*at, *path[2:]) if path[:2] == ("suspects", who) else path

    for found in _checked(_definition(written, who, at)):
        place = found.at if isinstance(found.at, int) else moved(found.at)
        yield replace(found, at=place, relies_on=tuple(map(moved, found.relies_on)))


def _checked(definition: Definition) -> Iterator[Problem]:
    case, who = inquiry_of(definition, {}), definition.who
    if too_large := list(sizes(case)):
        yield from too_large
        return
    faults = [*suspect_references(case, who), *_slips(definition), *_wares(definition)]
    yield from faults
    if not faults:
        yield from _ladders(case, who)
        yield from (each for each in giveaways(case) if each.at != ("briefing",))


def _slips(definition: Definition) -> Iterator[Problem]:
    """What is not described goes by its id, unless that looks like a slip for one that is."""
    person, at = definition.person, ("suspects", definition.who)
    for key, belief in person.beliefs.items():
        fact, here = definition.facts.get(key), (*at, "beliefs", key)
        is_told = belief.state is State.KNOWN or (
            belief.state is State.CONCEALED and (belief.break_by or any(_ways_in(definition, key)))
        )
        if not fact and (meant := closest(key, definition.facts.keys() - person.beliefs.keys())):
            claim, kind = Phrase("case.belief_about", who=person.name), Phrase("case.one_of.facts")
            yield problem(here, "case.undeclared", meant=meant, claim=claim, name=key, kind=kind, section="facts")
        elif is_told and not (belief.says or (fact and fact.truth)):
            unread = ((*here, "state"), (*here, "says"), ("facts", key, "truth"))
            yield problem(here, "npc.no_words", relies_on=unread, fact=key)
    named = dict.fromkeys(clues_named(person))
    for clue in (clue for clue in named if clue not in definition.evidence):
        if meant := closest(clue, definition.evidence.keys() - named.keys()):
            lies = ((*at, "lies", key) for key, lie in person.lies.items() if any(clue in e for e in lie.break_by))
            yield problem(next(lies, ("evidence",)), "npc.no_such_clue", meant=meant, clue=clue)


def _ways_in(definition: Definition, fact: str) -> list[bool]:
    """For each lie about a fact, whether anything breaks it."""
    return [bool(lie.break_by) for lie in definition.person.lies.values() if lie.target == fact]


def _ladders(case: Inquiry, who: str) -> Iterator[Problem]:
    """The game may show anything. A lie that nothing breaks is allowed, and is told for ever."""
    clues = case.evidence.keys()
    for fact, belief in case.beliefs[who].items():
        if belief.lies and all(lie.break_by for lie in belief.lies):
            yield from ladder_problems(case, who, fact, clues, clues)


def _wares(definition: Definition) -> Iterator[Problem]:
    money = definition.money.id if isinstance(definition.money, Coinage) else definition.money
    if money == HEALTH:
        yield problem(("money",), "npc.not_goods", name=HEALTH)
    for key in (key for key in definition.wares if key in (HEALTH, money)):
        yield problem(("wares", key), "npc.not_goods", name=key)
