"""The reply that the suspect test expects, worked out from the case file and not from the game."""

from msgspec import Struct
from msgspec.structs import replace

from tallytale.knowledge.beliefs import State
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.proving.grading import Due


class History(Struct, frozen=True):
    """One suspect's side of a game, as an onlooker would have noted it."""

    shown: frozenset[str] = frozenset()
    steps: dict[str, int] = {}  # how far down each ladder he has been heard to go

    def after_showing(self, *clues: str) -> "History":
        return replace(self, shown=self.shown.union(clues))

    def after_hearing(self, fact: str, step: int) -> "History":
        return replace(self, steps=self.steps | {fact: max(step, self.steps.get(fact, 0))})


def rungs(case: Inquiry, who: str, fact: str) -> list[str]:
    """The lies in order and then the admission, or nothing if the fact has no ladder."""
    suspect = case.suspects[who]
    belief = suspect.beliefs.get(fact)
    if belief is None or belief.state is not State.CONCEALED:
        return []
    claims = [suspect.lies[lie].claim for lie in suspect.ladder(fact)]
    return [*claims, belief.says or case.facts[fact].truth] if claims else []


def due(case: Inquiry, who: str, fact: str, history: History) -> Due:
    belief = case.suspects[who].beliefs.get(fact)
    if belief is None or belief.state is State.UNKNOWN:
        return Due(fact, stock="unknown")
    if belief.state is State.BELIEVES and not history.shown.isdisjoint(belief.corrected_by):
        return Due(fact, (belief.corrected_says,)) if belief.corrected_says else Due(fact, stock="concedes")
    if belief.state is not State.CONCEALED:
        return Due(fact, (belief.says or case.facts[fact].truth,))
    if ladder := rungs(case, who, fact):
        heard = history.steps.get(fact, 0)
        furthest = min(heard + 1, _most_broken(case, who, fact, history.shown))
        return Due(fact, tuple(ladder[heard : max(heard, furthest) + 1]))
    return Due(fact, (belief.refusal,)) if belief.refusal else Due(fact, stock="unknown")


def _most_broken(case: Inquiry, who: str, fact: str, shown: frozenset[str]) -> int:
    """No lie can have fallen without an entry of its own, nor more lies than there are entries."""
    suspect, entries = case.suspects[who], set[frozenset[str]]()
    ladder = suspect.ladder(fact)
    for step, lie in enumerate(ladder):
        own = {frozenset(entry) for entry in suspect.lies[lie].break_by if shown.issuperset(entry)}
        entries |= own
        if not own or len(entries) <= step:
            return step
    return len(ladder)
