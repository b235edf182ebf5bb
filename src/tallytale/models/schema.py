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


def flattened(schema: Schema) -> Schema:
    """With each choice between objects made into one object. OpenAI refuses branches that share their first key."""
    if "anyOf" in schema:
        return _merged(schema["anyOf"])
    if "properties" in schema:
        return record(**{name: flattened(part) for name, part in schema["properties"].items()})
    return schema | {"items": flattened(schema["items"])} if "items" in schema else schema


def _merged(choices: list[Schema]) -> Schema:
    branches = [branch for choice in choices for branch in choice.get("anyOf", [choice])]
    objects = [branch["properties"] for branch in branches if "properties" in branch]
    words = [word for branch in branches if branch["type"] == "string" for word in branch.get("enum", ())]
    merged = [one_of(words)] if words else []
    if objects:
        names = dict.fromkeys(name for fields in objects for name in fields)
        merged.append(record(**{name: _merged([fields.get(name, _NULL) for fields in objects]) for name in names}))
    for branch in branches:
        is_merged = "properties" in branch or (branch["type"] == "string" and "enum" in branch)
        if not is_merged and flattened(branch) not in merged:
            merged.append(flattened(branch))
    return merged[0] if len(merged) == 1 else {"anyOf": merged}
