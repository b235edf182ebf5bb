"""Life events as a reader gets them. Those stored before dates were checked are held against their dates now."""

from collections.abc import Iterator

from tallytale.ledger.entries import Transaction
from tallytale.ledger.life_events import LifeEvent, Recollection, YearRecord, check_events
from tallytale.world.runs.run import Run
from tallytale.world.setting.dates import dated


def life_events(run: Run, steps: range | None = None, who: str | None = None) -> Iterator[LifeEvent]:
    record = None
    for events in _by_author_and_year(run, steps, who):
        author, year = events[0].character, events[0].year
        if events[0].periods is not None:
            yield from events
            continue
        if record is None or record.year != year:
            entries = run.read(Transaction, run.settings.steps_of(year))
            record = YearRecord(year, entries, run.world_at(run.settings.year_end(year)).books)
        yield from check_events(author, [_as_recalled(run, event) for event in events], record, run.setting.names)


def _by_author_and_year(run: Run, steps: range | None, who: str | None) -> list[list[LifeEvent]]:
    grouped: dict[tuple[int, str], list[LifeEvent]] = {}
    for event in run.read(LifeEvent, steps, actor=who):
        grouped.setdefault((event.year, event.character), []).append(event)
    return list(grouped.values())


def _as_recalled(run: Run, event: LifeEvent) -> Recollection:
    claims = tuple(verdict.claim for verdict in event.verdicts)
    return dated(run.setting, event.year, Recollection(event.summary, claims, event.involved + event.about))
