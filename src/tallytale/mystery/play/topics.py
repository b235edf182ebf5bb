"""The topics and follow-ups that a player may pick, by number, by letter or word for word."""

from functools import lru_cache
from itertools import chain
from string import ascii_lowercase

from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.records import Progress
from tallytale.mystery.play.story import Teller
from tallytale.voice.words import normalised, words

MOST_CHOICES = 4


def picked(case: Inquiry, progress: Progress, who: str, text: str) -> tuple[str, str] | None:
    """The id of the line that a player has picked from a list, and its question in full."""
    if fact := named_topic(case, progress, text):
        return fact, case.facts[fact].topic
    teller, asked = Teller(case, progress, who), _as_words(text)
    follow_ups = teller.follow_ups()
    by_letter = (line for letter, line in zip(ascii_lowercase, follow_ups, strict=False) if asked == (letter,))
    by_words = (line for line in (*follow_ups, *teller.small_talk()) if asked and asked == _as_words(line.asked))
    return next(((line.id, line.asked) for line in chain(by_letter, by_words)), None)


def named_topic(case: Inquiry, progress: Progress, text: str) -> str | None:
    """The fact meant by its id, its number in the list of topics, or its topic word for word."""
    if text in case.facts:
        return text
    bare = normalised(text).strip(" #?.。")
    if bare.isdecimal() and bare.isascii() and 0 < int(bare) <= len(progress.topics) and bare not in case.facts:
        return progress.topics[int(bare) - 1]
    named = [key for key in case.facts if _plain(key) == bare]
    asked = _as_words(text)
    named += [key for key, fact in case.facts.items() if asked and _as_words(fact.topic) == asked]
    return min(named, key=lambda key: (_plain(key) != bare, key not in progress.topics), default=None)


_plain = lru_cache(maxsize=4096)(normalised)


@lru_cache(maxsize=4096)
def _as_words(text: str) -> tuple[str, ...]:
    return tuple(words(text))


def suggested(case: Inquiry, progress: Progress, suspect: str, first: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Open topics to choose from: near misses, then those not yet put to this suspect, its own first."""
    asked = progress.sitting(suspect).asked
    rest = sorted(progress.topics, key=lambda key: (key in asked, suspect not in case.facts[key].about))
    return tuple(dict.fromkeys(key for key in (*first, *rest) if key in progress.topics))[:MOST_CHOICES]
