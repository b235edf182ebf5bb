"""Phrasebooks: the engine's words in one language, read from data."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from tallytale.files import read_bundled
from tallytale.ledger.dice import pick

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def fill(template: str, values: Mapping[str, object]) -> str:
    """Values are put in once and never read as templates themselves."""
    text, blanks = _cut_at_blanks(template)
    for name, after in blanks:
        text += f"{values[name]!s}{after}" if name in values else f"{{{name}}}{after}"
    return text


@lru_cache(maxsize=8192)
def _cut_at_blanks(template: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    first, *rest = _PLACEHOLDER.split(template)
    return first, tuple(zip(rest[::2], rest[1::2], strict=True))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Phrasebook:
    """Maps a dotted key to one wording or several."""

    def __init__(self, language: str, book: str, overrides: Mapping[str, Sequence[str]] | None = None) -> None:
        self.language = language
        bundled = read_bundled("languages", language, f"{book}.yaml")
        self._variants = {key: [text] if isinstance(text, str) else text or [""] for key, text in bundled.items()}
        self._variants |= {key: variants for key, variants in (overrides or {}).items() if variants}

    def __contains__(self, key: str) -> bool:
        return key in self._variants

    def variants(self, key: str) -> Sequence[str]:
        return self._variants[key]

    def say(self, key: str, /, **values: object) -> str:
        """The first wording, which is the plainest."""
        return fill(self._variants[key][0], values)

    def vary(self, key: str, seed: object, /, **values: object) -> str:
        """A sentence in one of its wordings, always the same one for the same seed."""
        return capitalised(fill(pick(self._variants[key], key, seed), values))

    def listed(self, items: Iterable[str]) -> str:
        *others, last = list(items) or [self.say("list.empty")]
        return self.say("list.last", others=self.say("list.comma").join(others), last=last) if others else last

    def sentences(self, sentences: Iterable[str]) -> str:
        return self.say("list.between_sentences").join(filter(None, sentences))
