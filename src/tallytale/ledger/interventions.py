"""The guard on what is done to a world from outside it."""

from tallytale.ledger.charter import Charter
from tallytale.ledger.claims import ClaimKind
from tallytale.ledger.entries import Hand, Kind, Reason, Rule, Transaction, Way, character, is_thing

_OF_GOODS = (Kind.WINDFALL, Kind.LOSS)
OF_WORD = (Kind.RUMOUR, Kind.REVELATION)
_ITS_OWN = frozenset((*_OF_GOODS, *OF_WORD))
_BORROWED = (Kind.MISHAP, Kind.DEATH, Kind.OPENING, Kind.ARRIVE)


def bad_intervention(entry: Transaction, hand: Hand | None, charter: Charter) -> Reason | None:
    """`hand` is whose the ledger has been put in, which nothing in a draft can change."""
    if entry.intervention is not hand:
        return Reason.NO_POWER
    needs_a_hand = entry.kind in _ITS_OWN or entry.rule is Rule.INTERVENTION or entry.way is Way.INTERVENTION
    if hand is None:
        return Reason.NO_POWER if needs_a_hand or entry.word else None
    if entry.context.scene or entry.roll or entry.consent or (entry.word is None) == (entry.kind in OF_WORD):
        return Reason.NO_GROUNDS
    if entry.kind in _OF_GOODS:
        return _bad_goods(entry, charter)
    if entry.word:
        is_secret = entry.word.kind is ClaimKind.SECRET
        is_sound = entry.context.witnesses and not entry.postings and is_secret == (entry.kind is Kind.REVELATION)
    else:
        is_sound = entry.kind in _BORROWED or entry.rule is Rule.ESTATE or entry.standing is not None
    return None if is_sound else Reason.NO_GROUNDS


def _bad_goods(entry: Transaction, charter: Charter) -> Reason | None:
    account = character(entry.target or "")
    is_given = entry.kind is Kind.WINDFALL
    amounts = entry.received(account) if is_given else entry.paid(account)
    if any(is_thing(asset) or not ((flow := charter.flow(asset)) and flow.transferable) for asset in amounts):
        return Reason.NOT_TRANSFERABLE
    proper = charter.issuing(amounts, account) if is_given else charter.retiring(amounts, account)
    return None if amounts and entry.postings == proper else Reason.UNKNOWN_ACCOUNT
