"""Sorting what a server sends back into an answer or a kind of fault."""

import json
import re
import time
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from itertools import islice

from msgspec import Struct

from tallytale.models.calls import BLANK, CUT_OFF, REFUSED, Completion
from tallytale.models.replies import drop_thinking, safe_text
from tallytale.models.servers import KnownServer, phrases, server_that_sent

_MOST_CREDIBLE_TOKENS = 10_000_000
_LONGEST_COMPLAINT = 10_000
_MOST_OPENINGS = 50


class Trouble(Enum):
    UNREACHABLE = auto()
    HUNG = auto()
    BUSY = auto()
    THROTTLED = auto()
    FAILING = auto()
    GARBLED = auto()
    EMPTY = auto()
    PROXY = auto()
    FORBIDDEN = auto()
    SPENDING_LIMIT = auto()
    GUARDRAIL = auto()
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
    json_in_thoughts: str
    """LM Studio holds the thoughts to the schema, and leaves the content empty."""
    server: KnownServer | None


_WAIT = re.compile(
    r"(?:retry_?delay|retry.(?:in|after)|try again (?:in|after))[\\\"':\s]{1,8}"
    r"(?:(?P<minutes>\d{1,6})\s?m(?:in\w*)?(?![a-z]))?(?:(?P<number>\d{1,6}(?:\.\d+)?)\s?(?P<unit>ms|s))?",
    re.IGNORECASE,
)


def read_success(body: bytes) -> ServerAnswer | ServerFault:
    text = body.decode(errors="replace")
    envelope = _json(text)
    if error := _at(envelope, "error") or _at(envelope, 0, "error") or _at(envelope, "choices", 0, "error"):
        code = str(_at(error, "code"))
        status = int(code) if re.fullmatch(r"[45][0-9][0-9]", code) else 502
        return read_error(status, json.dumps({"error": error}, ensure_ascii=False), None)
    choice = _at(envelope, "choices", 0)
    if not isinstance(choice, dict):
        head = text.strip()[:_LONGEST_COMPLAINT]
        if not isinstance(envelope, dict):
            return ServerFault(Trouble.GARBLED, head or "an empty body")
        return ServerFault(_account_trouble(head) or Trouble.EMPTY, _complaint(envelope) or head)
    if choice.get("finish_reason") in ("error", "insufficient_system_resource") and not _is_filtered(choice):
        return ServerFault(Trouble.FAILING, "the provider failed in the middle of the reply")
    return _answer(choice, _at(envelope, "usage"), server_that_sent(text))


def read_error(status: int, body: str, retry_after: str | None) -> ServerFault:
    head = body.strip()[:_LONGEST_COMPLAINT]
    detail = f"HTTP {status}: {_complaint(_json(head)) or head or 'no reason given'}"
    # A message in Chinese may be written in JSON escapes.
    return ServerFault(
        _trouble(status, f"{head}\n{_complaint(_json(head))}"),
        detail,
        max(_seconds(retry_after), _seconds_asked_in(head)),
    )


def _trouble(status: int, body: str) -> Trouble:
    def says(kind: str) -> bool:
        return bool(phrases(kind).search(own_words))

    # OpenRouter quotes the prompt that it flagged, and a story may speak of anything.
    own_words = re.sub(r'"flagged_input"\s*:\s*"(?:[^"\\]|\\.)*"', "", body)
    if status == 407:
        return Trouble.PROXY
    if status == 429 and says("minute_limit") and not says("daily_limit"):
        return Trouble.THROTTLED
    if trouble := _account_trouble(own_words):
        return trouble
    if status in (401, 402):
        return Trouble.WRONG_KEY if status == 401 else Trouble.NO_CREDIT
    if status in (408, 409, 425, 429) or says("shared_context_full"):
        return Trouble.BUSY
    if status != 404 and not says("no_model") and (says("guardrail") or says("filtered")):
        return Trouble.GUARDRAIL if status == 403 or says("guardrail") else Trouble.FILTERED
    if status in (403, 451):
        return Trouble.FORBIDDEN
    if status == 413 or says("context"):
        return Trouble.CONTEXT
    if says("format") or says("system_role"):
        return Trouble.REJECTED
    if status < 400 or status in (404, 405, 501) or says("no_model"):
        return Trouble.NOT_FOUND
    return Trouble.FAILING if status >= 500 else Trouble.REJECTED


def _account_trouble(body: str) -> Trouble | None:
    kinds = {"no_credit": Trouble.NO_CREDIT, "spending_limit": Trouble.SPENDING_LIMIT, "wrong_key": Trouble.WRONG_KEY}
    return next((trouble for kind, trouble in kinds.items() if phrases(kind).search(body)), None)


def _is_filtered(choice: dict[str, object]) -> bool:
    reasons = " ".join(str(choice.get(name)) for name in ("finish_reason", "native_finish_reason"))
    return any(phrases(kind).search(reasons) for kind in ("filtered", "guardrail")) or "refusal" in reasons


def _answer(choice: dict[str, object], usage: object, server: KnownServer | None) -> ServerAnswer:
    message = choice.get("message")
    content = safe_text(_content(_at(message, "content"))).strip()
    reasoning = _at(message, "reasoning_content") or _at(message, "reasoning")
    text = drop_thinking(content)
    failure: str | None
    if str(choice.get("finish_reason")).lower() in ("length", "max_tokens"):
        failure = CUT_OFF
    elif _is_filtered(choice) or _at(message, "refusal"):
        failure = REFUSED
    else:
        failure = None if text else BLANK
    read, written = _tokens(usage, "prompt_tokens"), _tokens(usage, "completion_tokens")
    # Gemini counts thinking in the total alone.
    hidden = max(0, _tokens(usage, "total_tokens") - read - written)
    thought = bool(
        text != content
        or reasoning
        or (hidden and read)
        or _at(usage, "completion_tokens_details", "reasoning_tokens")
        or (failure == CUT_OFF and not text)
    )
    cached = max(
        _tokens(_at(usage, "prompt_tokens_details"), "cached_tokens"),
        *(_tokens(usage, name) for name in ("prompt_cache_hit_tokens", "cache_read_input_tokens", "cached_tokens")),
    )
    completion = Completion(text, failure, read, written + hidden, cached_tokens=min(cached, read))
    return ServerAnswer(completion, thought, _closing_object(_content(reasoning)) if failure == BLANK else "", server)


def _closing_object(thoughts: str) -> str:
    text = safe_text(thoughts)[-_LONGEST_COMPLAINT:].strip().removesuffix("```").strip()
    endings = (text[opening.start() :] for opening in islice(re.finditer(r"\{", text), _MOST_OPENINGS))
    return next((ending for ending in endings if _json(ending)), "")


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


def _seconds_asked_in(body: str) -> float:
    waits = (
        60 * int(asked["minutes"] or 0) + float(asked["number"] or 0) / (1000 if asked["unit"] == "ms" else 1)
        for asked in _WAIT.finditer(body)
    )
    return max(waits, default=0)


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
