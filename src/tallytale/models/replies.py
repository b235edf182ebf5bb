"""Reading a model's text, which may be anything at all."""

import json
import math
import re
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from tallytale.models.calls import BLANK, TOO_LONG, BadReply
from tallytale.models.servers import phrases

Shape = TypeVar("Shape", bound=BaseModel)

LONGEST_REPLY = 32_000
_DEEPEST = 32
_MOST_DIGITS = 18
_TOO_DEEP = "the JSON is nested too deeply"

# PostgreSQL refuses NUL, UTF-8 refuses lone surrogates, and terminals obey the other controls.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_OBJECT_OPENS = re.compile(r'\{\s*["}]')


def safe_text(text: str) -> str:
    """The text without the characters that cannot be stored or shown."""
    return _UNSAFE.sub("", text)


def one_line(text: str, limit: int = 300) -> str:
    line = " ".join(safe_text(text).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def drop_thinking(text: str) -> str:
    """What follows a model's thoughts. A template may open the tag for it, and a token limit may leave it open."""
    if _is_one_object(text):
        return text.strip()
    after_thoughts = phrases("thought_closes").split(text)[-1]
    return phrases("answer_markers").sub("", phrases("thought_opens").split(after_thoughts, maxsplit=1)[0]).strip()


def _is_one_object(text: str) -> bool:
    """Then any marker in it is part of a string."""
    try:
        return isinstance(json.loads(text, strict=False), dict)
    except (ValueError, RecursionError):
        return False


def parse_json(text: str, shape: type[Shape]) -> Shape:
    """The one JSON object in a reply, whatever prose or code fence is round it."""
    value = _made_safe(_only_object(drop_thinking(text)), depth=0)
    try:
        # Validating as JSON lets a strict shape take a list for a tuple and a string for an enum.
        return shape.model_validate_json(json.dumps(value))
    except ValidationError as error:
        raise BadReply(_first_faults(error)) from None


def _only_object(text: str) -> object:
    if not text:
        raise BadReply(BLANK)
    if len(text) > LONGEST_REPLY:
        raise BadReply(TOO_LONG)
    opening = _OBJECT_OPENS.search(text)
    if opening is None:
        raise BadReply("the reply holds no JSON object")
    try:
        value, end = _DECODER.raw_decode(text, opening.start())
    except json.JSONDecodeError as error:
        raise BadReply(f"the JSON is malformed: {error}") from None
    except RecursionError:
        raise BadReply(_TOO_DEEP) from None
    if _OBJECT_OPENS.search(text, end):
        raise BadReply("the reply holds more than one JSON object")
    return value


def _made_safe(value: object, depth: int) -> object:
    """JSON escapes can spell what `safe_text` has already taken out of the reply."""
    if depth > _DEEPEST:
        raise BadReply(_TOO_DEEP)
    match value:
        case str():
            return safe_text(value)
        case list():
            return [_made_safe(item, depth + 1) for item in value]
        case dict():
            return {safe_text(key): _made_safe(item, depth + 1) for key, item in value.items()}
    return value


def _small_integer(digits: str) -> int:
    if len(digits.lstrip("-")) > _MOST_DIGITS:
        raise BadReply("a number is too large")
    return int(digits)


def _finite_number(digits: str) -> float:
    number = float(digits)
    if not math.isfinite(number):
        raise BadReply("a number is not finite")
    return number


# Not strict, because models put real line breaks in strings.
_DECODER = json.JSONDecoder(
    parse_int=_small_integer, parse_float=_finite_number, parse_constant=_finite_number, strict=False
)


def _first_faults(error: ValidationError) -> str:
    faults = error.errors(include_url=False, include_input=False)[:3]
    return one_line("; ".join(f"{'.'.join(map(str, fault['loc'])) or 'reply'}: {fault['msg']}" for fault in faults))
