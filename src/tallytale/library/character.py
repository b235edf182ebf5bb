"""A character with secrets, for a game that has its own dialogue."""

from collections.abc import Iterator, Mapping

from tallytale.errors import BadInput
from tallytale.knowledge import questioning
from tallytale.knowledge.beliefs import Belief, State
from tallytale.knowledge.ladders import Pressure, breaking, clues_of, threshold
from tallytale.knowledge.questioning import Answer, QuestioningState
from tallytale.library.saving import restored, saved

_RULES = Pressure()


class Character:
    """Decides what may be said. `beliefs` maps your own names for facts to beliefs; any other fact is unknown.

    `saved` is what an earlier `save` returned.
    """

    def __init__(self, beliefs: Mapping[str, Belief], *, saved: str | None = None) -> None:
        if faults := [f"{fact} {fault}." for fact, belief in beliefs.items() for fault in _faults(belief)]:
            raise BadInput("\n".join(faults))
        self._beliefs = dict(beliefs)
        self._memory = QuestioningState() if saved is None else restored(saved, QuestioningState)
        for fact, secret in self._memory.secrets.items():
            if fact in beliefs and not 0 <= secret.step <= len(beliefs[fact].lies):
                raise BadInput(f"{fact} was saved further down its ladder than the ladder now goes.")

    def ask(self, fact: str) -> Answer:
        self._memory, (answer,) = questioning.ask(self._beliefs, self._memory, [fact], _RULES)
        return answer

    def show(self, clue: str) -> list[Answer]:
        """Show only what the player really holds. With no answers, the clue means nothing to this character."""
        self._memory, answers = questioning.show(self._beliefs, self._memory, clue, (), _RULES)
        return list(answers)

    def leave(self) -> None:
        """End the conversation."""
        self._memory = questioning.leave(self._memory)

    def save(self) -> str:
        return saved(self._memory)


def _faults(belief: Belief) -> Iterator[str]:
    if belief.state not in tuple(State):
        yield f"has the state {belief.state!r}, which is none of {', '.join(State)}"
    if not belief.says and (belief.lies or belief.state in (State.KNOWN, State.BELIEVES)):
        yield "needs `says`: the truth, the mistake or the admission"
    if (belief.lies or belief.refusal) and belief.state != State.CONCEALED:
        yield "has a lie or a refusal, but is not concealed"
    if belief.corrected_by and belief.state != State.BELIEVES:
        yield "has `corrected_by`, but is not a mistake"
    if any(isinstance(clues, str) for clues in (belief.corrected_by, *(lie.break_by for lie in belief.lies))):
        yield "needs a list of clues, not one string"
    elif len(breaking(belief.lies, clues_of(belief.lies))) < len(belief.lies) or breaking(belief.lies, ()):
        yield "has a lie with no entry of its own in `break_by`"
    if any(threshold(belief.lies, step, _RULES) > _RULES.most for step in range(len(belief.lies))):
        yield f"has a lie that never gives way, since pressure stops at {_RULES.most}"
