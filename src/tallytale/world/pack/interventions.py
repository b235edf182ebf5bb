"""What may be done to a world from outside it, and which fields each kind takes."""

from collections.abc import Collection
from typing import Literal

InterventionKind = Literal["give", "take", "strike", "rumour", "reveal", "begin", "end", "newcomer"]
RumouredDeed = Literal["harm", "seize", "extort"]

# For each kind: the fields that it needs, and those that it may have besides.
FIELDS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "give": (("character", "amount"), ("item",)),
    "take": (("character", "amount"), ("item",)),
    "strike": (("character", "hazard"), ("amount",)),
    "rumour": (("character",), ("deed", "standing", "other", "to")),
    "reveal": (("character",), ("secret", "to")),
    "begin": (("character", "standing"), ("other",)),
    "end": (("character", "standing"), ("other",)),
    "newcomer": ((), ("name", "role", "persona", "home")),
}


def lacking(kind: str, given: Collection[str], *, joins: int, has_extras: bool) -> list[str]:
    """`joins` is that of the standing which is named."""
    needed = list(FIELDS[kind][0])
    if kind == "rumour" and "standing" not in given:
        needed += ["deed", "other"]
    if kind in ("rumour", "begin") and joins == 2:
        needed.append("other")
    if kind == "newcomer" and not has_extras:
        needed += ["name", "role", "persona"]
    return [field for field in needed if field not in given]


def spare(kind: str, given: Collection[str], *, joins: int) -> list[str]:
    allowed = {"kind", *FIELDS[kind][0], *FIELDS[kind][1]}
    if "standing" in given:
        allowed -= {"deed", "other"} if joins == 1 else {"deed"}
    return [field for field in given if field not in allowed]
