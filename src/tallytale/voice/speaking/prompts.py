"""What a model is told. Each prompt is bounded, and made from its arguments and nothing else."""

import json
from collections.abc import Sequence

from tallytale.language import Phrasebook
from tallytale.models.budget import estimate_tokens
from tallytale.models.calls import Prompt
from tallytale.models.replies import one_line
from tallytale.models.schema import integer, record
from tallytale.voice.speaking.cue import Cue

DRAFTS = 3
REMEMBERED = 2
LONGEST_REMEMBERED = 160
LONGEST_QUESTION = 500
LONGEST_PERSONA = 1000
LONGEST_LINES = 1500  # longer ones are spoken as written
LONGEST_TOPIC = 120
MOST_TOPICS = 8
TOKENS_FOR_MANNER = 50


def quoted(text: str, limit: int) -> str:
    """One line in double quotes, which nothing in the text can close."""
    return json.dumps(one_line(text, limit), ensure_ascii=False)


def joined(book: Phrasebook, lines: Sequence[str]) -> str:
    return book.say("between_lines").join(lines)


def wording(book: Phrasebook, cue: Cue, draft: int) -> Prompt:
    """Each draft asks for less freedom than the one before. None repeats a rejected one, which would suggest it."""
    line = joined(book, cue.lines)
    # A rewrite is not told the question, which is what tempts a weak model to invent.
    parts = _conversation(book, cue) if draft == 1 else []
    parts.append(book.say(f"reaction.{cue.reaction}"))
    parts.append(book.say(f"word.draft{draft}", line=quoted(line, len(line))))
    return Prompt(
        key=f"{cue.key}/word{draft}",
        role="voice",
        system=book.say("word.system", name=cue.name, persona=one_line(cue.persona, LONGEST_PERSONA)).strip(),
        user="\n".join(filter(None, parts)),
        schema=None,
        max_tokens=estimate_tokens(line) + TOKENS_FOR_MANNER,
        repair="",
    )


def _conversation(book: Phrasebook, cue: Cue) -> list[str]:
    parts = []
    if cue.said:
        said = " ".join(quoted(reply, LONGEST_REMEMBERED) for reply in cue.said[-REMEMBERED:])
        parts.append(book.say("word.said", said=said))
    if cue.shown:
        parts.append(book.say("word.shown", shown=quoted(cue.shown, LONGEST_QUESTION)))
    if cue.question:
        parts.append(book.say("word.question", question=quoted(cue.question, LONGEST_QUESTION)))
    return parts


def tie_break(book: Phrasebook, key: str, question: str, topics: Sequence[str]) -> Prompt:
    listed = "\n".join(f"{number}. {one_line(topic, LONGEST_TOPIC)}" for number, topic in enumerate(topics, 1))
    return Prompt(
        key=f"{key}/route",
        role="router",
        system=book.say("route.system"),
        user=book.say("route.task", topics=listed, question=quoted(question, LONGEST_QUESTION)),
        schema=record(topic=integer(0, len(topics))),
        max_tokens=30,
        repair="",
    )
