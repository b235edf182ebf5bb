"""The year-end check: what a character says it lived through, against what the ledger holds."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tallytale.ledger.backing import OF_DEEDS, bears_out, stands_for
from tallytale.ledger.books import Books
from tallytale.ledger.claims import OF_STANDINGS, WHITELIST, Claim, ClaimKind
from tallytale.ledger.entries import RANK, Standing, Trace, TraceKind, Transaction, character
from tallytale.ledger.misses import Miss, Particular, is_within, nearest_miss
from tallytale.ledger.names import NameIndex

DatedClaim = tuple[Claim, tuple[int, ...]]

_EXCHANGES = (ClaimKind.GIFT, ClaimKind.TRADE, ClaimKind.TRANSFER)


class TruthStatus(StrEnum):
    OBJECTIVE = "objective"
    SUBJECTIVE = "subjective"


class Recollection(Struct, frozen=True):
    """A life event as its author tells it."""

    summary: str
    claims: tuple[Claim, ...] = ()
    involved: tuple[str, ...] = ()
    periods: tuple[int, ...] = ()  # in which it is said to have happened; none if it gives no date
    of_another_year: bool = False


class ClaimVerdict(Struct, frozen=True):
    claim: Claim
    true: bool
    confirmed: bool  # what the author is told: a lucky guess at a hidden act is true, but not confirmed
    backed_by: str | None = None
    miss: Miss | None = None
    told_miss: Miss | None = None  # found among what the author knows of, and nothing else


class LifeEvent(Struct, frozen=True, tag="life_event"):
    id: str
    year: int
    character: str
    summary: str
    truth_status: TruthStatus
    involved: tuple[str, ...]
    about: tuple[str, ...]
    verdicts: tuple[ClaimVerdict, ...]
    periods: tuple[int, ...] | None = None  # None if it was stored before dates were checked
    # The deeds in its text that no claim covers. None if nobody read it, so that the label is on its claims alone.
    uncovered: tuple[Claim, ...] | None = None

    @property
    def backed_by(self) -> tuple[str, ...]:
        return tuple(verdict.backed_by for verdict in self.verdicts if verdict.backed_by)

    @property
    def confirmed(self) -> bool:
        """Whether its author may take it for fact."""
        return self.truth_status is TruthStatus.OBJECTIVE and all(verdict.confirmed for verdict in self.verdicts)

    def as_told(self) -> "LifeEvent":
        """What its author may learn of it. In this a lucky guess cannot be told from a wrong one."""
        if self.confirmed:
            return self
        verdicts = tuple(
            v if v.confirmed else ClaimVerdict(v.claim, False, False, None, v.told_miss, v.told_miss)
            for v in self.verdicts
        )
        about = self.involved + self.about
        return replace(self, truth_status=TruthStatus.SUBJECTIVE, involved=(), about=about, verdicts=verdicts)


class YearRecord:
    """One year's transactions by the characters that they touch, and the books as that year left them."""

    def __init__(
        self,
        year: int,
        transactions: Iterable[Transaction],
        books: Books,
        proved: Mapping[str, Collection[str]] | None = None,
    ) -> None:
        self.year = year
        self.proved = proved or {}  # by character: the deeds and secrets that it knows for certain
        self.books = books
        self._touching: dict[str, list[Transaction]] = {}
        for entry in transactions:
            holders = (p.account.removeprefix("character:") for p in entry.postings)
            for who in {entry.actor, entry.target, *holders, *(entry.standing.parties if entry.standing else ())}:
                if who in books.people:
                    self._touching.setdefault(who, []).append(entry)

    def touching(self, who: str) -> Sequence[Transaction]:
        return self._touching.get(who, ())

    def knows(self, author: str, entry: Transaction, claim: Claim) -> bool:
        is_public = entry.standing is not None and not entry.standing.secret
        is_proved = entry.id in self.proved.get(author, ())
        return is_public or is_proved or entry.seen_by(author) or (claim.actor is None and entry.noticed_by(author))

    def older_standings(self, who: str) -> list[Standing]:
        """Those that `who` brought into this year."""
        steps = [entry.standing for entry in self.touching(who) if entry.standing]
        begun = {each.id for each in steps if not each.ended}
        held = self.books.people[who].standings.values() if who in self.books.people else ()
        return [each for each in (*held, *steps) if each.id not in begun]

    def most_held(self, who: str, asset: str, periods: Sequence[int] = ()) -> int:
        """At any moment from the first of these periods to the last, or of the whole year."""
        held, levels = self.books.held(who, asset), []
        for entry in reversed(self.touching(who)):
            if periods and entry.period < min(periods):
                break
            if not periods or entry.period <= max(periods):
                levels.append(held)
            held -= sum(p.amount for p in entry.postings if p.account == character(who) and p.asset == asset)
        return max([held, *levels])


def check_events(
    author: str, recollections: Sequence[Recollection], record: YearRecord, names: NameIndex
) -> list[LifeEvent]:
    claims = [(claim, each.periods) for each in recollections if not each.of_another_year for claim in each.claims]
    backing = _assign_backing(author, claims, record)
    unbacked = {dated for index, dated in enumerate(claims) if index not in backing}
    failed = {dated: _verdict(author, *dated, None, record) for dated in unbacked}
    verdicts = (
        _verdict(author, *dated, backing[index], record) if index in backing else failed[dated]
        for index, dated in enumerate(claims)
    )
    events = []
    for number, recollection in enumerate(recollections, 1):
        own = tuple(
            _misdated(claim) if recollection.of_another_year else next(verdicts) for claim in recollection.claims
        )
        parties = [who for verdict in own for who in verdict.claim.parties]
        named = [*recollection.involved, *names.named_in(recollection.summary), *parties]
        others = tuple(who for who in dict.fromkeys(named) if who != author and who in record.books.people)
        status = TruthStatus.OBJECTIVE if _is_objective(own, others) else TruthStatus.SUBJECTIVE
        involved, about = (others, ()) if status is TruthStatus.OBJECTIVE else ((), others)
        event_id = f"E{record.year}.{author}.{number}"
        events.append(
            LifeEvent(
                event_id, record.year, author, recollection.summary, status, involved, about, own, recollection.periods
            )
        )
    return events


def held_to_its_text(event: LifeEvent, deeds: Iterable[Claim]) -> LifeEvent:
    """`deeds` are what a reader who saw no ledger found in the text."""
    backed = [verdict.claim for verdict in event.verdicts if verdict.true]
    against_another = (deed for deed in deeds if deed.actor and deed.target and deed.actor != deed.target)
    uncovered = tuple(deed for deed in against_another if not any(_covers(claim, deed) for claim in backed))
    if not uncovered:
        return replace(event, uncovered=())
    about = event.involved + event.about
    return replace(event, truth_status=TruthStatus.SUBJECTIVE, involved=(), about=about, uncovered=uncovered)


def _covers(claim: Claim, deed: Claim) -> bool:
    """A reader cannot be expected to tell a gift from a loan, or which side of a bargain is its doer."""
    if deed.kind in _EXCHANGES:
        return claim.kind in (*_EXCHANGES, ClaimKind.EXTORT) and {*claim.parties} == {*deed.parties}
    if deed.kind in OF_STANDINGS:
        return claim.kind in (*OF_STANDINGS, ClaimKind.SENTENCE, ClaimKind.OUST) and {*claim.parties} <= {*deed.parties}
    return (claim.kind, claim.target) == (deed.kind, deed.target) and claim.actor == deed.actor


def _misdated(claim: Claim) -> ClaimVerdict:
    miss = Miss(Particular.YEAR, claim)
    return ClaimVerdict(claim, False, False, None, miss, miss)


def _is_objective(verdicts: Sequence[ClaimVerdict], others: Sequence[str]) -> bool:
    if not verdicts or not all(verdict.true for verdict in verdicts):
        return False
    if not others:
        return True
    vouched_for = {who for verdict in verdicts for who in verdict.claim.parties}
    return all(verdict.claim.kind in WHITELIST for verdict in verdicts) and vouched_for.issuperset(others)


def _assign_backing(author: str, claims: Sequence[DatedClaim], record: YearRecord) -> dict[int, Transaction]:
    """Give as many claims as possible a transaction of their own.

    Claims are first matched with what the author knows of. Otherwise a lucky guess could take the transaction
    from a claim that deserved it, and the reckoning would give the guess away.
    """
    holder: dict[str, tuple[int, Transaction]] = {}
    fitting = {
        (claim, periods): [e for e in record.touching(claim.parties[0]) if is_within(e, periods) and _backs(e, claim)]
        if claim.parties
        else []
        for claim, periods in set(claims)
    }
    known = {dated: [e for e in entries if record.knows(author, e, dated[0])] for dated, entries in fitting.items()}
    for index in [index for index in range(len(claims)) if not _place_claim(index, claims, known, holder)]:
        if spare := next((entry for entry in fitting[claims[index]] if entry.id not in holder), None):
            holder[spare.id] = (index, spare)
    return dict(holder.values())


def _place_claim(
    index: int,
    claims: Sequence[DatedClaim],
    known: Mapping[DatedClaim, Sequence[Transaction]],
    holder: dict[str, tuple[int, Transaction]],
) -> bool:
    """Finds the claim an entry, moving other claims on to make room. Equal claims share one pass over theirs."""
    unseen = {dated: iter(entries) for dated, entries in known.items()}
    tried: set[str] = set()
    moves: list[tuple[int, Transaction]] = []
    while True:
        if entry := next((each for each in unseen[claims[index]] if each.id not in tried), None):
            tried.add(entry.id)
            moves.append((index, entry))
            if entry.id not in holder:
                holder.update((taken.id, (taker, taken)) for taker, taken in moves)
                return True
            index = holder[entry.id][0]
        elif moves:
            index = moves.pop()[0]
        else:
            return False


def _backs(entry: Transaction, claim: Claim) -> bool:
    if claim.kind is ClaimKind.RANK:
        return 0 < entry.rank == claim.amount and RANK in entry.received(character(claim.actor or ""))
    return bears_out(entry, claim)


def _verdict(
    author: str, claim: Claim, periods: Sequence[int], entry: Transaction | None, record: YearRecord
) -> ClaimVerdict:
    if claim.kind is ClaimKind.SECRET:
        is_known = claim.asset in record.proved.get(author, ())
        return ClaimVerdict(claim, claim.asset is not None, is_known)
    if claim.kind in OF_STANDINGS and not entry:
        older = next((each for each in record.older_standings(claim.actor or "") if stands_for(each, claim)), None)
        if older:
            is_known = not older.secret or author in older.parties
            return ClaimVerdict(claim, True, is_known, None if periods else older.id)
    if claim.kind not in (*OF_DEEDS, *OF_STANDINGS):
        if claim.actor != author:
            return ClaimVerdict(claim, False, False)
        true, miss = _of_oneself(author, claim, periods, record)
        return ClaimVerdict(claim, true, true, entry.id if true and entry else None, miss, miss)
    if entry and record.knows(author, entry, claim):
        return ClaimVerdict(claim, True, True, entry.id)
    near = [each for who in claim.parties for each in record.touching(who)]
    known = (
        each for each in near if each.seen_by(author) or (record.knows(author, each, claim) and bears_out(each, claim))
    )
    told = nearest_miss(claim, periods, known)
    if entry:
        return ClaimVerdict(claim, True, False, entry.id, None, told)
    return ClaimVerdict(claim, False, False, None, nearest_miss(claim, periods, near), told)


def _of_oneself(author: str, claim: Claim, periods: Sequence[int], record: YearRecord) -> tuple[bool, Miss | None]:
    if claim.kind is ClaimKind.HOLDS and claim.asset and (claim.amount is None or claim.amount > 0):
        most = record.most_held(author, claim.asset, periods)
        if most >= (claim.amount or 1):
            return True, None
        return False, Miss(Particular.AMOUNT, replace(claim, amount=most)) if most else None
    if not is_so_now(record.books, claim):
        return False, None
    began = _beginning(author, claim, record)
    if began and periods and began.period > max(periods):
        return False, Miss(Particular.DATE, claim, began.id, began.period)
    return True, None


def _beginning(author: str, claim: Claim, record: YearRecord) -> Transaction | None:
    """The entry by which a rank or evidence was first had, unless it was had before this year."""
    own = [entry for entry in record.touching(author) if entry.actor == author]
    if claim.kind is ClaimKind.RANK:
        return next((entry for entry in own if _backs(entry, claim)), None)
    held = [trace for trace in record.books.people[author].evidence if _is_evidence(trace, claim.target)]
    finds = [entry for entry in own if entry.found and _is_evidence(entry.found, claim.target)]
    return finds[0] if finds and all(any(entry.found == trace for entry in finds) for trace in held) else None


def _is_evidence(trace: Trace, against: str | None) -> bool:
    if trace.kind is TraceKind.SECRET:
        return against in (None, *trace.people)
    return not against or (trace.kind is TraceKind.LOOT and trace.holder == character(against))


def is_so_now(books: Books, claim: Claim) -> bool:
    """For a claim about how someone stands, and not about a deed."""
    who = claim.actor or ""
    match claim.kind:
        case ClaimKind.HOLDS if claim.asset and (claim.amount is None or claim.amount > 0):
            return books.held(who, claim.asset) >= (claim.amount or 1)
        case ClaimKind.RANK if claim.amount is not None and who in books.people:
            return 0 <= claim.amount <= books.held(who, RANK)
        case ClaimKind.EVIDENCE if who in books.people:
            return any(_is_evidence(trace, claim.target) for trace in books.people[who].evidence)
        case _ if claim.kind in OF_STANDINGS and who in books.people:
            return any(stands_for(each, claim) for each in books.people[who].standings.values())
        case _:
            return False
