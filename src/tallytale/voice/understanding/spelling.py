"""Puts right the slips in a typed question: a letter in English, or a character of the same sound in Chinese."""

import re
from collections.abc import Collection
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tallytale.voice.understanding.lexicon import Lexicon, is_han


def corrected(lexicon: Lexicon, text: str, known: Collection[str]) -> str:
    """`known` has the story's own words, in the order in which they are preferred."""
    if lexicon.is_spaced:
        return re.sub(r"(?<![\w'])[a-z]{3,24}(?![\w'])", lambda found: _respelt(lexicon, found[0], known), text)
    tokens = lexicon.tokens(text)
    for typed in (*tokens, *(a + b for a, b in pairwise(tokens) if {a, b}.isdisjoint(lexicon.marks))):
        if len(typed) == 2 and is_han(typed) and typed not in known and typed not in lexicon.phrases:
            alike = (word for word in known if len(word) == 2 and (word[0] == typed[0]) != (word[1] == typed[1]))
            text = text.replace(typed, next((word for word in alike if _sound(word) == _sound(typed)), typed))
    return text


def _respelt(lexicon: Lexicon, word: str, known: Collection[str]) -> str:
    import simplemma

    if word in known or word in lexicon.spellings or word in lexicon.forms or simplemma.is_known(word, "en"):
        return word
    choices = [*sorted(lexicon.function_words), *known, *sorted(lexicon.spellings)]
    near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=1 if len(word) < 8 else 2, limit=None)
    # Letters are swapped or dropped more often than they are mistaken, and the first is seldom wrong.
    ranked = sorted(near, key=lambda each: (each[1], sorted(each[0]) != sorted(word), len(each[0]) <= len(word)))
    return next((meant for meant, _, _ in ranked if meant[0] == word[0] or sorted(meant) == sorted(word)), word)


def _sound(word: str) -> list[str]:
    from pypinyin import lazy_pinyin  # It takes 50 MB, which a game in English never needs.

    return lazy_pinyin(list(word))
