"""A few small questions that show what an endpoint and its model can do."""

import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from pydantic import BaseModel, ConfigDict, Field

from tallytale.models.caller import Caller
from tallytale.models.calls import Completion, MemoryLog, Message, Prompt
from tallytale.models.dialect import Dialect, Mode
from tallytale.models.endpoint import Endpoint
from tallytale.models.replies import parse_json
from tallytale.models.schema import Schema, boolean, integer, listing, nullable, one_of, record, text


class Probe(Struct, frozen=True):
    name: str
    prompt: Prompt
    parse: Callable[[str], object]


class ProbeResult(Struct, frozen=True):
    name: str
    failure: str | None
    repaired: bool
    schema_refused: bool
    """The server takes schemas, but not this one."""


class Findings(Struct, frozen=True):
    model: str
    dialect: Dialect
    reports_usage: bool
    median_seconds: float
    results: tuple[ProbeResult, ...]


class _Reply(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Choice(_Reply):
    place: Literal["quay", "market"]


class _Gift(_Reply):
    coins: int = Field(ge=1, le=9)
    to: Literal["mara"] | None


class _Remark(_Reply):
    says: str
    true: bool


class _Talk(_Reply):
    remarks: list[_Remark] = Field(max_length=2)


def _probe(name: str, question: str, schema: Schema | None, parse: Callable[[str], object]) -> Probe:
    system, repair = "You live in a harbour town. Answer briefly.", "That could not be used: {problem}. Answer again."
    return Probe(name, Prompt(name, "probe", system, question, schema, 150, repair), parse)


PROBES = (
    _probe("plain text", "Say good morning, in three words at most.", None, str),
    _probe(
        "a choice",
        'You need fish. Where do you go? Reply in JSON: {"place": "quay" or "market"}',
        record(place=one_of(["quay", "market"])),
        partial(parse_json, shape=_Choice),
    ),
    _probe(
        "a number",
        'Give Mara some coins. Reply in JSON: {"coins": 1 to 9, "to": "mara" or null}',
        record(coins=integer(1, 9), to=nullable(one_of(["mara"]))),
        partial(parse_json, shape=_Gift),
    ),
    _probe(
        "a nested list",
        'Make one short remark on the weather. Reply in JSON: {"remarks": [{"says": text, "true": true or false}]}',
        record(remarks=listing(record(says=text(60), true=boolean()), 2)),
        partial(parse_json, shape=_Talk),
    ),
)


class _Watched:
    """Sees completions before the caller fills in missing usage with estimates."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.name = endpoint.name
        self.seconds: list[float] = []
        self.reports_usage = False
        self.schema_was_in_words = False
        self._endpoint = endpoint

    async def complete(self, prompt: Prompt, messages: Sequence[Message]) -> Completion:
        started = time.perf_counter()
        completion = await self._endpoint.complete(prompt, messages)
        self.seconds.append(time.perf_counter() - started)
        self.reports_usage |= completion.prompt_tokens + completion.completion_tokens > 0
        self.schema_was_in_words = bool(completion.added_to_prompt)
        return completion


async def examine(
    endpoint: Endpoint, model: str, probes: Sequence[Probe], budget_tokens: int | None = None
) -> Findings:
    """Asks one probe at a time, so that the latency is the model's and not its queue's."""
    watched, log = _Watched(endpoint), MemoryLog()
    results = []
    for probe in probes:
        # A caller of its own, since one that saw most probes fail would stop before the report.
        spent = sum(call.prompt_tokens + call.completion_tokens for call in log.calls)
        caller = Caller(watched, log, budget_tokens=budget_tokens, spent_tokens=spent)
        await caller.ask(replace(probe.prompt, model=model), probe.parse)
        last = log.calls[-1]
        refused = watched.schema_was_in_words and endpoint.dialects.of(model).mode is Mode.JSON_SCHEMA
        results.append(ProbeResult(probe.name, last.failure, last.attempt > 0, refused))
    median = statistics.median(watched.seconds)
    return Findings(model, endpoint.dialects.of(model), watched.reports_usage, median, tuple(results))
