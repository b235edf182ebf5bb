"""Which chains are worth telling, and which of their steps."""

import heapq
import math
from collections import Counter
from collections.abc import Iterator

from tallytale.world.reading.sagas.beats import Beat
from tallytale.world.reading.sagas.matching import BeatIndex, Chain, in_order
from tallytale.world.reading.sagas.patterns import patterns

FEWEST_STEPS, FULL_STEPS, MOST_STEPS = 3, 4, 7
SAME_PATTERN, SAME_PRINCIPAL, SHORT = 0.6, 0.9, 0.6  # what is left of a chain's score for each
IRONY = (0.85, 1.1, 1.25, 1.35)  # by the number of ways in which story and ledger part


def best_chains(index: BeatIndex) -> Iterator[Chain]:
    """Best first. No event is in two, and a pattern or a principal counts for less each time that it comes."""
    counts = Counter(each.tags for each in index.beats)
    surprise = {tags: math.log(1 + len(index.beats) / count) for tags, count in counts.items()}
    told: set[str] = set()
    seen: Counter[str] = Counter()
    chains = {key: list(filter(_is_a_saga, index.chains(key, pattern))) for key, pattern in patterns().items()}

    def score(chain: Chain) -> float:
        pattern, beats = patterns()[chain.pattern], telling_steps(chain).beats
        turns = sum(surprise[tags] for tags in dict.fromkeys(each.tags for each in beats)) + len(beats)
        rarity = 1 + 1 / math.sqrt(len(chains[chain.pattern]))
        repeats = SAME_PATTERN ** seen[chain.pattern] * SAME_PRINCIPAL ** sum(seen[f" {w}"] for w in principals(chain))
        irony = IRONY[min(3, len({each.tags for each in beats if each.is_untrue}))]
        return pattern.worth * math.sqrt(turns) * rarity * irony * repeats * (SHORT if len(beats) < FULL_STEPS else 1)

    waiting = [(-score(each), n, each) for n, each in enumerate(c for group in chains.values() for c in group)]
    heapq.heapify(waiting)
    while waiting:
        _, number, stale = heapq.heappop(waiting)
        pattern = patterns()[stale.pattern]
        chain = index.chain(stale.pattern, pattern, stale.found[pattern.steps[0].name][0], told)
        if chain is None or not _is_a_saga(chain):
            continue
        if waiting and (fresh := -score(chain)) > waiting[0][0]:
            heapq.heappush(waiting, (fresh, number, chain))
            continue
        told.update(each.event for each in chain.beats)
        seen.update([chain.pattern, *(f" {who}" for who in principals(chain))])
        yield chain


def _is_a_saga(chain: Chain) -> bool:
    """A chain within one period is only a scene."""
    beats = telling_steps(chain).beats
    return len(beats) >= FEWEST_STEPS and beats[0].tick != beats[-1].tick


def principals(chain: Chain) -> list[str]:
    named = (sorted(chain.bound.get(variable, ())) for variable in patterns()[chain.pattern].cast)
    return list(dict.fromkeys(who for group in named for who in group))


def telling_steps(chain: Chain) -> Chain:
    """Each step keeps as many beats as it may, and then the longest give way, and then the last listed."""
    steps = [step for step in patterns()[chain.pattern].steps if step.name in chain.found]
    room = {step.name: min(step.most, len(chain.found[step.name])) for step in steps}
    while sum(room.values()) > MOST_STEPS:
        room[max(reversed(room), key=lambda name: room[name])] -= 1
        if not all(room.values()):
            room = {name: count for name, count in room.items() if count}
    return Chain(chain.pattern, chain.bound, {name: _varied(chain.found[name], n) for name, n in room.items()})


def _varied(beats: list[Beat], most: int) -> list[Beat]:
    """The first and the last, then those of a new sort or by a new hand."""
    if len(beats) <= most:
        return beats
    kept = [beats[0], beats[-1]][:most]
    while len(kept) < most:
        sorts, hands = {each.tags for each in kept}, Counter(each.one("actor") for each in kept)
        kept.append(min((b for b in beats if b not in kept), key=lambda b: (b.tags in sorts, hands[b.one("actor")])))
    return sorted(kept, key=in_order)
