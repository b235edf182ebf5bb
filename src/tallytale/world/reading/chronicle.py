"""The weightiest happenings of a year, in the engine's words."""

from collections import Counter

from msgspec import Struct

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


def tell(setting: Setting, entry: Transaction) -> Happening:
    people = tuple(filter(None, (entry.actor, entry.target)))
    season, text = setting.season(entry.period), describe(setting, entry)
    hidden = entry.context.hidden and entry.kind is not Kind.RELATIONSHIP
    return Happening(entry.id, entry.year, entry.period, season, entry.kind, text, people, hidden, is_upset(entry))


def chronicle(run: Run, year: int, most: int) -> list[Happening]:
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
    chosen = [entry for _, entry in sorted(ranked, key=lambda pair: -pair[0])[:most]]
    causes = {entry.context.cause for entry in chosen if entry.kind is Kind.DEATH}
    chosen += [entry for _, entry in weighed if entry.id in causes and entry not in chosen]
    return [tell(setting, entry) for entry in sorted(chosen, key=lambda entry: int(entry.id[1:]))]
