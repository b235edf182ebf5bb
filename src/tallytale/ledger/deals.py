"""Gifts and trades: consent to exact terms, and an identity that settles once."""

from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tallytale.ledger import favours
from tallytale.ledger.entries import Context, DealKind, FavourKind, Kind, Reason, Terms, Transaction, character, moving
from tallytale.ledger.ledger import Entry, Ledger

LONGEST_TERM = 366


class Deal(Struct, frozen=True):
    id: str
    terms: Terms
    agreed_by: tuple[str, ...]
    extorted_by: str | None = None

    def as_request(self) -> dict[str, Any]:
        return {**msgspec.to_builtins(self.terms), "deal": self.id}


def deal_id(occasion: str, terms: Terms) -> str:
    """The same terms on the same occasion are the same deal, from whichever side they are told."""
    if terms.kind in (DealKind.GIFT, DealKind.TRADE):
        # What settles at once has no term and no pledge, so neither can make it another deal.
        terms = replace(terms, pledge={}, periods=0, task=None)
    terms = replace(terms, favours=tuple(sorted(terms.favours, key=lambda favour: favour.by)))
    if terms.kind is DealKind.TRADE and terms.giver > terms.taker:
        terms = Terms(terms.kind, terms.taker, terms.giver, terms.returns, terms.gives, favours=terms.favours)
    return f"{occasion}-{sha256(msgspec.json.encode(terms, order='sorted')).hexdigest()[:10]}"


def flaw(ledger: Ledger, terms: Terms) -> Reason | None:
    """Why these terms could never settle."""
    needs_return = terms.kind not in (DealKind.GIFT, DealKind.SERVICE)
    is_contract = terms.kind not in (DealKind.GIFT, DealKind.TRADE)
    obliging = {favour.by for favour in terms.favours}
    if not (terms.gives or terms.giver in obliging) or bool(terms.returns or terms.taker in obliging) != needs_return:
        return Reason.BAD_AMOUNT
    # A favour is granted at once, so it cannot be what is owed later, and a new debt cannot be among those forgiven.
    if is_contract and any(each.by == terms.taker or each.kind is FavourKind.FORGIVENESS for each in terms.favours):
        return Reason.NOT_ELIGIBLE
    if is_contract and not 0 < terms.periods <= LONGEST_TERM:
        return Reason.BAD_AMOUNT
    unfit = ledger.unfit(terms.gives) or ledger.unfit(terms.returns) or ledger.unfit(terms.pledge)
    return unfit or favours.flaw(ledger, terms)


def settle(ledger: Ledger, deal: Deal, context: Context) -> Entry:
    """Settle a gift or a trade, on both legs or on neither."""
    terms = deal.terms
    if reason := flaw(ledger, terms):
        return ledger.refuse(reason, deal.as_request(), context.scene)
    giver, taker = character(terms.giver), character(terms.taker)
    postings = moving(terms.gives, giver, taker) + moving(terms.returns, taker, giver)
    kind = Kind.GIFT if terms.kind is DealKind.GIFT else Kind.TRADE
    actor = deal.extorted_by or terms.giver
    kind = Kind.EXTORT if deal.extorted_by else kind
    draft = Transaction(kind, actor, terms.other_than(actor), postings, context, deal.agreed_by, deal=deal.id)
    return post_agreed(ledger, replace(draft, favours=terms.favours), terms)


def post_agreed(ledger: Ledger, draft: Transaction, terms: Terms) -> Entry:
    """A deal's own entry, and then its favours."""
    if terms.favours and not {terms.giver, terms.taker} <= set(draft.consent):
        return ledger.refuse(Reason.NO_CONSENT, msgspec.to_builtins(terms), draft.context.scene)
    entry = ledger.post(draft)
    if isinstance(entry, Transaction):
        favours.grant(ledger, terms, replace(draft.context, cause=entry.id))
    return entry
