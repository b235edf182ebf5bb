"""The shape of a case file. Games store it, so a key may be added but never changed."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from tallytale.files import Part
from tallytale.knowledge import beliefs as knowledge
from tallytale.knowledge.beliefs import Origin, State
from tallytale.knowledge.ladders import Pressure

LONGEST_NAME = 120
LONGEST_LINE = 1000
MOST_DETAILS = 20
MOST_ASIDES = 100
SPARE_ITEMS = 2

Id = Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$", max_length=60)]
Clue = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=121)]
"""An evidence id, or `suspect/fact` for a true statement."""
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME)]
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_LINE)]
Passage = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=5000)]
Details = Annotated[dict[Name, Line], Field(max_length=MOST_DETAILS)]
"""Answers, by the question that each one answers."""
Level = Annotated[int, Field(ge=0, le=100)]


class WrittenValues(Part):
    who: Name | None = None
    what: Name | None = None
    where: Name | None = None
    when: Name | None = None
    amount: Name | None = None

    def typed(self) -> knowledge.Values:
        return knowledge.Values(self.who, self.what, self.where, self.when, self.amount)


class CasePlace(Part):
    name: Name
    aliases: tuple[Name, ...] = ()
    text: Line | None = None
    needs: tuple[Clue, ...] = ()


class Fact(Part):
    topic: Name
    truth: Line
    cues: tuple[Name, ...] = ()
    traces: tuple[Id, ...] = ()
    about: tuple[Id, ...] = ()
    needs: tuple[Clue, ...] = ()
    then: Id | None = None
    values: WrittenValues = WrittenValues()
    questions: tuple[Line, ...] = ()
    cites: tuple[Name, ...] = ()


class Evidence(Part):
    name: Name
    text: Line
    found_in: Id | None = None
    given_with: Clue | None = None
    aliases: tuple[Name, ...] = ()
    needs: tuple[Clue, ...] = ()
    values: WrittenValues = WrittenValues()
    cites: tuple[Name, ...] = ()

    @property
    def all_needs(self) -> tuple[str, ...]:
        return (*self.needs, self.given_with) if self.given_with else self.needs


class WrittenBelief(Part):
    state: State
    says: Line | None = None
    refusal: Line | None = None
    corrected_by: tuple[Clue, ...] = ()
    corrected_says: Line | None = None
    values: WrittenValues = WrittenValues()
    origin: Origin | None = None
    heard_from: Name | None = None
    details: Details = {}
    corrected_details: Details = {}
    refusal_details: Details = {}
    break_by: tuple[tuple[Clue, ...], ...] = ()  # of the refusal
    gives_way_at: Level | None = None
    reactions: dict[Id, Line] = {}


class WrittenLie(Part):
    target: Id
    claim: Line
    break_by: tuple[tuple[Clue, ...], ...]
    fallback: Id | None = None
    mentions: tuple[Id, ...] = ()
    gives_way_at: Level | None = None
    values: WrittenValues = WrittenValues()
    origin: Origin | None = None
    heard_from: Name | None = None
    details: Details = {}
    reactions: dict[Id, Line] = {}


class Lines(Part):
    """A suspect's own ways to say what carries no fact, and the stage directions for each reaction."""

    greeting: tuple[Line, ...] = ()
    unknown: tuple[Line, ...] = ()
    unclear: tuple[Line, ...] = ()
    unmoved: tuple[Line, ...] = ()
    concedes: tuple[Line, ...] = ()
    insists: tuple[Line, ...] = ()
    again: tuple[Line, ...] = ()
    no_answer: tuple[Line, ...] = ()
    no_more: tuple[Line, ...] = ()
    stands_by: tuple[Line, ...] = ()
    accused: tuple[Line, ...] = ()
    courtesy: tuple[Line, ...] = ()
    small_talk: tuple[Line, ...] = ()
    shaken: tuple[Line, ...] = ()
    cornered: tuple[Line, ...] = ()
    retreats: tuple[Line, ...] = ()
    admits: tuple[Line, ...] = ()
    corrected: tuple[Line, ...] = ()


class Suspect(Part):
    name: Name
    persona: Line = ""
    aliases: tuple[Name, ...] = ()
    intro: Line | None = None
    beliefs: dict[Id, WrittenBelief] = {}
    lies: dict[Id, WrittenLie] = {}
    lines: Lines = Lines()
    asides: Annotated[dict[Name, Line], Field(max_length=MOST_ASIDES)] = {}
    reactions: dict[Id, Line] = {}

    def ladder(self, fact: str) -> list[str]:
        """The ids of the lies that protect a fact, first lie first. It ends at any fault in their chain."""
        lies = {key: lie for key, lie in self.lies.items() if lie.target == fact}
        fallbacks = {lie.fallback for lie in lies.values()}
        key, ladder = next((key for key in lies if key not in fallbacks), None), []
        while key in lies and key not in ladder:
            ladder.append(key)
            key = lies[key].fallback
        return ladder


class PressureRules(Part):
    question: Level = 1
    most_in_conversation: Level = 2
    clue: Level = 2
    gives_way_at: Level = 3
    last_gives_way_at: Level = 5
    most: Level = 5


class Question(Part):
    ask: Line
    options: dict[Id, Line]
    answer: Id


class Solution(Part):
    culprit: Id
    proof: tuple[Clue, ...]
    alternatives: tuple[tuple[Clue, ...], ...] = ()
    questions: dict[Id, Question] = {}
    story: Passage | None = None
    confession: Passage | None = None
    epilogue: Passage | None = None
    tries: Annotated[int, Field(ge=1, le=100)] = 3

    @property
    def proofs(self) -> tuple[tuple[str, ...], ...]:
        return (self.proof, *self.alternatives)

    @property
    def most_items(self) -> int:
        return max(len(set(proof)) for proof in self.proofs) + SPARE_ITEMS


class SourceRun(Part):
    """The run that a case or an interview was made from."""

    run: Name
    year: Annotated[int, Field(ge=1)]
    shape: Id | None = None


class Inquiry(Part):
    """People to question and things to find, with nobody to accuse."""

    format: Literal[1]
    title: Name
    language: Literal["en", "zh"] = "en"
    briefing: Passage = ""
    places: dict[Id, CasePlace] = {}
    facts: dict[Id, Fact]
    evidence: dict[Id, Evidence] = {}
    suspects: dict[Id, Suspect]
    pressure: PressureRules = PressureRules()
    times: tuple[Name, ...] = ()
    improvise: bool = False
    source: SourceRun | None = None

    @cached_property
    def rules(self) -> Pressure:
        return Pressure(**dict(self.pressure))

    @cached_property
    def beliefs(self) -> dict[str, dict[str, knowledge.Belief]]:
        """Each suspect's beliefs and ladders, as the knowledge layer takes them."""
        return {
            who: {fact: _belief(suspect, fact, self.facts[fact]) for fact in suspect.beliefs if fact in self.facts}
            for who, suspect in self.suspects.items()
        }

    def proved_by(self, part: str) -> tuple[str, ...]:
        """The clues of which any one will do for a part of a proof. For a fact, its traces and true testimony."""
        if part in self.evidence or part not in self.facts:
            return (part,)
        knowing = (who for who, beliefs in self.beliefs.items() if part in beliefs)
        return (*self.facts[part].traces, *(knowledge.testimony(who, part) for who in knowing))


class Case(Inquiry):
    solution: Solution


def _belief(suspect: Suspect, key: str, fact: Fact) -> knowledge.Belief:
    written = suspect.beliefs[key]
    lies = {lie: suspect.lies[lie] for lie in suspect.ladder(key)} if written.state is State.CONCEALED else {}
    is_mistaken = written.state is State.BELIEVES
    # A fact's values go with its own wording only: a witness may know less than the whole of it.
    says, values = (written.says, written.values) if written.says or is_mistaken else (fact.truth, fact.values)
    ladder = [
        knowledge.Lie(lie.claim, lie.break_by, lie.gives_way_at, id, lie.values.typed()) for id, lie in lies.items()
    ]
    if written.state is State.CONCEALED and written.refusal and written.break_by and not ladder:
        ladder = [knowledge.Lie(written.refusal, written.break_by, written.gives_way_at)]
    return knowledge.Belief(
        written.state,
        says,
        ladder,
        written.refusal,
        written.corrected_by if is_mistaken else (),
        written.corrected_says,
        values.typed(),
        written.origin,
        written.heard_from,
    )
