"""Sorts a reply's clauses into answers, statements, and the manner that is left over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from tallytale.voice.checking.clauses import Clause
from tallytale.voice.checking.lexicon import Lexicon, WordKind
from tallytale.voice.checking.manner import LISTENER, PRESENT_COMPANY, SPEAKER, is_aside, mentions, without_framing
from tallytale.voice.checking.meaning import SourceLines
from tallytale.voice.checking.remarks import extends_a_statement, remarks_on_the_subject

IGNORANCE = "<ignorance>"
_LONGEST_ASIDE = 40


def is_answer(clause: Clause, lexicon: Lexicon) -> bool:
    """A bare yes or no, in any of its forms."""
    words = Clause(tuple(term for term in clause.terms if term.kind is not WordKind.ADDRESS)).words
    agrees = len(clause.of(WordKind.AGREEMENT, WordKind.ADDRESS)) == len(clause.terms) and bool(words)
    return agrees or lexicon.has("yes", words) or lexicon.has("no", words)


def answers_and_rest(
    clauses: Sequence[Clause], source: SourceLines, lexicon: Lexicon
) -> tuple[list[Clause], list[Clause]]:
    """An opening "I did" is a yes. False starts, as in "he, well, he left", are left out."""
    answers: list[Clause] = []
    rest: list[Clause] = []
    for at, clause in enumerate(clauses):
        opens_with_yes = len(clauses) > 1 and not rest and _is_tag(clause, lexicon) and not clause.of(WordKind.NEGATOR)
        is_false_start = not clause.content and any(
            later.content and later.keys[: len(clause.keys)] == clause.keys for later in clauses[at + 1 : at + 3]
        )
        if is_answer(clause, lexicon):
            answers.append(clause)
            if is_no(clause, lexicon) and "<not>" in source.keys:
                rest = _with_echo_denied(rest, clause, source)
        elif is_false_start:
            continue
        elif opens_with_yes and clause.words not in source.wordings and not clause.asks:
            answers.append(Clause(tuple(term._replace(kind=WordKind.PAST) for term in clause.terms)))
        else:
            rest.append(clause)
    return answers, rest


def is_no(answer: Clause, lexicon: Lexicon) -> bool:
    return not answer.of(WordKind.AGREEMENT, WordKind.PAST) and not mentions(answer, "yes", lexicon)


def _with_echo_denied(clauses: list[Clause], no: Clause, source: SourceLines) -> list[Clause]:
    """Reads "Open the gate? Me? Never" as a denial, where the line is one."""
    echo = list(takewhile(lambda clause: clause.asks and not clause.of(WordKind.NEGATOR), reversed(clauses)))
    terms = [term for clause in reversed(echo) if clause.content & source.keys for term in clause.terms]
    if not terms:
        return clauses
    denial = no.terms[0]._replace(kind=WordKind.NEGATOR, key="<not>")
    denied = next((at for at, term in enumerate(terms) if term.key in source.denied), 0)
    others = [clause for clause in reversed(echo) if clause.content and not clause.content & source.keys]
    return [*clauses[: -len(echo)], *others, Clause((*terms[:denied], denial, *terms[denied:]))]


def statements_of(
    clauses: Sequence[Clause], source: SourceLines, lexicon: Lexicon, *, expounds: bool
) -> Iterator[Clause]:
    """The clauses that say something, without their manner."""
    knows_nothing = IGNORANCE in source.keys
    last, follows = None, False
    for at, clause in enumerate(clauses):
        follows = follows or clause.follows
        if clause.of(WordKind.STANCE):
            rest = Clause(
                tuple(term for term in clause.terms if term.kind not in (WordKind.STANCE, WordKind.PAST)), True
            )
            if (
                not rest.of(WordKind.NEGATOR, WordKind.CONTENT)
                and LISTENER not in clause.keys[:1]
                and is_aside(rest, lexicon)
            ):
                clause = Clause(tuple(t for t in clause.terms if t.kind is WordKind.STANCE or t.key in source.keys))
            yield Clause(clause.terms)
        elif knows_nothing and _claims_to_know(clause, lexicon):
            yield clause
        elif (
            (last and _echoes(clause, last, source, lexicon))
            or (knows_nothing and _is_bare_denial(clause))
            or (at and _insists(clause, clauses[at - 1], lexicon))
        ):
            continue
        elif expounds and remarks_on_the_subject(clause, source, lexicon):
            yield clause
        elif (
            _restates(clause, source, lexicon)
            or _names_the_topic(clause, clauses[at + 1 : at + 2], source)
            or not is_aside(clause, lexicon)
            or (last and extends_a_statement(clause, lexicon))
        ):
            last, follows = replace(without_framing(clause, lexicon, source.keys), follows=follows), False
            yield last


def _claims_to_know(clause: Clause, lexicon: Lexicon) -> bool:
    is_plain = not (clause.asks or clause.of(WordKind.NEGATOR) or mentions(clause, "unreal", lexicon))
    return is_plain and LISTENER not in clause.keys and mentions(clause, "knowing", lexicon)


def _is_tag(clause: Clause, lexicon: Lexicon) -> bool:
    """As "so I did", "that was" and "wasn't I?" are."""
    terms = [term for term in clause.terms if term.kind not in (WordKind.NEGATOR, WordKind.ADDRESS)]
    if not 2 <= len(terms) <= 3 or any(term.can_be_content or term.kind is WordKind.HEDGE for term in terms):
        return False
    is_inverted = len(terms) == 2 and (
        clause.asks or (terms[1].kind is WordKind.PERSON and bool(clause.of(WordKind.NEGATOR)))
    )
    return lexicon.has("auxiliaries", terms[0 if is_inverted else -1].word)


def _echoes(clause: Clause, statement: Clause, source: SourceLines, lexicon: Lexicon) -> bool:
    """Whether a clause is a tag that agrees with the statement before it, as in "I went in, I did"."""
    asks = clause.asks or clause.terms[-1].kind is WordKind.PERSON
    agrees = asks or bool(clause.of(WordKind.NEGATOR)) == bool(statement.of(WordKind.NEGATOR))
    if not (agrees and _is_tag(clause, lexicon)):
        return False
    # "So he did" and "didn't he" lean on a named subject. A plain "he did" may accuse someone else.
    is_named = statement.terms[0].kind is not WordKind.PERSON or lexicon.has("mine", statement.terms[0].word)
    leans = clause.terms[0].kind is not WordKind.PERSON and is_named
    return all(t.key in source.keys or (leans and t.key not in PRESENT_COMPANY) for t in clause.of(WordKind.PERSON))


def _insists(clause: Clause, before: Clause, lexicon: Lexicon) -> bool:
    """As the end of "I hope so, I really do" does."""
    is_short = len(clause.terms) == 2 and clause.keys[0] == before.keys[0] == SPEAKER
    is_tag = is_short and lexicon.has("present_auxiliaries", clause.terms[1].word)
    return is_tag and not before.of(WordKind.NEGATOR) and is_aside(before, lexicon)


def _names_the_topic(clause: Clause, following: Sequence[Clause], source: SourceLines) -> bool:
    """As 信 does in 信么，我交了: a word of the line, set before the rest of its clause."""
    if not clause.content or clause.of(WordKind.PERSON, WordKind.NEGATOR, WordKind.ADDRESS):
        return False
    return any(clause.content <= line.content - rest.content for rest in following for line in source.closest(rest))


def _is_bare_denial(clause: Clause) -> bool:
    return len(clause.of(WordKind.NEGATOR, WordKind.FUNCTION)) == len(clause.terms) and not any(
        " " in term.word for term in clause.of(WordKind.FUNCTION)
    )


def _restates(clause: Clause, source: SourceLines, lexicon: Lexicon) -> bool:
    """Whether words that could pass for manner are here the matter of the line."""
    own = clause.content
    if any(term.kind is WordKind.CONTENT and term.key in source.keys for term in clause.terms):
        return True
    return any(
        (own >= each.content or len(own & each.content) > max(1, len(own) / 2))
        and (len(source.clauses) == 1 or len(each.terms) > _LONGEST_ASIDE or not is_aside(each, lexicon))
        for each in source.closest(clause)
    )
