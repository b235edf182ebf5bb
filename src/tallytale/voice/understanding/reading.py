"""Reads a question or a line as weighted terms, the people whom it names, and marks of its form."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from tallytale.voice.understanding.lexicon import Lexicon, is_han
from tallytale.voice.words import normalised, stem

Keys = Mapping[str, float]
"""Words and #senses, each with how surely it is meant."""

LIGHT, COMMON = 0.25, 0.6
SYNONYM, ROOT, PART, RELATED, CHARACTER = 0.88, 0.8, 0.75, 0.45, 0.55
_ROOT = 7
_CLOCK = re.compile(r"(\d\d?)[:.](\d\d)")
_OF_ANY_TOKEN = frozenset(["past", "them", "opener", "what", "definite"])


class Term(Struct, frozen=True):
    keys: Keys
    weight: float = 1.0
    is_background: bool = False
    """It leads up to the question, or only dates it, so an answer need not account for it."""
    is_small_talk: bool = False
    is_date: bool = False
    """A month, a time or any other number."""


OPINION = Term({"#opinion": SYNONYM}, COMMON)
"""What a name alone asks for."""


class Gist(Struct, frozen=True, dict=True):
    terms: tuple[Term, ...] = ()
    people: tuple[frozenset[str], ...] = ()
    """For each name, those whom it may mean."""
    asks: frozenset[str] = frozenset()
    marks: frozenset[str] = frozenset()

    @cached_property
    def content(self) -> list[Term]:
        return [term for term in self.terms if term.weight > LIGHT and not term.is_background]

    @cached_property
    def reach(self) -> frozenset[str]:
        """Every key by which one of its terms could be met."""
        return frozenset(key for term in self.terms for key in term.keys)

    def means(self, sense: str) -> bool:
        return any(term.keys.get(f"#{sense}", 0) >= SYNONYM for term in self.terms)


def merged(keys: Iterable[Keys]) -> dict[str, float]:
    surest: dict[str, float] = {}
    for each in keys:
        for key, sureness in each.items():
            if sureness > surest.get(key, 0):
                surest[key] = sureness
    return surest


def together(readings: Sequence[Gist], background: Sequence[Gist] = ()) -> Gist:
    behind = (replace(term, is_background=True) for each in background for term in each.terms)
    return Gist(
        (*(term for each in readings for term in each.terms), *behind),
        tuple(who for each in readings for who in each.people),
        frozenset(kind for each in readings for kind in each.asks),
        frozenset(mark for each in readings for mark in each.marks),
    )


class Reader:
    def __init__(self, lexicon: Lexicon, callings: Mapping[str, frozenset[str]]) -> None:
        self.lexicon, self.callings = lexicon, callings
        names = "|".join(map(re.escape, sorted(callings, key=len, reverse=True))) or "(?!)"
        self._names = re.compile(rf"(?:\bthe )?\b({names})(?:'?s)?\b" if lexicon.is_spaced else f"({names})")

    def read(self, text: str) -> Gist:
        return _read_by(self, text)

    def _read(self, text: str) -> Gist:
        lexicon, tokens, named = self.lexicon, list[str](), dict[int, frozenset[str]]()
        for number, part in enumerate(self._names.split(normalised(text))):
            if number % 2:
                named[len(tokens)] = self.callings[part]
            tokens += [lexicon.someone] if number % 2 else lexicon.tokens(part)
        found: dict[int, Term] = {}
        marks, start = set[str](), 0
        while start < len(tokens):
            listed = (span for span in lexicon.spans(tokens, start) if span[1] in lexicon.phrases)
            end, phrase = next(listed, (start + 1, tokens[start]))
            inner = {mark for at in range(start, end) if at not in named for mark in lexicon.marks.get(tokens[at], ())}
            own = lexicon.marks.get(phrase, frozenset()) if end > start + 1 or start not in named else frozenset()
            # The "you" of "do you know" or "thank you" is not whom a question is about.
            marks |= own | (inner & (_OF_ANY_TOKEN if own - {"common"} else _OF_ANY_TOKEN | {"you"}))
            if term := _term(lexicon, phrase, tuple(tokens[start:end])):
                found[start] = self._with_neighbours(term, tokens, start) if len(phrase) == 1 else term
            start = end
        asks, during = self._form(tokens, marks)
        if during is not None and (asks - {"when"} or any(at < during for at in found)):
            asks -= {"when"} if lexicon.is_spaced else set()
            dating = [at for at in found if (at > during) == lexicon.is_spaced]
            if "where" in asks or len(dating) < len(found):
                found |= {at: replace(found[at], is_background=True) for at in dating}
                named = {
                    at: who for at, who in named.items() if (at > during) != lexicon.is_spaced or "you" not in marks
                }
        return Gist(
            tuple(found.values()), tuple(named.values()), _one_copy(frozenset(asks)), _one_copy(frozenset(marks))
        )

    def _form(self, tokens: Sequence[str], marks: set[str]) -> tuple[set[str], int | None]:
        """The kinds of question, and where a clause of time is joined on. It adds to `marks`."""
        lexicon, asks, during, free = self.lexicon, set[str](), None, 0
        for start in range(len(tokens)):
            for end, phrase in lexicon.spans(tokens, start):
                marks.update(lexicon.confronting.get(phrase, ()))
                if start >= free and phrase in lexicon.asks:
                    asks, free = asks | lexicon.asks[phrase], end
                if start and during is None and "during" in lexicon.marks.get(phrase, ()):
                    during = start
        if lexicon.is_spaced and tokens and "opener" not in lexicon.marks.get(tokens[0], ()):
            marks.discard("opener")
        return asks, during

    def _with_neighbours(self, term: Term, tokens: Sequence[str], at: int) -> Term:
        """A word that the dictionary lacks is cut into characters, and so is known by their pairs."""
        pairs = pairwise(tokens[max(0, at - 1) : at + 2])
        telling = (a + b for a, b in pairs if len(a + b) == 2 and self.lexicon.function_words.isdisjoint((a, b)))
        return term if self.lexicon.is_spaced else replace(term, keys={**term.keys, **dict.fromkeys(telling, 1.0)})


# These are shared by all stories, so that memory does not grow with the number of them.
_read_by = lru_cache(maxsize=1 << 13)(Reader._read)


@lru_cache(maxsize=1 << 10)
def _one_copy(names: frozenset[str]) -> frozenset[str]:
    return names


@lru_cache(maxsize=1 << 14)
def _term(lexicon: Lexicon, phrase: str, tokens: tuple[str, ...]) -> Term | None:
    marks, senses = lexicon.marks.get(phrase, frozenset()), lexicon.senses.get(phrase, frozenset())
    if clock := _CLOCK.fullmatch(phrase):
        return Term(
            {f"{int(clock[1]) % 12}:{clock[2]}": 1.0, str(int(clock[1]) % 12 or 12): PART}, COMMON, is_date=True
        )
    if not senses and phrase in lexicon.phrases and marks.isdisjoint(["light", "common", "date", "small_talk"]):
        return None
    is_light = "light" in marks or not marks.isdisjoint(lexicon.acts)
    is_lone = is_han(phrase) and len(phrase) == 1 and not senses
    is_date = phrase.isdigit() or "date" in marks
    weight = LIGHT if is_light else COMMON if "common" in marks or is_lone or is_date else 1.0
    keys = {f"#{other}": RELATED for sense in senses for other in lexicon.related.get(sense, ())}
    pieces = [*phrase, *map("".join, pairwise(phrase))] if is_han(phrase) else tokens
    for piece in (piece for piece in pieces if piece != phrase and piece not in lexicon.function_words):
        if piece not in lexicon.marks or not lexicon.marks[piece].isdisjoint(["common", "light"]):
            sureness = CHARACTER if len(piece) == 1 or piece in lexicon.marks else PART
            keys[piece] = sureness
            if not senses:
                keys |= {f"#{sense}": sureness for sense in lexicon.senses.get(piece, ())}
    if len(tokens) == 1 and phrase.isalpha() and phrase.isascii():
        keys[f"{stem(phrase)[:_ROOT]}-"] = ROOT
    keys |= {f"#{sense}": SYNONYM for sense in senses} | {phrase: 1.0}
    return Term(keys, weight, is_small_talk="small_talk" in marks, is_date=is_date)


def _is_crime(term: Term) -> bool:
    return term.weight == 1 and SYNONYM in (term.keys.get("#steal"), term.keys.get("#kill"))


def with_implied(reading: Gist, speaker: str) -> Gist:
    """With nothing else to go on, "where" and a person ask for an alibi, and a name alone for an opinion.

    "Who" and a crime ask for its culprit.
    """
    if "who" in reading.asks or "accusation" in reading.marks:
        terms = (
            replace(term, keys={**term.keys, "#culprit": SYNONYM}) if _is_crime(term) else term
            for term in reading.terms
        )
        reading = replace(reading, terms=tuple(terms))
    if any(not (term.is_date or term.keys.keys() & {"#whereabouts", "#next"}) for term in reading.content):
        return reading
    is_of_another = any(speaker not in who for who in reading.people)
    if "where" in reading.asks and (reading.people or reading.marks & {"you", "them"}):
        implied = () if reading.means("whereabouts") else (Term({"#whereabouts": 1.0}),)
    elif is_of_another and not (reading.asks - {"how"} or reading.content):
        implied = (OPINION,)
    else:
        implied = ()
    return replace(reading, terms=(*reading.terms, *implied))
