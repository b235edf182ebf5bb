"""Reads a caller's arguments, whatever they are, into plain values that can be saved and loaded."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from tallytale.errors import BadInput

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def as_text(value: object) -> str | None:
    """A plain `str`, also for a subclass such as an enum's member. None if JSON could not hold it as text."""
    return str.__str__(value) if isinstance(value, str) and not _HALF_A_CHARACTER.search(value) else None


def text(value: object, what: str) -> str:
    if (plain := as_text(value)) is None:
        raise wrong(value, what, "valid Unicode" if isinstance(value, str) else "text")
    return plain


def listed(value: object, what: str) -> list[Any]:
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise wrong(value, what, "a list")
    return list(value)


def named(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise wrong(value, what, "a dict")
    return {text(name, f"Each key of {what}"): each for name, each in value.items()}


def flag(value: object, what: str) -> bool:
    if value is not None and not (isinstance(value, int) and value in (0, 1)):
        raise wrong(value, what, "True or False")
    return bool(value)


def wrong(value: object, what: str, expected: str) -> BadInput:
    found = "one string" if isinstance(value, str) and expected == "a list" else type(value).__name__
    return BadInput(f"{what} must be {expected}, not {'None' if value is None else found}.")
