"""Finds where a statement, made of a line's own words, says something else with them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from tallytale.voice.clauses import Clause, Term
from tallytale.voice.lexicon import Kind, Lexicon
from tallytale.voice.manner import PRESENT_COMPANY

_MOST_COMPARED = 20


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
        self.content = [clause.content for clause in clauses]
        self.homes = {key: at for at, keys in enumerate(self.content) for key in keys if key in self.places}
        self.denied = {term.key for clause in clauses for term in _after_negator(clause)}
        heads = {term for clause in clauses for term in _after_negator(clause)[:1]}
        self.affirmed = {term.key for term in self.terms if term not in heads}
        self.most_negators = max((clause.keys.count("<not>") for clause in clauses), default=0)
        self.actors_and_content = [term for term in self.terms if term.can_be_content or term.kind is Kind.PERSON]
        self.outline = _outline(self.terms)
        self.spelling = spelling_of(clauses)

    def closest(self, clause: Clause) -> list[Clause]:
        """The clauses that share most with this one."""
        content = clause.content
        shared = [len(content & keys) for keys in self.content]
        most = max(shared, default=0)
        return [each for each, count in zip(self.clauses, shared, strict=True) if count == most > 0][:_MOST_COMPARED]


def alterations(statements: Sequence[Clause], source: Source, lexicon: Lexicon) -> Iterator[Fault]:
    said = frozenset(key for clause in statements for key in clause.keys)
    denies_in_short = any(clause.of(Kind.NEGATOR) and not _after_negator(clause) for clause in statements)
    for clause in statements:
        closest = source.closest(clause)
        if any(clause.keys == each.keys for each in closest):
            continue
        if _flips_negation(clause, source, closest, denies_in_short):
            yield Fault(clause.terms, certain=True)
        elif (
            _reverses_roles(clause, source)
            or _borrows_from_another_clause(clause, closest, source)
            or _changes_voice(clause, closest, lexicon)
            or _recombines(clause, statements, source)
            or (closest and all(each.of(Kind.HEDGE) for each in closest) and "<maybe>" not in said and not clause.asks)
        ):
            yield Fault(clause.terms, certain=False)
        for term in clause.terms:
            if term.key not in source.keys and (lexicon.opposites.get(term.key, frozenset()) & source.keys) - said:
                yield Fault([term], certain=False)
    yield from _exchanges(statements, source)


def spelling_of(clauses: Sequence[Clause]) -> str:
    """The clauses' words, for finding a term whose words are grouped otherwise there. Stances stay whole."""
    spelled = (" ".join("|" if t.kind is Kind.STANCE else t.word for t in clause.terms) for clause in clauses)
    return f" {' | '.join(spelled)} "


def stands_for_a_noun(pronoun: Term, clause: Clause, source: Source) -> bool:
    """Whether the line has, in this pronoun's place, words that the clause leaves out."""
    if pronoun.key in PRESENT_COMPANY:
        return False
    line = source.actors_and_content
    own = [term for term in clause.terms if term.can_be_content]
    following = [term.key for term in own if term.start > pronoun.start]
    leading = [term.key for term in own if term.start < pronoun.start]
    keys = [term.key for term in line]
    if leading and leading[-1] in keys:
        replaced = line[keys.index(leading[-1]) + 1 :][:1]
    elif following and following[0] in keys:
        before = line[: keys.index(following[0])]
        replaced = [] if any(term.kind is Kind.PERSON for term in before[-1:]) else before[:1] + before[-1:]
        if any(term.key in clause.keys for term in replaced):
            return False
    else:
        return False
    return any(term.kind not in (Kind.PERSON, Kind.VALUE) and term.key not in clause.keys for term in replaced)


def _after_negator(clause: Clause) -> list[Term]:
    first = next((at for at, term in enumerate(clause.terms) if term.kind is Kind.NEGATOR), len(clause.terms))
    return [term for term in clause.terms[first:] if term.can_be_content]


def _flips_negation(clause: Clause, source: Source, closest: Sequence[Clause], denies_in_short: bool) -> bool:
    negators = len(clause.of(Kind.NEGATOR))
    if not negators:
        excused = clause.asks or denies_in_short
        return not excused and any(key in source.keys and key not in source.affirmed for key in clause.content)
    if negators > source.most_negators:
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


def _drops_a_qualifier(clause: Clause, closest: Sequence[Clause], said: frozenset[str], lexicon: Lexicon) -> bool:
    """Part of a line may be left out, but not its hedge, nor the "before" from between two words that are kept."""
    if closest and all(each.of(Kind.HEDGE) for each in closest) and "<maybe>" not in said and not clause.asks:
        return True
    terms = [t for each in closest[:1] for t in each.terms if t.can_be_content or t.kind in (Kind.PERSON, Kind.LINK)]
    return any(
        term.key not in said
        and lexicon.has("qualifiers", term.word)
        and all(other.key in said for other in terms[max(at - 1, 0) : at + 2] if other is not term)
        for at, term in enumerate(terms)
    )


def _changes_voice(clause: Clause, closest: Sequence[Clause], lexicon: Lexicon) -> bool:
    """As "the police called" does to "the police were called"."""
    own = _voices(clause, lexicon)
    return any(
        own.get(pair, passive) != passive for each in closest for pair, passive in _voices(each, lexicon).items()
    )


def _voices(clause: Clause, lexicon: Lexicon) -> dict[tuple[str, str], bool]:
    """For each subject and the verb beside it, whether the verb is passive."""
    voices = {}
    for at, verb in enumerate(clause.terms[1:], 1):
        is_passive = at > 1 and lexicon.has("passives", clause.terms[at - 1].word)
        subject = clause.terms[at - 1 - is_passive]
        if lexicon.is_past(verb.word) and (subject.has_substance or subject.kind is Kind.PERSON):
            voices[subject.key, verb.key] = is_passive
    return voices


def _recombines(clause: Clause, statements: Sequence[Clause], source: Source) -> bool:
    """Whether a clause says words over again in a company that they do not keep in the line."""
    own = _outline(clause.terms)
    is_repeat = any(clause.content < each.content for each in statements[:_MOST_COMPARED])
    return is_repeat and bool(clause.content) and own not in source.outline


def _outline(terms: Sequence[Term]) -> str:
    return "".join(f"|{term.key}|" for term in terms if term.can_be_content)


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
        content = clause.content
        for pair in combinations(sorted({source.homes[key] for key in content if key in source.homes})[:4], 2):
            own = frozenset(key for key in content if source.homes.get(key) in pair)
            if not mixed.setdefault(pair, own) & own:
                yield Fault(clause.terms, certain=False)
