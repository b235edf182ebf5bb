"""Puts the engine's errors into a page's language.

The engine words them for the terminal. As with gettext, the original wording is the key to its translation.
"""

import re
from functools import cache

from tallytale.files import read_bundled
from tallytale.language import Phrasebook
from tallytale.web.refusals import LANGUAGES, words


def failure_in(language: str | None, message: str, store_label: str) -> str:
    """Where the store is, and how it is reached, is for whoever started the server."""
    message = message.replace(f"The store {store_label} ", "The store ")
    if message.startswith((f"{store_label} already holds ", f"{store_label} holds ", f"{store_label} has no run ")):
        message = f"This server{message.removeprefix(store_label)}"
    message = message.replace(f"There is no store at {store_label}.", "The store has gone.")
    # Some, such as the solver's, are in the reader's language already.
    if language is None or language == "en" or message.endswith(words(language).say("full_stop")):
        return message
    return _translated(message, "refusals", "engine.", "en", language) or words(language).say("failed", cause=message)


def bad_move_in(language: str | None, message: str) -> str:
    """A move is refused in the language of its case, which need not be the reader's."""
    if language is None:
        return message
    first, newline, rest = message.partition("\n")
    found = (_translated(first, "game", "refused.", original, language) for original in LANGUAGES)
    return next(filter(None, found), first) + newline + rest


def _translated(message: str, book: str, prefix: str, original: str, language: str) -> str | None:
    for key, opening in _openings(original, book, prefix):
        if found := opening.match(message):
            return Phrasebook(language, book).say(key, **found.groupdict())
    return None


@cache
def _openings(language: str, book: str, prefix: str) -> list[tuple[str, re.Pattern[str]]]:
    wordings = read_bundled("languages", language, f"{book}.yaml")
    return [(key, _pattern(wording)) for key, wording in wordings.items() if key.startswith(prefix)]


def _pattern(wording: str) -> re.Pattern[str]:
    pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.*?)", re.escape(wording))
    # A last blank may hold full stops of its own, as a list of names does.
    return re.compile(f"{pattern}$" if wording.endswith(("}.", "}。")) else pattern)
