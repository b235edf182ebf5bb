"""What a legal move does to a game. No model and no store has any part in it."""

from msgspec.structs import replace

from tallytale.knowledge import questioning
from tallytale.mystery.case.shape import Case, Inquiry
from tallytale.mystery.play.accusing import weigh
from tallytale.mystery.play.answering import Step, answer
from tallytale.mystery.play.records import Move, Progress, Turn, Verb
from tallytale.voice.understanding.story import Purpose, Understanding


def opening(case: Inquiry) -> Progress:
    return opened(case, Progress())


def apply(case: Inquiry, before: Progress, move: Move, meant: Understanding | None = None) -> Step:
    """`meant` is what a question was taken to mean."""
    progress, turn = replace(before, turn=before.turn + 1), Turn(before.turn + 1, move)
    if move.verb in (Verb.ASK, Verb.SHOW, Verb.TALK, Verb.LEAVE):
        progress = _addressing(progress, move.suspect)
    match move.verb:
        case Verb.ASK if move.suspect and meant:
            progress, turn = answer(case, progress, turn, move.suspect, meant)
        case Verb.SHOW if move.suspect:
            progress, turn = answer(
                case, progress, turn, move.suspect, Understanding(Purpose.EVIDENCE, (), move.items[0])
            )
        case Verb.SEARCH if move.place:
            found = _waiting(case, progress, move.place)
            searched = tuple(dict.fromkeys((*progress.searched, move.place)))
            progress = replace(progress, evidence=progress.evidence + found, searched=searched)
        case Verb.ACCUSE if isinstance(case, Case):
            progress, turn = _accused(case, progress, turn)
    if progress.evidence == before.evidence and progress.notes == before.notes:
        return progress, turn
    progress = opened(case, progress)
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


def _waiting(case: Inquiry, progress: Progress, place: str | None) -> tuple[str, ...]:
    """What a search would turn up now, including what only the things found by it unlock."""
    clues, found = set(progress.clues), list[str]()
    here = {key: each for key, each in case.evidence.items() if each.found_in == place}
    while fresh := [key for key, each in here.items() if key not in clues and clues.issuperset(each.all_needs)]:
        found += fresh
        clues.update(fresh)
    return tuple(found)


def opened(case: Inquiry, progress: Progress) -> Progress:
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
    touched = {each.found_in for each in case.evidence.values() if not fresh.isdisjoint(each.all_needs)}
    return tuple(
        place
        for place in after.searched
        if place in touched and not set(_waiting(case, after, place)) <= set(_waiting(case, before, place))
    )


def _accused(case: Case, progress: Progress, turn: Turn) -> Step:
    solved, tries_left = weigh(case, progress, turn.move).holds, case.solution.tries - progress.accusations - 1
    progress = replace(
        progress,
        accusations=progress.accusations + 1,
        tries=(*progress.tries, turn.move),
        solved=solved if solved or not tries_left else None,
    )
    return progress, replace(turn, solved=solved, tries_left=tries_left)
