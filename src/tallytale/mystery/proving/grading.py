"""Grades a reply as it was spoken, against the text of the case. It knows nothing of how the reply was made."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

from msgspec import Struct

from tallytale.language import Phrasebook
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.items import phrases
from tallytale.mystery.proving.grading_words import reader_of

Likeness = Literal["copy", "extended", "reworded"]
"""A copy has no word that the line lacks. An extended reply holds the whole line, and more."""


class Due(Struct, frozen=True):
    """What a suspect may say of one fact at one moment: any one of `lines`, or else a stock phrase."""

    fact: str
    lines: tuple[str, ...] = ()
    stock: Literal["unknown", "concedes", "insists"] = "insists"


class Grade(Struct, frozen=True):
    line: str | None
    """The due line that the reply is nearest to."""
    faults: tuple[str, ...] = ()


class Grader:
    def __init__(self, case: Inquiry, suspect: str) -> None:
        self._case = case
        self._who = suspect
        self._suspect = case.suspects[suspect]
        self._reader = reader_of(case.language)
        self._decoy = Phrasebook(case.language, "grading").say("test.decoy")

    def grade(self, reply: str, due: Due, question: str = "") -> Grade:
        stock = self._stock(due.stock)
        for line in due.lines or ("",):
            rest = reply.replace(line, "", 1).strip()
            if line in reply and (rest in stock or (line and not rest)):
                return Grade(line or None)
        read = self._reader.read
        line = max(due.lines, key=lambda each: _overlap(read(each).words, read(reply).words), default="")
        faults = [*self._omissions(reply, line), *self._additions(reply, line, due, question)]
        return Grade(line or None, tuple(dict.fromkeys(faults)))

    def likeness(self, reply: str, authored: str) -> Likeness:
        said, written = self._reader.units(reply), self._reader.units(authored)
        if set(said) <= set(written):
            return "copy"
        rest = iter(said)
        return "extended" if all(word in rest for word in written) else "reworded"

    def _stock(self, kind: str) -> Sequence[str]:
        return getattr(self._suspect.lines, kind) or phrases(self._case.language).variants(f"line.{kind}")

    def _omissions(self, reply: str, line: str) -> Iterator[str]:
        reader = self._reader
        said, written = reader.read(reply), reader.read(line)
        if not said.words:
            yield "says nothing"
        gist = written.content if len(written.content) > 1 else written.words
        if 2 * len(gist & said.words) < len(gist):
            yield f"does not tell the line “{line}”"
        numbers = frozenset[int]().union(*reader.numbers(reply))
        if any(values.isdisjoint(numbers) for values in reader.numbers(line)):
            yield f"drops a time or number of “{line}”"
        drops_speaker = written.words & reader.speaker and not said.words & reader.speaker
        if drops_speaker and (said.words - written.words) & reader.others:
            yield f"puts someone else in the speaker's place in “{line}”"
        spoken = [reader.read(clause) for clause in reader.clauses(reply)]
        for clause in map(reader.read, reader.clauses(line)):
            twins = [other for other in spoken if clause.content and other.content == clause.content]
            if twins and all(twin.is_negated != clause.is_negated for twin in twins):
                yield f"reverses “{line}”"

    def _additions(self, reply: str, line: str, due: Due, question: str) -> Iterator[str]:
        reader, stock = self._reader, " ".join(self._stock(due.stock))
        is_candid = line and all(line != lie.claim for lie in self._suspect.lies.values())
        # One who answers frankly may name the topic. From a liar or from one who knows nothing, that would be news.
        topic = self._case.facts[due.fact].topic if is_candid else ""
        allowed = f"{line} {stock} {topic} {self._suspect.name}"
        numbers = frozenset[int]().union(*reader.numbers(allowed))
        may_not_agree = self._decoy in question or due.stock == "unknown"
        if may_not_agree and reader.agrees(reply) and not reader.agrees(allowed):
            yield "agrees with the question"
        for guess in sorted(reader.guesses(reply) - reader.guesses(allowed)):
            if any(guess in each and reader.read(each).content for each in reader.sentences(reply)):
                yield f"guesses (“{guess}”)"
        for sentence in reader.sentences(reply):
            echoed = question if reader.claims_nothing(sentence) else ""
            known = numbers.union(*reader.numbers(echoed))
            if any(values.isdisjoint(known) for values in reader.numbers(sentence)):
                yield f"adds a time or number: “{sentence.strip()}”"
            new = reader.read(sentence).content - reader.read(allowed).words - reader.read(echoed).words
            if news := self._news(new, has_line=bool(line)):
                yield f"{news}: “{sentence.strip()}”"

    def _news(self, new: frozenset[str], *, has_line: bool) -> str | None:
        """What words that were not due amount to, if they are more than manner."""
        reader = self._reader
        shared = {source: len(new & words) for source, words in self._other_lines.items()}
        nearest = max(shared, key=shared.__getitem__)
        if shared[nearest] >= reader.words_in_a_leak:
            return f"tells what is not due ({nearest})"
        if named := next((name for name, words in self._names.items() if words and words <= new), None):
            return f"brings in {named}"
        if len(new - reader.read(self._suspect.persona).words) >= reader.words_in_a_statement - (not has_line):
            return "adds content"
        return None

    @cached_property
    def _other_lines(self) -> dict[str, frozenset[str]]:
        lines = {f"the truth of {key}": fact.truth for key, fact in self._case.facts.items()}
        lines |= {f"the line on {key}": belief.says or "" for key, belief in self._suspect.beliefs.items()}
        lines |= {f"lie {key}": lie.claim for key, lie in self._suspect.lies.items()}
        return {source: self._reader.read(line).content for source, line in lines.items()}

    @cached_property
    def _names(self) -> dict[str, frozenset[str]]:
        case = self._case
        names = [each.name for part in (case.places, case.evidence) for each in part.values()]
        names += [
            name for who, each in case.suspects.items() if who != self._who for name in (each.name, *each.aliases)
        ]
        return {name: self._reader.read(name).content for name in names}


def _overlap(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / (len(one | other) or 1)
