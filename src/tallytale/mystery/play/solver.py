"""Finds the moves that get a clue or win a case, by working back from the goal and trying each move on the rules."""

from tallytale.mystery.case.reach import within_reach
from tallytale.mystery.case.shape import Case, Inquiry
from tallytale.mystery.play import rules
from tallytale.mystery.play.records import Move, Progress, Verb
from tallytale.mystery.play.topics import named_topic


def winning_moves(case: Case, progress: Progress | None = None) -> list[Move] | None:
    """A plan that ends in the accusation. The main proof comes first, since an alternative may skip the story."""
    answers = {key: question.answer for key, question in case.solution.questions.items()}
    plans = (
        [*moves, Move(Verb.ACCUSE, case.solution.culprit, items=proof, answers=answers)]
        for proof in case.solution.proofs
        if (moves := moves_to(case, *proof, progress=progress)) is not None
    )
    return next(plans, None)


def moves_to(case: Inquiry, *clues: str, progress: Progress | None = None) -> list[Move] | None:
    plan = _Plan(case, progress or rules.opening(case))
    if not all(clue in plan.needs for clue in clues):
        return None
    for clue in clues:
        plan.obtain(clue)
    return plan.moves


class _Plan:
    def __init__(self, case: Inquiry, progress: Progress) -> None:
        self.case = case
        self.progress = progress
        self.needs = within_reach(case, progress.clues)
        self.moves: list[Move] = []

    def obtain(self, clue: str) -> None:
        if clue in self.progress.clues:
            return
        if clue not in self.case.evidence:
            self._obtain_testimony(clue)
            return
        for need in self.needs[clue]:
            self.obtain(need)
        if clue not in self.progress.clues:
            self._make(Move(Verb.SEARCH, place=self.case.evidence[clue].found_in))

    def _obtain_testimony(self, clue: str) -> None:
        who, _, fact = clue.partition("/")
        opens_topic = self.case.facts[fact].needs
        for need in opens_topic:
            self.obtain(need)
        if fact not in self.progress.sitting(who).asked:
            self._ask(who, fact)
        to_show = self.needs[clue][len(opens_topic) :]
        for need in to_show:
            self.obtain(need)
        for need in to_show:
            if clue not in self.progress.clues and need not in self.progress.sitting(who).memory.shown:
                self._make(Move(Verb.SHOW, who, items=(need,)))
        while clue not in self.progress.clues:
            if self._is_stuck(who, fact):
                self._make(Move(Verb.LEAVE))
            self._ask(who, fact)

    def _is_stuck(self, who: str, fact: str) -> bool:
        """Whether this conversation has done all that it can."""
        after, _ = rules.apply(self.case, self.progress, Move(Verb.ASK, who), (fact,))
        return after.sitting(who).memory.secret(fact) == self.progress.sitting(who).memory.secret(fact)

    def _ask(self, who: str, fact: str) -> None:
        topic = " ".join(self.case.facts[fact].topic.split())
        is_unique = named_topic(self.case, self.progress, topic) == fact
        self._make(Move(Verb.ASK, who, topic if is_unique else fact), fact)

    def _make(self, move: Move, *facts: str) -> None:
        self.progress, _ = rules.apply(self.case, self.progress, move, facts)
        self.moves.append(move)
