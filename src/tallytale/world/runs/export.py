"""A run as JSON Lines. It holds no clock time and no run name, so equal runs give equal bytes."""

from collections.abc import Iterator
from typing import Any

import msgspec

from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import Refusal, Transaction
from tallytale.ledger.life_events import LifeEvent
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Audited, Diary, Record, RunSettings
from tallytale.world.state.kept_secrets import kept_secrets

Shape = dict[str, Any]

_BOOKKEEPING = (RunSettings, Audited)
_ALWAYS = (Transaction, Roll, Refusal, Diary, LifeEvent)


def export(run: Run, *, full: bool = False) -> Iterator[bytes]:
    """With `full`, the intents, scenes, talk, rulings, hearings, reckonings and secrets too."""
    return (msgspec.json.encode(shape) + b"\n" for shape in _shapes(run, full))


def _shapes(run: Run, full: bool) -> Iterator[Shape]:
    last = run.last_step()
    for who, member in run.setting.cast.items():
        yield {"type": "character", "id": who, "name": member.name}
    for step, records in run.steps(range(last + 1)):
        year, period = run.settings.moment_of(step)
        for record in records:
            if isinstance(record, _ALWAYS) or (full and not isinstance(record, _BOOKKEEPING)):
                stored = msgspec.to_builtins(record)
                yield {"type": stored["type"], "year": year, "period": period} | stored | _fixed_fields(record)
    world = run.world_at(last)
    for secret in kept_secrets(world) if full else ():
        yield {"type": "secret"} | msgspec.to_builtins(secret)
    for account, held in sorted(world.books.balances.items()):
        for asset, amount in sorted(held.items()):
            if amount:
                yield {"type": "balance", "account": account, "asset": asset, "amount": amount}


def _fixed_fields(record: Record) -> Shape:
    """The fields that are always there, however the record is stored."""
    match record:
        case Transaction():
            roll = record.roll.id if record.roll else None
            return {"actor": record.actor, "target": record.target, "roll": roll, "postings": record.postings}
        case LifeEvent():
            return {"claims": [verdict.claim for verdict in record.verdicts], "backed_by": record.backed_by}
        case _:
            return {}
