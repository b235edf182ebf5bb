"""The acts that a pack's actions are made from. Each is defined here, and the engine asks only for its rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum, StrEnum, auto
from typing import Self


class Effect(IntEnum):
    """What an act does to the books. `period/effects.py` carries each one out."""

    NONE = auto()
    GATHER = auto()
    CRAFT = auto()
    WAGE = auto()
    TRAIN = auto()
    PROMOTE = auto()
    REST = auto()
    SELL = auto()
    BUY = auto()
    GIFT = auto()
    REPAY = auto()
    HARM = auto()
    SEIZE = auto()
    SEARCH = auto()
    STAKES = auto()


class Aim(Enum):
    NOBODY = auto()
    PERSON = auto()
    CREDITOR = auto()
    PERSON_OR_PLACE = auto()
    OWN_FACTION = auto()


@dataclass(frozen=True, slots=True)
class ActRules:
    effect: Effect = Effect.NONE
    aim: Aim = Aim.NOBODY
    rolled: bool = False
    hidden: bool = False
    follows: int = 0  # the chance that a hidden act is done where its victim is, and not at the victim's home
    takes_item: bool = False
    is_own_work: bool = False  # a diary tells of it in the pack's words
    is_required: bool = False  # of every pack
    # The keys that an action must give, each with the name of its `meaning` in problems-pack.yaml.
    needs: Mapping[str, str] = field(default_factory=dict)

    @property
    def needs_target(self) -> bool:
        return self.aim in (Aim.PERSON, Aim.CREDITOR)

    @property
    def gathers(self) -> bool:
        return self.effect is Effect.GATHER

    @property
    def pays_wage(self) -> bool:
        return self.effect is Effect.WAGE

    @property
    def promotes(self) -> bool:
        return self.effect is Effect.PROMOTE

    @property
    def rests(self) -> bool:
        return self.effect is Effect.REST

    @property
    def gives(self) -> bool:
        return self.effect is Effect.GIFT

    @property
    def only_talks(self) -> bool:
        return self.effect is Effect.NONE and self.aim is Aim.PERSON

    @property
    def sells(self) -> bool:
        return self.effect is Effect.SELL

    @property
    def buys(self) -> bool:
        return self.effect is Effect.BUY

    @property
    def harms(self) -> bool:
        return self.effect is Effect.HARM

    @property
    def seizes(self) -> bool:
        return self.effect is Effect.SEIZE

    @property
    def searches(self) -> bool:
        return self.effect is Effect.SEARCH

    @property
    def has_stakes(self) -> bool:
        return self.effect is Effect.STAKES

    @property
    def is_wrong(self) -> bool:
        return self.harms or self.seizes

    @property
    def is_fight(self) -> bool:
        """Either side of an open fight may strike or take."""
        return self.harms and not self.hidden

    @property
    def is_theft(self) -> bool:
        return self.seizes and self.needs_target

    @property
    def is_always_ruled(self) -> bool:
        return self.is_wrong or self.searches


NO_ACT = ActRules()

_WHERE = {"place": "where"}
_STOCKED = {"place": "stocked"}
_RECIPE = {"recipe": "recipe", **_WHERE}
_WAGE = {"faction": "payer", "amount": "wage", **_WHERE}
_GAIN = {"attribute": "raised", "amount": "gain"}
_BLOW = {"amount": "blow"}
_HAUL = {"amount": "haul"}


class Act(StrEnum):
    """Packs and stored runs hold these names, so one may be added but never changed."""

    rules: ActRules

    def __new__(cls, name: str, rules: ActRules = NO_ACT) -> Self:
        act = str.__new__(cls, name)
        act._value_ = name
        act.rules = rules
        return act

    GATHER = "gather", ActRules(Effect.GATHER, rolled=True, is_own_work=True, needs=_STOCKED)
    CRAFT = "craft", ActRules(Effect.CRAFT, rolled=True, is_own_work=True, needs=_RECIPE)
    WORK = "work", ActRules(Effect.WAGE, is_own_work=True, needs=_WAGE)
    TRAIN = "train", ActRules(Effect.TRAIN, rolled=True, is_own_work=True, needs=_GAIN)
    BREAKTHROUGH = "breakthrough", ActRules(Effect.PROMOTE, rolled=True, is_own_work=True)
    REST = "rest", ActRules(Effect.REST, is_required=True)
    SELL = "sell", ActRules(Effect.SELL, takes_item=True, needs=_WHERE)
    BUY = "buy", ActRules(Effect.BUY, takes_item=True, needs=_WHERE)
    VISIT = "visit", ActRules(Effect.NONE, Aim.PERSON, is_required=True)
    GIVE = "give", ActRules(Effect.GIFT, Aim.PERSON, takes_item=True)
    HONOUR = "honour", ActRules(Effect.REPAY, Aim.CREDITOR)
    ATTACK = "attack", ActRules(Effect.HARM, Aim.PERSON, rolled=True, needs=_BLOW)
    AMBUSH = "ambush", ActRules(Effect.HARM, Aim.PERSON, rolled=True, hidden=True, follows=100, needs=_BLOW)
    STEAL = "steal", ActRules(Effect.SEIZE, Aim.PERSON, rolled=True, hidden=True, follows=70, needs=_HAUL)
    EMBEZZLE = "embezzle", ActRules(Effect.SEIZE, Aim.OWN_FACTION, rolled=True, hidden=True, needs=_HAUL)
    INVESTIGATE = "investigate", ActRules(Effect.SEARCH, Aim.PERSON_OR_PLACE, rolled=True)
    ATTEMPT = "attempt", ActRules(Effect.STAKES, is_own_work=True, needs={"success": "stakes"})


class StakeKind(StrEnum):
    """What success or failure may bring about. `period/stakes/` holds each one's limits, and carries it out.

    Each has the fields of a stake that it uses, and the section of a pack that its `item` comes from.
    """

    fields: tuple[str, ...]
    section: str | None

    def __new__(cls, name: str, fields: str = "", section: str | None = None) -> Self:
        kind = str.__new__(cls, name)
        kind._value_ = name
        kind.fields, kind.section = tuple(fields.split()), section
        return kind

    GATHER = "gather", "item amount", "assets"
    EARN = "earn", "item amount", "factions"
    TRAIN = "train", "item amount", "attributes"
    SEIZE = "seize", "item amount", "assets"
    HARM = "harm", "who amount"
    FEEL = "feel", "who about item amount", "scales"
    MOVE = "move", "item", "places"
    BEGIN = "begin", "who item", "standings"
    END = "end", "who item", "standings"
    MAKE = "make", "text"
    FORGE = "forge", "who about item text"
    TAKE = "take", "item", "things"
    GIVE = "give", "item amount", "assets"
    HIDE = "hide", "item", "things"
    PLANT = "plant", "item", "things"
    DESTROY = "destroy", "item", "things"
    ERASE = "erase"
    LEARN = "learn"
    FIND = "find", "item text"
