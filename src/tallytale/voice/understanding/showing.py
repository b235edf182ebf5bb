"""Finds the evidence that a player's words put to a suspect."""

from tallytale.voice.understanding.index import Index, keys_of, people_in
from tallytale.voice.understanding.reading import Gist
from tallytale.voice.understanding.signs import fit, share


def shown_in(index: Index, reading: Gist) -> str | None:
    """Naming it is not enough: it has to be pointed at or cited, and be the only thing that could be meant."""
    if "showing" not in reading.marks:
        return None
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
