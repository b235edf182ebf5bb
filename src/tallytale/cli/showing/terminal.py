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


def say_choices(title: str, choices: list[tuple[str, str]]) -> None:
    """What to type for each, and its label. They run on, and a line never ends inside one that fits."""
    lead: list[Span] = [(f"{title}  ", "dim")] if title else []
    width, row = min(console().width, WIDEST) - 2, lead
    for key, label in choices:
        choice: list[Span] = [(key, "cyan"), f" {label}"]
        if len(row) > len(lead) and _text((*row, "   ", *choice)).cell_len > width:
            say(*row, indent=2)
            row = lead = [" " * _text((*lead,)).cell_len]
        row = [*row, *(["   "] if len(row) > len(lead) else []), *choice]
    say(*row, indent=2)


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
