"""A character with secrets, for a game that has its own dialogue."""

from collections.abc import Mapping

from msgspec.structs import asdict

from tallytale.errors import BadInput
from tallytale.knowledge import questioning
from tallytale.knowledge.beliefs import Belief
from tallytale.knowledge.questioning import Answer, QuestioningState
from tallytale.library.arguments import text
from tallytale.library.beliefs import RULES, sound_beliefs, storable
from tallytale.library.saving import restored, saved


class _SavedCharacter(QuestioningState, frozen=True, omit_defaults=True):
    learned: dict[str, Belief] = {}  # noqa: RUF012


class Character:
    """Decides what may be said. `beliefs` maps your own names for facts to beliefs; any other fact is unknown.

    `saved` is what an earlier `save` returned. What had been learned by then overrides `beliefs`.
    """

    def __init__(self, beliefs: Mapping[str, Belief], *, saved: str | None = None) -> None:
        self._beliefs = sound_beliefs(beliefs)
        parts = asdict(_SavedCharacter() if saved is None else restored(saved, _SavedCharacter))
        self._learned = sound_beliefs(parts.pop("learned"))
        self._beliefs |= self._learned
        self._memory = QuestioningState(**parts)
        for fact, secret in self._memory.secrets.items():
            if not (0 <= secret.pressure <= RULES.most and 0 <= secret.from_questions <= RULES.most_in_conversation):
                raise BadInput(f"The save is damaged: {fact} is under an impossible pressure.")
            if fact in self._beliefs and not 0 <= secret.step <= len(self._beliefs[fact].lies):
                raise BadInput(f"{fact} was saved further down its ladder than the ladder now goes.")

    def ask(self, fact: str) -> Answer:
        # A caller's router may give None for a question about nothing, which is one more unknown fact.
        asked = fact if fact is None else text(fact, "`fact`")
        self._memory, (answer,) = questioning.ask(self._beliefs, self._memory, [asked], RULES)
        return answer

    def show(self, clue: str) -> list[Answer]:
        """Show only what the player really holds. With no answers, the clue means nothing to this character."""
        shown = clue if clue is None else text(clue, "`clue`")
        self._memory, answers = questioning.show(self._beliefs, self._memory, shown, (), RULES)
        return list(answers)

    def learn(self, fact: str, belief: Belief) -> None:
        """Add a belief, or replace one. Questioning on that fact starts afresh, unless the belief is the same."""
        fact = text(fact, "`fact`")
        sound = sound_beliefs({fact: belief})[fact]
        learned = storable(fact, sound)
        if self._beliefs.get(fact) not in (sound, learned):
            self._memory = questioning.after_learning(self._memory, fact, learned, RULES)
        self._beliefs[fact] = self._learned[fact] = learned

    def leave(self) -> None:
        """End the conversation."""
        self._memory = questioning.leave(self._memory)

    def save(self) -> str:
        return saved(_SavedCharacter(**asdict(self._memory), learned=self._learned))
