"""Takes a stored run forward, one committed step at a time."""

from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from tallytale.errors import Stopped
from tallytale.ledger.audit import Fault, audit, compare_balances
from tallytale.models.caller import Caller
from tallytale.models.calls import Model
from tallytale.store.call_log import StoredCalls
from tallytale.store.stream import Commit, Snapshot
from tallytale.world.period.interventions import begin_step
from tallytale.world.period.opening import open_books
from tallytale.world.period.players import Casting
from tallytale.world.period.playing import play_period
from tallytale.world.period.year_end import end_year
from tallytale.world.runs.casting import RepeatingPlayer, UsualCasting
from tallytale.world.runs.intervening import queued_for
from tallytale.world.runs.run import Run, rows_of
from tallytale.world.runs.seating import SeatedCasting, Summons, Waiting
from tallytale.world.setting.records import RULES_VERSION, Audited, Record
from tallytale.world.state.world import SNAPSHOT_VERSION, World


@dataclass(frozen=True)
class Step:
    number: int
    records: list[Record]
    snapshot: Snapshot | None


class Runner:
    """`casting` stands in for the usual casting, for those who script a world."""

    def __init__(
        self,
        run: Run,
        model: Model | None = None,
        *,
        concurrency: int = 8,
        budget_tokens: int | None = None,
        casting: Casting | None = None,
    ) -> None:
        self.run = run
        self.log = StoredCalls(run.stream)
        self.before = self.log.totals()
        self.caller = Caller(
            model, self.log, concurrency=concurrency, budget_tokens=budget_tokens, spent_tokens=self.before.tokens
        )
        self.summoned: dict[str, Summons] = {}
        """The seats that the coming step is waiting for."""
        self._casting = casting
        self._world: World | None = None
        self._done = -1
        self._tried: object = None
        self._built_in = RepeatingPlayer()

    @property
    def world(self) -> World:
        """As the last step left it, and as any interventions at the start of a waiting step have."""
        if self._world is None:
            last = self.run.stream.last_commit()
            if last:
                _audit_before_going_on(self.run, last)
            self._done = last.step if last else -1
            self._world = self.run.world_at(self._done)
        return self._world

    @property
    def coming(self) -> int:
        """The number of the next step."""
        return self.run.last_step() + 1 if self._world is None else self._done + 1

    def catch_up(self) -> None:
        """With whatever another process has done to the run."""
        self.run.refresh()
        if self.run.last_step() != self._done:
            self._world, self.summoned = None, {}

    async def step(self) -> Step | None:
        """Plays and commits the next step, if there is one. Raises `Waiting` if a seat must move first."""
        run, self.summoned = self.run, {}
        if self.coming > run.settings.last_step:
            return None
        run.change(replace(run.settings, rules=RULES_VERSION))
        world, number = self.world, self.coming
        if number > run.settings.last_step:
            return None  # another process has just finished it
        world.settings = run.settings
        self.log.turn_to(number)
        # A step that fails may leave the world half changed, so the world is kept only once that is ruled out.
        self._world = None
        begin_step(world, number, queued_for(self.log, world, number))
        entries = world.books.count
        if self._tried != (trying := (number, run.settings, world.books.head, len(world.prelude))):
            self._tried, self._built_in = trying, RepeatingPlayer()
        usual = UsualCasting(world.setting, run.settings, self.caller, self._built_in)
        seated = SeatedCasting(usual, self.log, world, number)
        try:
            step = await play_step(run, world, self._casting or seated, number)
        except Waiting:
            self.summoned, self._world = seated.summoned, world if world.books.count == entries else None
            raise
        run.stream.commit(number, rows_of(step.records), world.books.head, step.snapshot)
        run.setting, self._world, self._done = world.setting, world, number
        return step

    async def steps(self) -> AsyncIterator[Step]:
        """Each step once it is committed. Stopping between any two, or within one, loses nothing."""
        while step := await self.step():
            yield step

    async def finish(self) -> None:
        async for _ in self.steps():
            pass


async def play_step(run: Run, world: World, casting: Casting, number: int) -> Step:
    """After `begin_step`."""
    records: list[Record] = [world.settings] if world.settings != world.recorded_settings else []
    ends_year = number > 0 and number == world.settings.year_end(world.year)
    if number == 0:
        open_books(world)
        records += world.ledger.drain()
    elif ends_year:
        records.append(_audit_year(run, world, number))
        records += await end_year(world, casting)
    else:
        records += await play_period(world, casting)
    world.absorb(records)
    records, world.prelude = [*world.prelude, *records], []
    return Step(number, records, Snapshot(number, SNAPSHOT_VERSION, world.close_year()) if ends_year else None)


def _audit_year(run: Run, world: World, step: int) -> Audited:
    """Audits what the store holds since the last snapshot, not what is in memory."""
    if world.year_audited != world.year:
        first = world.settings.steps_of(world.year).start if world.year > 1 else 0
        entries = (body for _, body in run.stream.read("transaction", steps=range(first, step)))
        _stop_at_a_fault(run, audit(entries, run.setting.charter, world.audited))
        _stop_at_a_fault(run, compare_balances(world.audited, world.books.balances))
        world.year_audited = world.year
    return Audited(world.year, world.audited.count)


def _audit_before_going_on(run: Run, last: Commit) -> None:
    snapshot = run.stream.snapshot(last.step)
    first = snapshot.step + 1 if snapshot else 0
    entries = (body for _, body in run.stream.read("transaction", steps=range(first, last.step + 1)))
    state = run.world_at(first - 1).audited
    _stop_at_a_fault(run, audit(entries, run.setting.charter, state))
    if last.head != state.head:
        _stop_at_a_fault(run, [Fault(f"T{state.count + 1}", "chain", "is missing")])


def _stop_at_a_fault(run: Run, faults: Iterable[Fault]) -> None:
    for fault in faults:
        raise Stopped(f"The ledger of {run.name} fails its audit: {fault.entry} {fault.detail}.")
