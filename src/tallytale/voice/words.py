"""Text as words, in any supported language."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

import snowballstemmer

from tallytale.files import read_bundled

HAN = "\u3400-\u4dbf\u4e00-\u9fff"

_WORD = re.compile(rf"[{HAN}]+|\d+(?:[:.,]\d+)*|[^\W\d_{HAN}]+(?:'[^\W\d_{HAN}]+)?")


def normalised(text: str) -> str:
    """Lower case, with full-width forms and curly apostrophes made plain."""
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def words(text: str) -> list[str]:
    """Words, numbers and clock times, and whole runs of Chinese characters."""
    return _WORD.findall(normalised(text))


@lru_cache(maxsize=1 << 14)
def stem(word: str) -> str:
    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


def content_words(text: str, language: str) -> frozenset[str]:
    """What a text is about: stems in English, and pairs of characters in Chinese, without function words."""
    small = set(read_bundled("languages", language, "checking.yaml")["function_words"].split())
    found: set[str] = set()
    for word in words(text):
        if re.match(f"[{HAN}]", word):
            found.update(a + b for a, b in pairwise(word) if a not in small and b not in small)
        elif word not in small:
            found.add(stem(word))
    return frozenset(found)
