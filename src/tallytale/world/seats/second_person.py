"""Turns the engine's sentences about a character into sentences to its player."""

import re
from functools import lru_cache

from tallytale.language import Phrasebook


def to_you(words: Phrasebook, name: str, text: str) -> str:
    """Before a word that may be a verb which the language's table lacks, the name stays."""
    you, endings = words.say("you"), _endings(words)

    def reworded(found: re.Match[str]) -> str:
        after = found["after"]
        return endings.get(after) or (found[0] if after.endswith("s") else you + after)

    return _mentions(name).sub(reworded, text)


@lru_cache(maxsize=64)
def _mentions(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])(?P<after>'s| [a-z]+|)")


@lru_cache(maxsize=4)
def _endings(words: Phrasebook) -> dict[str, str]:
    pairs = (each.split(" > ") for each in words.variants("you.before") if each)
    return {(third if third.startswith("'") else f" {third}"): second for third, second in pairs}
