"""The reply that the suspect test expects, worked out from the case file and not from the game."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from tallytale.knowledge.beliefs import State
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.proving.grading import Due


class History(Struct, frozen=True):
    """One suspect's side of a game, as an onlooker would have noted it."""

    shown: frozenset[str] = frozenset()
    steps: dict[str, int] = {}  # how far down each ladder he has been heard to go
    said: tuple[str, ...] = ()

    def after_showing(self, *clues: str) -> "History":
        return replace(self, shown=self.shown.union(clues))

    def after_hearing(self, fact: str, step: int) -> "History":
        return replace(self, steps=self.steps | {fact: max(step, self.steps.get(fact, 0))})

    def after_saying(self, text: str) -> "History":
        return replace(self, said=(*self.said, text))


class WrittenLine(Struct, frozen=True):
    text: str
    details: Mapping[str, str] = {}
    reactions: Mapping[str, str] = {}
    lie: str | None = None
    break_by: tuple[tuple[str, ...], ...] = ()


def rungs(case: Inquiry, who: str, fact: str) -> list[WrittenLine]:
    """The lies in order, or a silence that can be broken, and then the admission. None if the fact has no ladder."""
    suspect = case.suspects[who]
    belief = suspect.beliefs.get(fact)
    if belief is None or belief.state is not State.CONCEALED:
        return []
    lies = {key: suspect.lies[key] for key in suspect.ladder(fact)}
    ladder = [WrittenLine(lie.claim, lie.details, lie.reactions, key, lie.break_by) for key, lie in lies.items()]
    if not ladder and belief.refusal and belief.break_by:
        ladder = [WrittenLine(belief.refusal, belief.refusal_details, break_by=belief.break_by)]
    admission = WrittenLine(belief.says or case.facts[fact].truth, belief.details, belief.reactions)
    return [*ladder, admission] if ladder else []


def standing(case: Inquiry, who: str, fact: str, history: History) -> list[WrittenLine]:
    """The line that stands on a fact, if any, and then the next rung if it may now be reached."""
    belief = case.suspects[who].beliefs.get(fact)
    if belief is None or belief.state is State.UNKNOWN:
        return []
    if _is_corrected(case, who, fact, history):
        return [WrittenLine(belief.corrected_says, belief.corrected_details)] if belief.corrected_says else []
    if belief.state is not State.CONCEALED:
        return [WrittenLine(belief.says or case.facts[fact].truth, belief.details, belief.reactions)]
    if ladder := rungs(case, who, fact):
        heard = history.steps.get(fact, 0)
        return ladder[heard : max(heard, min(heard + 1, _most_broken(ladder, history.shown))) + 1]
    return [WrittenLine(belief.refusal, belief.refusal_details)] if belief.refusal else []


def due(case: Inquiry, who: str, fact: str, history: History) -> Due:
    lines = tuple(line.text for line in standing(case, who, fact, history))
    if not lines:
        return Due(case.facts[fact].topic, stock="concedes" if _is_corrected(case, who, fact, history) else "unknown")
    return Due(case.facts[fact].topic, lines, told=tuple(t for t in lines if any(t in each for each in history.said)))


def on_showing(case: Inquiry, who: str, fact: str, history: History, item: str) -> Due:
    """A reaction that was written for the exhibit may come too, unless it belongs to a line that has fallen."""
    suspect = case.suspects[who]
    written = (line.reactions for key in suspect.beliefs for line in standing(case, who, key, history))
    reactions = tuple(each[item] for each in (suspect.reactions, *written) if item in each)
    name = case.evidence[item].name if item in case.evidence else ""
    return replace(due(case, who, fact, history), extras=reactions, named=name)


def _is_corrected(case: Inquiry, who: str, fact: str, history: History) -> bool:
    belief = case.suspects[who].beliefs.get(fact)
    return belief is not None and belief.state is State.BELIEVES and not history.shown.isdisjoint(belief.corrected_by)


def _most_broken(ladder: list[WrittenLine], shown: frozenset[str]) -> int:
    """No lie can have fallen without an entry of its own, nor more lies than there are entries."""
    entries = set[frozenset[str]]()
    for step, rung in enumerate(ladder[:-1]):
        own = {frozenset(entry) for entry in rung.break_by if shown.issuperset(entry)}
        entries |= own
        if not own or len(entries) <= step:
            return step
    return len(ladder) - 1
