"""Retells Pydantic's errors in an author's words, and notes which values they leave unread."""

from collections.abc import Iterator
from enum import Enum
from functools import partial
from itertools import islice
from types import NoneType
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tallytale.files.document import Document
from tallytale.files.limits import MAX_PROBLEMS
from tallytale.files.problems import DocumentPath, Phrase, Problem, Words, either, problem, spell
from tallytale.files.shapes import bare, fields_of, form_of, is_list, is_mapping, is_model, is_union, shape_at
from tallytale.files.wording import closest, excerpt

_KEY_MARKER = "[key]"
_KINDS = {str: "file.text", int: "file.whole_number", float: "file.number", bool: "file.yes_or_no"}


class Mismatch(NamedTuple):
    problem: Problem
    unread: tuple[DocumentPath, ...]


def mismatches(error: ValidationError, shape: Any, document: Document) -> Iterator[Mismatch]:
    real = islice((details for details in error.errors(include_url=False) if not _is_echo(details)), MAX_PROBLEMS * 2)
    by_path = {details["loc"]: details for details in (_at_union(each, shape, document) for each in real) if details}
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
            fault = _bad_value(details, path, spell(path), form_of(shape_at(shape, path), details["input"]), document)
            yield Mismatch(fault, () if details["type"] == "too_long" else (path,))


def _is_echo(details: ErrorDetails) -> bool:
    """Pydantic also calls a list too short when it is long enough but its items are faulty."""
    return details["type"] == "too_short" and len(details["input"]) >= details["ctx"]["min_length"]


def _at_union(details: ErrorDetails, shape: Any, document: Document) -> ErrorDetails | None:
    """Pydantic complains once for each form that a value may take. An author is told of the form they meant."""
    for length in range(len(details["loc"])):
        if is_union(union := shape_at(shape, path := details["loc"][:length])):
            given, (tried, *rest) = document.nearest(path).plain(), details["loc"][length:]
            if (form := form_of(union, given)) is union:
                return ErrorDetails(type="union", loc=path, msg=details["msg"], input=given)
            is_meant = tried == form.__name__ or (form is str and tried == "constrained-str")
            return {**details, "loc": (*path, *rest)} if is_meant else None
    return details


def _unknown_key(path: DocumentPath, shape: Any, document: Document) -> tuple[Mismatch, DocumentPath | None]:
    """The mismatch, and the path of the key that was probably meant."""
    owner, key, node = path[:-1], str(path[-1]), document.nearest(path)
    known = fields_of(form_of(shape_at(shape, owner), document.nearest(owner).value))
    absent = [name for name in known if document.nearest(owner).child(name) is None]
    meant = closest(key.replace("：", ":").partition(":")[0], absent)
    offered = None
    if "：" in key and meant:
        fix = Phrase("file.wide_colon.fix")
    elif ":" in key and meant:
        fix = Phrase("file.add_space")
    elif node.in_braces and node.value is None:
        fix, meant = Phrase("file.stray_comma"), None
    elif key != key.lstrip():
        fix = Phrase("file.indent_plainly")
    else:
        fix, offered = Phrase("file.unknown_key.fix", known=either(known)), closest(key, absent)
    fault = problem(path, "file.unknown_key", fix=fix, meant=offered, owner=spell(owner), key=excerpt(key))
    if meant:
        return Mismatch(fault, ((*owner, meant),)), (*owner, meant)
    # A whole section under an unrecognisable name may be any of those that are absent.
    unread = tuple((*owner, name) for name in absent) if isinstance(node.value, dict) else ()
    return Mismatch(fault, unread), None


def _missing(path: DocumentPath, shape: Any) -> Problem:
    return problem(path, "file.missing", owner=spell(path[:-1]), key=path[-1], expected=_expected(shape))


def _bad_key(details: ErrorDetails, owner_shape: Any, document: Document) -> Problem:
    path = details["loc"][:-1]
    key_shape = shape_at(get_args(owner_shape)[0], ()) if is_mapping(owner_shape) else str
    return _bad_value(details, path, Phrase("file.a_key", owner=spell(path[:-1])), key_shape, document)


def _bad_value(details: ErrorDetails, at: DocumentPath, subject: Words, shape: Any, document: Document) -> Problem:
    given, context = details["input"], details.get("ctx", {})
    fault = partial(problem, at, subject=subject, given=_shown(given), expected=_expected(shape))
    if given is None:
        fix = Phrase("file.no_value.fix", expected=_expected(shape))
        in_braces = document.nearest(at).in_braces
        return fault("file.no_value", fix=Phrase("file.no_value.in_braces", first=fix) if in_braces else fix)
    match details["type"]:
        case "string_too_short" if context["min_length"] == 1:
            return fault("file.blank")
        case "string_too_long":
            return fault("file.long_text", most=context["max_length"])
        case "string_pattern_mismatch":
            return fault("file.bad_id")
        case "too_short":
            return fault("file.few_entries", least=context["min_length"])
        case "too_long":
            return fault("file.many_entries", count=len(given), most=context["max_length"])
        case "greater_than" | "greater_than_equal" | "less_than" | "less_than_equal":
            ((bound, number),) = context.items()
            return fault("file.out_of_range", fix=Phrase(f"file.out_of_range.{bound}", number=number))
        case "enum" | "literal_error" if isinstance(given, str) and (choices := _choices(shape)):
            return fault("file.no_choice", meant=closest(given, choices), choices=either(choices))
        case "value_error":
            return fault("file.not_allowed", fix=str(context["error"]))
    return fault("file.wrong_kind", fix=_fix_for_kind(given, shape))


def _fix_for_kind(given: Any, shape: Any) -> Phrase:
    if shape is str:
        return Phrase("file.wrong_kind.text")
    if shape is int:
        return Phrase("file.wrong_kind.number")
    if is_list(shape):
        return Phrase("file.wrong_kind.list")
    if is_model(shape) or is_mapping(shape):
        return Phrase("file.wide_colon.fix" if isinstance(given, str) and "：" in given else "file.wrong_kind.group")
    return Phrase("file.wrong_kind.other", expected=_expected(shape))


def _choices(shape: Any) -> list[str]:
    if isinstance(shape, type) and issubclass(shape, Enum):
        return [str(member.value) for member in shape]
    return [str(choice) for choice in get_args(shape) if isinstance(choice, str | int)]


def _expected(shape: Any) -> Words:
    if is_union(shape):
        return either(_expected(bare(member)) for member in get_args(shape) if member is not NoneType)
    if required := tuple(key for key, field in fields_of(shape).items() if field.is_required()):
        return Phrase("file.group_of", keys=required)
    if is_model(shape) or is_mapping(shape):
        return Phrase("file.group")
    if is_list(shape):
        return Phrase("file.list")
    if choices := _choices(shape):
        return either(choices)
    return Phrase(_KINDS.get(shape, "file.suitable"))


def _shown(given: Any) -> Phrase:
    if isinstance(given, dict):
        return Phrase("file.group")
    return Phrase("file.list") if isinstance(given, list) else Phrase("file.quoted", text=excerpt(str(given)))
