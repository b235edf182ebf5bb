"""The ledger and the dice gate, for a game that has its own game master."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Self

import msgspec
from msgspec import Struct

from tallytale.errors import BadInput
from tallytale.ledger import deals, gated, ledger
from tallytale.ledger.audit import AuditState, audit, compare_balances
from tallytale.ledger.charter import Charter
from tallytale.ledger.deals import Deal, deal_id
from tallytale.ledger.dice import Roll, outcome_of, roll_d100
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
from tallytale.library import opening, requests
from tallytale.library.arguments import as_text, flag, listed, text
from tallytale.library.memories import Memory, Verdict, as_recollection, as_verdict, claims_in
from tallytale.library.saving import restored, saved

Holdings = Mapping[str, Mapping[str, int]]


@dataclass(frozen=True)
class Result:
    """What became of a request. If it was refused, `refused` names the reason and nothing changed."""

    transaction: str | None
    refused: str | None
    changes: dict[str, dict[str, int]]  # for each person or place, and asset


class _State(Struct):
    charter: Charter
    seed: int | str
    names: dict[str, list[str]]
    turn: int = 1
    rolls: dict[str, Roll] = {}  # this turn's
    attempted: list[str] = []
    entries: list[Transaction] = []
    places: list[str] = []  # one that starts empty is in no entry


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
        money: str = opening.DEFAULT_MONEY,
        names: Mapping[str, Iterable[str]] | None = None,
        seed: int | str = 1,
    ) -> None:
        persons, sites = opening.stocks_of(people, "people"), opening.stocks_of(places or {}, "places")
        limits = opening.stocks_of(yields or {}, "yields")
        charter = opening.opening_charter(persons, sites, limits, text(money, "`money`"))
        self._open(
            _State(charter, opening.seed_of(seed), opening.spellings_of(persons, names or {}), places=list(sites))
        )
        stocks = [(who, character(who), {HEALTH: FULL_HEALTH, **held}) for who, held in persons.items()]
        for who, account, held in (*stocks, *((None, place(site), held) for site, held in sites.items())):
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
        balances, who = self._ledger.books.balances, text(who, "`who`")
        held = balances.get(character(who), balances.get(place(who), {}))
        if not held and who not in self._state.places:
            raise BadInput(f"This ledger has no person or place called {who!r}.")
        return {asset: amount for asset, amount in held.items() if amount}

    def roll(self, actor: str, act: str, chance: int) -> str:
        """The outcome of "gather", "seize" or "harm" for this turn. A second roll gets the first one's result."""
        actor, act = text(actor, "`actor`"), as_text(act) or ""
        if act not in ("gather", "seize", "harm") or type(chance) is not int:
            raise BadInput('A roll is for "gather", "seize" or "harm", with a whole chance in percent.')
        roll = roll_d100(self._state.seed, 1, self._state.turn, actor, act, chance)
        return self._state.rolls.setdefault(f"{act} {actor}", roll).outcome.value

    def gather(self, actor: str, place: str, asked: Mapping[str, int]) -> Result:
        """Capped at the place's yield, then gated by the roll. With no roll, it counts as a failure."""
        who, site, amounts = requests.name(actor), requests.name(place), requests.amounts(asked)
        if amounts is None or site == requests.UNNAMEABLE:
            return _refused(Reason.BAD_AMOUNT if amounts is None else Reason.NOT_IN_STOCK)
        return self._attempt(
            "gather", who, lambda roll: gated.gather(self._ledger, who, site, amounts, roll, Context())
        )

    def seize(self, actor: str, target: str, asked: Mapping[str, int], *, hidden: bool = False) -> Result:
        """Takes nothing unless the roll succeeded. If `hidden`, the target knows of the loss and not of the thief."""
        who, victim, amounts = requests.name(actor), requests.name(target), requests.amounts(asked)
        context = Context(hidden=flag(hidden, "`hidden`"), noticed_by=(victim,))
        if amounts is None:
            return _refused(Reason.BAD_AMOUNT)
        return self._attempt(
            "seize", who, lambda roll: gated.seize(self._ledger, who, character(victim), amounts, roll, context)
        )

    def harm(self, actor: str, target: str, amount: int, *, hidden: bool = False) -> Result:
        """Takes health, if the roll succeeded. At none, the target is dead and can do nothing more."""
        who, victim = requests.name(actor), requests.name(target)
        context = Context(hidden=flag(hidden, "`hidden`"), noticed_by=(victim,))
        return self._attempt("harm", who, lambda roll: gated.strike(self._ledger, who, victim, amount, roll, context))

    def deal(
        self,
        giver: str,
        taker: str,
        gives: Mapping[str, int],
        returns: Mapping[str, int] | None = None,
        *,
        agreed_by: Iterable[str] | Mapping[str, bool],
    ) -> Result:
        """A gift, or with `returns` a trade. Whoever parts with anything must agree. It settles once a turn."""
        given, returned = requests.amounts(gives), requests.amounts(returns or {})
        if given is None or returned is None:
            return _refused(Reason.BAD_AMOUNT)
        parties = requests.name(giver), requests.name(taker)
        terms = Terms(DealKind.TRADE if returned else DealKind.GIFT, *parties, given, returned)
        if reason := deals.flaw(self._ledger, terms):
            return _refused(reason)
        if requests.UNNAMEABLE in parties:
            return _refused(Reason.UNKNOWN_CHARACTER)
        deal = Deal(deal_id(f"turn{self._state.turn}", terms), terms, requests.consenting(agreed_by))
        return self._result(deals.settle(self._ledger, deal, Context()))

    def next_turn(self) -> None:
        state = self._state
        state.turn, state.rolls, state.attempted = state.turn + 1, {}, []
        self._ledger.period = state.turn

    def check_memories(self, author: str, memories: Iterable[Memory]) -> list[Verdict]:
        """Check an author's memories together, since a transaction backs only one of their claims."""
        if (author := text(author, "`author`")) not in self._state.names:
            raise BadInput(f"This ledger has no person called {author!r}.")
        told = [(memory, claims_in(memory)) for memory in listed(memories, "`memories`")]
        record, names = YearRecord(1, self._state.entries, self._ledger.books), NameIndex(self._state.names)
        events = check_events(author, [as_recollection(*each) for each in told], record, names)
        return [as_verdict(*each, event) for each, event in zip(told, events, strict=True)]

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
        if not _is_coherent(state):
            raise BadInput("The saved ledger is damaged: its assets, turn or rolls are not ones that it could have.")
        loaded = cls.__new__(cls)
        loaded._open(state)
        return loaded

    def _attempt(self, act: str, actor: str, make: Callable[[Roll | None], ledger.Entry]) -> Result:
        """One attempt for each roll, so that asking again cannot beat the cap."""
        key, state = f"{act} {actor}", self._state
        if key in state.attempted:
            return _refused(Reason.ALREADY_SETTLED)
        result = self._result(make(state.rolls.get(key)))
        if not result.refused:
            state.attempted.append(key)
        return result

    def _result(self, entry: ledger.Entry) -> Result:
        """`changes` includes what followed from the entry, such as the harm of a critical failure."""
        posted = [each for each in self._ledger.drain() if isinstance(each, Transaction)]
        self._state.entries += posted
        if isinstance(entry, Refusal):
            return _refused(entry.reason)
        changes: dict[str, Amounts] = {}
        for posting in (posting for each in posted for posting in each.postings):
            family, _, holder = posting.account.partition(":")
            if family in ("character", "place"):
                held = changes.setdefault(holder, {})
                held[posting.asset] = held.get(posting.asset, 0) + posting.amount
        return Result(entry.id, None, changes)


def _refused(reason: Reason) -> Result:
    return Result(None, reason.value, {})


def _is_coherent(state: _State) -> bool:
    """For the parts of a save that the audit of its entries does not cover."""
    charter = state.charter
    return (
        charter == opening.charter_of(charter.money, charter.assets, charter.yields)
        and all(entry.period <= state.turn for entry in state.entries)
        and all(roll.outcome is outcome_of(roll.value, roll.chance) for roll in state.rolls.values())
    )
