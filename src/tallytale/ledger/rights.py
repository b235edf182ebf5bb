"""The guards on standings, sentences, things and findings."""

from msgspec.structs import replace

from tallytale.ledger.books import Books
from tallytale.ledger.charter import Charter, StandingLimits
from tallytale.ledger.entries import Kind, Reason, Rule, Standing, Transaction, Way, character, is_thing

_MAY_CARRY_A_THING = (Kind.OPENING, Kind.MAKE, Kind.HIDE, Kind.PLANT)


def powers_of(books: Books, charter: Charter, who: str | None) -> list[StandingLimits]:
    return [charter.standings[each.kind] for each in books.standings_held(who)] if who in books.people else []


def may_enter(books: Books, charter: Charter, who: str, where: str | None) -> bool:
    if not books.people[who].standings:
        return True
    return not any(where in limits.closes for limits in powers_of(books, charter, who))


def bad_standing(entry: Transaction, books: Books, charter: Charter, now: int) -> Reason | None:
    standing = entry.standing
    if standing is None or entry.kind is not Kind.STANDING:
        return Reason.UNKNOWN_STANDING if standing or entry.kind is Kind.STANDING else None
    limits = charter.standings.get(standing.kind)
    if limits is None or limits.joins_two != (standing.other is not None):
        return Reason.UNKNOWN_STANDING
    if not all(who in books.people for who in standing.parties):
        return Reason.UNKNOWN_CHARACTER
    if standing.ended:
        reason = None if books.standings.get(standing.id) == replace(standing, ended=False) else Reason.ILLEGAL_STEP
    else:
        reason = _cannot_begin(standing, limits, books, now)
    return reason or _without_grounds(entry, standing, books, charter, now)


def _cannot_begin(standing: Standing, limits: StandingLimits, books: Books, now: int) -> Reason | None:
    if (standing.mutual, standing.secret, standing.counts_as) != (limits.mutual, limits.secret, limits.counts_as):
        return Reason.UNKNOWN_STANDING
    if standing.id != f"T{books.count + 1}":
        return Reason.ILLEGAL_STEP
    if standing.holder == standing.other:
        return Reason.SELF_DEALING
    if not all(map(books.is_alive, standing.parties)):
        return Reason.DEAD
    if books.standing_of(standing.kind, standing.holder, standing.other):
        return Reason.ALREADY_HELD
    if limits.unique:
        # One office has one holder. One marriage leaves others free to marry.
        rivals = books.holders_of(standing.kind)
        if any(not limits.joins_two or {*each.parties} & {*standing.parties} for each in rivals):
            return Reason.ALREADY_HELD
    is_within_term = now < standing.until <= now + limits.term if limits.term else standing.until == 0
    return None if is_within_term else Reason.BAD_AMOUNT


def _without_grounds(entry: Transaction, standing: Standing, books: Books, charter: Charter, now: int) -> Reason | None:
    limits, roll = charter.standings[standing.kind], entry.roll
    is_declared = entry.way in (limits.ends if standing.ended else limits.begins)
    match entry.way:
        case Way.CONSENT if is_declared:
            return None if {*standing.parties} <= {*entry.consent} else Reason.NO_CONSENT
        case Way.POWER if is_declared:
            powers = powers_of(books, charter, entry.actor)
            may = any(standing.kind in (each.may_end if standing.ended else each.may_begin) for each in powers)
            return None if may and entry.actor != standing.holder else Reason.NO_POWER
        case Way.WILL if is_declared and standing.ended:
            holds = entry.actor in standing.parties and entry.actor in entry.consent
        case Way.ROLL if is_declared:
            holds = roll is not None and roll.succeeded and roll.actor == entry.actor
        case Way.FAILURE if is_declared:
            holds = roll is not None and not roll.succeeded and roll.actor == standing.holder
        case Way.SUCCESSION if is_declared and not standing.ended:
            holds = not books.holders_of(standing.kind)
        case Way.TERM:
            holds = standing.ended and 0 < standing.until <= now
        case Way.INTERVENTION:
            holds = entry.intervention is not None
        case Way.DECREE:
            holds = now == 0
        case Way.DEPARTURE:
            holds = standing.ended and any(_has_departed(books, charter, who, standing) for who in standing.parties)
        case _:
            holds = False
    return None if holds else Reason.NO_GROUNDS


def _has_departed(books: Books, charter: Charter, who: str, ending: Standing) -> bool:
    others = (each for each in books.standings_held(who) if each.id != ending.id)
    return not books.is_alive(who) or any(charter.standings[each.kind].away and not each.until for each in others)


def bad_levy(entry: Transaction, books: Books, charter: Charter) -> Reason | None:
    """A fine, restitution or tribute is money from the one on whom it falls, within a standing's limit."""
    if entry.rule not in (Rule.SENTENCE, Rule.TRIBUTE):
        return Reason.NO_POWER if entry.kind is Kind.SENTENCE else None
    payer = entry.target if entry.rule is Rule.SENTENCE else entry.actor
    amount = entry.paid(character(payer or "")).get(charter.money, 0)
    if not amount or len(entry.postings) != 2 or not entry.deal:
        return Reason.BAD_AMOUNT
    payee = next(posting.account for posting in entry.postings if posting.amount > 0)
    if entry.rule is Rule.TRIBUTE:
        hold = books.standings.get(entry.context.cause or "")
        is_owed = hold and (character(hold.holder), hold.other) == (payee, payer)
        return None if hold and is_owed and amount <= charter.standings[hold.kind].tribute else Reason.NO_GROUNDS
    if entry.charge is None or entry.charge.actor != payer:
        return Reason.NO_CHARGE
    is_restitution = payee.startswith("character:")
    if is_restitution and (payee != character(entry.charge.target or "") or payee == character(entry.actor or "")):
        return Reason.SELF_DEALING
    limits = (each.restitution if is_restitution else each.fine for each in powers_of(books, charter, entry.actor))
    return None if amount <= max(limits, default=0) else Reason.NO_POWER


def bad_thing(entry: Transaction, books: Books, charter: Charter) -> Reason | None:
    """There is one of a thing, and it is made once."""
    thing = entry.thing
    for posting in (posting for posting in entry.postings if charter.is_thing(posting.asset)):
        if abs(posting.amount) != 1:
            return Reason.BAD_AMOUNT
        if posting.account.startswith("source:"):
            is_new = not books.balance(posting.account, posting.asset) and entry.postings.count(posting) == 1
            if not (is_new and thing and thing.id == posting.asset and entry.kind in (Kind.OPENING, Kind.MAKE)):
                return Reason.ARBITER_CANNOT_CREATE
    if thing and (entry.kind not in _MAY_CARRY_A_THING or entry.received(thing.holder).get(thing.id) != 1):
        return Reason.UNKNOWN_ASSET
    if entry.kind in (Kind.MAKE, Kind.TAKE, Kind.HIDE, Kind.PLANT, Kind.DESTROY):
        return _bad_handling(entry, books)
    return None


def _bad_handling(entry: Transaction, books: Books) -> Reason | None:
    if not all(is_thing(posting.asset) for posting in entry.postings):
        return Reason.UNKNOWN_ASSET
    is_won = bool(entry.roll and entry.roll.succeeded)
    if entry.kind is Kind.TAKE:
        lying = [books.things.get(posting.asset) for posting in entry.postings]
        # What a character openly holds is had only by a theft.
        if any(thing and thing.holder.startswith("character:") and not thing.hidden_by for thing in lying):
            return Reason.NO_GROUNDS
        is_won = is_won or all(thing and thing.hidden_by == entry.actor for thing in lying)
    elif entry.kind is not Kind.PLANT and not entry.erased:
        return None
    return None if is_won else Reason.NO_GROUNDS


def bad_finding(entry: Transaction, books: Books, charter: Charter) -> Reason | None:
    if entry.finding is None:
        return None
    if entry.kind is not Kind.FIND or not (entry.roll and entry.roll.succeeded):
        return Reason.NO_GROUNDS
    found = sum(each.year == entry.finding.year for each in books.findings)
    return Reason.TOO_MANY if found >= charter.findings else None
