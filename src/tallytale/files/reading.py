"""Reads a source into a model, gathering every problem into one report."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, Generic, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from tallytale.files.document import Document, Node
from tallytale.files.limits import MAX_PROBLEMS
from tallytale.files.mismatches import Mismatch, mismatches
from tallytale.files.parsing import parse
from tallytale.files.problems import DocumentPath, FaultyFile, PlacedProblem, Problem, spell
from tallytale.files.salvage import salvage
from tallytale.files.shapes import as_meant, shape_at
from tallytale.files.source import Source

Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True)
class Reading(Generic[Shape]):
    value: Shape
    warnings: tuple[PlacedProblem, ...]
    source: Source
    document: Document

    def line_of(self, *path: str | int) -> int:
        return self.document.line_of(path)


def read(
    source: Source, shape: type[Shape], checks: Iterable[Callable[[Shape], Iterable[Problem]]] = ()
) -> Reading[Shape]:
    """Raises `FaultyFile` unless all that is wrong is warnings.

    Checks run even when the shape is faulty. They then see stand-ins ("", 0, an empty collection, the first
    choice) for what could not be read, so they must not count on a field's constraints. See `Problem.relies_on`.
    """
    document = parse(source)
    _refuse_newer_format(source, document, shape)
    data = as_meant(document.root.plain(), shape)
    faults = list(_ambiguous_numbers(document.root, (), shape))
    try:
        value = shape.model_validate(data)
    except ValidationError as error:
        faults += mismatches(error, shape, document)
        value = salvage(data, shape)
    unread = {path for fault in faults for path in fault.unread}
    checked = (problem for check in checks for problem in check(value) if not _follows_from(problem, unread))
    problems = chain(document.problems, (fault.problem for fault in faults), checked)
    findings = _placed(problems, source, document)
    if not all(finding.warning for finding in findings):
        raise FaultyFile(findings)
    return Reading(value, findings, source, document)


def _refuse_newer_format(source: Source, document: Document, shape: type[BaseModel]) -> None:
    """Said alone, because whatever else looks wrong may be right in the newer format."""
    known, given = get_args(shape_at(shape, ("format",))), document.root.child("format")
    if known and given and re.fullmatch(r"\d{1,9}", number := str(given.value)) and int(number) > max(known):
        message = f"the file is in format {number}, which needs a newer Tallytale."
        raise FaultyFile.at_line(source.name, given.line, message, f"Upgrade: this one reads format {max(known)}.")


def _ambiguous_numbers(node: Node, path: DocumentPath, shape: Any) -> Iterator[Mismatch]:
    """Pydantic reads 2.000 as two, where much of the world means two thousand."""
    if isinstance(node.value, dict | list):
        for step, child in node.value.items() if isinstance(node.value, dict) else enumerate(node.value):
            yield from _ambiguous_numbers(child, (*path, step), shape)
    elif node.value and re.fullmatch(r"-?\d{1,3}\.000", node.value) and shape_at(shape, path) is int:
        fix = f"Write {node.value.removesuffix('.000')} or {node.value.replace('.', '')}."
        yield Mismatch(Problem(path, f"{spell(path)} is {node.value}, which can be read two ways.", fix), (path,))


def _follows_from(problem: Problem, unread: set[DocumentPath]) -> bool:
    paths = problem.relies_on if isinstance(problem.at, int) else (problem.at, *problem.relies_on)
    return any(path[:length] in unread for path in paths for length in range(len(path) + 1))


def _placed(problems: Iterable[Problem], source: Source, document: Document) -> tuple[PlacedProblem, ...]:
    errors: list[Problem] = []
    warnings: list[Problem] = []
    for problem in problems:
        (warnings if problem.warning else errors).append(problem)
        if len(errors) == MAX_PROBLEMS:
            break
    kept = islice(chain(errors, warnings), MAX_PROBLEMS)
    findings = (PlacedProblem.of(problem, source.name, document.line_of(problem.at)) for problem in kept)
    return tuple(sorted(findings, key=lambda finding: finding.line))
