"""The plain check, with no model, that a reply carries its line and adds nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from tallytale.voice.words import content_words


@dataclass(frozen=True)
class ReplyCheck:
    ok: bool
    unsupported: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    doubtful: bool = False


def check_reply(
    reply: str,
    sayable: Sequence[str] | str,
    language: str = "en",
    *,
    must_say: Sequence[str] | str | None = None,
    question: str | None = None,
) -> ReplyCheck:
    required = content_words(_joined(must_say or ()), language)
    said = content_words(reply, language)
    added = tuple(sorted(said - required - content_words(_joined(sayable), language)))
    missing = tuple(sorted(required - said))
    ok = bool(said) and not added and not missing
    return ReplyCheck(ok, added, missing, doubtful=bool(said) and not ok)


def _joined(lines: Sequence[str] | str) -> str:
    return lines if isinstance(lines, str) else "\n".join(lines)
