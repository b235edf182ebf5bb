"""What a run's record says about its wrongs, read once."""

from collections import Counter
from functools import cached_property

from tallytale.ledger.entries import Kind, Trace, TraceKind, Transaction, is_thing
from tallytale.world.minds.deeds import WRONGS
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Hearing, Scene
from tallytale.world.state.world import World

_HANDLING = (Kind.GIFT, Kind.TRADE, Kind.EXTORT, Kind.MAKE, Kind.TAKE, Kind.HIDE, Kind.PLANT, Kind.DESTROY)


class Annals:
    def __init__(self, run: Run) -> None:
        self.run = run
        self._worlds: dict[int, World] = {}
        self._scenes: dict[int, dict[str, Scene]] = {}

    @cached_property
    def entries(self) -> list[Transaction]:
        """Wrongs, and whatever else may make, move or destroy evidence."""
        return list(self.run.read(Transaction, kinds=[*WRONGS, *_HANDLING]))

    @cached_property
    def hearings(self) -> list[Hearing]:
        return list(self.run.read(Hearing))

    @cached_property
    def _erasures(self) -> dict[tuple[str, TraceKind], int]:
        return {(each.erased.origin, each.erased.kind): self.step_of(each) for each in self.entries if each.erased}

    def step_of(self, record: Transaction | Hearing) -> int:
        return self.run.settings.step_of(record.year, record.period)

    def year_end(self, entry: Transaction) -> int:
        return min(self.run.last_step(), self.run.settings.year_end(entry.year))

    def world(self, step: int) -> World:
        if step not in self._worlds:
            self._worlds[step] = self.run.world_at(step)
        return self._worlds[step]

    def scenes(self, deed: Transaction) -> dict[str, Scene]:
        """Where each was at the time. The banished, and those yet to come, were nowhere."""
        if (step := self.step_of(deed)) not in self._scenes:
            scenes = self.run.read(Scene, range(step, step + 1))
            self._scenes[step] = {who: scene for scene in scenes for who in scene.members}
        return self._scenes[step]

    def trace(self, deed: Transaction, kind: TraceKind, step: int) -> Trace | None:
        """Unless it had been got rid of by then."""
        is_gone = self._erasures.get((deed.id, kind), step + 1) <= step
        return None if is_gone else next((trace for trace in deed.traces if trace.kind is kind), None)

    def is_punished(self, deed: Transaction, step: int) -> bool:
        return any(h.deed == deed.id and h.sentence and h.guilty and self.step_of(h) <= step for h in self.hearings)

    def handlings(self, thing: str) -> list[Transaction]:
        return [each for each in self.entries if thing in things_moved(each)]

    def before(self, deed: Transaction, actor: str, target: str) -> list[Transaction]:
        return list(self.run.read(Transaction, range(self.step_of(deed)), actor=actor, target=target))

    def between(self, deed: Transaction, one: str, other: str | None) -> list[Transaction]:
        """Before the deed, either way, oldest first."""
        entries = [*self.before(deed, one, other), *self.before(deed, other, one)] if other else []
        return sorted(entries, key=lambda entry: int(entry.id[1:]))

    def felt(self, deed: Transaction, who: str, other: str) -> Counter[str]:
        """At the time of the deed."""
        felt: Counter[str] = Counter()
        for entry in self.before(deed, who, other):
            felt.update(entry.shifts)
        return felt

    def first_entry(self, who: str) -> Transaction:
        """With which someone came into the books, and their secrets with them."""
        return next(self.run.read(Transaction, actor=who))

    def last_move(self, deed: Transaction, who: str) -> Transaction:
        """The entry that put someone where they were. Most have moved within the year."""
        for first in (self.run.settings.steps_of(deed.year).start, 0):
            steps = range(first, self.step_of(deed) + 1)
            if moves := list(self.run.read(Transaction, steps, kinds=[Kind.MOVE], actor=who)):
                return moves[-1]
        return self.first_entry(who)


def things_moved(entry: Transaction) -> list[str]:
    return [posting.asset for posting in entry.postings if posting.amount > 0 and is_thing(posting.asset)]
