"""What a character knows, wrongly believes or conceals about a fact, and the lies that protect it."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import astuple

Entry = frozenset[str]
"""Clues that break a lie when all of them have been shown."""


class State(StrEnum):
    KNOWN = "known"
    UNKNOWN = "unknown"
    BELIEVES = "believes"
    CONCEALED = "concealed"


class Origin(StrEnum):
    SEEN = "seen"
    DONE = "done"
    HEARD = "heard"
    SHOWN = "shown"


class Values(Struct, frozen=True, omit_defaults=True):
    """The comparable parts of a fact or a statement. A part that is None is not stated."""

    who: str | None = None
    what: str | None = None
    where: str | None = None
    when: str | None = None
    amount: str | None = None

    def conflicts(self, other: "Values") -> tuple[str, ...]:
        """The parts that both state, and state differently."""
        parts = zip(self.__struct_fields__, astuple(self), astuple(other), strict=True)
        return tuple(part for part, mine, theirs in parts if mine and theirs and mine.casefold() != theirs.casefold())


class Lie(Struct, frozen=True, omit_defaults=True):
    """Any one entry of `break_by` breaks it. An entry is a clue, or a list of clues that are all needed."""

    claim: str
    break_by: Sequence[str | Sequence[str]]
    gives_way_at: int | None = None
    id: str | None = None
    values: Values = Values()

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(frozenset([entry] if isinstance(entry, str) else entry) for entry in self.break_by)


class Belief(Struct, frozen=True, omit_defaults=True):
    """`says` is the truth, the mistake or the admission, by state. `lies` is the ladder, first lie first.

    A rung whose claim is the `refusal` is a silence that can be broken, and is not a lie.
    """

    state: State
    says: str | None = None
    lies: Sequence[Lie] = ()
    refusal: str | None = None
    corrected_by: Sequence[str] = ()
    corrected_says: str | None = None
    values: Values = Values()
    origin: Origin | None = None
    heard_from: str | None = None


Beliefs = Mapping[str, Belief]
"""One character's, by fact. A fact that is not listed is unknown."""

NO_BELIEF = Belief(State.UNKNOWN)


def testimony(speaker: str, fact: str) -> str:
    """The clue that a true statement becomes once it is heard."""
    return f"{speaker}/{fact}"
