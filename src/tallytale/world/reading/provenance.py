"""Why something is true: from a transaction back to its roll, its ruling and the intent behind it."""

from itertools import takewhile

from msgspec import Struct

from tallytale.errors import BadInput
from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import Kind, Posting, Transaction
from tallytale.world.reading.chronicle import Happening, recount
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Diary, Intent, Line, Request, Ruling
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe_terms, describe_trace

_IN_A_FIGHT = (Kind.HARM, Kind.SEIZE, Kind.ATTEMPT)


class SpokenLine(Struct, frozen=True):
    speaker: str
    name: str
    text: str
    offer: str | None


class Intention(Struct, frozen=True):
    character: str
    name: str
    action: str
    target: str | None
    diary: str


class Blow(Struct, frozen=True):
    happening: Happening
    roll: Roll | None


class Provenance(Struct, frozen=True):
    happening: Happening
    date: str
    postings: tuple[Posting, ...]
    hash: str
    witnesses: tuple[str, ...]
    traces: tuple[str, ...]
    rule: str | None
    follows_from: str | None  # an earlier transaction
    roll: Roll | None
    scene: str | None
    narration: str | None
    requests: tuple[Request, ...]
    talk: tuple[SpokenLine, ...]
    intent: Intention | None  # for a blow struck back, that of whoever began the fight
    fight: tuple[Blow, ...]  # for a blow struck back, all that the two did to each other up to and with it


def spoken(setting: Setting, line: Line) -> SpokenLine:
    offer = describe_terms(setting, line.offer) if line.offer else None
    return SpokenLine(line.speaker, setting.name(line.speaker), line.text, offer)


def provenance(run: Run, transaction: str) -> Provenance:
    entry = next(run.read(Transaction, ref=transaction), None) if transaction.isprintable() else None
    if entry is None:
        raise BadInput(f"{run.name} has no transaction {transaction!r}.")
    setting, scene, cause = run.setting, entry.context.scene, entry.context.cause
    ruling = next(run.read(Ruling, ref=scene), None) if scene else None
    fight = _fight_before(run, entry)
    earlier = entry.injury.id if entry.injury and entry.injury.id != entry.id else fight[0].id if fight else cause
    return Provenance(
        happening=recount(run, entry),
        date=setting.date(entry.year, entry.period),
        postings=entry.postings,
        hash=entry.hash,
        witnesses=tuple(setting.name(who) for who in entry.context.witnesses if who != entry.actor),
        traces=tuple(describe_trace(setting, trace) for trace in entry.traces),
        rule=entry.rule,
        follows_from=earlier if earlier and earlier[0] == "T" and earlier[1:].isdigit() else None,
        roll=entry.roll,
        scene=scene,
        narration=ruling.narration if ruling else None,
        requests=ruling.requests if ruling else (),
        talk=tuple(spoken(setting, line) for line in run.read(Line, ref=scene)) if scene else (),
        intent=_purpose(run, fight[0] if fight else entry) if scene else None,
        fight=tuple(Blow(recount(run, each), each.roll) for each in (*fight, entry)) if fight else (),
    )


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
    return [
        each for each in earlier if each.context.scene == entry.context.scene and {each.actor, each.target} == sides
    ]


def _purpose(run: Run, entry: Transaction) -> Intention | None:
    who, step = entry.actor or entry.target, run.settings.step_of(entry.year, entry.period)
    steps, setting = range(step, step + 1), run.setting
    intent = next(run.read(Intent, steps, actor=who), None) if who else None
    if intent is None or intent.action not in setting.pack.actions:
        return None
    diary = next(run.read(Diary, steps, actor=who)).text
    target = setting.name(intent.target) if intent.target else None
    return Intention(intent.character, setting.name(who), setting.action(intent.action).name, target, diary)
