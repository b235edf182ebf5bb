"""All that a model may be told about a reply, and what comes back."""

from typing import Literal

from msgspec import Struct

from tallytale.knowledge.questioning import Reaction


class Cue(Struct, frozen=True):
    """Nothing here says whether a line is true. A lie and the truth, or silence and ignorance, look alike."""

    key: str
    """The reply's place in a game, under which its calls are recorded."""
    name: str
    persona: str
    lines: tuple[str, ...]
    """What must be said, and all that may be."""
    has_content: bool = True
    """False when the lines only say that the speaker has nothing to tell."""
    question: str = ""
    shown: str | None = None
    """What the player holds out, in words that the player has already read."""
    reaction: Reaction = Reaction.CALM
    said: tuple[str, ...] = ()
    """This speaker's latest replies, oldest first."""


class Spoken(Struct, frozen=True):
    text: str
    source: Literal["model", "authored"] = "authored"
    calls: int = 0
    trouble: str | None = None
    """Why the endpoint could not be used, if it could not."""
