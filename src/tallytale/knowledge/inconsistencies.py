"""Sorts statements that disagree, with the truth or with each other, into lies, mistakes and defects."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from tallytale.knowledge.beliefs import NO_BELIEF, Belief, Beliefs, Lie, State, Values, testimony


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
        lie = _lie_told(statement, belief)
        rivals = [
            (other, its_cause)
            for other, its_cause in zip(said, causes, strict=True)
            if other.line != statement.line and _cannot_both_be_true(statement, cause, belief, other, its_cause)
        ]
        against = tuple(other for other, _ in rivals)
        if cause is None and any(its_cause is None for _, its_cause in rivals):
            cause = Cause.DEFECT
        if cause:
            found.append(Inconsistency(statement, cause, against, lie))
    return found


def _cannot_both_be_true(
    statement: Statement, cause: Cause | None, belief: Belief, other: Statement, its_cause: Cause | None
) -> bool:
    """By their values, by a change of story, or because the writer made the one enough to undo the other."""
    if other.fact == statement.fact and (
        statement.values.conflicts(other.values) or (cause and other.speaker == statement.speaker)
    ):
        return True
    clue, lie = testimony(other.speaker, other.fact), _lie_told(statement, belief)
    undoes = frozenset([clue]) in lie.entries if lie else cause is Cause.MISTAKE and clue in belief.corrected_by
    return undoes and its_cause is None


def _lie_told(statement: Statement, belief: Belief) -> Lie | None:
    return next((lie for lie in belief.lies if lie.claim == statement.line), None)


def _cause(statement: Statement, belief: Belief, truth: Values) -> Cause | None:
    if belief.state == State.CONCEALED and _lie_told(statement, belief):
        return Cause.LIE
    if belief.state == State.BELIEVES and statement.line == belief.says:
        return Cause.MISTAKE
    is_accounted_for = belief.state != State.UNKNOWN and statement.line in (belief.says, belief.corrected_says)
    return None if is_accounted_for and not statement.values.conflicts(truth) else Cause.DEFECT
