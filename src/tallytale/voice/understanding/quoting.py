"""Finds a topic that a question gives word for word, whatever is said around it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from tallytale.voice.understanding.thesaurus import Phrases, is_han
from tallytale.voice.words import normalised, words

_PAUSE = re.compile(r"[?!;。\"“”「」—…()\n]|[.,:](?!\d)|\s-+\s")
LONG_IN_WORDS, LONG_IN_CHARACTERS = 4, 5


class Quote(Struct, frozen=True):
    facts: Sequence[str]
    """Every fact that has these words for its topic."""
    is_long: bool
    """Too long to have been said by chance."""
    beside: str
    """The rest of its clause."""
    elsewhere: str
    """The other clauses."""


class Quotes:
    def __init__(self, topics: Mapping[str, str]) -> None:
        self._topics: Phrases[str] = Phrases()
        for fact, topic in topics.items():
            self._topics.add(_units(topic), fact)

    def found_in(self, question: str) -> Iterator[Quote]:
        clauses = _PAUSE.split(normalised(question))
        placed = [(unit, number) for number, clause in enumerate(clauses) for unit in _units(clause)]
        units = [unit for unit, _ in placed]
        for start, end, facts in self._topics.found_in(units):
            first, last = placed[start][1], placed[end - 1][1]
            beside = [unit for unit, number in placed[:start] + placed[end:] if first <= number <= last]
            yield Quote(
                facts,
                end - start >= (LONG_IN_CHARACTERS if is_han(units[start]) else LONG_IN_WORDS),
                "".join(unit if is_han(unit) else f" {unit} " for unit in beside),
                ",".join(clauses[:first] + clauses[last + 1 :]),
            )


def _units(text: str) -> list[str]:
    return [unit for word in words(text) for unit in (word if is_han(word) else [word])]
