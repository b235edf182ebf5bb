"""Retells Pydantic's errors in an author's words, and notes which values they leave unread."""

from collections.abc import Iterator
from enum import Enum
from itertools import islice
from types import NoneType
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tallytale.files.document import Document
from tallytale.files.limits import MAX_PROBLEMS
from tallytale.files.problems import DocumentPath, Problem, spell
from tallytale.files.shapes import bare, fields_of, is_list, is_mapping, is_model, is_union, shape_at
from tallytale.files.syntax import FULL_WIDTH_COLON_FIX
from tallytale.files.wording import PUT_IN_QUOTES, closest, excerpt, one_of, suggest

_KEY_MARKER = "[key]"
_STRAY_COMMA_FIX = f"A comma inside {{ }} starts a new key. If this is the end of a longer text, {PUT_IN_QUOTES}"
_BOUNDS = {"ge": "at least", "gt": "more than", "le": "at most", "lt": "less than"}


class Mismatch(NamedTuple):
    problem: Problem
    unread: tuple[DocumentPath, ...]


def mismatches(error: ValidationError, shape: Any, document: Document) -> Iterator[Mismatch]:
    real = islice((details for details in error.errors(include_url=False) if not _is_echo(details)), MAX_PROBLEMS * 2)
    by_path = {details["loc"]: details for details in (_at_union(details, shape, document) for details in real)}
    # Unknown keys come first, so that a misspelt key is not reported a second time as a missing one.
    ordered = sorted(by_path.values(), key=lambda details: details["type"] != "extra_forbidden")
    misspelt: set[DocumentPath | None] = set()
    for details in ordered:
        path = details["loc"]
        if details["type"] == "extra_forbidden":
            mismatch, meant = _unknown_key(path, shape, document)
            misspelt.add(meant)
            yield mismatch
        elif details["type"] == "missing":
            if path not in misspelt:
                yield Mismatch(_missing(path, shape_at(shape, path)), (path,))
        elif path[-1:] == (_KEY_MARKER,):
            yield Mismatch(_bad_key(details, shape_at(shape, path[:-2]), document), ())
        else:
            problem = Problem(path, *_bad_value(details, spell(path), shape_at(shape, path), document))
            yield Mismatch(problem, () if details["type"] == "too_long" else (path,))


def _is_echo(details: ErrorDetails) -> bool:
    """Pydantic also calls a list too short when it is long enough but its items are faulty."""
    return details["type"] == "too_short" and len(details["input"]) >= details["ctx"]["min_length"]


def _at_union(details: ErrorDetails, shape: Any, document: Document) -> ErrorDetails:
    """Pydantic complains once for each form that a value may take. An author is told once, about the value."""
    for length in range(len(details["loc"])):
        if is_union(shape_at(shape, path := details["loc"][:length])):
            return ErrorDetails(type="union", loc=path, msg=details["msg"], input=document.nearest(path).plain())
    return details


def _unknown_key(path: DocumentPath, shape: Any, document: Document) -> tuple[Mismatch, DocumentPath | None]:
    """The mismatch, and the path of the key that was probably meant."""
    owner, key, node = path[:-1], str(path[-1]), document.nearest(path)
    known = fields_of(shape_at(shape, owner))
    absent = [name for name in known if document.nearest(owner).child(name) is None]
    meant = closest(key.replace("：", ":").partition(":")[0], absent)
    if "：" in key and meant:
        fix = FULL_WIDTH_COLON_FIX
    elif ":" in key and meant:
        fix = "Put a space after the colon."
    elif node.in_braces and node.value is None:
        fix, meant = _STRAY_COMMA_FIX, None
    elif key != key.lstrip():
        fix = "Indent it with ordinary spaces, not full-width or non-breaking ones."
    else:
        fix = suggest(key, absent, f"remove it, or check its indentation. A key here may be {one_of(known)}.")
    problem = Problem(path, f'{spell(owner)} has an unknown key, "{excerpt(key)}".', fix)
    if meant:
        return Mismatch(problem, ((*owner, meant),)), (*owner, meant)
    # A whole section under an unrecognisable name may be any of those that are absent.
    unread = tuple((*owner, name) for name in absent) if isinstance(node.value, dict) else ()
    return Mismatch(problem, unread), None


def _missing(path: DocumentPath, shape: Any) -> Problem:
    return Problem(path, f"{spell(path[:-1])} has no {path[-1]}.", f'Add "{path[-1]}:" with {_expected(shape)}.')


def _bad_key(details: ErrorDetails, owner_shape: Any, document: Document) -> Problem:
    path = details["loc"][:-1]
    subject = f"a key of {spell(path[:-1])}"
    key_shape = shape_at(get_args(owner_shape)[0], ()) if is_mapping(owner_shape) else str
    return Problem(path, *_bad_value(details, subject, key_shape, document))


def _bad_value(details: ErrorDetails, subject: str, shape: Any, document: Document) -> tuple[str, str]:
    given, context = details["input"], details.get("ctx", {})
    if given is None:
        fix = f"Give it {_expected(shape)}, or remove it."
        return f"{subject} is empty.", f"{fix} {_STRAY_COMMA_FIX}" if document.nearest(
            details["loc"]
        ).in_braces else fix
    match details["type"]:
        case "string_too_short" if context["min_length"] == 1:
            return f"{subject} is blank.", "Write something there."
        case "string_too_long":
            return f"{subject} is too long.", f"Shorten it to {context['max_length']} characters or fewer."
        case "string_pattern_mismatch":
            fix = "Use one word of letters, digits, - and _, with no spaces."
            return f"{subject} is {_shown(given)}, which cannot be an id.", fix
        case "too_short":
            return f"{subject} has too few entries.", f"Give it at least {context['min_length']}."
        case "too_long":
            return f"{subject} has {len(given)} entries, which is too many.", f"Keep at most {context['max_length']}."
        case "greater_than" | "greater_than_equal" | "less_than" | "less_than_equal":
            ((bound, number),) = context.items()
            return f"{subject} is {_shown(given)}, which is out of range.", f"Make it {_BOUNDS[bound]} {number}."
        case "enum" | "literal_error" if isinstance(given, str) and (choices := _choices(shape)):
            fix = suggest(given, choices, f"use {one_of(choices)}.")
            return f"{subject} is {_shown(given)}, which is not one of the choices.", fix
        case "value_error":
            return f"{subject} is not allowed.", str(context["error"])
    return f"{subject} should be {_expected(shape)}, but is {_shown(given)}.", _fix_for_kind(given, shape)


def _fix_for_kind(given: Any, shape: Any) -> str:
    if shape is str:
        return f"If it holds a colon or brackets, {PUT_IN_QUOTES}"
    if shape is int:
        return "Write it in digits, such as 12, with no fraction, unit or separator."
    if is_list(shape):
        return 'Write it as [first, second], or start each item on its own line with "- ".'
    if is_model(shape) or is_mapping(shape):
        if isinstance(given, str) and "：" in given:
            return FULL_WIDTH_COLON_FIX
        return 'Write each entry on its own line as "key: value", with no "- " before it.'
    return f"Replace it with {_expected(shape)}."


def _choices(shape: Any) -> list[str]:
    if isinstance(shape, type) and issubclass(shape, Enum):
        return [str(member.value) for member in shape]
    return [str(choice) for choice in get_args(shape) if isinstance(choice, str | int)]


def _expected(shape: Any) -> str:
    if is_union(shape):
        return one_of(_expected(bare(member)) for member in get_args(shape) if member is not NoneType)
    if required := [key for key, field in fields_of(shape).items() if field.is_required()]:
        return f"a group of keys ({', '.join(required)})"
    if is_model(shape) or is_mapping(shape):
        return "a group of keys"
    if is_list(shape):
        return "a list"
    if choices := _choices(shape):
        return one_of(choices)
    return {str: "text", int: "a whole number", float: "a number", bool: "yes or no"}.get(shape, "a suitable value")


def _shown(given: Any) -> str:
    if isinstance(given, dict):
        return "a group of keys"
    return "a list" if isinstance(given, list) else f'"{excerpt(str(given))}"'
