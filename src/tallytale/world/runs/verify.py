"""The two checks on a stored run: the full audit, and the replay."""

from collections.abc import Iterator
from itertools import groupby, zip_longest
from operator import itemgetter

import msgspec

from tallytale.errors import Stopped
from tallytale.ledger.audit import AuditState, Fault, audit, compare_balances
from tallytale.models.caller import Caller
from tallytale.models.replies import one_line
from tallytale.store.call_log import StoredCalls
from tallytale.store.stream import Commit, digest_of
from tallytale.world.period.interventions import begin_step
from tallytale.world.runs.casting import UsualCasting
from tallytale.world.runs.run import Run, encode
from tallytale.world.runs.runner import play_step
from tallytale.world.runs.seating import SeatedCasting
from tallytale.world.setting.records import Intervened, RunSettings
from tallytale.world.state.world import World, load_snapshot


def audit_run(run: Run, state: AuditState) -> Iterator[Fault]:
    """Streams every entry, and holds each step against its commit and each snapshot against the entries."""
    for commit in run.stream.commits():
        step = range(commit.step, commit.step + 1)
        entries = (body for _, body in run.stream.read("transaction", steps=step))
        faults = list(audit(entries, run.setting.charter, state))
        yield from faults or _against_commit(run, commit, state)
        if commit.step and commit.step % (run.settings.periods + 1) == 0:
            yield from _against_snapshot(run, commit.step, state)
    yield from _uncommitted(run, state)


def _against_commit(run: Run, commit: Commit, state: AuditState) -> Iterator[Fault]:
    bodies = (body for _, body in run.stream.read(steps=range(commit.step, commit.step + 1)))
    if commit.head != state.head:
        yield Fault(
            f"T{state.count + 1}", "chain", f"is missing, or T{state.count} is not the entry that was committed"
        )
    elif digest_of(bodies) != commit.digest:
        yield Fault(_name_of(run, commit.step), "record", "has a record that was changed, added or removed")


def _against_snapshot(run: Run, step: int, state: AuditState) -> Iterator[Fault]:
    snapshot = run.stream.snapshot(step)
    if snapshot is None or snapshot.step != step:
        yield Fault(_name_of(run, step), "snapshot", "has lost its snapshot")
        return
    try:
        yield from compare_balances(state, load_snapshot(snapshot.version, snapshot.body).books.balances)
    except Stopped:
        yield Fault(_name_of(run, step), "snapshot", "has a snapshot that cannot be read")


def _uncommitted(run: Run, state: AuditState) -> Iterator[Fault]:

    for row in run.stream.strays():
        if row.type == "transaction":
            yield from audit([row.body], run.setting.charter, state)
        yield Fault(row.ref or row.type, "record", "was added to the store outside any commit")


def _name_of(run: Run, step: int) -> str:
    year, period = run.settings.moment_of(step)
    if step == 0:
        return "the opening"
    return f"the end of year {year}" if step == run.settings.year_end(year) else f"year {year}, period {period}"


def rules_used(run: Run) -> set[int]:
    return {settings.rules for settings in run.read(RunSettings)}


async def replay(run: Run) -> int:
    """Plays every step again from the recorded replies, and counts them. The first that differs stops it."""
    log, world = StoredCalls(run.stream), World(run.setting, run.settings)
    caller = Caller(None, log)
    changes = {step: next(rows)[1] for step, rows in groupby(run.stream.read("settings"), itemgetter(0))}
    casting = UsualCasting(run.setting, run.settings, caller)
    steps = range(run.last_step() + 1)
    for number in steps:
        if number in changes:
            world.settings = msgspec.json.decode(changes[number], type=RunSettings)
            casting = UsualCasting(run.setting, world.settings, caller)
        log.turn_to(number)
        begin_step(world, number, (each for each in run.read(Intervened, range(number, number + 1)) if each.number))
        played = await play_step(run, world, SeatedCasting(casting, log, world, number, waits=False), number)
        stored = (body for _, body in run.stream.read(steps=range(number, number + 1)))
        for was, now in zip_longest(stored, map(encode, played.records), fillvalue="nothing"):
            if was != now:
                where = _name_of(run, number)
                raise Stopped(
                    f"The replay differs in {where}.\n  stored:   {one_line(was)}\n  replayed: {one_line(now)}"
                )
    return len(steps)
