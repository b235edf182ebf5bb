"""The data files that ship with Tallytale."""

from functools import cache
from pathlib import Path
from typing import Any

from tallytale.files.parsing import parse
from tallytale.files.problems import FaultyFile, Finding
from tallytale.files.source import Source

CONTENT = Path(__file__).parent.parent / "content"


@cache
def read_bundled(*path_parts: str) -> Any:
    """A file under `content/` as dicts, lists, text and None. Callers share the result, and must not change it."""
    source = Source.from_path(CONTENT.joinpath(*path_parts))
    document = parse(source)
    if document.problems:
        raise FaultyFile(Finding.of(each, source.name, document.line_of(each.at)) for each in document.problems)
    return document.root.plain()
