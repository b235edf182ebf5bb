"""The shape of an NPC's file. Saves hold it, so a key may be added but never changed."""

from typing import Annotated, Any, Literal

from pydantic import Field

from tallytale.files import Part
from tallytale.mystery.case.shape import (
    CasePlace,
    Evidence,
    Fact,
    Id,
    Line,
    Lines,
    Name,
    Passage,
    PressureRules,
    Suspect,
)

MOST_WARES = 100
HIGHEST_PRICE = 10**9
MOST_STOCK = 10**6

Price = Annotated[int, Field(ge=1, le=HIGHEST_PRICE)]


class NpcFact(Fact):
    topic: Name = ""
    truth: Line = ""


class NpcEvidence(Evidence):
    name: Name = ""
    text: Line = ""


class Ware(Part):
    """Its id is its asset in the ledger. `stock` is what the NPC brings to a ledger that it is not yet in."""

    price: Price
    stock: Annotated[int, Field(ge=0, le=MOST_STOCK)] = 0
    name: Name | None = None
    plural: Name | None = None
    unit: Name | None = None  # the measure word, in Chinese
    aliases: tuple[Name, ...] = ()
    text: Line | None = None


class Coinage(Part):
    id: Id
    name: Name | None = None
    one: Name | None = None


class NpcLines(Lines):
    """A suspect's, and what a trader says around the engine's own words for goods and prices."""

    self: tuple[Line, ...] = ()
    haggled: tuple[Line, ...] = ()
    declined: tuple[Line, ...] = ()
    sold: tuple[Line, ...] = ()
    cannot_pay: tuple[Line, ...] = ()
    not_sold: tuple[Line, ...] = ()
    not_buying: tuple[Line, ...] = ()


class NpcSuspect(Suspect):
    lines: NpcLines = NpcLines()


class Surroundings(Part):
    """All of the file but the person. A whole case fits it, so that one of its suspects can be taken as written."""

    format: Literal[1] = 1
    language: Literal["en", "zh"] = "en"
    facts: dict[Id, NpcFact] = {}
    evidence: dict[Id, NpcEvidence] = {}
    wares: Annotated[dict[Id, Ware], Field(max_length=MOST_WARES)] = {}
    money: Id | Coinage | None = None
    purse: Annotated[int, Field(ge=0, le=HIGHEST_PRICE)] = 0  # of a player whom the ledger does not know yet
    pressure: PressureRules = PressureRules()
    improvise: bool = False
    suspects: dict[Id, NpcSuspect] = {}
    places: dict[Id, CasePlace] = {}
    # These belong to a case, and are passed over.
    title: Name | None = None
    briefing: Passage | None = None
    times: tuple[Name, ...] = ()
    solution: dict[str, Any] = {}
    source: dict[str, Any] = {}


class NpcFile(Surroundings, NpcSuspect):
    """The person's keys stand at the top of the file, beside the rest."""


class Definition(Surroundings):
    """However it was written. Of the others among `suspects`, only what is public is kept."""

    who: Id

    @property
    def person(self) -> NpcSuspect:
        return self.suspects[self.who]
