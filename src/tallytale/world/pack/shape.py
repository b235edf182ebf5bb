"""The shape of a pack: everything that makes one setting differ from another."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from tallytale.files import Part
from tallytale.world.pack.acts import Act

Id = Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$", max_length=40)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Count = Annotated[int, Field(ge=0, le=10**9)]
Positive = Annotated[int, Field(ge=1, le=10**9)]
Percent = Annotated[int, Field(ge=0, le=100)]
Amounts = dict[Id, Positive]
Feelings = dict[Id, int]


class Trait(StrEnum):
    AMBITIOUS = "ambitious"
    CURIOUS = "curious"
    DILIGENT = "diligent"
    FEARFUL = "fearful"
    GENEROUS = "generous"
    GREEDY = "greedy"
    HONEST = "honest"
    SLY = "sly"
    SOCIABLE = "sociable"
    VAIN = "vain"
    VIOLENT = "violent"


class Calendar(Part):
    periods: Annotated[int, Field(ge=1, le=366)] = 36
    months: tuple[Name, ...] = ()
    parts: tuple[Name, ...] = ()


class Asset(Part):
    name: Name
    one: Name | None = None
    label: Name | None = None
    source: Id
    sink: Id
    price: Count = 0
    heals: Count = 0


class Money(Asset):
    id: Id


class Place(Part):
    name: Name
    at: Name | None = None
    about: Text | None = None
    stock: Amounts = {}
    regrows: Amounts = {}
    yields: Amounts = {}
    log: Name | None = None


class Attribute(Part):
    name: Name


class Rank(Part):
    name: Name
    needs: dict[Id, Percent] = {}
    cost: Amounts = {}
    stipend: Count = 0


class Faction(Part):
    name: Name
    seat: Id
    holdings: Amounts = {}
    income: Count = 0
    dues: Count = 0


class Recipe(Part):
    needs: Amounts
    makes: Amounts


class Action(Part):
    act: Act
    name: Name
    place: Id | None = None
    attribute: Id | None = None
    chance: Percent = 50
    recipe: Id | None = None
    faction: Id | None = None
    amount: Count = 0
    cost: Amounts = {}
    plans: tuple[Text, ...] = ()
    went_well: tuple[Text, ...] = ()
    went_badly: tuple[Text, ...] = ()


class Hazard(Part):
    name: Name
    places: tuple[Id, ...]
    chance: Percent
    harm: Annotated[int, Field(ge=1, le=100)]
    attribute: Id | None = None
    scenes: tuple[Text, ...] = ()


class Scale(Part):
    name: Name
    limit: Annotated[int, Field(ge=1, le=1000)] = 10
    step: Annotated[int, Field(ge=1, le=1000)] = 3


class Mark(Part):
    """A habit or belonging that several people share, and that a hidden act leaves behind."""

    sign: Text
    trace: Text
    name: Name


class Goal(Part):
    kind: Literal["wealth", "rank", "revenge", "friendship", "truth"]
    text: Text
    target: Id | None = None


class CastMember(Part):
    name: Name
    aliases: tuple[Name, ...] = ()
    role: Name
    persona: Text
    traits: tuple[Trait, ...] = ()
    goals: Annotated[tuple[Goal, ...], Field(max_length=3)] = ()
    secrets: Annotated[tuple[Text, ...], Field(max_length=3)] = ()
    sayings: tuple[Text, ...] = ()
    home: Id
    faction: Id | None = None
    heir: Id | None = None
    rank: Count = 0
    attributes: dict[Id, Percent] = {}
    holdings: Amounts = {}
    relationships: dict[Id, Feelings] = {}
    marks: tuple[Id, ...] = ()


class Extras(Part):
    """What `--cast` builds further characters from."""

    name_format: Name = "{given} {family}"
    given: Annotated[tuple[Name, ...], Field(min_length=1)]
    family: Annotated[tuple[Name, ...], Field(min_length=1)]
    roles: Annotated[tuple[Name, ...], Field(min_length=1)]
    personas: Annotated[tuple[Text, ...], Field(min_length=1)]


class Rules(Part):
    accounts_every: Positive = 3
    upkeep: Count = 0
    hunger: Percent = 4
    markup: Count = 50
    rank_bonus: Percent = 8
    mishap_harm: Annotated[int, Field(ge=1, le=100)] = 8
    stamina: Id | None = None
    talk_lines: Annotated[int, Field(ge=0, le=12)] = 4


Occasion = Literal["harmed", "robbed", "given", "traded", "repaid", "cheated"]


class Pack(Part):
    format: Literal[1]
    title: Name
    language: Id
    setting: Text
    calendar: Calendar = Calendar()
    money: Money
    goods: Annotated[dict[Id, Asset], Field(max_length=24)] = {}
    attributes: Annotated[dict[Id, Attribute], Field(max_length=8)] = {}
    ranks: Annotated[tuple[Rank, ...], Field(min_length=1)]
    places: Annotated[dict[Id, Place], Field(min_length=1, max_length=24)]
    factions: dict[Id, Faction] = {}
    recipes: dict[Id, Recipe] = {}
    actions: Annotated[dict[Id, Action], Field(min_length=1, max_length=32)]
    hazards: dict[Id, Hazard] = {}
    scales: Annotated[dict[Id, Scale], Field(min_length=1, max_length=4)]
    reactions: dict[Occasion, Feelings] = {}
    marks: dict[Id, Mark] = {}
    rules: Rules = Rules()
    characters: Annotated[dict[Id, CastMember], Field(min_length=1)]
    extras: Extras | None = None
    phrases: dict[str, tuple[Text, ...]] = {}

    def asset(self, asset: str) -> Asset:
        return self.money if asset == self.money.id else self.goods[asset]
