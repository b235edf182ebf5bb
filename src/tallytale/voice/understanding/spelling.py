"""Puts right the slips in a typed question: a letter in English, or a character of the same sound in Chinese."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain, pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tallytale.voice.understanding.lexicon import Lexicon, is_han


def corrected(lexicon: Lexicon, text: str, known: Sequence[Collection[str]]) -> str:
    """`known` has the story's own words, in the order in which they are preferred."""
    if lexicon.is_spaced:
        return re.sub(r"(?<![\w'])[a-z]{3,24}(?![\w'])", lambda found: _respelt(lexicon, found[0], known), text)
    tokens = lexicon.tokens(text)
    for typed in (*tokens, *(a + b for a, b in pairwise(tokens) if {a, b}.isdisjoint(lexicon.marks))):
        if len(typed) == 2 and is_han(typed) and typed not in lexicon.phrases and not _is_among(typed, known):
            first, second = typed[0], typed[1]
            near = (word for word in chain(*known) if first in word or second in word)
            alike = (word for word in near if len(word) == 2 and (word[0] == first) != (word[1] == second))
            text = text.replace(typed, next((word for word in alike if _sound(word) == _sound(typed)), typed))
    return text


def _is_among(word: str, known: Sequence[Collection[str]]) -> bool:
    return any(word in each for each in known)


def _respelt(lexicon: Lexicon, word: str, known: Sequence[Collection[str]]) -> str:
    import simplemma

    if word in lexicon.spellings or word in lexicon.forms or _is_among(word, known) or simplemma.is_known(word, "en"):
        return word
    choices = [*sorted(lexicon.function_words), *dict.fromkeys(chain(*known)), *sorted(lexicon.spellings)]
    near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=1 if len(word) < 8 else 2, limit=None)
    # Letters are swapped or dropped more often than they are mistaken, and the first is seldom wrong.
    ranked = sorted(near, key=lambda each: (each[1], sorted(each[0]) != sorted(word), len(each[0]) <= len(word)))
    return next((meant for meant, _, _ in ranked if meant[0] == word[0] or sorted(meant) == sorted(word)), word)


@lru_cache(maxsize=1 << 12)
def _sound(word: str) -> list[str]:
    from pypinyin import lazy_pinyin  # It takes 50 MB, which a game in English never needs.

    return lazy_pinyin(list(word))
