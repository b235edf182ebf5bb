"""One run or game: numbered steps, each committed whole and once."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Insert, Table, bindparam, func, insert, select, update
from sqlalchemy.dialects import sqlite

from tallytale.errors import Stopped
from tallytale.store.database import Database
from tallytale.store.prepared import Query, add, fetch, sqlite_of
from tallytale.store.tables import commits, records, runs, snapshots

# A deleted stream keeps an empty row of this kind. SQLite would otherwise give its id to the next one made, and
# whoever was still writing the old one would write into the new.
DELETED = "deleted"

_PAGE = 2000
_LAST_STEP = 2**31 - 1
# PostgreSQL cannot hold a NUL, and neither database half a surrogate pair. In a body, JSON escapes them.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class Row(NamedTuple):
    """A record's JSON body, and the columns by which it can be looked up."""

    type: str
    body: str
    kind: str | None = None
    ref: str | None = None
    actor: str | None = None
    target: str | None = None


class Commit(NamedTuple):
    step: int
    last_seq: int
    digest: str
    head: str


class Snapshot(NamedTuple):
    step: int
    version: int
    body: str


class Conflict(Stopped):
    """Another writer got there first, with something different."""


class Deleted(Stopped):
    def __init__(self, message: str = "This run or game has been deleted.") -> None:
        super().__init__(message)


def digest_of(bodies: Iterable[str]) -> str:
    return sha256("\n".join(bodies).encode()).hexdigest()


_UNDELETED = select(runs.c.id).where(runs.c.id == bindparam("run"), runs.c.kind != DELETED)
_HELD = _UNDELETED.with_for_update(read=True, key_share=True)


def require_undeleted(connection: Connection, run_id: int, *, hold: bool = False) -> None:
    """With `hold`, a deletion waits for the end of this transaction."""
    if not fetch(connection, _HELD if hold else _UNDELETED, run=run_id):
        raise Deleted


def _of_undeleted(connection: Connection, query: Query, **values: object) -> Any:
    """The column that was added to a query for an undeleted stream, which saves asking twice."""
    if not (rows := fetch(connection, query, **values)):
        raise Deleted
    return rows[0][1]


def insert_if_new(connection: Connection, table: Table, **values: Any) -> bool:
    """Nothing is added to a stream that has been deleted."""
    if "run_id" in values:
        require_undeleted(connection, values["run_id"], hold=True)
    return connection.execute(_insert_or_skip(connection.dialect.name, table), values).rowcount == 1


@cache
def _insert_or_skip(backend: str, table: Table) -> Insert:
    if backend == "sqlite":
        return sqlite.insert(table).on_conflict_do_nothing()
    from sqlalchemy.dialects import postgresql  # slow to import

    return postgresql.insert(table).on_conflict_do_nothing().execution_options(preserve_rowcount=True)


_COMMITS = select(*(commits.c[name] for name in Commit._fields)).where(commits.c.run_id == bindparam("run"))
_ALL_COMMITS = _COMMITS.order_by(commits.c.step)
_LAST_COMMIT = _COMMITS.order_by(commits.c.step.desc()).limit(1)
_COMMIT_AT = _COMMITS.where(commits.c.step == bindparam("step"))
_FIRST_WITH_REF = _UNDELETED.add_columns(
    select(records.c.body)
    .where(records.c.run_id == bindparam("run"), records.c.ref == bindparam("ref"))
    .order_by(records.c.seq)
    .limit(1)
    .scalar_subquery()
)
_HELD_WITH_LAST_SEQ = _HELD.add_columns(_COMMIT_AT.with_only_columns(commits.c.last_seq).scalar_subquery())
_COLUMNS = ("run_id", "seq", "step", *Row._fields)
_SETTINGS = _UNDELETED.add_columns(runs.c.settings)
_ADD_RECORDS = insert(records)
_ADD_RECORDS_TO_SQLITE = f"INSERT INTO {records.name} ({', '.join(_COLUMNS)}) VALUES ({', '.join('?' * len(_COLUMNS))})"


def _add_records(connection: Connection, rows: list[tuple[object, ...]]) -> None:
    """SQLite takes the rows as they are, and stores them in less time than binding them by name takes."""
    if driver := sqlite_of(connection):
        driver.executemany(_ADD_RECORDS_TO_SQLITE, rows)
    else:
        connection.execute(_ADD_RECORDS, [dict(zip(_COLUMNS, row, strict=True)) for row in rows])


def _within_bounds(step: int) -> int:
    return max(-1, min(step, _LAST_STEP))


class Stream:
    def __init__(self, database: Database, run_id: int, name: str, source: str, settings: str) -> None:
        self.database = database
        self.id = run_id
        self.name = name
        self.source = source
        self.settings = settings

    def change_settings(self, settings: str) -> None:
        with self.database.writing() as connection:
            require_undeleted(connection, self.id, hold=True)
            connection.execute(update(runs).where(runs.c.id == self.id).values(settings=settings))
        self.settings = settings

    def refresh(self) -> None:
        """Takes up settings that someone else has changed."""
        with self.database.reading() as connection:
            self.settings = _of_undeleted(connection, _SETTINGS, run=self.id)

    def commit(self, step: int, rows: Sequence[Row], head: str = "", snapshot: Snapshot | None = None) -> None:
        """Store a step whole. Committing the same step again is harmless; a different one is a `Conflict`."""
        digest = digest_of(row.body for row in rows)
        with self.database.writing() as connection:
            last_seq = _of_undeleted(connection, _HELD_WITH_LAST_SEQ, run=self.id, step=step - 1)
            if last_seq is None and step > 0:
                raise Stopped(f"Step {step} of {self.name} cannot be stored, because the step before it is missing.")
            first = (last_seq or 0) + 1
            marker = Commit(step, first + len(rows) - 1, digest, head)
            add_marker = _insert_or_skip(connection.dialect.name, commits)
            if not add(connection, add_marker, {"run_id": self.id, **marker._asdict()}):
                if self._commit_at(connection, step) != marker:
                    raise Conflict(f"Another process is writing to {self.name}. Its work is kept, and this one stops.")
                return
            if rows:
                _add_records(connection, [(self.id, seq, step, *row) for seq, row in enumerate(rows, first)])
            if snapshot:
                connection.execute(insert(snapshots), {"run_id": self.id, **snapshot._asdict()})

    def commits(self) -> list[Commit]:
        with self.database.reading() as connection:
            return [Commit(*row) for row in connection.execute(_ALL_COMMITS, {"run": self.id})]

    def last_commit(self) -> Commit | None:
        with self.database.reading() as connection:
            rows = fetch(connection, _LAST_COMMIT, run=self.id)
        return Commit(*rows[0]) if rows else None

    def snapshot(self, up_to_step: int) -> Snapshot | None:
        """The latest at or before a step."""
        query = select(snapshots.c.step, snapshots.c.version, snapshots.c.body)
        query = query.where(snapshots.c.run_id == self.id, snapshots.c.step <= _within_bounds(up_to_step))
        with self.database.reading() as connection:
            row = connection.execute(query.order_by(snapshots.c.step.desc()).limit(1)).first()
        return Snapshot(*row) if row else None

    def read(
        self,
        *types: str,
        steps: range | None = None,
        kinds: Collection[str] | None = None,
        ref: str | None = None,
        actor: str | None = None,
        target: str | None = None,
    ) -> Iterator[tuple[int, str]]:
        """The step and body of each matching record, in order, a page at a time."""
        if any(value and _UNSTORABLE.search(value) for value in (ref, actor, target)):
            return
        wanted: list[ColumnElement[bool]] = [records.c.run_id == self.id]
        for name, choices in (("type", types or None), ("kind", kinds)):
            if choices is not None:
                wanted.append(records.c[name].in_(list(choices)))
        for name, value in (("ref", ref), ("actor", actor), ("target", target)):
            if value is not None:
                wanted.append(records.c[name] == value)
        seen = 0
        if steps is not None:
            steps = range(_within_bounds(steps.start), _within_bounds(steps.stop))
            with self.database.reading() as connection:
                before, last = self._commit_at(connection, steps.start - 1), self._commit_at(connection, steps.stop - 1)
                require_undeleted(connection, self.id)
            if before is None and steps.start > 0:
                return
            seen = before.last_seq if before else 0
            wanted.append(records.c.seq <= last.last_seq if last else records.c.step < steps.stop)
        query = (
            select(records.c.seq, records.c.step, records.c.body).where(*wanted).order_by(records.c.seq).limit(_PAGE)
        )
        while True:
            with self.database.reading() as connection:
                page = connection.execute(query.where(records.c.seq > seen)).all()
                require_undeleted(connection, self.id)
            yield from ((step, body) for _, step, body in page)
            if len(page) < _PAGE:
                return
            seen = page[-1].seq

    def first_with(self, ref: str) -> str | None:
        """The body of the first record with a `ref`. Every move asks, and `read` takes long to build its query."""
        if _UNSTORABLE.search(ref):
            return None
        with self.database.reading() as connection:
            body: str | None = _of_undeleted(connection, _FIRST_WITH_REF, run=self.id, ref=ref)
        return body

    def strays(self) -> list[Row]:
        """Rows beyond the last commit, which only tampering leaves."""
        last = select(func.coalesce(func.max(commits.c.last_seq), 0)).where(commits.c.run_id == self.id)
        query = select(*(records.c[name] for name in Row._fields))
        query = query.where(records.c.run_id == self.id, records.c.seq > last.scalar_subquery())
        with self.database.reading() as connection:
            return [Row(*row) for row in connection.execute(query.order_by(records.c.seq))]

    def _commit_at(self, connection: Connection, step: int) -> Commit | None:
        rows = fetch(connection, _COMMIT_AT, run=self.id, step=step)
        return Commit(*rows[0]) if rows else None
