"""Wealth, rank and the money supply, at the opening and at the end of each year."""

import msgspec
from msgspec import Struct

from tallytale.ledger.entries import RANK, Amounts, character
from tallytale.world.runs.run import Run


class Fortunes(Struct, frozen=True):
    year: int
    money_supply: int  # all that has left its source and not yet reached its sink
    wealth: dict[str, int]  # of the living
    rank: dict[str, int]


class _Person(Struct):
    alive: bool = True


class _Books(Struct):
    balances: dict[str, Amounts]
    people: dict[str, _Person]


class _Snapshot(Struct):
    """Reads no more of a snapshot than is needed here."""

    books: _Books


def series(run: Run) -> list[Fortunes]:
    if run.last_step() < 0:
        return []
    opening = run.world_at(0).books
    years = {0: _Books(opening.balances, {who: _Person() for who in opening.people})}
    for year in range(1, run.years_done() + 1):
        if snapshot := run.stream.snapshot(run.settings.year_end(year)):
            years[year] = msgspec.json.decode(snapshot.body, type=_Snapshot).books
    return [_fortunes(run, year, books) for year, books in years.items()]


def _fortunes(run: Run, year: int, books: _Books) -> Fortunes:
    setting, balances = run.setting, books.balances
    living = {who: balances[character(who)] for who, person in books.people.items() if person.alive}
    in_use = (held for account, held in balances.items() if not account.startswith(("source:", "sink:")))
    return Fortunes(
        year,
        sum(held.get(setting.money, 0) for held in in_use),
        {who: setting.worth(held) for who, held in living.items()},
        {who: held.get(RANK, 0) for who, held in living.items()},
    )
