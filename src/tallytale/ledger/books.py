"""The present state of the world, folded from transactions and from nothing else."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from tallytale.ledger.entries import (
    Amounts,
    Contract,
    ContractState,
    Finding,
    Injury,
    InjuryState,
    Kind,
    Standing,
    Thing,
    Trace,
    TraceKind,
    Transaction,
    character,
    is_thing,
    owner,
)

EVIDENCE_KEPT = 12
TRACES_KEPT = 24
FINDINGS_KEPT = 24
OPEN_CONTRACT_STATES = (ContractState.OFFERED, ContractState.ACCEPTED)


class Person(Struct):
    place: str | None
    alive: bool = True
    injuries: dict[str, Injury] = {}
    feelings: dict[str, Amounts] = {}
    contracts: dict[str, Contract] = {}
    evidence: list[Trace] = []
    standings: dict[str, Standing] = {}
    has_left: bool = False


class Books(Struct):
    balances: dict[str, Amounts] = {}
    people: dict[str, Person] = {}
    contracts: dict[str, Contract] = {}
    traces: dict[str, list[Trace]] = {}
    settled: set[str] = set()
    count: int = 0
    head: str = ""
    standings: dict[str, Standing] = {}
    things: dict[str, Thing] = {}
    erased: list[Trace] = []  # the traces of secrets that have been carried off or destroyed
    findings: list[Finding] = []

    def balance(self, account: str, asset: str) -> int:
        held = self.balances.get(account)
        return held.get(asset, 0) if held else 0

    def held(self, who: str, asset: str) -> int:
        return self.balance(character(who), asset)

    def can_pay(self, who: str, amounts: Mapping[str, int]) -> bool:
        return all(self.held(who, asset) >= amount for asset, amount in amounts.items())

    def within_holdings(self, account: str, amounts: Mapping[str, int]) -> Amounts:
        capped = {asset: min(amount, self.balance(account, asset)) for asset, amount in amounts.items()}
        return {asset: amount for asset, amount in capped.items() if amount > 0}

    def is_alive(self, who: str) -> bool:
        return who in self.people and self.people[who].alive

    def feeling(self, who: str, about: str, scale: str) -> int:
        return self.people[who].feelings.get(about, {}).get(scale, 0)

    def standings_held(self, who: str) -> list[Standing]:
        return [each for each in self.people[who].standings.values() if each.holder == who or each.mutual]

    def standing_of(self, kind: str, holder: str, other: str | None = None) -> Standing | None:
        """With no `other`, whoever that is."""
        held = self.standings_held(holder) if holder in self.people else ()
        return next((each for each in held if each.kind == kind and other in (None, *each.parties)), None)

    def holders_of(self, kind: str) -> list[Standing]:
        return [each for each in self.standings.values() if each.kind == kind]

    def things_at(self, account: str) -> list[Thing]:
        return [self.things[asset] for asset, n in self.balances.get(account, {}).items() if n and asset in self.things]

    def apply(self, entry: Transaction) -> None:
        self.count += 1
        self.head = entry.hash
        for posting in entry.postings:
            held = self.balances.setdefault(posting.account, {})
            held[posting.asset] = held.get(posting.asset, 0) + posting.amount
            if posting.asset in self.things and posting.amount > 0:
                self._move_thing(self.things[posting.asset], posting.account)
        if entry.deal:
            self.settled.add(entry.deal)
        if entry.actor:
            self._apply_to_actor(entry.actor, entry)
        if entry.injury:
            self._apply_injury(entry.injury)
        if entry.contract:
            self._apply_contract(entry.contract)
        if entry.standing:
            self._apply_standing(entry.standing)
        if entry.thing:
            self._put_thing(entry.thing)
        if entry.erased:
            self._erase(entry.erased)
        if entry.finding:
            self.findings = [*self.findings, entry.finding][-FINDINGS_KEPT:]
        for trace in entry.traces:
            lying = self.traces.setdefault(trace.holder, [])
            lying[:] = [*lying, trace][-TRACES_KEPT:]

    def close_year(self, year: int) -> None:
        """Forget what can no longer matter, so that the state does not grow with the years.

        A deal is agreed within a period and cannot be offered again after it. Traces last into the next year.
        """
        self.settled.clear()
        self.traces = {holder: [t for t in lying if t.year >= year] for holder, lying in self.traces.items()}
        self.balances = {
            account: {asset: n for asset, n in held.items() if n or not is_thing(asset)}
            for account, held in self.balances.items()
            if not account.startswith("escrow:") or any(held.values())
        }

    def _apply_to_actor(self, actor: str, entry: Transaction) -> None:
        if actor not in self.people:
            self.people[actor] = Person(entry.context.place)
        person = self.people[actor]
        if entry.kind is Kind.MOVE:
            person.place = entry.context.place
        elif entry.kind in (Kind.DEATH, Kind.LEAVE):
            person.alive, person.has_left = False, entry.kind is Kind.LEAVE
        if entry.found:
            self._give_evidence(person, entry.found)
            if entry.found.kind is TraceKind.SECRET:
                self._erase(entry.found)
        if entry.shifts and entry.target:
            felt = person.feelings.setdefault(entry.target, {})
            for scale, step in entry.shifts.items():
                felt[scale] = felt.get(scale, 0) + step

    def _give_evidence(self, person: Person, trace: Trace) -> None:
        if trace not in person.evidence:
            person.evidence = [*person.evidence, trace][-EVIDENCE_KEPT:]

    def _keeper(self, thing: Thing) -> Person | None:
        """Whoever can show it: its holder, or the one who hid it. A planted thing is nobody's to show."""
        if thing.holder.startswith("character:"):
            return None if thing.hidden_by else self.people.get(owner(thing.holder))
        return self.people.get(thing.hidden_by or "")

    def _move_thing(self, thing: Thing, account: str) -> None:
        """The evidence that a thing is goes with it."""
        if keeper := self._keeper(thing):
            keeper.evidence = [trace for trace in keeper.evidence if trace != thing.trace]
        del self.things[thing.id]
        if not account.startswith("sink:"):
            self._put_thing(replace(thing, holder=account, hidden_by=None))

    def _put_thing(self, thing: Thing) -> None:
        if (before := self.things.get(thing.id)) and (keeper := self._keeper(before)):
            keeper.evidence = [trace for trace in keeper.evidence if trace != before.trace]
        self.things[thing.id] = thing
        if thing.trace and (keeper := self._keeper(thing)):
            self._give_evidence(keeper, thing.trace)

    def _erase(self, trace: Trace) -> None:
        if trace.kind is TraceKind.SECRET:
            self.erased.append(trace)
        else:
            self.traces[trace.holder] = [each for each in self.traces.get(trace.holder, ()) if each != trace]

    def _apply_standing(self, standing: Standing) -> None:
        for standings in (self.standings, *(self.people[who].standings for who in standing.parties)):
            standings[standing.id] = standing
            if standing.ended:
                del standings[standing.id]

    def _apply_injury(self, injury: Injury) -> None:
        injuries = self.people[injury.bearer].injuries
        injuries[injury.id] = injury
        if injury.state is InjuryState.HEALED:
            del injuries[injury.id]

    def _apply_contract(self, contract: Contract) -> None:
        parties = (self.people[contract.terms.giver], self.people[contract.terms.taker])
        for contracts in (self.contracts, *(party.contracts for party in parties)):
            contracts[contract.id] = contract
            if contract.state not in OPEN_CONTRACT_STATES:
                del contracts[contract.id]
