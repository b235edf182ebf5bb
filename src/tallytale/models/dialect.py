"""The ways in which servers differ over what a request may hold."""

import json
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tallytale.models.calls import Message, Prompt
from tallytale.models.replies import safe_text

THINKING_ROOM = 4096


class Mode(StrEnum):
    """How a server is told the shape of a reply, best first."""

    JSON_SCHEMA = "json_schema"
    JSON_OBJECT = "json_object"
    PROMPT = "prompt"


class Dialect(Struct, frozen=True):
    mode: Mode = Mode.JSON_SCHEMA
    # The older name comes first because Ollama ignores the newer one without a word, while OpenAI objects.
    limit_parameter: str = "max_tokens"
    thinks: bool = False

    def request(self, prompt: Prompt, messages: Sequence[Message]) -> dict[str, Any]:
        turns = [{"role": role, "content": safe_text(text)} for role, text in messages]
        turns[-1]["content"] += self.schema_in_words(prompt)
        body = {"messages": turns, self.limit_parameter: prompt.max_tokens + (THINKING_ROOM if self.thinks else 0)}
        if prompt.schema is None or self.mode is Mode.PROMPT:
            return body
        if self.mode is Mode.JSON_OBJECT:
            return body | {"response_format": {"type": "json_object"}}
        schema = {"name": "reply", "strict": True, "schema": prompt.schema}
        return body | {"response_format": {"type": "json_schema", "json_schema": schema}}

    def schema_in_words(self, prompt: Prompt) -> str:
        if prompt.schema is None or self.mode is Mode.JSON_SCHEMA:
            return ""
        # DeepSeek and OpenAI refuse json_object unless the prompt has the word "json".
        schema = json.dumps(prompt.schema, ensure_ascii=False, separators=(",", ":"))
        return f"\n\nReply with one json object that fits this schema:\n{schema}"

    def after_rejection(self, prompt: Prompt, complaint: str) -> "Dialect | None":
        """The next thing to try. Complaints about the format vary too much to be recognised, so it is the default."""
        if self.limit_parameter == "max_tokens" and "max_completion_tokens" in complaint:
            # The models that insist on this name are the reasoning ones.
            return replace(self, limit_parameter="max_completion_tokens", thinks=True)
        if prompt.schema is None or self.mode is Mode.PROMPT:
            return None
        return replace(self, mode=Mode.JSON_OBJECT if self.mode is Mode.JSON_SCHEMA else Mode.PROMPT)


class Dialects:
    """What has worked for each model. Only an answered request teaches, so calls in flight cannot mislead others."""

    def __init__(self) -> None:
        self._known: dict[str, Dialect] = {}
        self._mode_settled: set[str] = set()

    def of(self, model: str) -> Dialect:
        return self._known.get(model, Dialect())

    def has_answered(self, model: str) -> bool:
        return model in self._known

    def learn(self, model: str, prompt: Prompt, worked: Dialect, *, thought: bool) -> None:
        known = self.of(model)
        # Once a mode has worked, one schema that the server dislikes does not give it up for the rest.
        if prompt.schema is not None and model not in self._mode_settled:
            self._mode_settled.add(model)
            known = replace(known, mode=worked.mode)
        if worked.limit_parameter != Dialect().limit_parameter:
            known = replace(known, limit_parameter=worked.limit_parameter)
        self._known[model] = replace(known, thinks=known.thinks or worked.thinks or thought)
