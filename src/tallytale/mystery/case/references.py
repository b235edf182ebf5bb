"""Ids that must exist, and keys that must go together."""

from collections.abc import Iterable, Iterator

from tallytale.files import DocumentPath, Problem, suggest
from tallytale.knowledge.beliefs import State, testimony
from tallytale.mystery.case.shape import Case, Suspect, WrittenBelief, WrittenLie

Problems = Iterator[Problem]

MOST_LIES = 60
MOST_OF = {"suspects": 50, "facts": 300, "evidence": 300, "places": 100}

_ONE_OF = {"places": "a place", "facts": "a fact", "evidence": "a piece of evidence", "suspects": "a suspect"}
_ONLY_FOR = {"refusal": State.CONCEALED, "corrected_by": State.BELIEVES, "corrected_says": State.BELIEVES}


def references(case: Case) -> Problems:
    if is_too_large(case):
        yield from _sizes(case)
        return
    for key, place in case.places.items():
        yield from _clues(case, ("places", key, "needs"), f"place {key} needs", place.needs)
    for key, fact in case.facts.items():
        yield from _each(case, "evidence", ("facts", key, "traces"), f"fact {key} has the trace", fact.traces)
        yield from _each(case, "suspects", ("facts", key, "about"), f"fact {key} is about", fact.about)
        yield from _refers(case, "facts", ("facts", key, "then"), f"fact {key} leads on to", fact.then)
        yield from _clues(case, ("facts", key, "needs"), f"fact {key} needs", fact.needs)
    for key, evidence in case.evidence.items():
        at = ("evidence", key)
        yield from _refers(case, "places", (*at, "found_in"), f"evidence {key} is found in", evidence.found_in)
        yield from _clues(case, (*at, "needs"), f"evidence {key} needs", evidence.needs)
    for who, suspect in case.suspects.items():
        for key, belief in suspect.beliefs.items():
            yield from _belief(case, who, key, belief)
        for key, lie in suspect.lies.items():
            yield from _lie(case, who, key, lie)
        yield from _ladders(who, suspect)
    yield from _solution(case)


def is_clue(case: Case, clue: str) -> bool:
    who, slash, fact = clue.partition("/")
    return who in case.suspects and fact in case.facts if slash else clue in case.evidence


def is_too_large(case: Case) -> bool:
    return any(_sizes(case))


def _sizes(case: Case) -> Problems:
    for section, most in MOST_OF.items():
        if len(getattr(case, section)) > most:
            yield Problem((section,), f"there are more than {most} entries under {section}.", "Split the case.")
    for who, suspect in case.suspects.items():
        if len(suspect.lies) > MOST_LIES:
            yield Problem(("suspects", who, "lies"), f"{who} has more than {MOST_LIES} lies.", "Remove some.")


def _refers(case: Case, section: str, at: DocumentPath, claim: str, name: str | None) -> Problems:
    declared = getattr(case, section)
    if name is not None and name not in declared:
        message = f'{claim} "{name}", which is not {_ONE_OF[section]}.'
        yield Problem(at, message, suggest(name, declared, f"add it under {section}."), relies_on=((section,),))


def _each(case: Case, section: str, at: DocumentPath, claim: str, names: Iterable[str]) -> Problems:
    for number, name in enumerate(names):
        yield from _refers(case, section, (*at, number), claim, name)


def _clues(case: Case, at: DocumentPath, claim: str, clues: Iterable[str]) -> Problems:
    for number, clue in enumerate(clues):
        who, slash, fact = clue.partition("/")
        if slash:
            yield from _refers(case, "suspects", (*at, number), f"{claim} the testimony of", who)
            yield from _refers(case, "facts", (*at, number), f"{claim} testimony about", fact)
        elif clue in case.facts and clue not in case.evidence:
            fix = f"Name one of its traces, or someone's testimony, as {testimony('suspect', clue)}."
            yield Problem((*at, number), f"{claim} {clue}, which is a fact, and a player cannot hold a fact.", fix)
        else:
            yield from _refers(case, "evidence", (*at, number), claim, clue)


def _belief(case: Case, who: str, key: str, belief: WrittenBelief) -> Problems:
    at, name = ("suspects", who, "beliefs", key), testimony(who, key)
    state = ((*at, "state"),)
    yield from _refers(case, "facts", at, f"{who} has a belief about", key)
    yield from _clues(case, (*at, "corrected_by"), f"{name} is corrected by", belief.corrected_by)
    if belief.state is State.BELIEVES and belief.says is None:
        yield Problem(
            at, f"{name} is a mistake with no words.", "Add says, with what is wrongly believed.", False, state
        )
    if belief.state is State.UNKNOWN and belief.says is not None:
        fix = "Remove says, or make the state known, believes or concealed."
        yield Problem((*at, "says"), f"{name} is unknown, so its says would never be spoken.", fix, False, state)
    for field, wanted in _ONLY_FOR.items():
        if getattr(belief, field) and belief.state is not wanted:
            message = f"{name} has {field}, which is only for the state {wanted}."
            yield Problem((*at, field), message, f"Remove {field}, or change the state.", False, state)
    if belief.corrected_says and not belief.corrected_by:
        fix = "Add corrected_by, with the evidence that shows the mistake."
        yield Problem((*at, "corrected_says"), f"nothing can correct {name}.", fix, relies_on=((*at, "corrected_by"),))
    truth = case.facts[key].values.typed() if key in case.facts else None
    if truth and belief.state is not State.BELIEVES:
        for part in belief.values.typed().conflicts(truth):
            message = f'{name} is told as true, but its {part} is not "{getattr(truth, part)}", as in fact {key}.'
            fix = "Make them agree, or make the state believes if this is an honest mistake."
            yield Problem((*at, "values", part), message, fix, False, state)


def _lie(case: Case, who: str, key: str, lie: WrittenLie) -> Problems:
    """The first two conditions on a lie. `fairness` holds it to the third."""
    at, suspect = ("suspects", who, "lies", key), case.suspects[who]
    yield from _refers(case, "facts", (*at, "target"), f"lie {key} targets", lie.target)
    yield from _each(case, "facts", (*at, "mentions"), f"lie {key} mentions", lie.mentions)
    for number, entry in enumerate(lie.break_by):
        yield from _clues(case, (*at, "break_by", number), f"lie {key} is broken by", entry)
        if not entry:
            yield Problem((*at, "break_by", number), f"lie {key} has an empty entry in break_by.", "Remove it.")
    states = {fact: belief.state for fact, belief in suspect.beliefs.items()}
    if lie.target in case.facts and states.get(lie.target) is not State.CONCEALED:
        message = f"lie {key} protects {lie.target}, which {who} does not conceal."
        fix = f"Give {who} the belief {lie.target} with the state concealed, or change the target."
        yield Problem((*at, "target"), message, fix, relies_on=(("suspects", who, "beliefs", lie.target, "state"),))
    for number, fact in enumerate(lie.mentions):
        if fact in case.facts and states.get(fact, State.UNKNOWN) is State.UNKNOWN:
            message = f"lie {key} leans on {fact}, which {who} does not know."
            fix = f"Give {who} a belief about {fact}, or take it out of the lie."
            yield Problem((*at, "mentions", number), message, fix, relies_on=(("suspects", who, "beliefs", fact),))


def _ladders(who: str, suspect: Suspect) -> Problems:
    faulty = set()
    for key, lie in suspect.lies.items():
        at, fallback = ("suspects", who, "lies", key, "fallback"), suspect.lies.get(lie.fallback or "")
        if lie.fallback and not fallback:
            fix = suggest(lie.fallback, suspect.lies.keys() - {key}, f"add it under the lies of {who}.")
            yield Problem(at, f'lie {key} falls back on "{lie.fallback}", which is not a lie of {who}.', fix)
        elif fallback and fallback.target != lie.target:
            message = f"lie {key} protects {lie.target}, but its fallback {lie.fallback} protects {fallback.target}."
            targets = tuple(("suspects", who, "lies", each or "", "target") for each in (key, lie.fallback))
            yield Problem(at, message, "Give every lie of a ladder the same target.", relies_on=targets)
        elif fallback and _goes_round(suspect, key):
            fix = "Take the fallback from the last lie, which the admission follows."
            yield Problem(at, f"lie {key} is on a ladder that goes round in a circle.", fix)
        else:
            continue
        faulty.add(lie.target)
    for key, lie in suspect.lies.items():
        if lie.target not in faulty and key not in (ladder := suspect.ladder(lie.target)):
            at = ("suspects", who, "lies", key, "target")
            message = f"lie {key} would never be told: the ladder for {lie.target} is {', '.join(ladder)}."
            yield Problem(at, message, "Chain the lies about one fact with fallback, each to the next.")


def _goes_round(suspect: Suspect, first: str) -> bool:
    key: str | None = first
    for _ in suspect.lies:
        key = suspect.lies[key].fallback if key in suspect.lies else None
        if key == first:
            return True
    return False


def _solution(case: Case) -> Problems:
    solution = case.solution
    yield from _refers(case, "suspects", ("solution", "culprit"), "the culprit is", solution.culprit)
    for at, proof in proofs_of(case):
        yield from _clues(case, at, "the proof names", proof)
        if not proof:
            yield Problem(at, "the proof is empty.", "List the evidence and testimony that prove the case.")
    for key, question in solution.questions.items():
        if question.answer not in question.options:
            at = ("solution", "questions", key)
            message = f'the answer to {key} is "{question.answer}", which is not one of its options.'
            fix = suggest(question.answer, question.options, "add it under options.")
            yield Problem((*at, "answer"), message, fix, relies_on=((*at, "options"),))


def proofs_of(case: Case) -> Iterator[tuple[DocumentPath, tuple[str, ...]]]:
    yield ("solution", "proof"), case.solution.proof
    for number, proof in enumerate(case.solution.alternatives):
        yield ("solution", "alternatives", number), proof
