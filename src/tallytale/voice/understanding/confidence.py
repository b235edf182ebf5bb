"""Whether the topic that fits a question best fits it well enough to be what was asked."""

from tallytale.voice.understanding.matching import Fit, Keys
from tallytale.voice.understanding.terms import LIGHT, WeightedTerms

CLEAR_MATCH, FAIR_MATCH, SEVERAL_WORDS, TRACE = 0.45, 0.26, 1.3, 0.4
SHARE, SHARE_IF_POINTED, SHARE_IN_AN_INQUIRY = 0.56, 0.42, 0.3
SHARE_IF_HINTED, SHARE_IF_OF_ONESELF = 0.75, 0.8
"""How much of a question a topic must account for: less the more it sounds like a detective's."""


def is_possible(fit: Fit, reading: WeightedTerms, addressee: str) -> bool:
    """Good enough to suggest."""
    return _share(fit) >= _share_needed(reading, addressee) * 0.75


def is_clear(fit: Fit, offer: Keys, reading: WeightedTerms, addressee: str) -> bool:
    """Good enough to answer."""
    if _is_of_the_unknown(reading, offer):
        return False
    if not (fit.is_anchored or reading.people or reading.types or reading.roles & {"you", "witness", "them", "it"}):
        return False
    needed = _share_needed(reading, addressee)
    if fit.is_anchored:
        if needed == SHARE and fit.matched >= SEVERAL_WORDS:
            needed = SHARE_IF_POINTED
    elif not all(term.is_familiar for term in reading.terms):
        needed = SHARE
    elif needed != SHARE_IN_AN_INQUIRY:
        if reading.roles.isdisjoint(["it", "them", "witness", "who", "when", "why", "where"]):
            return False
        needed = SHARE_IF_HINTED
    return fit.matched >= (CLEAR_MATCH if needed == SHARE else FAIR_MATCH) and _share(fit) >= needed


def _share_needed(reading: WeightedTerms, addressee: str) -> float:
    if "me" in reading.roles and not (reading.people or reading.roles & {"you", "witness", "them", "who", "it"}):
        return SHARE_IF_OF_ONESELF
    if "past" in reading.roles or reading.people - {addressee}:
        return SHARE_IN_AN_INQUIRY
    return SHARE_IF_POINTED if reading.roles & {"you", "witness", "them", "who", "when", "why", "definite"} else SHARE


def _is_of_the_unknown(reading: WeightedTerms, offer: Keys) -> bool:
    """Nothing ties it to the case but its form, as in "where were you baptised?", or a piece of an unknown word."""
    content = [term for term in reading.terms if term.weight > LIGHT and not term.is_follow_up]
    unknown = {term.position for term in content if not term.is_familiar}
    if not unknown or reading.people or reading.roles & {"moment", "during", "them", "it", "definite"}:
        return False
    for term in content:
        # 藏 (hide) is only the end of 西藏 (Tibet), unless the topic has the pair too.
        is_piece = term.is_character and term.position - 1 in unknown
        if any(sure * offer.get(key, 0) >= TRACE for key, sure in term.keys.items() if " " in key or not is_piece):
            return False
    return True


def _share(fit: Fit) -> float:
    return fit.matched / (fit.matched + fit.unmatched)
