"""The shape of a pack: everything that makes one setting differ from another."""

from dataclasses import replace
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from tallytale.files import Part
from tallytale.world.pack.acts import Act, ActRules, Aim, StakeKind
from tallytale.world.pack.interventions import InterventionKind, RumouredDeed

Id = Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$", max_length=40)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Count = Annotated[int, Field(ge=0, le=10**9)]
Positive = Annotated[int, Field(ge=1, le=10**9)]
Percent = Annotated[int, Field(ge=0, le=100)]
Amounts = dict[Id, Positive]
Feelings = dict[Id, int]

CASEBOOK = "casebook."  # begins the keys of `phrases` that reword interviews and generated cases


class Trait(StrEnum):
    """The traits that need no declaring. The built-in cast knows how to play each."""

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


class OwnTrait(Part):
    """A trait of the author's. The built-in cast plays it as those it is `like`, and is drawn to its `actions`."""

    name: Name
    like: tuple[Trait, ...] = ()
    actions: tuple[Id, ...] = ()
    shuns: tuple[Id, ...] = ()


class Calendar(Part):
    periods: Annotated[int, Field(ge=1, le=366)] = 36
    months: tuple[Name, ...] = ()
    parts: tuple[Name, ...] = ()


class Asset(Part):
    name: Name
    one: Name | None = None
    label: Name | None = None
    source: Id = "world"
    sink: Id = "world"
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
    seats: Annotated[int, Field(ge=1, le=100)] = 100  # the most of the cast who may hold it, in percent


class Faction(Part):
    name: Name
    seat: Id
    holdings: Amounts = {}
    income: Count = 0
    dues: Count = 0


class Recipe(Part):
    needs: Amounts
    makes: Amounts


class DeclaredStake(Part):
    effect: StakeKind
    who: Literal["actor", "target"] | None = None
    about: Literal["actor", "target"] | None = None
    item: Id | None = None
    amount: Annotated[int, Field(ge=-(10**9), le=10**9)] = 0
    text: Name | None = None


DeclaredStakes = Annotated[tuple[DeclaredStake, ...], Field(max_length=4)]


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
    needs: Id | None = None  # a standing
    # The rest are for the act `attempt`.
    aimed: bool = False
    hidden: bool = False
    leverage: bool = False  # only against someone whose secret or hidden wrong the actor knows
    success: DeclaredStakes = ()
    failure: DeclaredStakes = ()

    @cached_property
    def rules(self) -> ActRules:
        if not self.act.rules.has_stakes:
            return self.act.rules
        return replace(self.act.rules, aim=Aim.PERSON if self.aimed else Aim.NOBODY, hidden=self.hidden)


class Powers(Part):
    """What the holder of an office may do to others. The first two are the most money."""

    fine: Count = 0
    restitution: Count = 0
    begins: tuple[Id, ...] = ()
    ends: tuple[Id, ...] = ()


class DeclaredStanding(Part):
    name: Name
    says: Text  # such as "{holder} is in the lock-up", or "{holder} has {other} under their thumb"
    began: Text | None = None
    ended: Text | None = None
    joins: Literal[1, 2] = 1
    mutual: bool = False
    unique: bool = False
    secret: bool = False
    hold: bool = False  # the other is in the holder's power
    begins: tuple[Literal["consent", "roll", "failure", "power", "succession"], ...] = ()
    ends: tuple[Literal["consent", "roll", "failure", "power", "will"], ...] = ()
    term: Count = 0  # in months, so that it suits any number of periods
    chance: Percent = 35  # the best, for a roll that no action covers
    confines: Id | None = None  # to this place
    away: bool = False
    closes: tuple[Id, ...] = ()  # places and actions
    faction: Id | None = None  # which pays, takes the fines and gives the successor
    pays: Count = 0
    tribute: Count = 0
    weighs: dict[Id, Annotated[int, Field(ge=-30, le=30)]] = {}
    powers: Powers | None = None

    @property
    def is_burden(self) -> bool:
        return bool(self.confines or self.away or self.closes or any(n < 0 for n in self.weighs.values()))

    @property
    def is_gainful(self) -> bool:
        return bool(self.pays or self.tribute or self.powers or any(n > 0 for n in self.weighs.values()))


class OpeningStanding(Part):
    standing: Id
    other: Id | None = None


class DeclaredThing(Part):
    name: Name
    about: Text | None = None
    holder: Id  # a character, a place or a faction
    hidden_by: Id | None = None
    owner: Id | None = None  # whose it is by rights, if not the holder's
    price: Count = 0
    proves: Id | None = None  # the character whose first secret it proves


class SecretTrace(Part):
    text: Name
    place: Id | None = None  # or else it is on its owner's person


class DeclaredSecret(Part):
    text: Text  # in its owner's words
    told: Text | None = None  # as others would tell it: a clause, with no full stop
    topic: Name | None = None
    cover: Text | None = None
    traces: Annotated[tuple[SecretTrace, ...], Field(max_length=3)] = ()
    known_by: tuple[Id, ...] = ()
    offence: bool = False  # an office may pass sentence on it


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
    kind: Literal["wealth", "rank", "revenge", "friendship", "truth", "standing", "thing", "other"] = "other"
    text: Text
    target: Id | None = None
    about: Id | None = None  # the standing or the thing
    actions: tuple[Id, ...] = ()  # which serve it


class CastMember(Part):
    name: Name
    aliases: tuple[Name, ...] = ()
    role: Name
    persona: Text
    traits: tuple[Id, ...] = ()
    goals: Annotated[tuple[Goal, ...], Field(max_length=3)] = ()
    secrets: Annotated[tuple[Text | DeclaredSecret, ...], Field(max_length=3)] = ()
    standings: tuple[OpeningStanding, ...] = ()
    sayings: tuple[Text, ...] = ()
    home: Id
    faction: Id | None = None
    heir: Id | None = None
    rank: Count = 0
    age: Annotated[int, Field(ge=0, le=10_000)] | None = None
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
    goals: tuple[Goal, ...] = ()
    sayings: tuple[Text, ...] = ()
    secrets: tuple[Text | DeclaredSecret, ...] = ()  # `told` may use {name}


class Lives(Part):
    """How people come and go. Without it nobody ages, and nobody comes."""

    young: Count = 20  # the age of a newcomer
    old: Positive = 60  # from which any year may be the last
    ends: Literal["death", "leaving"] = "death"
    newcomers: bool = True  # who take the places of those who have gone, and are made from `extras`


class Rules(Part):
    accounts_every: Positive = 3
    upkeep: Count = 0
    hunger: Percent = 4
    markup: Count = 50
    rank_bonus: Percent = 8
    mishap_harm: Annotated[int, Field(ge=1, le=100)] = 8
    stamina: Id | None = None
    talk_lines: Annotated[int, Field(ge=0, le=12)] = 4
    injury: bool = True  # without it nobody loses health, by blow, blunder or hunger
    comfort: Count = 0
    spending: Percent = 0  # at each accounts: of a person's money above `comfort`, and a faction's above its holdings
    findings: Annotated[int, Field(ge=0, le=12)] = 3  # in a year


class Intervention(Part):
    """Something done to a world from outside it. Each kind takes a few of the fields."""

    kind: InterventionKind
    character: Name | None = None
    other: Name | None = None
    item: Name | None = None
    amount: Annotated[int, Field(ge=1, le=10**9)] | None = None
    hazard: Name | None = None
    standing: Name | None = None
    deed: RumouredDeed | None = None
    secret: Annotated[int, Field(ge=1, le=3)] | None = None
    to: Annotated[tuple[Name, ...], Field(max_length=100)] = ()  # who hear of it; none for everyone
    name: Name | None = None
    role: Name | None = None
    persona: Text | None = None
    home: Name | None = None

    @property
    def given(self) -> list[str]:
        return list(self.as_request())

    def as_request(self) -> dict[str, Any]:
        return self.model_dump(mode="json", include=set(Intervention.model_fields), exclude_defaults=True)


class DeclaredEvent(Intervention):
    year: Annotated[int, Field(ge=1, le=10_000)]
    period: Annotated[int, Field(ge=1, le=366)] = 1  # of the pack's calendar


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
    actions: Annotated[dict[Id, Action], Field(min_length=1, max_length=40)]
    hazards: dict[Id, Hazard] = {}
    scales: Annotated[dict[Id, Scale], Field(min_length=1, max_length=4)]
    reactions: dict[Occasion, Feelings] = {}
    marks: dict[Id, Mark] = {}
    traits: dict[Id, OwnTrait] = {}
    standings: Annotated[dict[Id, DeclaredStanding], Field(max_length=16)] = {}
    things: Annotated[dict[Id, DeclaredThing], Field(max_length=40)] = {}
    rules: Rules = Rules()
    characters: Annotated[dict[Id, CastMember], Field(min_length=1)]
    extras: Extras | None = None
    lives: Lives | None = None
    events: Annotated[tuple[DeclaredEvent, ...], Field(max_length=200)] = ()
    phrases: dict[str, tuple[Text, ...]] = {}

    def asset(self, asset: str) -> Asset:
        return self.money if asset == self.money.id else self.goods[asset]
