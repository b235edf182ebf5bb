"""What the player is told when the game is over, and the author at any time."""

from msgspec import Struct

from tallytale.knowledge.inconsistencies import Cause, Inconsistency, sort
from tallytale.mystery.case.shape import Case, Inquiry
from tallytale.mystery.play.items import clue_name, phrases
from tallytale.mystery.play.records import Progress


class Untruth(Struct, frozen=True):
    cause: Cause
    name: str
    said: str
    truth: str
    shown_up_by: tuple[str, ...]  # any one of these
    against: tuple[str, ...]  # the notes that disagree with it


class Ending(Struct, frozen=True):
    solved: bool
    culprit: str
    proof: tuple[str, ...]
    answers: dict[str, str]
    confession: str | None
    epilogue: str | None
    untruths: list[Untruth]
    moves: int
    hints: int


def ending(case: Case, progress: Progress) -> Ending:
    solution, solved = case.solution, bool(progress.solved)
    return Ending(
        solved,
        case.suspects[solution.culprit].name,
        tuple(clue_name(case, clue) for clue in solution.proof),
        {question.ask: question.options[question.answer] for question in solution.questions.values()},
        solution.confession if solved else None,
        solution.epilogue if solved else None,
        untruths(case, progress),
        progress.turn - progress.hints,
        progress.hints,
    )


def untruths(case: Inquiry, progress: Progress) -> list[Untruth]:
    said = [note.statement for note in progress.notes]
    truths = {key: fact.values.typed() for key, fact in case.facts.items()}
    return [
        Untruth(
            found.cause,
            case.suspects[found.statement.speaker].name,
            found.statement.line,
            case.facts[found.statement.fact].truth,
            _shown_up_by(case, found),
            tuple(f"#{said.index(other) + 1}" for other in found.against),
        )
        for found in sort(said, truths, case.beliefs)
    ]


def _shown_up_by(case: Inquiry, found: Inconsistency) -> tuple[str, ...]:
    belief = case.beliefs[found.statement.speaker].get(found.statement.fact)
    entries = found.lie.entries if found.lie else [frozenset([clue]) for clue in belief.corrected_by] if belief else []
    return tuple(phrases(case.language).listed(clue_name(case, clue) for clue in sorted(each)) for each in entries)
