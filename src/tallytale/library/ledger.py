"""The ledger and the dice gate, for a game that has its own game master."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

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
from tallytale.library import opening, requests, unrolled
from tallytale.library.arguments import as_text, flag, listed, text
from tallytale.library.memories import Memory, Verdict, as_recollection, as_verdict, claims_in
from tallytale.library.saving import restored, saved

Holdings = Mapping[str, Mapping[str, int]]

_OWN_ID = "id:"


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
    things: list[str] = []  # the assets of which there is one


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

    def add_person(self, name: str, *, names: Iterable[str] = ()) -> None:
        """With full health and nothing else. `names` lists what the person is called in prose."""
        name = self._new_name(name)
        self._state.names |= opening.spellings_of([name], {name: names})
        postings = self._state.charter.issuing({HEALTH: FULL_HEALTH}, character(name))
        self._result(self._ledger.post(Transaction(Kind.OPENING, name, postings=postings)))

    def add_place(self, name: str) -> None:
        self._state.places.append(self._new_name(name))

    def supply(self, holder: str, amounts: Mapping[str, int], *, source: str, unique: bool = False) -> Result:
        """Bring goods into the world, for a person or a place. An asset may be new, and `source` is recorded.

        With `unique`, each is a named thing: there is one of it, and never another.
        """
        state, who, given = self._state, requests.name(holder), requests.amounts(amounts)
        if not text(source, "`source`").strip():
            raise BadInput('`source` must name where the goods come from, such as "the carrier".')
        unique, before = flag(unique, "`unique`"), state.charter
        if not given or (unique and any(amount != 1 for amount in given.values())):
            return _refused(Reason.BAD_AMOUNT)
        if any(asset in (before.assets if unique else state.things) for asset in given):
            return _refused(Reason.ALREADY_HELD)
        self._ledger.charter = unrolled.with_assets(before, given)
        result = self._result(unrolled.supply(self._ledger, who, who in state.places, given, text(source, "`source`")))
        state.charter = self._ledger.charter = before if result.refused else self._ledger.charter
        state.things += given if unique and not result.refused else ()
        return result

    def consume(self, actor: str, amounts: Mapping[str, int]) -> Result:
        """Eaten, burnt or spent: it leaves the world."""
        if not (given := requests.amounts(amounts)):
            return _refused(Reason.BAD_AMOUNT)
        return self._result(unrolled.consume(self._ledger, requests.name(actor), given))

    def heal(self, actor: str, amount: int, *, using: Mapping[str, int] | None = None) -> Result:
        """Up to full health, consuming `using`. Someone who is unhurt is refused, and keeps the medicine."""
        if (medicine := requests.amounts(using or {})) is None:
            return _refused(Reason.BAD_AMOUNT)
        return self._result(unrolled.heal(self._ledger, requests.name(actor), amount, medicine))

    def pick_up(self, actor: str, place: str, amounts: Mapping[str, int]) -> Result:
        """With no roll, all or nothing. What the place yields is had only by `gather`."""
        return self._at_place(unrolled.pick_up, actor, place, amounts)

    def put_down(self, actor: str, place: str, amounts: Mapping[str, int]) -> Result:
        return self._at_place(unrolled.put_down, actor, place, amounts)

    def holders(self, asset: str) -> dict[str, int]:
        """The people and places that hold any, and how much."""
        asset, books = text(asset, "`asset`"), self._ledger.books
        accounts = {who: character(who) for who in books.people} | {site: place(site) for site in self._state.places}
        return {name: amount for name, account in accounts.items() if (amount := books.balance(account, asset))}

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
        id: str | None = None,
    ) -> Result:
        """A gift, or with `returns` a trade. Whoever parts with anything must agree.

        The same terms settle once a turn. With an `id` the terms may be repeated, and that id settles once for good.
        """
        key = None if id is None else _OWN_ID + text(id, "`id`")
        given, returned = requests.amounts(gives), requests.amounts(returns or {})
        if given is None or returned is None:
            return _refused(Reason.BAD_AMOUNT)
        parties = requests.name(giver), requests.name(taker)
        terms = Terms(DealKind.TRADE if returned else DealKind.GIFT, *parties, given, returned)
        if reason := deals.flaw(self._ledger, terms):
            return _refused(reason)
        if requests.UNNAMEABLE in parties:
            return _refused(Reason.UNKNOWN_CHARACTER)
        deal = Deal(key or deal_id(f"turn{self._state.turn}", terms), terms, requests.consenting(agreed_by))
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
        return [*(f"{fault.entry} {fault.detail}." for fault in faults), *_doubled(self._state)]

    def save(self) -> str:
        return saved(self._state)

    @classmethod
    def load(cls, saved: str) -> Self:
        """Refuses a ledger that fails its audit."""
        state = restored(saved, _State)
        state.charter = replace(state.charter, loose=True)  # older saves do not say so
        for fault in audit(map(msgspec.json.encode, state.entries), state.charter, AuditState()):
            raise BadInput(f"The saved ledger fails its audit: {fault.entry} {fault.detail}.")
        for doubled in _doubled(state):
            raise BadInput(f"The saved ledger fails its audit: {doubled}")
        if not _is_coherent(state):
            raise BadInput("The saved ledger is damaged: its assets, turn or rolls are not ones that it could have.")
        loaded = cls.__new__(cls)
        loaded._open(state)
        return loaded

    def _new_name(self, name: str) -> str:
        if not (name := text(name, "`name`")):
            raise BadInput("A name cannot be empty.")
        if name in self._state.names or name in self._state.places:
            raise BadInput(f"This ledger already has a person or place called {name!r}.")
        return name

    def _at_place(
        self, act: Callable[[ledger.Ledger, str, str, Amounts], ledger.Entry], actor: str, place: str, amounts: object
    ) -> Result:
        if not (given := requests.amounts(amounts)):
            return _refused(Reason.BAD_AMOUNT)
        if (site := requests.name(place)) not in self._state.places:
            return _refused(Reason.UNKNOWN_ACCOUNT)
        return self._result(act(self._ledger, requests.name(actor), site, given))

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


class Clerk:
    """What Tallytale's own traders need to know of a ledger, beyond its public methods."""

    def __init__(self, of: Ledger) -> None:
        self._books, self.money = of._ledger.books, of._state.charter.money

    @property
    def entries(self) -> int:
        return self._books.count

    def knows(self, who: str) -> bool:
        return who in self._books.people

    def held(self, who: str, asset: str) -> int:
        return self._books.held(who, asset)

    def has_settled(self, id: str) -> bool:
        return _OWN_ID + id in self._books.settled


def _doubled(state: _State) -> list[str]:
    made = Counter[str]()
    for posting in (each for entry in state.entries for each in entry.postings) if state.things else ():
        made[posting.asset] -= posting.amount if posting.account.startswith("source:") else 0
    return [f"{made[thing]} of {thing!r} were made, and not one." for thing in state.things if made[thing] != 1]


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
