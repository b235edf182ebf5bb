"""Reads a question, a topic or a statement as weighted terms, using the names of one case."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct, structs
from rapidfuzz import process
from rapidfuzz.distance import OSA

from tallytale.voice.thesaurus import Phrases, Thesaurus, is_han, spelt
from tallytale.voice.words import stem, words

SYNONYM, RELATED, PART_OF_PHRASE, PART_OF_WORD, SHARED_CHARACTER = 0.85, 0.45, 0.7, 0.55, 0.42
LIGHT, CHARACTER, NUMBER, COMMON, WHOLE_CUE = 0.22, 0.5, 0.22, 0.6, 0.5

_WEIGHTED_ROLES = frozenset(["light", "common", "aside"])
_CLOCK = re.compile(r"(\d\d?)[:.](\d\d)")


class Term(Struct, frozen=True):
    keys: Mapping[str, float]
    """Everything that the term may stand for, and how surely."""
    weight: float
    is_familiar: bool = True
    """The thesaurus has it, so it is the sort of word that a detective uses."""
    is_aside: bool = False
    is_follow_up: bool = False


class Reading(Struct, frozen=True):
    terms: tuple[Term, ...]
    cues: tuple[Term, ...]
    """Cues found word for word, which counts even if they are made of nothing but small words."""
    people: frozenset[str]
    things: frozenset[int]
    roles: frozenset[str]
    types: frozenset[str]
    follow_ups: frozenset[str]


class Reader:
    def __init__(
        self,
        thesaurus: Thesaurus,
        people: Mapping[str, Sequence[str]],
        things: Sequence[Sequence[str]],
        topics: Sequence[str],
        cues: Sequence[str],
    ) -> None:
        self._thesaurus = thesaurus
        self._people: Phrases[str] = Phrases()
        self._things: Phrases[int] = Phrases()
        names = [(who, name) for who, aliases in people.items() for name in aliases]
        for who, name in names:
            self._people.add(self._without_leading_fillers(thesaurus.tokens(name)), who)
        parts = [(who, thesaurus.tokens(part)) for who, name in names for part in self._parts_of(name)]
        for who, part in [(who, part) for who, part in parts if not self._people.of(part)]:
            if not thesaurus.roles.of(part):
                self._people.add(part, who)
        for number, aliases in enumerate(things):
            for alias in aliases:
                self._things.add(self._without_leading_fillers(thesaurus.tokens(alias)), number)
        self._cues: Phrases[str] = Phrases()
        for tokens in map(thesaurus.tokens, cues):
            if len(tokens) > 1 or thesaurus.roles.of(tokens) or any(map(is_han, tokens)):
                self._cues.add(tokens, "!" + " ".join(tokens))
        own = set(spelt(*topics, *cues, *(name for _, name in names), *(alias for group in things for alias in group)))
        self._stems = {stem(word) for word in own | thesaurus.spellings}
        self._spellings: dict[str, list[str]] = {}
        for word in sorted(own) + sorted(thesaurus.spellings - own):
            self._spellings.setdefault(word[0], []).append(word)
        self._corrected = lru_cache(maxsize=4096)(self._correct)

    def typed(self, text: str, also_known: Iterable[Mapping[str, float]] = ()) -> list[str]:
        """The tokens of what a player typed, with slips put right."""
        known, tokens = list(also_known), []
        for word in words(text):
            meant = self._corrected(word)
            is_slip = meant != word and not any(stem(word) in keys for keys in known)
            tokens += self._thesaurus.tokens_of_word(meant if is_slip else word)
        return tokens

    def written(self, text: str) -> Reading:
        return self.read(self._thesaurus.tokens(text))

    def read(self, tokens: Sequence[str]) -> Reading:
        thesaurus = self._thesaurus
        thing_at = {at: found for start, end, found in self._things.found_in(tokens) for at in range(start, end)}
        follow_up_at = {
            at: found for start, end, found in thesaurus.follow_ups.found_in(tokens) for at in range(start, end)
        }
        terms: list[Term] = []
        people: set[str] = set()
        roles: set[str] = set()
        start = 0
        while start < len(tokens):
            end = max(phrases.at(tokens, start)[0] for phrases in (self._people, thesaurus.roles, thesaurus.senses))
            end = self._short_of_a_name(tokens, start, end)
            phrase = tokens[start:end]
            if named := self._people.of(phrase):
                people.update(named)
                if thesaurus.senses.of(phrase):
                    terms.append(structs.replace(self._term(tokens, start, end, ()), weight=LIGHT))
            else:
                own_roles, things = thesaurus.roles.of(phrase), thing_at.get(start, ())
                roles.update(own_roles)
                if thesaurus.senses.of(phrase):
                    roles |= {"you", "past", "who"} & {role for token in phrase for role in thesaurus.roles.of([token])}
                if not own_roles or _WEIGHTED_ROLES.intersection(own_roles) or thesaurus.senses.of(phrase):
                    term = self._term(tokens, start, end, things)
                    terms.append(structs.replace(term, is_follow_up=start in follow_up_at))
                if _CLOCK.fullmatch(phrase[0]):
                    roles |= {"past", "moment"}
            start = end
        return Reading(
            tuple(terms),
            tuple(Term({cue: 1.0}, WHOLE_CUE) for at in range(len(tokens)) for cue in self._cues.at(tokens, at)[1]),
            frozenset(people),
            frozenset(thing for found in thing_at.values() for thing in found),
            frozenset(roles),
            thesaurus.question_types & roles,
            frozenset(kind for found in follow_up_at.values() for kind in found),
        )

    def _term(self, tokens: Sequence[str], start: int, end: int, things: Sequence[int]) -> Term:
        thesaurus, phrase = self._thesaurus, tokens[start:end]
        senses, roles = thesaurus.senses.of(phrase), thesaurus.roles.of(phrase)
        keys = {f"~{other}": RELATED for sense in senses for other in thesaurus.related.get(sense, ())}
        keys |= {f"#{sense}": SYNONYM for sense in senses} | {f"@{thing}": 1.0 for thing in things}
        weight = LIGHT if "light" in roles else COMMON if "common" in roles else 1.0
        telling = [token for token in phrase if not thesaurus.roles.of([token])]
        if is_han(phrase[0]):
            # Words that the thesaurus lacks are known only by their pairs of characters.
            keys |= dict.fromkeys(telling, SHARED_CHARACTER)
            keys |= {f"={token}": PART_OF_WORD for token in telling if thesaurus.senses.of([token])}
            for at in range(max(start - 1, 0), min(end, len(tokens) - 1)):
                pair = tokens[at : at + 2]
                if not any(map(self._is_grammar, pair)):
                    keys[" ".join(pair)] = 1.0 if len(phrase) == 1 else PART_OF_PHRASE
                elif not (senses or roles):
                    keys[" ".join(pair)] = SYNONYM
            if len(phrase) > 1 or senses or roles:
                keys["=" + " ".join(phrase)] = 1.0
            elif all(map(self._is_known, (tokens[start - 1 : start], tokens[end : end + 1]))):
                keys[phrase[0]], weight = PART_OF_PHRASE, COMMON
            else:
                weight = CHARACTER
        else:
            keys |= dict.fromkeys(telling, PART_OF_PHRASE)
            keys[" ".join(phrase)] = 1.0
        if len(phrase) == 1 and phrase[0][0].isnumeric():
            return Term(keys | _hours(phrase[0]), COMMON if len(phrase[0]) > 2 else NUMBER)
        is_aside = "aside" in roles and not things
        return Term(keys, weight, bool(senses or things or roles), is_aside)

    def _is_known(self, phrase: Sequence[str]) -> bool:
        return not phrase or bool(self._thesaurus.roles.of(phrase) or self._thesaurus.senses.of(phrase))

    def _is_grammar(self, token: str) -> bool:
        return bool(roles := self._thesaurus.roles.of([token])) and _WEIGHTED_ROLES.isdisjoint(roles)

    def _short_of_a_name(self, tokens: Sequence[str], start: int, end: int) -> int:
        """A phrase must not swallow the beginning of a name."""
        if self._people.of(tokens[start:end]):
            return end
        return next((at for at in range(start + 1, end) if self._people.at(tokens, at)[0] > end), end)

    def _without_leading_fillers(self, tokens: list[str]) -> list[str]:
        while len(tokens) > 1 and not is_han(tokens[0]) and self._is_grammar(tokens[0]):
            tokens = tokens[1:]
        return tokens

    def _parts_of(self, name: str) -> list[str]:
        titles = self._thesaurus.titles
        if is_han(name) and name.isalpha():
            surname = name[1] if len(name) == 2 and f"{name[0]}~" in titles else name[0]
            given = [name[-2:]] if len(name) > 2 and f"~{name[1:]}" not in titles else []
            return given + [title.replace("~", surname) for title in titles if "~" in title]
        parts = [part for part in re.split(r"[\s·・]+", name) if part.casefold().strip(".") not in titles]
        # "Prop master" is a job, and a prop is not a person.
        is_proper = all(not part[:1].islower() and "'s" not in part for part in parts)
        return [part for part in parts if len(part) > 1] if is_proper else []

    def _correct(self, word: str) -> str:
        bare = word.split("'")[0]
        if len(bare) < 3 or not bare.isalpha() or is_han(bare) or stem(bare) in self._stems:
            return word
        near = process.extract(
            bare, self._spellings.get(bare[0], ()), scorer=OSA.distance, score_cutoff=2 if len(bare) > 8 else 1
        )
        return next((meant for meant, _, _ in near if self._is_likely_slip(bare, meant)), word)

    def _is_likely_slip(self, typed: str, meant: str) -> bool:
        """A short word with one letter changed is more often another word."""
        if len(typed) > 5 or sorted(typed) == sorted(meant) or (len(typed) != len(meant) and set(typed) == set(meant)):
            return True
        if len(typed) < len(meant):
            return len(typed) > 3 or self._is_grammar(stem(meant))
        return len(typed) == 5 and (self._is_grammar(stem(meant)) or bool(self._people.of([stem(meant)])))


def _hours(number: str) -> dict[str, float]:
    """Keys under which 21:10, 9.10, "nine" and 九点 can meet."""
    if clock := _CLOCK.fullmatch(number):
        return {f"{int(clock[1]) % 12}:{clock[2]}": 1.0, f"{int(clock[1]) % 12}:": PART_OF_PHRASE}
    hour = int(number) if number.isdecimal() and len(number) < 3 else int(unicodedata.numeric(number[0]))
    return {f"{hour % 12}:": 1.0} if len(number) < 3 and hour <= 24 else {}
