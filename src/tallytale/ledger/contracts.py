"""Loans, deliveries and services, and what a death does to them.

The giver is the creditor and the taker the debtor. A step that moves value from one to the other is a
`transfer`; any other step is of kind `contract`.
"""

from msgspec.structs import replace

from tallytale.ledger.deals import Deal, flaw, post_agreed
from tallytale.ledger.entries import (
    Context,
    Contract,
    ContractState,
    DealKind,
    Kind,
    Posting,
    Reason,
    Rule,
    Transaction,
    character,
    escrow,
    moving,
    owner,
)
from tallytale.ledger.ledger import Entry, Ledger


def offer(ledger: Ledger, deal: Deal, now: int, context: Context) -> Entry:
    terms = deal.terms
    reason = flaw(ledger, terms) or (Reason.ALREADY_SETTLED if deal.id in ledger.books.settled else None)
    if reason:
        return ledger.refuse(reason, deal.as_request(), context.scene)
    contract = Contract(deal.id, terms, now + terms.periods, ContractState.OFFERED)
    proposer, other = (terms.taker, terms.giver) if deal.agreed_by[:1] == (terms.taker,) else (terms.giver, terms.taker)
    return ledger.post(Transaction(Kind.CONTRACT, proposer, other, context=context, contract=contract))


def accept(ledger: Ledger, contract: Contract, agreed_by: tuple[str, ...], context: Context) -> Entry:
    """Pay the advance and take the pledge. A service's fee waits in escrow until the work is done."""
    terms = contract.terms
    if not {terms.giver, terms.taker} <= set(agreed_by):
        return ledger.refuse(Reason.NO_CONSENT, Deal(contract.id, terms, agreed_by).as_request(), context.scene)
    is_service = terms.kind is DealKind.SERVICE
    postings = moving(
        terms.gives, character(terms.giver), escrow(contract.id) if is_service else character(terms.taker)
    )
    postings += moving(terms.pledge, character(terms.taker), escrow(contract.id))
    kind = Kind.CONTRACT if is_service else Kind.TRANSFER
    accepted = replace(contract, state=ContractState.ACCEPTED)
    draft = Transaction(
        kind, terms.giver, terms.taker, postings, context, agreed_by, deal=contract.id, contract=accepted
    )
    return post_agreed(ledger, replace(draft, favours=terms.favours), terms)


def fulfil(ledger: Ledger, contract: Contract, context: Context) -> Entry:
    """The debtor pays what it agreed to pay, or is paid for the work, and has its pledge back."""
    terms = contract.terms
    creditor, debtor = character(terms.giver), character(terms.taker)
    postings = moving(terms.returns, debtor, creditor) + moving(terms.pledge, escrow(contract.id), debtor)
    payer, payee = terms.taker, terms.giver
    if terms.kind is DealKind.SERVICE:
        postings += moving(terms.gives, escrow(contract.id), debtor)
        payer, payee = payee, payer
    draft = Transaction(Kind.TRANSFER, payer, payee, postings, context, (terms.taker,))
    return _step(ledger, draft, contract, ContractState.FULFILLED)


def close(ledger: Ledger, contract: Contract, state: ContractState, context: Context) -> Entry:
    """End a contract unfulfilled. A breach forfeits the pledge, and an unearned fee goes back."""
    terms = contract.terms
    postings: tuple[Posting, ...] = ()
    if contract.state is ContractState.ACCEPTED:
        keeper = terms.giver if state is ContractState.BREACHED else terms.taker
        postings = moving(terms.pledge, escrow(contract.id), character(keeper))
        if terms.kind is DealKind.SERVICE:
            postings += moving(terms.gives, escrow(contract.id), character(terms.giver))
    return _step(ledger, Transaction(Kind.CONTRACT, terms.taker, terms.giver, postings, context), contract, state)


def fall_due(ledger: Ledger, contract: Contract, context: Context) -> Entry:
    """Collect what the debtor agreed to pay, or record the breach."""
    terms = contract.terms
    if terms.kind is not DealKind.SERVICE and ledger.books.can_pay(terms.taker, terms.returns):
        return fulfil(ledger, contract, context)
    return close(ledger, contract, ContractState.BREACHED, context)


def settle_estate(ledger: Ledger, dead: str, heir: str | None) -> None:
    """Pay the debts of the dead, cancel the rest of their contracts, and pass on what is left.

    `heir` is an account. With none, the goods leave the world.
    """
    context = Context(cause=Rule.ESTATE.value)
    for contract in list(ledger.books.people[dead].contracts.values()):
        terms = contract.terms
        if contract.state is ContractState.OFFERED:
            close(ledger, contract, ContractState.LAPSED, context)
        elif terms.taker == dead and terms.kind is not DealKind.SERVICE and ledger.books.is_alive(terms.giver):
            fall_due(ledger, contract, context)
        else:
            close(ledger, contract, ContractState.CANCELLED, context)
    account = character(dead)
    held = ledger.books.balances[account]
    estate = {asset: n for asset, n in held.items() if n and not ledger.unfit({asset: n})}
    if estate:
        postings = moving(estate, account, heir) if heir else ledger.charter.retiring(estate, account)
        target = owner(heir) if heir and heir.startswith("character:") else None
        ledger.post(Transaction(Kind.TRANSFER, dead, target, postings, context, rule=Rule.ESTATE))


def _step(ledger: Ledger, draft: Transaction, contract: Contract, state: ContractState) -> Entry:
    winding_up = draft.context.cause == Rule.ESTATE
    return ledger.post(
        replace(draft, contract=replace(contract, state=state), rule=Rule.ESTATE if winding_up else None)
    )
