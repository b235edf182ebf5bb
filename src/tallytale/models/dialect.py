"""The ways in which servers differ over what a request may hold."""

import json
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tallytale.models.calls import Message, Prompt
from tallytale.models.replies import safe_text
from tallytale.models.schema import Schema, flattened
from tallytale.models.servers import KnownServer, phrases, switches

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
    thinking_off: str | None = None
    """The name of the switch that is sent."""
    takes_system: bool = True
    exact_schemas: bool = False

    def request(self, prompt: Prompt, messages: Sequence[Message]) -> dict[str, Any]:
        turns = [{"role": role, "content": safe_text(text)} for role, text in messages]
        # Words that are the same in every call go where a prefix cache reaches them.
        turns[0 if prompt.stable_schema and not self.exact_schemas else -1]["content"] += self.schema_in_words(prompt)
        if not self.takes_system and turns[0]["role"] == "system":
            turns[:2] = [{"role": "user", "content": f"{turns[0]['content']}\n\n{turns[1]['content']}"}]
        body = {"messages": turns, self.limit_parameter: prompt.max_tokens + (THINKING_ROOM if self.thinks else 0)}
        if self.thinking_off:
            body |= switches()[self.thinking_off]
        if prompt.schema is None or self.mode is Mode.PROMPT:
            return body
        if self.mode is Mode.JSON_OBJECT:
            return body | {"response_format": {"type": "json_object"}}
        schema = {"name": "reply", "strict": True, "schema": self._schema(prompt)}
        return body | {"response_format": {"type": "json_schema", "json_schema": schema}}

    def schema_in_words(self, prompt: Prompt) -> str:
        if prompt.schema is None or self.mode is Mode.JSON_SCHEMA:
            return ""
        # DeepSeek and OpenAI refuse json_object unless the prompt has the word "json".
        schema = json.dumps(self._schema(prompt), ensure_ascii=False, separators=(",", ":"))
        return f"\n\nReply with one json object that fits this schema:\n{schema}"

    def _schema(self, prompt: Prompt) -> Schema | None:
        if prompt.schema is None or self.exact_schemas:
            return prompt.schema
        return prompt.stable_schema or flattened(prompt.schema)

    def after_rejection(self, prompt: Prompt, complaint: str) -> "Dialect | None":
        """The next thing to try: what the complaint points to, or else each thing that a server might dislike."""
        may_fold = self.takes_system and bool(prompt.system)
        if self.limit_parameter == "max_tokens" and "max_completion_tokens" in complaint:
            # The models that insist on this name are the reasoning ones.
            return replace(self, limit_parameter="max_completion_tokens", thinks=True)
        if self.thinking_off and phrases("thinking").search(complaint):
            return replace(self, thinking_off=None)
        if may_fold and phrases("system_role").search(complaint):
            return replace(self, takes_system=False)
        if prompt.schema is not None and self.mode is not Mode.PROMPT:
            return replace(self, mode=Mode.JSON_OBJECT if self.mode is Mode.JSON_SCHEMA else Mode.PROMPT)
        if self.thinking_off:
            return replace(self, thinking_off=None, mode=Mode.JSON_SCHEMA)
        return replace(self, takes_system=False, mode=Mode.JSON_SCHEMA) if may_fold else None


class Dialects:
    """What has worked for each model. Only an answered request teaches, so calls in flight cannot mislead others."""

    def __init__(self, server: KnownServer | None, users_fields: Iterable[str]) -> None:
        self.server = server
        self._user_decides_thinking = any(phrases("thinking").search(name) for name in users_fields)
        self._known: dict[str, Dialect] = {}
        self._mode_settled: set[str] = set()
        self._useless_switches: set[tuple[str, str | None]] = set()
        self._demanded_switch: dict[str, str] = {}

    def of(self, model: str) -> Dialect:
        known = self._known.get(model, Dialect())
        useful = (name for name in self._switches(model, known) if (model, name) not in self._useless_switches)
        exact = self.server is not None and self.server.exact_schemas
        return replace(known, thinking_off=next(useful, None), exact_schemas=exact)

    def _switches(self, model: str, known: Dialect) -> list[str]:
        if self._user_decides_thinking:
            return []
        if model in self._demanded_switch:
            return [self._demanded_switch[model]]
        if self.server:
            return [self.server.thinking_off] if self.server.thinking_off else []
        return list(switches()) if known.thinks else []

    def switch_demanded_by(self, complaint: str) -> str | None:
        """DashScope refuses some models' calls until their thinking is switched off, and names the field."""
        named = [(field, name) for name, fields in switches().items() for field in fields if field in complaint]
        return max(named, key=lambda pair: len(pair[0]))[1] if named and not self._user_decides_thinking else None

    def has_answered(self, model: str) -> bool:
        return model in self._known

    def learn(self, model: str, prompt: Prompt, first: Dialect, worked: Dialect, *, thought: bool) -> None:
        known = self.of(model)
        # Once a mode has worked, one schema that the server dislikes does not give it up for the rest.
        if prompt.schema is not None and model not in self._mode_settled:
            self._mode_settled.add(model)
            known = replace(known, mode=worked.mode)
        if worked.limit_parameter != Dialect().limit_parameter:
            known = replace(known, limit_parameter=worked.limit_parameter)
        if worked.thinking_off and not first.thinking_off:
            self._demanded_switch[model] = worked.thinking_off
        elif (thought and model not in self._demanded_switch) or worked.thinking_off != first.thinking_off:
            self._useless_switches.add((model, first.thinking_off))
        self._known[model] = replace(
            known,
            thinks=known.thinks or worked.thinks or thought,
            takes_system=known.takes_system and worked.takes_system,
        )
