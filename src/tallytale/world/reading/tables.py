"""A run as flat rows, for a data frame. Programs read these columns, so one may be added but never changed."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from tallytale.errors import BadInput
from tallytale.files import printable
from tallytale.files.wording import excerpt
from tallytale.ledger.books import Books
from tallytale.ledger.entries import Kind, Transaction, character
from tallytale.ledger.life_events import LifeEvent
from tallytale.world.reading.happenings import as_shown
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Assertion
from tallytale.world.setting.wording import describe, describe_claim, describe_standing

TableRow = dict[str, Any]


def table(run: Run, name: str, every: str = "year") -> list[TableRow]:
    """`every` is how often a table of states is sampled."""
    if every not in ("year", "period"):
        raise BadInput('`every` is "year" or "period".')
    steps = range(run.last_step() + 1)
    run = Run(run.stream)  # opened after the steps were counted, so that it knows every newcomer in them
    if name in _STATES:
        moments = _moments(run, steps, every_period=every == "period")
        return [when | row for when, books in moments for row in _STATES[name](run, books)]
    if name in _EVENTS:
        return list(_EVENTS[name](run, steps))
    known = ", ".join(sorted({*_STATES, *_EVENTS}))
    raise BadInput(f"There is no table {printable(excerpt(name))!r}. The tables are: {known}.")


def _when(run: Run, year: int, period: int) -> TableRow:
    """`time` is in years since the opening."""
    return {"year": year, "period": period, "time": year - 1 + period / run.settings.periods if year else 0.0}


def _moments(run: Run, steps: range, *, every_period: bool) -> Iterator[tuple[TableRow, Books]]:
    """The books at the opening, at each year's end and now. They are one object, which goes on changing."""
    books, settings = Books(), run.settings
    entries = run.read(Transaction, steps)
    coming = next(entries, None)
    for (year, period), its_steps in groupby(steps, settings.moment_of):
        while coming and (coming.year, coming.period) <= (year, period):
            books.apply(coming)
            coming = next(entries, None)
        if every_period or period in (0, settings.periods) or steps[-1] in its_steps:
            yield _when(run, year, period), books


def _holdings(run: Run, books: Books) -> Iterator[TableRow]:
    """The living always have a row for money, so that ruin shows as 0 and not as a gap."""
    setting = run.setting
    for who, person in books.people.items():
        for asset, amount in ({setting.money: 0} | books.balances.get(character(who), {})).items():
            if amount or (person.alive and asset == setting.money):
                yield {"character": who, "asset": asset, "amount": amount, "worth": setting.worth({asset: amount})}


def _ties(run: Run, books: Books) -> Iterator[TableRow]:
    for who, person in books.people.items():
        for other, felt in person.feelings.items():
            if person.alive and books.is_alive(other):
                scales = {f"felt_{scale}": felt.get(scale, 0) for scale in run.setting.pack.scales}
                yield {"character": who, "other": other, "warmth": round(run.setting.warmth(felt), 2)} | scales


def _transactions(run: Run, steps: range) -> Iterator[TableRow]:
    for entry in run.read(Transaction, steps):
        yield {
            "id": entry.id,
            **_when(run, entry.year, entry.period),
            "kind": entry.kind.value,
            "actor": entry.actor,
            "target": entry.target,
            "place": entry.context.place,
            "hidden": entry.context.hidden,
            "outcome": entry.roll.outcome.value if entry.roll else None,
            "intervention": entry.intervention.value if entry.intervention else None,
            "text": describe(run.setting, as_shown(run.setting, entry)),
        }


def _postings(run: Run, steps: range) -> Iterator[TableRow]:
    for entry in run.read(Transaction, steps):
        shared = {"transaction": entry.id, **_when(run, entry.year, entry.period), "kind": entry.kind.value}
        for each in entry.postings:
            yield shared | {"account": each.account, "asset": each.asset, "amount": each.amount}


def _standings(run: Run, steps: range) -> Iterator[TableRow]:
    """A row for each from its beginning to its end, so that none is too short to be seen."""
    rows: dict[str, TableRow] = {}
    for entry in run.read(Transaction, steps):
        if (held := entry.standing) is None:
            continue
        when, way = _when(run, entry.year, entry.period), entry.way.value if entry.way else None
        if held.id not in rows:
            rows[held.id] = {
                "id": held.id,
                **when,
                "standing": held.kind,
                "holder": held.holder,
                "other": held.other,
                "secret": held.secret,
                "began_by": way,
                **{f"ended_{key}": None for key in (*when, "by")},
                "text": describe_standing(run.setting, held),
            }
        if held.ended:
            rows[held.id] |= {f"ended_{key}": value for key, value in (when | {"by": way}).items()}
    yield from rows.values()


def _claims(run: Run, steps: range) -> Iterator[TableRow]:
    for said in run.read(Assertion, steps):
        claim = said.claim
        yield {
            "id": said.id,
            **_when(run, said.year, said.period),
            "speaker": said.speaker,
            "candour": said.candour.value,
            "denies": said.denies,
            "kind": claim.kind.value,
            "actor": claim.actor,
            "target": claim.target,
            "asset": claim.asset,
            "amount": claim.amount,
            "backed_by": said.backed_by,
            "rumour": said.rumour,
            "heard_in": said.heard_in,
            "believers": len(said.believed_by),
            "text": describe_claim(run.setting, claim),
        }


def _memories(run: Run, steps: range) -> Iterator[TableRow]:
    for event in run.read(LifeEvent, steps):
        yield {
            "id": event.id,
            "year": event.year,
            "character": event.character,
            "truth_status": event.truth_status.value,
            "claims": len(event.verdicts),
            "true_claims": sum(verdict.true for verdict in event.verdicts),
            "text": event.summary,
        }


def _characters(run: Run, steps: range) -> Iterator[TableRow]:
    setting = run.setting
    gone = {entry.actor: entry for entry in run.read(Transaction, steps, kinds=(Kind.DEATH, Kind.LEAVE))}
    for who, member in setting.cast.items():
        end = gone.get(who)
        yield {
            "id": who,
            "name": member.name,
            "role": member.role,
            "arrived_year": setting.arrivals[who].year if who in setting.arrivals else 0,
            "status": "alive" if end is None else "dead" if end.kind is Kind.DEATH else "left",
            "gone_year": end.year if end else None,
        }


_STATES: dict[str, Callable[[Run, Books], Iterator[TableRow]]] = {"holdings": _holdings, "ties": _ties}
_EVENTS: dict[str, Callable[[Run, range], Iterator[TableRow]]] = {
    "transactions": _transactions,
    "postings": _postings,
    "standings": _standings,
    "claims": _claims,
    "memories": _memories,
    "characters": _characters,
}
