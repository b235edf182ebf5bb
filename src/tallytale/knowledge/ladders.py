"""When a lie is broken, and when it gives way."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from tallytale.knowledge.beliefs import Entry, Lie


class Pressure(Struct, frozen=True):
    question: int = 1
    most_in_conversation: int = 2
    clue: int = 2
    gives_way_at: int = 3
    last_gives_way_at: int = 5
    most: int = 5


def threshold(ladder: Sequence[Lie], step: int, rules: Pressure) -> int:
    if (own := ladder[step].gives_way_at) is not None:
        return own
    return rules.last_gives_way_at if 0 < step == len(ladder) - 1 else rules.gives_way_at


def clues_of(ladder: Sequence[Lie]) -> frozenset[str]:
    return frozenset(clue for lie in ladder for entry in lie.entries for clue in entry)


def breaking(ladder: Sequence[Lie], shown: Collection[str]) -> tuple[Entry, ...]:
    """An entry for each lie that is broken, from the first on, and no entry twice.

    An entry may have to pass from an earlier lie to a later one, so this grows a bipartite matching lie by lie.
    """
    usable = [[entry for entry in lie.entries if all(clue in shown for clue in entry)] for lie in ladder]
    given_to: dict[Entry, int] = {}

    def give(step: int, tried: set[Entry]) -> bool:
        for entry in sorted(usable[step], key=lambda entry: entry in given_to):
            if entry not in tried:
                tried.add(entry)
                if entry not in given_to or give(given_to[entry], tried):
                    given_to[entry] = step
                    return True
        return False

    for step in range(len(ladder)):
        if not give(step, set()):
            break
    return tuple(sorted(given_to, key=given_to.__getitem__))
