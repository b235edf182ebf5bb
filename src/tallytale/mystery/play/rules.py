"""What a legal move does to a game. No model and no store has any part in it."""

from collections.abc import Sequence

from msgspec.structs import replace

from tallytale.knowledge import questioning
from tallytale.knowledge.inconsistencies import Statement
from tallytale.knowledge.questioning import Answer, Stance
from tallytale.mystery.case.shape import Case, Inquiry
from tallytale.mystery.play.items import held_items
from tallytale.mystery.play.records import Move, Note, Progress, Turn, Verb

SPARE_ITEMS = 2

Step = tuple[Progress, Turn]


def opening(case: Inquiry) -> Progress:
    return _opened(case, Progress())


def apply(case: Inquiry, before: Progress, move: Move, facts: Sequence[str] = ()) -> Step:
    """`facts` are those that a question was routed to."""
    progress, turn = replace(before, turn=before.turn + 1), Turn(before.turn + 1, move)
    if move.verb in (Verb.ASK, Verb.SHOW, Verb.TALK, Verb.LEAVE):
        progress = _addressing(progress, move.suspect)
    match move.verb:
        case Verb.ASK | Verb.SHOW if move.suspect:
            progress, turn = _questioned(case, progress, turn, move.suspect, facts)
        case Verb.SEARCH if move.place:
            found = _waiting(case, progress, move.place)
            searched = tuple(dict.fromkeys((*progress.searched, move.place)))
            progress = replace(progress, evidence=progress.evidence + found, searched=searched)
        case Verb.ACCUSE if isinstance(case, Case):
            progress, turn = _accused(case, progress, turn)
    if progress.evidence == before.evidence and progress.notes == before.notes:
        return progress, turn
    progress = _opened(case, progress)
    return progress, replace(
        turn,
        found=progress.evidence[len(before.evidence) :],
        new_topics=progress.topics[len(before.topics) :],
        new_places=progress.places[len(before.places) :],
        worth_revisiting=_worth_revisiting(case, before, progress),
    )


def _addressing(progress: Progress, suspect: str | None) -> Progress:
    """Addressing someone else, or nobody, ends the conversation."""
    sittings = dict(progress.sittings)
    if (last := progress.addressee) and last != suspect:
        sittings[last] = replace(progress.sitting(last), memory=questioning.leave(progress.sitting(last).memory))
    return replace(progress, addressee=suspect, sittings=sittings)


def _questioned(case: Inquiry, progress: Progress, turn: Turn, suspect: str, facts: Sequence[str]) -> Step:
    beliefs, sitting = case.beliefs[suspect], progress.sitting(suspect)
    if turn.move.verb is Verb.SHOW:
        [item] = held_items(case, progress, turn.move.items)
        memory, answers = questioning.show(beliefs, sitting.memory, item.clue, item.about, case.rules)
        facts = [answer.fact for answer in answers]
    else:
        memory, answers = questioning.ask(beliefs, sitting.memory, facts, case.rules)
    asked = (*(fact for fact in sitting.asked if fact not in facts), *facts)
    notes, noted = _noting(progress, suspect, answers)
    sittings = progress.sittings | {suspect: replace(sitting, memory=memory, asked=asked)}
    turn = replace(turn, facts=tuple(facts), answers=answers, noted=noted)
    return replace(progress, notes=notes, sittings=sittings), turn


def _noting(progress: Progress, suspect: str, answers: Sequence[Answer]) -> tuple[tuple[Note, ...], tuple[int, ...]]:
    """The notebook with whatever is new, and the numbers of the new notes."""
    notes = list(progress.notes)
    for answer in answers:
        if answer.line and answer.stance is not Stance.REFUSAL:
            statement = Statement(suspect, answer.fact, answer.line, answer.values)
            is_true = answer.stance is Stance.TRUTH
            if not any(note.statement == statement and note.is_true == is_true for note in notes):
                notes.append(Note(statement, is_true, progress.turn))
    return tuple(notes), tuple(range(len(progress.notes) + 1, len(notes) + 1))


def _waiting(case: Inquiry, progress: Progress, place: str | None) -> tuple[str, ...]:
    """What a search would turn up now, including what only the things found by it unlock."""
    clues, found = set(progress.clues), list[str]()
    here = {key: each for key, each in case.evidence.items() if each.found_in == place}
    while fresh := [key for key, each in here.items() if key not in clues and clues.issuperset(each.needs)]:
        found += fresh
        clues.update(fresh)
    return tuple(found)


def _opened(case: Inquiry, progress: Progress) -> Progress:
    """Evidence that lies in no place is handed over as soon as its needs are met."""
    progress = replace(progress, evidence=progress.evidence + _waiting(case, progress, None))
    clues = progress.clues
    topics = (key for key, fact in case.facts.items() if clues.issuperset(fact.needs))
    places = (key for key, place in case.places.items() if clues.issuperset(place.needs))
    return replace(
        progress,
        topics=tuple(dict.fromkeys((*progress.topics, *topics))),
        places=tuple(dict.fromkeys((*progress.places, *places))),
    )


def _worth_revisiting(case: Inquiry, before: Progress, after: Progress) -> tuple[str, ...]:
    fresh = after.clues - before.clues
    touched = {each.found_in for each in case.evidence.values() if not fresh.isdisjoint(each.needs)}
    return tuple(
        place
        for place in after.searched
        if place in touched and not set(_waiting(case, after, place)) <= set(_waiting(case, before, place))
    )


def _accused(case: Case, progress: Progress, turn: Turn) -> Step:
    solution, move = case.solution, turn.move
    offered = {item.clue for item in held_items(case, progress, move.items)}
    solved = (
        move.suspect == solution.culprit
        and any(offered >= set(proof) and len(move.items) <= len(set(proof)) + SPARE_ITEMS for proof in solution.proofs)
        and all(move.answers[key] == question.answer for key, question in solution.questions.items())
    )
    tries_left = solution.tries - progress.accusations - 1
    progress = replace(
        progress, accusations=progress.accusations + 1, solved=solved if solved or not tries_left else None
    )
    return progress, replace(turn, solved=solved, tries_left=tries_left)
