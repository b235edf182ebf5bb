"""Which clues a player can really get, and what each one takes."""

from collections import defaultdict
from collections.abc import Set

from tallytale.knowledge.beliefs import Belief, State, testimony
from tallytale.knowledge.ladders import Pressure, breaking, clues_of, threshold
from tallytale.mystery.case.shape import Inquiry

Needs = tuple[str, ...]


def within_reach(case: Inquiry, held: Set[str] = frozenset()) -> dict[str, Needs]:
    """Each clue that can be got, with clues that suffice to get it. No clue rests on a later one."""
    reached: dict[str, Needs] = dict.fromkeys(sorted(held), ())
    trying, waiting_on = _all_clues(case), defaultdict[str, list[str]](list)
    order = {clue: number for number, clue in enumerate(trying)}
    for clue in trying:
        for other in rests_on(case, clue):
            waiting_on[other].append(clue)
    while trying:
        tried = ((clue, _needs_of(case, clue, reached.keys())) for clue in trying if clue not in reached)
        fresh = {clue: needs for clue, needs in tried if needs is not None}
        reached |= fresh
        trying = sorted({waiting for clue in fresh for waiting in waiting_on[clue]}, key=order.__getitem__)
    return reached


def rests_on(case: Inquiry, clue: str) -> Needs:
    """The clues that may be of direct use in getting this one."""
    if evidence := case.evidence.get(clue):
        place = case.places.get(evidence.found_in or "")
        return (*(place.needs if place else ()), *evidence.all_needs)
    who, _, fact = clue.partition("/")
    belief = case.beliefs.get(who, {}).get(fact)
    return (*case.facts[fact].needs, *belief.corrected_by, *sorted(clues_of(belief.lies))) if belief else ()


def most_pressure(belief: Belief, clues: Set[str], rules: Pressure, *, in_one_conversation: bool = False) -> int:
    from_questions = rules.question and rules.most_in_conversation
    if from_questions and not in_one_conversation:
        return rules.most
    return min(rules.most, from_questions + rules.clue * sum(clue in clues for clue in clues_of(belief.lies)))


def pressure_needed(belief: Belief, rules: Pressure) -> int:
    return max(threshold(belief.lies, step, rules) for step in range(len(belief.lies)))


def _all_clues(case: Inquiry) -> list[str]:
    return [*case.evidence, *(testimony(who, fact) for who, beliefs in case.beliefs.items() for fact in beliefs)]


def _needs_of(case: Inquiry, clue: str, clues: Set[str]) -> Needs | None:
    """Clues among those held that suffice to get this one."""
    if clue in case.evidence:
        needs = rests_on(case, clue)
        return needs if clues >= set(needs) else None
    who, _, fact = clue.partition("/")
    needs, shown = case.facts[fact].needs, _to_show(case.beliefs[who][fact], clues, case.rules)
    return (*needs, *shown) if shown is not None and clues >= set(needs) else None


def _to_show(belief: Belief, clues: Set[str], rules: Pressure) -> Needs | None:
    """What must be shown to get the truth, or None if these clues cannot get it."""
    if belief.state is State.KNOWN:
        return ()
    if belief.state is State.BELIEVES and belief.corrected_says:
        return next(((clue,) for clue in belief.corrected_by if clue in clues), None)
    entries = breaking(belief.lies, clues)
    if not belief.lies or len(entries) < len(belief.lies):
        return None
    for enough in (
        [clue for entry in entries for clue in sorted(entry)],
        sorted(clue for clue in clues_of(belief.lies) if clue in clues),
    ):
        if most_pressure(belief, set(enough), rules) >= pressure_needed(belief, rules):
            return tuple(dict.fromkeys(enough))
    return None
