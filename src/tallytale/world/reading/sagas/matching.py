"""Finds the chains of beats that fit a pattern."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from operator import attrgetter

from tallytale.world.reading.sagas.beats import Beat, Roles
from tallytale.world.reading.sagas.patterns import PatternStep, SagaPattern
from tallytale.world.setting.charter import MONTHS

in_order = attrgetter("order")
LONGEST_RUN = 24  # of beats that one step follows


@dataclass(frozen=True, slots=True)
class Chain:
    pattern: str
    bound: Roles  # by the pattern's variable
    found: dict[str, list[Beat]]  # by the name of the step, each in order

    @property
    def beats(self) -> list[Beat]:
        return sorted((beat for beats in self.found.values() for beat in beats), key=in_order)


class BeatIndex:
    def __init__(self, beats: Iterable[Beat], periods: int) -> None:
        self.beats = sorted(beats, key=in_order)
        self.by_event: dict[str, list[Beat]] = {}
        self._periods = periods
        self._by_role: dict[tuple[str, str], list[Beat]] = {}
        for beat in self.beats:
            self.by_event.setdefault(beat.event, []).append(beat)
            for role, values in beat.roles.items():
                for value in values:
                    self._by_role.setdefault((role, value), []).append(beat)

    def having(self, role: str, value: str) -> list[Beat]:
        return self._by_role.get((role, value), [])

    def chains(self, key: str, pattern: SagaPattern) -> Iterator[Chain]:
        tags = pattern.steps[0].tags
        return filter(None, (self.chain(key, pattern, each) for each in self.beats if not tags.isdisjoint(each.tags)))

    def chain(self, key: str, pattern: SagaPattern, anchor: Beat, told: Collection[str] = ()) -> Chain | None:
        """Each step takes the nearest beats that fit it, but none of an event that is already told."""
        first, *rest = pattern.steps
        if anchor.event in told or (bound := _bind(first, anchor, {})) is None:
            return None
        found, used = {first.name: [anchor]}, {anchor.event}
        for step in rest:
            beats: list[Beat] = []
            for beat in self._near(step, found, bound, beats):
                is_free = beat.event not in used and beat.event not in told
                if is_free and (narrowed := _bind(step, beat, bound)) is not None:
                    bound = narrowed
                    used.add(beat.event)
                    beats.append(beat)
            if beats:
                found[step.name] = sorted(beats, key=in_order)
            elif step.needed:
                return None
        return Chain(key, {variable: values for variable, values in bound.items() if values}, found)

    def _near(self, step: PatternStep, found: dict[str, list[Beat]], bound: Roles, taken: list[Beat]) -> Iterator[Beat]:
        """Outwards from the step that it follows or precedes. Its span starts afresh with each beat taken."""
        if any(name and name not in found for name in (step.after, step.before)):
            return
        pools = (self._pool(role, bound[v]) for role, names in step.roles.items() for v in names.split() if v in bound)
        pool = min(pools, key=len, default=[])
        low = bisect_right(pool, found[step.after][0].order, key=in_order) if step.after else 0
        high = bisect_left(pool, found[step.before][0].order, key=in_order) if step.before else len(pool)
        origin, span = found[step.after or step.before or ""][0], -(-step.within * self._periods // MONTHS)
        for place in range(low, high) if step.after else range(high - 1, low - 1, -1):
            beat = pool[place]
            if abs(beat.tick - (taken[-1] if taken else origin).tick) > span:
                return
            if not step.tags.isdisjoint(beat.tags):
                yield beat
                if len(taken) >= (1 if step.most == 1 else LONGEST_RUN):
                    return

    def _pool(self, role: str, values: frozenset[str]) -> list[Beat]:
        if len(values) == 1:
            return self.having(role, min(values))
        return sorted({beat for value in values for beat in self.having(role, value)}, key=in_order)


def _bind(step: PatternStep, beat: Beat, bound: Roles) -> Roles | None:
    """A variable may stand for several, such as a rumour's hearers, until a later step picks among them."""
    narrowed = dict(bound)
    for role, names in step.roles.items():
        for name in names.split():
            values, variable = beat.roles.get(role, frozenset()), name.removesuffix("?")
            if fitting := values & narrowed.get(variable, values):
                narrowed[variable] = fitting
            elif name == variable or variable in narrowed:
                return None
            else:
                narrowed[variable] = frozenset()  # so that no later step can fill it with something unrelated
    return narrowed
