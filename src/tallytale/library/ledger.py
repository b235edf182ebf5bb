"""The ledger and the dice gate, for a game that has its own game master."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Self

import msgspec
from msgspec import Struct

from tallytale.errors import BadInput
from tallytale.ledger import deals, gated, ledger
from tallytale.ledger.audit import AuditState, audit, compare_balances
from tallytale.ledger.charter import BODILY, LARGEST_AMOUNT, Charter, Flow
from tallytale.ledger.deals import Deal, deal_id
from tallytale.ledger.dice import Roll, roll_d100
from tallytale.ledger.entries import (
    FULL_HEALTH,
    HEALTH,
    Amounts,
    Context,
    DealKind,
    Kind,
    Reason,
    Refusal,
    Terms,
    Transaction,
    character,
    place,
)
from tallytale.ledger.life_events import YearRecord, check_events
from tallytale.ledger.names import NameIndex
from tallytale.library.memories import Memory, Verdict, as_recollection, as_verdict
from tallytale.library.saving import restored, saved

MISHAP_HARM = 8

Holdings = Mapping[str, Mapping[str, int]]


@dataclass(frozen=True)
class Result:
    """What became of a request. If it was refused, `refused` names the reason and nothing changed."""

    transaction: str | None
    refused: str | None
    changes: dict[str, dict[str, int]]  # for each person or place, and asset


class _State(Struct):
    charter: Charter
    seed: int
    names: dict[str, list[str]]
    turn: int = 1
    rolls: dict[str, Roll] = {}  # this turn's
    attempted: list[str] = []
    entries: list[Transaction] = []


class Ledger:
    """`people` and `places` give what each starts with, and `yields` the most that one attempt at a place may gain.

    `money` names the asset that a failed roll never yields. `names` lists what each person is called in prose.
    """

    def __init__(
        self,
        people: Holdings,
        *,
        places: Holdings | None = None,
        yields: Holdings | None = None,
        money: str = "money",
        names: Mapping[str, Iterable[str]] | None = None,
        seed: int = 1,
    ) -> None:
        places, yields, names = places or {}, yields or {}, names or {}
        _require_sound(people, places, yields)
        goods = [asset for part in (people, places, yields) for held in part.values() for asset in held]
        assets = dict.fromkeys((money, *goods), Flow("source:opening", "sink:spent")) | {HEALTH: BODILY}
        charter = Charter(money, assets, {}, {site: dict(most) for site, most in yields.items()}, MISHAP_HARM)
        spellings = {who: [who, *_listed(names.get(who, ()))] for who in people}
        self._open(_State(charter, seed, spellings))
        stocks = [(who, character(who), {HEALTH: FULL_HEALTH, **held}) for who, held in people.items()]
        for who, account, held in (*stocks, *((None, place(site), held) for site, held in places.items())):
            postings = charter.issuing({asset: n for asset, n in held.items() if n}, account)
            self._result(self._ledger.post(Transaction(Kind.OPENING, who, postings=postings)))

    def _open(self, state: _State) -> None:
        self._state = state
        self._ledger = ledger.Ledger(state.charter)
        self._ledger.year, self._ledger.period = 1, state.turn
        for entry in state.entries:
            self._ledger.books.apply(entry)

    def holdings(self, who: str) -> dict[str, int]:
        """Of a person, health included, or of a place."""
        balances = self._ledger.books.balances
        if (held := balances.get(character(who), balances.get(place(who)))) is None:
            raise BadInput(f"This ledger has no person or place called {who!r}.")
        return {asset: amount for asset, amount in held.items() if amount}

    def roll(self, actor: str, act: str, chance: int) -> str:
        """The outcome of "gather", "seize" or "harm" for this turn. A second roll gets the first one's result."""
        if act not in ("gather", "seize", "harm") or type(chance) is not int:
            raise BadInput('A roll is for "gather", "seize" or "harm", with a whole chance in percent.')
        roll = roll_d100(self._state.seed, 1, self._state.turn, actor, act, chance)
        return self._state.rolls.setdefault(f"{act} {actor}", roll).outcome.value

    def gather(self, actor: str, place: str, asked: Mapping[str, int]) -> Result:
        """Capped at the place's yield, then gated by the roll. With no roll, it counts as a failure."""
        return self._attempt(
            "gather", actor, lambda roll: gated.gather(self._ledger, actor, place, asked, roll, Context())
        )

    def seize(self, actor: str, target: str, asked: Mapping[str, int], *, hidden: bool = False) -> Result:
        """Takes nothing unless the roll succeeded. If `hidden`, the target knows of the loss and not of the thief."""
        context = Context(hidden=hidden, noticed_by=(target,))
        return self._attempt(
            "seize", actor, lambda roll: gated.seize(self._ledger, actor, character(target), asked, roll, context)
        )

    def harm(self, actor: str, target: str, amount: int, *, hidden: bool = False) -> Result:
        """Takes health, if the roll succeeded. At none, the target is dead and can do nothing more."""
        context = Context(hidden=hidden, noticed_by=(target,))
        return self._attempt(
            "harm", actor, lambda roll: gated.strike(self._ledger, actor, target, amount, roll, context)
        )

    def deal(
        self,
        giver: str,
        taker: str,
        gives: Mapping[str, int],
        returns: Mapping[str, int] | None = None,
        *,
        agreed_by: Iterable[str],
    ) -> Result:
        """A gift, or with `returns` a trade. Whoever parts with anything must agree. It settles once a turn."""
        terms = Terms(DealKind.TRADE if returns else DealKind.GIFT, giver, taker, dict(gives), dict(returns or {}))
        if reason := deals.flaw(self._ledger, terms):
            return Result(None, reason.value, {})
        deal = Deal(deal_id(f"turn{self._state.turn}", terms), terms, tuple(_listed(agreed_by)))
        return self._result(deals.settle(self._ledger, deal, Context()))

    def next_turn(self) -> None:
        state = self._state
        state.turn, state.rolls, state.attempted = state.turn + 1, {}, []
        self._ledger.period = state.turn

    def check_memories(self, author: str, memories: Iterable[Memory]) -> list[Verdict]:
        """Check an author's memories together, since a transaction backs only one of their claims."""
        if author not in self._state.names:
            raise BadInput(f"This ledger has no person called {author!r}.")
        told, record = list(memories), YearRecord(1, self._state.entries, self._ledger.books)
        events = check_events(author, [as_recollection(each) for each in told], record, NameIndex(self._state.names))
        return [as_verdict(memory, event) for memory, event in zip(told, events, strict=True)]

    def audit(self) -> list[str]:
        """Recomputes everything from the entries, and names any at fault."""
        state = AuditState()
        faults = list(audit(map(msgspec.json.encode, self._state.entries), self._state.charter, state))
        faults += compare_balances(state, self._ledger.books.balances)
        return [f"{fault.entry} {fault.detail}." for fault in faults]

    def save(self) -> str:
        return saved(self._state)

    @classmethod
    def load(cls, saved: str) -> Self:
        """Refuses a ledger that fails its audit."""
        state = restored(saved, _State)
        for fault in audit(map(msgspec.json.encode, state.entries), state.charter, AuditState()):
            raise BadInput(f"The saved ledger fails its audit: {fault.entry} {fault.detail}.")
        loaded = cls.__new__(cls)
        loaded._open(state)
        return loaded

    def _attempt(self, act: str, actor: str, make: Callable[[Roll | None], ledger.Entry]) -> Result:
        """One attempt for each roll, so that asking again cannot beat the cap."""
        key, state = f"{act} {actor}", self._state
        if key in state.attempted:
            return Result(None, Reason.ALREADY_SETTLED.value, {})
        result = self._result(make(state.rolls.get(key)))
        if not result.refused:
            state.attempted.append(key)
        return result

    def _result(self, entry: ledger.Entry) -> Result:
        """`changes` includes what followed from the entry, such as the harm of a critical failure."""
        posted = [each for each in self._ledger.drain() if isinstance(each, Transaction)]
        self._state.entries += posted
        if isinstance(entry, Refusal):
            return Result(None, entry.reason.value, {})
        changes: dict[str, Amounts] = {}
        for posting in (posting for each in posted for posting in each.postings):
            family, _, holder = posting.account.partition(":")
            if family in ("character", "place"):
                held = changes.setdefault(holder, {})
                held[posting.asset] = held.get(posting.asset, 0) + posting.amount
        return Result(entry.id, None, changes)


def _listed(names: Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _require_sound(people: Holdings, places: Holdings, yields: Holdings) -> None:
    if shared := people.keys() & places.keys():
        raise BadInput(f"{min(shared)!r} is both a person and a place.")
    if strays := yields.keys() - places.keys():
        raise BadInput(f"{min(strays)!r} has yields, but is not one of the places.")
    for holder, held in (pair for part in (people, places, yields) for pair in part.items()):
        for asset, amount in held.items():
            if asset == HEALTH:
                raise BadInput(f"Everyone starts with {FULL_HEALTH} health, so {holder!r} cannot be given any.")
            if type(amount) is not int or not 0 <= amount <= LARGEST_AMOUNT:
                raise BadInput(f"{holder!r} needs a whole amount of {asset!r}, from 0 to {LARGEST_AMOUNT:,}.")
