"""The few ways to recast a sentence that keep its sense. A reply and its lines are each put in the one usual form."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tallytale.voice.checking.manner import is_among, matter_of
from tallytale.voice.checking.reading import AND, NOT, Clause, Keys, Passage, holds, lemma, phrases

_LONGEST_TIME = 6


def recast(passage: Passage, language: str) -> list[Clause]:
    sentences = _sentences(_without_echoes(matter_of(passage, language), language))
    return [clause for each in sentences for clause in _with_one_subject(_with_time_in_place(each, language), language)]


def as_in(line: Sequence[Clause], reply: Sequence[Clause], language: str) -> Sequence[Clause] | None:
    """The reply in the line's form, if both say only "I don't know", or its two sentences have changed places."""
    if reply and line and all(c.ending != "?" and is_among(c.keys, "ignorance", language) for c in (*reply, *line)):
        return line
    sentences = list(_sentences(reply))
    if len(sentences) != 2 or any(holds(c.keys, name, language) for c in reply for name in ("stand_ins", "sequence")):
        return None
    changed = [*sentences[1], *sentences[0]]
    # Two events would be told in the order that they happened. A denial is no event.
    has_denial = any(len(sentence) == 1 and NOT in sentence[0].keys for sentence in sentences)
    return changed if has_denial and [c.keys for c in changed] == [c.keys for c in line] else None


def _sentences(clauses: Sequence[Clause]) -> Iterator[Sequence[Clause]]:
    start = 0
    for end, clause in enumerate(clauses, 1):
        if clause.ends_sentence or end == len(clauses):
            yield clauses[start:end]
            start = end


def _without_echoes(matter: Sequence[Clause], language: str) -> Sequence[Clause]:
    """Reads "The gate? I locked the gate." as its answer, unless a "he" or an "it" could point at the echo."""
    first = next((at for at, clause in enumerate(matter) if clause.ending != "?"), 0)
    if not first or any(holds(clause.keys, "stand_ins", language) for clause in matter):
        return matter
    answer = matter[first].keys
    is_echo = (
        NOT not in echo.keys and any(answer[at : at + len(echo.words)] == echo.keys for at in range(len(answer)))
        for echo in matter[:first]
    )
    return matter[first:] if all(is_echo) else matter


def _with_time_in_place(sentence: Sequence[Clause], language: str) -> Sequence[Clause]:
    """Reads "At ten I left" as "I left at ten". Only in a sentence of one clause can a time belong nowhere else."""
    words = tuple(word for clause in sentence for word in clause.words)
    shape = tuple("1" if word.quantity else word.key for word in words[:_LONGEST_TIME])
    size = max((size for size in range(len(shape) + 1) if shape[:size] in phrases("times", language)), default=0)
    is_set_off = len(sentence) == 2 and len(sentence[0].words) == size and sentence[0].ending == ","
    if not size or not (len(sentence) == 1 or is_set_off):
        return sentence
    time, rest = words[:size], sentence[-1]._replace(words=words[size:])
    if language == "zh" and rest.keys[:1] in phrases("subjects", language):
        return [rest._replace(words=(rest.words[0], *time, *rest.words[1:]))]
    if language != "zh" and _is_simple(rest.keys, language):
        return [rest._replace(words=(*rest.words, *time))]
    return sentence


def _with_one_subject(sentence: Sequence[Clause], language: str) -> Sequence[Clause]:
    """Reads "I sat and I waited" as "I sat and waited"."""
    if len(sentence) != 2 or sentence[0].ending != AND:
        return sentence
    first, second = sentence
    is_shared = first.keys[:1] == second.keys[:1] and first.keys[:1] in phrases("subjects", language)
    if is_shared and all(_is_simple(clause.keys, language) for clause in sentence):
        return [first, second._replace(words=second.words[1:])]
    return sentence


def _is_simple(keys: Keys, language: str) -> bool:
    """Whether an English clause has one verb, just after its subject, and nothing that could bring in another."""
    verbs = [key for key in keys if key == "was" or (key not in ("i", "me") and key[-1] != "s" and lemma(key) != key)]
    is_bound = NOT in keys or holds(keys, "qualifiers", language) or holds(keys, "embedders", language)
    has_infinitive = any(key == "to" and after not in ("the", "a", "my") for key, after in pairwise(keys))
    has_second_subject = any((key,) in phrases("subjects", language) for key in keys[1:])
    after_subject = keys[2:3] if keys[:1] in (("the",), ("my",)) else keys[1:2]
    return len(verbs) == 1 and verbs[0] in after_subject and not (is_bound or has_infinitive or has_second_subject)
