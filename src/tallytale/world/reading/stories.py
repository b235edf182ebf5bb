"""What characters say that they lived through, beside what the ledger says."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from tallytale.language import Phrasebook
from tallytale.ledger.claims import OF_STANDINGS, WHITELIST, ClaimKind
from tallytale.ledger.entries import Transaction
from tallytale.ledger.life_events import ClaimVerdict, LifeEvent, TruthStatus
from tallytale.world.reading.happenings import recount
from tallytale.world.reading.rechecking import life_events
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import RECORDED_MODEL, RunSettings
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe_claim, describe_verdict


class CheckedClaim(Struct, frozen=True):
    """The ledger on one claim."""

    verdict: str
    true: bool
    confirmed: bool
    transaction: str | None
    recorded: str | None
    nearest: str | None = None  # the transaction that it misses by one particular


class LifeStory(Struct, frozen=True):
    id: str
    year: int
    character: str
    name: str
    summary: str
    truth_status: TruthStatus
    about: tuple[str, ...]
    findings: tuple[CheckedClaim, ...]
    text_checked: bool  # if not, the label is on its claims alone


class StoryTally(Struct, frozen=True):
    objective: int
    subjective: int
    samples: tuple[LifeStory, ...]
    by_claims_alone: int  # of the objective, those whose text nobody read


def story_of(run: Run, event: LifeEvent) -> LifeStory:
    findings = tuple(_finding(run, verdict) for verdict in event.verdicts)
    if event.about and findings and all(finding.true for finding in findings):
        findings = _why_subjective(run, event, findings)
    for deed in event.uncovered or ():
        worded = run.setting.words.say("verdict.uncovered", claim=describe_claim(run.setting, deed))
        findings += (CheckedClaim(worded, False, False, None, None),)
    name, was_read = run.setting.name(event.character), event.uncovered is not None
    return LifeStory(
        event.id, event.year, event.character, name, event.summary, event.truth_status, event.about, findings, was_read
    )


def _why_subjective(run: Run, event: LifeEvent, findings: tuple[CheckedClaim, ...]) -> tuple[CheckedClaim, ...]:
    """Every claim of the story is true, so the findings must say what it lacks."""
    setting, claims = run.setting, [verdict.claim for verdict in event.verdicts]
    explained = [
        finding
        if claim.kind in WHITELIST or claim.kind is ClaimKind.SECRET
        else replace(
            finding,
            verdict=setting.words.say("verdict.unvouched", claim=describe_claim(setting, claim)),
            confirmed=False,
        )
        for claim, finding in zip(claims, findings, strict=True)
    ]
    if any(claim.kind is ClaimKind.SECRET for claim in claims):
        worded = Phrasebook(setting.pack.language, "reader").say("verdict.secret.unvouched")
        explained.append(CheckedClaim(worded, True, False, None, None))
    spoken_of = {who for claim in (*claims, *(event.uncovered or ())) for who in claim.parties}
    if unclaimed := [who for who in event.about if who not in spoken_of]:
        worded = setting.words.say("verdict.unclaimed", people=setting.words.listed(map(setting.name, unclaimed)))
        explained.append(CheckedClaim(worded, False, False, None, None))
    return tuple(explained)


def _finding(run: Run, verdict: ClaimVerdict) -> CheckedClaim:
    entry = next(run.read(Transaction, ref=verdict.backed_by), None) if verdict.backed_by else None
    recorded = recount(run, entry).text if entry else None
    return CheckedClaim(
        _worded(run.setting, verdict),
        verdict.true,
        verdict.confirmed,
        verdict.backed_by,
        recorded,
        verdict.miss.transaction if verdict.miss else None,
    )


def _worded(setting: Setting, verdict: ClaimVerdict) -> str:
    """A secret is never in the ledger and cannot be guessed, and a standing may have ended since."""
    claim, key = verdict.claim, None
    if claim.kind is ClaimKind.SECRET:
        key = "secret." + ("known" if verdict.confirmed else "hearsay" if verdict.true else "unknown")
    elif claim.kind in OF_STANDINGS and verdict.confirmed:
        key = "standing"
    if key is None:
        return describe_verdict(setting, verdict, for_reader=True)
    return Phrasebook(setting.pack.language, "reader").say(f"verdict.{key}", claim=describe_claim(setting, claim))


def tally(run: Run, unbacked: int = 5, backed: int = 2) -> StoryTally:
    """Counts all life events, and samples the latest, each by a different author and of a different kind of claim."""
    counts: Counter[TruthStatus] = Counter()
    latest: dict[object, LifeEvent] = {}
    unread = 0
    for event in life_events(run):
        counts[event.truth_status] += 1
        unread += event.truth_status is TruthStatus.OBJECTIVE and event.uncovered is None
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
    return StoryTally(counts[TruthStatus.OBJECTIVE], counts[TruthStatus.SUBJECTIVE], tuple(samples), unread)


def who_speaks(run: Run, language: str | None = None) -> str:
    """Says whose words these are, so that the built-in cast is never taken for a model."""
    words = Phrasebook(language or run.setting.pack.language, "reader")
    history, setting = (*run.read(RunSettings), run.settings), run.setting
    castings = dict.fromkeys((each.model, each.leads) for each in history)
    model, leads = next(iter(castings))
    if len(castings) > 1:
        said = words.say("mixed_models", models=setting.words.listed({model: 0 for model, _ in castings if model}))
    elif model is None or model == RECORDED_MODEL:
        said = words.say("a_recording" if model else "no_model")
    else:
        key = "model_for_seats" if leads == 0 else "some_model" if leads and leads < run.settings.cast else "all_model"
        said = words.say(key, model=model, leads=leads)
    seated = dict.fromkeys(setting.name(seat.character) for each in history for seat in each.seats)
    return words.say("seated", casting=said, names=setting.words.listed(seated)) if seated else said
