"""What a character, the arbiter or the distiller is given to go on. Each is bounded, whatever the years or the cast."""

from dataclasses import dataclass
from itertools import chain, islice

from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import HEALTH, RANK, Amounts, Contract, Injury, Terms, Trace, character
from tallytale.world.minds.mind import Mind, Notice
from tallytale.world.pack.shape import CastMember
from tallytale.world.setting.records import Intent, Line, Scene
from tallytale.world.setting.setting import Setting
from tallytale.world.state.world import World

CIRCLE_SIZE = 9
CLOSEST_TIES = 5


@dataclass(frozen=True, slots=True)
class View:
    """One character's own view. The built-in cast and the models get the same one."""

    setting: Setting
    seed: int
    year: int
    period: int
    who: str
    place: str
    held: Amounts
    injuries: tuple[Injury, ...]
    contracts: tuple[Contract, ...]
    evidence: tuple[Trace, ...]
    feelings: dict[str, Amounts]
    circle: tuple[str, ...]  # the living people whom it has in mind
    mind: Mind

    @property
    def me(self) -> CastMember:
        return self.setting.cast[self.who]

    @property
    def tick(self) -> int:
        return self.setting.tick(self.year, self.period)

    @property
    def health(self) -> int:
        return self.held.get(HEALTH, 0)

    @property
    def rank(self) -> int:
        return self.held.get(RANK, 0)

    @property
    def purse(self) -> int:
        return self.held.get(self.setting.money, 0)

    @property
    def goods(self) -> Amounts:
        return {asset: self.held[asset] for asset in self.setting.pack.goods if asset in self.held}

    @property
    def news(self) -> list[Notice]:
        """What it perceived in the period just gone."""
        tick = self.setting.tick
        return [notice for notice in self.mind.notices if tick(notice.entry.year, notice.entry.period) == self.tick - 1]

    def has(self, amounts: Amounts) -> bool:
        return all(self.held.get(asset, 0) >= amount for asset, amount in amounts.items())

    def warmth(self, other: str) -> float:
        return self.setting.warmth(self.feelings.get(other, {}))


@dataclass(frozen=True, slots=True)
class Conversation:
    """A scene as one speaker finds it when its turn comes."""

    scene: Scene
    intent: Intent | None  # the speaker's own
    lines: tuple[Line, ...]
    offers: dict[int, Terms]  # open to this speaker, by the number of the line that made them
    lines_left: int


@dataclass(frozen=True, slots=True)
class Attempt:
    intent: Intent
    roll: Roll
    within_reach: Amounts  # what the target has about it that could be taken
    finds: Trace | None


@dataclass(frozen=True, slots=True)
class Brief:
    """What is true and at hand in a scene. It holds no diary, memory or secret."""

    setting: Setting
    seed: int
    scene: Scene
    health: dict[str, int]
    ranks: dict[str, int]
    attempts: tuple[Attempt, ...]
    lines: tuple[Line, ...]
    agreed: tuple[Terms, ...]


def view_of(world: World, who: str) -> View:
    person = world.books.people[who]
    return View(
        setting=world.setting,
        seed=world.settings.seed,
        year=world.year,
        period=world.period,
        who=who,
        place=person.place or world.setting.cast[who].home,
        held={asset: n for asset, n in world.books.balances[character(who)].items() if n},
        injuries=tuple(person.injuries.values()),
        contracts=tuple(person.contracts.values()),
        evidence=tuple(person.evidence),
        feelings=person.feelings,
        circle=_circle(world, who),
        mind=world.minds[who],
    )


def _circle(world: World, who: str) -> tuple[str, ...]:
    """Those it has business with, feels most about or has just met, and then neighbours, who change by the year."""
    setting, person = world.setting, world.books.people[who]
    partners = [party for c in person.contracts.values() for party in (c.terms.giver, c.terms.taker)]
    aims = [goal.target for goal in setting.cast[who].goals if goal.target]
    ties = sorted(person.feelings, key=lambda other: -sum(map(abs, person.feelings[other].values())))
    closest = islice(filter(world.books.is_alive, ties), CLOSEST_TIES)
    first = setting.position[who] + 1 + (world.year - 1) * 3 % 12
    neighbours = [setting.ids[(first + offset) % len(setting.ids)] for offset in range(2 * CIRCLE_SIZE)]
    candidates = dict.fromkeys(chain(partners, aims, closest, reversed(world.minds[who].contacts), neighbours))
    chosen = islice((other for other in candidates if other != who and world.books.is_alive(other)), CIRCLE_SIZE)
    return tuple(sorted(chosen, key=setting.position.__getitem__))
