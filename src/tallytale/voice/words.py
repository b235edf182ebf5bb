"""Text as words, in any supported language."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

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
