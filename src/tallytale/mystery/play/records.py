"""Moves, and what a game stores. A field may be added, but never changed."""

from enum import StrEnum
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tallytale.errors import BadInput
from tallytale.knowledge.beliefs import testimony
from tallytale.knowledge.inconsistencies import Statement
from tallytale.knowledge.questioning import Answer, QuestioningState
from tallytale.voice.speaking.cue import CueLine
from tallytale.voice.understanding.story import Exchange, Purpose

LONGEST_QUESTION = 500


class BadMove(BadInput):
    """A move that cannot be made. It costs nothing, and its message is in the case's language."""


class Verb(StrEnum):
    ASK = "ask"
    SHOW = "show"
    TALK = "talk"
    SEARCH = "search"
    LEAVE = "leave"
    HINT = "hint"
    ACCUSE = "accuse"


class Move(Struct, frozen=True, omit_defaults=True):
    """An item is an evidence id, `#` and the number of a note, or `suspect/fact` for the latest such note."""

    verb: Verb
    suspect: str | None = None
    text: str = ""
    place: str | None = None
    items: tuple[str, ...] = ()
    answers: dict[str, str] = {}


class Receipt(Struct, frozen=True):
    """A client's key for a move, and a digest of what it sent."""

    key: str
    request: str


class Note(Struct, frozen=True, dict=True):
    """A statement in the notebook, entered the first time that it is heard."""

    statement: Statement
    is_true: bool
    turn: int

    @cached_property
    def clue(self) -> str:
        return testimony(self.statement.speaker, self.statement.fact)


class HeardDetail(Struct, frozen=True):
    note: int  # the number of the statement that it belongs to
    question: str
    answer: str


class Sitting(Struct, frozen=True, omit_defaults=True):
    """What has passed between the player and one suspect."""

    memory: QuestioningState = QuestioningState()
    asked: tuple[str, ...] = ()  # facts, the latest last
    told: tuple[str, ...] = ()  # the keys of the lines that have been heard
    in_hand: tuple[str, ...] = ()  # the ids of the lines last asked for
    exchanges: tuple[Exchange, ...] = ()  # the latest few
    improvised: tuple[Exchange, ...] = ()


class Progress(Struct, frozen=True, omit_defaults=True, dict=True, tag="progress"):
    """The whole state of a game. Its size depends on the case, and not on the number of moves."""

    turn: int = 0
    evidence: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    topics: tuple[str, ...] = ()  # in the order in which they opened, so that their numbers never change
    places: tuple[str, ...] = ()
    searched: tuple[str, ...] = ()
    sittings: dict[str, Sitting] = {}
    addressee: str | None = None
    hints: int = 0
    hinted: Move | None = None
    hint_level: int = 0
    accusations: int = 0
    solved: bool | None = None  # None while the game goes on
    details: tuple[HeardDetail, ...] = ()
    tries: tuple[Move, ...] = ()

    @cached_property
    def clues(self) -> frozenset[str]:
        return frozenset([*self.evidence, *(note.clue for note in self.notes if note.is_true)])

    def sitting(self, suspect: str) -> Sitting:
        return self.sittings.get(suspect, _NOT_MET)

    def with_sitting(self, suspect: str, sitting: Sitting) -> "Progress":
        return replace(self, sittings=self.sittings | {suspect: sitting})


_NOT_MET = Sitting()


class Turn(Struct, frozen=True, omit_defaults=True, tag="turn"):
    """One move and all that came of it. The turns of a game are its said log."""

    number: int
    move: Move
    reply: str | None = None
    direction: str | None = None  # how the suspect takes it, as narrated
    facts: tuple[str, ...] = ()
    answers: tuple[Answer, ...] = ()
    choices: tuple[str, ...] = ()  # topics offered after an unclear question
    source: Literal["model", "authored"] = "authored"
    calls: int = 0
    trouble: str | None = None
    found: tuple[str, ...] = ()
    noted: tuple[int, ...] = ()
    new_topics: tuple[str, ...] = ()
    new_places: tuple[str, ...] = ()
    worth_revisiting: tuple[str, ...] = ()
    hint: str | None = None
    solved: bool | None = None
    tries_left: int | None = None
    receipt: Receipt | None = None
    at: str | None = None  # the clock time, in UTC, at which it was saved
    purpose: Purpose | None = None
    question: str | None = None  # in full, when it was picked from a list
    shown: str | None = None  # what a question brought up
    lines: tuple[CueLine, ...] = ()  # of the story, that the reply drew on
    follow_ups: tuple[str, ...] = ()
