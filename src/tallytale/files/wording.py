"""Pieces of the sentences in which problems are told."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

# Controls other than tab and newline, line separators, direction overrides, surrogates and noncharacters.
UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]"
)
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LONGEST_EXCERPT = 60
_MOST_CHOICES_COMPARED = 200


def fill(template: str, values: Mapping[str, object]) -> str:
    """Values are put in once and never read as templates themselves."""
    text, blanks = _cut_at_blanks(template)
    for name, after in blanks:
        text += f"{values[name]!s}{after}" if name in values else f"{{{name}}}{after}"
    return text


@lru_cache(maxsize=8192)
def _cut_at_blanks(template: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    first, *rest = _PLACEHOLDER.split(template)
    return first, tuple(zip(rest[::2], rest[1::2], strict=True))


def printable(text: str) -> str:
    """One line that is safe to send to a terminal."""
    escaped = UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)
    return escaped.replace("\n", r"\n").replace("\t", r"\t")


def excerpt(text: str) -> str:
    return text if len(text) <= _LONGEST_EXCERPT else text[:_LONGEST_EXCERPT] + "..."


def one_of(choices: Iterable[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def closest(word: str, choices: Iterable[str]) -> str | None:
    by_folded = {choice.casefold(): choice for choice in islice(choices, _MOST_CHOICES_COMPARED)}
    matches = get_close_matches(excerpt(word).casefold(), by_folded, n=1, cutoff=0.7)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str], otherwise: str) -> str:
    """A fix that offers the nearest choice, if one is near. `otherwise` is a sentence that starts in lower case."""
    if match := closest(word, choices):
        return f"Did you mean {match}? Otherwise {otherwise}"
    return otherwise[0].upper() + otherwise[1:]
