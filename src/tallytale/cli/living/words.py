"""The words of `tallytale live`, and what a typed line holds."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from math import ceil

from tallytale.files import CONTENT
from tallytale.files.wording import closest
from tallytale.language import Phrasebook
from tallytale.world.seats.shape import SeatTurn
from tallytale.world.seats.topics import short_names
from tallytale.world.setting.setting import Setting

_SHORTEST_GUESSED = 4  # letters
_LATIN_WORD = re.compile(r"[a-z][a-z'-]*")


@cache
def live_words(language: str) -> Phrasebook:
    return Phrasebook(language, "live")


@cache
def _books() -> list[Phrasebook]:
    return [live_words(path.parent.name) for path in sorted(CONTENT.glob("languages/*/live.yaml"))]


def spellings(key: str) -> list[str]:
    """In every language."""
    return [each for book in _books() for each in book.variants(f"word.{key}")]


def pattern(forms: Iterable[str]) -> str:
    """Any of these, the longest first. A word in letters counts only when whole."""
    ordered = sorted({each.casefold() for each in forms if each}, key=lambda each: (-len(each), each))
    whole = (rf"(?<![a-z]){re.escape(each)}(?![a-z])" if each.isascii() else re.escape(each) for each in ordered)
    return f"(?:{'|'.join(whole) or '(?!)'})"


def has(key: str, text: str) -> bool:
    return bool(re.search(pattern(spellings(key)), text.casefold()))


def opening(text: str, forms: Mapping[str, Iterable[str]]) -> tuple[str | None, str]:
    """The key whose longest form begins the text, and the rest of the text."""
    matches = ((re.match(pattern(each), text, re.IGNORECASE), key) for key, each in forms.items())
    length, key = max(((found.end(), key) for found, key in matches if found), key=lambda m: m[0], default=(0, None))
    return key, text[length:].strip()


@dataclass(frozen=True)
class Mentions:
    """What a line names, each in order."""

    people: list[str]
    places: list[str]
    lots: list[tuple[int | None, str | None]]  # an amount, an item, or an amount and the item after it
    unread: int  # words

    @property
    def items(self) -> list[str]:
        return [item for _, item in self.lots if item]

    @property
    def numbers(self) -> list[int]:
        return [amount for amount, _ in self.lots if amount is not None]


def mentions(setting: Setting, turn: SeatTurn, text: str) -> Mentions:
    forms = _forms(setting, turn)
    text = _LATIN_WORD.sub(lambda word: _corrected(word[0], forms), text.casefold().replace("'s ", " "))
    numerals = "".join(book.say("numerals") for book in _books())
    token = re.compile(rf"(?P<name>{pattern(forms)})|(?P<number>-?\d{{1,12}}|[{numerals}]+)|[a-z]+|\w")
    found: dict[str, list[str]] = {"person": [], "place": [], "filler": []}
    lots: list[tuple[int | None, str | None]] = []
    unread, after_a_number = 0.0, False
    for each in token.finditer(text):
        kind, key = forms[each["name"]] if each["name"] else (None, "")
        if each["number"]:
            lots.append((_number(each["number"]), None))
        elif kind == "item":
            lots.append((lots.pop()[0] if after_a_number else None, key))
        elif kind:
            found[kind].append(key)
        else:
            unread += 1 if each[0].isascii() else 0.5
        after_a_number = bool(each["number"])
    return Mentions(list(dict.fromkeys(found["person"])), found["place"], lots, ceil(unread))


def _forms(setting: Setting, turn: SeatTurn) -> dict[str, tuple[str, str]]:
    """Each spelling, with what it names. A later one wins."""
    forms = dict.fromkeys((*spellings("filler"), *spellings("all")), ("filler", ""))
    for kind, named in (("place", turn.names.places), ("item", turn.names.items)):
        for each in named:
            asset = setting.assets.get(each.id) if kind == "item" else None
            for ending in short_names(each.name):
                forms.setdefault(ending.casefold(), (kind, each.id))
            names = (each.id, each.id.replace("-", " "), each.name, *((asset.name, asset.one) if asset else ()))
            forms |= {name.casefold(): (kind, each.id) for name in names if name}
    for who in {*(each.id for each in turn.names.people), *setting.ids[:200]}:
        forms |= {name.casefold(): ("person", who) for name in (who, *setting.spellings[who])}
    return forms | dict.fromkeys(spellings("self"), ("person", turn.character.id))


def _corrected(word: str, forms: Mapping[str, object]) -> str:
    """A name cut short or slightly misspelt."""
    if word in forms or len(word) < _SHORTEST_GUESSED - 1 or any(word in each.split() for each in forms):
        return word
    single = [each for each in forms if " " not in each and len(each) >= _SHORTEST_GUESSED and each[0] == word[0]]
    begun = [each for each in single if each.startswith(word) and "-" not in each]
    near = (
        closest(word, (each for each in single if abs(len(each) - len(word)) <= 1))
        if len(word) > _SHORTEST_GUESSED
        else None
    )
    return begun[0] if len(begun) == 1 else near or word


def _number(text: str) -> int:
    if text.lstrip("-").isdecimal():
        return int(text)
    numerals = "".join(book.say("numerals") for book in _books())
    values, total, digit = dict(zip(numerals, (*range(11), 100, 1000, 2), strict=True)), 0, 0
    for value in (values[each] for each in text[:12]):
        total, digit = (total + (digit or 1) * value, 0) if value >= 10 else (total, value)
    return total + digit
