"""A game as its player may see it. Nothing here is a state, a lie's id, a pressure, or anything not yet found."""

from itertools import islice
from typing import Literal

from msgspec import Struct

from tallytale.knowledge.ladders import breaking
from tallytale.mystery.case.shape import Case, Inquiry
from tallytale.mystery.play.ending import Ending, ending
from tallytale.mystery.play.items import clue_name
from tallytale.mystery.play.records import Note, Progress
from tallytale.mystery.play.story import Teller
from tallytale.mystery.play.timeline import Moment, timeline

Mark = Literal["contradicted", "withdrawn"]

SMALL_TALK_OFFERED = 3


class SuspectCard(Struct, frozen=True):
    id: str
    name: str
    intro: str | None
    asked: tuple[int, ...]  # the numbers of the topics already put to this person
    follow_ups: tuple[str, ...]  # questions to press the last answer with
    small_talk: tuple[str, ...]


class Spot(Struct, frozen=True):
    id: str
    name: str
    searched: bool


class OpenTopic(Struct, frozen=True):
    number: int
    text: str


class Exhibit(Struct, frozen=True):
    ref: str
    name: str
    text: str
    found_in: str | None
    given_by: str | None


class Detail(Struct, frozen=True):
    question: str
    answer: str


class Entry(Struct, frozen=True):
    """A statement in the notebook."""

    ref: str
    suspect: str
    name: str
    topic: str
    text: str
    mark: Mark | None
    marked_by: tuple[str, ...]
    details: tuple[Detail, ...]


class Riddle(Struct, frozen=True):
    """A question that an accusation must answer."""

    id: str
    ask: str
    options: dict[str, str]


class RunLink(Struct, frozen=True):
    run: str
    year: int


class Board(Struct, frozen=True):
    title: str
    language: str
    briefing: str
    turn: int
    addressee: str | None
    suspects: list[SuspectCard]
    places: list[Spot]
    topics: list[OpenTopic]
    evidence: list[Exhibit]
    notes: list[Entry]
    timeline: list[Moment]
    tries_left: int | None  # None in an interview
    ending: Ending | None
    most_items: int | None  # that an accusation may offer
    source: RunLink | None = None  # the run that it was made from


def board(case: Inquiry, progress: Progress) -> Board:
    numbers = {fact: number for number, fact in enumerate(progress.topics, 1)}
    return Board(
        case.title,
        case.language,
        case.briefing,
        progress.turn,
        progress.addressee,
        [_card(case, progress, who, numbers) for who in case.suspects],
        [spot(case, progress, key) for key in progress.places],
        [open_topic(case, progress, fact) for fact in progress.topics],
        [exhibit(case, key) for key in progress.evidence],
        [entry(case, progress, number) for number in range(1, len(progress.notes) + 1)],
        timeline(case, progress),
        case.solution.tries - progress.accusations if isinstance(case, Case) else None,
        ending(case, progress) if isinstance(case, Case) and progress.solved is not None else None,
        case.solution.most_items if isinstance(case, Case) else None,
        RunLink(case.source.run, case.source.year) if case.source else None,
    )


def _card(case: Inquiry, progress: Progress, who: str, numbers: dict[str, int]) -> SuspectCard:
    teller = Teller(case, progress, who)
    return SuspectCard(
        who,
        case.suspects[who].name,
        case.suspects[who].intro,
        tuple(numbers[fact] for fact in progress.sitting(who).asked if fact in numbers),
        tuple(line.asked for line in teller.follow_ups()),
        tuple(line.asked for line in islice(teller.small_talk(), SMALL_TALK_OFFERED)),
    )


def riddles(case: Inquiry) -> list[Riddle]:
    """Kept off the board, to be shown when the player comes to accuse. Options go by number, since ids may tell."""
    questions = case.solution.questions if isinstance(case, Case) else {}
    return [
        Riddle(key, question.ask, {str(number): text for number, text in enumerate(question.options.values(), 1)})
        for key, question in questions.items()
    ]


def spot(case: Inquiry, progress: Progress, key: str) -> Spot:
    return Spot(key, case.places[key].name, key in progress.searched)


def open_topic(case: Inquiry, progress: Progress, fact: str) -> OpenTopic:
    return OpenTopic(progress.topics.index(fact) + 1, case.facts[fact].topic)


def exhibit(case: Inquiry, key: str) -> Exhibit:
    found = case.evidence[key]
    giver = found.given_with and case.suspects[found.given_with.partition("/")[0]].name
    return Exhibit(key, found.name, found.text, found.found_in and case.places[found.found_in].name, giver)


def entry(case: Inquiry, progress: Progress, number: int) -> Entry:
    said, (mark, clues) = progress.notes[number - 1].statement, _mark(case, progress, progress.notes[number - 1])
    name, topic = case.suspects[said.speaker].name, case.facts[said.fact].topic
    details = tuple(Detail(each.question, each.answer) for each in progress.details if each.note == number)
    return Entry(
        f"#{number}", said.speaker, name, topic, said.line, mark, tuple(clue_name(case, c) for c in clues), details
    )


def _mark(case: Inquiry, progress: Progress, note: Note) -> tuple[Mark | None, list[str]]:
    if note.is_true:
        return None, []
    said = note.statement
    memory, ladder = progress.sitting(said.speaker).memory, case.beliefs[said.speaker][said.fact].lies
    if said.fact in memory.corrected:
        return "withdrawn", [memory.corrected[said.fact]]
    for step, broken_by in enumerate(breaking(ladder, memory.shown)):
        if ladder[step].claim == said.line:
            return "withdrawn" if step < memory.secret(said.fact).step else "contradicted", sorted(broken_by)
    return None, []
