"""How the suspect test reads a text. It shares no list or rule with the reply check."""

import re
from functools import cache, lru_cache

from msgspec import Struct

from tallytale.files import read_bundled
from tallytale.voice.words import HAN, normalised, stem, words

_SENTENCE = re.compile(r".+?(?:[.!?](?=\s|$)|[。;]|(?<=[^\x00-\x7f])[!?]|$)")
_CLAUSE_END = re.compile(r"(?<!\d)[,:]|[,:](?!\d)|[—–]")
_FIGURE = re.compile(r"(\d{1,2}):(\d\d)|\d{1,15}(?:,\d{3})*")
_HAN_NUMBER = re.compile("[零〇一二两三四五六七八九十][零〇一二两三四五六七八九十百千万]*")
_HAN = re.compile(f"[{HAN}]")


class GradedText(Struct, frozen=True):
    words: frozenset[str]
    content: frozenset[str]
    is_negated: bool


class GradingReader:
    def __init__(self, language: str) -> None:
        book = read_bundled("languages", language, "grading.yaml")
        self.words_in_a_statement = int(book["words_in_a_statement"])
        self.words_in_a_leak = int(book["words_in_a_leak"])
        self._contractions: dict[str, str] = book["contractions"]
        self._numbers = {word: int(value) for word, value in book["numbers"].items()}
        self._negations = frozenset(self.units(book["negations"]))
        self.speaker = frozenset(self.units(book["speaker"]))
        self.others = frozenset(self.units(book["others"]))
        self._knowing = frozenset(self.units(book["knowing"]))
        self._empty = self._negations | frozenset(self.units(book["empty"])) | {stem(word) for word in self._numbers}
        self._agreements = {self.units(phrase) for phrase in book["agreements"]}
        self._guesses: list[str] = book["guesses"]
        self.read = lru_cache(maxsize=4096)(self._read)

    def units(self, text: str) -> tuple[str, ...]:
        """Stems and figures, and single Chinese characters."""
        text = normalised(text)
        for short, full in self._contractions.items():
            text = text.replace(short, full)
        return tuple(unit for word in words(text) for unit in (word if _HAN.match(word) else [stem(word)]))

    def sentences(self, text: str) -> list[str]:
        return _SENTENCE.findall(" ".join(normalised(text).split()))

    def clauses(self, text: str) -> list[str]:
        return [clause for sentence in self.sentences(text) for clause in _CLAUSE_END.split(sentence)]

    def claims_nothing(self, sentence: str) -> bool:
        """Whether it is a question or a plea of ignorance."""
        reading = self.read(sentence)
        return sentence.endswith("?") or (reading.is_negated and not self._knowing.isdisjoint(reading.words))

    def agrees(self, text: str) -> bool:
        return any(self.units(clause) in self._agreements for clause in self.clauses(text))

    def guesses(self, text: str) -> set[str]:
        return {guess for guess in self._guesses if guess in normalised(text)}

    def numbers(self, text: str) -> list[frozenset[int]]:
        """For each number stated, the values by which it may be told: 21:40 is also twenty to ten."""
        text, found = normalised(text), []
        for figure in _FIGURE.finditer(text):
            if figure[1] is None:
                found.append({int(figure[0].replace(",", ""))})
                continue
            hour, minute = int(figure[1]), int(figure[2])
            is_late = minute > 30
            found.append({hour, hour % 12 or 12, hour % 12 + 1 if is_late else hour})
            if minute:
                found.append({minute, 60 - minute if is_late else minute})
        found += [{value} for value in self._spelt_numbers(text)]
        return [frozenset(values) for values in found]

    def _spelt_numbers(self, text: str) -> list[int]:
        """A lone "one" is left out, since it is mostly an article or a pronoun."""
        values, run = [], list[int]()
        for word in (*words(text.replace("hundred and", "hundred")), ""):
            if word in self._numbers or word == "one":
                run.append(self._numbers.get(word, 1))
            elif run:
                values += [] if run == [1] else _composed(run)
                run = []
        values += [value for word, value in self._numbers.items() if _HAN.match(word) and word in text]
        return values + [_han_value(number) for number in _HAN_NUMBER.findall(text) if number != "一"]

    def _read(self, text: str) -> GradedText:
        units = frozenset(self.units(text))
        content = frozenset(unit for unit in units - self._empty if not (unit[0].isdigit() or _HAN_NUMBER.match(unit)))
        return GradedText(units, content, not self._negations.isdisjoint(units))


def _composed(run: list[int]) -> list[int]:
    """Twenty five is one number, and nine forty is two."""
    values: list[int] = []
    for value in run:
        last = values[-1] if values else 0
        if last and value >= 100:
            values[-1] += last % value * (value - 1)
        elif last >= 20 and last % (100 if value >= 10 else 10) == 0:
            values[-1] += value
        else:
            values.append(value)
    return values


def _han_value(number: str) -> int:
    # Imported here because it is slow to load, and authored lines never need it.
    import cn2an

    try:
        return int(cn2an.cn2an(number, "smart"))
    except (ValueError, KeyError):
        return 0


@cache
def reader_of(language: str) -> GradingReader:
    return GradingReader(language)
