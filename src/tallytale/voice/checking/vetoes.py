"""What is certainly wrong with a reply, so that no judge may allow it. Whatever might be faithful is left alone."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from tallytale.voice.checking.lexicon import any_of, listed
from tallytale.voice.checking.manner import matter_of
from tallytale.voice.checking.reading import NOT, PAST, Clause, Keys, Passage, Word, holds, lemma, phrases
from tallytale.voice.words import HAN, normalised

_HAN = re.compile(f"[{HAN}]")
_LETTERS = re.compile(rf"[^\W\d_{HAN}]+")
_INNER_CAPITAL = re.compile(r"(?<=[a-z] )(?<!the )[A-Z][a-z]+(?: [A-Z][a-z]+)*")
# A form of address or an oath: "Honoured Magistrate,", "Merciful Buddha!"
_CALLED_OUT = re.compile(r"(?:^|(?<=[.!?] ))[A-Z][a-z]+ [A-Z][a-z]+(?=[,!])")
_QUOTED = re.compile(r"""(?<=[\w ])(?<![,:.!?] )(?:["“「]|(?<= )['‘])([^"“”「」'‘,.?!。]{1,24})["”」'](?![?a-z])""")
_FIRST_PICTURE = 0x2300
# "Not one bit", "the two of us": these are as often grammar as they are numbers.
_SLIGHT_NUMBERS = ("0", "1", "2")


def vetoed(reply: Passage, lines: Passage, asked: Passage, names: Sequence[str], language: str) -> list[Word]:
    """What the reply must not say. The question's names and numbers may be echoed, or denied."""
    heard = f"{lines.plain}\n{asked.plain}"
    return [
        *_foreign(reply, heard, language),
        *_out_of_character(reply, lines, language),
        *_new_names(reply, heard, names, language),
        *_new_quantities(reply, lines, asked),
        *_flipped(reply, lines, language),
        *_confessions(reply, lines, language),
    ]


def dropped(reply: Passage, required: Passage, asked: Passage, language: str) -> list[Word]:
    """The numbers, times and names of a required line that neither the reply nor the question has."""
    said = _values(reply) | _values(asked)
    lost = [
        word
        for word in required.words
        if word.quantity
        and (word.quantity.is_exact or required.plain[word.start].isascii())
        and word.key not in _SLIGHT_NUMBERS
        and word.key not in said
        and required.plain[word.start : word.end] not in reply.plain
        and not (word.quantity.parts and word.quantity.parts[-1] in said and word.quantity.parts[-1] != "0")
    ]
    if not any(holds(clause.keys, "stand_ins", language) for clause in reply.clauses):
        heard = f"{reply.plain}\n{asked.plain}"
        lost += [name for name in _proper_names(required, language) if not _is_named(name.key, heard, language)]
    return lost


def _found(match: re.Match[str]) -> Word:
    return Word(match[0].lower(), *match.span())


def _foreign(reply: Passage, heard: str, language: str) -> list[Word]:
    spelled = list(_LETTERS.finditer(reply.plain))
    new = [_found(each) for each in spelled if each[0] not in heard]
    characters = list(_HAN.finditer(reply.plain))
    if language == "zh":
        return new if sum(len(word.key) for word in new) > 4 * len(characters) else []
    import simplemma

    strange = [word for word in new if not simplemma.is_known(word.key, language)]
    is_mostly_strange = len(strange) >= max(3, len(spelled) * 0.6)
    other_script = [word for word in new if not unicodedata.name(word.key[0], "").startswith("LATIN")]
    return strange if is_mostly_strange else other_script + [_found(c) for c in characters if c[0] not in heard]


def _out_of_character(reply: Passage, lines: Passage, language: str) -> Iterator[Word]:
    for at, character in enumerate(reply.text):
        if ord(character) >= _FIRST_PICTURE and unicodedata.category(character) == "So" and character not in lines.text:
            yield Word(character, at, at + 1)
    already_quoted = {each[1] for each in _QUOTED.finditer(lines.plain)}
    is_reported = any(holds(clause.keys, "reporting", language) for clause in reply.clauses)
    for each in _QUOTED.finditer(reply.plain):
        if each[1] in lines.plain and each[1] not in already_quoted and each[0] not in lines.plain and not is_reported:
            yield _found(each)
    yield from (
        _found(each) for each in re.finditer(any_of("assistant", language), reply.plain) if each[0] not in lines.plain
    )


def _new_names(reply: Passage, heard: str, names: Sequence[str], language: str) -> Iterator[Word]:
    found = list(_proper_names(reply, language))
    for name in {normalised(name).strip() for name in names} - listed("titles", language):
        if len(name) > 1 and name in reply.plain:
            found += map(_found, re.finditer(rf"(?<![a-z]){re.escape(name)}(?![a-z])", reply.plain))
    return (name for name in found if not _is_named(name.key, heard, language))


def _proper_names(passage: Passage, language: str) -> Iterator[Word]:
    """Capitals inside an English sentence, or a Chinese word that is tagged as a person and has a surname."""
    if language != "zh":
        common = listed("titles", language) | listed("no_names", language)
        told = _CALLED_OUT.sub(lambda found: found[0].lower(), passage.text)
        capitals = map(_found, _INNER_CAPITAL.finditer(told))
        yield from (name for name in capitals if not common.issuperset(name.key.split()))
        return
    import rjieba

    at = 0
    for word, tag in rjieba.tag(passage.plain):
        if tag == "nr" and len(word) in (2, 3) and re.match(any_of("surnames", language), word):
            yield Word(word, at, at + len(word))
        at += len(word)


def _is_named(name: str, heard: str, language: str) -> bool:
    """Any part of a name will do, since "Mr Reeve" and "Edwin Reeve" are one man."""
    if _HAN.search(name):
        surnames = listed("surnames", language).intersection(name)
        return any(part in heard for part in (*surnames, *(name[at : at + 2] for at in range(len(name) - 1))))
    parts = set(_LETTERS.findall(name)) - listed("no_names", language)
    return name in heard or any(re.search(rf"(?<![a-z]){part}(?:e?s)?(?![a-z])", heard) for part in parts)


def _values(passage: Passage) -> set[str]:
    return {value for word in passage.words if word.quantity for value in (word.key, *word.quantity.parts)}


def _new_quantities(reply: Passage, lines: Passage, asked: Passage) -> Iterator[Word]:
    given, said = _values(lines) | _values(asked), _values(reply)
    heard = [word for word in (*lines.words, *asked.words) if word.quantity]
    vacated = {place for word, place in _places(lines) if word.key not in said}
    changed = {word for word, place in _places(reply) if place in vacated}
    for word in reply.words:
        if not (quantity := word.quantity):
            continue
        halves = {each.quantity.half for each in heard if each.quantity and each.key == word.key}
        if quantity.half and halves and halves.isdisjoint({"", quantity.half}):
            yield word
        # "Ten to eleven" may be two of the lines' numbers, and no time.
        elif word.key not in given and not (
            len(quantity.parts) > 1 and {each.key for each in heard} >= set(quantity.parts)
        ):
            is_figure = word.key in _SLIGHT_NUMBERS and not reply.plain[word.start].isdigit()
            if word in changed or (quantity.is_exact and not is_figure):
                yield word


def _places(passage: Passage) -> Iterator[tuple[Word, Keys]]:
    """Each number, with the words on either side of it."""
    for clause in passage.clauses:
        keys = ("", *clause.keys, "")
        yield from ((word, (keys[at], keys[at + 2])) for at, word in enumerate(clause.words) if word.quantity)


def _flipped(reply: Passage, lines: Passage, language: str) -> Iterator[Word]:
    def claims(passage: Passage) -> Iterator[tuple[Clause, Keys, bool]]:
        for clause in passage.clauses:
            lemmas = (lemma(key.removesuffix(PAST)) for key in clause.keys if key != NOT)
            claim = tuple(key for key in lemmas if key not in listed("empty_verbs", language))
            if len(claim) > 2 and clause.ending != "?" and clause.keys.count(NOT) < 2:
                yield clause, claim, NOT in clause.keys

    own = {(claim, is_denied) for _, claim, is_denied in claims(lines)}
    for clause, claim, is_denied in claims(reply):
        if (claim, not is_denied) in own and (claim, is_denied) not in own:
            yield from clause.words


def _confessions(reply: Passage, lines: Passage, language: str) -> Iterator[Word]:
    """Only a whole sentence counts: "I confess, I was bored" confesses nothing."""
    stated = [clause.keys for clause in lines.clauses if NOT not in clause.keys]
    if any(holds(keys, name, language) for keys in stated for name in ("guilt", "wrongdoing")):
        return
    opens_sentence = True
    for clause in matter_of(reply, language):
        if opens_sentence and clause.ending == "." and clause.keys in phrases("guilt", language):
            yield from clause.words
        opens_sentence = clause.ends_sentence
