"""What the player is told when the game is over, and the author at any time."""

from msgspec import Struct

from tallytale.knowledge.beliefs import State
from tallytale.knowledge.inconsistencies import Cause, Inconsistency, sort
from tallytale.mystery.case.shape import Case, Inquiry
from tallytale.mystery.play.accusing import weigh
from tallytale.mystery.play.items import clue_name, held_items, phrases
from tallytale.mystery.play.records import Move, Progress


class Untruth(Struct, frozen=True):
    cause: Cause
    name: str
    said: str
    truth: str
    shown_up_by: tuple[str, ...]  # any one of these
    against: tuple[str, ...]  # the notes that cannot be true together with it


class Offered(Struct, frozen=True):
    ref: str
    name: str
    text: str
    counted: bool  # towards the proof


class Try(Struct, frozen=True):
    accused: str
    items: list[Offered]
    lacked: list[str]  # in sentences; none for the try that won


class Ending(Struct, frozen=True):
    solved: bool
    culprit: str
    proof: tuple[str, ...]  # the one that won, or else the one that would have
    answers: dict[str, str]
    confession: str | None
    epilogue: str | None
    untruths: list[Untruth]
    moves: int
    hints: int
    story: str
    tries: list[Try]


def ending(case: Case, progress: Progress) -> Ending:
    solution, solved = case.solution, bool(progress.solved)
    won_with = weigh(case, progress, progress.tries[-1]).counted if solved else ()
    return Ending(
        solved,
        case.suspects[solution.culprit].name,
        tuple(item.name for item in won_with) or tuple(_part_name(case, part) for part in solution.proof),
        {question.ask: question.options[question.answer] for question in solution.questions.values()},
        solution.confession if solved else None,
        solution.epilogue if solved else None,
        untruths(case, progress),
        progress.turn - progress.hints,
        progress.hints,
        solution.story or _story(case),
        [_try(case, progress, move) for move in progress.tries],
    )


def _story(case: Case) -> str:
    """What the culprit hid, and what the proof shows."""
    hidden = {fact for fact, belief in case.beliefs[case.solution.culprit].items() if belief.state is State.CONCEALED}
    proof = {part.rpartition("/")[2] for part in case.solution.proof}
    truths = (fact.truth for key, fact in case.facts.items() if key in hidden or proof & {key, *fact.traces})
    return phrases(case.language).sentences(dict.fromkeys(truths))


def _try(case: Case, progress: Progress, move: Move) -> Try:
    words, weighing, items = phrases(case.language), weigh(case, progress, move), held_items(case, progress, move.items)
    name = case.suspects[move.suspect or ""].name
    lacked = [] if weighing.is_culprit else [words.say("lacked.culprit", name=name)]
    if weighing.lacking:
        lacked.append(
            words.say("lacked.proof", parts=words.listed(_part_name(case, part) for part in weighing.lacking))
        )
        lacked += [words.say("lacked.untrue", ref=item.ref) for item in items if item.clue is None]
    for key in weighing.wrong_answers:
        question = case.solution.questions[key]
        lacked.append(words.say("lacked.answer", ask=question.ask, answer=question.options[move.answers[key]]))
    return Try(name, [Offered(item.ref, item.name, item.text, item in weighing.counted) for item in items], lacked)


def _part_name(case: Case, part: str) -> str:
    if case.proved_by(part) == (part,):
        return clue_name(case, part)
    return phrases(case.language).say("proof_of", topic=case.facts[part].topic)


def untruths(case: Inquiry, progress: Progress) -> list[Untruth]:
    said = [note.statement for note in progress.notes]
    claimed = [each for each in said if each.line != case.beliefs[each.speaker][each.fact].refusal]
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
        for found in sort(claimed, truths, case.beliefs)
    ]


def _shown_up_by(case: Inquiry, found: Inconsistency) -> tuple[str, ...]:
    belief = case.beliefs[found.statement.speaker].get(found.statement.fact)
    entries = found.lie.entries if found.lie else [frozenset([clue]) for clue in belief.corrected_by] if belief else []
    return tuple(phrases(case.language).listed(clue_name(case, clue) for clue in sorted(each)) for each in entries)
