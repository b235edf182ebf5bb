"""Notices when a model fails most of its calls."""

from bisect import insort
from collections import Counter

from tallytale.errors import Stopped

WINDOW = 60
# Failures must outnumber successes by this many: soon for a useless model, and hardly ever by bad luck.
MARGIN = 5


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
        if failed - (asked - failed) >= MARGIN:
            raise Stopped(
                f"The model {self._model} fails most calls: {failed} of the last {asked} gave no usable reply. "
                f"The commonest cause: {causes.most_common(1)[0][0]}. "
                "Try another model, or see what `tallytale model check` says."
            )
