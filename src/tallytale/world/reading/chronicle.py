"""The weightiest happenings of a year, in the engine's words."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from tallytale.ledger.entries import Kind, Transaction, is_thing
from tallytale.world.reading.happenings import (
    DISCLOSURE,
    DISMISSAL,
    Happening,
    in_order,
    interest,
    only_said,
)
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Assertion, Hearing
from tallytale.world.setting.salience import is_sequel
from tallytale.world.setting.wording import happening

NOTEWORTHY = 15
WRONGFUL = 95  # the weight of a sentence on an innocent
_WEIGHTS_OF_TALK = {DISMISSAL: 44, DISCLOSURE: 52}
_ALWAYS_TOLD = (Kind.DEATH, Kind.LEAVE, Kind.ARRIVE)
_WORK = (Kind.TRADE, Kind.CRAFT, Kind.GATHER, Kind.MARKET)
_STORY_KINDS = [kind for kind in Kind if kind not in (Kind.OPENING, Kind.MOVE, Kind.SUPPLY, Kind.CONSUME)]


class Chronicle(Struct, frozen=True):
    happenings: list[Happening]
    noteworthy: int  # how many they were chosen from


def chronicle(run: Run, year: int, most: int) -> Chronicle:
    """Each further happening of one sort counts for less, so that a year is not all brawls.

    Every death, leaving, arrival and intervention is told.
    """
    weighed = sorted(_noteworthy(run, run.settings.steps_of(year)), key=lambda each: -each[0])
    told: Counter[str] = Counter()
    ranked = []
    for heft, sort, event in weighed:
        ranked.append((heft if event.kind in _ALWAYS_TOLD else heft * 0.6 ** told[sort], event))
        told[sort] += 1
    events = [event for _, event in sorted(ranked, key=lambda pair: -pair[0])]
    turns = (each for each in events if isinstance(each, Transaction) and _is_always_told(each))
    kept = {key for turn in turns for key in (turn.id, turn.context.cause)}
    return Chronicle(in_order(run, [*events[:most], *(e for e in events[most:] if e.id in kept)]), len(events))


def all_of_note(run: Run, steps: range) -> list[Happening]:
    return in_order(run, (event for _, _, event in _noteworthy(run, steps)))


def _is_always_told(entry: Transaction) -> bool:
    return entry.kind in _ALWAYS_TOLD or (entry.intervention is not None and not is_sequel(entry))


def is_routine(entry: Transaction) -> bool:
    """Work and trade, however large, unless a favour or a named thing changes hands."""
    return entry.kind in _WORK and not entry.favours and not any(is_thing(each.asset) for each in entry.postings)


def _noteworthy(run: Run, steps: range) -> Iterator[tuple[int, str, Transaction | Happening]]:
    """Each with its weight and its sort. Sentences are one sort, and each kind of standing is another."""
    setting = run.setting
    hearings = list(run.read(Hearing, steps))
    wrongful = {each.sentence for each in hearings if not each.guilty}
    for entry in run.read(Transaction, steps, kinds=_STORY_KINDS):
        heft = WRONGFUL if entry.id in wrongful else interest(setting, entry)
        if heft >= NOTEWORTHY and not is_routine(entry):
            sort = f"standing.{entry.standing.kind}" if entry.standing else happening(setting, entry)
            yield heft, "sentence" if entry.charge else sort, entry
    for said in only_said(run, hearings, run.read(Assertion, steps)):
        yield _WEIGHTS_OF_TALK[said.kind], said.kind, said
