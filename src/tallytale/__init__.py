"""Characters who may lie, boast and misremember, in a world that always knows the truth."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tallytale.voice.checking import ReplyCheck, check_reply

__all__ = ["ReplyCheck", "check_reply"]

# Each name is imported at its first use, so that `import tallytale` costs nothing.
_HOMES = {
    "ReplyCheck": "tallytale.voice.checking",
    "check_reply": "tallytale.voice.checking",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
