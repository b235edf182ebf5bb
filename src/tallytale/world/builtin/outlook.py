"""How things look to one character: what it needs, what it believes and whom it blames."""

from collections.abc import Mapping
from copy import copy
from functools import lru_cache
from typing import TypeVar

from tallytale.knowledge.beliefs import Origin
from tallytale.knowledge.lore import Lore
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.dice import draw
from tallytale.ledger.entries import Amounts, Contract, ContractState, Transaction
from tallytale.world.builtin.caching import cached_property
from tallytale.world.builtin.ties import Attachments
from tallytale.world.minds.deeds import proved_by
from tallytale.world.minds.mind import Notice
from tallytale.world.pack.shape import Goal, Rank, Trait
from tallytale.world.setting.setting import Setting
from tallytale.world.state.views import View

T = TypeVar("T")

FRIEND = 2.5  # on the scale of `Stage.warmth`
ENEMY = -2.5
SUSPICION = 4
RECENT_DIARIES = 12
_GRIEVANCES = (ClaimKind.HARM, ClaimKind.SEIZE, ClaimKind.OTHER, ClaimKind.STANDING)
_POWER_OVER = (ClaimKind.OTHER, ClaimKind.EVIDENCE, ClaimKind.STANDING)
_GRAIN = 1 << 20


_leanings = lru_cache(maxsize=1024)(Setting.leanings)


class Outlook:
    def __init__(self, view: View, occasion: str = "") -> None:
        self.view = view
        self.setting = view.setting
        self.who = view.who
        self.traits = _leanings(view.setting, view.who)
        self.goals = view.me.goals
        self.ties = Attachments(view)
        self._moment = f"{view.seed} {view.tick} {view.who} "
        self.key = self._moment + occasion
        self._regards: dict[str, float] = {}
        # What living costs between two accounts: the measure of every other sum.
        self.keep = view.setting.pack.rules.upkeep or 10

    def on(self, occasion: str) -> "Outlook":
        """With fresh luck. What has been worked out already depends on the view alone, and is kept."""
        other = copy(self)
        other.key = self._moment + occasion
        return other

    def luck(self, *key: object) -> float:
        """From 0 up to 1, and the same whenever it is asked."""
        return draw(_GRAIN, self.key, *key) / _GRAIN

    def happens(self, percent: float, *key: object) -> bool:
        return percent > 0 and self.luck(*key) * 100 < percent

    def choose(self, weights: Mapping[T, float], *key: object) -> T | None:
        left = sum(weights.values()) * (self.luck(*key) if len(weights) > 1 else 0)
        for choice, weight in weights.items():
            left -= weight
            if left < 0:
                return choice
        return None

    def leaning(self, **factors: float) -> float:
        """The product of the factors that are named for its traits."""
        product = 1.0
        for trait in self.traits:
            product *= factors.get(trait, 1.0)
        return product

    def goal(self, kind: str, target: str | None = None) -> Goal | None:
        for goal in self.goals:
            if goal.kind == kind and target in (None, goal.target):
                return goal
        return None

    def aimed_at(self, kind: str) -> list[str]:
        """Those of its circle whom a goal of this kind names."""
        targets = [goal.target for goal in self.goals if goal.kind == kind]
        return [who for who in self.view.circle if who in targets] if targets else []

    @cached_property
    def convictions(self) -> list[Claim]:
        return [claim for held in self.view.mind.convictions if held.clung_to for claim in held.claims]

    @cached_property
    def beliefs(self) -> list[Claim]:
        """What it has talked itself into, the latest last."""
        fancies = [*self.convictions, *(d.claim for d in self.view.mind.diaries[-RECENT_DIARIES:] if d.claim)]
        held = {lore.claim for lore in self.view.mind.lore} if fancies else set()
        return [claim for claim in fancies if claim in held or claim.target != self.who]

    @cached_property
    def suspects(self) -> dict[str, Claim]:
        """Those whom it blames for a wrong that it did not see done, by guess, hearsay or evidence."""
        blamed = (lore.claim for lore in self.fresh_lore if lore.origin is not Origin.SEEN)
        wrongs = (claim for claim in blamed if claim.target == self.who and claim.kind in _GRIEVANCES)
        return {claim.actor: claim for claim in wrongs if claim.actor and claim.actor in self.view.circle}

    @cached_property
    def fresh_lore(self) -> list[Lore]:
        """What it holds about the last twelve months."""
        since, tick = self.view.tick - self.setting.periods, self.setting.tick
        return [lore for lore in self.view.mind.lore if tick(lore.matter.year, lore.matter.period) >= since]

    @cached_property
    def proofs(self) -> dict[str, Claim]:
        """Those against whom it has lately found real evidence, and what that proves."""
        since, tick = self.view.tick - self.setting.periods, self.setting.tick
        proved = (proved_by(trace) for trace in self.view.evidence if tick(trace.year, trace.period) >= since)
        return {p.claim.actor: p.claim for p in proved if p and p.claim.actor and p.claim.actor in self.view.circle}

    @cached_property
    def holds(self) -> dict[str, Claim]:
        """Those whom it believes to be in its power."""
        held = (claim for claim in self.beliefs if claim.kind in _POWER_OVER)
        return {claim.target: claim for claim in held if claim.target and claim.target in self.view.circle}

    def regard(self, other: str) -> float:
        if other not in self._regards:
            felt = self.view.feelings.get(other)
            self._regards[other] = (self.setting.warmth(felt) if felt else 0) - SUSPICION * (other in self.suspects)
        return self._regards[other]

    @cached_property
    def regards(self) -> dict[str, float]:
        return {other: self.regard(other) for other in self.view.circle}

    @cached_property
    def grudges(self) -> dict[str, float]:
        """A sworn revenge is a grudge until the two have made friends."""
        sworn = {goal.target for goal in self.view.me.goals if goal.kind == "revenge"}
        felt = {who: regard - (2 if who in sworn else 0) for who, regard in self.regards.items()}
        return {who: -regard for who, regard in felt.items() if regard <= ENEMY}

    @cached_property
    def friends(self) -> dict[str, float]:
        return {who: regard for who, regard in self.regards.items() if regard >= FRIEND}

    @cached_property
    def newcomers(self) -> list[str]:
        return [who for who in self.view.circle if who in self.setting.arrivals and self.is_new(who)]

    def is_new(self, who: str) -> bool:
        """For the first three months."""
        came, setting = self.setting.arrivals.get(who), self.setting
        return came is not None and self.view.tick - setting.tick(came.year, came.period) <= setting.periods // 4

    @cached_property
    def news(self) -> list[Notice]:
        return self.view.news

    @cached_property
    def unsolved(self) -> list[Transaction]:
        return [n.entry for n in self.view.mind.notices if n.entry.context.hidden and n.entry.actor is None]

    @cached_property
    def marks(self) -> dict[str, float]:
        """Those whom it could bring itself to wrong."""
        spared = self.friends.keys() | self.ties.bonds.keys()
        return {who: 1 + self.grudges.get(who, 0) / 2 for who in self.view.circle if who not in spared}

    @cached_property
    def temptation(self) -> float:
        pressed = self.spare < 0 or (self.is_climber and self.spare < self.fee.get(self.setting.money, 0))
        return self.leaning(sly=2.5, greedy=1.7, fearful=0.7, generous=0.5, honest=0) * (2.5 if pressed else 1)

    @cached_property
    def debts(self) -> list[Contract]:
        return [c for c in self.view.contracts if c.state is ContractState.ACCEPTED and c.terms.taker == self.who]

    @cached_property
    def credits(self) -> list[Contract]:
        return [c for c in self.view.contracts if c.state is ContractState.ACCEPTED and c.terms.giver == self.who]

    def owed(self, asset: str) -> int:
        return sum(debt.terms.returns.get(asset, 0) for debt in self.debts)

    @cached_property
    def spare(self) -> int:
        """Its money beyond the next accounts and its debts, which the sly and the vain prefer to forget."""
        debts = 0 if {Trait.SLY, Trait.VAIN}.intersection(self.traits) else self.owed(self.setting.money)
        return self.view.purse - self.keep * 3 // 2 - debts

    @cached_property
    def next_rank(self) -> Rank | None:
        ranks = self.setting.pack.ranks
        return ranks[self.view.rank + 1] if self.view.rank + 1 < len(ranks) else None

    @cached_property
    def is_climber(self) -> bool:
        return self.next_rank is not None and (Trait.AMBITIOUS in self.traits or self.goal("rank") is not None)

    @cached_property
    def fee(self) -> Amounts:
        """What the next rank costs, once nothing else stands in the way."""
        return self.next_rank.cost if self.next_rank and self.view.has(self.next_rank.needs) else {}

    @cached_property
    def is_rich(self) -> bool:
        return self.spare > self.keep * 9 * self.leaning(greedy=2.5) + self.fee.get(self.setting.money, 0)

    @cached_property
    def needed(self) -> Amounts:
        """Goods that it means to use or has promised."""
        goods = self.setting.pack.goods
        wanted = dict.fromkeys(goods, 0)
        for amounts in (self.fee, *(debt.terms.returns for debt in self.debts)):
            for key in wanted.keys() & amounts.keys():
                wanted[key] += amounts[key]
        if self.view.health < 60 and (cure := next((key for key, good in goods.items() if good.heals), None)):
            wanted[cure] += 1
        return wanted

    @cached_property
    def lacking(self) -> Amounts:
        held = self.view.held
        return {key: n - held.get(key, 0) for key, n in self.needed.items() if n > held.get(key, 0)}

    @cached_property
    def surplus(self) -> Amounts:
        over = {key: n - self.needed[key] for key, n in self.view.goods.items() if self.setting.price(key)}
        return {key: n for key, n in over.items() if n > 0}

    @cached_property
    def best_lot(self) -> Amounts:
        """The dearest of the goods that it can do without."""
        lots = ({key: n} for key, n in self.surplus.items())
        return max(lots, key=self.setting.worth, default={})
