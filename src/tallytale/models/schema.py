"""JSON schemas in the subset that OpenAI's strict mode, llama.cpp and Ollama all take."""

from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]

# OpenAI limits the total length of an enum with more values than this.
MOST_CHOICES = 250
# llama.cpp, and so Ollama, cannot build a grammar with much longer repetitions.
LONGEST_BOUND = 1000

_NULL = {"type": "null"}


def record(**fields: Schema) -> Schema:
    """An object with exactly these fields, which a model writes in this order."""
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def one_of(ids: Iterable[str]) -> Schema:
    """One of these strings. With none to choose from, null; with too many to list, any string."""
    choices = list(dict.fromkeys(ids))
    if not choices:
        return dict(_NULL)
    if len(choices) > MOST_CHOICES:
        return text(max(map(len, choices)))
    return {"type": "string", "enum": choices}


def text(max_length: int) -> Schema:
    return {"type": "string", "maxLength": max_length} if max_length <= LONGEST_BOUND else {"type": "string"}


def integer(low: int, high: int) -> Schema:
    return {"type": "integer", "minimum": low, "maximum": high}


def boolean() -> Schema:
    return {"type": "boolean"}


def listing(item: Schema, max_items: int) -> Schema:
    return {"type": "array", "items": item, "maxItems": 0 if item == _NULL else max_items}


def nullable(schema: Schema) -> Schema:
    return schema if schema == _NULL else {"anyOf": [schema, dict(_NULL)]}
