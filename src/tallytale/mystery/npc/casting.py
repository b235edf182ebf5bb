"""Makes an inquiry of one from an NPC's definition and what it has been taught, for a game's rules to play."""

from collections.abc import Iterator, Mapping
from functools import cache

from tallytale.knowledge.beliefs import State
from tallytale.language import Phrasebook
from tallytale.mystery.case.shape import Evidence, Inquiry, Suspect, WrittenBelief
from tallytale.mystery.npc.records import Lesson
from tallytale.mystery.npc.shape import Definition, NpcEvidence, NpcFact, NpcLines

SOMETHING = "/"
"""Stands for any clue that means nothing to the NPC."""
# A game hands over evidence that lies in no place. This lies where nobody can search.
_ELSEWHERE = "/"


@cache
def npc_phrases(language: str) -> Phrasebook:
    return Phrasebook(language, "npc")


def as_words(id: str) -> str:
    return id.replace("_", " ").replace("-", " ").replace("/", " ").strip() or id


def clues_named(person: Suspect) -> Iterator[str]:
    yield from person.reactions
    for belief in person.beliefs.values():
        yield from (*belief.corrected_by, *belief.reactions, *(clue for entry in belief.break_by for clue in entry))
    for lie in person.lies.values():
        yield from (*lie.reactions, *(clue for entry in lie.break_by for clue in entry))


def inquiry_of(definition: Definition, taught: Mapping[str, Lesson]) -> Inquiry:
    """A fact or a clue that is named and not described goes by its id."""
    person, words = _person(definition, taught), npc_phrases(definition.language)
    written = definition.facts | {key: NpcFact() for key in person.beliefs if key not in definition.facts}
    clues = definition.evidence | {key: NpcEvidence() for key in clues_named(person) if key not in definition.evidence}
    clues[SOMETHING] = NpcEvidence(name=words.say("something"))
    facts = {
        key: fact.model_copy(
            update={
                "topic": (key in taught and taught[key].topic) or fact.topic or as_words(key),
                "traces": tuple(clue for clue in fact.traces if clue in clues),
                "about": tuple(who for who in fact.about if who in definition.suspects),
                "then": fact.then if fact.then in written else None,
            }
        )
        for key, fact in written.items()
    }
    evidence = {
        key: Evidence.model_construct(
            name=each.name or as_words(key),
            text=each.text or each.name or as_words(key),
            aliases=each.aliases,
            found_in=_ELSEWHERE,
        )
        for key, each in clues.items()
    }
    return Inquiry.model_construct(
        format=1,
        title=person.name,
        language=definition.language,
        briefing=person.intro or "",
        places=definition.places,
        facts=facts,
        evidence=evidence,
        suspects=definition.suspects | {definition.who: person},
        pressure=definition.pressure,
        improvise=definition.improvise,
    )


def _person(definition: Definition, taught: Mapping[str, Lesson]) -> Suspect:
    """What it has no words of its own for, it says as to a visitor and not to a detective."""
    person, words = definition.person, npc_phrases(definition.language)
    stock = {
        kind: own or (tuple(words.variants(f"line.{kind}")) if f"line.{kind}" in words else ())
        for kind, own in person.lines
    }
    learned = {
        key: WrittenBelief.model_construct(
            state=State.KNOWN if lesson.true else State.BELIEVES, says=lesson.says, corrected_by=lesson.corrected_by
        )
        for key, lesson in taught.items()
    }
    changes = {
        "intro": words.sentences([words.say("intro", name=person.name), person.intro or ""]),
        "lines": NpcLines().model_copy(update=stock),
        "beliefs": person.beliefs | learned,
        "lies": {key: lie for key, lie in person.lies.items() if lie.target not in taught},
    }
    return person.model_copy(update=changes)
