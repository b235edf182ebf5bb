"""The signs that need only a question and one line: those of their words, and those of their form."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from tallytale.voice.understanding.index import IndexedLine
from tallytale.voice.understanding.matching import fit, share
from tallytale.voice.understanding.reading import LIGHT, PART, Keys, Term

Signs = dict[str, float]
Fits = Sequence[float]
"""How far each of a question's terms is met."""

SAID = 0.7
_ALIKE = ({"amount", "duration"}, {"why", "how"}, {"who", "anyone"})


class WeighedTerm(Struct, frozen=True):
    term: Term
    weight: float
    rarity: float
    """Its weight, less for each line that has it."""
    known: float
    """How far any line meets it."""


def of_terms(terms: Sequence[WeighedTerm], entry: IndexedLine, fits: Sequence[Fits], is_given: bool) -> Signs:
    """`fits` are to the line's own words, to what it says, and to its topic, which `is_given` if it is in hand."""
    anew = in_own = said_alone = in_said = in_around = surest = covered = whole = missed = missed_known = 0.0
    telling, dates, is_small_talk = list[float](), list[float](), False
    for each, own, said, around in zip(terms, *fits, strict=True):
        term, rarity, best = each.term, each.rarity, 0.0
        whole += each.weight
        if own or said or around:
            best = max(own, SAID * said, SAID * around)
            anew += rarity * max(0, own - around * is_given)
            in_own += rarity * own
            said_alone += rarity * max(0, said - own)
            in_said += rarity * said
            in_around += rarity * around
            surest = max(surest, own * each.weight)
            covered += each.weight * best
        if best < 0.6 and not term.is_background:
            lack = term.weight * (1 - best / 0.6)
            missed, missed_known = missed + lack, missed_known + lack * each.known
        if term.weight > LIGHT:
            telling += (own, said)
        if term.is_date:
            dates.append(own)
        is_small_talk |= term.is_small_talk and own < 0.6
    is_dated = bool(dates) and any(term.is_date for term in entry.wordings[0].terms)
    return {
        "nothing_telling": bool(telling) and max(telling) < 0.25,
        "own_anew": math.sqrt(anew),
        "own": math.sqrt(in_own),
        "said_alone": said_alone**0.7,
        "said": math.sqrt(in_said),
        "around": math.sqrt(in_around),
        "surest": surest,
        "covered": (covered + 0.1) / (whole + 0.2),
        "missed_known": min(2.5, missed_known),
        "missed_strange": min(2.5, missed - missed_known),
        "same_date": is_dated and min(dates) > 0.7,
        "other_date": is_dated and min(dates) <= 0.7,
        "small_talk": is_small_talk,
    }


def of_wordings(keys: Keys, entry: IndexedLine, given: IndexedLine | None) -> Signs:
    """How much of a line's own question and cues is among a question's keys."""
    complete, unasked, cue = 0.0, 2.5, 0.0
    for wanted in _wanted(entry, given):
        met = unmet = total = 0.0
        for term, weight in wanted:
            found = fit(term, keys)
            met, unmet, total = met + weight * found, unmet + weight * (1 - found), total + weight
        complete, unasked = max(complete, total and met / total), min(unasked, unmet)
    for each in entry.cues:
        if not each.reach.isdisjoint(keys):
            cue = max(cue, share(each.terms, keys) * min(1.5, sum(term.weight for term in each.terms)))
    return {"complete": complete, "unasked": unasked, "cue": cue}


@lru_cache(maxsize=1 << 11)
def _wanted(entry: IndexedLine, given: IndexedLine | None) -> Sequence[Sequence[tuple[Term, float]]]:
    """A detail's question may repeat words of its line, which one who follows up need not."""

    def weight(term: Term) -> float:
        return term.weight / 3 if given and max(fit(term, given.said), fit(term, given.own)) > PART else term.weight

    return [[(term, weight(term)) for term in wording.terms if not term.is_date] for wording in entry.wordings]


@lru_cache(maxsize=1 << 10)
def of_form(
    asks: frozenset[str], marks: frozenset[str], has_content: bool, offered: frozenset[str], its_marks: frozenset[str]
) -> Mapping[str, float]:
    is_alike = any(asks & group and offered & group for group in _ALIKE)
    is_open, offers_open = "what" in marks and not asks, "what" in its_marks and not offered
    return {
        "same_ask": bool(asks & offered),
        "same_bare_ask": bool(asks & offered) and not has_content,
        "other_ask": bool(asks and offered) and not (asks & offered or is_alike),
        "ask_unmet": bool(asks - {"how", "anyone"}) and not offered,
        "ask_unmade": bool(offered - {"how", "anyone"}) and not asks,
        "both_what": is_open and offers_open,
        "what_unmet": is_open and not offers_open,
        "what_unmade": offers_open and not is_open,
        "other_tense": ("past" in its_marks) != ("past" in marks),
    }
