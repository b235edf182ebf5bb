"""Puts a prompt together from the language's own wording, and keeps it inside the model's context."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from tallytale.language import Phrasebook
from tallytale.ledger.entries import is_thing, thing_key
from tallytale.models.calls import Prompt
from tallytale.models.replies import one_line
from tallytale.models.schema import Schema
from tallytale.world.modelled.sizes import Sizes
from tallytale.world.setting.setting import Setting

LONGEST_LINE = 520
BULLET = "\n- "


@dataclass(frozen=True)
class Section:
    """Lines under a heading. With no lines it is left out."""

    heading: str
    lines: Sequence[str]


Passage = str | Section


@cache
def _book(language: str) -> Phrasebook:
    return Phrasebook(language, "prompts")


def wording(setting: Setting) -> Phrasebook:
    return _book(setting.pack.language)


def section(setting: Setting, heading: str, lines: Iterable[str], sizes: Sizes | None = None) -> Section:
    """Each line is kept to one line, so that nothing a character says can pose as another part of the prompt."""
    longest = LONGEST_LINE * (2 if sizes and sizes.is_roomy else 1)
    return Section(wording(setting).say(heading), [one_line(line, longest) for line in lines])


def tagged(setting: Setting, key: str, name: str) -> str:
    """An id, with the name that it stands for if that is different."""
    return key if key == name else wording(setting).say("tagged", id=key, name=name)


def handle(asset: str) -> str:
    """What a model calls an asset."""
    return thing_key(asset) if is_thing(asset) else asset


def level(setting: Setting, asset: str, amount: int) -> str:
    return f"{setting.label(asset)} {amount}"


def series(setting: Setting, items: Iterable[str]) -> str:
    return setting.words.say("list.comma").join(items)


def clauses(setting: Setting, items: Iterable[str | None]) -> str:
    return wording(setting).say("between_clauses").join(filter(None, items))


def length_of(passages: Iterable[Passage]) -> int:
    return sum(len(text) + 1 for text in map(_text, passages) if text)


def bytes_of(passages: Iterable[Passage]) -> int:
    return sum(len(text.encode()) + 1 for text in map(_text, passages) if text)


def assemble(
    setting: Setting,
    sizes: Sizes,
    key: str,
    role: str,
    system: Sequence[Passage],
    user: Sequence[Passage],
    schema: Schema,
    tokens: int,
    stable_schema: Schema | None = None,
) -> Prompt:
    """`system` and `stable_schema` are the same for every call in a role, so that a server can cache them."""
    texts = _fitted([*system, *user], len(system), sizes.most_bytes)
    system_text, user_text = ("\n".join(filter(None, part)) for part in (texts[: len(system)], texts[len(system) :]))
    return Prompt(
        key, role, system_text, user_text, schema, tokens, wording(setting).say("repair"), stable_schema=stable_schema
    )


def _fitted(passages: list[Passage], shared: int, most_bytes: int) -> list[str]:
    """While the whole is too long, the longest section loses its first line. The first `shared` passages go last."""
    texts = [_text(passage) for passage in passages]
    while sum(len(text.encode()) + 1 for text in texts) > most_bytes:
        sections = {i: passage for i, passage in enumerate(passages) if isinstance(passage, Section) and passage.lines}
        if not sections:
            break
        longest = max(sections, key=lambda i: (i >= shared and len(sections[i].lines) > 1, len(texts[i].encode())))
        passages[longest] = Section(sections[longest].heading, sections[longest].lines[1:])
        texts[longest] = _text(passages[longest])
    return texts


def _text(passage: Passage) -> str:
    if isinstance(passage, str):
        return passage
    return BULLET.join((passage.heading, *passage.lines)) if passage.lines else ""
