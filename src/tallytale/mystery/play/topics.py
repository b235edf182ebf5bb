"""Builds a case's router and lists its topics, from public text only."""

from functools import lru_cache

from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.records import Progress
from tallytale.voice.understanding.routing import Router, Topic
from tallytale.voice.words import normalised, words

MOST_CHOICES = 4

_Names = tuple[str, ...]


def router_for(case: Inquiry) -> Router:
    topics = tuple(Topic(key, fact.topic, fact.cues, fact.about, fact.then) for key, fact in case.facts.items())
    people = tuple((key, (suspect.name, *suspect.aliases)) for key, suspect in case.suspects.items())
    things = tuple((each.name, *each.aliases) for part in (case.places, case.evidence) for each in part.values())
    return _shared_router(case.language, topics, people, things)


@lru_cache(maxsize=32)
def _shared_router(
    language: str, topics: tuple[Topic, ...], people: tuple[tuple[str, _Names], ...], things: tuple[_Names, ...]
) -> Router:
    """A router is dear to build and knows nothing of a game, so all games of a case use the same one."""
    return Router(language, topics, dict(people), things)


def named_topic(case: Inquiry, progress: Progress, text: str) -> str | None:
    """The fact meant by its id, its number in the list of topics, or its topic word for word."""
    if text in case.facts:
        return text
    bare = normalised(text).strip(" #?.。")
    if bare.isdecimal() and bare.isascii() and 0 < int(bare) <= len(progress.topics) and bare not in case.facts:
        return progress.topics[int(bare) - 1]
    named = [key for key in case.facts if _plain(key) == bare]
    asked = _as_words(text)
    named += [key for key, fact in case.facts.items() if asked and _as_words(fact.topic) == asked]
    return min(named, key=lambda key: (_plain(key) != bare, key not in progress.topics), default=None)


_plain = lru_cache(maxsize=4096)(normalised)


@lru_cache(maxsize=4096)
def _as_words(text: str) -> tuple[str, ...]:
    return tuple(words(text))


def read_about(case: Inquiry, progress: Progress) -> dict[str, list[str]]:
    """The words that the player has met for each fact, and so may use to ask about it."""
    read: dict[str, list[str]] = {}
    for note in progress.notes:
        read.setdefault(note.statement.fact, []).append(note.statement.line)
    for key, fact in case.facts.items():
        for evidence in (case.evidence[trace] for trace in fact.traces if trace in progress.evidence):
            read.setdefault(key, []).extend((evidence.name, *evidence.aliases, evidence.text))
    return read


def suggested(case: Inquiry, progress: Progress, suspect: str, first: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Open topics to choose from: near misses, then those not yet put to this suspect, its own first."""
    asked = progress.sitting(suspect).asked
    rest = sorted(progress.topics, key=lambda key: (key in asked, suspect not in case.facts[key].about))
    return tuple(dict.fromkeys(key for key in (*first, *rest) if key in progress.topics))[:MOST_CHOICES]
