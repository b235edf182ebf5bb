"""What is asked of a model, what comes back, and the record of both."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec import Struct

Message = tuple[str, str]
"""A chat role (system, user or assistant) and its text."""

BLANK = "the reply was blank"
CUT_OFF = "the reply was cut off at the token limit"
TOO_LONG = "the reply was too long"
REFUSED = "the model refused"
NO_COMPLETION = "the server sent no completion, as it does for a filtered prompt"
GUARDED = "a guardrail blocked the prompt"
REJECTED = "the server rejected the request"
CONTEXT_EXCEEDED = "the prompt exceeded the model's context"

BLOCKS = (REFUSED, NO_COMPLETION, GUARDED, REJECTED)
"""How a failure begins when a filter may lie behind it."""


class Prompt(Struct, frozen=True):
    key: str
    """The call's place in a run, such as "y1/p3/intent/mara"."""
    role: str
    system: str
    user: str
    schema: dict[str, Any] | None
    """None asks for plain text."""
    max_tokens: int
    repair: str
    """Sent after a bad reply, with "{problem}" filled in."""
    model: str | None = None
    """Overrides the endpoint's model."""
    stable_schema: dict[str, Any] | None = None
    """A wider schema that is the same for every call in the role, for servers whose prefix cache begins with it."""


class Completion(Struct, frozen=True):
    text: str
    failure: str | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    retries: int = 0
    added_to_prompt: str = ""
    """The schema in words, when the server had no other way to take it."""
    cached_tokens: int = 0
    """The part of `prompt_tokens` that the server read from its cache."""


class Call(Struct, frozen=True):
    key: str
    attempt: int
    """0, or 1 for the repair."""
    role: str
    model: str
    prompt: str
    reply: str
    failure: str | None
    prompt_tokens: int
    completion_tokens: int
    retries: int


class BadReply(Exception):
    """A reply cannot be used. The message is shown to the model, so that it can do better."""


class Model(Protocol):
    @property
    def name(self) -> str: ...

    async def complete(self, prompt: Prompt, messages: Sequence[Message]) -> Completion:
        """Raises `Stopped` when asking again would not help."""


class CallLog(Protocol):
    def find(self, key: str, attempt: int) -> Call | None: ...

    def record(self, call: Call) -> None: ...


class MemoryLog:
    def __init__(self) -> None:
        self._calls: dict[tuple[str, int], Call] = {}

    @property
    def calls(self) -> list[Call]:
        return list(self._calls.values())

    def find(self, key: str, attempt: int) -> Call | None:
        return self._calls.get((key, attempt))

    def record(self, call: Call) -> None:
        self._calls.setdefault((call.key, call.attempt), call)
