"""Text as clauses of terms, each term with its kind and a key that its other wordings share."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tallytale.voice.checking.lexicon import Lexicon, Phrase, Unit, WordKind
from tallytale.voice.checking.quantities import quantity_at

_BREAKS = frozenset([*".,;:!?。、\n—–()[]*【】-", "--"])
_STAGE_DIRECTION = re.compile(r"\*[^*\n]{1,80}\*|[(\[【][^()\[\]【】\n]{1,80}[)\]】]")
_STAMMER = re.compile(r"\b([a-z]{1,2})-(?=\1)", re.IGNORECASE)
_DROPPED_G = re.compile(r"(?<=[a-z]{2}in)'(?!\w)")
_OPENING_QUOTE = re.compile(r"(?<!\w)['‘](?![Tt](?:is|was)\b|em\b|cause\b|course\b)\w")
_OF_SUBSTANCE = frozenset({WordKind.CONTENT, WordKind.NAME, WordKind.VALUE, WordKind.STANCE})
_CHATTY = frozenset({WordKind.MANNER, WordKind.SMALL_TALK, WordKind.ADDRESS})
_ADVERBS = (WordKind.NEGATOR, WordKind.FILLER)


class Token(NamedTuple):
    kind: WordKind
    key: str
    word: str
    start: int
    end: int
    half: str = ""

    @property
    def has_substance(self) -> bool:
        return self.kind in _OF_SUBSTANCE

    @property
    def is_chatty(self) -> bool:
        """Free in an aside, but content in a statement."""
        return self.kind in _CHATTY

    @property
    def can_be_content(self) -> bool:
        return self.has_substance or self.is_chatty


@dataclass(frozen=True)
class Clause:
    """`follows` is true after a word such as "then"."""

    terms: tuple[Token, ...]
    asks: bool = False
    follows: bool = False

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple(term.key for term in self.terms)

    @cached_property
    def content(self) -> frozenset[str]:
        return frozenset(term.key for term in self.terms if term.can_be_content)

    @cached_property
    def words(self) -> str:
        return " ".join(term.word for term in self.terms)

    def of(self, *kinds: WordKind) -> list[Token]:
        return [term for term in self.terms if term.kind in kinds]


def tidied(text: str) -> str:
    """The text that terms' positions refer to."""
    return unicodedata.normalize("NFKC", text).replace("’", "'")


def span_of(terms: Sequence[Token]) -> tuple[int, int]:
    return min(term.start for term in terms), max(term.end for term in terms)


def bracketed(text: str) -> Iterator[re.Match[str]]:
    return _STAGE_DIRECTION.finditer(text)


def clauses_of(text: str, lexicon: Lexicon) -> list[Clause]:
    """Clauses end at marks and at words such as "but". Fillers are left out."""
    clauses: list[Clause] = []
    terms: list[Token] = []
    follows = False
    for term in (
        *_with_ranges(list(_terms(_without_accent(text), lexicon)), lexicon),
        Token(WordKind.JOINER, "", "", 0, 0),
    ):
        if term.kind is WordKind.JOINER:
            if len(terms) > 1 and lexicon.has("final_particles", terms[-1].word):
                terms.pop()
            if terms:
                clauses.append(Clause(tuple(terms), term.word == "?", follows))
            follows = (follows and not terms) or lexicon.has("sequels", term.word)
            terms = []
        elif term.kind is WordKind.DENIAL:
            terms.insert(0, term._replace(kind=WordKind.NEGATOR, key="<not>"))
            if term.key:
                terms.append(term._replace(kind=WordKind.CONTENT))
        elif term.kind is WordKind.VALUE and terms and lexicon.has("approximations", terms[-1].word):
            terms[-1:] = terms[-1]._replace(kind=WordKind.HEDGE, key="<maybe>"), term
        elif not terms and term.kind is WordKind.CONTENT and lexicon.has("yes", term.word):
            clauses.append(Clause((term,)))
        elif term.kind is not WordKind.FILLER:
            terms.append(term)
    return clauses


def _without_accent(text: str) -> str:
    """Mends "p-please" and "askin'", and moves nothing."""
    text = _STAMMER.sub(lambda match: " " * len(match[0]), text)
    return text if _OPENING_QUOTE.search(text) else _DROPPED_G.sub("g", text)


def _with_ranges(terms: list[Token], lexicon: Lexicon) -> list[Token]:
    """Reads "from eight to nine", "from eight until nine" and "between eight and nine" alike."""
    for at in range(1, len(terms) - 1):
        if terms[at - 1].kind is terms[at + 1].kind is WordKind.VALUE:
            is_opened = at > 1 and lexicon.has("range_openers", terms[at - 2].word)
            is_joined = is_opened and lexicon.has("number_joiners", terms[at].word)
            if is_joined or lexicon.has("range_joiners", terms[at].word):
                terms[at] = terms[at]._replace(kind=WordKind.LINK, key=lexicon.range_key)
                if is_opened:
                    terms[at - 2] = terms[at - 2]._replace(kind=WordKind.LINK, key=lexicon.range_start_key)
    return terms


def _terms(text: str, lexicon: Lexicon) -> Iterator[Token]:
    units = lexicon.spelling.units(text)
    plain = tuple(unit.text for unit in units)
    roots = tuple(map(lexicon.root, plain))
    at = 0
    while at < len(units):
        kind, key, end, half = _longest_reading(plain, roots, at, lexicon)
        word, before = " ".join(plain[at:end]), plain[at - 1] if at else "."
        if kind is WordKind.CONTENT and before not in _BREAKS and _is_capitalised(text, units[at]):
            kind = WordKind.NAME
        elif kind is WordKind.CONTENT and lexicon.has("copulas", before) and not lexicon.has("matter", word):
            kind = _kind_among(lexicon.participle_bases(word), lexicon, (WordKind.MANNER,))
        elif kind is WordKind.ADDRESS and lexicon.has("articles", before):
            kind = WordKind.CONTENT
        elif word in lexicon.perfects and end < len(plain) and _is_participle(plain[end : end + 2], lexicon):
            kind, word = WordKind.PAST, lexicon.perfects[word]
            key = lexicon.root(word)
        yield Token(kind, key, word, units[at].start, units[end - 1].end, half)
        at = end


def _longest_reading(plain: Phrase, roots: Phrase, at: int, lexicon: Lexicon) -> tuple[WordKind, str, int, str]:
    if plain[at] in _BREAKS:
        return WordKind.JOINER, "", at + 1, ""
    listed = _longest(plain, at, lexicon.entries, lexicon.beginnings)
    reworded = _longest(roots, at, lexicon.paraphrases, lexicon.paraphrase_beginnings)
    quantity = quantity_at(plain, at, lexicon)
    if quantity:
        # 十分钟 is ten minutes, although 十分 is a word.
        counted = _longest(roots, quantity.end, lexicon.paraphrases, lexicon.paraphrase_beginnings)
        if quantity.end > max(listed, reworded) or counted > listed > max(quantity.end, reworded):
            return WordKind.VALUE, *quantity
    if reworded > max(listed, at + 1):
        is_light = not lexicon.writes_han and all(_is_light(word, lexicon) for word in plain[at:reworded])
        return (
            WordKind.SMALL_TALK if is_light else WordKind.CONTENT,
            lexicon.paraphrases[roots[at:reworded]],
            reworded,
            "",
        )
    end = max(listed, at + 1)
    kind, key = lexicon.entries[plain[at:end]] if listed > at else (_kind_of_inflected(plain[at], lexicon), None)
    if key is None:
        key = {WordKind.NEGATOR: "<not>", WordKind.HEDGE: "<maybe>", WordKind.ONE: "1"}.get(kind)
    if key is None:
        key = lexicon.paraphrases.get(roots[at:end]) or " ".join(roots[at:end])
    return kind, key, end, ""


def _is_light(word: str, lexicon: Lexicon) -> bool:
    return lexicon.kind_of(word) in (WordKind.SMALL_TALK, WordKind.FUNCTION, WordKind.LINK)


def _longest(units: Phrase, at: int, phrases: Container[Phrase], beginnings: Container[Phrase]) -> int:
    best = at
    for end in range(at + 1, len(units) + 1):
        if units[at:end] not in beginnings:
            break
        if units[at:end] in phrases:
            best = end
    return best


def _kind_of_inflected(word: str, lexicon: Lexicon) -> WordKind:
    return _kind_among(lexicon.bases(word), lexicon, (WordKind.CONTENT, WordKind.MANNER, WordKind.SMALL_TALK))


def _kind_among(bases: Iterable[str], lexicon: Lexicon, wanted: Sequence[WordKind]) -> WordKind:
    kinds = {lexicon.kind_of(base) for base in bases}
    return next((kind for kind in wanted if kind in kinds), WordKind.CONTENT)


def _is_participle(following: Phrase, lexicon: Lexicon) -> bool:
    """Tells "I'd gone" and "I'd never gone" from "I'd go"."""
    verb = following[-1] if lexicon.entries.get(following[:1], (None,))[0] in _ADVERBS else following[0]
    return lexicon.is_past(verb) and not verb.endswith("eed")


def _is_capitalised(text: str, unit: Unit) -> bool:
    return text[unit.start : unit.end].istitle()
