"""Gains by luck or force. Each is capped first and gated second, so that asking for more does not beat the dice."""

from collections.abc import Mapping

from msgspec.structs import replace

from tallytale.ledger.books import Books
from tallytale.ledger.dice import Outcome, Roll, gate
from tallytale.ledger.entries import (
    RANK,
    Amounts,
    Context,
    Kind,
    Reason,
    Trace,
    Transaction,
    character,
    moving,
    owner,
    place,
)
from tallytale.ledger.injuries import mishap, wound
from tallytale.ledger.ledger import Entry, Ledger


def gather(
    ledger: Ledger, actor: str, site: str, asked: Mapping[str, int], roll: Roll | None, context: Context
) -> Entry:
    """An attempt on a place's stock."""
    yields = ledger.charter.yields.get(site, {})
    reason = ledger.unfit(asked) or (Reason.NOT_IN_STOCK if asked.keys() - yields.keys() else None)
    if reason:
        return ledger.refuse(reason, {"kind": "gather", "actor": actor, "asked": dict(asked)}, context.scene)
    capped = {asset: min(amount, yields[asset]) for asset, amount in asked.items()}
    gained = ledger.books.within_holdings(place(site), gate(capped, roll, ledger.charter.money))
    postings = moving(gained, place(site), character(actor))
    draft = Transaction(Kind.GATHER, actor, None, postings, replace(context, place=site), roll=roll, asked=capped)
    return post_attempt(ledger, draft)


def produce(
    ledger: Ledger, kind: Kind, actor: str, cost: Amounts, asked: Amounts, roll: Roll | None, context: Context
) -> Entry:
    """Crafting, training or a breakthrough: the cost is spent whatever the dice say."""
    account, charter = character(actor), ledger.charter
    postings = charter.retiring(cost, account) + charter.issuing(gate(asked, roll, charter.money), account)
    rank = ledger.books.held(actor, RANK) + 1 if kind is Kind.BREAKTHROUGH else 0
    draft = Transaction(kind, actor, None, postings, context, (actor,), roll=roll, asked=asked, rank=rank)
    return post_attempt(ledger, draft)


def seize(
    ledger: Ledger,
    actor: str,
    account: str,
    asked: Mapping[str, int],
    roll: Roll | None,
    context: Context,
    traces: tuple[Trace, ...] = (),
) -> Entry:
    """Take from a character or a faction by force or stealth. A failure takes nothing."""
    target = owner(account) if account.startswith("character:") else None
    if reason := ledger.unfit(asked):
        request = {"kind": "seize", "actor": actor, "target": target, "asked": dict(asked)}
        return ledger.refuse(reason, request, context.scene)
    taken = ledger.books.within_holdings(account, gate(asked, roll, ledger.charter.money))
    if not (roll and roll.succeeded and taken):
        return fall_short(ledger, actor, target, roll, context)
    postings = moving(taken, account, character(actor))
    return ledger.post(
        Transaction(Kind.SEIZE, actor, target, postings, context, roll=roll, asked=dict(asked), traces=traces)
    )


def strike(
    ledger: Ledger,
    actor: str,
    target: str,
    amount: int,
    roll: Roll | None,
    context: Context,
    traces: tuple[Trace, ...] = (),
) -> Entry:
    """A blow. A failure does the target no harm."""
    if type(amount) is not int or amount <= 0:
        request = {"kind": "harm", "actor": actor, "target": target, "amount": amount}
        return ledger.refuse(Reason.BAD_AMOUNT, request, context.scene)
    if not (roll and roll.succeeded):
        return fall_short(ledger, actor, target, roll, context)
    return wound(
        ledger, Transaction(Kind.HARM, actor, target, context=context, roll=roll, traces=traces), target, amount
    )


def findable(books: Books, searcher: str, target: str | None, site: str | None) -> Trace | None:
    """The newest trace on a person, or else at the place, that the searcher has not found."""
    lying = books.traces.get(character(target) if target else place(site or ""), [])
    return next((trace for trace in reversed(lying) if trace not in books.people[searcher].evidence), None)


def investigate(
    ledger: Ledger, actor: str, target: str | None, roll: Roll | None, context: Context, there: Trace | None = None
) -> Entry:
    """Only a recorded trace can turn up, or one of a secret that the pack puts `there`."""
    found = (there or findable(ledger.books, actor, target, context.place)) if roll and roll.succeeded else None
    return post_attempt(ledger, Transaction(Kind.INVESTIGATE, actor, target, context=context, roll=roll, found=found))


def fall_short(ledger: Ledger, actor: str, target: str | None, roll: Roll | None, context: Context) -> Entry:
    return post_attempt(
        ledger, Transaction(Kind.ATTEMPT, actor, target, context=replace(context, noticed_by=()), roll=roll)
    )


def post_attempt(ledger: Ledger, draft: Transaction) -> Entry:
    entry = ledger.post(draft)
    roll = draft.roll
    is_hurt = roll and roll.outcome is Outcome.CRITICAL_FAILURE and ledger.charter.mishap_harm
    if isinstance(entry, Transaction) and draft.actor and is_hurt:
        mishap(ledger, draft.actor, ledger.charter.mishap_harm, roll, replace(draft.context, noticed_by=()))
    return entry
