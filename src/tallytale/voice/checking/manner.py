"""Tells a passage's matter from its manner: the listed cries, titles and stock remarks, which say nothing."""

from functools import cache

from tallytale.voice.checking.lexicon import listed
from tallytale.voice.checking.reading import AND, Clause, Keys, Passage, phrases, read

_LONGEST_MANNER = 40


def matter_of(passage: Passage, language: str) -> list[Clause]:
    """The clauses that are not manner, or all of them if the passage has nothing else to say."""
    matter: list[Clause] = []
    for clause in passage.clauses:
        keys = clause.keys
        is_listed_person = matter and matter[-1].ending == AND and keys in phrases("titles", language)
        if is_listed_person or not _is_manner(clause, language):
            opener = max((len(each) for each in phrases("openers", language) if keys[: len(each)] == each), default=0)
            matter.append(clause._replace(words=clause.words[opener:] or clause.words))
        elif matter and not matter[-1].ends_sentence and clause.ends_sentence:
            # The question mark of "I left, sir?" is the statement's, and that of "I left, all right?" is not.
            asks = clause.ending == "?" and not is_among(keys, "retorts", language)
            matter[-1] = matter[-1]._replace(ending="?" if asks else ".")
    return matter or list(passage.clauses)


def is_among(keys: Keys, name: str, language: str) -> bool:
    """Whether the words are an entry of a list, however they are stressed."""
    return _unstressed(keys, language) in _stock((name,), language)


def _is_manner(clause: Clause, language: str) -> bool:
    """Whether the clause is made of listed phrases, end to end.

    A cry or a title is matched with its fillers, since "Certainly sir" and "是大人" are answers.
    """
    words, ends = clause.spoken, {0}
    if len(words) > _LONGEST_MANNER:
        return False
    asks, stresses = clause.ending == "?", listed("stresses", language)
    exact, stock = _exact(language, asks=asks), _stock(("openers", "remarks", *(["retorts"] if asks else [])), language)
    for start in range(len(words)):
        keys: Keys = ()
        bare: Keys = ()
        for end, word in enumerate(words[start:], start + 1) if start in ends else ():
            keys += (word.key,)
            bare += () if word.is_filler or word.key in stresses else (word.key,)
            if keys in exact or bare in stock or (start and keys in phrases("particles", language)):
                ends.add(end)
    return len(words) in ends


def _unstressed(keys: Keys, language: str) -> Keys:
    return tuple(key for key in keys if key not in listed("stresses", language))


@cache
def _stock(names: tuple[str, ...], language: str) -> frozenset[Keys]:
    return frozenset(_unstressed(keys, language) for name in names for keys in phrases(name, language)) - {()}


@cache
def _exact(language: str, *, asks: bool) -> frozenset[Keys]:
    names = ("cries", "titles", *(["echoes"] if asks else []))
    entries = (read(entry, language) for name in names for entry in listed(name, language))
    return frozenset(tuple(word.key for clause in entry.clauses for word in clause.spoken) for entry in entries)
