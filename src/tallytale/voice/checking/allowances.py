"""What a faithful reply may add or leave out: slight words, pronouns, and what the question has already said."""

from collections.abc import Sequence

from tallytale.voice.checking.clauses import Clause, Token
from tallytale.voice.checking.lexicon import Lexicon, WordKind
from tallytale.voice.checking.manner import PRESENT_COMPANY, mentions
from tallytale.voice.checking.meaning import Alteration, SourceLines
from tallytale.voice.checking.statements import IGNORANCE


def is_one_slight_word(
    faults: Sequence[Alteration],
    missing: Sequence[Alteration],
    statements: Sequence[Clause],
    required: Sequence[Clause],
    source: SourceLines,
    lexicon: Lexicon,
) -> bool:
    """Whether the only fault is a word that tells little, added to a whole line or cut from a Chinese compound."""
    terms = [term for fault in (*faults, *missing) for term in fault.terms]
    if len(terms) != 1 or not _tells_little(term := terms[0], lexicon):
        return False
    said = {key for clause in statements for key in clause.keys}
    clause = next((each for each in (statements if faults else required) if term in each.terms), None)
    if clause is None or len(clause.content & said & source.keys) < 2:
        return False
    neighbours = [other for other in clause.terms if term.start == other.end or term.end == other.start]
    is_joined = any(other.can_be_content and other.key in said and other.key in source.keys for other in neighbours)
    if missing:
        return lexicon.writes_han and is_joined
    is_whole = any(is_all_said(each, said, lexicon) for each in source.closest(clause))
    return is_whole and term.key not in source.keys and (term.is_chatty or is_joined)


def _tells_little(term: Token, lexicon: Lexicon) -> bool:
    telling = ("weighty", "matter", "qualifiers", "intentions", "happenings", "conduct", "unreal")
    if any(lexicon.has(name, base) for name in telling for base in lexicon.bases(term.word)):
        return False
    if term.kind is WordKind.CONTENT:
        return lexicon.writes_han and len(term.word) == 1 and (term.word,) not in lexicon.stand_ins
    return term.kind is WordKind.SMALL_TALK or (term.kind is WordKind.MANNER and lexicon.has("talk", term.word))


def is_all_said(line: Clause, said: set[str], lexicon: Lexicon) -> bool:
    return all(t.key in said or lexicon.has("optional", t.word) for t in line.terms if t.can_be_content)


def padding_of(clause: Clause, source: SourceLines, lexicon: Lexicon) -> list[Token]:
    """The slight words that a clause adds, unless they outnumber the line's."""
    padding = []
    for at, term in enumerate(clause.terms):
        completes = any(t.key in source.keys and t.kind is not WordKind.FUNCTION for t in clause.terms[at - 1 : at])
        bounds = any(t.kind is WordKind.VALUE for t in clause.terms[at + 1 : at + 2])
        is_complement = completes and not bounds and lexicon.has("complements", term.word)
        if term.key not in source.keys and (is_complement or _is_particle(term, source, lexicon)):
            padding.append(term)
    return padding if sum(term.can_be_content for term in padding) <= len(clause.content & source.keys) else []


def _is_particle(term: Token, source: SourceLines, lexicon: Lexicon) -> bool:
    """In Chinese a listed word may straddle the line's word and a particle, as 本就 does in 账本就."""
    if lexicon.has("particles", term.word):
        return True
    is_compound = lexicon.writes_han and term.is_chatty and " " in term.word
    return is_compound and all(
        unit in source.words or lexicon.has("particles", unit) or lexicon.kind_of(unit) is WordKind.FUNCTION
        for unit in term.word.split()
    )


def resumes(term: Token, clause: Clause, earlier: Sequence[Clause], source: SourceLines) -> bool:
    """As "them" does in "Two shots. I heard them": it stands for words of its line that were just said."""
    if term.kind is not WordKind.PERSON or term.key in PRESENT_COMPANY or not earlier:
        return False
    if any(link.key not in source.keys for link in clause.of(WordKind.LINK)):
        return False
    named = {t.key for each in earlier for t in each.of(WordKind.CONTENT, WordKind.NAME)} - clause.content
    return any(
        named & line.content and all(person.key in clause.keys for person in line.of(WordKind.PERSON))
        for line in source.closest(clause)
    )


def understood(required: Sequence[Clause], said: set[str], asked: Sequence[Clause], lexicon: Lexicon) -> set[str]:
    """The words of the question, which an answer that gives the rest need not repeat. Numbers are never among them."""
    if any(mentions(clause, "alternatives", lexicon) for clause in asked):
        return set()
    terms = [t for clause in asked for t in clause.terms if t.can_be_content and t.kind is not WordKind.VALUE]
    # Half of a phrasal verb is another verb: "went on" does not leave "went out" unsaid.
    given = {term.key for term in terms if lexicon.writes_han or lexicon.root(term.word.split()[0]) not in said}
    content = {key for clause in required for key in clause.content}
    answers = (content - {term.key for term in terms}) & said or 2 * len(content & said) >= len(content)
    return given - {IGNORANCE} if answers else set()
