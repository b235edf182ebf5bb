"""A turn, as a seat is shown it. Programs read these fields, so one may be added but never changed.

Nothing here holds a seed, a roll, or the id of a scene, a transaction or a secret, since each would tell of the rest
of the world.
"""

from typing import Any, Literal

from msgspec import Struct

from tallytale.ledger.entries import FULL_HEALTH

TurnKind = Literal["act", "speak", "remember", "face", "wait", "over"]
JottingKind = Literal["diary", "scene", "line", "narration", "fact", "memory", "confirmed", "unconfirmed", "refuted"]


class Named(Struct, frozen=True):
    id: str  # what a move calls it
    name: str
    note: str = ""


class ReadyMove(Struct, frozen=True):
    label: str
    move: dict[str, Any]
    group: str = ""  # a heading. The moves of one group come together


class Jotting(Struct, frozen=True):
    """One thing that the character did, heard or saw. Only a `fact` and what is `confirmed` are the ledger's word."""

    kind: JottingKind
    text: str
    speaker: str | None = None
    note: str = ""  # what a line offers, asserts or shows, or how a belief might be proved
    matters: bool = False  # whether it should stand out


class Day(Struct, frozen=True):
    year: int
    period: int | None  # None for the year's end
    date: str
    in_person: bool  # False if the seat was carrying on
    entries: list[Jotting]


class SheetPart(Struct, frozen=True):
    id: str
    heading: str
    lines: list[str]


class OpenAction(Struct, frozen=True):
    id: str
    name: str
    note: str
    needs: tuple[str, ...]  # the fields that a move must give. A search needs a target or a place
    targets: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    items: dict[str, int] = {}  # with the most of each
    act: str = ""  # what kind of action it is, in any pack


class OpenOffer(Struct, frozen=True):
    number: int
    text: str


class Company(Struct, frozen=True):
    place: str
    others: list[str]
    lines: list[Jotting]
    lines_left: int
    offers: list[OpenOffer]
    officers: list[str]  # those present to whom a wrong can be reported
    charges: list[Named]  # awaiting the character's judgement, by the accused
    penalties: dict[str, int | list[str]]  # the most money, or the standings, that its offices allow


class Vocabulary(Struct, frozen=True):
    """What a move may name."""

    people: list[Named]
    places: list[Named]
    items: list[Named]
    secrets: list[Named]
    standings: list[Named]
    claims: list[Named]


class SeatTurn(Struct, frozen=True):
    id: str | None  # None when there is nothing to answer
    kind: TurnKind
    character: Named
    language: str
    year: int
    period: int
    date: str
    question: str
    news: list[Day]  # since the seat's last move
    sheet: list[SheetPart]
    holdings: dict[str, int]
    names: Vocabulary
    options: list[ReadyMove]
    actions: list[OpenAction] = []
    scene: Company | None = None
    memories: list[Named] = []  # to choose among
    reckoning: list[Jotting] = []
    health: int = FULL_HEALTH
