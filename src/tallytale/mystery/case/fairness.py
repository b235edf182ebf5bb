"""Whether every lie can be broken, every piece of evidence found, and the proof gathered."""

from collections.abc import Iterator, Set

from tallytale.files import ANY, DocumentPath, Phrase, either, problem
from tallytale.knowledge.beliefs import State, testimony
from tallytale.knowledge.ladders import breaking, threshold
from tallytale.mystery.case.reach import most_pressure, pressure_needed, rests_on, within_reach
from tallytale.mystery.case.references import Problems, is_clue, is_too_large, proofs_of, references
from tallytale.mystery.case.shape import Case, Inquiry

# What decides whether a clue can be got. If any of it could not be read, nothing is said to be out of reach.
_REACH = (
    *(("suspects", ANY, "beliefs", ANY, key) for key in ("state", "corrected_by", "corrected_says", "break_by")),
    *(("suspects", ANY, "lies", ANY, key) for key in ("target", "break_by", "fallback", "gives_way_at")),
    ("pressure", ANY),
)


def fairness(case: Case) -> Problems:
    if is_too_large(case):
        return
    # What does not exist is reported elsewhere. Taking it as held keeps one slip from being reported again here.
    uses, muddled = list(_uses(case)), _muddled_suspects(case)
    silences = (
        clue for each in case.suspects.values() for b in each.beliefs.values() for e in b.break_by for clue in e
    )
    held = {
        clue
        for clue in (*(clue for _, _, clue in uses), *silences)
        if not is_clue(case, clue) or clue.rpartition("/")[0] in muddled
    }
    reached = within_reach(case, held).keys()
    traces = {trace for fact in case.facts.values() for trace in fact.traces}
    for at, use, clue in uses:
        if reached.isdisjoint(case.proved_by(clue) if at[0] == "solution" else [clue]):
            yield from _out_of_reach(case, at, use, clue)
    for who, beliefs in case.beliefs.items():
        for fact in (fact for fact, belief in beliefs.items() if belief.lies):
            yield from ladder_problems(case, who, fact, reached, traces)


def _muddled_suspects(case: Case) -> set[str | int]:
    """Those whose beliefs or ladders name the wrong thing, so that what they would say cannot yet be known."""
    paths = (found.at for found in references(case) if isinstance(found.at, tuple) and found.at[0] == "suspects")
    return {at[1] for at in paths if at[4:] in ((), ("target",), ("fallback",))}


def _uses(case: Case) -> Iterator[tuple[DocumentPath, Phrase, str]]:
    """Each mention of a clue: where, what fails without it, and the clue."""
    lists: list[tuple[DocumentPath, Phrase, tuple[str, ...]]] = [
        *(
            (("places", key, "needs"), Phrase("case.never_opens", key=key), each.needs)
            for key, each in case.places.items()
        ),
        *(
            (("facts", key, "needs"), Phrase("case.never_offered", key=key), each.needs)
            for key, each in case.facts.items()
        ),
        *(
            (("evidence", key, "needs"), Phrase("case.never_found", key=key), each.needs)
            for key, each in case.evidence.items()
        ),
        *(
            (("evidence", key, "given_with"), Phrase("case.never_found", key=key), (each.given_with,))
            for key, each in case.evidence.items()
            if each.given_with
        ),
        *((at, Phrase("case.never_proved"), proof) for at, proof in proofs_of(case)),
    ]
    for who, suspect in case.suspects.items():
        for fact, belief in suspect.beliefs.items():
            at = ("suspects", who, "beliefs", fact, "corrected_by")
            lists.append((at, Phrase("case.never_corrected", name=testimony(who, fact)), belief.corrected_by))
        for key, lie in suspect.lies.items():
            for number, entry in enumerate(lie.break_by):
                lists.append(
                    (("suspects", who, "lies", key, "break_by", number), Phrase("case.never_broken", key=key), entry)
                )
    return (((*at, number), use, clue) for at, use, clues in lists for number, clue in enumerate(clues))


def _out_of_reach(case: Case, at: DocumentPath, use: Phrase, clue: str) -> Problems:
    # One dead entry among several ways to break a lie or correct a mistake leaves the case playable.
    is_optional = "break_by" in at[4:] or "corrected_by" in at[4:]
    who, _, fact = clue.partition("/")
    belief = case.beliefs.get(who, {}).get(fact)
    if clue in case.evidence:
        why = "evidence_behind_itself" if clue in _all_it_rests_on(case, clue) else "evidence_locked"
    elif clue in case.facts:
        why = "fact_unproved"
    elif belief is None or belief.state is State.UNKNOWN:
        why = "never_said"
    elif belief.state is State.BELIEVES and not belief.corrected_says:
        why = "only_a_mistake"
    elif belief.state is State.CONCEALED and not belief.lies:
        why = "never_admitted"
    else:
        why = "testimony_behind_itself" if clue in _all_it_rests_on(case, clue) else "testimony_locked"
    yield problem(at, f"case.{why}", warning=is_optional, relies_on=_REACH, use=use, clue=clue, who=who, fact=fact)


def _all_it_rests_on(case: Case, clue: str) -> set[str]:
    """Every clue that may be needed on the way to this one."""
    found, waiting = set[str](), [clue]
    while waiting:
        needs = rests_on(case, waiting.pop())
        waiting += set(needs) - found
        found.update(needs)
    return found


def ladder_problems(case: Inquiry, who: str, fact: str, reached: Set[str], traces: Set[str]) -> Problems:
    belief, rules = case.beliefs[who][fact], case.rules
    broken, most = len(breaking(belief.lies, reached)), most_pressure(belief, reached, rules)
    if belief.lies[0].id is None:
        if not broken or pressure_needed(belief, rules) > most:
            at_silence = ("suspects", who, "beliefs", fact, "break_by")
            yield problem(at_silence, "case.unbreakable_silence", relies_on=_REACH, name=testimony(who, fact))
        return
    for step, lie in enumerate(belief.lies):
        at = ("suspects", who, "lies", lie.id or "", "break_by")
        untraced = sorted({clue for entry in lie.entries for clue in entry if clue in case.evidence} - traces)
        if untraced:
            key = "case.no_trace" if all(entry & set(untraced) for entry in lie.entries) else "case.idle_trace"
            fix = Phrase("case.no_trace.fix", clue=untraced[0], fact=fact)
            yield problem(at, key, fix=fix, relies_on=(("facts", ANY, "traces"),), lie=lie.id, clues=either(untraced))
        elif not any(entry <= reached for entry in lie.entries):
            yield problem(at, "case.unbreakable", relies_on=_REACH if lie.entries else (), lie=lie.id)
        elif step == broken:
            yield problem(at, "case.no_own_entry", relies_on=_REACH, lie=lie.id)
        if (needed := threshold(belief.lies, step, rules)) > most:
            where = (*at[:-1], "gives_way_at")
            yield problem(where, "case.never_gives_way", relies_on=_REACH, lie=lie.id, needed=needed, most=most)
    needed, at_once = pressure_needed(belief, rules), most_pressure(belief, reached, rules, in_one_conversation=True)
    if broken == len(belief.lies) and at_once < needed <= most:
        last = ("suspects", who, "lies", belief.lies[-1].id or "")
        yield problem(
            last, "case.long_ladder", warning=True, relies_on=_REACH, who=who, fact=fact, needed=needed, most=at_once
        )
