"""What routing knows of a language: which phrases mean the same, and which mean nothing."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Generic, TypeVar

from tallytale.files import read_bundled
from tallytale.voice.words import HAN, stem, words

T = TypeVar("T")

WEIGHTED_ROLES = frozenset(["light", "common", "aside"])

_HAN = re.compile(f"[{HAN}]")


def is_han(token: str) -> bool:
    return _HAN.match(token) is not None


class Phrases(Generic[T]):
    """Runs of tokens, each with its meanings in the order given."""

    def __init__(self) -> None:
        self._meanings: dict[tuple[str, ...], list[T]] = {}
        self._beginnings: set[tuple[str, ...]] = set()

    def add(self, tokens: Sequence[str], meaning: T) -> None:
        if tokens and meaning not in self.of(tokens):
            self._meanings.setdefault(tuple(tokens), []).append(meaning)
            self._beginnings.update(tuple(tokens[:end]) for end in range(1, len(tokens) + 1))

    def of(self, tokens: Sequence[str]) -> Sequence[T]:
        return self._meanings.get(tuple(tokens), ())

    def at(self, tokens: Sequence[str], start: int) -> tuple[int, Sequence[T]]:
        """Where the longest phrase that begins here ends, and what it means."""
        found: tuple[int, Sequence[T]] = start + 1, ()
        end, phrase = start + 1, tuple(tokens[start : start + 1])
        while end <= len(tokens) and phrase in self._beginnings:
            if phrase in self._meanings:
                found = end, self._meanings[phrase]
            end += 1
            phrase = tuple(tokens[start:end])
        return found

    def found_in(self, tokens: Sequence[str]) -> Iterator[tuple[int, int, Sequence[T]]]:
        end = 0
        for start, token in enumerate(tokens):
            if start >= end and (token,) in self._beginnings:
                end, meanings = self.at(tokens, start)
                if meanings:
                    yield start, end, meanings


class Thesaurus:
    def __init__(self, language: str) -> None:
        book = read_bundled("languages", language, "routing.yaml")
        self._forms = {form: base.split() for base, forms in book["forms"].items() for form in _listed(forms)}
        self._infixes = _listed(book["infixes"])
        self.roles: Phrases[str] = Phrases()
        self.senses: Phrases[str] = Phrases()
        self.follow_ups: Phrases[str] = Phrases()
        self.spellings: set[str] = set(self._forms)
        self.joiners: Phrases[str] = Phrases()
        self._enter(self.joiners, {"also": book["joiners"]})
        self._enter(self.roles, book["roles"])
        self._enter(self.roles, book["question_types"])
        self._enter(self.senses, book["synonyms"])
        self._enter(self.follow_ups, book["follow_ups"])
        self.question_types = frozenset(book["question_types"])
        self.of_a_person: Mapping[str, str] = book["of_a_person"]
        self.addresses = {tuple(self.tokens(each)) for each in _listed(book["addresses"])}
        self.titles = _listed(book["titles"])
        self.someone: str = book["someone"]
        self.sounds = {each: number for number, group in enumerate(book["sound_alike"].split()) for each in group}
        self.stems = frozenset(map(stem, self.spellings))
        self.related: dict[str, list[str]] = {}
        for sense, others in book["related"].items():
            for other in _listed(others):
                self.related.setdefault(sense, []).append(other)
                self.related.setdefault(other, []).append(sense)

    def has(self, phrase: Sequence[str]) -> bool:
        return bool(self.roles.of(phrase) or self.senses.of(phrase))

    def is_grammar(self, token: str) -> bool:
        return bool(roles := self.roles.of([token])) and WEIGHTED_ROLES.isdisjoint(roles)

    def tokens(self, text: str) -> list[str]:
        """Stems, numbers and single Chinese characters."""
        return [token for word in words(text) for token in self.tokens_of_word(word)]

    def tokens_of_word(self, word: str) -> list[str]:
        if is_han(word):
            return self._rejoined([self._forms.get(character, [character])[0] for character in word])
        bare = word.split("'")[0]
        return [stem(part) for part in self._forms.get(word) or self._forms.get(bare, [bare])]

    def _rejoined(self, tokens: list[str]) -> list[str]:
        """Moves a particle out of the verb that it splits: 报了案 is read as 报案了."""
        for at in range(len(tokens) - 2):
            if tokens[at + 1] in self._infixes and self.senses.at(tokens, at)[0] < at + 3:
                length, senses = self.senses.at([tokens[at], *tokens[at + 2 : at + 5]], 0)
                if senses and length > 1:
                    tokens[at + 1 : at + length + 1] = [*tokens[at + 2 : at + length + 1], tokens[at + 1]]
        return tokens

    def _enter(self, phrases: Phrases[str], groups: Mapping[str, str]) -> None:
        for meaning, members in groups.items():
            for member in _listed(members):
                phrases.add(self.tokens(member), meaning)
                self.spellings.update(spelt(member))


def spelt(*texts: str) -> Iterable[str]:
    """The words in which a typing slip could be made."""
    return (word.split("'")[0] for text in texts for word in words(text) if word[0].isalpha() and not is_han(word))


def _listed(members: str) -> list[str]:
    return [member.strip() for member in members.split(",") if member.strip()]


@cache
def thesaurus_of(language: str) -> Thesaurus:
    return Thesaurus(language)
