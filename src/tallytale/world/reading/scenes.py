"""The parts of a scene as a reader gets them: a line of talk, and an attempt with stakes."""

from msgspec import Struct

from tallytale.language import Phrasebook
from tallytale.world.reading.happenings import describe_venture
from tallytale.world.reading.hearings import exhibit_name
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Judgement, Line, Venture
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe_claim, describe_trace


class Undertaking(Struct, frozen=True):
    """The narration is story, and of the branch taken alone. If it could not be tried, it says why."""

    character: str
    text: str
    aim: str | None
    succeeded: bool | None
    narration: str
    transaction: str | None


def undertaking(setting: Setting, venture: Venture) -> Undertaking:
    text, first = describe_venture(setting, venture), next(iter(venture.transactions), None)
    return Undertaking(venture.character, text, venture.aim, venture.succeeded, venture.narration, first)


def moves_in(run: Run, line: Line) -> tuple[str, ...]:
    """What a line does besides offering: it may report, show evidence or give judgement."""
    setting, words, moves = run.setting, Phrasebook(run.setting.pack.language, "reader"), []
    if line.reports and line.claim:
        moves.append(words.say("move.reports", claim=describe_claim(setting, line.claim)))
    if shown := evidence_in(run, line):
        moves.append(words.say("move.shows", things=setting.words.listed(shown)))
    if line.judgement:
        moves.append(_judged(setting, line.judgement))
    return tuple(moves)


def evidence_in(run: Run, line: Line) -> tuple[str, ...]:
    traces = (describe_trace(run.setting, trace) for trace in line.shows)
    return (*traces, *(exhibit_name(run, asset) for asset in line.exhibits))


def _judged(setting: Setting, judgement: Judgement) -> str:
    """With no sum or term, since the ledger may allow less than was said."""
    name, standing = setting.name(judgement.accused), setting.label(judgement.standing or "")
    return Phrasebook(setting.pack.language, "reader").say(f"move.{judgement.penalty}", name=name, standing=standing)
