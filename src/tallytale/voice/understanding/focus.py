"""Separates a question from the words that lead up to it."""

from collections.abc import Sequence

from msgspec import structs

from tallytale.voice.understanding.terms import LIGHT, Term, TermReader, WeightedTerms

PREAMBLE = 0.6
"""The emphasis left to a word that comes before the clause that asks."""

Clause = tuple[list[str], bool]
"""Its tokens, and whether it ends in a question mark."""


def focused(reader: TermReader, clauses: Sequence[Clause]) -> WeightedTerms:
    reading = reader.read([token for tokens, _ in clauses for token in tokens])
    start = _start_of_the_point(reader, clauses)

    def stressed(terms: Sequence[Term]) -> tuple[Term, ...]:
        return tuple(
            structs.replace(term, emphasis=term.emphasis * PREAMBLE) if term.position < start else term
            for term in terms
        )

    return structs.replace(reading, terms=stressed(reading.terms), cues=stressed(reading.cues))


def _start_of_the_point(reader: TermReader, clauses: Sequence[Clause]) -> int:
    """Where the first clause begins that asks something and can stand without those before it."""
    start = 0
    for tokens, is_marked in clauses if len(clauses) > 1 else ():
        clause = reader.read(tokens)
        if clause.types or is_marked:
            has_content = any(term.weight > LIGHT and not term.is_follow_up for term in clause.terms)
            return start if has_content and "it" not in clause.roles else 0
        start += len(tokens)
    return 0
