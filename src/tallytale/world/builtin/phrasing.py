"""Picks a character's phrases by its traits, and avoids those that it has used lately."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tallytale.language import Phrasebook, capitalised, fill
from tallytale.ledger.dice import draw
from tallytale.world.builtin.caching import cached_property
from tallytale.world.builtin.outlook import ENEMY, Outlook
from tallytale.world.setting.setting import Setting

REMEMBERED_DIARIES = 36
LATELY = 8  # entries
END_OF_SENTENCE = re.compile(r"([.!?\u3002\uff01\uff1f])")
_BREAK = re.compile(r"\{\w+\}|[.!?\u3002\uff01\uff1f]")


@lru_cache(maxsize=8)
def cast_words(setting: Setting) -> Phrasebook:
    return Phrasebook(setting.pack.language, "cast", setting.pack.phrases)


@lru_cache(maxsize=8192)
def refrain(template: str) -> str:
    """The longest stretch of a wording that is the same whatever is filled in or added, by which it is known again."""
    return max(_BREAK.split(template), key=len)[1:]


@lru_cache(maxsize=4096)
def _wordings(words: Phrasebook, traits: tuple[str, ...], key: str) -> tuple[str, ...]:
    keys = (*(f"{key}.{trait}" for trait in traits), key)
    return tuple(wording for each in keys if each in words for wording in words.variants(each))


@lru_cache(maxsize=8192)
def _share_of(wordings: tuple[str, ...], one_in: int, turn: int) -> list[str]:
    return [each for each in wordings if (_place_of(each) + turn) % one_in == 0]


@lru_cache(maxsize=8192)
def _place_of(wording: str) -> int:
    return draw(1 << 16, wording)


@lru_cache(maxsize=1024)
def _short_name(setting: Setting, who: str) -> str:
    """A newcomer has no alias, and goes by a word of its name that is nobody else's."""
    member = setting.cast[who]
    forms = setting.spellings[who][1:] if who in setting.arrivals else member.aliases
    return next((form for form in forms if form in member.name), member.name)


class Phrasing:
    def __init__(self, me: Outlook, already_said: Sequence[str] = ()) -> None:
        self.me = me
        self.words = cast_words(me.setting)
        self._already_said = already_said
        self._chosen: list[str] = []

    @cached_property
    def _stale(self) -> str:
        mind = self.me.view.mind
        written = [diary.text for diary in mind.diaries[-REMEMBERED_DIARIES:]]
        return "\n".join([*written, *[heard.text for heard in mind.heard], *self._already_said])

    def wordings(self, key: str) -> Sequence[str]:
        """Those of a key, after those that `key.trait` adds for each of the speaker's traits."""
        return _wordings(self.words, self.me.traits, key)

    def say(self, key: str, /, **values: object) -> str:
        return self.one_of(self.wordings(key), key, **values)

    def one_of(self, wordings: Sequence[str], key: str, /, **values: object) -> str:
        """If all have been used lately, the one that was used longest ago."""
        if not wordings:
            return ""
        chosen = wordings[0]
        if len(wordings) > 1:
            start = draw(len(wordings), self.me.key, key)
            chosen = self._least_used((*wordings[start:], *wordings[:start]))
        self._chosen.append(chosen)
        return capitalised(fill(chosen, values))

    def _least_used(self, wordings: Sequence[str]) -> str:
        unused = next((each for each in wordings if self._last_used(each) < 0), None)
        return min(wordings, key=self._last_used) if unused is None else unused

    def _last_used(self, wording: str) -> int:
        return len(self._stale) if wording in self._chosen else self._stale.rfind(refrain(wording))

    def if_fresh(self, wordings: Sequence[str], key: str, /, **values: object) -> str:
        """For what is better left out than repeated."""
        unused = [each for each in wordings if self._last_used(each) < 0]
        return self.one_of(unused, key, **values) if unused else ""

    def its_own(self, wordings: Sequence[str], one_in: int) -> list[str]:
        """Those not yet used. In any year a wording belongs to one character in so many, so that they write unalike."""
        turn = self.me.setting.position[self.me.who] + self.me.view.year
        return [each for each in _share_of(tuple(wordings), one_in, turn % one_in) if self._last_used(each) < 0]

    def if_its_own(self, wordings: Sequence[str], key: str, one_in: int, /, **values: object) -> str:
        unused = self.its_own(wordings, one_in)
        return self.one_of(unused, key, **values) if unused else ""

    def has_just_said(self, text: str) -> bool:
        return any(text in diary.text for diary in self.me.view.mind.diaries[-LATELY:])

    def name(self, who: str | None) -> str:
        """The short form of a name, except between enemies."""
        setting = self.me.setting
        if not who or who not in setting.cast or self.me.regard(who) <= ENEMY:
            return setting.name(who)
        return _short_name(setting, who)

    def join(self, *sentences: str) -> str:
        return self.me.setting.words.sentences(sentences)
