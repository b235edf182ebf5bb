"""A stolen thing turns up in innocent hands: follow it back from one holder to the last, by testimony."""

from dataclasses import replace

from tallytale.knowledge.beliefs import testimony
from tallytale.ledger.entries import Kind, Transaction, character, owner
from tallytale.mystery.history.annals import things_moved
from tallytale.mystery.history.casebook import Data, is_prying
from tallytale.mystery.history.crimes import Crime
from tallytale.mystery.history.dossier import Dossier
from tallytale.mystery.history.skeletons import add_skeleton

_IN_THE_OPEN = (Kind.GIFT, Kind.TRADE, Kind.EXTORT, Kind.SEIZE)


def suits(deed: Transaction) -> bool:
    return is_prying(deed) or bool(deed.kind is Kind.SEIZE and deed.context.hidden and things_moved(deed))


def _chain(crime: Crime) -> list[tuple[str, Transaction]]:
    """Each later holder, and the deal by which the one before passed it on to them face to face."""
    thing, annals, chain = things_moved(crime.deed)[0], crime.annals, list[tuple[str, Transaction]]()
    entries, holder = annals.handlings(thing), crime.culprit
    for entry in entries[entries.index(crime.deed) + 1 :]:
        taker = owner(next(each.account for each in entry.postings if each.asset == thing and each.amount > 0))
        is_handed = entry.kind in _IN_THE_OPEN and not entry.context.hidden and thing in entry.paid(character(holder))
        is_new = taker not in (crime.culprit, crime.victim, *dict(chain))
        if annals.step_of(entry) > crime.step or not (is_handed and is_new and crime.is_at_hand(taker)):
            break
        chain.append((holder := taker, entry))
    return chain


def cast(crime: Crime) -> Crime | None:
    holders = [who for who, _ in _chain(crime)] if crime.is_unsolved else []
    if not holders or any(map(crime.deed.seen_by, holders)):
        return None
    innocents = crime.choose([*dict.fromkeys((*holders, *crime.pool()))], *([who] for who in holders))
    return replace(crime, innocents=innocents, merit=10 * len(holders)) if innocents else None


def compose(crime: Crime) -> Data:
    dossier, deed, chain = Dossier(crime), crime.deed, _chain(crime)
    book, name, item = dossier.book, dossier.setting.name, dossier.setting.label(things_moved(deed)[0])
    last, arrival = chain[-1]
    dossier.what_happened()
    exhibit = {"name": item, "text": book.sentence("hands.found", name=name(last)), "cites": [arrival.id]}
    lead = dossier.exhibit(exhibit, found_in=dossier.setting.cast[last].home)
    topic, cues = book.phrase("hands.topic", item=item), book.cues("hands", "who")
    moves = [deed, *(entry for _, entry in chain)]
    fact = dossier.fact(topic, book.join(*map(book.told, moves)), *moves, cues=cues)
    givers, proof = [crime.culprit, *(who for who, _ in chain)], []
    for giver, (who, entry) in reversed(list(zip(givers, chain, strict=False))):
        says = book.sentence("hands.had", who, name=name(giver), date=book.date(entry.year, entry.period))
        details = {book.phrase("ask.bargain"): book.told(entry, who)}
        dossier.believes(who, fact, "concealed", says, origin="seen", details=details)
        denial = {"claim": book.sentence("hands.denial", who), **dossier.own_word(who), "values": {}}
        dossier.lies(who, fact, [denial | {"break_by": [[lead]]}])
        proof.append(lead := testimony(who, fact))
        dossier.side_stories.insert(0, book.told(entry))
    if crime.complainant:
        dossier.believes(crime.complainant, fact, "known", book.sentence("hands.lost"))
    dossier.denied_by_all(fact, "hands.denial", book.told(deed, crime.culprit), [[lead]])
    for who in (who for who in crime.cast if who not in (*givers[1:], crime.complainant)):
        add_skeleton(dossier, who)
    return dossier.case("custody", [*proof, testimony(crime.culprit, fact)]) | {"title": book.phrase("hands.title")}
