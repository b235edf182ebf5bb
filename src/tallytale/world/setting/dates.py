"""Finds the dates that a text gives, by the pack's calendar."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from tallytale.language import capitalised, fill
from tallytale.ledger.backing import OF_DEEDS
from tallytale.ledger.claims import Claim
from tallytale.ledger.life_events import Recollection
from tallytale.world.setting.setting import Setting

Span = tuple[int, int]

_YEARS_AHEAD = {"date.this_year": 0, "date.earlier_year": -1, "date.later_year": 1}
_CLAUSE_END = re.compile("[,;.，；。]")
_EDGE = r"(?:(?<![A-Za-z0-9])|(?![A-Za-z0-9]))"  # anywhere but inside a Latin word or a number


def dated(setting: Setting, year: int, told: Recollection) -> Recollection:
    """A story of `year`, with the dates that its text gives. A year counts against it only if no date fits."""
    named = list(_dates_named(setting, year, told.summary, told.claims))
    periods = tuple(sorted({period for each in named for period in each or ()}))
    of_another_year = bool(named) and all(each is None for each in named)
    return Recollection(told.summary, told.claims, told.involved, periods, of_another_year)


def _dates_named(setting: Setting, year: int, text: str, claims: Sequence[Claim]) -> Iterator[Sequence[int] | None]:
    """The periods of each date: none for this year as a whole, and None for another year.

    A month stands for all of its periods, and "since" or "by" a date for all on that side of it.
    But a state that is said to have lasted since a date must have been so on that date.
    """
    is_state = bool(claims) and not any(claim.kind in OF_DEEDS for claim in claims)
    onward = ["date.after"] if is_state else ["date.after", "date.since"]
    for span, periods, ahead in _dates_in(setting, year, text):
        if _is_phrased(setting, ["date.none"], text, span):
            continue
        is_end = _is_phrased(setting, ["date.until"], text, span)
        if ahead:
            has_begun = _is_phrased(setting, ["date.after", "date.since"], text, span)
            # In "I lent him thirty, for forty next May", the story is told before what it looks forward to.
            looks_forward = is_end or (ahead == 1 and _CLAUSE_END.search(text, 0, span[0]))
            yield () if (looks_forward if ahead > 0 else has_begun) else None
        elif periods:
            last = setting.periods if _is_phrased(setting, onward, text, span) else periods[-1]
            yield range(1 if is_end else periods[0], last + 1)
        else:
            yield ()


def _dates_in(setting: Setting, year: int, text: str) -> Iterator[tuple[Span, Sequence[int], int]]:
    """Each date's place, its periods, and how many years ahead it lies. A month takes the year that is beside it."""
    years, joins = dict(_years_in(setting, year, text)), ("", *setting.words.variants("date.joins"))
    alone, (seasons, pattern) = dict(years), _seasons(setting)
    for found in pattern.finditer(text):
        (start, end), ahead = found.span(), 0
        for first, last in years:
            if text[min(end, last) : max(start, first)] in joins:
                start, end, ahead = min(start, first), max(end, last), years[first, last]
                alone.pop((first, last), None)
                break
        yield (start, end), seasons[found[0]], ahead
    # In "he repaid what I lent him last year", it is not the story that is of last year.
    asides = {each.lower() for key, ahead in _YEARS_AHEAD.items() if ahead for each in setting.words.variants(key)}
    for (start, end), ahead in alone.items():
        if start == 0 or text[start:end].lower() not in asides:
            yield (start, end), (), ahead


def _years_in(setting: Setting, year: int, text: str) -> Iterator[tuple[Span, int]]:
    words = setting.words
    relative = {each.lower(): ahead for key, ahead in _YEARS_AHEAD.items() for each in words.variants(key)}
    numbers = {word.lower(): number for number, word in enumerate(words.variants("date.numbers"), 1)}
    before, _, after = map(re.escape, words.say("date.year").lower().partition("{year}"))
    pattern = rf"{_EDGE}(?:({_any_of(relative)})|{before} ?(\d{{1,5}}|{_any_of(numbers)}) ??{after}){_EDGE}"
    # Lowered letter by letter, so that every place in the text stays where it is.
    for found in re.finditer(pattern, "".join(letter.lower()[0] for letter in text)):
        yield found.span(), relative[found[1]] if found[1] else (numbers.get(found[2]) or int(found[2])) - year


def _is_phrased(setting: Setting, keys: Iterable[str], text: str, date: Span) -> bool:
    lead, rest = text[: date[0]].casefold(), text[date[1] :].casefold()
    phrasings = (each.casefold().partition("{date}") for key in keys for each in setting.words.variants(key))
    return any(lead.endswith(before) and rest.startswith(after) for before, _, after in phrasings)


@lru_cache(maxsize=8)
def _seasons(setting: Setting) -> tuple[dict[str, list[int]], re.Pattern[str]]:
    calendar, seasons = setting.pack.calendar, dict[str, list[int]]()
    for period in range(1, setting.periods + 1):
        season = setting.season(period)
        spellings = {season}
        # In a short year, one period spans several months.
        first, following = (each * len(calendar.months) // setting.periods for each in (period - 1, period))
        for month in calendar.months[first : max(first + 1, following)]:
            names = _names_of(setting, month)
            parts = (
                each for each in calendar.parts if setting.words.say("date.part", month=month, part=each) == season
            )
            values = [{"month": name, "part": part} for part in parts for name in names]
            spellings |= names | {fill(form, each) for form in setting.words.variants("date.part") for each in values}
        for spelling in spellings | set(map(capitalised, spellings)):
            seasons.setdefault(spelling, []).append(period)
    return seasons, re.compile(f"{_EDGE}(?:{_any_of(seasons)}){_EDGE}")


def _names_of(setting: Setting, month: str) -> set[str]:
    groups = (each.split(" / ") for each in setting.words.variants("date.months"))
    others = {name for group in groups if month in group for name in group}
    return {month} | {
        name for name in others if name not in setting.pack.calendar.months and not setting.identify(name)
    }


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
