"""The d100, and the gate that every gain by luck or force must pass."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Outcome(StrEnum):
    CRITICAL_SUCCESS = "critical_success"
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical_failure"


class Roll(Struct, frozen=True, tag="roll"):
    id: str
    actor: str
    act: str
    value: int
    chance: int
    outcome: Outcome

    @property
    def succeeded(self) -> bool:
        return self.outcome in (Outcome.SUCCESS, Outcome.CRITICAL_SUCCESS)


def draw(sides: int, *key: object) -> int:
    """A number below `sides` that depends on the key alone, so that no order of events can change it."""
    digest = blake2b("\x1f".join(map(str, key)).encode(), digest_size=8).digest()
    return int.from_bytes(digest) % sides


def pick(choices: Sequence[T], *key: object) -> T:
    return choices[draw(len(choices), *key)]


def outcome_of(value: int, chance: int) -> Outcome:
    if value <= 5:
        return Outcome.CRITICAL_SUCCESS
    if value >= 96:
        return Outcome.CRITICAL_FAILURE
    return Outcome.SUCCESS if value <= chance else Outcome.FAILURE


def roll_d100(seed: int | str, year: int, period: int, actor: str, act: str, chance: int) -> Roll:
    value = draw(100, "d100", seed, year, period, actor, act) + 1
    chance = max(5, min(95, chance))
    return Roll(f"R{year}.{period}.{actor}.{act}", actor, act, value, chance, outcome_of(value, chance))


def gate(gains: Mapping[str, int], roll: Roll | None, money: str) -> dict[str, int]:
    """What is left of a requested gain after the roll. No roll counts as a failure."""
    match roll.outcome if roll else None:
        case Outcome.SUCCESS | Outcome.CRITICAL_SUCCESS:
            return dict(gains)
        case Outcome.CRITICAL_FAILURE:
            return {}
        case _:
            return {asset: amount // 2 for asset, amount in gains.items() if asset != money and amount > 1}
