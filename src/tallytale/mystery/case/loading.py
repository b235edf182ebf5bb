"""Finds a case by its path or its bundled name, and reads it."""

from tallytale.files import Reading, Source, find_source, read
from tallytale.mystery.case.fairness import fairness
from tallytale.mystery.case.giveaways import giveaways
from tallytale.mystery.case.references import references
from tallytale.mystery.case.shape import Case
from tallytale.mystery.case.tells import tells


def load_case(name_or_path: str) -> Case:
    return read_case(find_case(name_or_path)).value


def read_case(source: Source, language: str | None = None) -> Reading[Case]:
    """Problems and warnings are in `language`, or else in the file's own."""
    return read(source, Case, (references, fairness, giveaways, tells), language)


def find_case(name_or_path: str) -> Source:
    return find_source("case", name_or_path)
