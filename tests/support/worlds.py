"""A small pack with round numbers, and a real stored run in which the test plays every part."""

import asyncio
from collections import defaultdict
from contextlib import aclosing
from copy import deepcopy
from dataclasses import replace
from itertools import count

from tallytale.ledger.audit import AuditState
from tallytale.ledger.dice import roll_d100
from tallytale.ledger.entries import Refusal, Transaction
from tallytale.world.pack.shape import Pack
from tallytale.world.period.players import ReckoningReply
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.runs.verify import audit_run
from tallytale.world.setting.records import Diary, Line, Ruling, RunSettings

PEOPLE = ("ada", "ben", "cy", "dot", "eli", "fay")
WINS, LOSES, FUMBLES = range(6, 16), range(86, 96), range(96, 101)


def small_pack(**changes):
    """Everyone lives alone with 50 coins and 10 jade, and nothing happens unless a test asks for it."""
    haul = {"jade": 15, "iron": 3, "coin": 4}
    parts = {
        "format": 1,
        "title": "Quarry",
        "language": "en",
        "setting": "Six huts and a mine.",
        "money": {"id": "coin", "name": "coins", "source": "mint", "sink": "tax"},
        "goods": {good: {"name": good, "source": "rock", "sink": "carts", "price": 1} for good in ("jade", "iron")},
        "ranks": [{"name": "hand"}],
        "places": {"mine": {"name": "the mine", "stock": dict.fromkeys(haul, 500), "yields": haul}}
        | {f"hut-{number}": {"name": f"hut {number}"} for number in range(len(PEOPLE))},
        "factions": {"guild": {"name": "the guild", "seat": "mine", "holdings": {"coin": 100}}},
        "actions": {act: {"act": act, "name": act} for act in ("rest", "visit", "give", "honour", "investigate")}
        | {act: {"act": act, "name": act, "amount": 30} for act in ("attack", "ambush", "steal", "embezzle")}
        | {"dig": {"act": "gather", "name": "dig", "place": "mine"}},
        "scales": {"trust": {"name": "trust"}},
        "reactions": {"harmed": {"trust": -3}, "robbed": {"trust": -3}},
        "characters": {
            who: {"name": who.title(), "role": "miner", "persona": "Plain.", "home": f"hut-{number}"}
            | {"faction": "guild", "holdings": {"coin": 50, "jade": 10}}
            for number, who in enumerate(PEOPLE)
        },
    }
    return Pack.model_validate(parts | changes)


def seed_where(*wishes):
    """The first seed that grants each (actor, act, faces) in the first period."""
    return next(
        seed
        for seed in count(1)
        if all(roll_d100(seed, 1, 1, actor, act, 50).value in faces for actor, act, faces in wishes)
    )


def says(speaker, **moves):
    return Line("", speaker, "So I say.", **moves)


class Played(list):
    """The records of one step."""

    def of(self, shape):
        return [record for record in self if isinstance(record, shape)]

    def entries(self, *kinds):
        return [entry for entry in self.of(Transaction) if entry.kind in kinds]

    @property
    def refusals(self):
        return [refusal.reason for refusal in self.of(Refusal)]


class Rehearsal:
    """The whole company. Each step is resumed from the store, played by the real runner, and committed."""

    def __init__(self, store, pack=None, *, seed=1, periods=4, years=3, cast=6, name=None, run=None):
        self.run = run or Run.create(store, name, pack or small_pack(), RunSettings(seed, years, periods, cast))
        self.views = defaultdict(list)
        self.briefs = []
        self.reckonings = {}
        self.deeds_read = {}  # what the reader finds in each text
        if run is None:
            self._step()

    @property
    def world(self):
        return self.run.world_at(self.run.last_step())

    def held(self, who, asset):
        return self.world.books.held(who, asset)

    def faults(self):
        return list(audit_run(self.run, AuditState()))

    def period(self, *intents, lines=(), requests=(), diaries=None, stakes=(), plans=None):
        """Whoever has no intent gives no reply. The arbiter makes `requests` in the first intent's scene."""
        self._intents = {intent.character: intent for intent in intents}
        self._lines, self._requests, self._diaries = list(lines), requests, diaries or {}
        self._stakes, self._plans = tuple(stakes), plans or {}
        return self._step()

    def end_year(self, recollections=None):
        """Lets any periods that are left go by."""
        while (self.run.last_step() + 1) % (self.run.settings.periods + 1):
            self.period()
        self._recollections = recollections or {}
        return self._step()

    def _step(self):
        async def step():
            async with aclosing(Runner(self.run, casting=self).steps()) as steps:
                return await anext(steps)

        return Played(asyncio.run(step()).records)

    def player(self, who):
        return self

    def arbiter(self, members):
        return self

    def _keep(self, view):
        self.views[view.who].append(deepcopy(replace(view, setting=None)))

    async def intend(self, view):
        self._keep(view)
        text, intent = self._diaries.get(view.who, "Another day."), self._intents.get(view.who)
        return intent and (Diary(view.year, view.period, view.who, text, plan=self._plans.get(view.who)), intent)

    async def speak(self, view, conversation):
        """The script's lines are said in order, each when its speaker's turn comes."""
        return self._lines.pop(0) if self._lines and self._lines[0].speaker == view.who else None

    async def distil(self, view, notices):
        self._keep(view)
        return self._recollections.get(view.who)

    async def face(self, view, events, facts):
        self.reckonings[view.who] = (events, facts)
        return ReckoningReply(clings=True, reply="I know what I know.")

    async def rule(self, brief):
        self.briefs.append(replace(brief, setting=None))
        if self._requests is None:
            return None
        leading = next(iter(self._intents), None) in brief.scene.members
        stakes = tuple(each for each in self._stakes if each.character in brief.scene.members)
        requests = tuple(self._requests) if leading else ()
        return Ruling(brief.scene.id, f"Narration of {brief.scene.members}.", requests, stakes)

    async def read(self, view, texts):
        return [self.deeds_read.get(text, ()) for text in texts] if self.deeds_read else None
