"""The plain check, with no model, that a reply carries its line and adds nothing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tallytale.errors import BadInput
from tallytale.voice.checking.allowances import is_all_said, is_one_slight_word, padding_of, resumes, understood
from tallytale.voice.checking.clauses import Clause, Token, clauses_of, span_of, tidied
from tallytale.voice.checking.lexicon import Lexicon, WordKind, lexicon_of
from tallytale.voice.checking.manner import (
    LISTENER,
    SPEAKER,
    is_aside,
    mentions,
    takes_back,
    without_framing,
    without_stage_directions,
)
from tallytale.voice.checking.meaning import (
    Alteration,
    SourceLines,
    alterations,
    reorderings,
    spelling_of,
    stands_for_a_noun,
)
from tallytale.voice.checking.remarks import is_exposition
from tallytale.voice.checking.rewording import Rewording, in_order
from tallytale.voice.checking.statements import IGNORANCE, answers_and_rest, is_answer, is_no, statements_of
from tallytale.voice.words import HAN

MAX_REPLY = 1_000
MAX_QUESTION = 2_000
MAX_LINES = 5_000
MAX_UNBROKEN = 600

_MOST_REWORDINGS = 30
_MOST_REWORDED_CHARACTERS = 8_000
_MARK = re.compile(r"[.,;:!?。、，；：！？\n]")
_HAS_HAN = re.compile(f"[{HAN}]")


@dataclass(frozen=True)
class ReplyCheck:
    """What `check_reply` found.

    `unsupported` quotes what the reply adds, negates or alters, and `missing` what it leaves out of `must_say`.
    `doubtful` is true when the reply is not `ok`, but only for reasons that a judging model might overrule.
    """

    ok: bool
    unsupported: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    doubtful: bool = False


def check_reply(
    reply: str,
    sayable: Sequence[str] | str,
    language: str = "en",
    *,
    must_say: Sequence[str] | str | None = None,
    question: str | None = None,
) -> ReplyCheck:
    """Check that a reply adds nothing to the lines that it may say. Manner and emotion are free, and doubt is not ok.

    `must_say` permits its content too, and requires it. `question` permits nothing: it shows whether a "yes" accepts
    something that the lines do not say, and which of their words an answer need not repeat. A reply that is empty, or
    longer than 1,000 characters, is not ok.

    Raises `BadInput` for a language other than "en" or "zh", for a question of more than 2,000 characters, and for
    lines of more than 5,000 in all or more than 600 without punctuation.
    """
    lexicon = lexicon_of(language)
    required = _as_text(must_say or (), "must_say")
    permitted = f"{required}\n{_as_text(sayable, 'sayable')}"
    if not isinstance(reply, str) or not isinstance(question, str | None):
        raise BadInput("The reply and the question must be text.")
    if len(permitted) > MAX_LINES + 1 or len(tidied(permitted)) > 2 * MAX_LINES:
        raise BadInput(f"The lines are longer than {MAX_LINES:,} characters in all. Pass only those for this reply.")
    if max(map(len, _MARK.split(permitted))) > MAX_UNBROKEN:
        raise BadInput(f"A line runs for more than {MAX_UNBROKEN} characters without punctuation. Break it up.")
    if question and len(question) > MAX_QUESTION:
        raise BadInput(f"The question is longer than {MAX_QUESTION:,} characters.")
    if len(reply) > MAX_REPLY or len(text := tidied(reply)) > 2 * MAX_REPLY:
        return ReplyCheck(ok=False, unsupported=(reply[:40] + "…",))

    required = tidied(required)
    empty = not any(map(str.isalnum, text))
    if not empty and text.strip() == required.strip():
        return ReplyCheck(ok=True)
    permitted = tidied("\n".join(dict.fromkeys(permitted.split("\n"))))
    question = tidied(question or "")
    asked = clauses_of(question, lexicon) if len(question) <= 2 * MAX_QUESTION else []
    lines = _Lines(permitted, required, asked, lexicon)
    found = lines.findings(text)
    if found is None:
        return ReplyCheck(ok=not empty)
    is_foreign = _is_foreign(text, _spoken(text, lexicon), lines.source, lexicon)
    certain = empty or is_foreign or any(each.certain for each in (*found.faults, *found.missing))
    return ReplyCheck(False, _quotes(text, found.faults), _quotes(required, found.missing), doubtful=not certain)


def examine(
    reply: str, sayable: Sequence[str], required: Sequence[str], question: str, names: Sequence[str], language: str
) -> ReplyCheck:
    """`check_reply` for a game, which knows the names of its people and places."""
    return check_reply(reply, sayable, language, must_say=required, question=question)


class _Findings(NamedTuple):
    faults: Sequence[Alteration]
    missing: Sequence[Alteration]
    disorder: Sequence[Alteration]
    sequels: int

    @property
    def weight(self) -> int:
        return sum(len(fault.terms) for fault in (*self.faults, *self.missing))


class _Lines:
    """What a reply is held to."""

    def __init__(self, permitted: str, required: str, asked: Sequence[Clause], lexicon: Lexicon) -> None:
        self._permitted, self._required, self._asked, self._lexicon = permitted, required, asked, lexicon
        self.source = SourceLines(_spoken(permitted, lexicon))
        self._needed = _spoken(required, lexicon)
        self._expounds = is_exposition(permitted, self.source, lexicon)

    def findings(self, reply: str) -> _Findings | None:
        """What is wrong with the reply as it is written, or None if it or a rewording of it is sound."""
        found = self._read(reply)
        is_sound = not self._read_reworded(reply, found).weight
        order = self._keeps_the_order(reply)
        if order is False and is_sound:
            return found._replace(
                faults=[Alteration(each.terms, certain=False) for each in _spoken(reply, self._lexicon)]
            )
        return None if is_sound or order else found

    def _read(self, reply: str) -> _Findings:
        source, lexicon = self.source, self._lexicon
        clauses = _spoken(reply, lexicon)
        answers, rest = answers_and_rest(clauses, source, lexicon)
        statements = list(statements_of(rest, source, lexicon, expounds=self._expounds))
        disorder = list(reorderings(statements, source, lexicon))
        faults = [
            *_additions(statements, source, lexicon, expounds=self._expounds),
            *alterations(statements, source, lexicon),
            *disorder,
            *_accepted_premises(answers, statements, source, lexicon, self._asked, strict=bool(self._required)),
        ]
        missing = list(_omissions(self._needed, clauses, statements, self._asked, lexicon))
        if not self._expounds and is_one_slight_word(faults, missing, statements, self._needed, source, lexicon):
            faults, missing = [], []
        return _Findings(faults, missing, disorder, _sequels(statements))

    def _read_reworded(self, reply: str, found: _Findings) -> _Findings:
        """Takes each step towards the lines' own words that leaves less at fault, until nothing is."""
        if not found.weight:
            return found
        rewording = Rewording(self._permitted, self._lexicon)
        steps = rewording.steps_from(reply)
        for _ in range(min(_MOST_REWORDINGS, _MOST_REWORDED_CHARACTERS // (len(reply) + len(self._permitted) + 1))):
            if not found.weight or (step := next(steps, None)) is None:
                break
            if (nearer := self._read(step)).weight < found.weight:
                found, steps = nearer, rewording.steps_from(step)
        return found

    def _keeps_the_order(self, reply: str) -> bool | None:
        """With each "before" and "after" read as "then": true if the reply is sound, false if it turns events round."""
        texts = self._permitted, self._required, reply
        permitted, required, ordered = rewritten = tuple(in_order(text, self._lexicon) for text in texts)
        if rewritten == texts or self._expounds:
            return None
        lines = _Lines(permitted, required, self._asked, self._lexicon)
        fewest, most = max(_sequels(lines._needed), 1), _sequels(lines.source.clauses)
        if most < fewest:
            return None
        found = lines._read_reworded(ordered, lines._read(ordered))
        if not fewest <= found.sequels <= most:
            return None
        return False if found.disorder else not found.weight or None


def _sequels(clauses: Sequence[Clause]) -> int:
    return sum(clause.follows for clause in clauses[1:])


def _as_text(lines: Sequence[str] | str, name: str) -> str:
    if isinstance(lines, str):
        return lines
    if not isinstance(lines, Sequence) or not all(isinstance(line, str) for line in lines):
        raise BadInput(f"{name} must be a line of text, or a list of them.")
    return "\n".join(lines)


def _spoken(text: str, lexicon: Lexicon) -> list[Clause]:
    return clauses_of(without_stage_directions(text, lexicon), lexicon)


def _additions(
    statements: Sequence[Clause], source: SourceLines, lexicon: Lexicon, *, expounds: bool
) -> Iterator[Alteration]:
    values = {(term.key, term.half) for term in source.terms if term.kind is WordKind.VALUE}
    said = {key for clause in statements for key in clause.keys}
    leaves_out_a_number = any(key.isdigit() and key not in said for key, _ in values)
    for at, clause in enumerate(statements):
        if clause.words in source.wordings:
            continue
        if takes_back(clause, lexicon) and not all(term.key in source.keys for term in clause.terms):
            yield Alteration(clause.terms, certain=bool(clause.of(WordKind.RETRACTION)))
        elif not any(term.can_be_content for term in clause.terms):
            is_short_form = clause.of(WordKind.NEGATOR, WordKind.HEDGE) and _adds_no_one(clause, source)
            if not (is_short_form or _is_part_of_a_line(clause, source, lexicon)):
                yield Alteration(clause.terms, certain=False)
            continue
        # A general truth is about kinds, so "are a knitted garment" may become "are knitted garments".
        counts = not (expounds and mentions(clause, "copulas", lexicon) and not clause.of(WordKind.PAST))
        is_whole = any(is_all_said(each, said, lexicon) for each in source.closest(clause))
        padding = padding_of(clause, source, lexicon) if is_whole else []
        for before, term in zip((None, *clause.terms), clause.terms, strict=False):
            if term in padding or resumes(term, clause, statements[:at], source):
                continue
            if term.kind is WordKind.VALUE:
                halves = {half for half in ("", "morning", "evening") if (term.key, half) in values}
                is_other_half = term.half and halves and halves.isdisjoint({term.half, ""})
                if term.key not in source.keys or is_other_half:
                    yield Alteration([term], certain=True)
            elif term.key not in source.keys and not _is_free(term, clause, source, lexicon):
                yield Alteration([term], certain=term.kind is WordKind.NAME)
            elif (term.kind is WordKind.ONE and leaves_out_a_number) or (
                counts and _is_made_plural(before, term, source)
            ):
                yield Alteration([term], certain=False)
    if statements and all(clause.asks for clause in statements) and not any(each.asks for each in source.clauses):
        yield Alteration(statements[0].terms, certain=False)


def _is_made_plural(before: Token | None, term: Token, source: SourceLines) -> bool:
    if not (before and term.kind is WordKind.CONTENT and term.word.endswith("s")):
        return False
    return term.word not in source.words and f" {before.word} {term.word[:-1]} " in source.spelling


def _is_part_of_a_line(clause: Clause, source: SourceLines, lexicon: Lexicon) -> bool:
    """As "there I stayed" is, although it has no content word."""
    has_verb = any(lexicon.is_past(t.word) and not lexicon.has("auxiliaries", t.word) for t in clause.of(WordKind.PAST))
    return has_verb and any(set(clause.keys) <= set(each.keys) and "<not>" not in each.keys for each in source.clauses)


def _adds_no_one(clause: Clause, source: SourceLines) -> bool:
    return all(term.key in source.keys for term in clause.of(WordKind.PERSON, WordKind.NEGATOR, WordKind.HEDGE))


def _is_free(term: Token, clause: Clause, source: SourceLines, lexicon: Lexicon) -> bool:
    """Whether a term that the lines lack may stand in a statement."""
    if term.kind is WordKind.PERSON:
        is_own = term.key == SPEAKER and (clause.of(WordKind.STANCE) or _supplies_the_subject(clause, source, lexicon))
        return bool(is_own) or stands_for_a_noun(term, clause, source)
    if lexicon.has("limiters", term.word):
        return bool(clause.of(WordKind.VALUE, WordKind.ONE))
    if term.kind in (WordKind.FUNCTION, WordKind.PAST, WordKind.LINK, WordKind.ONE, WordKind.NEGATOR) or lexicon.has(
        "relatives", term.word
    ):
        return True
    return term.can_be_content and _is_spelled_in(term, source.spelling)


def _supplies_the_subject(clause: Clause, source: SourceLines, lexicon: Lexicon) -> bool:
    """As "I" does for a line such as "Went in at nine"."""
    if clause.keys[0] != SPEAKER or clause.keys.count(SPEAKER) > 1:
        return False
    return any(
        each.keys[:2] == clause.keys[1:3]
        and not each.of(WordKind.PERSON)
        and (not each.terms[0].has_substance or lexicon.is_past(each.terms[0].word))
        for each in source.closest(clause)
    )


def _is_spelled_in(term: Token, spelling: str) -> bool:
    return term.kind is not WordKind.VALUE and f" {term.word} " in spelling


def _accepted_premises(
    answers: Sequence[Clause],
    statements: Sequence[Clause],
    source: SourceLines,
    lexicon: Lexicon,
    asked: Sequence[Clause],
    *,
    strict: bool,
) -> Iterator[Alteration]:
    premise = [t for clause in asked for t in clause.terms if t.has_substance or t.kind is WordKind.PERSON]
    is_borne_out = any(clause.content & source.keys for clause in asked) and all(
        term.key in source.keys or term.key == LISTENER or lexicon.has("vague", term.word) for term in premise
    )
    is_open = any(mentions(clause, "open_questions", lexicon) for clause in asked[-1:]) and len(asked) == 1
    denies = "<not>" in source.keys or IGNORANCE in source.keys
    in_line = {is_no(clause, lexicon) for clause in source.clauses if is_answer(clause, lexicon)}
    for answer in answers:
        if answer.asks or is_no(answer, lexicon) in in_line:
            continue
        comes_after = bool(statements) and answer.terms[0].start > statements[-1].terms[0].start
        if is_no(answer, lexicon):
            if not statements or (not denies and (comes_after or (is_borne_out and not is_open))):
                yield Alteration(answer.terms, certain=False)
        elif not asked:
            # With no question in sight, a yes may confirm anything that was put to a witness about himself.
            testifies = strict or denies or SPEAKER in source.keys or not statements
            if testifies or answer.of(WordKind.AGREEMENT):
                yield Alteration(answer.terms, certain=False)
        elif not is_open and (denies or not is_borne_out):
            yield Alteration(answer.terms, certain=not is_borne_out and bool(premise))


def _omissions(
    required: Sequence[Clause],
    clauses: Sequence[Clause],
    statements: Sequence[Clause],
    asked: Sequence[Clause],
    lexicon: Lexicon,
) -> Iterator[Alteration]:
    matter = [clause for clause in required if not is_aside(clause, lexicon) and not is_answer(clause, lexicon)]
    if not matter:
        matter, statements = list(required), clauses
    said = {key for clause in statements for key in clause.keys}
    said |= understood(matter, said, asked, lexicon)
    spelling = spelling_of(statements)
    copied = {clause.keys for clause in clauses}
    for clause in matter:
        if clause.keys in copied:
            continue
        own = frozenset(term.key for term in clause.terms if term.has_substance)
        for term in without_framing(clause, lexicon, own).terms:
            if clause.of(WordKind.STANCE):
                is_needed = term.has_substance
            else:
                is_other = term.kind is WordKind.PERSON and term.key != SPEAKER
                is_needed = term.can_be_content or is_other or term.kind in (WordKind.NEGATOR, WordKind.HEDGE)
            is_needed = is_needed and not lexicon.has("optional", term.word)
            if is_needed and term.key not in said and not _is_spelled_in(term, spelling):
                yield Alteration([term], certain=term.kind is WordKind.VALUE)


def _is_foreign(text: str, clauses: Sequence[Clause], source: SourceLines, lexicon: Lexicon) -> bool:
    if lexicon.writes_han:
        return not _HAS_HAN.search(text)
    terms = [term for clause in clauses for term in clause.terms]
    unknown = [term for term in terms if term.kind is WordKind.CONTENT and term.key not in source.keys]
    return any(_HAS_HAN.match(term.word) for term in unknown) or 4 <= len(unknown) > 0.8 * len(terms)


def _quotes(text: str, faults: Sequence[Alteration]) -> tuple[str, ...]:
    """Faults that touch or overlap are quoted as one."""
    runs: list[tuple[int, int]] = []
    for start, end in sorted(span_of(fault.terms) for fault in faults):
        if runs and not text[runs[-1][1] : start].strip(" "):
            runs[-1] = runs[-1][0], max(runs[-1][1], end)
        else:
            runs.append((start, end))
    return tuple(dict.fromkeys(text[start:end] for start, end in runs))
