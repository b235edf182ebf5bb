"""Corrects a player's typing: a wrong letter, or a wrong Chinese character of the right sound."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tallytale.voice.understanding.thesaurus import Thesaurus, is_han, spelt
from tallytale.voice.words import stem, words


class Speller:
    def __init__(self, thesaurus: Thesaurus, texts: Sequence[str], is_name: Callable[[str], bool]) -> None:
        """`texts` are the case's own topics, cues and names."""
        self._thesaurus, self._is_name = thesaurus, is_name
        own = set(spelt(*texts))
        self._stems = {stem(word) for word in own | thesaurus.spellings}
        self._spellings: dict[str, list[str]] = {}
        for word in sorted(own) + sorted(thesaurus.spellings - own):
            self._spellings.setdefault(word[0], []).append(word)
        self._pairs = {a + b for text in texts for word in words(text) if is_han(word) for a, b in pairwise(word)}
        self._by_sound = {
            key: pair
            for pair in sorted(self._pairs)
            if not any(map(thesaurus.is_grammar, pair))
            for key in self._sounds_of(pair)
        }
        self._corrected = lru_cache(maxsize=4096)(self._correct)

    def meant(self, word: str) -> str:
        return self._by_ear(word) if is_han(word) else self._corrected(word)

    def _by_ear(self, run: str) -> str:
        """Only a character that makes no known word with either neighbour is taken for a slip."""
        for at in range(len(run) - 1):
            pair = run[at : at + 2]
            for key in self._sounds_of(pair):
                if (meant := self._by_sound.get(key, pair)) != pair:
                    wrong = at + (meant[0] == pair[0])
                    around = (run[max(wrong - 1, 0) : wrong + 1], run[wrong : wrong + 2])
                    if not self._thesaurus.is_grammar(run[wrong]) and not any(map(self._is_word, around)):
                        run = run[:at] + meant + run[at + 2 :]
        return run

    def _is_word(self, pair: str) -> bool:
        return len(pair) == 2 and (pair in self._pairs or self._thesaurus.has(pair))

    def _sounds_of(self, pair: str) -> Iterable[tuple[str | int, str | int]]:
        sounds = self._thesaurus.sounds
        return (pair[0], sounds.get(pair[1], pair[1])), (sounds.get(pair[0], pair[0]), pair[1])

    def _correct(self, word: str) -> str:
        bare = word.split("'")[0]
        if len(bare) < 3 or not bare.isalpha() or stem(bare) in self._stems:
            return word
        near = process.extract(
            bare, self._spellings.get(bare[0], ()), scorer=OSA.distance, score_cutoff=2 if len(bare) > 8 else 1
        )
        return next((meant for meant, _, _ in near if self._is_likely_slip(bare, meant)), word)

    def _is_likely_slip(self, typed: str, meant: str) -> bool:
        """A short word with one letter changed is more often another word."""
        if len(typed) > 5 or sorted(typed) == sorted(meant) or (len(typed) != len(meant) and set(typed) == set(meant)):
            return True
        is_grammar = self._thesaurus.is_grammar(stem(meant))
        if len(typed) < len(meant):
            return len(typed) > 3 or is_grammar
        return len(typed) == 5 and (is_grammar or self._is_name(stem(meant)))

    def roots(self, word: str) -> list[str]:
        """The known words that an unknown one is built from, such as "fog" in "foggy" or "lamp" in "lamplight"."""
        if word in self._thesaurus.stems:
            return []
        parts = [word[:cut] for cut in range(4, len(word))] + [word[cut:] for cut in range(2, len(word) - 3)]
        if word.endswith("i"):
            parts += [word[:-1], word[:-2] if word[-2:-1] == word[-3:-2] else word[:-1] + "e"]
        return [part for part in parts if part in self._stems and {*self._thesaurus.roles.of([part])} <= {"aside"}]
