"""One attempt with stakes: who and what is in reach, and the pack's own ways, which a free attempt may not better."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import Amounts, Context
from tallytale.world.pack.acts import ActRules, StakeKind
from tallytale.world.pack.shape import Action, DeclaredStake
from tallytale.world.period.chances import chance_of
from tallytale.world.period.effects import cost_of
from tallytale.world.period.intents import has_leverage, open_actions
from tallytale.world.setting.records import FREE_ATTEMPTS, Intent, Scene, Stake
from tallytale.world.state.views import View
from tallytale.world.state.world import World

CERTAIN = 100
_PARTING = (StakeKind.GIVE, StakeKind.DESTROY)
NEW = "new"  # the thing that the same branch has just made or taken


@dataclass(frozen=True, slots=True)
class Cap:
    """The most of an item, and the best chance of it."""

    most: int = 1
    chance: int = CERTAIN
    way: Action | None = None  # whose risks come with it


Scope = dict[str, Cap]  # by item; an effect with no item has the key ""


@dataclass(frozen=True)
class Trial:
    world: World
    view: View
    intent: Intent
    action: Action
    scene: Scene
    present: Sequence[str]  # everyone at that place in this period
    is_failure: bool = False
    is_authored: bool = False  # the stakes are the pack's

    @property
    def who(self) -> str:
        return self.view.who

    @property
    def is_free(self) -> bool:
        return self.intent.action in FREE_ATTEMPTS and not self.is_authored

    @cached_property
    def target(self) -> str | None:
        """The one aimed at, if in reach: in the scene, or by stealth at the same place or through their home."""
        target = self.intent.target
        if target is None or not self.world.is_about(target):
            return None
        is_near = target in self.present or self.world.setting.cast[target].home == self.scene.place
        return target if target in self.scene.members or (self.action.hidden and is_near) else None

    @property
    def may_harm(self) -> bool:
        """The arbiter starts no violence."""
        return self.target in self.present and (self.intent.force or not self.is_free)

    @property
    def may_take(self) -> bool:
        return self.intent.force or self.action.hidden or not self.is_free

    @cached_property
    def ways(self) -> list[Action]:
        """The pack's actions that were open instead. One with a price is none, since nobody agreed to pay it."""
        if not self.is_free:
            return [self.action]
        return [
            way
            for way in open_actions(self.view).values()
            if not _has_a_price(self.view, way) and (not way.leverage or has_leverage(self.view, self.target))
        ]

    def cap(self, way: Action, most: int) -> Cap:
        if not (way.rules.rolled or way.rules.has_stakes):
            return Cap(most)
        target = self.target if way.rules.needs_target or way.rules.searches else None
        return Cap(most, chance_of(self.world, self.who, way.chance, way.attribute, target), way)

    def by_acts(self, is_such: Callable[[ActRules], bool]) -> list[Action]:
        return [way for way in self.ways if is_such(way.rules)]

    def by_stakes(self, kind: StakeKind) -> Iterator[tuple[Action, DeclaredStake]]:
        for way in self.ways:
            if way.place in (None, self.scene.place) and (self.target or not way.aimed or not self.is_free):
                declared = way.failure if self.is_failure and not self.is_free else way.success
                yield from ((way, stake) for stake in declared if stake.effect is kind)

    def by_wrongs(self, kind: StakeKind) -> Iterator[tuple[Action, DeclaredStake]]:
        """A way to rob a till is no way to rob a person, and an open wrong is no way to do one unseen."""
        for way, stake in self.by_stakes(kind):
            if not self.is_free or (way.aimed == bool(self.target) and way.hidden >= self.action.hidden):
                yield way, stake

    def is_covered(self, kind: StakeKind, item: str | None = None) -> bool:
        """Whether any of the pack's actions has this effect, open or not."""
        stakes = (stake for way in self.world.setting.pack.actions.values() for stake in way.success)
        return any(stake.effect is kind and item in (None, stake.item) for stake in stakes)


@dataclass(frozen=True)
class Carrying:
    """A trial once its roll is made."""

    trial: Trial
    roll: Roll
    context: Context
    gained: list[str] = field(default_factory=list)  # the things that it has made or taken


@dataclass(frozen=True, slots=True)
class StakeRules:
    scope: Callable[[Trial], Scope]
    apply: Callable[[Carrying, Stake, Cap], object]
    is_gain: bool = False  # a free attempt has gains of one kind, and only by success
    on_failure: bool = False


def _has_a_price(view: View, way: Action) -> bool:
    stakes = (*way.success, *way.failure)
    return bool(cost_of(view, way)) or any(each.effect in _PARTING and each.item for each in stakes)


def best(caps: Iterable[tuple[str, Cap]]) -> Scope:
    """For each item, the way that gives most on average."""
    scope: Scope = {}
    for item, cap in caps:
        if cap.most > 0 and (item not in scope or _yield_of(cap) > _yield_of(scope[item])):
            scope[item] = cap
    return scope


def _yield_of(cap: Cap) -> int:
    return cap.most * max(5, min(95, cap.chance))


def amounts_in(scope: Scope) -> Amounts:
    return {item: cap.most for item, cap in scope.items()}


def amount_of(stake: Stake, cap: Cap) -> int:
    return min(stake.amount, cap.most) if stake.amount > 0 else cap.most
