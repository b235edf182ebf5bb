"""Sorts statements that disagree, with the truth or with each other, into lies, mistakes and defects."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from tallytale.knowledge.beliefs import NO_BELIEF, Belief, Beliefs, Lie, State, Values


class Statement(Struct, frozen=True, omit_defaults=True):
    speaker: str
    fact: str
    line: str
    values: Values = Values()


class Cause(StrEnum):
    LIE = "lie"
    MISTAKE = "mistake"
    DEFECT = "defect"


class Inconsistency(Struct, frozen=True):
    statement: Statement
    cause: Cause
    against: tuple[Statement, ...]
    lie: Lie | None = None


def sort(
    said: Sequence[Statement], truths: Mapping[str, Values], beliefs: Mapping[str, Beliefs]
) -> list[Inconsistency]:
    """Judges each statement by its own words and values, and not by how it was labelled when it was made."""
    held = [beliefs[statement.speaker].get(statement.fact, NO_BELIEF) for statement in said]
    causes = [_cause(statement, belief, truths[statement.fact]) for statement, belief in zip(said, held, strict=True)]
    found = []
    for statement, belief, cause in zip(said, held, causes, strict=True):
        rivals = [
            (other, its_cause)
            for other, its_cause in zip(said, causes, strict=True)
            if other.fact == statement.fact and other.line != statement.line
        ]
        against = tuple(
            other
            for other, its_cause in rivals
            if statement.values.conflicts(other.values)
            or (cause and (not its_cause or other.speaker == statement.speaker))
        )
        if cause is None and any(other in against for other, its_cause in rivals if its_cause is None):
            cause = Cause.DEFECT
        if cause:
            found.append(Inconsistency(statement, cause, against, _lie_told(statement, belief)))
    return found


def _lie_told(statement: Statement, belief: Belief) -> Lie | None:
    return next((lie for lie in belief.lies if lie.claim == statement.line), None)


def _cause(statement: Statement, belief: Belief, truth: Values) -> Cause | None:
    if belief.state == State.CONCEALED and _lie_told(statement, belief):
        return Cause.LIE
    if belief.state == State.BELIEVES and statement.line == belief.says:
        return Cause.MISTAKE
    is_accounted_for = belief.state != State.UNKNOWN and statement.line in (belief.says, belief.corrected_says)
    return None if is_accounted_for and not statement.values.conflicts(truth) else Cause.DEFECT
