"""Picks a character's phrases by its traits, and avoids those that it has used lately."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from tallytale.language import Phrasebook, capitalised, fill
from tallytale.ledger.dice import draw
from tallytale.world.builtin.outlook import ENEMY, Outlook
from tallytale.world.setting.setting import Setting

REMEMBERED_DIARIES = 24


@lru_cache(maxsize=8)
def cast_words(setting: Setting) -> Phrasebook:
    return Phrasebook(setting.pack.language, "cast", setting.pack.phrases)


@lru_cache(maxsize=8192)
def refrain(template: str) -> str:
    """The longest stretch of a wording that is the same whatever is filled in, by which it is known again."""
    stretches = (part.rpartition("}")[2] for part in template.split("{"))
    return max(stretches, key=len)[1:]


class Phrasing:
    def __init__(self, me: Outlook, already_said: Sequence[str] = ()) -> None:
        self.me = me
        self.words = cast_words(me.setting)
        self._already_said = already_said

    @cached_property
    def _stale(self) -> str:
        mind = self.me.view.mind
        written = (diary.text for diary in mind.diaries[-REMEMBERED_DIARIES:])
        return "\n".join((*written, *(heard.text for heard in mind.heard), *self._already_said))

    def wordings(self, key: str) -> list[str]:
        """Those of a key, after those that `key.trait` adds for each of the speaker's traits."""
        keys = (*(f"{key}.{trait}" for trait in self.me.traits), key)
        return [wording for each in keys if each in self.words for wording in self.words.variants(each)]

    def say(self, key: str, /, **values: object) -> str:
        return self.one_of(self.wordings(key), key, **values)

    def one_of(self, wordings: Sequence[str], key: str, /, **values: object) -> str:
        """If all have been used lately, the one that was used longest ago."""
        if not wordings:
            return ""
        start = draw(len(wordings), self.me.key, key)
        in_turn = (*wordings[start:], *wordings[:start])
        return capitalised(fill(min(in_turn, key=lambda wording: self._stale.rfind(refrain(wording))), values))

    def if_fresh(self, wordings: Sequence[str], key: str, /, **values: object) -> str:
        """For what is better left out than repeated."""
        return self.one_of([each for each in wordings if refrain(each) not in self._stale], key, **values)

    def name(self, who: str | None) -> str:
        """The short form of a name, except between enemies."""
        member = self.me.setting.cast.get(who or "")
        if not (who and member) or self.me.regard(who) <= ENEMY:
            return self.me.setting.name(who)
        return next((alias for alias in member.aliases if alias in member.name), member.name)

    def join(self, *sentences: str) -> str:
        return self.me.setting.words.sentences(sentences)
