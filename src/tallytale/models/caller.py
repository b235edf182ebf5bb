"""The one way to ask a model: recorded, repaired once, and within a budget."""

import asyncio
from collections.abc import Callable, Sequence
from itertools import count
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tallytale.errors import Stopped
from tallytale.models.budget import Budget, estimate_tokens
from tallytale.models.calls import CONTEXT_EXCEEDED, CUT_OFF, TOO_LONG, BadReply, Call, CallLog, Message, Model, Prompt
from tallytale.models.health import Health
from tallytale.models.replies import LONGEST_REPLY, one_line, safe_text

T = TypeVar("T")

ROOM_AFTER_CUT_OFF = 4
# A repair quotes the bad reply, and must still fit a small context.
_LONGEST_QUOTE = 1500


class Usage(Struct, frozen=True):
    """What this process has asked. `calls` includes the repairs; `failed` counts prompts left with no answer."""

    calls: int = 0
    repairs: int = 0
    retries: int = 0
    failed: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cached_tokens: int = 0

    def plus(self, call: Call) -> "Usage":
        return replace(
            self,
            calls=self.calls + 1,
            repairs=self.repairs + call.attempt,
            retries=self.retries + call.retries,
            prompt_tokens=self.prompt_tokens + call.prompt_tokens,
            completion_tokens=self.completion_tokens + call.completion_tokens,
        )


class _Answer(Struct, Generic[T], frozen=True):
    call: Call
    value: T | None
    fresh: bool


class Caller:
    """Without a model it replays the log. Once it has raised `Stopped` it makes no new call."""

    def __init__(
        self,
        model: Model | None,
        log: CallLog,
        *,
        concurrency: int = 8,
        budget_tokens: int | None = None,
        spent_tokens: int = 0,
        repairs: bool = True,
    ) -> None:
        self.usage = Usage()
        self._model = model
        self._log = log
        self._slots = asyncio.Semaphore(concurrency)
        self._budget = Budget(budget_tokens, spent_tokens)
        self._repairs = repairs
        self._turns = count()
        self._health: dict[str, Health] = {}
        self._stopped_by: str | None = None

    async def ask(self, prompt: Prompt, parse: Callable[[str], T]) -> T | None:
        """The parsed reply, or None when it was bad and so was its repair."""
        turn = next(self._turns)
        messages = opening_messages(prompt)
        answer = await self._answer(prompt, 0, messages, parse)
        # A repair is longer still, so it cannot help a prompt that did not fit.
        if self._repairs and answer.call.failure not in (None, CONTEXT_EXCEEDED):
            messages += _repair_messages(prompt, answer.call)
            if answer.call.failure == CUT_OFF:
                prompt = replace(prompt, max_tokens=prompt.max_tokens * ROOM_AFTER_CUT_OFF)
            answer = await self._answer(prompt, 1, messages, parse)
        if answer.fresh:
            self._note_outcome(turn, answer.call)
        return answer.value

    async def _answer(
        self, prompt: Prompt, attempt: int, messages: Sequence[Message], parse: Callable[[str], T]
    ) -> _Answer[T]:
        # The log is read after the wait for a slot, during which another process may record the call.
        async with self._slots:
            if recorded := self._log.find(prompt.key, attempt):
                return _parsed(recorded, parse, fresh=False)
            if self._model is None:
                what = "repair of the call" if attempt else "call"
                raise Stopped(f"No reply is recorded for the {what} {prompt.key}, and there is no model to ask.")
            try:
                call = await self._call(self._model, prompt, attempt, messages)
            except Stopped as stop:
                self._stopped_by = str(stop)
                raise
        answer = _parsed(call, parse, fresh=True)
        self._log.record(answer.call)
        self.usage = self.usage.plus(call)
        return answer

    async def _call(self, model: Model, prompt: Prompt, attempt: int, messages: Sequence[Message]) -> Call:
        sent = "\n\n".join(text for _, text in messages)
        async with self._budget.reserve(estimate_tokens(sent) + prompt.max_tokens):
            if self._stopped_by is not None:
                raise Stopped(self._stopped_by)
            completion = await model.complete(prompt, messages)
            sent += completion.added_to_prompt
            failure = completion.failure or (TOO_LONG if len(completion.text) > LONGEST_REPLY else None)
            call = Call(
                key=prompt.key,
                attempt=attempt,
                role=prompt.role,
                model=prompt.model or model.name,
                prompt=safe_text(sent),
                reply=safe_text(completion.text[:LONGEST_REPLY]),
                failure=failure and one_line(failure),
                prompt_tokens=completion.prompt_tokens or estimate_tokens(sent),
                completion_tokens=completion.completion_tokens or estimate_tokens(completion.text),
                retries=completion.retries,
            )
            self.usage = replace(self.usage, cached_tokens=self.usage.cached_tokens + completion.cached_tokens)
            self._budget.spent += call.prompt_tokens + call.completion_tokens
        return call

    def _note_outcome(self, turn: int, call: Call) -> None:
        if call.failure is not None:
            self.usage = replace(self.usage, failed=self.usage.failed + 1)
        try:
            self._health.setdefault(call.model, Health(call.model)).note(turn, call.failure)
        except Stopped as stop:
            self._stopped_by = str(stop)
            raise


def opening_messages(prompt: Prompt) -> tuple[Message, ...]:
    question = ("user", prompt.user)
    return (("system", prompt.system), question) if prompt.system else (question,)


def _repair_messages(prompt: Prompt, bad: Call) -> tuple[Message, ...]:
    # Some servers refuse an empty turn, and some templates two user turns running.
    quote = bad.reply[:_LONGEST_QUOTE].strip() or "…"
    return ("assistant", quote), ("user", prompt.repair.replace("{problem}", bad.failure or ""))


def _parsed(call: Call, parse: Callable[[str], T], *, fresh: bool) -> _Answer[T]:
    if call.failure is not None:
        return _Answer(call, None, fresh)
    try:
        return _Answer(call, parse(call.reply), fresh)
    except BadReply as bad:
        return _Answer(replace(call, failure=one_line(str(bad)) or "the reply was not usable"), None, fresh)
