"""The check, with no model, that a reply carries its lines and adds nothing.

A reply is `ok` if it copies them, and vetoed if it is certainly wrong. All the rest is doubtful, and a judge's to read.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tallytale.errors import BadInput
from tallytale.voice.checking.copying import doubts
from tallytale.voice.checking.lexicon import known_language
from tallytale.voice.checking.reading import read, tidied
from tallytale.voice.checking.vetoes import dropped, vetoed

MAX_REPLY = 1_000
MAX_QUESTION = 2_000
MAX_LINES = 5_000
MAX_UNBROKEN = 600

_MARK = re.compile(r"[.,;:!?。、，；：！？\n]")


@dataclass(frozen=True)
class ReplyCheck:
    """What `check_reply` found.

    `unsupported` quotes what the reply adds, negates or alters, and `missing` what it leaves out of `must_say`.
    `doubtful` is true when the reply is not `ok`, but only for reasons that a judging model might overrule.
    """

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
    """Check that a reply adds nothing to its lines. Only their own words, with a little manner, are ok.

    `must_say` permits its content too, and requires it. `question` permits nothing, but a name or number that it holds
    is doubtful and not certainly wrong. A reply that is empty, or longer than 1,000 characters, is not ok.

    Raises `BadInput` for a language other than "en" or "zh", for a question of more than 2,000 characters, and for
    lines of more than 5,000 in all or more than 600 without punctuation.
    """
    return examine(reply, sayable, must_say or (), "" if question is None else question, (), language)


def examine(
    reply: str, sayable: Sequence[str], required: Sequence[str], question: str, names: Sequence[str], language: str
) -> ReplyCheck:
    """`check_reply` for a game, which knows the names of its people and places."""
    language = known_language(language)
    needed = _as_text(required, "must_say")
    permitted = f"{needed}\n{_as_text(sayable, 'sayable')}"
    _check_limits(reply, permitted, question)
    if len(reply) > MAX_REPLY or len(tidied(reply)) > 2 * MAX_REPLY:
        return ReplyCheck(ok=False, unsupported=(reply[:40] + "…",))

    said, must = read(reply, language), read(needed, language)
    if not any(map(str.isalnum, said.text)):
        return ReplyCheck(ok=False, missing=must.quotes(must.words))
    lines = [read(line, language) for line in dict.fromkeys(permitted.split("\n"))]
    if said.text == must.text or (not must.text and any(said.text == line.text for line in lines)):
        return ReplyCheck(ok=True)
    added, left_out = doubts(said, lines, must, language)
    if said.words and not added and not left_out:
        return ReplyCheck(ok=True)
    asked = read(tidied(question)[: 2 * MAX_QUESTION], language)
    wrong = vetoed(said, read(permitted, language), asked, names, language)
    lost = dropped(said, must, asked, language)
    return ReplyCheck(False, said.quotes(wrong or added), must.quotes([*lost, *left_out]), not (wrong or lost))


def _check_limits(reply: str, permitted: str, question: str) -> None:
    if not isinstance(reply, str) or not isinstance(question, str):
        raise BadInput("The reply and the question must be text.")
    if len(permitted) > MAX_LINES + 1 or len(tidied(permitted)) > 2 * MAX_LINES:
        raise BadInput(f"The lines are longer than {MAX_LINES:,} characters in all. Pass only those for this reply.")
    if max(map(len, _MARK.split(permitted))) > MAX_UNBROKEN:
        raise BadInput(f"A line runs for more than {MAX_UNBROKEN} characters without punctuation. Break it up.")
    if len(question) > MAX_QUESTION:
        raise BadInput(f"The question is longer than {MAX_QUESTION:,} characters.")


def _as_text(lines: Sequence[str] | str, name: str) -> str:
    if isinstance(lines, str):
        return lines
    if not isinstance(lines, Sequence) or not all(isinstance(line, str) for line in lines):
        raise BadInput(f"{name} must be a line of text, or a list of them.")
    return "\n".join(lines)
