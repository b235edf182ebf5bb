"""A story's lines, read once and kept from turn to turn."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from msgspec import Struct

from tallytale.voice.understanding.lexicon import lexicon_of
from tallytale.voice.understanding.names import callings
from tallytale.voice.understanding.reading import RELATED, Gist, Keys, Reader, merged, with_implied
from tallytale.voice.understanding.story import Names, Story, StoryLine
from tallytale.voice.words import words

CUE, READ, VIEW = 0.95, 0.8, 0.7


class IndexedLine(Struct, frozen=True, eq=False):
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
    spellings: Collection[str]
    reach: frozenset[str]
    """The keys of `own` and of `said`."""
    is_personal: bool
    """Whereabouts and opinions are nothing but their person. A theft is still a theft without its victim."""
    plain: str
    """Its question or topic, as bare words."""


class Index:
    def __init__(self, story: Story) -> None:
        topics = tuple(line.asked for line in story.lines if line.is_topic)
        self.story, self.reader = story, _reader(story.language, tuple(story.people.items()), topics)
        self.entries = {line.id: _entry(self.reader, line, story.speaker) for line in story.lines}

    def spellings(self) -> list[Collection[str]]:
        """The words of the story's names, and then those of each line."""
        named = _words_of_names(self.reader, self.story.things)
        return [named, *(entry.spellings for entry in self.entries.values())]


@lru_cache(maxsize=1 << 8)
def _words_of_names(reader: Reader, things: tuple[Names, ...]) -> Collection[str]:
    return dict.fromkeys(" ".join(chain(reader.callings, *things)).casefold().split())


def keys_of(readings: Iterable[Gist], sureness: float = 1.0) -> Keys:
    """Related senses are left out, or two words that were each near a third would meet."""
    return merged(
        {key: value * sureness for key, value in term.keys.items() if value != RELATED}
        for reading in readings
        for term in reading.terms
    )


@lru_cache(maxsize=1 << 10)
def keys_in(reader: Reader, texts: tuple[str, ...], sureness: float = 1.0) -> Keys:
    """For a story's own texts, which come up with question after question."""
    return keys_of(map(reader.read, texts), sureness)


def people_in(readings: Iterable[Gist]) -> frozenset[str]:
    return frozenset(who for reading in readings for meant in reading.people for who in meant)


def _kinds_given(said: Sequence[Gist], speaker: str) -> Iterator[str]:
    if people_in(said) - {speaker}:
        yield from ("who", "anyone")
    for term in (term for each in said for term in each.terms if term.is_date):
        is_number = any(key.isdigit() and sureness == 1 for key, sureness in term.keys.items())
        yield from ("when", "amount", "duration") if is_number else ("when",)


@lru_cache(maxsize=256)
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
    own = merged([keys_of(wordings), keys_of(cues, CUE), {"#opinion": VIEW} if is_view else {}])
    told = {} if line.is_stopgap else merged([keys_of(said), keys_of(read, READ)])
    return IndexedLine(
        line,
        wordings,
        cues,
        own,
        told,
        people_in(wordings),
        people_in([*cues, *(() if line.is_stopgap else said), *read]),
        frozenset(kind for each in wordings for kind in each.asks),
        frozenset(_kinds_given(said, speaker)),
        frozenset(mark for each in wordings for mark in each.marks),
        dict.fromkeys(word for text in (line.asked, *line.cues, line.text or "") for word in cut(text)),
        frozenset([*own, *told]),
        any(each.means(sense) for each in wordings for sense in ("whereabouts", "opinion")),
        reader.lexicon.joined(words(line.asked)),
    )
