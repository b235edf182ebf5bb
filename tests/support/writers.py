"""Stand-ins for the processes that write a run: the real runner on a real store, with a fault to order."""

import asyncio
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial

from tallytale.errors import Stopped
from tallytale.store.store import Store
from tallytale.world.runs.casting import UsualCasting
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tests.support.hostile_cast import Colluders, pack_with_everything
from tests.support.hostile_model import hostile_completion

CRASH_BEFORE, CRASH_AFTER, FULL, LOCKED = "crash before", "crash after", "full disk", "locked database"
FAULTS = (CRASH_BEFORE, CRASH_AFTER, FULL, LOCKED)
WRITES = ("step", "call")
_SQLITE_SAYS = {FULL: "database or disk is full", LOCKED: "database is locked"}


class Crash(BaseException):
    """The process is gone. Nothing that it goes on to do reaches the store or the model."""


class Writer:
    """`fault` strikes after `patience` writes of the kind `at`. `report` gets what happened."""

    name = "hostile"

    def __init__(self, path, seed, chance, report, fault=None, at=None, patience=0):
        self._path, self._seed, self._chance, self._report = path, seed, chance, report
        self._fault, self._at, self._patience = fault, at, patience
        self._write = None
        self._dead = self._full = False
        self.give_way = lambda: None

    def work(self):
        """Takes the run as far as it can."""
        with Store(str(self._path)) as store, closing(sqlite3.connect(self._path, isolation_level=None)) as self._other:
            database = store.database
            database.reading = partial(self._reading, database.reading)
            database.writing = partial(self._writing, database.writing)
            try:
                asyncio.run(self._runner(store).finish())
            except Crash:
                pass
            except Stopped as stop:
                if self._fault not in _SQLITE_SAYS or _SQLITE_SAYS[self._fault] not in str(stop):
                    self._report.violations.append(f"stopped for no good reason: {stop}")

    async def complete(self, prompt, messages):
        if self._dead:
            raise Crash
        call = (prompt.key, int(any(role == "assistant" for role, _ in messages)))
        if self._other.execute("SELECT 1 FROM calls WHERE run_id = 1 AND key = ? AND attempt = ?", call).fetchall():
            self._report.violations.append(f"the recorded call {call} was made again")
        self._report.asked[call] += 1
        for _ in range(self._chance.randrange(4)):
            await asyncio.sleep(0)
        return hostile_completion(self._seed, prompt, messages)

    def _runner(self, store):
        run = Run.open(store, None)
        colluders = Colluders(self._seed) if run.setting.pack == pack_with_everything() else None
        runner = Runner(run, self, concurrency=self._chance.choice((1, 2, 8)), casting=colluders)
        if colluders:
            colluders.usual = UsualCasting(run.setting, run.settings, runner.caller)
        run.stream.commit = partial(self._as, "step", run.stream.commit)
        runner.log.record = partial(self._as, "call", runner.log.record)
        return runner

    def _as(self, write, method, *arguments):
        self._write = write
        return method(*arguments)

    def _reading(self, reading):
        self.give_way()
        return reading()

    @contextmanager
    def _writing(self, writing):
        if self._dead:
            raise Crash
        self.give_way()
        self._patience -= self._write == self._at
        fault = self._fault if self._write == self._at and self._patience == -1 else None
        self._full |= fault == FULL
        with self._failures_counted(), self._locked(writing, fault == LOCKED), writing() as connection:
            if self._full:
                # SQLite takes a limit below the file's size to mean its present size.
                connection.exec_driver_sql("PRAGMA max_page_count = 1")
            yield connection
            if fault == CRASH_BEFORE:
                self._crash()
        if fault == CRASH_AFTER:
            self._crash()

    def _crash(self):
        self._dead = True
        self._report.faults[self._fault, self._write] += 1
        raise Crash

    @contextmanager
    def _failures_counted(self):
        """A full disk or a lock counts only once SQLite itself has refused a write."""
        try:
            yield
        except Stopped as stop:
            self._report.faults.update(
                (fault, self._write) for fault, says in _SQLITE_SAYS.items() if says in str(stop)
            )
            raise

    @contextmanager
    def _locked(self, writing, wanted):
        if wanted:
            with writing() as connection:
                connection.exec_driver_sql("PRAGMA busy_timeout = 1")
            self._other.execute("BEGIN IMMEDIATE")
        try:
            yield
        finally:
            self._other.rollback()


def race(writers, chance, report):
    """Two writers, of whom one runs at a time. Before any read or write, the seed may give the other its turn."""
    turns, working = [threading.Semaphore(1), threading.Semaphore(0)], [True, True]
    restlessness = chance.choice((0.05, 0.2, 0.5))

    def give_way(me):
        if working[1 - me] and chance.random() < restlessness:
            report.handovers += 1
            turns[1 - me].release()
            turns[me].acquire()

    def work(me):
        writers[me].give_way = partial(give_way, me)
        turns[me].acquire()
        try:
            writers[me].work()
        finally:
            working[me] = False
            turns[1 - me].release()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(work, (0, 1)))
