"""Puts what the player has learned in the order of the times that it states."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct

from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.records import Progress
from tallytale.voice.words import normalised

_CLOCK = re.compile(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?!\d)(?: ?([ap])\.?m\b)?")
_DAY = 24 * 60


class Moment(Struct, frozen=True):
    when: str
    items: tuple[str, ...]  # references to notes and evidence


def timeline(case: Inquiry, progress: Progress) -> list[Moment]:
    stated: dict[str, list[str]] = {}
    for ref, when, text in _entries(case, progress):
        for time in [when] if when else _clock_times(text):
            stated.setdefault(time, []).append(ref)
    return [Moment(when, tuple(stated[when])) for when in _in_order(case, stated)]


@lru_cache(maxsize=4096)
def _clock_times(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(match[0] for match in _CLOCK.finditer(normalised(text))))


def _entries(case: Inquiry, progress: Progress) -> Iterator[tuple[str, str | None, str]]:
    for key in progress.evidence:
        yield key, case.evidence[key].values.when, case.evidence[key].text
    for number, note in enumerate(progress.notes, 1):
        yield f"#{number}", note.statement.values.when, note.statement.line


def _in_order(case: Inquiry, times: Iterable[str]) -> list[str]:
    """The author's order first, then clock times, then the rest as they came."""
    minutes = {when: _minutes(when) for when in times}
    clocks = sorted({minute for minute in minutes.values() if minute is not None})
    # A night runs past midnight, so the day is taken to begin after the longest stretch in which nothing happens.
    dawn = max(
        zip(clocks, clocks[-1:] + clocks, strict=False), key=lambda pair: (pair[0] - pair[1]) % _DAY, default=(0, 0)
    )[0]

    def place(when: str) -> tuple[int, int]:
        if when in case.times:
            return 0, case.times.index(when)
        minute = minutes[when]
        return (2, 0) if minute is None else (1, (minute - dawn) % _DAY)

    return sorted(minutes, key=place)


@lru_cache(maxsize=4096)
def _minutes(when: str) -> int | None:
    if not (clock := _CLOCK.search(normalised(when))):
        return None
    hour = int(clock[1]) % 12 + 12 * (clock[3] == "p") if clock[3] else int(clock[1])
    return hour * 60 + int(clock[2])
