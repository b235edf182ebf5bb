"""What a character, the arbiter or the distiller is given to go on. Each is bounded, whatever the years or the cast."""

from dataclasses import dataclass
from functools import partial
from itertools import chain, islice

from tallytale.ledger.claims import Claim
from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import (
    HEALTH,
    RANK,
    Amounts,
    Contract,
    Finding,
    Injury,
    Standing,
    Terms,
    Thing,
    Trace,
    character,
    is_thing,
    owner,
)
from tallytale.world.minds.deeds import proved_by
from tallytale.world.minds.mind import Mind, Notice
from tallytale.world.pack.acts import StakeKind
from tallytale.world.pack.shape import CastMember, Goal, Powers
from tallytale.world.setting.records import SMALL_CONTEXT, Intent, Line, Scene
from tallytale.world.setting.setting import Setting
from tallytale.world.state.world import World

CIRCLE_SIZE = 9
CLOSEST_TIES = 5
OFFICES_IN_MIND = 3


@dataclass(frozen=True, slots=True)
class Belonging:
    """A thing as its keeper knows it. Only its forger can tell a forgery from real evidence."""

    id: str
    shows: Claim | None = None
    is_own_forgery: bool = False
    hidden_at: str | None = None  # the place, if it is not to hand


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
    things: tuple[Belonging, ...] = ()
    standings: tuple[Standing, ...] = ()  # those that it is in
    others_standings: tuple[Standing, ...] = ()  # what is public of those in its circle
    findings: tuple[Finding, ...] = ()
    context: int = SMALL_CONTEXT
    has_seat_above: bool = True  # whether the next rank has room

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
        """What it perceived in the period just gone, and since."""
        tick, now = self.setting.tick, self.tick
        return [n for n in self.mind.notices if tick(n.entry.year, n.entry.period) + (not n.entry.intervention) == now]

    @property
    def at_hand(self) -> Amounts:
        """The things that it could hand over. One that it has hidden is fetched when the time comes."""
        return {thing.id: 1 for thing in self.things if not thing.hidden_at or self.may_enter(thing.hidden_at)}

    @property
    def standings_held(self) -> list[Standing]:
        return [each for each in self.standings if each.holder == self.who or each.mutual]

    @property
    def powers(self) -> list[Powers]:
        return [powers for each in self.standings_held if (powers := self.setting.standings[each.kind].powers)]

    @property
    def offices(self) -> list[Standing]:
        """Of others, to whom a wrong can be reported."""
        return [each for each in self.others_standings if self.setting.standings[each.kind].powers]

    @property
    def cell(self) -> str | None:
        return next(filter(None, (self.setting.standings[each.kind].confines for each in self.standings_held)), None)

    def may_enter(self, where: str) -> bool:
        return not any(where in self.setting.charter.standings[each.kind].closes for each in self.standings_held)

    def has(self, amounts: Amounts) -> bool:
        held = self.held | self.at_hand if self.things else self.held
        return all(held.get(asset, 0) >= amount for asset, amount in amounts.items())

    def has_won(self, goal: Goal) -> bool:
        """Whether it holds the thing or the standing that the goal is about."""
        if goal.kind == "thing":
            return any(thing.id == self.setting.asset_of(goal.about or "") for thing in self.things)
        return any(each.kind == goal.about and goal.target in (None, *each.parties) for each in self.standings_held)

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
    charges: tuple[Line, ...] = ()  # reported to this speaker, and not yet judged
    number: int = 0  # of the line that is asked for


@dataclass(frozen=True, slots=True)
class Attempt:
    intent: Intent
    roll: Roll
    within_reach: Amounts  # what the target has about it that could be taken
    finds: Trace | None
    finds_in_private: bool = False  # a secret or a hidden thing, and the arbiter is not told what


@dataclass(frozen=True, slots=True)
class Prospect:
    """A free attempt that awaits its stakes."""

    intent: Intent
    reaches_target: bool
    scopes: dict[StakeKind, Amounts]  # each effect that success may have, with its items and the most of each
    setbacks: dict[StakeKind, Amounts]  # the same for failure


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
    prospects: tuple[Prospect, ...] = ()
    standings: tuple[Standing, ...] = ()  # the public ones of those present
    findings: tuple[Finding, ...] = ()  # which bind the ruling, and which only their finders know
    subjects: tuple[str, ...] = ()  # what a successful search's finding may be about
    context: int = SMALL_CONTEXT


def view_of(world: World, who: str) -> View:
    books, person, circle = world.books, world.books.people[who], _circle(world, who)
    public = {s.id: s for other in circle for s in books.people[other].standings.values() if not s.secret}
    return View(
        setting=world.setting,
        seed=world.settings.seed,
        year=world.year,
        period=world.period,
        who=who,
        place=person.place or world.setting.cast[who].home,
        held={asset: n for asset, n in world.books.balances[character(who)].items() if n and not is_thing(asset)},
        injuries=tuple(person.injuries.values()),
        contracts=tuple(person.contracts.values()),
        evidence=tuple(person.evidence),
        feelings=person.feelings,
        circle=circle,
        mind=world.minds[who],
        things=tuple(map(partial(_as_known, who), world.things_of(who))),
        standings=tuple(person.standings.values()),
        others_standings=tuple(each for each in public.values() if who not in each.parties),
        findings=tuple(each for each in books.findings if each.finder == who),
        context=world.settings.context,
        has_seat_above=world.has_seat_at(books.held(who, RANK) + 1),
    )


def _as_known(who: str, thing: Thing) -> Belonging:
    proved = proved_by(thing.trace) if thing.trace else None
    hidden_at = owner(thing.holder) if thing.hidden_by else None
    return Belonging(thing.id, proved.claim if proved else thing.shows, thing.forger == who, hidden_at)


def _circle(world: World, who: str) -> tuple[str, ...]:
    """Those it has business with, feels most about or has just met, and then neighbours, who change by the year."""
    setting, person = world.setting, world.books.people[who]
    partners = [party for c in person.contracts.values() for party in (c.terms.giver, c.terms.taker)]
    partners += [party for each in person.standings.values() for party in each.parties][-CLOSEST_TIES:]
    officers = [each.holder for each in world.offices() if not each.secret][:OFFICES_IN_MIND]
    aims = [goal.target for goal in setting.cast[who].goals if goal.target]
    ties = sorted(person.feelings, key=lambda other: -sum(map(abs, person.feelings[other].values())))
    closest = islice(filter(world.is_about, ties), CLOSEST_TIES)
    neighbours = world.neighbours(who, (world.year - 1) * 3 % 12, CIRCLE_SIZE + 1)
    contacts = reversed(world.minds[who].contacts)
    candidates = dict.fromkeys(chain(officers, partners, aims, closest, contacts, neighbours))
    chosen = islice((other for other in candidates if other != who and world.is_about(other)), CIRCLE_SIZE)
    return tuple(sorted(chosen, key=setting.position.__getitem__))
