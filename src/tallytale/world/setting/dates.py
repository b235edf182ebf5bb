"""Finds the dates that a text gives, by the pack's calendar."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tallytale.language import fill
from tallytale.ledger.claims import CLAIM_KIND_OF, Claim
from tallytale.world.setting.setting import Setting


def periods_named(setting: Setting, text: str, claims: Sequence[Claim] = ()) -> tuple[int, ...]:
    """A month stands for all of its periods, and "since" or "by" a date for all on that side of it.

    But a state that is said to have lasted since a date must have been so on that date.
    """
    is_state = bool(claims) and not any(claim.kind in CLAIM_KIND_OF.values() for claim in claims)
    onward = ["date.after"] if is_state else ["date.after", "date.since"]
    dates, pattern = _dates(setting)
    named: set[int] = set()
    for found in pattern.finditer(text):
        periods = dates[found[0]]
        if _is_phrased(setting, "date.none", text, found):
            continue
        first = 1 if _is_phrased(setting, "date.until", text, found) else periods[0]
        last = setting.periods if any(_is_phrased(setting, key, text, found) for key in onward) else periods[-1]
        named.update(range(first, last + 1))
    return tuple(sorted(named))


def _is_phrased(setting: Setting, key: str, text: str, date: re.Match[str]) -> bool:
    lead, rest = text[: date.start()].casefold(), text[date.end() :].casefold()
    phrasings = (each.casefold().partition("{date}") for each in setting.words.variants(key))
    return any(lead.endswith(before) and rest.startswith(after) for before, _, after in phrasings)


@lru_cache(maxsize=8)
def _dates(setting: Setting) -> tuple[dict[str, list[int]], re.Pattern[str]]:
    calendar, dates = setting.pack.calendar, dict[str, list[int]]()
    for period in range(1, setting.periods + 1):
        season = setting.season(period)
        spellings = {season}
        if calendar.months:
            month = calendar.months[(period - 1) * len(calendar.months) // setting.periods]
            parts = ({"month": month, "part": part} for part in calendar.parts)
            for values in (each for each in parts if setting.words.say("date.part", **each) == season):
                spellings |= {fill(wording, values) for wording in setting.words.variants("date.part")}
            spellings.add(month)
        for spelling in spellings | {each[:1].upper() + each[1:] for each in spellings}:
            dates.setdefault(spelling, []).append(period)
    longest_first = "|".join(map(re.escape, sorted(dates, key=len, reverse=True)))
    return dates, re.compile(f"(?<![A-Za-z0-9])(?:{longest_first})(?![A-Za-z0-9])")
