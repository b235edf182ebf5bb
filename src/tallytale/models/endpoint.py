"""A model behind an OpenAI-compatible server."""

import asyncio
import os
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tallytale.errors import BadInput, Stopped
from tallytale.models.calls import (
    CONTEXT_EXCEEDED,
    GUARDED,
    NO_COMPLETION,
    REFUSED,
    REJECTED,
    Completion,
    Message,
    Prompt,
)
from tallytale.models.dialect import Dialect, Dialects
from tallytale.models.error_prose import ErrorProse
from tallytale.models.proxies import is_web_address, proxy_for
from tallytale.models.replies import one_line
from tallytale.models.responses import ServerAnswer, ServerFault, Trouble
from tallytale.models.secrets import Secrets, public_url
from tallytale.models.servers import server_at
from tallytale.models.slots import Slots

OPENAI_URL = "https://api.openai.com/v1"

RETRIES = {
    Trouble.THROTTLED: 9,  # the waits add up to more than a minute
    Trouble.BUSY: 6,
    Trouble.FAILING: 6,
    Trouble.UNREACHABLE: 4,
    Trouble.GARBLED: 3,
    Trouble.HUNG: 2,
    Trouble.EMPTY: 1,
}

# A filter may hide behind any of these. If a harmless prompt is answered, the fault lay in the other.
_PERHAPS_THE_PROMPT = (Trouble.REJECTED, Trouble.FORBIDDEN, Trouble.FAILING)
_HARMLESS = Prompt("harmless", "probe", "", "Say OK.", None, 16, "")

_STOPS = {
    Trouble.UNREACHABLE: "Cannot reach {url} ({detail}). Check that the server is running, and --base-url.",
    Trouble.HUNG: "{url} does not answer ({detail}). For a slow model, raise --timeout or lower --concurrency.",
    Trouble.BUSY: "{url} keeps failing ({detail}). Try again later, or with a lower --concurrency.",
    Trouble.THROTTLED: "{url} keeps limiting the rate ({detail}). Try again later, or with a lower --concurrency.",
    Trouble.FAILING: "{url} keeps failing ({detail}). Try again later, or with a lower --concurrency.",
    Trouble.PROXY: "A proxy would not pass the request on to {url} ({detail}).",
    Trouble.FORBIDDEN: "{url} forbids the request ({detail}). Check that the account may use {model} from here.",
    Trouble.SPENDING_LIMIT: "{url} says that a spending limit is reached ({detail}). Raise it with that service.",
    Trouble.GARBLED: "{url} does not send chat completions (it sent: {detail}). Check --base-url.",
    Trouble.WRONG_KEY: "{url} refused the API key ({detail}). Check OPENAI_API_KEY.",
    Trouble.NO_CREDIT: "{url} says that the account has no credit or quota left ({detail}).",
    Trouble.NOT_FOUND: (
        "{url} does not serve the model {model} ({detail}). Check the name, and --base-url, which usually ends in /v1."
    ),
    Trouble.REJECTED: "{url} rejected the request ({detail}). Check --model, --temperature and --extra-body.",
}


class EndpointSettings(Struct, frozen=True):
    model: str
    base_url: str | None = None
    """By default OPENAI_BASE_URL, or else OpenAI."""
    timeout: float = 300
    """Seconds for one request, from connecting to the last byte, less any wait behind our other requests."""
    temperature: float | None = None
    extra_body: dict[str, Any] | None = None
    first_wait: float = 0.25
    """Seconds before the first retry, doubled for each one after."""
    longest_wait: float = 60
    """Caps a server's Retry-After."""


class Endpoint:
    """Endpoints that are given the same `slots` share them."""

    def __init__(self, settings: EndpointSettings, slots: Slots | None = None) -> None:
        key = _key()
        url = _base_url(settings.base_url, key)
        self._proxy = proxy_for(url)
        # Imported here because the SDK takes most of a second to load.
        from tallytale.models.transport import Transport

        self.name = settings.model
        self.url = public_url(url)
        self.identity = f"{self.url} {settings.temperature} {settings.extra_body}"
        """All but the model's name that decides how well it answers."""
        self.dialects = Dialects(server_at(url), settings.extra_body or ())
        self._settings = settings
        self._slots = slots
        self._error_prose = ErrorProse(self.url)
        self._secrets = Secrets(key, url, self._proxy.url if self._proxy else "")
        self._transport = Transport(url, key, settings.timeout, self._proxy.url if self._proxy else None)
        temperature = {} if settings.temperature is None else {"temperature": settings.temperature}
        self._users_fields = temperature | (settings.extra_body or {})

    async def complete(self, prompt: Prompt, messages: Sequence[Message]) -> Completion:
        model = prompt.model or self.name
        first = dialect = self.dialects.of(model)
        tried = {dialect}
        retries: Counter[Trouble] = Counter()
        while True:
            outcome = await self._send(model, dialect.request(prompt, messages))
            if isinstance(outcome, ServerAnswer):
                self.dialects.server = self.dialects.server or outcome.server
                self.dialects.learn(model, prompt, first, dialect, thought=outcome.thought)
                completion = self._completion(prompt, outcome)
                self._error_prose.note(messages, self._secrets.hide_in_error(completion.text))
                break
            if retries[outcome.trouble] < RETRIES.get(outcome.trouble, 0):
                await asyncio.sleep(self._wait(outcome, retries[outcome.trouble]))
                retries[outcome.trouble] += 1
            elif other := next((d for d in self._other_dialects(dialect, prompt, outcome) if d not in tried), None):
                tried.add(dialect := other)
            else:
                completion = Completion("", await self._failure_or_stop(model, dialect, outcome))
                break
        return replace(completion, retries=retries.total(), added_to_prompt=dialect.schema_in_words(prompt))

    async def aclose(self) -> None:
        await self._transport.aclose()

    async def _send(self, model: str, request: dict[str, Any]) -> ServerAnswer | ServerFault:
        async with self._slots.one() if self._slots else nullcontext():
            self._error_prose.stop_if_resting()
            return await self._transport.send(model, request | self._users_fields)

    def _completion(self, prompt: Prompt, answer: ServerAnswer) -> Completion:
        completion = answer.completion
        if prompt.schema is not None and answer.json_in_thoughts:
            completion = replace(completion, text=answer.json_in_thoughts, failure=None)
        return replace(completion, text=self._secrets.hide_in_reply(completion.text))

    def _other_dialects(self, dialect: Dialect, prompt: Prompt, fault: ServerFault) -> Iterator[Dialect]:
        if fault.trouble is Trouble.REJECTED:
            if not dialect.thinking_off and (switch := self.dialects.switch_demanded_by(fault.detail)):
                yield replace(dialect, thinking_off=switch)
            if other := dialect.after_rejection(prompt, fault.detail):
                yield other
        # vLLM counts the token limit against the context, so it may be the room for thinking that does not fit.
        if fault.trouble is Trouble.CONTEXT:
            yield replace(dialect, thinks=False)

    def _wait(self, fault: ServerFault, retries: int) -> float:
        # Jitter keeps calls that failed together from returning together.
        backoff = self._settings.first_wait * 2.0**retries * random.uniform(0.75, 1)
        return min(max(backoff, fault.retry_after), self._settings.longest_wait)

    async def _failure_or_stop(self, model: str, dialect: Dialect, fault: ServerFault) -> str:
        """A fault of this prompt fails only this call. A fault that every call would meet stops the run."""
        detail = one_line(self._secrets.hide_in_error(fault.detail), 200)
        match fault.trouble:
            case Trouble.CONTEXT:
                return CONTEXT_EXCEEDED
            case Trouble.FILTERED:
                return REFUSED
            case Trouble.EMPTY:
                return NO_COMPLETION
            case Trouble.GUARDRAIL:
                return f"{GUARDED} ({detail})"
        if await self._lies_in_the_prompt(model, dialect, fault):
            return f"{REJECTED} ({detail})"
        cause = _STOPS[fault.trouble].format(url=self.url, model=model, detail=detail)
        if proxy := self._proxy:
            cause += f" {proxy.variable} sends requests through the proxy {public_url(proxy.url)}: see also NO_PROXY."
        raise Stopped(cause)

    async def _lies_in_the_prompt(self, model: str, dialect: Dialect, fault: ServerFault) -> bool:
        """A resumed run may have only the blocked prompt left to send, and so no other answer to compare with."""
        if fault.trouble is Trouble.REJECTED and self.dialects.has_answered(model):
            return True
        if fault.trouble not in _PERHAPS_THE_PROMPT:
            return False
        request = replace(dialect, thinks=False).request(_HARMLESS, [("user", _HARMLESS.user)])
        return isinstance(await self._send(model, request), ServerAnswer)


def _key() -> str:
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not (key.isascii() and key.isprintable()):
        raise BadInput("OPENAI_API_KEY holds a character that no key has. Copy it again.")
    return key


def _base_url(given: str | None, key: str) -> str:
    url = (given or os.environ.get("OPENAI_BASE_URL", "")).strip()
    if not url and not key:
        raise BadInput("Set OPENAI_API_KEY to use OpenAI, or give --base-url for another server.")
    if url and not is_web_address(url):
        # A malformed URL is not quoted, since a password in it could not be found and hidden.
        raise BadInput("--base-url or OPENAI_BASE_URL must be a URL such as http://localhost:11434/v1.")
    return url or OPENAI_URL
