"""The present state of the world, folded from transactions and from nothing else."""

from collections.abc import Mapping

from msgspec import Struct

from tallytale.ledger.entries import (
    Amounts,
    Contract,
    ContractState,
    Injury,
    InjuryState,
    Kind,
    Trace,
    Transaction,
    character,
)

EVIDENCE_KEPT = 12
TRACES_KEPT = 24
OPEN_CONTRACT_STATES = (ContractState.OFFERED, ContractState.ACCEPTED)


class Person(Struct):
    place: str | None
    alive: bool = True
    injuries: dict[str, Injury] = {}
    feelings: dict[str, Amounts] = {}
    contracts: dict[str, Contract] = {}
    evidence: list[Trace] = []


class Books(Struct):
    balances: dict[str, Amounts] = {}
    people: dict[str, Person] = {}
    contracts: dict[str, Contract] = {}
    traces: dict[str, list[Trace]] = {}
    settled: set[str] = set()
    count: int = 0
    head: str = ""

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

    def apply(self, entry: Transaction) -> None:
        self.count += 1
        self.head = entry.hash
        for posting in entry.postings:
            held = self.balances.setdefault(posting.account, {})
            held[posting.asset] = held.get(posting.asset, 0) + posting.amount
        if entry.deal:
            self.settled.add(entry.deal)
        if entry.actor:
            self._apply_to_actor(entry.actor, entry)
        if entry.injury:
            self._apply_injury(entry.injury)
        if entry.contract:
            self._apply_contract(entry.contract)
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
            account: held
            for account, held in self.balances.items()
            if not account.startswith("escrow:") or any(held.values())
        }

    def _apply_to_actor(self, actor: str, entry: Transaction) -> None:
        if actor not in self.people:
            self.people[actor] = Person(entry.context.place)
        person = self.people[actor]
        if entry.kind is Kind.MOVE:
            person.place = entry.context.place
        elif entry.kind is Kind.DEATH:
            person.alive = False
        if entry.found:
            person.evidence = [*person.evidence, entry.found][-EVIDENCE_KEPT:]
        if entry.shifts and entry.target:
            felt = person.feelings.setdefault(entry.target, {})
            for scale, step in entry.shifts.items():
                felt[scale] = felt.get(scale, 0) + step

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
