"""What a game does to its ledger with no dice: supplying, consuming, healing, picking up and putting down."""

from collections.abc import Iterable

from tallytale.ledger import injuries
from tallytale.ledger.charter import Charter
from tallytale.ledger.entries import Amounts, Context, Kind, Reason, Transaction, character, moving, place
from tallytale.ledger.ledger import Entry, Ledger
from tallytale.library import opening, requests


def with_assets(charter: Charter, assets: Iterable[str]) -> Charter:
    """One that cannot be named is left out, and so is refused as unknown."""
    new = [asset for asset in assets if asset not in ("", requests.UNNAMEABLE)]
    return opening.charter_of(charter.money, [*charter.assets, *new], charter.yields)


def supply(ledger: Ledger, holder: str, is_place: bool, amounts: Amounts, source: str) -> Entry:
    if reason := ledger.unfit(amounts):
        return ledger.refuse(reason, {})
    postings = ledger.charter.issuing(amounts, place(holder) if is_place else character(holder))
    return ledger.post(Transaction(Kind.SUPPLY, None, None if is_place else holder, postings, Context(cause=source)))


def consume(ledger: Ledger, actor: str, amounts: Amounts) -> Entry:
    if reason := ledger.unfit(amounts):
        return ledger.refuse(reason, {})
    postings = ledger.charter.retiring(amounts, character(actor))
    return ledger.post(Transaction(Kind.CONSUME, actor, postings=postings, consent=(actor,)))


def heal(ledger: Ledger, actor: str, amount: int, medicine: Amounts) -> Entry:
    if reason := Reason.BAD_AMOUNT if type(amount) is not int or amount <= 0 else ledger.unfit(medicine):
        return ledger.refuse(reason, {})
    return injuries.heal(ledger, actor, amount, medicine, Context()) or ledger.refuse(Reason.NOT_ELIGIBLE, {})


def pick_up(ledger: Ledger, actor: str, site: str, amounts: Amounts) -> Entry:
    is_gated = not ledger.charter.yields.get(site, {}).keys().isdisjoint(amounts)
    if reason := ledger.unfit(amounts) or (Reason.OUT_OF_REACH if is_gated else None):
        return ledger.refuse(reason, {})
    postings = moving(amounts, place(site), character(actor))
    return ledger.post(Transaction(Kind.GATHER, actor, None, postings, Context(site), asked=amounts))


def put_down(ledger: Ledger, actor: str, site: str, amounts: Amounts) -> Entry:
    if reason := ledger.unfit(amounts):
        return ledger.refuse(reason, {})
    postings = moving(amounts, character(actor), place(site))
    return ledger.post(Transaction(Kind.TRANSFER, actor, None, postings, Context(site), (actor,)))
