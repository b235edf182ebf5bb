"""All that a model may be told about a reply, and what comes back."""

from typing import Literal

from msgspec import Struct

from tallytale.knowledge.questioning import Reaction
from tallytale.voice.understanding.story import Exchange, Names


class CueLine(Struct, frozen=True, omit_defaults=True):
    """Stored with a game's turns, so a field may be added but never changed."""

    text: str
    asked: str = ""
    """The writer's question or topic, which a short line needs in order to make sense."""
    is_new: bool = True
    """A line is told whole the first time. After that, a part will do."""


class Cue(Struct, frozen=True):
    """Nothing here says whether a line is true. A lie and the truth, or silence and ignorance, look alike."""

    key: str
    """The reply's place in a game, under which its calls are recorded."""
    name: str
    persona: str
    lines: tuple[CueLine, ...]
    stock: tuple[str, ...] = ()
    """Phrases that carry no fact. Any words to the same effect will do."""
    question: str = ""
    shown: str | None = None
    """What the player holds out, in words that the player has already read."""
    reaction: Reaction = Reaction.CALM
    exchanges: tuple[Exchange, ...] = ()
    standing: tuple[str, ...] = ()
    """The lines that these details belong to. They have been told and still stand, so the reply may lean on them."""
    names: tuple[Names, ...] = ()
    """Of the case's people and places."""

    @property
    def texts(self) -> tuple[str, ...]:
        return (*self.stock, *(line.text for line in self.lines))


class Spoken(Struct, frozen=True):
    text: str | None = None
    """None when the authored words are to be spoken."""
    trouble: str | None = None
    """Why the endpoint could not be used, if it could not."""

    @property
    def source(self) -> Literal["model", "authored"]:
        return "authored" if self.text is None else "model"
