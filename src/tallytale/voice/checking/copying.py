"""The strict check: a reply is its lines' own words, in their own order once recast, with only manner besides."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tallytale.voice.checking.reading import AND, NOT, Clause, Keys, Passage, Word, holds, phrases
from tallytale.voice.checking.recasting import as_in, recast

# Lines that repeat themselves could be matched in a great many ways.
_MOST_STARTS = 20


class Doubts(NamedTuple):
    added: Sequence[Word]
    left_out: Sequence[Word]


class _Step(NamedTuple):
    """A word, and the ending of its clause if it is the last."""

    word: Word
    ending: str


def doubts(reply: Passage, lines: Sequence[Passage], required: Passage, language: str) -> Doubts:
    """What keeps a reply from being a copy. Where its words are all the lines', they are at fault for their order."""
    said, needed = recast(reply, language), recast(required, language)
    sources = [recast(line, language) for line in lines]
    steps = _steps(next(filter(None, (as_in(source, said, language) for source in sources)), said))
    copied, reached = _copied(steps, sources, language)
    known = {word.key for source in sources for clause in source for word in clause.words}
    rest = [step.word for step in steps[reached:]]
    added = [word for word in rest if word.key not in known] or rest
    uncopied = [word for clause in needed if clause.keys not in copied for word in clause.words]
    spoken = {word.key for word in reply.words}
    return Doubts(added, [word for word in uncopied if word.key not in spoken] or ([] if added else uncopied))


def _steps(clauses: Sequence[Clause]) -> list[_Step]:
    return [
        _Step(word, clause.ending if at == len(clause.words) else "")
        for clause in clauses
        for at, word in enumerate(clause.words, 1)
    ]


def _copied(steps: Sequence[_Step], sources: Sequence[Sequence[Clause]], language: str) -> tuple[set[Keys], int]:
    """The clauses that the reply copies, longest run first, and how many of its words they account for."""
    copied: set[Keys] = set()
    unused, at = [0] * len(sources), 0
    bound = [_bound(source, language) for source in sources]
    while at < len(steps):
        starts = (
            (line, first)
            for line, source in enumerate(sources)
            for first in range(unused[line], len(source))
            if source[first].words[0].key == steps[at].word.key
            # After a gap, "he" would point at someone else.
            and not (at and first > unused[line] and holds(source[first].keys, "stand_ins", language))
        )
        runs = [
            (size, -line, -first, end)
            for line, first in islice(starts, _MOST_STARTS)
            for end, size in _runs(steps[at:], sources[line], first, bound[line], language)
        ]
        if not runs:
            break
        size, line, first, end = max(runs)
        copied.update(clause.keys for clause in sources[-line][-first:end])
        unused[-line], at = end, at + size
    return copied, at


def _runs(
    steps: Sequence[_Step], source: Sequence[Clause], first: int, bound: Sequence[bool], language: str
) -> Iterator[tuple[int, int]]:
    """For each run of whole clauses from `first` that the steps begin with: where it ends, and its words."""
    if first and not source[first - 1].ends_sentence:
        has_subject = source[first].keys[:1] in phrases("subjects", language)
        if not has_subject or bound[first]:
            return
    size = 0
    for index in range(first, len(source)):
        own = _steps([source[index]])
        said = steps[size : size + len(own)]
        if len(said) < len(own) or not all(map(_is_copy, said, own)):
            return
        size += len(own)
        if source[index].ends_sentence or (said[-1].ending and not bound[index]):
            yield index + 1, size


def _is_copy(said: _Step, own: _Step) -> bool:
    if said.word.key != own.word.key or (said.ending == "?") != (own.ending == "?"):
        return False
    if said.word.quantity and own.word.quantity and said.word.quantity.half not in ("", own.word.quantity.half):
        return False
    if own.ending:
        return bool(said.ending) or own.ending == ","
    return not said.ending or (said.ending != AND and own.word.key != NOT)


def _bound(source: Sequence[Clause], language: str) -> list[bool]:
    """For each clause, whether its sentence has a word such as "if" or "said", so that no part of it stands alone."""
    bound: list[bool] = []
    for end, clause in enumerate(source, 1):
        if clause.ends_sentence or end == len(source):
            sentence = [each.keys for each in source[len(bound) : end]]
            bound += [any(NOT in keys or holds(keys, "qualifiers", language) for keys in sentence)] * len(sentence)
    return bound
