"""Characters who may lie, boast and misremember, in a world that always knows the truth.

The names in `__all__` are the public API, and are kept for good. Everything else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tallytale.errors import BadInput, Stopped
    from tallytale.faces.game import Game
    from tallytale.faces.npc import NPC
    from tallytale.faces.seat import Seat
    from tallytale.faces.world import World
    from tallytale.knowledge.beliefs import Belief, Lie, State
    from tallytale.knowledge.questioning import Answer
    from tallytale.library.character import Character
    from tallytale.library.ledger import Ledger, Result
    from tallytale.library.memories import Claim, Memory, Verdict
    from tallytale.voice.checking.check import ReplyCheck, check_reply

__all__ = [
    "NPC",
    "Answer",
    "BadInput",
    "Belief",
    "Character",
    "Claim",
    "Game",
    "Ledger",
    "Lie",
    "Memory",
    "ReplyCheck",
    "Result",
    "Seat",
    "State",
    "Stopped",
    "Verdict",
    "World",
    "check_reply",
]

# Each name is imported at its first use, so that `import tallytale` costs nothing.
_HOMES = {
    "errors": ("BadInput", "Stopped"),
    "faces.game": ("Game",),
    "faces.npc": ("NPC",),
    "faces.seat": ("Seat",),
    "faces.world": ("World",),
    "knowledge.beliefs": ("Belief", "Lie", "State"),
    "knowledge.questioning": ("Answer",),
    "library.character": ("Character",),
    "library.ledger": ("Ledger", "Result"),
    "library.memories": ("Claim", "Memory", "Verdict"),
    "voice.checking.check": ("ReplyCheck", "check_reply"),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
