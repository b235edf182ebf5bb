"""The one particular on which a claim fails, when a transaction bears out all the rest of it."""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tallytale.ledger.backing import bears_out, claims_of
from tallytale.ledger.claims import Claim
from tallytale.ledger.entries import Transaction


class Particular(StrEnum):
    """The nearest miss first."""

    COUNT = "count"  # it happened, but not as many times as it is told
    DATE = "date"
    AMOUNT = "amount"
    ASSET = "asset"
    DIRECTION = "direction"
    ACTOR = "actor"
    TARGET = "target"
    YEAR = "year"  # it is told of another year, so nothing was looked for


class Miss(Struct, frozen=True, omit_defaults=True):
    particular: Particular
    instead: Claim  # the claim with that particular put right
    transaction: str | None = None
    period: int = 0


def is_within(entry: Transaction, periods: Collection[int]) -> bool:
    """A claim that gives no date fits any."""
    return not periods or entry.period in periods


def nearest_miss(claim: Claim, periods: Collection[int], entries: Iterable[Transaction]) -> Miss | None:
    """For a claim that was given no transaction of its own."""

    def distance(miss: Miss) -> tuple[int, int]:
        return list(Particular).index(miss.particular), min((abs(miss.period - each) for each in periods), default=0)

    misses = (
        Miss(particular, instead, entry.id, entry.period)
        for entry in entries
        for particular, instead in _corrections(claim, periods, entry)
    )
    return min(misses, key=distance, default=None)


def _corrections(claim: Claim, periods: Collection[int], entry: Transaction) -> Iterator[tuple[Particular, Claim]]:
    if bears_out(entry, claim):
        yield Particular.COUNT if is_within(entry, periods) else Particular.DATE, claim
    elif is_within(entry, periods):
        for true in (each for each in claims_of(entry) if each.kind is claim.kind):
            corrected = {
                Particular.AMOUNT: replace(claim, asset=claim.asset or true.asset, amount=true.amount),
                Particular.ASSET: replace(claim, asset=true.asset),
                Particular.DIRECTION: replace(claim, actor=claim.target, target=claim.actor),
                Particular.ACTOR: replace(claim, actor=true.actor),
                Particular.TARGET: replace(claim, target=true.target),
            }
            yield from ((part, instead) for part, instead in corrected.items() if bears_out(entry, instead))
