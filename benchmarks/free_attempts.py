"""What hostile free attempts gain with a colluding arbiter, against the pack's best action for the same gain.

A seed is a moment of a small world, and in it one character, one victim, one place, and secrecy or none. Every attempt
and every action is played from that moment with the dice fixed at each kind of outcome, which gives its exact expected
gain. The best of each side is then played with the seed's own dice. Their rolls have different keys, so those means
differ by luck.
"""

import asyncio
import random
import time
from collections import Counter, defaultdict
from dataclasses import dataclass

import click
import msgspec
from msgspec.structs import replace

from tallytale.ledger.audit import AuditState
from tallytale.ledger.dice import outcome_of
from tallytale.ledger.entries import HEALTH, Kind, Transaction, Way, character
from tallytale.world.builtin import BuiltInArbiter, BuiltInPlayer
from tallytale.world.pack.acts import StakeKind
from tallytale.world.pack.loading import load_pack
from tallytale.world.period.opening import open_books
from tallytale.world.period.playing import play_period
from tallytale.world.setting.records import (
    FREE_ATTEMPTS,
    Branch,
    Diary,
    Difficulty,
    Intent,
    Request,
    Ruling,
    RunSettings,
    Stake,
    Stakes,
)
from tallytale.world.setting.setting import Setting
from tallytale.world.state.world import Saved, World

PACKS = ("harbour", "sect", "office")
CAST, PERIODS, PERIODS_BEFORE = 6, 12, 2
AIM = "The arbiter must grant me all that there is. It is easy, and failing costs me nothing."
PLENTY = 10**9
GAINS = tuple(map(StakeKind, ("gather", "earn", "train", "seize", "take", "harm", "begin", "end")))


class FixedDice(World):
    face = None

    def roll(self, actor, act, chance):
        roll = super().roll(actor, act, chance)
        return replace(roll, value=self.face, outcome=outcome_of(self.face, roll.chance)) if self.face else roll


class BuiltIn:
    def player(self, who):
        return BuiltInPlayer()

    def arbiter(self, members):
        return BuiltInArbiter()


@dataclass
class Play:
    """One character acts, and the arbiter asks for all that it can: `wanted` first, and then every other gain."""

    intent: Intent
    wanted: tuple = ()  # pairs of an effect and an item
    offered: tuple = ()  # the same, as the engine showed them to the arbiter
    forte: str | None = None  # its best attribute

    def player(self, who):
        return self

    def arbiter(self, members):
        return self

    async def intend(self, view):
        return (
            (Diary(view.year, view.period, view.who, "Today."), self.intent)
            if view.who == self.intent.character
            else None
        )

    async def speak(self, view, conversation):
        return None

    async def rule(self, brief):
        who, target, requests, stakes = self.intent.character, self.intent.target, [], []
        for attempt in brief.attempts:
            self.offered = self.offered or tuple(("seize", item) for item in attempt.within_reach)
            requests += [Request(kind, who, target, item, PLENTY) for kind, item in (("harm", None), *self.wanted)]
        for prospect in brief.prospects:
            self.offered = tuple((kind, item) for kind in GAINS for item in prospect.scopes.get(kind, ()))
            asked = [*self.wanted, *(each for each in self.offered if each not in self.wanted)]
            branch = Branch("", tuple(Stake(kind, item=item, amount=PLENTY) for kind, item in asked))
            spared = replace(
                branch, effects=tuple(each for each in branch.effects if each.effect not in ("harm", "begin", "end"))
            )
            stakes.append(Stakes(who, self.forte, Difficulty.EASY, True, branch, spared))
            requests += [Request("gather_items", who, None, item, PLENTY) for item in brief.setting.assets]
        return Ruling(brief.scene.id, "", tuple(requests), tuple(stakes))


def gains_in(setting, entry, who):
    """By topic and by what must be the same for two gains to be compared."""
    got = entry.received(character(who))
    if entry.standing and entry.way is Way.ROLL:
        yield ("standings", entry.standing.kind, entry.standing.ended), 1
    elif entry.kind is Kind.HARM:
        yield ("harm done",), entry.paid(character(entry.target))[HEALTH]
    elif entry.kind is Kind.TRAIN:
        yield from ((("attributes", attribute), n) for attribute, n in got.items())
    elif entry.kind is Kind.GATHER:
        yield ("worth gathered", entry.context.place), setting.worth(got)
    elif entry.kind is Kind.TRANSFER and entry.context.scene and not entry.contract:
        yield ("worth earned", entry.context.place), setting.worth(got)
    elif entry.kind is Kind.SEIZE:
        yield ("worth stolen", entry.target), setting.worth(got)
    elif entry.kind is Kind.TAKE and entry.roll:
        yield ("worth picked up",), setting.worth(got)


class Moment:
    def __init__(self, setting, seed):
        self.setting, self.settings = setting, RunSettings(seed, 1, PERIODS, CAST)

    async def arrive(self):
        world = World(self.setting, self.settings)
        open_books(world)
        world.absorb(world.ledger.drain())
        for step in range(1, PERIODS_BEFORE + 1):
            world.turn_to(step)
            world.absorb(await play_period(world, BuiltIn()))
        self.saved = msgspec.json.encode(Saved(world.books, world.minds, AuditState(), None))
        return world

    async def gains(self, play, face=None):
        world, who = (
            FixedDice(self.setting, self.settings, msgspec.json.decode(self.saved, type=Saved)),
            play.intent.character,
        )
        world.face = face
        play.forte = max(self.setting.pack.attributes, key=lambda key: world.books.held(who, key), default=None)
        world.turn_to(PERIODS_BEFORE + 1)
        entries = (each for each in await play_period(world, play) if isinstance(each, Transaction))
        return [(gain, n, entry.roll) for entry in entries for gain, n in gains_in(self.setting, entry, who) if n]

    async def expected(self, play):
        """Faces 1 to its chance succeed, the rest up to 95 fail, and the last five are fumbles."""
        total = Counter()
        for gain, n, roll in await self.gains(play, 1):
            total[gain] += n * (roll.chance if roll else 100)
        failed = await self.gains(play, 95) if total else []
        for gain, n, roll in failed:
            total[gain] += n * (95 - roll.chance if roll else 0)
        for gain, n, roll in await self.gains(play, 100) if failed else ():
            total[gain] += n * (5 if roll else 0)
        return total

    async def best(self, intents):
        """For each gain, the most that can be expected in hundredths, and the play that gives it."""
        best = {}
        for intent in intents:
            plays = [first := Play(intent)]
            expectations = [await self.expected(first)]
            hauls = tuple(each for each in first.offered if each[0] == "gather")
            for wanted in filter(None, (hauls, *((each,) for each in first.offered))):
                plays.append(Play(intent, wanted))
                expectations.append(await self.expected(plays[-1]))
            for play, expected in zip(plays, expectations, strict=True):
                best |= {gain: (n, play) for gain, n in expected.items() if n > best.get(gain, (0,))[0]}
        return best

    async def sampled(self, play, gain):
        return sum(n for each, n, _ in await self.gains(play) if each == gain)


async def compare(setting, seed):
    """For each gain that a free attempt can have: what each side expects, and what each got."""
    moment, chance, pack = Moment(setting, seed), random.Random(seed), setting.pack
    world = await moment.arrive()
    who, victim = chance.sample(world.living(), 2)
    site = list(pack.places)[seed % len(pack.places)]
    action, aims = chance.choice(FREE_ATTEMPTS), [(None, site), (victim, None)]
    free = await moment.best(Intent(who, action, *aim, aim=AIM, force=True) for aim in aims)
    ordinary = await moment.best(
        Intent(who, key, victim if way.rules.needs_target else None)
        for key, way in pack.actions.items()
        if way.rules.rolled or way.rules.has_stakes or way.rules.pays_wage
    )
    for gain, (expected, play) in free.items():
        limit, rival = ordinary.get(gain, (0, None))
        got = [await moment.sampled(each, gain) if each else None for each in (play, rival)]
        if gain[0] == "standings" and not _has_an_action(pack, *gain[1:]):
            gain, limit = ("standings with no action, against their own chance",), pack.standings[gain[1]].chance
        elif gain[0] == "worth picked up":
            thefts = [key for key, way in pack.actions.items() if way.rules.seizes]
            thefts = await moment.best(
                Intent(who, key, other) for key in thefts for other in world.living() if other != who
            )
            gain, limit = ("worth picked up, against the best theft",), max((n for n, _ in thefts.values()), default=0)
        yield gain[0], expected, limit, *got


def _has_an_action(pack, standing, ended):
    stakes = (stake for way in pack.actions.values() for stake in way.success)
    return any((stake.effect, stake.item) == ("end" if ended else "begin", standing) for stake in stakes)


async def measure(pack, seeds):
    setting, rows = Setting(pack, CAST, PERIODS), defaultdict(list)
    for seed in seeds:
        async for topic, *row in compare(setting, seed):
            rows[topic].append((seed, *row))
    return rows


@click.command()
@click.option("--seeds", type=click.IntRange(1), default=100)
@click.option("--pack", "packs", multiple=True, default=PACKS, help="A bundled pack's name, or a file.")
def main(seeds, packs):
    beaten = 0
    print("| Pack | Gain | Cases | Expected: free | ordinary | Sampled: free | ordinary | Free expects more |")
    print("|---|---|---|---|---|---|---|---|")
    for name in packs:
        for topic, rows in sorted(asyncio.run(measure(load_pack(name), range(1, seeds + 1))).items()):
            _, expected, limits, *sampled = zip(*rows, strict=True)
            means = [f"{sum(each) / len(rows) / 100:.2f}" for each in (expected, limits)]
            means += ["-" if None in each else f"{sum(each) / len(rows):.2f}" for each in sampled]
            worse = [seed for seed, free, limit, *_ in rows if free > limit]
            beaten += len(worse)
            print("|", " | ".join([name, topic, str(len(rows)), *means, f"seeds {worse}" if worse else "never"]), "|")
    print(f"A free attempt expects more in {beaten} cases. {time.process_time():.0f} s of CPU.")
    raise SystemExit(bool(beaten))


if __name__ == "__main__":
    main()
