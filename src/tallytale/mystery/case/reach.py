"""Which clues a player can really get, and what each one takes."""

from collections.abc import Iterator, Set

from tallytale.knowledge.beliefs import Belief, State, testimony
from tallytale.knowledge.ladders import Pressure, breaking, clues_of, threshold
from tallytale.mystery.case.shape import Inquiry

Needs = tuple[str, ...]


def within_reach(case: Inquiry, held: Set[str] = frozenset()) -> dict[str, Needs]:
    """Each clue that can be got, with clues that suffice to get it. No clue rests on a later one."""
    reached: dict[str, Needs] = dict.fromkeys(sorted(held), ())
    while fresh := {clue: needs for clue, needs in _next_clues(case, reached.keys()) if clue not in reached}:
        reached |= fresh
    return reached


def most_pressure(belief: Belief, clues: Set[str], rules: Pressure, *, in_one_conversation: bool = False) -> int:
    from_questions = rules.question and rules.most_in_conversation
    if from_questions and not in_one_conversation:
        return rules.most
    return min(rules.most, from_questions + rules.clue * len(clues_of(belief.lies) & clues))


def pressure_needed(belief: Belief, rules: Pressure) -> int:
    return max(threshold(belief.lies, step, rules) for step in range(len(belief.lies)))


def _next_clues(case: Inquiry, clues: Set[str]) -> Iterator[tuple[str, Needs]]:
    for key, evidence in case.evidence.items():
        place = case.places.get(evidence.found_in or "")
        needs = (*(place.needs if place else ()), *evidence.needs)
        if clues >= set(needs):
            yield key, needs
    for who, beliefs in case.beliefs.items():
        for fact, belief in beliefs.items():
            clue, needs = testimony(who, fact), case.facts[fact].needs
            if clue not in clues and clues >= set(needs) and (shown := _to_show(belief, clues, case.rules)) is not None:
                yield clue, (*needs, *shown)


def _to_show(belief: Belief, clues: Set[str], rules: Pressure) -> Needs | None:
    """What must be shown to get the truth, or None if these clues cannot get it."""
    if belief.state is State.KNOWN:
        return ()
    if belief.state is State.BELIEVES and belief.corrected_says:
        return next(((clue,) for clue in belief.corrected_by if clue in clues), None)
    entries = breaking(belief.lies, clues)
    if not belief.lies or len(entries) < len(belief.lies):
        return None
    for enough in ([clue for entry in entries for clue in sorted(entry)], sorted(clues_of(belief.lies) & clues)):
        if most_pressure(belief, set(enough), rules) >= pressure_needed(belief, rules):
            return tuple(dict.fromkeys(enough))
    return None
