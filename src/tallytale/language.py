"""Phrasebooks: the engine's words in one language, read from data."""

from collections.abc import Iterable, Mapping, Sequence

from tallytale.files import read_bundled
from tallytale.files.wording import fill
from tallytale.ledger.dice import pick

__all__ = ["Phrasebook", "capitalised", "fill"]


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
