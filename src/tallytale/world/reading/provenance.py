"""Why something is true: from a transaction back to its roll, its ruling and the intent behind it."""

from itertools import dropwhile, takewhile

from msgspec import Struct

from tallytale.errors import BadInput
from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import Kind, Posting, Transaction
from tallytale.world.reading.happenings import (
    Happening,
    as_shown,
    hearing_of,
    only_said,
    recount,
    venture_of,
)
from tallytale.world.reading.hearings import HeardCharge, deed_behind, fabrications, heard
from tallytale.world.reading.scenes import Undertaking, moves_in, undertaking
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import (
    FREE_ATTEMPTS,
    Assertion,
    Diary,
    Hearing,
    Intent,
    Line,
    Request,
    Ruling,
    Venture,
)
from tallytale.world.setting.wording import describe_terms, describe_trace

_IN_A_FIGHT = (Kind.HARM, Kind.SEIZE, Kind.ATTEMPT)


class SpokenLine(Struct, frozen=True):
    speaker: str
    name: str
    text: str
    offer: str | None
    moves: tuple[str, ...]


class Intention(Struct, frozen=True):
    character: str
    name: str
    action: str
    target: str | None
    diary: str
    aim: str | None
    plan: str | None


class Blow(Struct, frozen=True):
    happening: Happening
    roll: Roll | None


class Provenance(Struct, frozen=True):
    happening: Happening
    date: str
    postings: tuple[Posting, ...] = ()
    hash: str = ""  # empty for what was only said
    witnesses: tuple[str, ...] = ()
    traces: tuple[str, ...] = ()
    rule: str | None = None
    follows_from: str | None = None  # an earlier transaction
    roll: Roll | None = None
    scene: str | None = None
    narration: str | None = None
    requests: tuple[Request, ...] = ()
    talk: tuple[SpokenLine, ...] = ()
    intent: Intention | None = None  # for a blow struck back, that of whoever began the fight
    fight: tuple[Blow, ...] = ()  # for a blow struck back, all that the two did to each other up to and with it
    way: str | None = None  # in which a standing began or ended
    attempt: Undertaking | None = None
    hearing: HeardCharge | None = None


def spoken(run: Run, line: Line) -> SpokenLine:
    setting = run.setting
    offer = describe_terms(setting, line.offer) if line.offer else None
    return SpokenLine(line.speaker, setting.name(line.speaker), line.text, offer, moves_in(run, line))


def provenance(run: Run, transaction: str) -> Provenance:
    entry = next(run.read(Transaction, ref=transaction), None) if transaction.isprintable() else None
    if entry is None:
        if said := of_talk(run, transaction):
            return said
        raise BadInput(f"{run.name} has no transaction {transaction!r}.")
    setting, scene, cause = run.setting, entry.context.scene, entry.context.cause
    ruling = next(run.read(Ruling, ref=scene), None) if scene else None
    fight = _fight_before(run, entry)
    earlier = entry.injury.id if entry.injury and entry.injury.id != entry.id else fight[0].id if fight else cause
    venture, hearing = venture_of(run, entry), hearing_of(run, entry)
    earlier = _led_to(run, entry, venture, hearing) or earlier
    first = fight[0] if fight else entry
    doer = venture.character if venture else first.actor or first.target
    return Provenance(
        happening=recount(run, entry),
        date=setting.date(entry.year, entry.period),
        postings=as_shown(setting, entry).postings,
        hash=entry.hash,
        witnesses=tuple(setting.name(who) for who in entry.context.witnesses if who != entry.actor),
        traces=tuple(describe_trace(setting, trace) for trace in entry.traces),
        rule=entry.rule,
        follows_from=earlier if earlier and earlier[0] == "T" and earlier[1:].isdigit() else None,
        roll=entry.roll,
        scene=scene,
        narration=ruling.narration if ruling else None,
        requests=ruling.requests if ruling else (),
        talk=tuple(spoken(run, line) for line in run.read(Line, ref=scene)) if scene else (),
        intent=_purpose(run, hearing.accuser if hearing else doer, entry) if scene else None,
        fight=tuple(Blow(recount(run, each), each.roll) for each in (*fight, entry)) if fight else (),
        way=entry.way,
        attempt=undertaking(setting, venture) if venture else None,
        hearing=heard(run, hearing) if hearing else None,
    )


def of_talk(run: Run, assertion: str) -> Provenance | None:
    """For a report or the telling of a secret, which a chronicle may hold though the ledger does not."""
    said = next(run.read(Assertion, ref=assertion), None) if assertion.isprintable() else None
    if said is None:
        return None
    step = run.settings.step_of(said.year, said.period)
    hearings = [each for each in run.read(Hearing, range(step, step + 1)) if each.assertion == said.id]
    told = only_said(run, hearings, [said])
    if not told:
        return None
    return Provenance(
        told[0],
        run.setting.date(said.year, said.period),
        follows_from=_grounds(run, hearings[0]) if hearings else None,
        scene=said.scene,
        talk=tuple(spoken(run, line) for line in run.read(Line, ref=said.scene)),
        intent=_purpose(run, said.speaker, said),
    )


def _led_to(run: Run, entry: Transaction, venture: Venture | None, hearing: Hearing | None) -> str | None:
    if hearing:
        return _grounds(run, hearing)
    if venture and venture.transactions[0] != entry.id and not entry.roll:
        return venture.transactions[0]
    return entry.standing.id if entry.standing and entry.standing.ended else None


def _grounds(run: Run, hearing: Hearing) -> str | None:
    """The forgery behind a charge, or else the deed."""
    return next((each.id for each in (*fabrications(run, hearing), deed_behind(run, hearing)) if each), None)


def _fight_before(run: Run, entry: Transaction) -> list[Transaction]:
    """What led to a blow or a robbery, if it was the other side that began the fight."""
    if entry.kind not in _IN_A_FIGHT or not (entry.actor and entry.target):
        return []
    step, sides = run.settings.step_of(entry.year, entry.period), {entry.actor, entry.target}
    steps = range(step, step + 1)
    attackers = {
        intent.character
        for who in sides
        for intent in run.read(Intent, steps, actor=who)
        if {intent.character, intent.target} == sides and run.setting.rules_of(intent.action).is_fight
    }
    if attackers != {entry.target}:
        return []
    earlier = takewhile(lambda each: each.id != entry.id, run.read(Transaction, steps, kinds=_IN_A_FIGHT))
    between = (e for e in earlier if e.context.scene == entry.context.scene and {e.actor, e.target} == sides)
    # A demand that failed may come before the first blow, and is no part of the fight.
    return list(dropwhile(lambda each: each.actor == entry.actor or each.context.cause == "demand", between))


def _purpose(run: Run, who: str | None, when: Transaction | Assertion) -> Intention | None:
    step = run.settings.step_of(when.year, when.period)
    steps, setting = range(step, step + 1), run.setting
    intent = next(run.read(Intent, steps, actor=who), None) if who else None
    if intent is None or intent.action not in (*setting.pack.actions, *FREE_ATTEMPTS):
        return None
    diary = next(run.read(Diary, steps, actor=who))
    target = setting.name(intent.target) if intent.target else None
    action = setting.action(intent.action).name
    return Intention(intent.character, setting.name(who), action, target, diary.text, intent.aim, diary.plan)
