"""The reply check's word lists for one language, read from data and made ready for look-up."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from tallytale.errors import BadInput
from tallytale.files.bundled import CONTENT, read_bundled
from tallytale.voice.words import HAN, stem

Phrase = tuple[str, ...]

_LETTER = rf"[^\W\d_{HAN}]"
_UNIT = re.compile(
    rf"[{HAN}]|\d+(?:,\d{{3}})*(?:\.\d+)?|(?<=\d):(?=\d)|[apAP]\.[mM]\.|{_LETTER}+(?:'{_LETTER}+)*"
    r"|[.,;:!?。、\n—–()\[\]*【】]|(?<=\s)-(?=\s)|--"
)


class WordKind(Enum):
    CONTENT = auto()
    NAME = auto()
    VALUE = auto()
    ONE = auto()
    STANCE = auto()
    PERSON = auto()
    NEGATOR = auto()
    DENIAL = auto()
    HEDGE = auto()
    AGREEMENT = auto()
    RETRACTION = auto()
    LINK = auto()
    PAST = auto()
    FUNCTION = auto()
    JOINER = auto()
    FILLER = auto()
    ADDRESS = auto()
    MANNER = auto()
    SMALL_TALK = auto()


# Where two lists hold the same entry, the later one wins.
_LISTS = {
    "manner": WordKind.MANNER,
    "truths": WordKind.MANNER,
    "lies": WordKind.MANNER,
    "knowing": WordKind.MANNER,
    "small_talk": WordKind.SMALL_TALK,
    "questioning": WordKind.SMALL_TALK,
    "matter": WordKind.CONTENT,
    "address": WordKind.ADDRESS,
    "fillers": WordKind.FILLER,
    "function_words": WordKind.FUNCTION,
    "past": WordKind.PAST,
    "links": WordKind.LINK,
    "joiners": WordKind.JOINER,
    "negators": WordKind.NEGATOR,
    "hedges": WordKind.HEDGE,
    "agreement": WordKind.AGREEMENT,
    "retractions": WordKind.RETRACTION,
    "ones": WordKind.ONE,
    "names": WordKind.NAME,
}
_SETS = (
    *("truths", "lies", "knowing", "unreal", "questioning", "open_questions", "slots", "gestures", "limiters"),
    *("yes", "no", "approximations", "morning", "evening", "number_joiners", "passives"),
    *("relatives", "qualifiers", "openers", "conduct", "matter", "articles", "auxiliaries", "copulas"),
    *("aspects", "urging", "particles", "optional", "intentions", "relations", "range_openers", "range_joiners"),
    *("mine", "owning", "final_particles", "loose_past", "sequels", "present_auxiliaries", "agents"),
    *(
        "talk",
        "tastes",
        "definitions",
        "pointers",
        "happenings",
        "vague",
        "alternatives",
        "leads",
        "complements",
        "weighty",
    ),
)


class Unit(NamedTuple):
    """A word, a Chinese character, a run of digits or a mark, with its place in the text."""

    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Spelling:
    """Cuts text into units, with contractions and other ways to write the same thing written out."""

    rewordings: Mapping[Phrase, Phrase]
    endings: Mapping[str, str]

    def units(self, text: str) -> list[Unit]:
        found = [Unit(match[0].casefold(), *match.span()) for match in _UNIT.finditer(text)]
        texts = tuple(unit.text for unit in found)
        units: list[Unit] = []
        at = 0
        while at < len(found):
            sizes = range(min(5, len(found) - at), 0, -1) if texts[at] in self._first_units else ()
            size = next((size for size in sizes if texts[at : at + size] in self.rewordings), 0)
            parts = self.rewordings[texts[at : at + size]] if size else self._without_ending(texts[at])
            last = at + max(size, 1) - 1
            units += [Unit(part, found[at].start, found[last].end) for part in parts]
            at = last + 1
        return units

    @cached_property
    def _first_units(self) -> frozenset[str]:
        return frozenset(phrase[0] for phrase in self.rewordings)

    def phrase(self, text: str) -> Phrase:
        return tuple(unit.text for unit in self.units(text))

    def _without_ending(self, word: str) -> Phrase:
        if "'" in word:
            for ending, full in self.endings.items():
                if word.endswith(ending):
                    return tuple(filter(None, (word.removesuffix(ending), full)))
        return (word,)


class Lexicon:
    def __init__(self, language: str) -> None:
        files = (read_bundled("languages", language, f"{name}.yaml") for name in ("checking", "manner", "rewording"))
        data = {name: listed for file in files for name, listed in file.items()}
        data["manner"] = ",".join(data["manner"].values())
        plain = Spelling({}, {})
        rewordings = {plain.phrase(short): plain.phrase(full) for short, full in data["rewordings"].items()}
        self.spelling = Spelling(rewordings, data["endings"])
        self.numbers = {word: int(value) for word, value in data["numbers"].items()}
        self.multipliers = {word: int(value) for word, value in data["multipliers"].items()}
        self.writes_han = any(re.match(f"[{HAN}]", word) for word in self.numbers)
        self.clocks = [tuple(re.findall(rf"[{HAN}]|[^\s{HAN}]+", form)) for form in _entries(data["clock"])]
        self.inflections = {ending: bases.split("|") for ending, bases in data["inflections"].items()}
        self.abstract_endings = tuple(_entries(data["abstract_endings"]))
        self.perfects = data["perfects"]
        self.past_ending = data["past_ending"] or None
        self.participle_ending = data["participle_ending"] or None
        self.irregular = {form: row.split()[0] for row in _entries(data["irregular"]) for form in row.split()[1:]}
        self.sets = {name: frozenset(map(" ".join, self._phrases(data[name]))) for name in _SETS}
        before, title, after = (self._any_of(data[name]) for name in ("honorifics", "titles", "salutes"))
        self.call = re.compile(f"(?:{before} ){{0,3}}{title}(?: {after}){{0,2}}|{data['cries']}")

        self.entries: dict[Phrase, tuple[WordKind, str | None]] = {}
        for name, kind in _LISTS.items():
            self.entries |= dict.fromkeys(self._phrases(data[name]), (kind, None))
        for name, kind in (("persons", WordKind.PERSON), ("stances", WordKind.STANCE)):
            for key, listed in data[name].items():
                self.entries |= dict.fromkeys(self._phrases(listed), (kind, f"<{key}>"))
        for denial, denied in data["denials"].items():
            self.entries[self.spelling.phrase(denial)] = WordKind.DENIAL, self.key(self.spelling.phrase(denied or ""))
        self.beginnings = _beginnings(self.entries)

        self.paraphrases: dict[Phrase, str] = {}
        for group in data["paraphrases"]:
            forms = [tuple(map(self.root, phrase)) for phrase in self._phrases(group)]
            self.paraphrases |= dict.fromkeys(forms, " ".join(forms[0]))
        self.paraphrase_beginnings = _beginnings(self.paraphrases)
        self.range_start_key = self.key_of(data["range_openers"].split(",")[0])
        self.range_key = self.key_of(data["range_joiners"].split(",")[0])
        self.opposites = {
            self.key_of(link): frozenset(map(self.key_of, _entries(others)))
            for link, others in data["opposites"].items()
        }

        self.plainer, self.sequences = _patterns(data["plainer"]), _patterns(data["sequences"])
        self.lemmas = data["lemmas"]
        self.stand_ins: dict[Phrase, list[Phrase]] = {}
        for group in data["stand_ins"]:
            alike = [tuple(map(self.lemma, phrase)) for phrase in self._phrases(group.partition(">")[0])]
            for phrase in self._phrases(group.replace(">", ",")):
                self.stand_ins.setdefault(tuple(map(self.lemma, phrase)), []).extend(alike)
        self.stand_in_beginnings = _beginnings(self.stand_ins)

    def root(self, word: str) -> str:
        return stem(self.irregular.get(word, word)) if word.isascii() else word

    def lemma(self, word: str) -> str:
        return self.root(self.lemmas.get(word, word))

    def key(self, phrase: Phrase) -> str:
        return " ".join(map(self.root, phrase))

    def key_of(self, text: str) -> str:
        roots = tuple(map(self.root, self.spelling.phrase(text)))
        return self.paraphrases.get(roots) or " ".join(roots)

    def bases(self, word: str) -> Iterator[str]:
        """The word, and what it may be a present-tense form of. A past form has to be listed itself."""
        yield word
        for ending, replacements in self.inflections.items():
            if word.endswith(ending) and len(word) > len(ending) + 2:
                yield from _with_endings(word.removesuffix(ending), replacements)

    def participle_bases(self, word: str) -> Iterator[str]:
        if word in self.irregular:
            yield self.irregular[word]
        if self.past_ending and word.endswith(self.past_ending) and len(word) > len(self.past_ending) + 2:
            yield from _with_endings(word.removesuffix(self.past_ending), ("", "e"))

    def is_past(self, word: str) -> bool:
        return word in self.irregular or bool(self.past_ending and word.endswith(self.past_ending))

    def kind_of(self, word: str) -> WordKind | None:
        return self.entries.get((word,), (None,))[0]

    def has(self, name: str, word: str) -> bool:
        return word in self.sets[name]

    def _any_of(self, listed: str) -> str:
        return f"(?:{'|'.join(re.escape(' '.join(phrase)) for phrase in self._phrases(listed))})"

    def _phrases(self, listed: str | None) -> list[Phrase]:
        return [self.spelling.phrase(entry) for entry in _entries(listed)]


def lexicon_of(language: str) -> Lexicon:
    if language not in _languages():
        raise BadInput(f"There are no word lists for the language {language!r:.40}. Use {' or '.join(_languages())}.")
    return _loaded(language)


_loaded = cache(Lexicon)


@cache
def _languages() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob("languages/*/checking.yaml"))


def _entries(listed: str | None) -> Iterator[str]:
    for entry in filter(str.strip, (listed or "").split(",")):
        choices = [part.split("|") for part in re.split(r"[{}]", entry.strip())]
        yield from map("".join, product(*choices))


def _patterns(rewritings: Mapping[str, str]) -> dict[re.Pattern[str], str]:
    return {re.compile(pattern, re.IGNORECASE | re.MULTILINE): written for pattern, written in rewritings.items()}


def _with_endings(stub: str, endings: Sequence[str]) -> Iterator[str]:
    yield from (stub + ending for ending in endings)
    if stub[-1] == stub[-2]:
        yield stub[:-1]


def _beginnings(phrases: Mapping[Phrase, object]) -> frozenset[Phrase]:
    return frozenset(phrase[:size] for phrase in phrases for size in range(1, len(phrase) + 1))
