"""Drafts of the transactions in which a standing begins or ends. The guards say whether the grounds hold."""

from msgspec.structs import replace

from tallytale.ledger.entries import Context, Kind, Rule, Standing, Transaction, Way
from tallytale.ledger.ledger import Entry, Ledger

SILENCE = "silence"  # the one kind that every world has: its holder has promised to keep the other's secrets


def beginning(
    ledger: Ledger, kind: str, holder: str, other: str | None, grounds: Transaction, periods: int = 0
) -> Transaction:
    """`grounds` gives the way, the actor, and the consent, roll or charge. The term is `periods`, or the longest."""
    limits = ledger.charter.standings.get(kind)
    if limits is None:
        return replace(grounds, standing=Standing(ledger.next_id, kind, holder, other))
    until = ledger.now + (min(periods, limits.term) if periods > 0 else limits.term) if limits.term else 0
    standing = Standing(ledger.next_id, kind, holder, other, until, limits.mutual, limits.secret, limits.counts_as)
    return _step(standing, grounds)


def ending(standing: Standing, grounds: Transaction) -> Transaction:
    return _step(replace(standing, ended=True), grounds)


def by(way: Way, context: Context, actor: str | None = None) -> Transaction:
    """Grounds, to which a consent, a roll or a charge may be added."""
    return Transaction(Kind.STANDING, actor, context=context, way=way)


def _step(standing: Standing, grounds: Transaction) -> Transaction:
    actor = grounds.actor or standing.holder
    target = next((who for who in standing.parties if who != actor), None)
    witnesses = tuple(dict.fromkeys((*grounds.context.witnesses, *standing.parties)))
    context = replace(grounds.context, hidden=standing.secret, witnesses=witnesses, noticed_by=())
    return replace(grounds, actor=actor, target=target, context=context, standing=standing)


def impose(ledger: Ledger, draft: Transaction) -> Entry:
    entry = ledger.post(draft)
    see_off(ledger, entry)
    return entry


def see_off(ledger: Ledger, entry: Entry) -> None:
    """Whoever the entry sends away for good gives up every other standing."""
    begun = entry.standing if isinstance(entry, Transaction) else None
    if begun and ledger.charter.standings[begun.kind].away and not (begun.until or begun.ended):
        end_all_of(ledger, begun.holder, but=begun)


def end_all_of(ledger: Ledger, who: str, *, but: Standing | None = None) -> list[Entry]:
    """For one who has died, or left for good."""
    grounds = replace(by(Way.DEPARTURE, Context(), who), rule=Rule.ESTATE)
    held = list(ledger.books.people[who].standings.values())
    return [ledger.post(ending(each, grounds)) for each in held if each != but]
