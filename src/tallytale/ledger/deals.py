"""Gifts and trades: consent to exact terms, and an identity that settles once."""

from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tallytale.ledger.entries import Context, DealKind, Kind, Reason, Terms, Transaction, character, moving
from tallytale.ledger.ledger import Entry, Ledger

LONGEST_TERM = 366


class Deal(Struct, frozen=True):
    id: str
    terms: Terms
    agreed_by: tuple[str, ...]

    def as_request(self) -> dict[str, Any]:
        return {**msgspec.to_builtins(self.terms), "deal": self.id}


def deal_id(occasion: str, terms: Terms) -> str:
    """The same terms on the same occasion are the same deal, from whichever side they are told."""
    if terms.kind in (DealKind.GIFT, DealKind.TRADE):
        # What settles at once has no term and no pledge, so neither can make it another deal.
        terms = replace(terms, pledge={}, periods=0)
    if terms.kind is DealKind.TRADE and terms.giver > terms.taker:
        terms = Terms(terms.kind, terms.taker, terms.giver, terms.returns, terms.gives)
    return f"{occasion}-{sha256(msgspec.json.encode(terms, order='sorted')).hexdigest()[:10]}"


def flaw(ledger: Ledger, terms: Terms) -> Reason | None:
    """Why these terms could never settle."""
    needs_return = terms.kind not in (DealKind.GIFT, DealKind.SERVICE)
    is_contract = terms.kind not in (DealKind.GIFT, DealKind.TRADE)
    if not terms.gives or bool(terms.returns) != needs_return:
        return Reason.BAD_AMOUNT
    if is_contract and not 0 < terms.periods <= LONGEST_TERM:
        return Reason.BAD_AMOUNT
    return ledger.unfit(terms.gives) or ledger.unfit(terms.returns) or ledger.unfit(terms.pledge)


def settle(ledger: Ledger, deal: Deal, context: Context) -> Entry:
    """Settle a gift or a trade, on both legs or on neither."""
    terms = deal.terms
    if reason := flaw(ledger, terms):
        return ledger.refuse(reason, deal.as_request(), context.scene)
    giver, taker = character(terms.giver), character(terms.taker)
    postings = moving(terms.gives, giver, taker) + moving(terms.returns, taker, giver)
    kind = Kind.GIFT if terms.kind is DealKind.GIFT else Kind.TRADE
    return ledger.post(Transaction(kind, terms.giver, terms.taker, postings, context, deal.agreed_by, deal=deal.id))
