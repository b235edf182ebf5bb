"""Finds clauses that use only words of manner, and yet state an opinion or extend a statement."""

from itertools import pairwise

from tallytale.voice.checking.clauses import Clause
from tallytale.voice.checking.lexicon import Lexicon, WordKind
from tallytale.voice.checking.manner import PRESENT_COMPANY, SPEAKER, is_about_the_talk, mentions, uses
from tallytale.voice.checking.meaning import SourceLines

_LONGEST_FRAGMENT = 5
_MOST_WORDS_OF_TESTIMONY = 14


def is_exposition(lines: str, source: SourceLines, lexicon: Lexicon) -> bool:
    """Whether the lines describe a subject, as lore does: they are impersonal, and they define or run long."""
    if not source.keys.isdisjoint(PRESENT_COMPANY) or any(term.kind is WordKind.STANCE for term in source.terms):
        return False
    defines = any(lexicon.has("definitions", f"{one.word} {other.word}") for one, other in pairwise(source.terms))
    return defines or any(len(line.split()) > _MOST_WORDS_OF_TESTIMONY for line in lines.splitlines())


def remarks_on_the_subject(clause: Clause, source: SourceLines, lexicon: Lexicon) -> bool:
    """After exposition, "it is wonderful" and "I work a lot" are about its subject, and not about the conversation."""
    if len(clause.terms) == 1 or clause.asks or _is_a_plea_or_a_mood(clause, lexicon):
        return False
    new = [term for term in clause.terms if term.can_be_content and term.key not in source.keys]
    if not (any(term.kind is not WordKind.SMALL_TALK for term in new) or lexicon.has("pointers", clause.terms[0].word)):
        return False
    if clause.of(WordKind.ADDRESS) and not mentions(clause, "tastes", lexicon):
        return False
    if all(lexicon.has("knowing", term.word) or lexicon.has("openers", term.word) for term in new):
        return False
    return not is_about_the_talk(Clause(tuple(new)), lexicon)


def _is_a_plea_or_a_mood(clause: Clause, lexicon: Lexicon) -> bool:
    """As "no need to shout" and "I am so nervous" are."""
    if mentions(clause, "pointers", lexicon):
        return False
    if not clause.of(WordKind.PERSON):
        return bool(clause.of(WordKind.NEGATOR)) or mentions(clause, "urging", lexicon)
    is_state = clause.keys[0] == SPEAKER and lexicon.has("copulas", clause.terms[1].word)
    return is_state and len(clause.content) == 1 and not mentions(clause, "articles", lexicon)


def extends_a_statement(clause: Clause, lexicon: Lexicon) -> bool:
    """With no subject of their own, "got sick", "for work" and "a shout" go on with the statement before them."""
    if (
        clause.asks
        or len(clause.terms) > _LONGEST_FRAGMENT
        or clause.of(WordKind.PERSON, WordKind.ADDRESS, WordKind.NEGATOR)
    ):
        return False
    if any(mentions(clause, name, lexicon) for name in ("pointers", "urging", "questioning")):
        return False
    first = clause.terms[0]
    if lexicon.is_past(first.word) and len(clause.terms) > 1 and not lexicon.has("talk", clause.terms[-1].word):
        return any(term.is_chatty for term in clause.terms[1:])
    is_phrase = lexicon.has("relations", first.word) and bool(clause.of(WordKind.MANNER))
    return (is_phrase or uses(clause, "happenings", lexicon)) and not is_about_the_talk(clause, lexicon)
