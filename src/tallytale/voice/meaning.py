"""Finds where a statement, made of a line's own words, says something else with them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from tallytale.voice.clauses import Clause, Term
from tallytale.voice.lexicon import Kind, Lexicon
from tallytale.voice.manner import PRESENT_COMPANY


class Fault(NamedTuple):
    terms: Sequence[Term]
    certain: bool


class Source:
    """The clauses that may be said."""

    def __init__(self, clauses: Sequence[Clause]) -> None:
        self.clauses = clauses
        self.terms = [term for clause in clauses for term in clause.terms]
        self.counts = Counter(term.key for term in self.terms)
        self.keys = frozenset(self.counts)
        self.places = {term.key: at for at, term in enumerate(self.terms) if self.counts[term.key] == 1}
        self.content = [_content(clause) for clause in clauses]
        self.homes = {key: at for at, keys in enumerate(self.content) for key in keys if key in self.places}
        self.denied = {term.key for clause in clauses for term in _after_negator(clause)}
        self.affirmed = {
            term.key for clause in clauses for term in clause.terms if term not in _after_negator(clause)[:1]
        }

    def closest(self, clause: Clause) -> list[Clause]:
        """The clauses that share most with this one."""
        content = _content(clause)
        shared = [len(content & keys) for keys in self.content]
        most = max(shared, default=0)
        return [each for each, count in zip(self.clauses, shared, strict=True) if count == most > 0]


def alterations(statements: Sequence[Clause], source: Source, lexicon: Lexicon) -> Iterator[Fault]:
    said = frozenset(key for clause in statements for key in clause.keys)
    denies_in_short = any(clause.of(Kind.NEGATOR) and not _after_negator(clause) for clause in statements)
    for clause in statements:
        closest = source.closest(clause)
        if any(clause.keys == each.keys for each in closest):
            continue
        if _flips_negation(clause, source, closest, denies_in_short):
            yield Fault(clause.terms, certain=True)
        elif _reverses_roles(clause, source) or _borrows_from_another_clause(clause, closest, source):
            yield Fault(clause.terms, certain=False)
        elif closest and all(each.of(Kind.HEDGE) for each in closest) and "<maybe>" not in said and not clause.asks:
            yield Fault(clause.terms, certain=False)
        for term in clause.terms:
            if term.key not in source.keys and (lexicon.opposites.get(term.key, frozenset()) & source.keys) - said:
                yield Fault([term], certain=False)
    yield from _exchanges(statements, source)


def stands_for_a_noun(pronoun: Term, clause: Clause, source: Source) -> bool:
    """Whether the line has, in this pronoun's place, words that the clause leaves out."""
    if pronoun.key in PRESENT_COMPANY:
        return False
    line = [term for term in source.terms if term.can_be_content or term.kind is Kind.PERSON]
    own = [term for term in clause.terms if term.can_be_content]
    following = [term.key for term in own if term.start > pronoun.start]
    leading = [term.key for term in own if term.start < pronoun.start]
    keys = [term.key for term in line]
    if leading and leading[-1] in keys:
        replaced = line[keys.index(leading[-1]) + 1 :][:1]
    elif following and following[0] in keys:
        replaced = line[: keys.index(following[0])][-1:]
    else:
        return False
    return any(term.kind not in (Kind.PERSON, Kind.VALUE) and term.key not in clause.keys for term in replaced)


def _content(clause: Clause) -> frozenset[str]:
    return frozenset(term.key for term in clause.terms if term.can_be_content)


def _after_negator(clause: Clause) -> list[Term]:
    first = next((at for at, term in enumerate(clause.terms) if term.kind is Kind.NEGATOR), len(clause.terms))
    return [term for term in clause.terms[first:] if term.can_be_content]


def _flips_negation(clause: Clause, source: Source, closest: Sequence[Clause], denies_in_short: bool) -> bool:
    negators = len(clause.of(Kind.NEGATOR))
    if not negators:
        excused = clause.asks or denies_in_short
        return not excused and any(key in source.keys and key not in source.affirmed for key in _content(clause))
    if negators > max((len(each.of(Kind.NEGATOR)) for each in source.clauses), default=0):
        return True
    if denied := [term for term in _after_negator(clause) if term.key in source.keys]:
        return denied[0].key not in source.denied or not any(each.of(Kind.NEGATOR) for each in closest)
    return False


def _reverses_roles(clause: Clause, source: Source) -> bool:
    """Moving a phrase to the front keeps the meaning. Only an exchange puts three terms in reverse order."""
    keys = dict.fromkeys(t.key for t in clause.terms if t.can_be_content or t.kind in (Kind.PERSON, Kind.LINK))
    highest = second = -1
    for place in (source.places[key] for key in keys if key in source.places):
        if place < second:
            return True
        highest, second = (place, second) if place > highest else (highest, place)
    return False


def _borrows_from_another_clause(clause: Clause, closest: Sequence[Clause], source: Source) -> bool:
    """Whether a person or value of the line has taken the place of another."""
    for kind in (Kind.PERSON, Kind.VALUE):
        own = {term.key for term in clause.of(kind)} & source.keys
        theirs = [{term.key for term in each.of(kind)} for each in closest]
        if theirs and all(own - keys and keys - own for keys in theirs):
            return True
    return False


def _exchanges(statements: Sequence[Clause], source: Source) -> Iterator[Fault]:
    """Two clauses that each mix the same two clauses of the line have traded parts."""
    mixed: dict[tuple[int, int], frozenset[str]] = {}
    for clause in statements:
        content = _content(clause)
        for pair in combinations(sorted({source.homes[key] for key in content if key in source.homes})[:4], 2):
            own = frozenset(key for key in content if source.homes.get(key) in pair)
            if not mixed.setdefault(pair, own) & own:
                yield Fault(clause.terms, certain=False)
