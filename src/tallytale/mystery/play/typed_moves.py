"""Reads a typed line as a move, by ids, names and aliases, in English or the case's language."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from functools import cache, cached_property, lru_cache

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from tallytale.files.wording import excerpt
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.items import clue_name, held_item, phrases
from tallytale.mystery.play.legality import no_such_place, no_such_suspect, refusal
from tallytale.mystery.play.records import LONGEST_QUESTION, Move, Progress, Verb
from tallytale.voice.words import HAN, normalised

LONGEST_LINE = 2000
_NEAR_ENOUGH = 82
_SEPARATORS = " \t,;:、。\"'“”‘’「」『』《》[]()"
_SPACED_SCRIPT = re.compile(rf"[^\W{HAN}]")
_ANSWER = re.compile(r"([\w-]+) ?= ?([\w-]+)")

Names = Mapping[str, str]
"""What each spelling stands for."""


class Look(StrEnum):
    """A command that takes no turn."""

    LOOK = "look"
    TOPICS = "topics"
    NOTEBOOK = "notebook"
    TIMELINE = "timeline"
    HELP = "help"
    QUIT = "quit"


def as_typed(move: Move) -> str:
    """The move in ids, which always work."""
    answers = (f"{key}={answer}" for key, answer in move.answers.items())
    return " ".join(filter(None, (move.verb, move.suspect, move.place, move.text, *move.items, *answers)))


def read_move(case: Inquiry, progress: Progress, line: str) -> Move | Look:
    """Anything that is no command is a question for whoever is being questioned."""
    if len(line) > LONGEST_LINE:
        raise refusal(case, "long", most=LONGEST_QUESTION)
    reader, line = _Reader(case, progress), " ".join(line.split())
    if move := reader.in_ids(line):
        return move
    verb, rest = _take(reader.verbs, line)
    if verb and verb in (*Look, Verb.LEAVE, Verb.HINT) and not _folded(rest).strip(f"{_SEPARATORS}.!?"):
        return Move(Verb(verb)) if verb in (Verb.LEAVE, Verb.HINT) else Look(verb)
    match verb:
        case Verb.ASK | Verb.TALK:
            return reader.question(line, rest)
        case Verb.SHOW:
            return reader.showing(line, rest)
        case Verb.SEARCH:
            return reader.search(line, rest)
        case Verb.ACCUSE:
            return reader.accusation(rest)
    return reader.without_verb(line)


def with_ids(case: Inquiry, progress: Progress, move: Move) -> Move:
    """The move with an id in place of each name. What names nothing is left as it is, to be refused."""
    return _Reader(case, progress).with_ids(move)


@cache
def _command_words(language: str) -> tuple[Names, Names, Names]:
    """Verbs, pronouns and fillers."""
    books = [phrases(each) for each in dict.fromkeys(("en", language))]
    return (
        {word: verb.value for book in books for verb in (*Verb, *Look) for word in book.variants(f"verb.{verb}")},
        {word: word for book in books for word in book.variants("pronoun")},
        {word: word for book in books for word in book.variants("filler")},
    )


class _Reader:
    def __init__(self, case: Inquiry, progress: Progress) -> None:
        self.case, self.progress = case, progress
        self.only_suspect = next(iter(case.suspects)) if len(case.suspects) == 1 else None
        self.addressee = progress.addressee or self.only_suspect
        self.verbs, self.speaker, self.fillers = _command_words(case.language)

    @cached_property
    def suspects(self) -> Names:
        return _spellings({key: (each.name, *each.aliases) for key, each in self.case.suspects.items()})

    @cached_property
    def places(self) -> Names:
        known = {key: self.case.places[key] for key in self.progress.places}
        return _spellings({key: (each.name, *each.aliases) for key, each in known.items()})

    def with_ids(self, move: Move) -> Move:
        def whole(names: Names, text: str) -> str:
            found, rest = self._named(names, text, near=False) if len(text) <= LONGEST_LINE else (None, text)
            return found if found and not rest else text

        return replace(
            move,
            suspect=move.suspect and whole(self.suspects, move.suspect),
            place=move.place and whole(self.places, move.place),
            items=tuple(whole(self._items(), item) for item in move.items),
        )

    def in_ids(self, line: str) -> Move | None:
        """Ids always work, whatever the names are, and need no search among them."""
        match line.split(" "):
            case [Verb.SHOW, who, ref] if who in self.case.suspects and (
                item := held_item(self.case, self.progress, ref)
            ):
                return Move(Verb.SHOW, who, items=(item.ref,))
            case [Verb.SEARCH, place] if place in self.progress.places:
                return Move(Verb.SEARCH, place=place)
        return None

    def question(self, line: str, rest: str) -> Move:
        who, question = self._named(self.suspects, rest)
        if who:
            return Move(Verb.ASK, who, question) if question else Move(Verb.TALK, who)
        if self.only_suspect:
            return Move(Verb.ASK, self.only_suspect, rest)
        if addressee := self.addressee:
            if _take(self.fillers, rest)[0] in phrases(self.case.language).variants("about") or rest.isdigit():
                return Move(Verb.ASK, addressee, rest)
            if rest and (" " not in line or self._is_spoken(rest)):
                return Move(Verb.ASK, addressee, line)
        raise no_such_suspect(self.case, rest.partition(" ")[0])

    def _is_spoken(self, rest: str) -> bool:
        """Lines such as "talk to me" and "show me your card" are said to a suspect, and are not commands."""
        return bool(self.addressee and self._named(self.speaker, rest, near=False)[0])

    def showing(self, line: str, rest: str) -> Move:
        if self._is_spoken(rest) and not self._named(self._items(), rest, near=False)[0]:
            return Move(Verb.ASK, self.addressee, line)
        who, things = self._named(self.suspects, rest, near=False)
        item, after = self._named(self._items(), rest, near=False)
        if item and (not who or len(after) < len(things)):
            who, things = self._named(self.suspects, after)
            if not after or (who and not things):
                return Move(Verb.SHOW, who or self.addressee, items=(item,))
        who, things = self._named(self.suspects, rest)
        if not who and not self.addressee:
            raise no_such_suspect(self.case, rest.partition(" ")[0])
        return Move(Verb.SHOW, who or self.addressee, items=self._all_items(things if who else rest))

    def search(self, line: str, rest: str) -> Move:
        place, _ = self._named(self.places, rest)
        if not place and self.addressee and (self._is_spoken(rest) or _folded(line).endswith("?")):
            return Move(Verb.ASK, self.addressee, line)
        if not place:
            raise no_such_place(self.case, self.progress, rest)
        return Move(Verb.SEARCH, place=place)

    def accusation(self, rest: str) -> Move:
        who, proof = self._named(self.suspects, rest)
        if not who:
            raise no_such_suspect(self.case, rest.partition(" ")[0])
        proof = unicodedata.normalize("NFKC", proof)
        answers = dict(_ANSWER.findall(proof))
        return Move(Verb.ACCUSE, who, items=self._all_items(" ".join(_ANSWER.sub(" ", proof).split())), answers=answers)

    def without_verb(self, line: str) -> Move:
        """A name alone begins a conversation, and Chinese may put the name before the verb."""
        who, rest = self._named(self.suspects, line, near=False)
        verb, things = _take(self.verbs, rest)
        if who and verb == Verb.SHOW and " " not in line:
            return Move(Verb.SHOW, who, items=self._all_items(things))
        if who and not rest:
            return Move(Verb.TALK, who)
        if self.addressee:
            return Move(Verb.ASK, self.addressee, line)
        raise refusal(self.case, "verb", named=excerpt(line))

    def _items(self) -> Names:
        case = self.case
        names: dict[str, str] = {}
        for number, note in enumerate(self.progress.notes, 1):
            speaker, fact = case.suspects[note.statement.speaker], note.statement.fact
            for word in ("", *phrases(case.language).variants("note")):
                names |= {f"{word}{space}{mark}{number}": f"#{number}" for space in ("", " ") for mark in ("", "#")}
            for who in (note.statement.speaker, speaker.name, *speaker.aliases):
                names |= {_folded(f"{who}/{what}"): f"#{number}" for what in (fact, case.facts[fact].topic)}
            names[_folded(clue_name(case, note.clue))] = f"#{number}"
        evidence = {key: case.evidence[key] for key in self.progress.evidence}
        return names | dict(_spellings({key: (each.name, *each.aliases) for key, each in evidence.items()}))

    def _all_items(self, text: str) -> tuple[str, ...]:
        names, items = self._items(), []
        while text := _trimmed(text):
            item, rest = self._named(names, text)
            if not item:
                raise refusal(self.case, "item", named=excerpt(text))
            items.append(item)
            text = rest.lstrip(".!")
        return tuple(items)

    def _named(self, names: Names, text: str, *, near: bool = True) -> tuple[str | None, str]:
        """What the text begins with, after any small words, and the rest of it."""
        while True:
            found, rest = _take(names, text)
            filler, after = _take(self.fillers, text)
            if found or not filler:
                return (found, rest) if found or not near else _take_nearest(names, text)
            text = after


def _folded(text: str) -> str:
    """Of the same length as the text, so that a match can be cut from the original."""
    if text.isascii():
        return text.lower()
    plain = map(normalised, text)
    return "".join(new if len(new) == 1 else old for old, new in zip(text, plain, strict=True))


def _trimmed(text: str) -> str:
    return text[len(text) - len(_folded(text).lstrip(_SEPARATORS)) :]


def _spellings(named: Mapping[str, tuple[str, ...]]) -> Names:
    return _spelled(tuple(named.items()))


@lru_cache(maxsize=256)
def _spelled(named: tuple[tuple[str, tuple[str, ...]], ...]) -> Names:
    """Ids, then whole names, then any word of a name that belongs to no other."""
    whole = {_folded(" ".join(name.split())): key for key, names in named for name in names}
    parts = {(part, key) for name, key in whole.items() for part in name.split() if len(part) > 2}
    owners = Counter(part for part, _ in parts)
    small = phrases("en").variants("filler")
    unique = {part: key for part, key in sorted(parts) if owners[part] == 1 and part not in small}
    return unique | whole | {_folded(key): key for key, _ in named} | {key: key for key, _ in named}


def _take(names: Names, text: str) -> tuple[str | None, str]:
    text = _trimmed(text)
    folded = _folded(text)
    for end in range(len(text), 0, -1):
        if (found := names.get(text[:end]) or names.get(folded[:end])) and not _splits_a_word(folded, end):
            return found, _trimmed(text[end:])
    return None, text


def _splits_a_word(text: str, end: int) -> bool:
    return text[end : end + 1] == "/" or all(_SPACED_SCRIPT.match(text[at : at + 1]) for at in (end - 1, end))


def _take_nearest(names: Names, text: str) -> tuple[str | None, str]:
    """Forgives a slip in a name, but not in an id or a number, where one character makes it another."""
    forgiving = [name for name in names if len(name) > 3 and not re.search(r"[\d/]", name)]
    tokens = _trimmed(text).split(" ")
    for count in range(min(4, len(tokens)), 0, -1):
        typed = _folded(" ".join(tokens[:count])).rstrip(_SEPARATORS)
        alike = [name for name in forgiving if abs(len(name) - len(typed)) <= 1]
        if not re.search(r"[\d/]", typed) and (
            best := process.extractOne(typed, alike, scorer=fuzz.ratio, score_cutoff=_NEAR_ENOUGH)
        ):
            return names[best[0]], " ".join(tokens[count:])
    return None, text
