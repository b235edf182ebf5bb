"""Sorting what a server sends back into an answer or a kind of fault."""

import json
import re
import time
from email.utils import parsedate_to_datetime
from enum import Enum, auto

from msgspec import Struct

from tallytale.models.calls import BLANK, CUT_OFF, REFUSED, Completion
from tallytale.models.replies import drop_thinking, safe_text

_MOST_CREDIBLE_TOKENS = 10_000_000
_LONGEST_COMPLAINT = 10_000


class Trouble(Enum):
    UNREACHABLE = auto()
    HUNG = auto()
    BUSY = auto()
    GARBLED = auto()
    WRONG_KEY = auto()
    NO_CREDIT = auto()
    NOT_FOUND = auto()
    CONTEXT = auto()
    FILTERED = auto()
    REJECTED = auto()


class ServerFault(Struct, frozen=True):
    trouble: Trouble
    detail: str
    """Holds the server's own words, which may hold the key."""
    retry_after: float = 0


class ServerAnswer(Struct, frozen=True):
    completion: Completion
    thought: bool


_NO_CREDIT = re.compile(r"insufficient.(quota|balance)|arrearage|credit balance", re.IGNORECASE)
_WRONG_KEY = re.compile(r"(invalid|incorrect).api.key|api.key.(not.valid|invalid)", re.IGNORECASE)
_NO_MODEL = re.compile(
    r"model.not.(found|exist)|(invalid|unknown|not a valid) model|model \S+ not found", re.IGNORECASE
)
_CONTEXT = re.compile(r"context.(length|size|window)|(prompt|input) is too long|range of input length", re.IGNORECASE)
# llama.cpp, when the calls in flight fill its context together; each would fit alone.
_SHARED_CONTEXT_FULL = "Context size has been exceeded"
_FILTERED = re.compile(r"content.(filter|policy|management|exists risk)|data_?inspection|moderation", re.IGNORECASE)
_FORMAT = re.compile(r"response_format|json.schema|grammar", re.IGNORECASE)


def read_success(body: bytes) -> ServerAnswer | ServerFault:
    text = body.decode(errors="replace")
    envelope = _json(text)
    if error := _at(envelope, "error"):
        code = str(_at(error, "code"))
        return read_error(int(code) if re.fullmatch(r"[45][0-9][0-9]", code) else 502, text, None)
    choice = _at(envelope, "choices", 0)
    if not isinstance(choice, dict):
        return ServerFault(Trouble.GARBLED, text.strip()[:_LONGEST_COMPLAINT] or "an empty body")
    if choice.get("error") or choice.get("finish_reason") in ("error", "insufficient_system_resource"):
        return ServerFault(Trouble.BUSY, _complaint(choice) or "the provider failed in the middle of the reply")
    return _answer(choice, _at(envelope, "usage"))


def read_error(status: int, body: str, retry_after: str | None) -> ServerFault:
    head = body.strip()[:_LONGEST_COMPLAINT]
    detail = f"HTTP {status}: {_complaint(_json(head)) or head or 'no reason given'}"
    return ServerFault(_trouble(status, head), detail, _seconds(retry_after))


def _trouble(status: int, body: str) -> Trouble:
    if status == 402 or _NO_CREDIT.search(body):
        return Trouble.NO_CREDIT
    if status in (408, 409, 425, 429) or _SHARED_CONTEXT_FULL in body:
        return Trouble.BUSY
    if status in (400, 403) and _FILTERED.search(body):
        return Trouble.FILTERED
    if status in (401, 403, 407) or _WRONG_KEY.search(body):
        return Trouble.WRONG_KEY
    if status == 413 or _CONTEXT.search(body):
        return Trouble.CONTEXT
    if _FORMAT.search(body):
        return Trouble.REJECTED
    if status < 400 or status in (404, 405, 501) or _NO_MODEL.search(body):
        return Trouble.NOT_FOUND
    return Trouble.BUSY if status >= 500 else Trouble.REJECTED


def _answer(choice: dict[str, object], usage: object) -> ServerAnswer:
    message, finish = choice.get("message"), choice.get("finish_reason")
    content = safe_text(_content(_at(message, "content"))).strip()
    text = drop_thinking(content)
    failure: str | None
    if finish == "length":
        failure = CUT_OFF
    elif finish == "content_filter" or _at(message, "refusal"):
        failure = REFUSED
    else:
        failure = None if text else BLANK
    thought = bool(
        text != content
        or _at(message, "reasoning_content")
        or _at(message, "reasoning")
        or _at(usage, "completion_tokens_details", "reasoning_tokens")
        or (failure == CUT_OFF and not text)
    )
    read, written = _tokens(usage, "prompt_tokens"), _tokens(usage, "completion_tokens")
    # Gemini counts thinking in the total alone.
    written = max(written, _tokens(usage, "total_tokens") - read)
    return ServerAnswer(Completion(text, failure, read, written), thought)


def _content(content: object) -> str:
    if isinstance(content, list):
        return "".join(text for part in content if isinstance(text := _at(part, "text"), str))
    return content if isinstance(content, str) else ""


def _tokens(usage: object, name: str) -> int:
    count = _at(usage, name)
    return count if type(count) is int and 0 <= count <= _MOST_CREDIBLE_TOKENS else 0


def _complaint(envelope: object) -> str:
    for path in (("error", "message"), (0, "error", "message"), ("error",), ("message",), ("detail",)):
        if isinstance(words := _at(envelope, *path), str):
            return words[:_LONGEST_COMPLAINT]
    return ""


def _seconds(retry_after: str | None) -> float:
    if retry_after is None:
        return 0
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after):
        return float(retry_after)
    try:
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except (ValueError, OverflowError):
        return 0


def _json(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None


def _at(value: object, *path: str | int) -> object:
    """What lies at the path, or None if the value is not shaped that way."""
    for step in path:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
        else:
            return None
    return value
