"""One period in full: who wrote what, who met, what was said and what came of it."""

from msgspec import Struct

from tallytale.errors import BadInput
from tallytale.knowledge.lore import Candour
from tallytale.ledger.entries import Transaction
from tallytale.world.reading.chronicle import Happening, tell
from tallytale.world.records import Assertion, Diary, Line, Ruling, Scene
from tallytale.world.run import Run
from tallytale.world.salience import weight
from tallytale.world.stage import Stage
from tallytale.world.wording import describe_terms


class DiaryEntry(Struct, frozen=True):
    character: str
    name: str
    text: str


class Utterance(Struct, frozen=True):
    speaker: str
    name: str
    text: str
    offer: str | None
    assertion: str | None
    candour: Candour | None


class Meeting(Struct, frozen=True):
    id: str
    place: str
    people: tuple[str, ...]
    talk: list[Utterance]
    narration: str | None
    happenings: list[Happening]


class Period(Struct, frozen=True):
    year: int
    period: int
    date: str
    diaries: list[DiaryEntry]
    scenes: list[Meeting]  # those with talk or a ruling


def period_of(run: Run, year: int, period: int) -> Period:
    stage, step = run.stage, run.settings.step_of(run.require_year(year), period)
    if not 1 <= period <= run.settings.periods or step > run.last_step():
        raise BadInput(f"Year {year} of {run.name} has no period {period}.")
    records = [record for _, each in run.steps(range(step, step + 1)) for record in each]
    said = {record.id: record for record in records if isinstance(record, Assertion)}
    narration = {record.scene: record.narration for record in records if isinstance(record, Ruling)}
    scenes = {
        scene.id: Meeting(scene.id, stage.pack.places[scene.place].name, scene.members, [], narration.get(scene.id), [])
        for scene in records
        if isinstance(scene, Scene)
    }
    for record in records:
        if isinstance(record, Line):
            scenes[record.scene].talk.append(_utterance(stage, record, said.get(record.assertion)))
        elif isinstance(record, Transaction) and record.context.scene in scenes and weight(stage, record):
            scenes[record.context.scene].happenings.append(tell(stage, record))
    return Period(
        year,
        period,
        stage.date(year, period),
        [DiaryEntry(d.character, stage.name(d.character), d.text) for d in records if isinstance(d, Diary)],
        [scene for scene in scenes.values() if scene.talk or scene.narration],
    )


def _utterance(stage: Stage, line: Line, said: Assertion | None) -> Utterance:
    offer = describe_terms(stage, line.offer) if line.offer else None
    key, candour = (said.id, said.candour) if said else (None, None)
    return Utterance(line.speaker, stage.name(line.speaker), line.text, offer, key, candour)
