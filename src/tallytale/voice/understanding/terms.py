"""Reads a question, a topic or a statement as weighted terms, using the names of one case."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct, structs

from tallytale.voice.understanding.spelling import Speller
from tallytale.voice.understanding.thesaurus import WEIGHTED_ROLES, Phrases, Thesaurus, is_han
from tallytale.voice.words import stem, words

SYNONYM, RELATED, PART_OF_PHRASE, PART_OF_WORD, SHARED_CHARACTER = 0.85, 0.45, 0.7, 0.55, 0.42
SENSE_OF_PART, HEAD, SAME_THING = 0.4, 0.9, 0.8
LIGHT, CHARACTER, NUMBER, COMMON, WHOLE_CUE = 0.22, 0.5, 0.22, 0.6, 0.5

LONE_CHARACTER = 0.8
MEASURES = {"amount": 1.0, "duration": 0.35}
"""What "how much" and "how long" count for, as if they were words."""

_KEPT = frozenset(["you", "them", "past", "who"])
"""Roles that a word keeps inside a longer phrase."""
_CLOCK = re.compile(r"(\d\d?)[:.](\d\d)")

Tokens = tuple[str, ...]


class Term(Struct, frozen=True):
    keys: Mapping[str, float]
    """Everything that the term may stand for, and how surely."""
    weight: float
    is_familiar: bool = True
    """The thesaurus has it, so it is the sort of word that a detective uses."""
    is_aside: bool = False
    is_follow_up: bool = False
    is_character: bool = False
    """A lone Chinese character, which may be a word or a piece of one."""
    position: int = 0
    """The token at which it begins."""
    emphasis: float = 1.0
    """How far it decides between topics. It has no say in whether the question is on a topic at all."""


class WeightedTerms(Struct, frozen=True):
    terms: tuple[Term, ...]
    cues: tuple[Term, ...]
    """Cues found word for word, which counts even if they are made of nothing but small words."""
    people: frozenset[str]
    things: frozenset[int]
    roles: frozenset[str]
    """The thesaurus's roles, and "you first" if the addressee is spoken of before anyone is named."""
    types: frozenset[str]
    follow_ups: frozenset[str]


class TermReader:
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
            roles = thesaurus.roles.of(tokens)
            # A measure counts as a word already, and a lone character is too often part of something else.
            if MEASURES.keys().isdisjoint(roles) and (len(tokens) > 1 or (roles and not is_han(tokens[0]))):
                self._cues.add(tokens, "!" + " ".join(tokens))
        texts = [*topics, *cues, *(name for _, name in names), *(alias for group in things for alias in group)]
        self._capitalised = {stem(word.casefold()) for topic in topics for word in topic.split()[1:] if word.istitle()}
        self._speller = Speller(thesaurus, texts, lambda token: bool(self._people.of([token])))
        self._term_between = lru_cache(maxsize=8192)(self._term_of)

    def typed(self, text: str, also_known: Iterable[Mapping[str, float]] = ()) -> list[str]:
        """The tokens of what a player typed, with slips put right."""
        known, tokens = list(also_known), []
        for word in words(text):
            meant = self._speller.meant(word)
            is_slip = meant != word and (is_han(word) or not any(stem(word) in keys for keys in known))
            tokens += self._thesaurus.tokens_of_word(meant if is_slip else word)
        return tokens

    def written(self, text: str) -> WeightedTerms:
        return self.read(self._thesaurus.tokens(text))

    def read(self, tokens: Sequence[str]) -> WeightedTerms:
        thesaurus = self._thesaurus
        thing_at = {at: found for start, end, found in self._things.found_in(tokens) for at in range(start, end)}
        follow_up_at = {
            at: found for start, end, found in thesaurus.follow_ups.found_in(tokens) for at in range(start, end)
        }
        name_at = {start: end for start, end, _ in self._people.found_in(tokens)}
        names = name_at.keys() | {at for at, token in enumerate(tokens) if token in self._capitalised}
        terms: list[Term] = []
        people: set[str] = set()
        roles: set[str] = set()
        start = 0
        while start < len(tokens):
            end = max(
                name_at.get(start, 0), thesaurus.roles.at(tokens, start)[0], thesaurus.senses.at(tokens, start)[0]
            )
            # A phrase must not swallow the beginning of a name.
            end = next((at for at in range(start + 1, end) if name_at.get(at, 0) > end), end)
            phrase = tokens[start:end]
            if names and (governing := self._up_to_a_name(tokens, start, names)):
                end, phrase = start + len(governing) - 1, governing
            senses = thesaurus.senses.of(phrase)
            if named := self._people.of(phrase):
                if "you" in roles and not people:
                    roles.add("you first")
                people.update(named)
                if senses:
                    terms.append(structs.replace(self._term_between((), tuple(phrase), (), ()), weight=LIGHT))
            else:
                own_roles = thesaurus.roles.of(phrase)
                roles.update(own_roles)
                if senses:
                    roles.update(role for token in phrase for role in thesaurus.roles.of([token]) if role in _KEPT)
                if senses or not own_roles or not WEIGHTED_ROLES.isdisjoint(own_roles):
                    before, after = tuple(tokens[max(start - 1, 0) : start]), tuple(tokens[end : end + 1])
                    term = self._term_between(before, tuple(phrase), after, tuple(thing_at.get(start, ())))
                    terms.append(structs.replace(term, is_follow_up=start in follow_up_at, position=start))
                if _CLOCK.fullmatch(phrase[0]):
                    roles |= {"past", "moment"}
            start = end
        return WeightedTerms(
            tuple(terms),
            tuple(
                Term({cue: 1.0}, WHOLE_CUE, position=at)
                for at in range(len(tokens))
                for cue in self._cues.at(tokens, at)[1]
            ),
            frozenset(people),
            frozenset(thing for found in thing_at.values() for thing in found),
            frozenset(roles),
            thesaurus.question_types & roles,
            frozenset(kind for found in follow_up_at.values() for kind in found),
        )

    def _term_of(self, before: Tokens, phrase: Tokens, after: Tokens, things: tuple[int, ...]) -> Term:
        thesaurus = self._thesaurus
        senses, roles = thesaurus.senses.of(phrase), thesaurus.roles.of(phrase)
        keys = {f"~{other}": RELATED for sense in senses for other in thesaurus.related.get(sense, ())}
        telling = [token for token in phrase if not thesaurus.roles.of([token])]
        if "aside" not in roles:
            keys |= {f"#{sense}": SENSE_OF_PART for token in telling for sense in thesaurus.senses.of([token])}
        keys |= {f"#{sense}": SYNONYM for sense in senses} | {f"@{thing}": SAME_THING for thing in things}
        weight = LIGHT if "light" in roles else COMMON if "common" in roles else 1.0
        is_aside = "aside" in roles and not things
        # "Call" says all that "phone call" does.
        heads = [token for token in telling if set(senses).intersection(thesaurus.senses.of([token]))]
        if is_aside and len(phrase) > 1 and not is_han(phrase[0]):
            keys[" ".join(phrase)] = 1.0
        elif is_han(phrase[0]):
            # Words that the thesaurus lacks are known only by their pairs of characters.
            keys |= dict.fromkeys(telling, SHARED_CHARACTER)
            keys |= {f"={token}": PART_OF_WORD for token in telling if thesaurus.senses.of([token])}
            keys |= {f"={token}": HEAD for token in heads}
            for pair in pairwise(before + phrase + after):
                if not any(map(thesaurus.is_grammar, pair)):
                    keys[" ".join(pair)] = 1.0 if len(phrase) == 1 else PART_OF_PHRASE
                elif not (senses or roles):
                    keys[" ".join(pair)] = SYNONYM
            if len(phrase) > 1 or senses or roles:
                keys["=" + " ".join(phrase)] = 1.0
            elif all(thesaurus.has(neighbour) for neighbour in (before, after) if neighbour):
                keys[phrase[0]], weight = PART_OF_PHRASE, COMMON
            else:
                weight = CHARACTER
        else:
            for root in self._speller.roots(phrase[0]) if len(phrase) == 1 else ():
                keys |= {root: PART_OF_PHRASE} | {f"#{sense}": PART_OF_WORD for sense in thesaurus.senses.of([root])}
            keys |= dict.fromkeys(telling, PART_OF_PHRASE) | dict.fromkeys(heads, 1.0)
            keys[" ".join(phrase)] = 1.0
        if len(phrase) == 1 and phrase[0][0].isnumeric():
            return Term(keys | _hours(phrase[0]), COMMON if len(phrase[0]) > 2 else NUMBER)
        term = Term(keys, weight, bool(senses or things or roles), is_aside)
        is_character = len(phrase) == 1 and is_han(phrase[0])
        return structs.replace(term, is_character=True, emphasis=LONE_CHARACTER) if is_character else term

    def _up_to_a_name(self, tokens: Sequence[str], start: int, names: Container[int]) -> list[str]:
        """A phrase that ends in a name, read as it is listed: "like Ben" as "like him"."""
        for at in range(start + 1, start + 5):
            if at in names and self._thesaurus.senses.of(phrase := [*tokens[start:at], self._thesaurus.someone]):
                return phrase
        return []

    def _without_leading_fillers(self, tokens: list[str]) -> list[str]:
        while len(tokens) > 1 and not is_han(tokens[0]) and self._thesaurus.is_grammar(tokens[0]):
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


def _hours(number: str) -> dict[str, float]:
    """Keys under which 21:10, 9.10, "nine" and 九点 can meet."""
    if clock := _CLOCK.fullmatch(number):
        return {f"{int(clock[1]) % 12}:{clock[2]}": 1.0, f"{int(clock[1]) % 12}:": PART_OF_PHRASE}
    hour = int(number) if number.isdecimal() and len(number) < 3 else int(unicodedata.numeric(number[0]))
    return {f"{hour % 12}:": 1.0} if len(number) < 3 and hour <= 24 else {}
