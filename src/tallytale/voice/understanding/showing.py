"""Finds the evidence that a player's words put to a suspect."""

from tallytale.voice.understanding.index import Index, keys_in, keys_of, people_in
from tallytale.voice.understanding.matching import fit, share
from tallytale.voice.understanding.reading import Gist
from tallytale.voice.understanding.story import Showable


def shown_in(index: Index, reading: Gist) -> str | None:
    """Naming it is not enough: it has to be pointed at or cited, and be the only thing that could be meant."""
    return _pointed_at(index, reading) if "showing" in reading.marks else _cited(index, reading)


def _cited(index: Index, reading: Gist) -> str | None:
    """A remark, or a call to explain, that is made mostly of an exhibit's words."""
    if reading.asks - {"why", "how"} or not reading.content:
        return None
    is_open = not reading.marks.isdisjoint(["opener", "what"])
    keys, whole, found = keys_of([reading]), sum(term.weight for term in reading.content), {}
    for item in (item for item in index.story.held if not item.is_statement):
        names = list(map(index.reader.read, item.names))
        # A lucky guess at what an exhibit says does not show it.
        if not any(each.content and fit(each.content[-1], keys) > 0.7 for each in names):
            continue
        its = keys_in(index.reader, (*item.names, *_texts_of(index, item)))
        shared = sum(term.weight * each for term in reading.content if (each := fit(term, its)) > 0.5)
        named = max(share(each.content, keys) for each in names)
        is_yours = "you" in reading.marks and not is_open
        of_name = keys_in(index.reader, item.names)
        is_beyond_name = any(fit(term, its) > 0.5 >= fit(term, of_name) for term in reading.content)
        if (
            (is_beyond_name or is_yours)
            and shared >= 0.4 * whole
            and shared + named + is_yours / 2 >= (3.2 if is_open else 2.1)
        ):
            found[item.ref] = shared + named
    best, second, *_ = (*sorted(found.values(), reverse=True), 0, 0)
    return max(found, key=found.__getitem__) if best > second + 0.3 else None


def _texts_of(index: Index, item: Showable) -> set[str]:
    size = len(item.names)
    reads = (line.read for line in index.story.lines)
    return {read[at] for read in reads for at in range(size, len(read)) if read[at - size : at] == item.names}


def _pointed_at(index: Index, reading: Gist) -> str | None:
    keys, people, fits = keys_of([reading]), people_in([reading]) - {index.story.speaker}, {}
    for item in index.story.held:
        names = list(map(index.reader.read, item.names))
        if item.is_statement:
            # It is named after its speaker first, and then after its subject.
            if names[0].people and names[0].people[0] & people and not reading.asks - {"why", "how"}:
                fits[item.ref] = 0.3 + share(names[0].terms, keys) / 2
        elif any(each.content and fit(each.content[-1], keys) > 0.7 for each in names):
            fits[item.ref] = max(share(each.terms, keys) for each in names) + len(people & people_in(names)) / 4
        elif (most := max(share(each.terms, keys) for each in names)) > 0.55:
            fits[item.ref] = most * 0.8
    best, second, *_ = (*sorted(fits.values(), reverse=True), 0, 0)
    return max(fits, key=fits.__getitem__) if best >= 0.35 and best > second + 0.05 else None
