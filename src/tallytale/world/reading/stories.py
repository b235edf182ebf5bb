"""What characters say that they lived through, beside what the ledger says."""

from collections import Counter

from msgspec import Struct

from tallytale.language import Phrasebook
from tallytale.ledger.entries import Transaction
from tallytale.ledger.life_events import LifeEvent, TruthStatus, Verdict
from tallytale.world.records import Settings
from tallytale.world.run import Run
from tallytale.world.wording import describe, describe_verdict


class Finding(Struct, frozen=True):
    """The ledger on one claim."""

    verdict: str
    true: bool
    confirmed: bool
    transaction: str | None
    recorded: str | None


class Story(Struct, frozen=True):
    id: str
    year: int
    character: str
    name: str
    summary: str
    truth_status: TruthStatus
    about: tuple[str, ...]
    findings: tuple[Finding, ...]


class Tally(Struct, frozen=True):
    objective: int
    subjective: int
    samples: tuple[Story, ...]


def story_of(run: Run, event: LifeEvent) -> Story:
    findings = tuple(_finding(run, verdict) for verdict in event.verdicts)
    name = run.stage.name(event.character)
    return Story(event.id, event.year, event.character, name, event.summary, event.truth_status, event.about, findings)


def _finding(run: Run, verdict: Verdict) -> Finding:
    entry = next(run.read(Transaction, ref=verdict.backed_by), None) if verdict.backed_by else None
    recorded = describe(run.stage, entry) if entry else None
    worded = describe_verdict(run.stage, verdict, for_reader=True)
    return Finding(worded, verdict.true, verdict.confirmed, verdict.backed_by, recorded)


def tally(run: Run, unbacked: int = 5, backed: int = 2) -> Tally:
    """Counts all life events, and samples the latest, each by a different author and of a different kind of claim."""
    counts: Counter[TruthStatus] = Counter()
    latest: dict[object, LifeEvent] = {}
    for event in run.read(LifeEvent):
        counts[event.truth_status] += 1
        kinds = tuple(verdict.claim.kind for verdict in event.verdicts[:1])
        if event.involved or event.about or not all(verdict.true for verdict in event.verdicts):
            latest[event.truth_status, event.character, kinds] = event
    room = {TruthStatus.SUBJECTIVE: unbacked, TruthStatus.OBJECTIVE: backed}
    used: set[object] = set()
    samples = []
    for event in sorted(latest.values(), key=lambda event: (not event.verdicts, not event.about, -event.year)):
        kinds = tuple(verdict.claim.kind for verdict in event.verdicts[:1])
        marks = {event.character, (event.truth_status, kinds)}
        if room[event.truth_status] and used.isdisjoint(marks):
            room[event.truth_status] -= 1
            used |= marks
            samples.append(story_of(run, event))
    samples.sort(key=lambda story: story.year)
    return Tally(counts[TruthStatus.OBJECTIVE], counts[TruthStatus.SUBJECTIVE], tuple(samples))


def who_speaks(run: Run, language: str | None = None) -> str:
    """Says whose words these are, so that the built-in cast is never taken for a model."""
    words = Phrasebook(language or run.stage.pack.language, "reader")
    castings = dict.fromkeys((each.model, each.leads) for each in (*run.read(Settings), run.settings))
    if len(castings) > 1:
        return words.say("mixed_models", models=run.stage.words.listed({model: 0 for model, _ in castings if model}))
    model, leads = next(iter(castings))
    key = "no_model" if model is None else "some_model" if leads and leads < run.settings.cast else "all_model"
    return words.say(key, model=model, leads=leads)
