"""Notices when a model fails most of its calls."""

from bisect import insort
from collections import Counter

from tallytale.errors import Stopped
from tallytale.models.calls import BLOCKS

WINDOW = 60
# Failures must outnumber successes by this many: soon for a useless model, and hardly ever by bad luck.
MARGIN = 5
# A filter says nothing of the model, and one name that it dislikes may be in most prompts of a small cast.
BLOCKED_IN_A_ROW = 30


class Health:
    def __init__(self, model: str) -> None:
        self._model = model
        # In order of asking. Failures take two calls and so finish together, which would look like a streak.
        self._outcomes: list[tuple[int, str | None]] = []

    def note(self, turn: int, failure: str | None) -> None:
        insort(self._outcomes, (turn, failure), key=lambda outcome: outcome[0])
        del self._outcomes[:-WINDOW]
        if failure is None:
            return
        causes = Counter(cause for _, cause in self._outcomes if cause is not None)
        failed, asked = causes.total(), len(self._outcomes)
        unblocked = sum(count for cause, count in causes.items() if not cause.startswith(BLOCKS))
        none_passes = asked >= BLOCKED_IN_A_ROW and all(cause for _, cause in self._outcomes[-BLOCKED_IN_A_ROW:])
        if unblocked - (asked - failed) >= MARGIN or none_passes:
            raise Stopped(
                f"The model {self._model} fails most calls: {failed} of the last {asked} gave no usable reply. "
                f"The commonest cause: {causes.most_common(1)[0][0]}. "
                "Try another model, or see what `tallytale model check` says."
            )
