"""What a deal gives besides goods: a secret, silence, a standing, release from one, or a debt forgiven."""

from collections.abc import Iterator

from msgspec.structs import replace

from tallytale.ledger import standings
from tallytale.ledger.entries import (
    Context,
    ContractState,
    Favour,
    FavourKind,
    Kind,
    Reason,
    Terms,
    Transaction,
    Way,
    character,
    escrow,
    moving,
)
from tallytale.ledger.ledger import Ledger

_OF_STANDINGS = (FavourKind.STANDING, FavourKind.RELEASE)


def flaw(ledger: Ledger, terms: Terms) -> Reason | None:
    """Why the favours could not all be granted now. Each side gives one, so that none can undo another."""
    givers = [favour.by for favour in terms.favours]
    if len(set(givers)) < len(givers) or sum(favour.kind in _OF_STANDINGS for favour in terms.favours) > 1:
        return Reason.TOO_MANY
    for favour in terms.favours:
        if not {favour.by, favour.holder or favour.by} <= {terms.giver, terms.taker}:
            return Reason.NO_CONSENT
        if favour.kind in _OF_STANDINGS and (favour.about == standings.SILENCE or favour.about is None):
            return Reason.UNKNOWN_STANDING
        drafts = list(_drafts(ledger, terms, favour, Context()))
        if not drafts and favour.kind in (FavourKind.RELEASE, FavourKind.FORGIVENESS):
            return Reason.NOT_ELIGIBLE
        for draft in drafts:
            reason = ledger.objection_to(draft)
            # What is handed over is given up first.
            if reason and not (reason is Reason.ALREADY_HELD and _is_handed_over(ledger, terms, favour)):
                return reason
    return None


def grant(ledger: Ledger, terms: Terms, context: Context) -> None:
    """Once `flaw` has found nothing, and the deal's own entry is posted. A secret passes by that entry alone."""
    granted = [ledger.post(draft) for favour in terms.favours for draft in _drafts(ledger, terms, favour, context)]
    for entry in granted:
        standings.see_off(ledger, entry)


def _is_handed_over(ledger: Ledger, terms: Terms, favour: Favour) -> bool:
    limits, taker = ledger.charter.standings.get(favour.about or ""), terms.other_than(favour.by)
    if limits is None or limits.joins_two or favour.kind is not FavourKind.STANDING or favour.holder == favour.by:
        return False
    books, kind = ledger.books, favour.about or ""
    is_for_sale = Way.CONSENT in limits.begins & limits.ends
    return is_for_sale and bool(books.standing_of(kind, favour.by)) and not books.standing_of(kind, taker)


def _drafts(ledger: Ledger, terms: Terms, favour: Favour, context: Context) -> Iterator[Transaction]:
    """Each is made only when the one before has been posted, since a standing takes the id of its own entry."""
    books, by, other, kind = ledger.books, favour.by, terms.other_than(favour.by), favour.about or ""
    agreed = replace(standings.by(Way.CONSENT, context, by), consent=(terms.giver, terms.taker))
    by_power = standings.by(Way.POWER, context, by)
    match favour.kind:
        case FavourKind.SILENCE if not books.standing_of(standings.SILENCE, by, other):
            yield standings.beginning(ledger, standings.SILENCE, by, other, agreed)
        case FavourKind.STANDING:
            limits, holder = ledger.charter.standings.get(kind), favour.holder or other
            if limits and limits.joins_two:
                yield standings.beginning(ledger, kind, holder, terms.other_than(holder), agreed)
            elif _is_handed_over(ledger, terms, favour) and (own := books.standing_of(kind, by)):
                yield standings.ending(own, agreed)
                yield standings.beginning(ledger, kind, holder, None, agreed)
            else:
                yield standings.beginning(ledger, kind, holder, None, by_power)
        case FavourKind.RELEASE:
            if shared := books.standing_of(kind, by, other) or books.standing_of(kind, other, by):
                yield standings.ending(shared, agreed)
            elif held := books.standing_of(kind, other):
                yield standings.ending(held, by_power)
        case FavourKind.FORGIVENESS:
            yield from _cancellations(ledger, by, other, context)


def _cancellations(ledger: Ledger, creditor: str, debtor: str, context: Context) -> Iterator[Transaction]:
    """The debtor has its pledge back, and keeps a fee that was waiting for it."""
    for debt in list(ledger.books.people[creditor].contracts.values()):
        if (debt.terms.giver, debt.terms.taker, debt.state) == (creditor, debtor, ContractState.ACCEPTED):
            held = {asset: n for asset, n in ledger.books.balances.get(escrow(debt.id), {}).items() if n}
            postings = moving(held, escrow(debt.id), character(debtor))
            forgiven = replace(debt, state=ContractState.CANCELLED)
            yield Transaction(Kind.CONTRACT, creditor, debtor, postings, context, (creditor,), contract=forgiven)
