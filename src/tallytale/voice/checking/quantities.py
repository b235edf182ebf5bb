"""Numbers and clock times as values, however they are written."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tallytale.voice.checking.lexicon import any_of, listed, table

_DIGITS = r"\d{1,3}(?:,\d{3}){1,4}(?!\d)|\d{1,15}(?:\.\d{1,6})?"
_MONEY = ("£", "$", "€", "¥")
_NUMERALS = "零〇一二三四五六七八九十百千万"
# 两 is a numeral only before what it counts. After a number it is a weight of silver.
_HAN_NUMBER = (
    rf"(?:\d{{1,4}}(?:\.\d\d?)?(?=[百千万])|[两{_NUMERALS}])"
    rf"(?:[{_NUMERALS}]|两(?=[百千万])|(?<=[百千万])\d{{1,4}}){{0,14}}"
)


class Quantity(NamedTuple):
    """A whole hour has the value of its number, since "at nine" is a time.

    `parts` are the numbers that a time is written with. `is_exact` is false where it may be a figure of speech.
    """

    value: str
    start: int
    end: int
    is_exact: bool
    half: str = ""
    parts: tuple[str, ...] = ()


def quantities(plain: str, language: str) -> Iterator[Quantity]:
    number, clocks, start = _patterns(language)
    at = 0
    while found := start.search(plain, at):
        times = [time for clock, added in clocks if (time := _time(clock.match(plain, found.start()), added, language))]
        quantity = max(times, key=lambda time: time.end, default=None)
        if not quantity and (bare := number.match(plain, found.start())) and (value := _value(bare[0], language)):
            is_exact = bare[0][0].isdigit() or bool(_measure(language).match(plain, bare.end()))
            quantity = Quantity(value, *bare.span(), is_exact)
        if quantity:
            yield quantity
        at = quantity.end if quantity else found.end()


def _time(found: re.Match[str] | None, added: int, language: str) -> Quantity | None:
    # Neither "five to ten minutes" nor "£3.50" is a time.
    if (
        not found
        or _measure(language).match(found.string, found.end())
        or found.string.endswith(_MONEY, 0, found.start())
    ):
        return None
    groups = {name: text for name, text in found.groupdict().items() if text}
    numbers = {name: _value(groups[name], language) for name in "HMB" if name in groups}
    if not all(value.isdigit() and int(value) <= (24 if name == "H" else 59) for name, value in numbers.items()):
        return None
    hour, after, before = (int(numbers.get(name, 0)) for name in "HMB")
    half = "am" if "am" in groups else "pm" if "pm" in groups else ""
    if not half and (hour > 12 or groups["H"].startswith("0")):
        half = "pm" if 12 <= hour < 24 else "am"
    hour, minutes = divmod((hour * 60 + after - before + added) % 720, 60)
    value = f"{hour or 12}:{minutes:02}" if minutes else str(hour or 12)
    return Quantity(value, *found.span(), True, half, tuple(numbers.values()))


def _value(written: str, language: str) -> str:
    """Empty for numerals that merely stand side by side."""
    if re.fullmatch(_DIGITS, written):
        return written.replace(",", "").lstrip("0") or "0"
    if not written.isascii():
        import cn2an

        try:
            if "." not in written:
                written = re.sub(r"\d+", lambda digits: str(cn2an.an2cn(int(digits[0]))), written)
            is_run = len(written) > 1 and not re.search("[零十百千万]", written)
            return "" if is_run else str(int(cn2an.cn2an(written, "smart")))
        except (ValueError, KeyError, IndexError):
            return ""
    total = pending = 0
    for word in re.findall("[a-z]+", written):
        value = int(table("numbers", language).get(word, 0))
        if value >= 1000:
            total, pending = total + (pending or 1) * value, 0
        else:
            pending = (pending or 1) * value if value == 100 else pending + value
    return str(total + pending)


@cache
def _measure(language: str) -> re.Pattern[str]:
    return re.compile(f"[ -]?{any_of('measures', language)}")


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], list[tuple[re.Pattern[str], int]], re.Pattern[str]]:
    """A number, each form of a time with the minutes that it adds, and where either may begin."""

    def worth(least: int, most: int) -> str:
        names = [word for word, value in table("numbers", language).items() if least <= int(value) <= most]
        return rf"\b(?:{'|'.join(names)})\b"

    if table("numbers", language):
        small = f"(?:{worth(20, 90)}(?:[ -]{worth(1, 9)})?|{worth(0, 19)})"
        hundreds = rf"(?:(?:{small}|\ba) {worth(100, 100)}(?: (?:and )?{small})?|{small})"
        spelled = rf"(?:{hundreds}|\ba) {worth(1000, 10**9)}(?:,? (?:and )?{hundreds})?|{hundreds}"
    else:
        small = spelled = _HAN_NUMBER
    slots = {name: rf"(?P<{name}>\d\d?(?!\d)|{small})" for name in "HMB"}
    slots["D"] = f"(?:(?P<am>{any_of('morning', language)})|(?P<pm>{any_of('evening', language)}))"
    clocks = [
        (re.compile(re.sub("[HMBD]", lambda slot: slots[slot[0]], form)), int(added))
        for form, added in table("clock", language).items()
    ]
    number = f"{spelled}|{_DIGITS}"
    return re.compile(number), clocks, re.compile("|".join([number, *sorted(listed("clock_openers", language))]))
