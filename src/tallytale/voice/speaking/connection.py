"""The calls of one game to its endpoint, which may go down and come back."""

import hashlib
import time
from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from tallytale.errors import Stopped
from tallytale.models.caller import Caller
from tallytale.models.calls import CallLog, Model, Prompt

T = TypeVar("T")

SHORTEST_REST = 20.0  # seconds
# A rest lasts this many times as long as the failure took, so a dead endpoint costs little of the playing time.
REST_PER_SECOND_LOST = 10


class Connection:
    """After a failure it refuses at once for a while, and then tries the endpoint again."""

    def __init__(self, model: Model, log: CallLog, budget_tokens: int | None = None, spent_tokens: int = 0) -> None:
        self.asked = 0
        """Prompts answered so far, well or badly."""
        self.model_name = model.name
        self._model = model
        self._log = log
        self._budget = budget_tokens
        self._spent = spent_tokens
        self._caller = self._new_caller()
        self._trouble = ""
        self._rests_until = 0.0

    async def ask(self, prompt: Prompt, parse: Callable[[str], T]) -> T | None:
        started = time.monotonic()
        if started < self._rests_until:
            raise Stopped(self._trouble)
        try:
            answer = await self._caller.ask(_keyed_by_text(prompt), parse)
        except Stopped as stop:
            now = time.monotonic()
            self._trouble = str(stop)
            self._rests_until = now + max(SHORTEST_REST, REST_PER_SECOND_LOST * (now - started))
            self._spent += self._caller.usage.prompt_tokens + self._caller.usage.completion_tokens
            self._caller = self._new_caller()
            raise
        self.asked += 1
        return answer

    def _new_caller(self) -> Caller:
        return Caller(self._model, self._log, budget_tokens=self._budget, spent_tokens=self._spent, repairs=False)


def _keyed_by_text(prompt: Prompt) -> Prompt:
    """After a crash the player may make another move in the same place, which must not get the recorded reply."""
    text = "\0".join((prompt.model or "", prompt.system, prompt.user))
    return replace(prompt, key=f"{prompt.key}/{hashlib.sha256(text.encode()).hexdigest()[:12]}")
