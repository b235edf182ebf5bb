"""A language's word lists, and text as the tokens in which they are looked up."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache

from tallytale.files import read_bundled
from tallytale.voice.words import HAN, words

Table = Mapping[str, frozenset[str]]
"""Each phrase, with the names of the lists that hold it."""

LONGEST_PHRASE = 6
_IS_HAN = re.compile(f"[{HAN}]")
_CONTRACTIONS = {"n't": "not", "'re": "are", "'m": "am", "'ve": "have", "'d": "did", "'ll": "would", "'s": "is"}
_HAN_NUMBER = re.compile(r"(十[一二]?|(?<![十几])[二三四五六七八九]|一(?=月)|(?<=第)一)(?=[月年点])")


def is_han(text: str) -> bool:
    return bool(_IS_HAN.match(text))


def _listed(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",") if entry.strip()]


class Lexicon:
    def __init__(self, language: str) -> None:
        book = read_bundled("languages", language, "understanding.yaml")
        self.someone: str = book["someone"]
        self.is_spaced = not is_han(self.someone)
        self.titles = _listed(book["titles"])
        self.function_words = frozenset(_listed(book["function_words"]))
        self.forms = {form: first for first, *forms in map(str.split, _listed(book["forms"])) for form in forms}
        self._cut = lru_cache(maxsize=1 << 14)(self._tokens_of)
        self.marks = self._table({"grammar": book["function_words"], **book["marks"], **book["acts"]})
        self.asks, self.senses = self._table(book["asks"]), self._table(book["synonyms"])
        self.confronting = self._table(book["confronting"])
        self.joiners = "|".join(phrase for phrase, marks in self.marks.items() if "joiner" in marks)
        self.acts = frozenset(book["acts"])
        silent = {"during", "joiner", "opener", "address"}
        self.phrases = {*self.asks, *self.senses, *(key for key, marks in self.marks.items() if marks - silent)}
        lists = (text for part in ("marks", "asks", "acts", "synonyms") for text in book[part].values())
        self.spellings = frozenset(word for text in (book["function_words"], *lists) for word in words(text))
        self.related: dict[str, set[str]] = defaultdict(set)
        for sense, *others in map(str.split, _listed(book["related"])):
            for other in others:
                self.related[sense].add(other)
                self.related[other].add(sense)

    def tokens(self, text: str) -> list[str]:
        """Dictionary forms in English, and words in Chinese."""
        if not self.is_spaced:
            text = _HAN_NUMBER.sub(lambda found: str(int(sum(map(unicodedata.numeric, found[0])))), text)
        return [token for word in words(text) for token in self._cut(word)]

    def joined(self, tokens: Sequence[str]) -> str:
        return (" " if self.is_spaced else "").join(tokens)

    def spans(self, tokens: Sequence[str], start: int) -> Iterator[tuple[int, str]]:
        """The phrases that could begin at a token, longest first, each with its end."""
        for end in range(min(len(tokens), start + LONGEST_PHRASE), start, -1):
            yield end, self.joined(tokens[start:end])

    def _table(self, lists: Mapping[str, str]) -> Table:
        table = defaultdict(set)
        for name, text in lists.items():
            for entry in _listed(text):
                table[self.joined(self.tokens(entry)) if self.is_spaced else entry].add(name)
        return {phrase: frozenset(names) for phrase, names in table.items()}

    def _tokens_of(self, word: str) -> tuple[str, ...]:
        if is_han(word):
            return () if self.is_spaced else self._chinese(word)
        for ending, meant in _CONTRACTIONS.items():
            if word.endswith(ending) and (bare := word.removesuffix(ending)):
                is_possessive = ending == "'s" and bare not in self.function_words
                return (*self._cut(bare), *(() if is_possessive else (meant,)))
        # The dictionary would take a stranger for one who is more strange.
        is_plain = len(word) < 3 or word in self.function_words or word.endswith("er") or not word.isalpha()
        if is_plain or word in self.forms or not self.is_spaced:
            return (self.forms.get(word, word),)
        import simplemma  # Each language's dictionary is loaded only for a game in that language.

        return (simplemma.lemmatize(word, "en").casefold(),)

    def _chinese(self, run: str) -> tuple[str, ...]:
        import rjieba

        plain = "".join(self.forms.get(character, character) for character in run)
        # A verb said twice is the same verb, said lightly.
        cut = (w[0] if w == w[0] * 2 and w not in self.phrases else w for w in rjieba.cut(plain, False))
        return tuple(part for word in cut for part in self._parts(word) or (word,))

    def _parts(self, word: str) -> tuple[str, ...]:
        """A word that is wholly made of listed ones, as those."""
        if word in self.phrases:
            return (word,)
        for end in range(len(word) - 1, 0, -1):
            if word[:end] in self.phrases and (rest := self._parts(word[end:])):
                parts = (word[:end], *rest)
                # Two characters with meanings of their own make a third meaning.
                if len(word) > 2 or not self.function_words.isdisjoint(parts):
                    return parts
        return ()


@cache
def lexicon_of(language: str) -> Lexicon:
    return Lexicon(language)
