"""A story's lines, read once and kept from turn to turn."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from msgspec import Struct

from tallytale.voice.understanding.lexicon import lexicon_of
from tallytale.voice.understanding.names import callings
from tallytale.voice.understanding.reading import RELATED, Gist, Keys, Reader, merged, with_implied
from tallytale.voice.understanding.story import Names, Story, StoryLine
from tallytale.voice.words import words

CUE, READ, VIEW = 0.95, 0.8, 0.7


class IndexedLine(Struct, frozen=True):
    line: StoryLine
    wordings: tuple[Gist, ...]
    cues: tuple[Gist, ...]
    own: Keys
    """The words of its question or topic, and of its cues."""
    said: Keys
    """The words of its answer, and of what the player has read about it."""
    named: frozenset[str]
    mentioned: frozenset[str]
    asks: frozenset[str]
    gives: frozenset[str]
    """The kinds of question that its answer could meet, as one that names a person meets "who"."""
    marks: frozenset[str]
    spellings: tuple[str, ...]
    plain: str
    """Its question or topic, as bare words."""


class Index:
    def __init__(self, story: Story) -> None:
        topics = tuple(line.asked for line in story.lines if line.is_topic)
        self.story, self.reader = story, _reader(story.language, tuple(story.people.items()), topics)
        self.entries = {line.id: _entry(self.reader, line, story.speaker) for line in story.lines}

    @cached_property
    def spellings(self) -> dict[str, None]:
        named = (*self.reader.callings, *(name for names in self.story.things for name in names))
        written = (word for entry in self.entries.values() for word in entry.spellings)
        return dict.fromkeys((*(word for name in named for word in name.casefold().split()), *written))


def keys_of(readings: Iterable[Gist], sureness: float = 1.0) -> Keys:
    """Related senses are left out, or two words that were each near a third would meet."""
    return merged(
        {key: value * sureness for key, value in term.keys.items() if value != RELATED}
        for reading in readings
        for term in reading.terms
    )


def people_in(readings: Iterable[Gist]) -> frozenset[str]:
    return frozenset(who for reading in readings for meant in reading.people for who in meant)


def _kinds_given(said: Sequence[Gist], speaker: str) -> Iterator[str]:
    if people_in(said) - {speaker}:
        yield from ("who", "anyone")
    for term in (term for each in said for term in each.terms if term.is_date):
        is_number = any(key.isdigit() and sureness == 1 for key, sureness in term.keys.items())
        yield from ("when", "amount", "duration") if is_number else ("when",)


@lru_cache(maxsize=16)
def _reader(language: str, people: Sequence[tuple[str, Names]], topics: Sequence[str]) -> Reader:
    lexicon = lexicon_of(language)
    return Reader(lexicon, callings(lexicon, people, topics))


@lru_cache(maxsize=1 << 12)
def _entry(reader: Reader, line: StoryLine, speaker: str) -> IndexedLine:
    # A stopgap is asked for in several ways, one after another.
    asked = re.findall(r"[^?？]+", line.asked) if line.is_stopgap else ()
    wordings = tuple(with_implied(reader.read(text), speaker) for text in asked or [line.asked])
    cues = tuple(with_implied(reader.read(cue), speaker) for cue in line.cues)
    said, read = [reader.read(line.text)] if line.text else [], list(map(reader.read, line.read))
    cut = words if reader.lexicon.is_spaced else reader.lexicon.tokens
    # Whatever an aside says of someone else is the nearest thing to an opinion of them.
    is_view = not (line.is_topic or line.parent or line.is_stopgap) and people_in(wordings) - {speaker}
    return IndexedLine(
        line,
        wordings,
        cues,
        merged([keys_of(wordings), keys_of(cues, CUE), {"#opinion": VIEW} if is_view else {}]),
        {} if line.is_stopgap else merged([keys_of(said), keys_of(read, READ)]),
        people_in(wordings),
        people_in([*cues, *(() if line.is_stopgap else said), *read]),
        frozenset(kind for each in wordings for kind in each.asks),
        frozenset(_kinds_given(said, speaker)),
        frozenset(mark for each in wordings for mark in each.marks),
        tuple(word for text in (line.asked, *line.cues, line.text or "") for word in cut(text)),
        reader.lexicon.joined(words(line.asked)),
    )
