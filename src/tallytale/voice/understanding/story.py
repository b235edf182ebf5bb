"""What a question is read against, and what it is taken to mean."""

from enum import StrEnum

from msgspec import Struct

Names = tuple[str, ...]
"""A name, and then its aliases."""


class StoryLine(Struct, frozen=True):
    """Something that the speaker is willing to say now. Nothing here tells a lie from a truth."""

    id: str
    asked: str
    """A fact's topic, or the question that a detail or an aside answers."""
    text: str | None
    """None for a topic on which the speaker has nothing to say."""
    is_topic: bool = False
    parent: str | None = None
    """The topic that a detail belongs to."""
    cues: tuple[str, ...] = ()
    about: tuple[str, ...] = ()
    """Ids of people."""
    then: str | None = None
    """The topic that "and after that?" leads to."""
    is_offered: bool = True
    is_told: bool = False
    is_stopgap: bool = False
    """Made from a line's values or from what is public, so it gives way to anything that the writer wrote."""
    read: tuple[str, ...] = ()
    """What the player has read elsewhere on this topic, and so may use to ask about it.

    An exhibit comes as its names and then its text.
    """


class Showable(Struct, frozen=True):
    ref: str
    names: Names
    is_statement: bool = False


class Exchange(Struct, frozen=True):
    question: str
    reply: str


class Story(Struct, frozen=True):
    language: str
    speaker: str
    people: dict[str, Names]
    things: tuple[Names, ...]
    """The places and exhibits that the player has come across."""
    lines: tuple[StoryLine, ...]
    held: tuple[Showable, ...] = ()
    exchanges: tuple[Exchange, ...] = ()
    """The last few with this speaker, oldest first."""
    in_hand: tuple[str, ...] = ()
    """The topics or the aside last talked of, which "why?" and "are you sure?" refer to."""


class Purpose(StrEnum):
    QUESTION = "question"
    FOLLOW_UP = "follow_up"  # asks for more about what is in hand
    CHALLENGE = "challenge"
    ACCUSATION = "accusation"
    EVIDENCE = "evidence"
    REPEAT = "repeat"
    GREETING = "greeting"
    COURTESY = "courtesy"
    SMALL_TALK = "small_talk"
    UNCLEAR = "unclear"


MOST_LINES = 3


class Understanding(Struct, frozen=True):
    purpose: Purpose
    lines: tuple[str, ...] = ()
    """The ids of the lines that answer it, best first."""
    shown: str | None = None
    """The `ref` of the evidence that it brings up."""
    candidates: tuple[str, ...] = ()
    """After doubt, the ids of the likeliest lines."""
