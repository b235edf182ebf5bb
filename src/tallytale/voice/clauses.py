"""Text as clauses of terms, each term with its kind and a key that its other wordings share."""

import re
import unicodedata
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tallytale.voice.lexicon import Kind, Lexicon, Phrase, Unit
from tallytale.voice.quantities import quantity_at

_BREAKS = frozenset([*".,;:!?。、\n—–()[]*【】-", "--"])
_STAGE_DIRECTION = re.compile(r"\*[^*\n]{1,80}\*|[(\[【][^()\[\]【】\n]{1,80}[)\]】]")
_OF_SUBSTANCE = frozenset({Kind.CONTENT, Kind.NAME, Kind.VALUE, Kind.STANCE})
_CHATTY = frozenset({Kind.MANNER, Kind.SMALL_TALK, Kind.ADDRESS})


class Term(NamedTuple):
    kind: Kind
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
    terms: tuple[Term, ...]
    asks: bool = False

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple(term.key for term in self.terms)

    @cached_property
    def content(self) -> frozenset[str]:
        return frozenset(term.key for term in self.terms if term.can_be_content)

    @cached_property
    def words(self) -> str:
        return " ".join(term.word for term in self.terms)

    def of(self, *kinds: Kind) -> list[Term]:
        return [term for term in self.terms if term.kind in kinds]


def tidied(text: str) -> str:
    """The text that terms' positions refer to."""
    return unicodedata.normalize("NFKC", text).replace("’", "'")


def quoted(text: str, terms: Sequence[Term]) -> str:
    return text[min(term.start for term in terms) : max(term.end for term in terms)]


def bracketed(text: str) -> Iterator[re.Match[str]]:
    return _STAGE_DIRECTION.finditer(text)


def clauses_of(text: str, lexicon: Lexicon) -> list[Clause]:
    """Clauses end at marks and at words such as "but". Fillers are left out."""
    clauses: list[Clause] = []
    terms: list[Term] = []
    for term in (*_terms(text, lexicon), Term(Kind.JOINER, "", "", 0, 0)):
        if term.kind is Kind.JOINER:
            if terms:
                clauses.append(Clause(tuple(terms), asks=term.word == "?"))
            terms = []
        elif term.kind is Kind.DENIAL:
            terms.insert(0, term._replace(kind=Kind.NEGATOR, key="<not>"))
            if term.key:
                terms.append(term._replace(kind=Kind.CONTENT))
        elif term.kind is Kind.VALUE and terms and lexicon.has("approximations", terms[-1].word):
            terms[-1:] = terms[-1]._replace(kind=Kind.HEDGE, key="<maybe>"), term
        elif not terms and term.kind is Kind.CONTENT and lexicon.has("yes", term.word):
            clauses.append(Clause((term,)))
        elif term.kind is not Kind.FILLER:
            terms.append(term)
    return clauses


def _terms(text: str, lexicon: Lexicon) -> Iterator[Term]:
    units = lexicon.spelling.units(text)
    plain = tuple(unit.text for unit in units)
    roots = tuple(map(lexicon.root, plain))
    at = 0
    while at < len(units):
        kind, key, end, half = _longest_reading(plain, roots, at, lexicon)
        if kind is Kind.CONTENT and at and plain[at - 1] not in _BREAKS and _is_capitalised(text, units[at]):
            kind = Kind.NAME
        yield Term(kind, key, " ".join(plain[at:end]), units[at].start, units[end - 1].end, half)
        at = end


def _longest_reading(plain: Phrase, roots: Phrase, at: int, lexicon: Lexicon) -> tuple[Kind, str, int, str]:
    if plain[at] in _BREAKS:
        return Kind.JOINER, "", at + 1, ""
    listed = _longest(plain, at, lexicon.entries, lexicon.beginnings)
    reworded = _longest(roots, at, lexicon.paraphrases, lexicon.paraphrase_beginnings)
    quantity = quantity_at(plain, at, lexicon)
    if quantity and quantity.end > max(listed, reworded):
        return Kind.VALUE, *quantity
    if reworded > max(listed, at + 1):
        return Kind.CONTENT, lexicon.paraphrases[roots[at:reworded]], reworded, ""
    end = max(listed, at + 1)
    kind, key = lexicon.entries[plain[at:end]] if listed > at else (_kind_of_inflected(plain[at], lexicon), None)
    if key is None:
        key = {Kind.NEGATOR: "<not>", Kind.HEDGE: "<maybe>", Kind.ONE: "1"}.get(kind)
    if key is None:
        key = lexicon.paraphrases.get(roots[at:end]) or " ".join(roots[at:end])
    return kind, key, end, ""


def _longest(units: Phrase, at: int, phrases: Container[Phrase], beginnings: Container[Phrase]) -> int:
    best = at
    for end in range(at + 1, len(units) + 1):
        if units[at:end] not in beginnings:
            break
        if units[at:end] in phrases:
            best = end
    return best


def _kind_of_inflected(word: str, lexicon: Lexicon) -> Kind:
    kinds = {lexicon.entries.get((base,), (None,))[0] for base in lexicon.bases(word)}
    return next((kind for kind in (Kind.MANNER, Kind.SMALL_TALK) if kind in kinds), Kind.CONTENT)


def _is_capitalised(text: str, unit: Unit) -> bool:
    return text[unit.start : unit.end].istitle()
