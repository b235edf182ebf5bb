"""The ways in which the people of a story may be called."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tallytale.voice.understanding.lexicon import Lexicon, is_han
from tallytale.voice.understanding.story import Names
from tallytale.voice.words import normalised

_CAPITALISED = re.compile(r"(?<=\s)[A-Z][a-z]+(?: [A-Z][a-z]+)*")


def callings(lexicon: Lexicon, people: Sequence[tuple[str, Names]], topics: Sequence[str]) -> dict[str, frozenset[str]]:
    """Each name or part of one, with those whom it may mean. Someone named only in a topic has that name as an id."""
    found = _callings(lexicon, people)
    written = dict.fromkeys(name for topic in topics for name in _names_in(lexicon, topic))
    others: list[tuple[str, Names]] = []
    for name in sorted(written, key=len, reverse=True):
        plain = _plain(lexicon, name)
        is_known = plain in found or (is_han(plain) and any(known in plain for known in found))
        if not is_known and not any(name in longer.split() for longer, _ in others):
            others.append((name, (name,)))
    return _callings(lexicon, [*people, *others])


def _callings(lexicon: Lexicon, people: Sequence[tuple[str, Names]]) -> dict[str, frozenset[str]]:
    whole, parts = defaultdict(set), defaultdict(set)
    for who, names in people:
        for name in names:
            whole[_plain(lexicon, name)].add(who)
            for part in _parts(lexicon, name):
                if lexicon.joined(lexicon.tokens(part)) not in lexicon.marks:
                    parts[part].add(who)
    return {name: frozenset(meant) for name, meant in (parts | whole).items() if name}


def _plain(lexicon: Lexicon, name: str) -> str:
    return normalised(name).strip().removeprefix("the ")


def _parts(lexicon: Lexicon, name: str) -> list[str]:
    if is_han(name) and name.isalpha():
        name = normalised(name)
        surname = name[1] if len(name) == 2 and f"{name[0]}~" in lexicon.titles else name[0]
        given = [name[-2:]] if len(name) > 2 and f"~{name[1:]}" not in lexicon.titles else []
        return given + [title.replace("~", surname) for title in lexicon.titles if "~" in title]
    parts = [part for part in re.split(r"[\s·・]+", name) if part.casefold().strip(".") not in lexicon.titles]
    # "Prop master" is a job, and a prop is not a person.
    is_proper = all(not part[:1].islower() and "'s" not in part for part in parts)
    return [normalised(part) for part in parts if len(part) > 1] if is_proper else []


def _names_in(lexicon: Lexicon, topic: str) -> Iterator[str]:
    if lexicon.is_spaced:
        yield from (name for name in _CAPITALISED.findall(topic) if name.casefold() not in lexicon.marks)
        return
    import rjieba

    for word, tag in rjieba.tag(normalised(topic)):
        if tag == "nr" and len(word) == 3 and word[-1] not in lexicon.marks and len(rjieba.cut(word, False)) > 1:
            yield word
