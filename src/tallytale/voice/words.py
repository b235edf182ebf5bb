"""Text as words, in any supported language."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise

import snowballstemmer
from opencc import OpenCC

from tallytale.files import read_bundled

HAN = "\u3400-\u4dbf\u4e00-\u9fff"

_WORD = re.compile(rf"[{HAN}]+|\d+(?:[:.,]\d+)*|[^\W\d_{HAN}]+(?:'[^\W\d_{HAN}]+)?")


def normalised(text: str) -> str:
    """Lower case, with full-width forms, curly apostrophes and traditional characters made plain."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return plain if plain.isascii() else str(_simplifier().convert(plain.encode(errors="replace").decode()))


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


def words(text: str) -> list[str]:
    """Words, numbers and clock times, and whole runs of Chinese characters."""
    return _WORD.findall(normalised(text))


@lru_cache(maxsize=1 << 14)
def stem(word: str) -> str:
    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


def content_words(text: str, language: str) -> frozenset[str]:
    """What a text is about: stems in English, and pairs of characters in Chinese, without function words."""
    small = _function_words(language)
    found: set[str] = set()
    for word in words(text):
        if re.match(f"[{HAN}]", word):
            found.update(a + b for a, b in pairwise(word) if small.isdisjoint((a, b, a + b)))
        elif (bare := word.removesuffix("n't").partition("'")[0]) not in small:
            found.add(stem(bare))
    return frozenset(found)


@cache
def _function_words(language: str) -> frozenset[str]:
    listed = read_bundled("languages", language, "understanding.yaml")["function_words"]
    return frozenset(entry.strip() for entry in listed.split(","))
