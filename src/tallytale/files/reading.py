"""Reads a source into a model, gathering every problem into one report."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from typing import Any, Generic, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from tallytale.files.document import Document
from tallytale.files.languages import language_of_author, language_of_prose
from tallytale.files.limits import MAX_PROBLEMS
from tallytale.files.mismatches import mismatches
from tallytale.files.misreadings import misreadings
from tallytale.files.parsing import parse
from tallytale.files.problems import ANY, DocumentPath, Problem, Unreadable, problem
from tallytale.files.report import FaultyFile, PlacedProblem
from tallytale.files.salvage import salvage
from tallytale.files.shapes import as_meant, fields_of, shape_at
from tallytale.files.source import Source

Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True)
class Reading(Generic[Shape]):
    value: Shape
    warnings: tuple[PlacedProblem, ...]
    source: Source
    document: Document
    language: str  # in which its author is addressed

    def line_of(self, *path: str | int) -> int:
        return self.document.line_of(path)


def read(
    source: Source,
    shape: type[Shape],
    checks: Iterable[Callable[[Shape], Iterable[Problem]]] = (),
    language: str | None = None,
) -> Reading[Shape]:
    """Raises `FaultyFile` unless all that is wrong is warnings. Both are in `language`, or else in the file's own.

    Checks run even when the shape is faulty. They then see stand-ins ("", 0, an empty collection, the first
    choice) for what could not be read, so they must not count on a field's constraints. See `Problem.relies_on`.
    """
    document = None
    try:
        document = parse(source)
        _refuse_newer_format(document, shape)
    except Unreadable as unreadable:
        fault, language = unreadable.fault, language or language_of_author(source, document)
        line = fault.at if isinstance(fault.at, int) else 1
        raise FaultyFile([PlacedProblem.of(fault, source.name, line, language)]) from None
    language = language or language_of_author(source, document)
    data = as_meant(document.root.plain(), shape)
    of_language = list(_settle_language(data, document, shape))
    faults = list(misreadings(document, shape))
    try:
        value = shape.model_validate(data)
    except ValidationError as error:
        explained = {path for fault in faults for path in fault.unread}
        faults += (fault for fault in mismatches(error, shape, document) if fault.problem.at not in explained)
        value = salvage(data, shape)
    is_sound = _soundness({path for fault in faults for path in fault.unread})
    checked = (each for check in checks for each in check(value) if is_sound(each))
    problems = chain(document.problems, of_language, (fault.problem for fault in faults), checked)
    findings = _placed(problems, source, document, language)
    if not all(finding.warning for finding in findings):
        raise FaultyFile(findings)
    return Reading(value, findings, source, document, language)


def _refuse_newer_format(document: Document, shape: type[BaseModel]) -> None:
    """Said alone, because whatever else looks wrong may be right in the newer format."""
    known, given = get_args(shape_at(shape, ("format",))), document.root.child("format")
    if known and given and re.fullmatch(r"\d{1,9}", number := str(given.value)) and int(number) > max(known):
        raise Unreadable(problem(given.line, "file.newer_format", number=number, known=max(known)))


def _settle_language(data: Any, document: Document, shape: type[BaseModel]) -> Iterator[Problem]:
    """Where `language` may be left out, it is that of the prose."""
    field = fields_of(shape).get("language")
    if field and isinstance(data, dict) and language_of_prose(document) == "zh":
        if data.get("language") == "en":
            yield problem(("language",), "file.other_language", warning=True)
        elif not field.is_required():
            data.setdefault("language", "zh")


def _soundness(unread: set[DocumentPath]) -> Callable[[Problem], bool]:
    """Tells whether a check's problem rests only on what could be read."""

    @cache
    def is_unread(path: DocumentPath) -> bool:
        if ANY in path:
            return any(all(step in (ANY, at) for step, at in zip(path, each, strict=False)) for each in unread)
        return any(path[:length] in unread for length in range(len(path) + 1))

    def is_sound(found: Problem) -> bool:
        return not any(map(is_unread, found.relies_on if isinstance(found.at, int) else (found.at, *found.relies_on)))

    return is_sound


def _placed(
    problems: Iterable[Problem], source: Source, document: Document, language: str
) -> tuple[PlacedProblem, ...]:
    errors: list[Problem] = []
    warnings: list[Problem] = []
    for each in problems:
        (warnings if each.warning else errors).append(each)
        if len(errors) == MAX_PROBLEMS:
            break
    kept = islice(chain(errors, warnings), MAX_PROBLEMS)
    findings = (PlacedProblem.of(each, source.name, document.line_of(each.at), language) for each in kept)
    return tuple(sorted(findings, key=lambda finding: finding.line))
