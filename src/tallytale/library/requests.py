"""Reads what a model asks of the ledger. Nothing here raises: a senseless part leads to a refusal."""

from collections.abc import Iterable, Mapping
from typing import Any

from tallytale.library.arguments import as_text

# Nothing in a ledger has this name, since `as_text` lets no such name in.
UNNAMEABLE = "\ud800"


def name(value: object) -> str:
    return UNNAMEABLE if (plain := as_text(value)) is None else plain


def amounts(value: Any) -> dict[str, int] | None:
    """None if these are no amounts at all. The ledger checks each one."""
    try:
        return {name(asset): amount for asset, amount in dict(value).items()}
    except (TypeError, ValueError, LookupError):
        return None


def consenting(agreed_by: object) -> tuple[str, ...]:
    """Only a name, or a name that maps to True, is consent."""
    if isinstance(agreed_by, Mapping):
        agreed_by = [who for who, answer in agreed_by.items() if isinstance(answer, int) and answer == 1]
    each = agreed_by if isinstance(agreed_by, Iterable) and not isinstance(agreed_by, str) else [agreed_by]
    return tuple(who for who in map(as_text, each) if who is not None)
