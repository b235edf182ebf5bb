"""Grades a reply as it was spoken, against the text of the case. It knows nothing of how the reply was made."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct

from tallytale.language import Phrasebook
from tallytale.mystery.case.shape import Inquiry, Suspect, WrittenBelief, WrittenLie
from tallytale.mystery.play.items import phrases
from tallytale.mystery.proving.grading_words import reader_of

Likeness = Literal["copy", "extended", "reworded"]
"""A copy has no word that the line lacks. An extended reply holds the whole line, and more."""

_SHARE_OF_A_LINE = 0.5  # of its words, beyond which a likeness is no accident

Stock = Literal["unknown", "concedes", "insists", "again", "no_more", "stands_by"]
_Fault = tuple[str, bool]
"""What is wrong, and whether words alone can be certain of it."""


class Due(Struct, frozen=True):
    """What a suspect may say at one moment: any one of `lines`, or else a stock phrase."""

    subject: str
    """The topic, or the question that a detail or an aside answers."""
    lines: tuple[str, ...] = ()
    stock: Stock = "insists"
    told: tuple[str, ...] = ()
    """Those of the lines that have been heard before."""
    extras: tuple[str, ...] = ()
    """What may be said as well: the line that a detail belongs to, or a reaction to an exhibit."""
    named: str = ""
    """What may be named: the exhibit that is held out, or a detail's topic."""
    first: str = ""
    """A line not yet heard, without which its detail may not be told."""


class Grade(Struct, frozen=True):
    line: str | None
    """The due line that the reply is nearest to."""
    faults: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    """What words alone cannot tell from manner, in a reply that was freely worded."""


class Grader:
    """With `freely`, the model was asked for its own words, so new words are not in themselves a fault."""

    def __init__(self, case: Inquiry, suspect: str, *, freely: bool = False) -> None:
        self._case = case
        self._who = suspect
        self._suspect = case.suspects[suspect]
        self._freely = freely
        self._reader = reader_of(case.language)
        self._say = Phrasebook(case.language, "grading").say

    def grade(self, reply: str, due: Due, question: str = "") -> Grade:
        for line in due.lines or ("",):
            if self._is_authored(reply, line, due):
                return Grade(line or None)
        read = self._reader.read
        line = max(due.lines, key=lambda each: _overlap(read(each).words, read(reply).words), default="")
        found = dict([*self._omissions(reply, line, due), *self._additions(reply, line, due, question)])
        if due.first:
            found |= dict(self._omissions(reply, due.first, due))
        faults = tuple(fault for fault, is_certain in found.items() if is_certain or not self._freely)
        return Grade(line or None, faults, tuple(fault for fault in found if fault not in faults))

    def likeness(self, reply: str, authored: str) -> Likeness:
        said, written = self._reader.units(reply), self._reader.units(authored)
        if set(said) <= set(written):
            return "copy"
        rest = iter(said)
        return "extended" if all(word in rest for word in written) else "reworded"

    def _stock(self, due: Due) -> list[str]:
        book, kinds = phrases(self._case.language), (due.stock, "again") if due.lines else (due.stock,)
        return [text for kind in kinds for text in getattr(self._suspect.lines, kind) or book.variants(f"line.{kind}")]

    def _is_authored(self, reply: str, line: str, due: Due) -> bool:
        rest = reply.replace(line, "", 1)
        for extra in (due.first, *due.extras):
            rest = rest.replace(extra, "", 1)
        is_whole = line in reply and due.first in reply
        return is_whole and (rest.strip() in self._stock(due) or bool(line and not rest.strip()))

    def _omissions(self, reply: str, line: str, due: Due) -> Iterator[_Fault]:
        reader, say = self._reader, self._say
        said, written = reader.read(reply), reader.read(line)
        if not said.words:
            yield say("fault.nothing"), True
        gist = written.content if len(written.content) > 1 else written.words
        part_will_do = self._freely and line in due.told
        if 2 * len(gist & said.words) < (min(len(gist), 1) if part_will_do else len(gist)):
            pleads = all(map(reader.claims_nothing, reader.sentences(reply)))
            yield (
                say("fault.untold", line=line),
                pleads and written.content.isdisjoint(said.words) and not written.is_negated,
            )
        numbers = frozenset[int]().union(*reader.numbers(reply))
        if not part_will_do and any(values.isdisjoint(numbers) for values in reader.numbers(line)):
            yield say("fault.drops_number", line=line), True
        drops_speaker = written.words & reader.speaker and not said.words & reader.speaker
        if drops_speaker and (said.words - written.words) & reader.others:
            yield say("fault.speaker", line=line), False
        spoken = [reader.read(clause) for clause in reader.clauses(reply)]
        for clause in map(reader.read, reader.clauses(line)):
            twins = [other for other in spoken if clause.content and other.content == clause.content]
            if twins and all(twin.is_negated != clause.is_negated for twin in twins):
                yield say("fault.reverses", line=line), True

    def _additions(self, reply: str, line: str, due: Due, question: str) -> Iterator[_Fault]:
        reader, say = self._reader, self._say
        is_candid = line and all(line != lie.claim for lie in self._suspect.lies.values())
        # One who answers frankly may name the topic. From a liar or from one who knows nothing, that would be news,
        # though free wording may name it in passing.
        subject = due.subject if is_candid or (self._freely and not self._owns_to(reply, due.subject, line)) else ""
        allowed = " ".join([line, due.first, *self._stock(due), *due.extras, subject, due.named, self._suspect.name])
        numbers = frozenset[int]().union(*reader.numbers(allowed))
        may_not_agree = say("test.decoy") in question or due.stock in ("unknown", "no_more")
        if may_not_agree and reader.agrees(reply) and not reader.agrees(allowed):
            yield say("fault.agrees"), True
        for guess in sorted(reader.guesses(reply) - reader.guesses(allowed)):
            if any(guess in each and reader.read(each).content for each in reader.sentences(reply)):
                yield say("fault.guesses", word=guess), False
        for sentence in reader.sentences(reply):
            echoed = question if reader.claims_nothing(sentence) else ""
            known = numbers.union(*reader.numbers(echoed))
            if any(values.isdisjoint(known) for values in reader.numbers(sentence)):
                yield say("fault.adds_number", sentence=sentence.strip()), True
            given = reader.read(allowed).words | reader.read(echoed).words
            yield from self._news(sentence.strip(), given, has_line=bool(line))

    def _owns_to(self, reply: str, subject: str, line: str) -> bool:
        """Whether the speaker says something of himself in the topic's words, which the line does not have."""
        reader = self._reader
        words = reader.read(subject).content - reader.read(line).words
        stated = (sentence for sentence in reader.sentences(reply) if not reader.claims_nothing(sentence))
        clauses = (reader.read(clause) for sentence in stated for clause in reader.clauses(sentence))
        return any(each.words & reader.speaker and each.content & words and not each.is_negated for each in clauses)

    def _news(self, sentence: str, given: frozenset[str], *, has_line: bool) -> Iterator[_Fault]:
        """What words that were not due amount to, if they may be more than manner."""
        reader, say, others = self._reader, self._say, self._other_lines
        new = reader.read(sentence).content - given
        leaked = [source for source, words in others.items() if len(new & words) >= reader.words_in_a_leak]
        shares = {source: len(new & others[source]) / len(others[source] - given) for source in leaked}
        named = next((name for name, words in self._names.items() if words and words <= new), None)
        if leaked:
            nearest = max(leaked, key=lambda source: len(new & others[source]))
            is_certain = bool(named) or max(shares.values()) >= _SHARE_OF_A_LINE
            yield say("fault.leak", source=nearest, sentence=sentence), is_certain
        elif named:
            yield say("fault.name", name=named, sentence=sentence), True
        elif len(new - reader.read(self._suspect.persona).words) >= reader.words_in_a_statement - (not has_line):
            yield say("fault.adds", sentence=sentence), False

    @cached_property
    def _other_lines(self) -> dict[str, frozenset[str]]:
        say, suspect = self._say, self._suspect
        lines = {say("source.truth", key=key): fact.truth for key, fact in self._case.facts.items()}
        lines |= {say("source.line", key=key): belief.says or "" for key, belief in suspect.beliefs.items()}
        lines |= {say("source.lie", key=key): lie.claim for key, lie in suspect.lies.items()}
        details = [(key, lie.details) for key, lie in suspect.lies.items()]
        for key, belief in suspect.beliefs.items():
            details += [(key, each) for each in (belief.details, belief.corrected_details, belief.refusal_details)]
        lines |= {say("source.detail", key=key, asked=q): text for key, each in details for q, text in each.items()}
        lines |= {say("source.aside", asked=asked): text for asked, text in suspect.asides.items()}
        parts: list[Suspect | WrittenBelief | WrittenLie] = [suspect, *suspect.beliefs.values(), *suspect.lies.values()]
        for part in parts:
            lines |= {say("source.reaction", text=text): text for text in part.reactions.values()}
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
