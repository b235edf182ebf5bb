"""Finds the pack or case that a user names."""

from pathlib import Path

from tallytale.files.bundled import bundled_names, bundled_source
from tallytale.files.languages import language_of_name
from tallytale.files.problems import Phrase, Unreadable, problem
from tallytale.files.report import refusal
from tallytale.files.source import MissingFile, Source
from tallytale.files.wording import closest


def find_source(kind: str, name_or_path: str, *other_kinds: str) -> Source:
    """The file at that path if there is one, and otherwise the bundled pack or case of that name."""
    kinds = {name: each for each in (kind, *other_kinds) for name in bundled_names(each)}
    names = list(kinds)
    if name_or_path in names and not Path(name_or_path).is_file():
        return bundled_source(kinds[name_or_path], name_or_path)
    try:
        return Source.from_path(name_or_path)
    except MissingFile:
        meant, noun = closest(name_or_path, names), Phrase(f"file.{kind}")
        fault = problem(1, "file.not_found", meant=meant, file=name_or_path, kind=noun, names=tuple(names))
    except Unreadable as unreadable:
        fault = unreadable.fault
    raise refusal(fault, language_of_name(name_or_path))
