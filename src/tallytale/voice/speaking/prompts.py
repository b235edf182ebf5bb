"""What a model is told when it words or judges a reply. Each prompt is bounded, and made from its cue alone."""

import json
from collections.abc import Iterator, Sequence

from tallytale.language import Phrasebook
from tallytale.models.budget import estimate_tokens
from tallytale.models.calls import Prompt
from tallytale.models.replies import one_line
from tallytale.models.schema import boolean, record
from tallytale.voice.speaking.cue import Cue
from tallytale.voice.understanding.story import Exchange

LONGEST_REMEMBERED = 240
LONGEST_QUESTION = 500
LONGEST_PERSONA = 1000
LONGEST_BRIEFING = 1200
LONGEST_LINES = 1500  # longer ones are spoken as written
TOKENS_FOR_MANNER = 50
TOKENS_FOR_FREEDOM = 150
TOKENS_FOR_A_VERDICT = 60


def quoted(text: str, limit: int | None = None) -> str:
    """One line in double quotes, which nothing in the text can close."""
    return json.dumps(one_line(text, limit or len(text)), ensure_ascii=False)


def joined(book: Phrasebook, lines: Sequence[str]) -> str:
    return book.say("between_lines").join(lines)


def conversation(book: Phrasebook, exchanges: Sequence[Exchange], name: str) -> str:
    said = (
        (quoted(each.question, LONGEST_REMEMBERED), quoted(each.reply, LONGEST_REMEMBERED)) for each in exchanges[-3:]
    )
    turns = "\n".join(book.say("exchange", question=question, reply=reply, name=name) for question, reply in said)
    return book.say("conversation", turns=turns) if turns else ""


def close_wording(book: Phrasebook, cue: Cue, draft: int) -> Prompt:
    """For a model with no judge. A second draft is not told the question, which is what tempts it to invent."""
    line = joined(book, [each.text for each in cue.lines] or cue.stock)
    parts = [*(_occasion(book, cue) if draft == 1 else ()), book.say(f"close.draft{draft}", line=quoted(line))]
    return _speech(book, cue, f"word{draft}", "close", parts, estimate_tokens(line) + TOKENS_FOR_MANNER)


def free_wording(book: Phrasebook, cue: Cue, draft: int) -> Prompt:
    """A second draft is not shown the first, which would suggest it."""
    parts = [conversation(book, cue.exchanges, cue.name), *_occasion(book, cue), *_content(book, cue)]
    tokens = estimate_tokens(joined(book, cue.texts)) + TOKENS_FOR_FREEDOM
    return _speech(book, cue, f"word{draft}", "free", [*parts, book.say(f"free.draft{draft}")], tokens)


def improvising(book: Phrasebook, cue: Cue) -> Prompt:
    parts = [conversation(book, cue.exchanges, cue.name), *_occasion(book, cue)]
    return _speech(book, cue, "improvise", "improvise", parts, TOKENS_FOR_FREEDOM)


def judging(book: Phrasebook, cue: Cue, reply: str, model: str | None) -> Prompt:
    own_names = next((names for names in cue.names if names[0] == cue.name), (cue.name,))
    parts = [book.say("judge.speaker", name=" / ".join(own_names)), *_content(book, cue)]
    parts += [book.say("judge.standing", line=quoted(line, LONGEST_LINES)) for line in cue.standing]
    parts += [book.say("judge.shown", shown=quoted(cue.shown, LONGEST_QUESTION))] if cue.shown else []
    user = "\n".join([*parts, book.say("judge.task", reply=quoted(reply))])
    schema = record(keeps_line=boolean(), adds=boolean())
    return Prompt(f"{cue.key}/judge", "judge", book.say("judge.system"), user, schema, TOKENS_FOR_A_VERDICT, "", model)


def judging_an_aside(book: Phrasebook, cue: Cue, briefing: str, reply: str, model: str | None) -> Prompt:
    user = book.say("aside.task", briefing=quoted(briefing, LONGEST_BRIEFING), name=cue.name, reply=quoted(reply))
    schema = record(harmless=boolean())
    return Prompt(f"{cue.key}/aside", "judge", book.say("aside.system"), user, schema, TOKENS_FOR_A_VERDICT, "", model)


def _speech(book: Phrasebook, cue: Cue, key: str, style: str, parts: Sequence[str], tokens: int) -> Prompt:
    system = book.say(f"{style}.system", name=cue.name, persona=one_line(cue.persona, LONGEST_PERSONA)).strip()
    return Prompt(f"{cue.key}/{key}", "voice", system, "\n".join(filter(None, parts)), None, tokens, "")


def _occasion(book: Phrasebook, cue: Cue) -> Iterator[str]:
    if cue.shown:
        yield book.say("shown", shown=quoted(cue.shown, LONGEST_QUESTION))
    if cue.question:
        yield book.say("question", question=quoted(cue.question, LONGEST_QUESTION))
    yield book.say(f"reaction.{cue.reaction}")


def _content(book: Phrasebook, cue: Cue) -> Iterator[str]:
    for phrase in cue.stock:
        yield book.say("content.stock", line=quoted(phrase))
    for line in cue.lines:
        asked = book.say("content.asked", asked=quoted(line.asked)) if line.asked else ""
        yield book.say("content.new" if line.is_new else "content.told", line=quoted(line.text), asked=asked)
