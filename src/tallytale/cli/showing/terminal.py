"""Writes to the terminal. Whatever it is given is text: never markup, and never a control code."""

import re
from functools import cache

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from tallytale.files import printable

Span = str | tuple[str, str]
"""Text, or text and its style."""

WIDEST = 100


@cache
def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def say(*spans: Span, indent: int = 0) -> None:
    """One paragraph of results. It is wrapped only for a terminal, so that a pipe gets whole lines."""
    out, text = console(), _text(spans)
    if out.is_terminal:
        out.print(Padding(text, (0, 0, 0, indent), expand=False), width=min(out.width, WIDEST))
    else:
        out.print(" " * indent + text.plain, soft_wrap=True)


def heading(text: str) -> None:
    say()
    say((text, "bold"))


def note(*spans: Span) -> None:
    """One line of progress, advice or error."""
    console(stderr=True).print(_text(spans), soft_wrap=True)


def note_lines(message: str) -> None:
    for line in message.split("\n"):
        note(line)


def say_passage(text: str, style: str = "") -> None:
    """An author's prose, in paragraphs. A single line break is only where the author's editor wrapped."""
    for paragraph in filter(None, re.split(r"\n\s*\n", text.strip())):
        say((re.sub(r"(?<=[^\x00-\u2e7f])\n", "", paragraph).replace("\n", " "), style))
        say()


def _text(spans: tuple[Span, ...]) -> Text:
    styled = ((span, "") if isinstance(span, str) else span for span in spans)
    return Text.assemble(*((printable(text), style) for text, style in styled))
