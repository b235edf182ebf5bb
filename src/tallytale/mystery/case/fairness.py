"""Whether every lie can be broken, every piece of evidence found, and the proof gathered."""

from collections.abc import Iterator, Set

from tallytale.files import DocumentPath, Problem, one_of
from tallytale.knowledge.beliefs import State, testimony
from tallytale.knowledge.ladders import breaking, threshold
from tallytale.mystery.case.reach import most_pressure, pressure_needed, within_reach
from tallytale.mystery.case.references import Problems, is_clue, is_too_large, proofs_of
from tallytale.mystery.case.shape import Case


def fairness(case: Case) -> Problems:
    if is_too_large(case):
        return
    # What does not exist is reported elsewhere. Taking it as held keeps one slip from being reported again here.
    reached = within_reach(case, {clue for _, _, clue in _uses(case) if not is_clue(case, clue)}).keys()
    for at, use, clue in _uses(case):
        if clue not in reached:
            yield from _out_of_reach(case, at, use, clue)
    for who, beliefs in case.beliefs.items():
        for fact in (fact for fact, belief in beliefs.items() if belief.lies):
            yield from _ladder(case, who, fact, reached)


def _uses(case: Case) -> Iterator[tuple[DocumentPath, str, str]]:
    """Each mention of a clue: where, what fails without it, and the clue."""
    lists: list[tuple[DocumentPath, str, tuple[str, ...]]] = [
        *((("places", key, "needs"), f"place {key} never opens", each.needs) for key, each in case.places.items()),
        *((("facts", key, "needs"), f"topic {key} is never offered", each.needs) for key, each in case.facts.items()),
        *(
            (("evidence", key, "needs"), f"evidence {key} can never be found", each.needs)
            for key, each in case.evidence.items()
        ),
        *((at, "the proof cannot be gathered", proof) for at, proof in proofs_of(case)),
    ]
    for who, suspect in case.suspects.items():
        for fact, belief in suspect.beliefs.items():
            at = ("suspects", who, "beliefs", fact, "corrected_by")
            lists.append((at, f"{testimony(who, fact)} cannot be corrected this way", belief.corrected_by))
        for key, lie in suspect.lies.items():
            for number, entry in enumerate(lie.break_by):
                lists.append(
                    (("suspects", who, "lies", key, "break_by", number), f"lie {key} cannot be broken this way", entry)
                )
    return (((*at, number), use, clue) for at, use, clues in lists for number, clue in enumerate(clues))


def _out_of_reach(case: Case, at: DocumentPath, use: str, clue: str) -> Problems:
    # One dead entry among several ways to break a lie or correct a mistake leaves the case playable.
    is_optional = "break_by" in at[4:] or "corrected_by" in at[4:]
    who, _, fact = clue.partition("/")
    belief = case.beliefs.get(who, {}).get(fact)
    if clue in case.evidence:
        why = "is locked behind itself" if clue in _rests_on(case, clue) else "is locked behind what cannot be got"
        fix = f"Follow the needs of {clue} and of its place, and remove one."
    elif belief is None or belief.state is State.UNKNOWN:
        why, fix = f"is never said, since {who} does not know {fact}", f"Let {who} know {fact}, or name another clue."
    elif belief.state is State.BELIEVES and not belief.corrected_says:
        why, fix = "is a mistake, and proves nothing", "Give it corrected_by and corrected_says, or name another clue."
    elif belief.state is State.CONCEALED and not belief.lies:
        why, fix = "is concealed with no lie to break, so is never admitted", "Give it a lie, or name another clue."
    elif clue in _rests_on(case, clue):
        why, fix = "is locked behind itself", "Give its lie or its topic a way in that does not depend on it."
    else:
        why, fix = "cannot be got", f"Mend the lies of {who} or the needs of {fact}."
    relies_on = (("suspects", who, "beliefs", fact, "state"),)
    yield Problem(at, f"{use}: {clue} {why}.", fix, warning=is_optional, relies_on=relies_on)


def _rests_on(case: Case, clue: str) -> set[str]:
    """Every clue that may be needed on the way to this one."""
    found, waiting = set[str](), [clue]
    while waiting:
        current = waiting.pop()
        who, _, fact = current.partition("/")
        needs: list[str] = []
        if evidence := case.evidence.get(current):
            place = case.places.get(evidence.found_in or "")
            needs = [*evidence.needs, *(place.needs if place else ())]
        elif belief := case.beliefs.get(who, {}).get(fact):
            breakers = (each for lie in belief.lies for entry in lie.entries for each in entry)
            needs = [*case.facts[fact].needs, *belief.corrected_by, *breakers]
        waiting += set(needs) - found
        found.update(needs)
    return found


def _ladder(case: Case, who: str, fact: str, reached: Set[str]) -> Problems:
    belief, rules = case.beliefs[who][fact], case.rules
    traces = {trace for each in case.facts.values() for trace in each.traces}
    broken = len(breaking(belief.lies, reached))
    for step, lie in enumerate(belief.lies):
        at = ("suspects", who, "lies", lie.id or "", "break_by")
        untraced = sorted({clue for entry in lie.entries for clue in entry if clue in case.evidence} - traces)
        if untraced:
            is_dead = all(entry & set(untraced) for entry in lie.entries)
            fault = "can never be broken" if is_dead else "rests on evidence of nothing"
            message = f"lie {lie.id} {fault}: no fact leaves {one_of(untraced)} as a trace."
            fix = f"Add {untraced[0]} to the traces of {fact}, or name other evidence in break_by."
            yield Problem(at, message, fix, relies_on=(("facts", fact, "traces"),))
        elif not any(entry <= reached for entry in lie.entries):
            message = f"lie {lie.id} can never be broken: the player can get nothing in its break_by."
            yield Problem(at, message, "Name evidence that can be found, or testimony that can be heard.")
        elif step == broken:
            message = f"lie {lie.id} can never be broken: each lie of a ladder needs an entry of its own."
            yield Problem(at, message, "Add an entry to its break_by that the lies before it do not need.")
        if (needed := threshold(belief.lies, step, rules)) > (most := most_pressure(belief, reached, rules)):
            message = f"lie {lie.id} never gives way: it needs pressure {needed}, and {most} is the most there can be."
            yield Problem(
                (*at[:-1], "gives_way_at"), message, "Lower gives_way_at, or raise the numbers under pressure."
            )
    needed, at_once = pressure_needed(belief, rules), most_pressure(belief, reached, rules, in_one_conversation=True)
    if broken == len(belief.lies) and at_once < needed <= most_pressure(belief, reached, rules):
        message = f"the ladder of {who} for {fact} cannot be finished in one conversation: "
        message += f"it needs pressure {needed}, and one conversation gives {at_once}."
        fix = "Add a clue to a break_by, or lower gives_way_at."
        yield Problem(("suspects", who, "lies", belief.lies[-1].id or ""), message, fix, warning=True)
