"""What an accusation proves, and what it lacks."""

from msgspec import Struct

from tallytale.mystery.case.shape import Case
from tallytale.mystery.play.items import Item, held_items
from tallytale.mystery.play.records import Move, Progress


class Weighing(Struct, frozen=True):
    """An accusation beside the proof that it comes nearest to."""

    is_culprit: bool
    counted: tuple[Item, ...]
    lacking: tuple[str, ...]  # parts of the proof
    wrong_answers: tuple[str, ...]

    @property
    def holds(self) -> bool:
        return self.is_culprit and not self.lacking and not self.wrong_answers


def weigh(case: Case, progress: Progress, move: Move) -> Weighing:
    solution, offered = case.solution, held_items(case, progress, move.items)
    proof = min(solution.proofs, key=lambda proof: len(_lacking(case, proof, offered)))
    wanted = {clue for part in proof for clue in case.proved_by(part)}
    return Weighing(
        move.suspect == solution.culprit,
        tuple(item for item in offered if item.clue in wanted),
        _lacking(case, proof, offered),
        tuple(key for key, question in solution.questions.items() if move.answers[key] != question.answer),
    )


def _lacking(case: Case, proof: tuple[str, ...], offered: list[Item]) -> tuple[str, ...]:
    clues = {item.clue for item in offered}
    return tuple(part for part in dict.fromkeys(proof) if clues.isdisjoint(case.proved_by(part)))
