"""Warns where the form of a case would tell a lie from a truth, or the culprit from the innocent."""

from tallytale.files import ANY, problem
from tallytale.knowledge.beliefs import State
from tallytale.ledger.names import NameIndex
from tallytale.mystery.case.references import Problems, is_too_large
from tallytale.mystery.case.shape import Case, Suspect

_LINES = (("suspects", ANY, "beliefs", ANY, ANY), ("suspects", ANY, "lies", ANY, ANY))


def tells(case: Case) -> Problems:
    if is_too_large(case) or case.solution.culprit not in case.suspects:
        return
    yield from _of_the_culprit(case, case.solution.culprit)
    yield from _of_lies(case)


def _of_the_culprit(case: Case, who: str) -> Problems:
    culprit, others = case.suspects[who], [each for key, each in case.suspects.items() if key != who]
    for count in (_longest_ladder, _lies_told):
        if others and count(culprit) > 1 and all(count(other) <= 1 for other in others):
            yield problem(("suspects", who, "lies"), "case.tell.second_lie", warning=True, relies_on=_LINES, who=who)
            break
    # Between two people, a silence singles out neither.
    if len(others) < 2:
        return
    for fact in case.facts:
        if not _has_line(culprit, fact) and all(_has_line(other, fact) for other in others):
            at = ("suspects", who, "beliefs", fact)
            yield problem(at, "case.tell.no_line", warning=True, relies_on=_LINES, who=who, fact=fact)
    named = NameIndex({who: (culprit.name, *culprit.aliases)})
    for asked in others[0].asides:
        is_missing = asked not in culprit.asides and not named.named_in(asked)
        if is_missing and all(asked in other.asides for other in others):
            yield problem(("suspects", who, "asides"), "case.tell.no_aside", warning=True, who=who, asked=asked)


def _of_lies(case: Case) -> Problems:
    lies = [lie for suspect in case.suspects.values() for lie in suspect.lies.values()]
    beliefs = [belief for suspect in case.suspects.values() for belief in suspect.beliefs.values()]
    # An admission's details come too late to hide anything, so only what is told from the start counts.
    open_truths = [belief for belief in beliefs if belief.state is State.KNOWN]
    in_lies = any(lie.details for lie in lies)
    if lies and in_lies and open_truths and not any(belief.details for belief in open_truths):
        yield problem(("suspects",), "case.tell.details_of_lies", warning=True, relies_on=_LINES)
    elif lies and not in_lies and any(belief.details for belief in beliefs):
        yield problem(("suspects",), "case.tell.details_of_truths", warning=True, relies_on=_LINES)


def _longest_ladder(suspect: Suspect) -> int:
    return max((len(suspect.ladder(fact)) for fact in {lie.target for lie in suspect.lies.values()}), default=0)


def _lies_told(suspect: Suspect) -> int:
    return len(suspect.lies)


def _has_line(suspect: Suspect, fact: str) -> bool:
    belief = suspect.beliefs.get(fact)
    if belief is None or belief.state is State.UNKNOWN:
        return False
    return belief.state is not State.CONCEALED or bool(belief.refusal or suspect.ladder(fact))
