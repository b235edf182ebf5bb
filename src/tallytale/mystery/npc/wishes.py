"""Reads what a player wants of a shop. Words do it, so that no model has a say in goods or numbers."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise

from msgspec import Struct

from tallytale.mystery.npc.casting import npc_phrases
from tallytale.voice.checking.quantities import quantities
from tallytale.voice.words import normalised, words

ALL = -1
"""As a count: the whole stock."""

_LONGEST_GAP = 3  # characters between a number and the money that it counts


class Wish(Struct, frozen=True):
    cues: frozenset[str] = frozenset()
    wares: tuple[tuple[str, ...], ...] = ()
    """For each mention, the wares that it could mean."""
    counts: tuple[int | None, ...] = ()
    """One for each mention. With no mention, the count of whatever is in hand."""
    bid: str | None = None
    numbers: frozenset[str] = frozenset()
    is_plain: bool = False
    """Nothing else was said."""

    @property
    def has_count(self) -> bool:
        return any(count is not None for count in self.counts)

    @property
    def is_thanks(self) -> bool:
        return "thanks" in self.cues and not self.has_count and self.cues <= {"thanks", "for", "filler"}

    @property
    def touches_trade(self) -> bool:
        return bool(self.wares or self.cues & {"browse", "price", "order", "buy", "haggle", "sell", "money", "promise"})


def _pattern(phrases: Iterable[str]) -> re.Pattern[str]:
    """The longest wins, and never from inside an English word."""
    listed = "|".join(map(re.escape, sorted(filter(None, phrases), key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?:(?<![a-z'])|(?![a-z]))(?:{listed})(?:(?![a-z])|(?<![a-z]))")


@cache
def _cues(language: str) -> tuple[re.Pattern[str], dict[str, set[str]]]:
    book, kinds = npc_phrases(language), dict[str, set[str]]()
    for kind in book.say("cues").split():
        for phrase in (each.strip() for each in book.say(f"cue.{kind}").split(",")):
            for spelling in (phrase, phrase.replace("'", "")):
                kinds.setdefault(spelling, set()).add(kind)
    return _pattern(kinds), kinds


class WishReader:
    """`wares` gives the spellings of each. `names` are the trader's own, which mean nothing here."""

    def __init__(
        self, language: str, wares: Mapping[str, Sequence[str]], money: Sequence[str], names: Sequence[str]
    ) -> None:
        self._language = language
        self._meant: dict[str, tuple[str, ...]] = {}
        for spell in (lambda name: [name], _shortened):
            found: dict[str, dict[str, None]] = {}
            for key, spellings in wares.items():
                for spelling in (each for name in spellings for each in spell(normalised(name))):
                    for form in (spelling, f"{spelling}s", f"{spelling}es") if spelling.isascii() else (spelling,):
                        found.setdefault(form, {})[key] = None
            self._meant = {form: tuple(keys) for form, keys in found.items()} | self._meant
        self._money = {normalised(name) for name in money}
        self._own = _pattern([*self._meant, *self._money, *map(normalised, names)])

    def read(self, text: str) -> Wish:
        plain, (cue, kinds) = " ".join(normalised(text).split()), _cues(self._language)
        own = list(self._own.finditer(plain))
        mentions = [each for each in own if each[0] in self._meant]
        cued = list(cue.finditer(rest := _without(plain, (each.span() for each in own))))
        coins = [each.start() for each in own if each[0] in self._money and each[0] not in self._meant]
        coins += [each.start() for each in cued if "money" in kinds[each[0]]]
        numbers = list(quantities(rest := _without(rest, (each.span() for each in cued)), self._language))
        after_for = {each.end() + gap for each in cued if "for" in kinds[each[0]] for gap in (0, 1)}
        counted, bid = list[tuple[int, int]](), None
        for number in numbers:
            is_of_a_ware = any(0 <= each.start() - number.end <= 1 for each in mentions)
            is_money = any(0 <= at - number.end <= _LONGEST_GAP or at == number.start - 1 for at in coins)
            if not is_of_a_ware and (is_money or (number.start in after_for and (counted or mentions))):
                bid = number.value
            else:
                counted.append((number.start, int(number.value) if number.value.isdigit() else 0))
        for kind, count in (("all", ALL), ("two", 2), ("dozen", 12)):
            counted += [(each.start(), count) for each in cued if kind in kinds[each[0]]]
        return Wish(
            frozenset(kind for each in cued for kind in kinds[each[0]]) | ({"money"} if coins else frozenset()),
            tuple(self._meant[each[0]] for each in mentions),
            tuple(_counts(sorted(counted), [each.start() for each in mentions])),
            bid,
            frozenset(each.value for each in numbers if each.is_exact or each.value != "1"),
            not words(_without(rest, ((each.start, each.end) for each in numbers))),
        )


def _shortened(name: str) -> list[str]:
    """A healing potion is a potion, and a coil of rope both a coil and rope."""
    if not name.isascii():
        return [name[start:] for start in range(1, len(name) - 1)]
    return [part.split()[-1] for part in name.split(" of ") if part.split()]


def _without(text: str, spans: Iterable[tuple[int, int]]) -> str:
    for start, end in spans:
        text = f"{text[:start]}{'|' * (end - start)}{text[end:]}"
    return text


def _counts(counted: Sequence[tuple[int, int]], mentions: Sequence[int]) -> Iterator[int | None]:
    """Numbers stand before their wares, unless the first ware comes before them all."""
    if not mentions:
        yield counted[-1][1] if counted else None
        return
    is_after = bool(counted) and mentions[0] < counted[0][0] and mentions[-1] < counted[-1][0]
    bounds = [*mentions, 10**9] if is_after else [-1, *mentions]
    for start, end in pairwise(bounds):
        yield next((count for at, count in reversed(counted) if start < at < end), None)
