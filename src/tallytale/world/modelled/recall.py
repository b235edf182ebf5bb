"""Chooses the memories that fit the room in one prompt."""

from collections.abc import Sequence
from typing import NamedTuple

from tallytale.world.modelled.prompting import Section, length_of

CUED = 3


class Memories(NamedTuple):
    """One kind of memory, oldest first, and how much the kind matters."""

    section: Section
    worth: float


def recall(kinds: Sequence[Memories], room: int, cues: Sequence[str] = ()) -> list[Section]:
    """Takes whole lines, the worthiest first, and leaves them in their order.

    The nth latest of a kind has 1/n of its worth, so that no kind crowds out the rest. A line that holds a cue comes
    before the others of its kind, and is worth more.
    """
    ranked = []
    for kind, (section, worth) in enumerate(kinds):
        cued = sorted(((any(cue in line for cue in cues), at) for at, line in enumerate(section.lines)), reverse=True)
        ranked += [(-worth * (CUED if is_cued else 1) / n, kind, at) for n, (is_cued, at) in enumerate(cued, 1)]
    chosen: list[set[int]] = [set() for _ in kinds]

    def kept(kind: int, places: set[int]) -> Section:
        section = kinds[kind].section
        return Section(section.heading, [section.lines[at] for at in sorted(places)])

    for _, kind, at in sorted(ranked):
        cost = length_of([kept(kind, chosen[kind] | {at})]) - length_of([kept(kind, chosen[kind])])
        if cost <= room:
            room -= cost
            chosen[kind].add(at)
    return [kept(kind, places) for kind, places in enumerate(chosen)]
