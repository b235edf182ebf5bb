"""Finds the moves that get a clue or win a case, by working back from the goal and trying each move on the rules."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from tallytale.mystery.case.reach import within_reach
from tallytale.mystery.case.shape import Case, Inquiry
from tallytale.mystery.play import rules
from tallytale.mystery.play.records import Move, Progress, Verb
from tallytale.mystery.play.topics import named_topic
from tallytale.voice.understanding.story import Purpose, Understanding


def winning_moves(case: Case, progress: Progress | None = None) -> list[Move] | None:
    return list(way_to_win(case, progress)) or None


def way_to_win(case: Case, progress: Progress | None = None) -> Iterator[Move]:
    """Each move is worked out only when it is asked for, so a hint pays for one. There are none in a hopeless case.

    The main proof comes first, since an alternative may skip the story.
    """
    plan, solution = _Plan(case, progress or rules.opening(case)), case.solution
    answers = {key: question.answer for key, question in solution.questions.items()}
    for proof in solution.proofs:
        clues = tuple(dict.fromkeys(plan.nearest(case.proved_by(part)) for part in proof))
        if plan.reaches(clues):
            return chain(plan.obtain(clues), [Move(Verb.ACCUSE, solution.culprit, items=clues, answers=answers)])
    return iter(())


def moves_to(case: Inquiry, *clues: str, progress: Progress | None = None) -> list[Move] | None:
    plan = _Plan(case, progress or rules.opening(case))
    return list(plan.obtain(clues)) if plan.reaches(clues) else None


class _Plan:
    def __init__(self, case: Inquiry, progress: Progress) -> None:
        self.case = case
        self.progress = progress
        self.needs = within_reach(case, progress.clues)

    def reaches(self, clues: Iterable[str]) -> bool:
        return all(clue in self.needs for clue in clues)

    def nearest(self, clues: Collection[str]) -> str:
        """Of clues that would each do, one that is held or else the first within reach."""
        return next((clue for clue in self.needs if clue in clues), "")

    def obtain(self, clues: Iterable[str]) -> Iterator[Move]:
        """It keeps its own stack, since a chain of clues may be longer than Python's."""
        stack: list[Iterator[Move | str]] = [iter(clues)]
        while stack:
            step = next(stack[-1], None)
            if step is None:
                stack.pop()
            elif isinstance(step, Move):
                yield step
            elif step not in self.progress.clues:
                stack.append(self._find(step) if step in self.case.evidence else self._hear(step))

    def _find(self, clue: str) -> Iterator[Move | str]:
        """This and `_hear` give moves, and the clues that must be got before they go on."""
        yield from self.needs[clue]
        if clue not in self.progress.clues:
            yield self._make(Move(Verb.SEARCH, place=self.case.evidence[clue].found_in))

    def _hear(self, clue: str) -> Iterator[Move | str]:
        who, _, fact = clue.partition("/")
        opens_topic = self.case.facts[fact].needs
        yield from opens_topic
        if fact not in self.progress.sitting(who).asked:
            yield self._ask(who, fact)
        to_show = self.needs[clue][len(opens_topic) :]
        yield from to_show
        for need in to_show:
            if clue not in self.progress.clues and need not in self.progress.sitting(who).memory.shown:
                yield self._make(Move(Verb.SHOW, who, items=(need,)))
        while clue not in self.progress.clues:
            if self._is_stuck(who, fact):
                yield self._make(Move(Verb.LEAVE))
            yield self._ask(who, fact)

    def _is_stuck(self, who: str, fact: str) -> bool:
        """Whether this conversation has done all that it can."""
        after, _ = rules.apply(self.case, self.progress, Move(Verb.ASK, who), Understanding(Purpose.QUESTION, (fact,)))
        return after.sitting(who).memory.secret(fact) == self.progress.sitting(who).memory.secret(fact)

    def _ask(self, who: str, fact: str) -> Move:
        topic = " ".join(self.case.facts[fact].topic.split())
        is_unique = named_topic(self.case, self.progress, topic) == fact
        return self._make(Move(Verb.ASK, who, topic if is_unique else fact), Understanding(Purpose.QUESTION, (fact,)))

    def _make(self, move: Move, meant: Understanding | None = None) -> Move:
        self.progress, _ = rules.apply(self.case, self.progress, move, meant)
        return move
