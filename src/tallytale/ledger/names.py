"""Finds the characters that a text names."""

import re
from collections.abc import Iterable, Mapping


class NameIndex:
    """A look-up whose cost depends on the text and not on the size of the cast."""

    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        self._owners: dict[str, list[str]] = {}
        self._lengths: dict[str, set[int]] = {}
        for who, spellings in names.items():
            for spelling in filter(None, map(str.casefold, spellings)):
                self._owners.setdefault(spelling, []).append(who)
                self._lengths.setdefault(spelling[0], set()).add(len(spelling))
        initials = re.escape("".join(self._lengths))
        self._possible_start = re.compile(f"(?!(?<=[a-z])[a-z])[{initials}]" if initials else "(?!)")

    def named_in(self, text: str) -> list[str]:
        """In order of first mention. The longest name wins, and a name inside a longer word is no mention."""
        text = text.casefold()
        found: dict[str, None] = {}
        start = 0
        while candidate := self._possible_start.search(text, start):
            name = self._name_at(text, candidate.start())
            found.update(dict.fromkeys(self._owners.get(name, ())))
            start = candidate.start() + (len(name) or 1)
        return list(found)

    def _name_at(self, text: str, start: int) -> str:
        if _inside_word(text, start):
            return ""
        for length in sorted(self._lengths[text[start]], reverse=True):
            name = text[start : start + length]
            if name in self._owners and not _inside_word(text, start + length):
                return name
        return ""


def _inside_word(text: str, position: int) -> bool:
    # Only scripts that have letter case are taken to put spaces between words.
    return 0 < position < len(text) and text[position - 1].islower() and text[position].islower()
