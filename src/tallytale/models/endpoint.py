"""A model behind an OpenAI-compatible server."""

import asyncio
import os
import random
from collections import Counter
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from msgspec import Struct
from msgspec.structs import replace

from tallytale.errors import BadInput, Stopped
from tallytale.models.calls import CONTEXT_EXCEEDED, REFUSED, Completion, Message, Prompt
from tallytale.models.dialect import Dialect, Dialects
from tallytale.models.replies import one_line
from tallytale.models.responses import ServerAnswer, ServerFault, Trouble
from tallytale.models.secrets import Secrets, public_url

OPENAI_URL = "https://api.openai.com/v1"

RETRIES = {Trouble.BUSY: 6, Trouble.UNREACHABLE: 4, Trouble.GARBLED: 3, Trouble.HUNG: 2}

_STOPS = {
    Trouble.UNREACHABLE: "Cannot reach {url} ({detail}). Check that the server is running, and --base-url.",
    Trouble.HUNG: "{url} does not answer ({detail}). For a slow model, raise --timeout or lower --concurrency.",
    Trouble.BUSY: "{url} keeps failing ({detail}). Try again later, or with a lower --concurrency.",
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
    """Seconds for one request, from connecting to the last byte."""
    temperature: float | None = None
    extra_body: dict[str, Any] | None = None
    first_wait: float = 0.25
    """Seconds before the first retry, doubled for each one after."""
    longest_wait: float = 60
    """Caps a server's Retry-After."""


class Endpoint:
    def __init__(self, settings: EndpointSettings) -> None:
        key = _key()
        url = _base_url(settings.base_url, key)
        # Imported here because the SDK takes most of a second to load.
        from tallytale.models.transport import Transport

        self.name = settings.model
        self.url = public_url(url)
        self.dialects = Dialects()
        self._settings = settings
        self._secrets = Secrets(key, url)
        self._transport = Transport(url, key, settings.timeout)
        temperature = {} if settings.temperature is None else {"temperature": settings.temperature}
        self._users_fields = temperature | (settings.extra_body or {})

    async def complete(self, prompt: Prompt, messages: Sequence[Message]) -> Completion:
        model = prompt.model or self.name
        dialect = self.dialects.of(model)
        retries: Counter[Trouble] = Counter()
        while True:
            outcome = await self._transport.send(model, dialect.request(prompt, messages) | self._users_fields)
            if isinstance(outcome, ServerAnswer):
                self.dialects.learn(model, prompt, dialect, thought=outcome.thought)
                completion = replace(outcome.completion, text=self._secrets.hide_in_reply(outcome.completion.text))
                break
            if retries[outcome.trouble] < RETRIES.get(outcome.trouble, 0):
                await asyncio.sleep(self._wait(outcome, retries[outcome.trouble]))
                retries[outcome.trouble] += 1
            elif other := _other_dialect(dialect, prompt, outcome):
                dialect = other
            else:
                completion = Completion("", self._failure_or_stop(model, outcome))
                break
        return replace(completion, retries=retries.total(), added_to_prompt=dialect.schema_in_words(prompt))

    async def aclose(self) -> None:
        await self._transport.aclose()

    def _wait(self, fault: ServerFault, retries: int) -> float:
        # Jitter keeps calls that failed together from returning together.
        backoff = self._settings.first_wait * 2.0**retries * random.uniform(0.75, 1)
        return min(max(backoff, fault.retry_after), self._settings.longest_wait)

    def _failure_or_stop(self, model: str, fault: ServerFault) -> str:
        """A fault of this prompt fails only this call. A fault that every call would meet stops the run."""
        detail = one_line(self._secrets.hide_in_error(fault.detail), 200)
        match fault.trouble:
            case Trouble.CONTEXT:
                return CONTEXT_EXCEEDED
            case Trouble.FILTERED:
                return REFUSED
            case Trouble.REJECTED if self.dialects.has_answered(model):
                return f"the server rejected the request ({detail})"
        raise Stopped(_STOPS[fault.trouble].format(url=self.url, model=model, detail=detail))


def _other_dialect(dialect: Dialect, prompt: Prompt, fault: ServerFault) -> Dialect | None:
    if fault.trouble is Trouble.REJECTED:
        return dialect.after_rejection(prompt, fault.detail)
    # vLLM counts the token limit against the context, so it may be the room for thinking that does not fit.
    if fault.trouble is Trouble.CONTEXT and dialect.thinks:
        return replace(dialect, thinks=False)
    return None


def _key() -> str:
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not (key.isascii() and key.isprintable()):
        raise BadInput("OPENAI_API_KEY holds a character that no key has. Copy it again.")
    return key


def _base_url(given: str | None, key: str) -> str:
    url = (given or os.environ.get("OPENAI_BASE_URL", "")).strip()
    if not url and not key:
        raise BadInput("Set OPENAI_API_KEY to use OpenAI, or give --base-url for another server.")
    if url and not _is_web_address(url):
        # A malformed URL is not quoted, since a password in it could not be found and hidden.
        raise BadInput("--base-url or OPENAI_BASE_URL must be a URL such as http://localhost:11434/v1.")
    return url or OPENAI_URL


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and url.isprintable()
    except ValueError:
        return False
