"""Finds the parts of a reply that carry tone and no content."""

from collections.abc import Iterator
from itertools import pairwise
from re import Match

from tallytale.voice.checking.clauses import Clause, Token, bracketed, clauses_of
from tallytale.voice.checking.lexicon import Lexicon, WordKind

SPEAKER, LISTENER = "<i>", "<you>"
PRESENT_COMPANY = frozenset({SPEAKER, LISTENER, "<we>"})
_LONGEST_FRAME = 12
_SHORTEST_ABSTRACTION = 8
_NEVER_MANNER = (
    WordKind.NAME,
    WordKind.VALUE,
    WordKind.STANCE,
    WordKind.HEDGE,
    WordKind.RETRACTION,
    WordKind.AGREEMENT,
)


def stage_directions(text: str, lexicon: Lexicon) -> Iterator[Match[str]]:
    """Sighs and shrugs in brackets. Anything else in brackets is speech."""
    for match in bracketed(text):
        terms = [term for clause in clauses_of(match[0], lexicon) for term in clause.terms]
        rest = _without_gestures(terms, lexicon)
        if len(rest) < len(terms) and not any(term.has_substance or term.kind is WordKind.RETRACTION for term in rest):
            yield match


def without_stage_directions(text: str, lexicon: Lexicon) -> str:
    """Blanks them in place, so that positions in the text still hold."""
    for match in stage_directions(text, lexicon):
        text = text[: match.start()] + ",".ljust(len(match[0])) + text[match.end() :]
    return text


def is_aside(clause: Clause, lexicon: Lexicon) -> bool:
    """Whether a clause speaks only of the conversation and of how the two people in it feel."""
    if not clause.terms or _is_a_call(clause, lexicon):
        return True
    clause = _without_guesses_at_the_listener(clause)
    if clause.of(*_NEVER_MANNER) or any(term.key not in PRESENT_COMPANY for term in clause.of(WordKind.PERSON)):
        return False
    if not _unknown_words_are_harmless(clause, lexicon) or takes_back(clause, lexicon):
        return False
    asks_openly = clause.asks and mentions(clause, "questioning", lexicon)
    is_aimed = LISTENER in clause.keys
    if past := [term for term in clause.of(WordKind.PAST) if not (is_aimed and lexicon.has("loose_past", term.word))]:
        # "Didn't I tell you?" and "Where was I?" tell of nothing. "I did it" and "I was angry" do.
        of_the_talk = clause.asks or is_aimed
        is_tag = len(clause.terms) <= (3 if clause.asks else 1) and not clause.of(WordKind.PERSON)
        return (
            asks_openly
            or is_tag
            or (of_the_talk and any(term.start > past[0].start for term in clause.of(WordKind.MANNER)))
        )
    if _hangs_on_the_line(clause, lexicon) or _tells_of_conduct(clause, lexicon) or _tells_of_a_taste(clause, lexicon):
        return False
    if clause.of(WordKind.MANNER, WordKind.CONTENT) or clause.asks:
        return True
    first, *others = [term for term in clause.terms if term.kind is not WordKind.ADDRESS] or clause.terms
    if not others:
        return first.kind is not WordKind.NEGATOR
    if weak := clause.of(WordKind.SMALL_TALK):
        is_plea = first.kind is WordKind.SMALL_TALK and SPEAKER in clause.keys and not clause.of(WordKind.LINK)
        is_slight = (
            len(weak) == 1 and not clause.of(WordKind.PERSON, WordKind.LINK) and not lexicon.has("articles", first.word)
        )
        return LISTENER in clause.keys or is_plea or is_slight
    return not clause.of(WordKind.PERSON, WordKind.NEGATOR, WordKind.LINK)


def _is_a_call(clause: Clause, lexicon: Lexicon) -> bool:
    """A title or a cry that stands alone, as "honoured magistrate" and "aaah" may."""
    return bool(
        clause.of(WordKind.CONTENT, WordKind.NAME)
        and not clause.of(WordKind.VALUE)
        and lexicon.call.fullmatch(clause.words)
    )


def _without_guesses_at_the_listener(clause: Clause) -> Clause:
    """The hedges in "perhaps you forget" and "you might not believe me" weaken no fact."""
    if len(clause.terms) <= 2:
        return clause
    kept = (
        term
        for at, term in enumerate(clause.terms)
        if term.kind is not WordKind.HEDGE or LISTENER not in clause.keys[max(at - 1, 0) : at + 1 if at else 2]
    )
    return Clause(tuple(kept), clause.asks)


def takes_back(clause: Clause, lexicon: Lexicon) -> bool:
    """As "that is not true" and "I am lying" do."""
    if clause.of(WordKind.RETRACTION):
        return True
    if clause.asks or mentions(clause, "questioning", lexicon) or mentions(clause, "unreal", lexicon):
        return False
    denied = False
    for term in clause.terms:
        denied = denied or term.kind is WordKind.NEGATOR
        if lexicon.has("truths" if denied else "lies", term.word):
            return clause.keys[0] != LISTENER
    return False


def without_framing(clause: Clause, lexicon: Lexicon, wanted: frozenset[str]) -> Clause:
    """A statement without the manner that runs into it, as in "I keep saying I was there"."""
    terms = clause.terms
    core = [at for at, term in enumerate(terms) if term.has_substance or (term.is_chatty and term.key in wanted)]
    if not core:
        return clause
    subject = next((at for at in range(core[0] - 1, -1, -1) if terms[at].kind is WordKind.PERSON), core[0])
    latest = core[0] if terms[subject].key == LISTENER else subject
    cuts = range(min(latest, _LONGEST_FRAME), 0, -1)
    start = next((cut for cut in cuts if _opens(Clause(terms[:cut]), terms[cut], lexicon)), 0)
    cuts = range(max(core[-1] + 1, len(terms) - _LONGEST_FRAME), len(terms))
    end = next((cut for cut in cuts if _closes(Clause(terms[cut:], clause.asks), terms[cut - 1], lexicon)), len(terms))
    return Clause(terms[start:end], clause.asks and end == len(terms))


def _opens(frame: Clause, following: Token, lexicon: Lexicon) -> bool:
    last = frame.terms[-1]
    meets_subject = following.kind is WordKind.PERSON
    ends_well = last.key == LISTENER or (last.is_chatty and (meets_subject or last.kind is not WordKind.SMALL_TALK))
    if not (ends_well and frame.of(WordKind.MANNER, WordKind.ADDRESS)):
        return False
    # Without a speaker or a listener, "a shout from the library" would pass for a frame and a statement.
    is_spoken = meets_subject or frame.of(WordKind.PERSON, WordKind.ADDRESS) or _is_idiom(last, lexicon)
    if not (is_spoken or lexicon.has("openers", last.word)):
        return False
    return not frame.of(WordKind.NEGATOR) and not mentions(frame, "unreal", lexicon) and is_aside(frame, lexicon)


def _closes(frame: Clause, preceding: Token, lexicon: Lexicon) -> bool:
    first = frame.terms[0]
    begins_well = first.kind is WordKind.ADDRESS or first.key in PRESENT_COMPANY or _is_idiom(first, lexicon)
    is_frame = preceding.kind is not WordKind.LINK and bool(frame.of(WordKind.MANNER, WordKind.ADDRESS))
    return begins_well and is_frame and is_aside(frame, lexicon)


def _is_idiom(term: Token, lexicon: Lexicon) -> bool:
    return term.word.count(" ") > lexicon.writes_han


def mentions(clause: Clause, name: str, lexicon: Lexicon) -> bool:
    return any(lexicon.has(name, term.word) for term in clause.terms)


def uses(clause: Clause, name: str, lexicon: Lexicon) -> bool:
    """Like `mentions`, for any present form of a word."""
    return any(lexicon.has(name, base) for term in clause.terms for base in lexicon.bases(term.word))


def is_about_the_talk(clause: Clause, lexicon: Lexicon) -> bool:
    has_idiom = any(_is_idiom(term, lexicon) for term in clause.of(WordKind.MANNER))
    return has_idiom or LISTENER in clause.keys or uses(clause, "talk", lexicon)


def _tells_of_a_taste(clause: Clause, lexicon: Lexicon) -> bool:
    """As "I like to listen" does. "I hate repeating myself" and "I would like to go" are about the interview."""
    if clause.asks or clause.keys[0] != SPEAKER or is_about_the_talk(clause, lexicon):
        return False
    return mentions(clause, "tastes", lexicon) and not mentions(clause, "unreal", lexicon)


def _hangs_on_the_line(clause: Clause, lexicon: Lexicon) -> bool:
    """As "working" and "to apologise" do, after a comma."""
    first = clause.terms[0]
    is_inflected = first.is_chatty and tuple(first.word.split()) not in lexicon.entries
    if is_inflected and lexicon.participle_ending and first.word.endswith(lexicon.participle_ending):
        return not clause.of(WordKind.PERSON)
    is_preposition = first.kind is WordKind.LINK or lexicon.has("qualifiers", first.word)
    if not is_preposition or lexicon.writes_han or clause.of(WordKind.PERSON) or len(clause.terms) > 3:
        return False
    return not (len(clause.terms) > 2 and uses(Clause(clause.terms[-1:]), "talk", lexicon))


def _tells_of_conduct(clause: Clause, lexicon: Lexicon) -> bool:
    """As "I use it" and 我催过 do, with words that would be manner if they were aimed at the listener."""
    if clause.asks or LISTENER in clause.keys or clause.of(WordKind.ADDRESS, WordKind.NEGATOR):
        return False
    if mentions(clause, "urging", lexicon):
        return False
    for term, following in pairwise(clause.terms):
        is_done = lexicon.has("aspects", following.word)
        if lexicon.has("conduct", term.word) and (is_done or following.key == SPEAKER):
            return True
        if (
            term.kind is WordKind.SMALL_TALK
            and is_done
            and (clause.keys[0] == SPEAKER or not clause.of(WordKind.MANNER))
        ):
            return True
        if following.kind is WordKind.SMALL_TALK and lexicon.has("mine", term.word) and clause.keys[0] == SPEAKER:
            return True
        if clause.keys[0] == SPEAKER and lexicon.has("owning", f"{term.word} {following.word}"):
            return True
    return False


def _without_gestures(terms: list[Token], lexicon: Lexicon) -> list[Token]:
    """A listed gesture may span several terms, as 胳膊 does."""
    spans = (range(at, min(at + size, len(terms))) for at in range(len(terms)) for size in (1, 2, 3, 4))
    listed = {at for span in spans if lexicon.has("gestures", " ".join(terms[at].word for at in span)) for at in span}
    return [term for at, term in enumerate(terms) if at not in listed and not _is_gesture(term, lexicon)]


def _is_gesture(term: Token, lexicon: Lexicon) -> bool:
    forms = [*([base] for base in lexicon.bases(term.word)), term.word.split()]
    return term.kind is WordKind.MANNER or any(all(lexicon.has("gestures", part) for part in form) for form in forms)


def _is_abstract(word: str, lexicon: Lexicon) -> bool:
    return len(word) >= _SHORTEST_ABSTRACTION and word.endswith(lexicon.abstract_endings)


def _only_banters(clause: Clause, unknown: list[int], lexicon: Lexicon) -> bool:
    """A little that is unlisted may be said to the listener, unless it stands where a thing or a deed is named."""
    terms = clause.terms
    if len(unknown) > 1 + lexicon.writes_han or clause.of(WordKind.PAST, WordKind.ONE):
        return False
    is_urged = lexicon.has("urging", terms[0].word) and not lexicon.has("unreal", terms[0].word)
    is_aimed = LISTENER in clause.keys and (clause.keys[0] != SPEAKER or bool(clause.of(WordKind.MANNER)))
    speaks = clause.keys[0] == SPEAKER and any(lexicon.has("talk", term.word) for term in clause.of(WordKind.MANNER))
    if not (is_urged or is_aimed or speaks or (clause.asks and clause.of(WordKind.MANNER))):
        return False
    for at in unknown:
        is_named = any(lexicon.has("leads", term.word) for term in terms[max(at - 2, 0) : at])
        is_done = any(lexicon.has("aspects", term.word) for term in terms[at + 1 : at + 2])
        if is_named or is_done or lexicon.is_past(terms[at].word):
            return False
    return True


def _unknown_words_are_harmless(clause: Clause, lexicon: Lexicon) -> bool:
    """One unlisted word may stand where only a reproach fits: "stop badgering me", "your insinuations"."""
    unknown = [at for at, term in enumerate(clause.terms) if term.kind is WordKind.CONTENT]
    if any(lexicon.has("matter", base) for at in unknown for base in lexicon.bases(clause.terms[at].word)):
        return False
    if LISTENER in clause.keys and not clause.of(WordKind.PAST):
        unknown = [at for at in unknown if not _is_abstract(clause.terms[at].word, lexicon)]
    if not unknown or _only_banters(clause, unknown, lexicon):
        return True
    first, word = unknown[0], clause.terms[unknown[0]].word
    if first == 0 or unknown[-1] - first > (1 if lexicon.writes_han else 0) or clause.of(WordKind.PAST):
        return False
    if lexicon.is_past(word):
        return False
    before = [term.word for term in clause.terms[max(first - 2, 0) : first]]
    in_slot = lexicon.has("slots", before[-1]) or lexicon.has("slots", " ".join(before))
    is_bare = not (lexicon.has("articles", before[-1]) or lexicon.has("relations", before[-1]))
    is_done_to_the_listener = is_bare and clause.keys[first + 1 :] == (LISTENER,) and SPEAKER not in clause.keys
    if is_done_to_the_listener and not lexicon.writes_han:
        return True
    return in_slot and (clause.keys[0] != SPEAKER or bool(clause.of(WordKind.MANNER)) or LISTENER in clause.keys)
