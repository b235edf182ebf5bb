"""The topic that a player's words name outright. An NPC has few, so that is enough where a suspect would ask back."""

from collections.abc import Mapping

from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.npc.records import Lesson
from tallytale.voice.words import content_words, words

_SHARED_WITH_NEWS = 2


def only_topic_named(case: Inquiry, offered: tuple[str, ...], taught: Mapping[str, Lesson], text: str) -> str | None:
    """By the last word of a topic or a cue, or by what was taught, which has no cues."""
    said, run = content_words(text, case.language), "".join(words(text))

    def names(phrase: str) -> bool:
        last = "".join(words(phrase)[-1:])
        if not last.isascii():
            return last[-2:] in run
        return not said.isdisjoint(content_words(last, case.language))

    def is_named(key: str) -> bool:
        shared = said & content_words(taught[key].says, case.language) if key in taught else ()
        return len(shared) >= _SHARED_WITH_NEWS or any(map(names, (case.facts[key].topic, *case.facts[key].cues)))

    found = list(filter(is_named, offered))
    return found[0] if len(found) == 1 else None
