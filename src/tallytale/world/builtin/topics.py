"""What a line of talk is about, known by its words."""

from collections.abc import Sequence
from functools import lru_cache

from tallytale.world.builtin.phrasing import cast_words, refrain
from tallytale.world.pack.shape import Trait
from tallytale.world.setting.setting import Setting

SMALL_TALK = ("health", "money", "ambition", "news", "sleep", "weather", "food", "advice", "past", "work")
_BUSINESS = ("challenge", "question", "repay", "serve", "dun", "taunt", "peace", "praise", "court", "welcome", "ropes")
_OVERTURES = ("begin.hold", "begin.bond", "begin.office", "end.hold", "end.bond", "end.office")
# `ask.<topic>` opens a topic and `answer.<topic>` answers it.
TOPICS = (*SMALL_TALK, *_BUSINESS, *_OVERTURES)
# These have no `ask`.
PUT_OFF, GONE = "put_off", "gone"


@lru_cache(maxsize=256)
def topic_of(setting: Setting, text: str) -> str | None:
    for words, topic in _openings(setting):
        if words in text:
            return topic
    return None


@lru_cache(maxsize=8)
def _openings(setting: Setting) -> Sequence[tuple[str, str]]:
    """The words by which each topic is recognised, the longest first."""
    words = cast_words(setting)
    keys = {f"ask.{topic}{ending}": topic for topic in TOPICS for ending in ("", *(f".{trait}" for trait in Trait))}
    keys |= {"talk.in_private": PUT_OFF, "decline.gone": GONE}
    found = [(refrain(each), topic) for key, topic in keys.items() if key in words for each in words.variants(key)]
    return sorted((pair for pair in found if pair[0]), key=lambda pair: -len(pair[0]))
