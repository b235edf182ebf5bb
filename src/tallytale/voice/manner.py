"""Tells manner from matter: which parts of a reply only colour it."""

from tallytale.voice.clauses import Clause, Term, bracketed, clauses_of
from tallytale.voice.lexicon import Kind, Lexicon

SPEAKER, LISTENER = "<i>", "<you>"
PRESENT_COMPANY = frozenset({SPEAKER, LISTENER, "<we>"})
_NEVER_MANNER = (Kind.NAME, Kind.VALUE, Kind.STANCE, Kind.HEDGE, Kind.RETRACTION, Kind.AGREEMENT)


def without_stage_directions(text: str, lexicon: Lexicon) -> str:
    """Blanks sighs and shrugs in place. Anything else in brackets stays, and is checked as speech."""
    for match in bracketed(text):
        terms = [term for clause in clauses_of(match[0], lexicon) for term in clause.terms]
        rest = [term for term in terms if not _is_gesture(term, lexicon)]
        if len(rest) < len(terms) and not any(term.has_substance or term.kind is Kind.RETRACTION for term in rest):
            text = text[: match.start()] + ",".ljust(len(match[0])) + text[match.end() :]
    return text


def is_aside(clause: Clause, lexicon: Lexicon) -> bool:
    """Whether a clause speaks only of the conversation and of how the two people in it feel."""
    if not clause.terms:
        return True
    if clause.of(*_NEVER_MANNER) or any(term.key not in PRESENT_COMPANY for term in clause.of(Kind.PERSON)):
        return False
    if not _unknown_words_are_harmless(clause, lexicon) or takes_back(clause, lexicon):
        return False
    asks_openly = clause.asks and mentions(clause, "questioning", lexicon)
    if past := clause.of(Kind.PAST):
        # "Didn't I tell you?" and "Where was I?" tell of nothing. "I did it" and "I was angry" do.
        of_the_talk = clause.asks or LISTENER in clause.keys
        is_tag = len(clause.terms) <= (3 if clause.asks else 1) and not clause.of(Kind.PERSON)
        return (
            asks_openly
            or is_tag
            or (of_the_talk and any(term.start > past[0].start for term in clause.of(Kind.MANNER)))
        )
    if _hangs_on_the_line(clause, lexicon):
        return False
    if clause.of(Kind.MANNER, Kind.CONTENT) or clause.asks:
        return True
    first, *others = [term for term in clause.terms if term.kind is not Kind.ADDRESS] or clause.terms
    if not others:
        return first.kind is not Kind.NEGATOR
    if weak := clause.of(Kind.SMALL_TALK):
        is_plea = first.kind is Kind.SMALL_TALK and SPEAKER in clause.keys and not clause.of(Kind.LINK)
        return LISTENER in clause.keys or is_plea or (len(weak) == 1 and not clause.of(Kind.PERSON, Kind.LINK))
    return not clause.of(Kind.PERSON, Kind.NEGATOR, Kind.LINK)


def takes_back(clause: Clause, lexicon: Lexicon) -> bool:
    """As "that is not true" and "I am lying" do."""
    if clause.of(Kind.RETRACTION):
        return True
    if clause.asks or mentions(clause, "questioning", lexicon) or mentions(clause, "unreal", lexicon):
        return False
    denied = False
    for term in clause.terms:
        denied = denied or term.kind is Kind.NEGATOR
        if lexicon.has("truths" if denied else "lies", term.word):
            return clause.keys[0] != LISTENER
    return False


def without_framing(clause: Clause, lexicon: Lexicon, wanted: frozenset[str]) -> Clause:
    """A statement without the manner that runs into it, as in "I keep saying I was there"."""
    terms = clause.terms
    core = [at for at, term in enumerate(terms) if term.has_substance or (term.is_chatty and term.key in wanted)]
    if not core:
        return clause
    start, end = 0, len(terms)
    subject = next((at for at in range(core[0] - 1, -1, -1) if terms[at].kind is Kind.PERSON), core[0])
    for cut in range(1, core[0] + 1):
        opening = Clause(terms[:cut])
        ends_well = terms[cut - 1].is_chatty or terms[cut - 1].key == LISTENER
        is_frame = opening.of(Kind.MANNER, Kind.ADDRESS) and (cut <= subject or terms[subject].key == LISTENER)
        if ends_well and is_frame and not opening.of(Kind.NEGATOR) and not mentions(opening, "unreal", lexicon):
            start = cut if is_aside(opening, lexicon) else start
    for cut in range(core[-1] + 1, len(terms)):
        closing = Clause(terms[cut:], clause.asks)
        begins_well = terms[cut].kind is Kind.ADDRESS or terms[cut].key in PRESENT_COMPANY or " " in terms[cut].word
        is_frame = terms[cut - 1].kind is not Kind.LINK and closing.of(Kind.MANNER, Kind.ADDRESS)
        if begins_well and is_frame and is_aside(closing, lexicon):
            end = cut
            break
    return Clause(terms[start:end], clause.asks and end == len(terms))


def mentions(clause: Clause, name: str, lexicon: Lexicon) -> bool:
    return any(lexicon.has(name, term.word) for term in clause.terms)


def _hangs_on_the_line(clause: Clause, lexicon: Lexicon) -> bool:
    """As "working" and "to apologise" do, after a comma."""
    first = clause.terms[0]
    is_inflected = first.kind is Kind.MANNER and tuple(first.word.split()) not in lexicon.entries
    if is_inflected and lexicon.participle_ending and first.word.endswith(lexicon.participle_ending):
        return not clause.of(Kind.PERSON)
    return first.kind is Kind.LINK and not (lexicon.writes_han or clause.of(Kind.PERSON) or len(clause.terms) > 3)


def _is_gesture(term: Term, lexicon: Lexicon) -> bool:
    forms = [*([base] for base in lexicon.bases(term.word)), term.word.split()]
    return term.kind is Kind.MANNER or any(all(lexicon.has("gestures", part) for part in form) for form in forms)


def _unknown_words_are_harmless(clause: Clause, lexicon: Lexicon) -> bool:
    """One unlisted word may stand where only a reproach fits: "stop badgering me", "your insinuations"."""
    unknown = [at for at, term in enumerate(clause.terms) if term.kind is Kind.CONTENT]
    if not unknown:
        return True
    first, word = unknown[0], clause.terms[unknown[0]].word
    if first == 0 or unknown[-1] - first > (1 if lexicon.writes_han else 0) or clause.of(Kind.PAST):
        return False
    if lexicon.is_past(word):
        return False
    before = [term.word for term in clause.terms[max(first - 2, 0) : first]]
    in_slot = lexicon.has("slots", before[-1]) or lexicon.has("slots", " ".join(before))
    return in_slot and (clause.keys[0] != SPEAKER or bool(clause.of(Kind.MANNER)) or LISTENER in clause.keys)
