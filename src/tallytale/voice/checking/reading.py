"""Text as clauses of words, in a form that can be compared. In Chinese, each character is a word."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from tallytale.voice.checking.lexicon import any_of, listed, spelled_out, table
from tallytale.voice.checking.quantities import Quantity, quantities
from tallytale.voice.words import HAN, normalised

NOT = "<not>"
PAST = "<past>"
AND = "and"

_STOPS = frozenset(".!?。\n")
_MARKS = _STOPS | frozenset(",;:、—–")
_LETTER = rf"[^\W\d_{HAN}]"
_UNIT = re.compile(rf"{_LETTER}+(?:'{_LETTER}+)*|\n|\S")
# Neither a stammer nor a hyphen between words is part of what is said.
_STAMMER = re.compile(rf"\b({_LETTER}{{1,2}})-(?=\1)|([{HAN}])(?:、|\.{{3,}})(?=\2)|(?<={_LETTER})-(?={_LETTER})")

Keys = tuple[str, ...]


class Word(NamedTuple):
    key: str
    start: int
    end: int
    quantity: Quantity | None = None
    is_filler: bool = False


class Clause(NamedTuple):
    """The words up to a mark or an "and". `ending` is "?", ".", "and" or ",". `spoken` has the fillers too."""

    words: tuple[Word, ...]
    ending: str
    spoken: tuple[Word, ...]

    @property
    def keys(self) -> Keys:
        return tuple(word.key for word in self.words)

    @property
    def ends_sentence(self) -> bool:
        return self.ending in ("?", ".")


class Passage(NamedTuple):
    """`plain` is `text` normalised, character for character, so that a word's place holds in both."""

    text: str
    plain: str
    clauses: tuple[Clause, ...]

    @property
    def words(self) -> list[Word]:
        return [word for clause in self.clauses for word in clause.words]

    def quotes(self, words: Iterable[Word]) -> tuple[str, ...]:
        """Words that touch are quoted as one."""
        runs: list[tuple[int, int]] = []
        for start, end in sorted((word.start, word.end) for word in words):
            if runs and not self.text[runs[-1][1] : start].strip(" "):
                runs[-1] = runs[-1][0], max(runs[-1][1], end)
            else:
                runs.append((start, end))
        return tuple(dict.fromkeys(self.text[start:end] for start, end in runs))


def tidied(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("’", "'")


@lru_cache(maxsize=256)
def read(text: str, language: str) -> Passage:
    text = tidied(text).strip()
    plain = normalised(text)
    if len(plain) != len(text):
        plain = "".join(normalised(character)[:1] or " " for character in text)
    spoken = plain
    for unspoken in (_STAMMER, _unspoken(language)):
        spoken = unspoken.sub(lambda found: " " * len(found[0]), spoken)
    return Passage(text, plain, tuple(_clauses(_standard(_units(spoken, language), language))))


@cache
def phrases(name: str, language: str) -> frozenset[Keys]:
    """A word list, as its entries read."""
    return frozenset(tuple(word.key for word in read(entry, language).words) for entry in listed(name, language)) - {()}


def holds(keys: Keys, name: str, language: str) -> bool:
    wanted = phrases(name, language)
    return any(keys[at : at + size] in wanted for size in _sizes(name, language) for at in range(len(keys)))


@cache
def _sizes(name: str, language: str) -> frozenset[int]:
    return frozenset(map(len, phrases(name, language)))


@lru_cache(maxsize=1 << 14)
def lemma(word: str) -> str:
    if not (word.isascii() and word.isalpha()):
        return word
    import simplemma

    return simplemma.lemmatize(word, "en").lower()


@cache
def _unspoken(language: str) -> re.Pattern[str]:
    """Listed gestures, the stop after a title, and quotation marks around the whole."""
    after_title = "".join(rf"|(?<=\b{title})\." for title in sorted(listed("abbreviations", language)))
    around = r'^["“](?=[^"“”]*["”]$)|["”]$'
    gesture = any_of("gestures", language)
    return re.compile(rf"[*(]{gesture}(?:(?:, ?| and | )?{gesture}){{0,3}}[*)]{after_title}|{around}")


def _units(plain: str, language: str) -> list[Word]:
    units: list[Word] = []
    at = 0
    for quantity in (*quantities(plain, language), None):
        for found in _UNIT.finditer(plain, at, quantity.start if quantity else len(plain)):
            units += [Word(key, *found.span()) for key in _uncontracted(found[0], language)]
        if quantity:
            units.append(Word(quantity.value, quantity.start, quantity.end, quantity))
            at = quantity.end
    return units


def _uncontracted(word: str, language: str) -> list[str]:
    for ending, meaning in table("contractions", language).items() if "'" in word else ():
        if word.endswith(ending):
            return [*filter(None, [word.removesuffix(ending)]), *meaning.split()]
    return [word]


@cache
def _standards(language: str) -> dict[Keys, list[Word]]:
    same = [(each, usual) for usual, others in table("same", language).items() for each in spelled_out(others)]
    usual_forms = {each: _units(usual, language) for each, usual in same}
    for name, usual in (("fillers", []), ("negators", [Word(NOT, 0, 0)]), ("joiners", [Word(AND, 0, 0)])):
        usual_forms |= dict.fromkeys(listed(name, language), usual)
    return {tuple(unit.key for unit in _units(each, language)): usual for each, usual in usual_forms.items()}


def _standard(units: Sequence[Word], language: str) -> list[Word]:
    """Each phrase in its usual form, with fillers marked."""
    standards, keys = _standards(language), tuple(unit.key for unit in units)
    words: list[Word] = []
    at = 0
    while at < len(units):
        size = next((size for size in range(min(5, len(keys) - at), 1, -1) if keys[at : at + size] in standards), 1)
        phrase, usual = units[at : at + size], standards.get(keys[at : at + size])
        if usual:
            words += [word._replace(start=phrase[0].start, end=phrase[-1].end) for word in usual]
        else:
            # After a negator, a filler is what is denied: "not really".
            is_filler = usual is not None and not (words and words[-1].key == NOT)
            words += [word._replace(is_filler=is_filler) for word in phrase]
        at += size
    return _with_plain_pasts(words, language)


def _with_plain_pasts(words: Sequence[Word], language: str) -> list[Word]:
    """Reads "did not enter" and "never entered" alike."""
    plain: list[Word] = []
    for word in words:
        if plain and plain[-1].key == NOT and word.key.isalpha():
            if len(plain) > 1 and plain[-2].key in listed("past_auxiliaries", language):
                plain[-2:] = [plain[-1]._replace(start=plain[-2].start)]
                word = word._replace(key=word.key + PAST)
            elif not word.key.endswith(("s", "ing")) and lemma(word.key) not in (word.key, "be"):
                word = word._replace(key=lemma(word.key) + PAST)
        plain.append(word)
    return plain


def _clauses(words: Sequence[Word]) -> Iterator[Clause]:
    pending: list[Word] = []
    marks: list[str] = []
    for word in words:
        if word.key in _MARKS or word.key == AND:
            marks.append(word.key)
            continue
        if marks and pending:
            yield _clause(pending, marks)
            pending = []
        marks = []
        pending.append(word)
    if pending:
        yield _clause(pending, [*marks, "."])


def _clause(words: Sequence[Word], marks: Sequence[str]) -> Clause:
    """Fillers that stand alone are kept, because "certainly" is then an answer."""
    ending = "?" if "?" in marks else "." if _STOPS.intersection(marks) else AND if AND in marks else ","
    return Clause(tuple(word for word in words if not word.is_filler) or tuple(words), ending, tuple(words))
