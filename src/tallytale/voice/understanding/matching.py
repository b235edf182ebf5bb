"""How far a question's terms meet a line's, and what more a story lets them mean."""

from collections.abc import Sequence

from msgspec.structs import replace

from tallytale.voice.understanding.index import Index, keys_in, keys_of
from tallytale.voice.understanding.reading import PART, SYNONYM, Gist, Keys, Term, merged


def fit(term: Term, keys: Keys) -> float:
    best = 0.0
    for key, sureness in term.keys.items():
        if key in keys and sureness * keys[key] > best:
            best = sureness * keys[key]
    return best


def share(terms: Sequence[Term], keys: Keys) -> float:
    """How much of some terms is among the keys."""
    met = total = 0.0
    for term in terms:
        met += term.weight * fit(term, keys)
        total += term.weight
    return met / total if total else 0.0


def with_culprit(index: Index, reading: Gist) -> Sequence[Term]:
    """To ask who did what the briefing tells of is to ask for the culprit."""
    if "who" not in reading.asks or "past" not in reading.marks or len(reading.content) < 2:
        return reading.terms
    told = (e.line.text for e in index.entries.values() if e.line.is_stopgap and "#events" in e.own)
    if share(reading.content, keys_in(index.reader, tuple(filter(None, told)))) < PART:
        return reading.terms
    return [replace(t, keys={**t.keys, "#culprit": SYNONYM}) if t in reading.content else t for t in reading.terms]


def with_aliases(index: Index, terms: Sequence[Term]) -> Sequence[Term]:
    """One name of a place or an exhibit stands for the others."""
    typed = keys_of([Gist(tuple(terms))])
    for names in index.story.things:
        near = (each for each in map(index.reader.read, names) if not each.reach.isdisjoint(typed))
        if used := next((each for each in near if share(each.terms, typed) > 0.99), None):
            own, others = keys_of([used]), keys_in(index.reader, names, SYNONYM)
            terms = [replace(t, keys=merged([t.keys, others])) if fit(t, own) == 1 else t for t in terms]
    return terms
