"""Ids that must exist, and keys that must go together."""

from collections.abc import Iterable, Iterator

from tallytale.files import ANY, DocumentPath, Phrase, Problem, closest, problem
from tallytale.knowledge.beliefs import State, testimony
from tallytale.mystery.case.shape import Case, Inquiry, Suspect, WrittenBelief, WrittenLie

Problems = Iterator[Problem]

MOST_LIES = 60
MOST_OF = {"suspects": 50, "facts": 300, "evidence": 300, "places": 100}

_ONLY_FOR = {"refusal": State.CONCEALED, "corrected_by": State.BELIEVES, "corrected_says": State.BELIEVES}


def references(case: Case) -> Problems:
    if is_too_large(case):
        yield from sizes(case)
        return
    for key, place in case.places.items():
        yield from _clues(case, ("places", key, "needs"), Phrase("case.place_needs", key=key), place.needs)
    for key, fact in case.facts.items():
        yield from _each(case, "evidence", ("facts", key, "traces"), Phrase("case.fact_trace", key=key), fact.traces)
        yield from _each(case, "suspects", ("facts", key, "about"), Phrase("case.fact_about", key=key), fact.about)
        yield from _refers(case, "facts", ("facts", key, "then"), Phrase("case.fact_then", key=key), fact.then)
        yield from _clues(case, ("facts", key, "needs"), Phrase("case.fact_needs", key=key), fact.needs)
    for key, evidence in case.evidence.items():
        at = ("evidence", key)
        yield from _refers(case, "places", (*at, "found_in"), Phrase("case.found_in", key=key), evidence.found_in)
        yield from _clues(case, (*at, "needs"), Phrase("case.evidence_needs", key=key), evidence.needs)
        if given := evidence.given_with:
            if "/" not in given or evidence.found_in:
                yield problem((*at, "given_with"), "case.not_given", key=key)
            else:
                yield from _clues(case, (*at, "given_with"), Phrase("case.given_with", key=key), [given])
    for who in case.suspects:
        yield from suspect_references(case, who)
    yield from _solution(case)


def suspect_references(case: Inquiry, who: str) -> Problems:
    suspect = case.suspects[who]
    for key, belief in suspect.beliefs.items():
        yield from _belief(case, who, key, belief)
    for key, lie in suspect.lies.items():
        yield from _lie(case, who, key, lie)
    yield from _ladders(who, suspect)
    yield from _reactions(case, ("suspects", who), who, suspect.reactions)


def is_clue(case: Case, clue: str) -> bool:
    who, slash, fact = clue.partition("/")
    return who in case.suspects and fact in case.facts if slash else clue in case.evidence


def is_too_large(case: Inquiry) -> bool:
    return any(sizes(case))


def sizes(case: Inquiry) -> Problems:
    for section, most in MOST_OF.items():
        if len(getattr(case, section)) > most:
            yield problem((section,), "case.too_large", most=most, section=section)
    for who, suspect in case.suspects.items():
        if len(suspect.lies) > MOST_LIES:
            yield problem(("suspects", who, "lies"), "case.many_lies", who=who, most=MOST_LIES)


def _refers(case: Inquiry, section: str, at: DocumentPath, claim: Phrase, name: str | None) -> Problems:
    declared = getattr(case, section)
    if name is not None and name not in declared:
        kind, meant = Phrase(f"case.one_of.{section}"), closest(name, declared)
        yield problem(
            at,
            "case.undeclared",
            meant=meant,
            relies_on=((section,),),
            claim=claim,
            name=name,
            kind=kind,
            section=section,
        )


def _each(case: Inquiry, section: str, at: DocumentPath, claim: Phrase, names: Iterable[str]) -> Problems:
    for number, name in enumerate(names):
        yield from _refers(case, section, (*at, number), claim, name)


def _clues(case: Inquiry, at: DocumentPath, claim: Phrase, clues: Iterable[str], *, or_facts: bool = False) -> Problems:
    for number, clue in enumerate(clues):
        if clue in case.evidence or (or_facts and clue in case.facts):
            continue
        who, slash, fact = clue.partition("/")
        if slash:
            yield from _refers(case, "suspects", (*at, number), Phrase("case.testimony_of", claim=claim), who)
            yield from _refers(case, "facts", (*at, number), Phrase("case.testimony_about", claim=claim), fact)
        elif clue in case.facts:
            yield problem((*at, number), "case.fact_as_clue", relies_on=(("evidence",),), claim=claim, clue=clue)
        else:
            yield from _refers(case, "evidence", (*at, number), claim, clue)


def _reactions(case: Inquiry, at: DocumentPath, name: str, exhibits: Iterable[str]) -> Problems:
    for key in exhibits:
        yield from _refers(case, "evidence", (*at, "reactions", key), Phrase("case.reacts_to", name=name), key)


def _unspoken(case: Inquiry, who: str, key: str, belief: WrittenBelief) -> Problems:
    """Keys that hang on a line which this belief does not have."""
    at, has_lies = ("suspects", who, "beliefs", key), bool(case.suspects[who].ladder(key))
    refuses = bool(belief.refusal) and not has_lies
    says = belief.state in (State.KNOWN, State.BELIEVES) or has_lies or (refuses and bool(belief.break_by))
    needs = {
        "details": ("says", says),
        "reactions": ("says", says),
        "corrected_details": ("corrected_says", bool(belief.corrected_says)),
        "refusal_details": ("refusal", refuses),
        "break_by": ("refusal", refuses),
        "gives_way_at": ("refusal", refuses),
    }
    relies_on = (("suspects", who, "lies", ANY, ANY), (*at, ANY))
    for field, (line, is_spoken) in needs.items():
        if getattr(belief, field) and not is_spoken:
            yield problem((*at, field), f"case.no_{line}", relies_on=relies_on, name=testimony(who, key), field=field)


def _belief(case: Inquiry, who: str, key: str, belief: WrittenBelief) -> Problems:
    at, name = ("suspects", who, "beliefs", key), testimony(who, key)
    state = ((*at, "state"),)
    yield from _refers(case, "facts", at, Phrase("case.belief_about", who=who), key)
    yield from _clues(case, (*at, "corrected_by"), Phrase("case.corrected_by", name=name), belief.corrected_by)
    yield from _reactions(case, at, name, belief.reactions)
    yield from _unspoken(case, who, key, belief)
    for number, entry in enumerate(belief.break_by):
        yield from _clues(case, (*at, "break_by", number), Phrase("case.silence_broken_by", name=name), entry)
        if not entry:
            yield problem((*at, "break_by", number), "case.empty_entry", lie=name)
    if belief.state is State.BELIEVES and belief.says is None:
        yield problem(at, "case.wordless_mistake", relies_on=(*state, (*at, "says")), name=name)
    if belief.state is State.UNKNOWN and belief.says is not None:
        yield problem((*at, "says"), "case.never_spoken", relies_on=state, name=name)
    for field, wanted in _ONLY_FOR.items():
        if getattr(belief, field) and belief.state is not wanted:
            yield problem((*at, field), "case.only_for", relies_on=state, name=name, field=field, state=wanted)
    if belief.corrected_says and not belief.corrected_by:
        yield problem((*at, "corrected_says"), "case.no_correction", relies_on=((*at, "corrected_by"),), name=name)
    truth = case.facts[key].values.typed() if key in case.facts else None
    if truth and belief.state is not State.BELIEVES:
        for part in belief.values.typed().conflicts(truth):
            true = getattr(truth, part)
            yield problem(
                (*at, "values", part), "case.untrue", relies_on=state, name=name, part=part, true=true, fact=key
            )


def _lie(case: Inquiry, who: str, key: str, lie: WrittenLie) -> Problems:
    """The first two conditions on a lie. `fairness` holds it to the third."""
    at, beliefs = ("suspects", who, "lies", key), case.suspects[who].beliefs
    yield from _refers(case, "facts", (*at, "target"), Phrase("case.lie_targets", key=key), lie.target)
    yield from _each(case, "facts", (*at, "mentions"), Phrase("case.lie_mentions", key=key), lie.mentions)
    yield from _reactions(case, at, key, lie.reactions)
    for number, entry in enumerate(lie.break_by):
        yield from _clues(case, (*at, "break_by", number), Phrase("case.broken_by", key=key), entry)
        if not entry:
            yield problem((*at, "break_by", number), "case.empty_entry", lie=key)
    if lie.target in case.facts and (lie.target not in beliefs or beliefs[lie.target].state is not State.CONCEALED):
        state = ("suspects", who, "beliefs", lie.target, "state")
        yield problem((*at, "target"), "case.not_concealed", relies_on=(state,), lie=key, fact=lie.target, who=who)
    for number, fact in enumerate(lie.mentions):
        if fact in case.facts and (fact not in beliefs or beliefs[fact].state is State.UNKNOWN):
            state = ("suspects", who, "beliefs", fact, "state")
            yield problem((*at, "mentions", number), "case.not_known", relies_on=(state,), lie=key, fact=fact, who=who)


def _ladders(who: str, suspect: Suspect) -> Problems:
    faulty, lies = set(), ("suspects", who, "lies")
    chained = ((*lies, ANY, "target"), (*lies, ANY, "fallback"))
    for key, lie in suspect.lies.items():
        at, fallback = (*lies, key, "fallback"), suspect.lies.get(lie.fallback or "")
        if lie.fallback and not fallback:
            meant = closest(lie.fallback, suspect.lies.keys() - {key})
            yield problem(at, "case.no_fallback", meant=meant, lie=key, fallback=lie.fallback, who=who)
        elif fallback and fallback.target != lie.target:
            targets = tuple((*lies, each or "", "target") for each in (key, lie.fallback))
            yield problem(
                at,
                "case.two_targets",
                relies_on=targets,
                lie=key,
                fact=lie.target,
                fallback=lie.fallback,
                other=fallback.target,
            )
        elif fallback and _goes_round(suspect, key):
            yield problem(at, "case.circle", lie=key)
        else:
            continue
        faulty.add(lie.target)
    for key, lie in suspect.lies.items():
        if lie.target not in faulty and key not in (ladder := tuple(suspect.ladder(lie.target))):
            at = (*lies, key, "target")
            yield problem(at, "case.never_told", relies_on=chained, lie=key, fact=lie.target, ladder=ladder)


def _goes_round(suspect: Suspect, first: str) -> bool:
    key: str | None = first
    for _ in suspect.lies:
        key = suspect.lies[key].fallback if key in suspect.lies else None
        if key == first:
            return True
    return False


def _solution(case: Case) -> Problems:
    solution = case.solution
    yield from _refers(case, "suspects", ("solution", "culprit"), Phrase("case.culprit"), solution.culprit)
    for at, proof in proofs_of(case):
        yield from _clues(case, at, Phrase("case.proof_names"), proof, or_facts=True)
        if not proof:
            yield problem(at, "case.empty_proof")
    for key, question in solution.questions.items():
        if question.answer not in question.options:
            at = ("solution", "questions", key)
            meant, options = closest(question.answer, question.options), ((*at, "options"),)
            yield problem(
                (*at, "answer"), "case.no_option", meant=meant, relies_on=options, key=key, answer=question.answer
            )


def proofs_of(case: Case) -> Iterator[tuple[DocumentPath, tuple[str, ...]]]:
    yield ("solution", "proof"), case.solution.proof
    for number, proof in enumerate(case.solution.alternatives):
        yield ("solution", "alternatives", number), proof
