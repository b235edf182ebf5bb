"""One period in full: who wrote what, who met, what was said and what came of it."""

from msgspec import Struct

from tallytale.errors import BadInput
from tallytale.knowledge.lore import Candour
from tallytale.ledger.entries import Transaction
from tallytale.world.reading.happenings import Happening, interest, recount
from tallytale.world.reading.hearings import HeardCharge, heard
from tallytale.world.reading.scenes import Undertaking, moves_in, undertaking
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Assertion, Diary, Hearing, Line, Ruling, Scene, Venture
from tallytale.world.setting.wording import describe_terms


class DiaryEntry(Struct, frozen=True):
    character: str
    name: str
    text: str
    plan: str | None  # if it was made or changed in this period


class Utterance(Struct, frozen=True):
    speaker: str
    name: str
    text: str
    offer: str | None
    assertion: str | None
    candour: Candour | None
    moves: tuple[str, ...]


class Meeting(Struct, frozen=True):
    id: str
    place: str
    people: tuple[str, ...]
    talk: list[Utterance]
    narration: str | None
    happenings: list[Happening]
    attempts: list[Undertaking]
    hearings: list[HeardCharge]


class Period(Struct, frozen=True):
    year: int
    period: int
    date: str
    diaries: list[DiaryEntry]
    scenes: list[Meeting]  # those with talk, a ruling or an attempt with stakes


def period_of(run: Run, year: int, period: int) -> Period:
    setting, step = run.setting, run.settings.step_of(run.require_year(year), period)
    if not 1 <= period <= run.settings.periods or step > run.last_step():
        raise BadInput(f"Year {year} of {run.name} has no period {period}.")
    records = [record for _, each in run.steps(range(step, step + 1)) for record in each]
    said = {record.id: record for record in records if isinstance(record, Assertion)}
    narration = {record.scene: record.narration for record in records if isinstance(record, Ruling)}
    scenes = {
        scene.id: Meeting(
            scene.id, setting.pack.places[scene.place].name, scene.members, [], narration.get(scene.id), [], [], []
        )
        for scene in records
        if isinstance(scene, Scene)
    }
    for record in records:
        if isinstance(record, Line):
            scenes[record.scene].talk.append(_utterance(run, record, said.get(record.assertion)))
        elif isinstance(record, Venture):
            scenes[record.scene].attempts.append(undertaking(setting, record))
        elif isinstance(record, Hearing):
            scenes[record.scene].hearings.append(heard(run, record))
        elif isinstance(record, Transaction) and record.context.scene in scenes and interest(setting, record):
            scenes[record.context.scene].happenings.append(recount(run, record))
    return Period(
        year,
        period,
        setting.date(year, period),
        [DiaryEntry(d.character, setting.name(d.character), d.text, d.plan) for d in records if isinstance(d, Diary)],
        [scene for scene in scenes.values() if scene.talk or scene.narration or scene.attempts],
    )


def _utterance(run: Run, line: Line, said: Assertion | None) -> Utterance:
    setting = run.setting
    offer = describe_terms(setting, line.offer) if line.offer else None
    key, candour = (said.id, said.candour) if said else (None, None)
    return Utterance(line.speaker, setting.name(line.speaker), line.text, offer, key, candour, moves_in(run, line))
