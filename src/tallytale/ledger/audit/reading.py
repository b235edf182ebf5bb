"""What the auditor keeps, and how it reads an entry."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

Raw = dict[str, Any]
Flaws = Iterator[tuple[str, str]]  # the check, and what is wrong


class AuditState(Struct):
    """All that the auditor needs to go on from where it stopped."""

    count: int = 0
    head: str = ""
    balances: dict[str, dict[str, int]] = {}
    deals: dict[str, str] = {}
    states: dict[str, str] = {}
    feelings: dict[str, int] = {}
    dead: set[str] = set()
    standings: dict[str, Raw] = {}
    things: dict[str, Raw] = {}
    findings: tuple[int, int] = (0, 0)  # the latest year that had any, and how many
    promised: list[str] = []  # the favours of the deal just struck that have yet to be granted
    played: tuple[int, int] = (0, 0)  # the year and period of the latest entry that was no intervention


def level_of(entry: Raw) -> int:
    """What the roll allows, worked out from its numbers: 2 all, 1 half of the goods, 0 nothing."""
    if "roll" not in entry:
        return 1
    value = entry["roll"]["value"]
    return 0 if value > 95 else 2 if value < 6 or value <= entry["roll"]["chance"] else 1


def is_won_by(entry: Raw, who: str | None) -> bool:
    return level_of(entry) == 2 and entry["roll"]["actor"] == who


def legs(entry: Raw) -> list[tuple[str, str, int]]:
    return [(posting["account"], posting["asset"], posting["amount"]) for posting in entry.get("postings", ())]


def one_move(entry: Raw) -> tuple[str, str, str, int] | None:
    """The origin, destination, asset and amount, if the entry moves one asset one way."""
    if len(entry.get("postings", ())) != 2:
        return None
    (origin, asset, _), (destination, other, amount) = sorted(legs(entry), key=lambda leg: leg[2])
    return (origin, destination, asset, amount) if asset == other else None


def context_of(entry: Raw, part: str) -> Any:
    return entry.get("context", {}).get(part)
