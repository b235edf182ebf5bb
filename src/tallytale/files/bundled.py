"""The data files that ship with Tallytale."""

from functools import cache
from pathlib import Path
from typing import Any

from tallytale.errors import BadInput
from tallytale.files.parsing import parse
from tallytale.files.problems import Unreadable
from tallytale.files.source import Source

CONTENT = Path(__file__).parent.parent / "content"


@cache
def read_bundled(*path_parts: str) -> Any:
    """A file under `content/` as dicts, lists, text and None. Callers share the result, and must not change it."""
    source = Source.from_path(CONTENT.joinpath(*path_parts))
    try:
        document = parse(source)
        if document.problems:
            raise Unreadable(document.problems[0])
    except Unreadable as unreadable:
        # Told without a phrasebook, since this may be one.
        raise BadInput(f"{source.name}:{unreadable.fault.at}: this bundled file cannot be read as YAML.") from None
    return document.root.plain()


def bundled_names(kind: str) -> list[str]:
    """Of each bundled "pack", "starter" or "case"."""
    return sorted(path.stem for path in (CONTENT / f"{kind}s").glob("*.yaml"))


def bundled_source(kind: str, name: str) -> Source:
    return Source.from_path(CONTENT / f"{kind}s" / f"{name}.yaml")
