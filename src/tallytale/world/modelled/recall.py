"""Chooses the memories that fit the room in one prompt."""

from collections.abc import Sequence
from typing import NamedTuple

from tallytale.world.modelled.prompting import BULLET, Section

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
    chosen: list[list[int]] = [[] for _ in kinds]
    for _, kind, at in sorted(ranked):
        section = kinds[kind].section
        cost = len(BULLET) + len(section.lines[at]) + (0 if chosen[kind] else len(section.heading) + 1)
        if cost <= room:
            room -= cost
            chosen[kind].append(at)
    return [
        Section(section.heading, [section.lines[at] for at in sorted(places)])
        for (section, _), places in zip(kinds, chosen, strict=True)
    ]
