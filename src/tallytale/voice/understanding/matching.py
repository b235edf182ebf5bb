"""How well a question's terms fit each topic."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from tallytale.voice.understanding.terms import LIGHT, SYNONYM, Term

UNFAMILIAR, FAMILIAR, ASIDE = 0.8, 0.25, 4.0
"""What a term that a topic lacks counts against it."""
WHOLE_PHRASE, RARITY = 0.35, 0.3

Keys = Mapping[str, float]


class Fit(Struct, frozen=True):
    score: float
    """For ranking: terms that few topics share count for more."""
    matched: float
    unmatched: float
    is_anchored: bool
    """Some telling word is there itself or as a synonym, and not merely hinted at."""


def keys_of(terms: Iterable[Term], strength: float = 1.0) -> dict[str, float]:
    """What a text offers to a question. Only the question reaches out to related senses."""
    offers = []
    for term in terms:
        for key, sureness in term.keys.items():
            if key[0] == "#":
                offered = strength * min(1.0, sureness / SYNONYM)
                offers += [(key, offered), ("~" + key[1:], offered)]
            elif key[0] != "~":
                offers.append((key, strength * sureness**0.5))
    return dict(sorted(offers, key=lambda offer: offer[1]))


def merged(all_keys: Iterable[Keys]) -> dict[str, float]:
    return dict(sorted((offer for keys in all_keys for offer in keys.items()), key=lambda offer: offer[1]))


def fits(terms: Sequence[Term], offers: Mapping[str, Keys]) -> dict[str, Fit]:
    """The fit of every topic, given the keys that each offers."""
    terms = list({tuple(term.keys): term for term in terms}.values())
    found: dict[str, dict[int, float]] = {topic: {} for topic in offers}
    wanted: dict[str, list[tuple[int, float]]] = {}
    for number, term in enumerate(terms):
        for key, sureness in term.keys.items():
            wanted.setdefault(key, []).append((number, sureness))
    best, spread = [0.0] * len(terms), [0.0] * len(terms)
    for topic, keys in offers.items():
        matches = found[topic]
        for key in wanted.keys() & keys.keys():
            for number, sureness in wanted[key]:
                matches[number] = max(matches.get(number, 0.0), sureness * keys[key])
        for number, match in matches.items():
            best[number] = max(best[number], match)
            spread[number] += match * match
    worth = [
        term.weight * term.emphasis / (spread[n] / best[n] ** 2) ** RARITY if best[n] else 0.0
        for n, term in enumerate(terms)
    ]
    costs = [_cost(term, match) for term, match in zip(terms, best, strict=True)]
    total = sum(costs)
    result = {}
    for topic, matches in found.items():
        pairs = sorted(matches.items())
        result[topic] = Fit(
            sum(worth[number] * match for number, match in pairs),
            sum(terms[number].weight * match for number, match in pairs),
            total - sum(costs[number] * min(1.0, match / 0.6) for number, match in pairs),
            any(terms[number].weight > LIGHT and match >= 0.55 for number, match in pairs),
        )
    return result


def completeness(phrases: Iterable[Sequence[Term]], asked: Keys) -> float:
    """A bonus for having said the whole of a topic or of one of its cues."""
    best = 0.0
    for terms in phrases:
        if whole := sum(term.weight for term in terms):
            said = sum(
                term.weight * max((term.keys[key] * asked[key] for key in term.keys.keys() & asked.keys()), default=0)
                for term in terms
            )
            best = max(best, (said / whole) ** 2 * min(whole, 2.0) ** 0.5)
    return WHOLE_PHRASE * best


def _cost(term: Term, best_match: float) -> float:
    if term.is_aside and best_match < 0.6:
        return ASIDE
    if term.is_follow_up:
        return 0.0
    return term.weight * (FAMILIAR if term.is_familiar or best_match >= 0.5 else UNFAMILIAR)
