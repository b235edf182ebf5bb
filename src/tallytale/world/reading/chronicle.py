"""The weightiest happenings of a year, in the engine's words."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tallytale.ledger.entries import Kind, Transaction
from tallytale.world.runs.run import Run
from tallytale.world.setting.salience import is_upset, weight
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe, happening

NOTEWORTHY = 15
_STORY_KINDS = [kind for kind in Kind if kind not in (Kind.OPENING, Kind.MOVE, Kind.SUPPLY, Kind.CONSUME)]


class Happening(Struct, frozen=True):
    id: str
    year: int
    period: int
    season: str
    kind: str
    text: str
    people: tuple[str, ...]
    hidden: bool
    upset: bool


class Chronicle(Struct, frozen=True):
    happenings: list[Happening]
    noteworthy: int  # how many they were chosen from


def tell(setting: Setting, entry: Transaction) -> Happening:
    people = tuple(filter(None, (entry.actor, entry.target)))
    season, text = setting.season(entry.period), describe(setting, entry)
    hidden = entry.context.hidden and entry.kind is not Kind.RELATIONSHIP
    return Happening(entry.id, entry.year, entry.period, season, entry.kind, text, people, hidden, is_upset(entry))


def recount(run: Run, entry: Transaction) -> Happening:
    """As `tell`, and a death with its cause, which only another entry holds."""
    setting, told = run.setting, tell(run.setting, entry)
    is_death = entry.kind is Kind.DEATH and entry.context.cause
    cause = next(run.read(Transaction, ref=entry.context.cause), None) if is_death else None
    if cause is None:
        return told
    key = "cause" if (cause.year, cause.period) == (entry.year, entry.period) else "wound"
    why = setting.words.say(
        f"entry.death.{key}", cause=describe(setting, cause), date=setting.date(cause.year, cause.period)
    )
    return replace(told, text=setting.words.sentences([told.text, why]))


def in_order(run: Run, entries: Iterable[Transaction]) -> list[Happening]:
    return [recount(run, entry) for entry in sorted(entries, key=lambda entry: int(entry.id[1:]))]


def chronicle(run: Run, year: int, most: int) -> Chronicle:
    """Each further happening of one sort counts for less, so that a year is not all brawls. Deaths are all told."""
    setting = run.setting
    entries = run.read(Transaction, run.settings.steps_of(year), kinds=_STORY_KINDS)
    weighed = [(heft, entry) for entry in entries if (heft := weight(setting, entry)) >= NOTEWORTHY]
    told: Counter[str] = Counter()
    ranked = []
    for heft, entry in sorted(weighed, key=lambda pair: -pair[0]):
        sort = happening(setting, entry)
        ranked.append((heft if entry.kind is Kind.DEATH else heft * 0.6 ** told[sort], entry))
        told[sort] += 1
    chosen = {entry.id for _, entry in sorted(ranked, key=lambda pair: -pair[0])[:most]}
    chosen |= {key for _, e in weighed if e.kind is Kind.DEATH for key in (e.id, e.context.cause) if key}
    return Chronicle(in_order(run, (entry for _, entry in weighed if entry.id in chosen)), len(weighed))
