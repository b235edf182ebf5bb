"""The checks that stand between a proposed transaction and the books."""

from collections import Counter

from tallytale.ledger import rights
from tallytale.ledger.books import Books
from tallytale.ledger.charter import LARGEST_AMOUNT, Charter
from tallytale.ledger.entries import ContractState, InjuryState, Kind, Reason, Rule, Transaction, owner

CONTRACT_STEPS: dict[ContractState | None, set[ContractState]] = {
    None: {ContractState.OFFERED},
    ContractState.OFFERED: {ContractState.ACCEPTED, ContractState.DECLINED, ContractState.LAPSED},
    ContractState.ACCEPTED: {ContractState.FULFILLED, ContractState.BREACHED, ContractState.CANCELLED},
}
INJURY_STEPS: dict[InjuryState | None, set[InjuryState]] = {
    None: {InjuryState.FRESH},
    InjuryState.FRESH: {InjuryState.HEALING, InjuryState.WORSENING},
    InjuryState.HEALING: {InjuryState.HEALED, InjuryState.WORSENING},
    InjuryState.WORSENING: {InjuryState.HEALING, InjuryState.LASTING, InjuryState.FATAL},
}
KINDS_UNDER_RULE: dict[Rule | None, set[Kind]] = {
    Rule.DUES: {Kind.TRANSFER},
    Rule.UPKEEP: {Kind.CONSUME},
    Rule.ESTATE: {Kind.TRANSFER, Kind.CONTRACT, Kind.STANDING},
    Rule.SENTENCE: {Kind.SENTENCE},
    Rule.TRIBUTE: {Kind.TRANSFER},
    Rule.DECAY: {Kind.DESTROY},
    Rule.INTERVENTION: {Kind.LOSS},
    Rule.NATURE: {Kind.MISHAP, Kind.INJURY},
}
_BY_FORCE = (Kind.SEIZE, Kind.HARM, Kind.TAKE)


def objection(entry: Transaction, books: Books, charter: Charter, now: int) -> Reason | None:
    """The first reason to refuse the entry, if there is one. `now` counts periods since the world began."""
    return (
        _bad_parties(entry, books)
        or _settled_before(entry, books)
        or _bad_postings(entry, books, charter)
        or _taken_without_right(entry)
        or _overdrawn(entry, books)
        or _illegal_step(entry, books)
        or _trespassing(entry, books, charter)
        or rights.bad_standing(entry, books, charter, now)
        or rights.bad_levy(entry, books, charter)
        or rights.bad_thing(entry, books, charter)
        or rights.bad_finding(entry, books, charter)
    )


def _bad_parties(entry: Transaction, books: Books) -> Reason | None:
    if entry.kind is Kind.OPENING:
        return None
    for who in (entry.actor, entry.target, entry.injury.bearer if entry.injury else None):
        if who is None:
            continue
        if who not in books.people:
            return Reason.UNKNOWN_CHARACTER
        if not books.people[who].alive and entry.rule is not Rule.ESTATE:
            return Reason.DEAD
    return Reason.SELF_DEALING if entry.actor and entry.actor == entry.target else None


def _settled_before(entry: Transaction, books: Books) -> Reason | None:
    return Reason.ALREADY_SETTLED if entry.deal in books.settled else None


def _bad_postings(entry: Transaction, books: Books, charter: Charter) -> Reason | None:
    sums: dict[str, int] = {}
    for posting in entry.postings:
        flow = charter.flow(posting.asset)
        if flow is None:
            return Reason.UNKNOWN_ASSET
        if type(posting.amount) is not int or not 0 < abs(posting.amount) <= LARGEST_AMOUNT:
            return Reason.BAD_AMOUNT
        family, _, name = posting.account.partition(":")
        if family in ("source", "sink"):
            if posting.account != (flow.source if posting.amount < 0 else flow.sink):
                return Reason.UNKNOWN_ACCOUNT
        elif family == "character":
            if name not in books.people and entry.kind is not Kind.OPENING:
                return Reason.UNKNOWN_CHARACTER
        elif family not in ("place", "faction", "escrow"):
            return Reason.UNKNOWN_ACCOUNT
        sums[posting.asset] = sums.get(posting.asset, 0) + posting.amount
    return Reason.UNBALANCED if any(sums.values()) else None


def _taken_without_right(entry: Transaction) -> Reason | None:
    """Whatever leaves a character needs its consent, a successful roll against it, or a rule."""
    if entry.kind in KINDS_UNDER_RULE.get(entry.rule, ()):
        return None
    overpowered = entry.target if entry.kind in _BY_FORCE and entry.roll and entry.roll.succeeded else None
    for posting in entry.postings:
        if posting.amount < 0 and posting.account.startswith("character:"):
            loser = owner(posting.account)
            if loser not in entry.consent and loser != overpowered:
                return Reason.NO_CONSENT
    return None


def _overdrawn(entry: Transaction, books: Books) -> Reason | None:
    # Outgoings are not netted against incomings: nobody may pay with what the same deal brings in.
    outgoings: Counter[tuple[str, str]] = Counter()
    for posting in entry.postings:
        if posting.amount < 0 and not posting.account.startswith("source:"):
            outgoings[posting.account, posting.asset] -= posting.amount
    short = any(books.balance(account, asset) < amount for (account, asset), amount in outgoings.items())
    return Reason.INSUFFICIENT_HOLDINGS if short else None


def _illegal_step(entry: Transaction, books: Books) -> Reason | None:
    if entry.contract:
        contract = books.contracts.get(entry.contract.id)
        if entry.contract.state not in CONTRACT_STEPS.get(contract.state if contract else None, ()):
            return Reason.ILLEGAL_STEP
    if entry.injury:
        injury = books.people[entry.injury.bearer].injuries.get(entry.injury.id)
        if entry.injury.state not in INJURY_STEPS.get(injury.state if injury else None, ()):
            return Reason.ILLEGAL_STEP
    return None


def _trespassing(entry: Transaction, books: Books, charter: Charter) -> Reason | None:
    if entry.kind is not Kind.MOVE or entry.actor is None:
        return None
    return None if rights.may_enter(books, charter, entry.actor, entry.context.place) else Reason.PLACE_CLOSED
