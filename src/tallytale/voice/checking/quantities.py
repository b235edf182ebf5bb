"""Numbers and clock times as values, however they are written."""

import re
from typing import NamedTuple

from tallytale.voice.checking.lexicon import Lexicon, Phrase

_LONGEST_NUMBER = 12
_DIGITS = re.compile(r"\d{1,15}")
_DOTTED_TIME = re.compile(r"([01]?\d|2[0-3])\.([0-5]\d)")


class Quantity(NamedTuple):
    """A whole hour has the key of its number, since "at nine" is a time. `half` is "morning", "evening" or empty."""

    key: str
    end: int
    half: str = ""


def quantity_at(units: Phrase, at: int, lexicon: Lexicon) -> Quantity | None:
    half, start = _half_at(units, at, lexicon) if lexicon.writes_han else ("", at)
    if start >= len(units):
        return None
    number = _number_at(units, start, lexicon)
    opens_range = at > 0 and lexicon.has("range_openers", units[at - 1])
    following = units[number[1] : number[1] + 1] if number else ()
    times = [
        time
        for form in lexicon.clocks
        if (form[0] == units[start] or (number and (form[1] == "+M" or form[1:2] == following)))
        and not (opens_range and form[0] == "-M" and lexicon.has("range_joiners", form[1]))
        and (time := _time_at(units, start, form, lexicon))
    ]
    if dotted := _DOTTED_TIME.fullmatch(units[start]):
        times.append((start + 1, int(dotted[1]), int(dotted[2])))
    if not times and number and not half and 0 < number[0] <= 12 and not lexicon.writes_han:
        times = [(number[1], number[0], 0)] if _half_at(units, number[1], lexicon)[0] else []
    if times:
        end, hour, minutes = max(times)
        if not lexicon.writes_han:
            half, end = _half_at(units, end, lexicon)
        if not half and (hour > 12 or hour == 0 or units[start].startswith("0")):
            half = "evening" if 12 < hour < 24 else "morning"
        hour, minutes = divmod((hour * 60 + minutes) % 720, 60)
        return Quantity(f"{hour or 12}:{minutes:02}" if minutes else str(hour or 12), end, half)
    if half:
        return None
    if number:
        return Quantity(str(number[0]), number[1])
    return Quantity(units[at], at + 1) if units[at][0].isdigit() else None


def _half_at(units: Phrase, at: int, lexicon: Lexicon) -> tuple[str, int]:
    for end in range(min(at + 4, len(units)), at, -1):
        for half in ("morning", "evening"):
            if lexicon.has(half, " ".join(units[at:end])):
                return half, end
    return "", at


def _time_at(units: Phrase, at: int, form: Phrase, lexicon: Lexicon) -> tuple[int, int, int] | None:
    """Where the time ends, its hour, and the minutes to add to that."""
    hour = minutes = 0
    for part in form:
        if part in ("H", "+M", "-M"):
            number = _number_at(units, at, lexicon)
            if not number or number[0] > (24 if part == "H" else 59):
                return None
            value, at = number
            if part == "H":
                hour = value
            else:
                minutes = value if part == "+M" else -value
        elif part[0] in "+-":
            minutes = int(part)
        elif units[at : at + 1] == (part,):
            at += 1
        else:
            return None
    # "Two to three" is a range, and "nine five" is no time.
    if (form[0] == "-M" and len(form) == 3 and minutes % 5) or (form == ("H", "+M") and minutes < 10):
        return None
    return at, hour, minutes


def _number_at(units: Phrase, at: int, lexicon: Lexicon) -> tuple[int, int] | None:
    """The value and where it ends. Digits that merely stand side by side, as in 聂九一直, are not joined."""
    total = pending = 0
    end = at
    for index in range(at, min(at + _LONGEST_NUMBER, len(units))):
        unit = units[index]
        if index == at and _DIGITS.fullmatch(plain := unit.replace(",", "")):
            pending = int(plain)
        elif unit in lexicon.multipliers:
            scale = lexicon.multipliers[unit]
            total = ((total + pending) or 1) * scale if scale > total else total + (pending or 1) * scale
            pending = 0
        elif total >= 100 and not pending and lexicon.has("number_joiners", unit):
            continue
        elif unit in lexicon.numbers:
            value = lexicon.numbers[unit]
            after_tens = units[index - 1] in lexicon.numbers and pending >= 20 and pending % 10 == 0 and value < 10
            if index > at and not after_tens and (pending or not total):
                break
            pending += value
        else:
            break
        end = index + 1
    return (total + pending, end) if end > at else None
