"""The runs and games that a database holds."""

import lzma
import time
from collections.abc import Iterator
from itertools import count
from types import TracebackType
from typing import Any, Literal, Self

import msgspec
from sqlalchemy import Connection, Table, delete, func, insert, literal, select, tuple_, update

from tallytale.errors import BadInput
from tallytale.store import tables
from tallytale.store.database import Database
from tallytale.store.stream import DELETED, Stream, insert_if_new, require_undeleted

StreamKind = Literal["run", "game", "case", "npc", "calibration"]

LONGEST_NAME = 100

_STREAM_TABLES = (tables.commits, tables.records, tables.snapshots, tables.calls)
_ROWS_SWEPT_AT_ONCE = 500
_SWEEP_PAUSE_SECONDS = 0.01


class Holding(msgspec.Struct, frozen=True):
    """A run, a game, an uploaded case or an NPC. A game's steps are its moves."""

    name: str
    kind: StreamKind
    title: str
    steps: int


class _Packed(msgspec.Struct):
    source: str
    settings: str
    rows: dict[str, list[dict[str, Any]]]  # by table


class _Titled(msgspec.Struct):
    title: str


class Store:
    def __init__(self, location: str, *, create: bool = False) -> None:
        self.location = location
        self.database = Database(location, create=create)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, traceback: TracebackType | None) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def names(self, kind: StreamKind) -> list[str]:
        """Oldest first."""
        query = select(tables.runs.c.name).where(tables.runs.c.kind == kind).order_by(tables.runs.c.id)
        with self.database.reading() as connection:
            return list(connection.scalars(query))

    def holdings(self) -> list[Holding]:
        """Oldest first."""
        runs, commits = tables.runs.c, tables.commits.c
        steps = select(func.count()).where(commits.run_id == runs.id).scalar_subquery()
        query = (
            select(runs.name, runs.kind, runs.source, steps)
            .where(runs.kind.not_in([DELETED, "calibration"]))
            .order_by(runs.id)
        )
        with self.database.reading() as connection:
            rows = connection.execute(query.execution_options(yield_per=100))
            return [Holding(name, kind, _title(source), steps) for name, kind, source, steps in rows]

    def find(self, kind: StreamKind, name: str | None) -> Stream | None:
        """The run or game of that name, or with no name the latest."""
        query = select(tables.runs).where(tables.runs.c.kind == kind).order_by(tables.runs.c.id.desc()).limit(1)
        if name is not None:
            if not name.isprintable():
                return None
            query = query.where(tables.runs.c.name == name)
        with self.database.reading() as connection:
            row = connection.execute(query).first()
        return Stream(self.database, row.id, row.name, row.source, row.settings) if row else None

    def open(self, kind: StreamKind, name: str | None) -> Stream:
        if stream := self.find(kind, name):
            return stream
        if names := self.names(kind):
            raise BadInput(f"{self.database.label} has no {kind} named {name!r}. It has: {', '.join(names[-12:])}.")
        raise BadInput(f"{self.database.label} holds no {kind} yet.")

    def create(self, kind: StreamKind, name: str | None, source: str, settings: str) -> Stream:
        """With no name, the first free one of run-1, run-2 and so on. Nothing is ever overwritten."""
        with self.database.writing() as connection:
            return self._create(connection, kind, name, source, settings)

    def copy(self, original: Stream, name: str | None, settings: str, last_step: int) -> Stream:
        """A new run that shares the original's history up to and including a step."""
        with self.database.writing() as connection:
            require_undeleted(connection, original.id, hold=True)
            copied = self._create(connection, "run", name, original.source, settings)
            for table in _STREAM_TABLES:
                others = [column for column in table.c if column.name != "run_id"]
                rows = select(literal(copied.id), *others).where(
                    table.c.run_id == original.id, table.c.step <= last_step
                )
                connection.execute(insert(table).from_select(["run_id", *(column.name for column in others)], rows))
        return copied

    def packed(self, run: Stream) -> bytes:
        """All of a run, to be unpacked in any store."""
        rows = {}
        with self.database.reading() as connection:
            for table in _STREAM_TABLES:
                query = select(*(column for column in table.c if column.name != "run_id"))
                found = connection.execute(query.where(table.c.run_id == run.id).order_by(*table.primary_key))
                rows[table.name] = [dict(row) for row in found.mappings()]
        return lzma.compress(msgspec.json.encode(_Packed(run.source, run.settings, rows)))

    def unpack(self, packed: bytes, name: str) -> Stream:
        """If that name already holds this very run, it is left as it is."""
        run = msgspec.json.decode(lzma.decompress(packed), type=_Packed)
        digests = [row["digest"] for row in run.rows[tables.commits.name]]
        if (kept := self.find("run", name)) and [each.digest for each in kept.commits()[: len(digests)]] == digests:
            return kept
        with self.database.writing() as connection:
            stream = self._create(connection, "run", name, run.source, run.settings)
            for table in (table for table in _STREAM_TABLES if run.rows[table.name]):
                connection.execute(insert(table).values(run_id=stream.id), run.rows[table.name])
        return stream

    def delete(self, name: str) -> StreamKind:
        """Forks and games have their own copies of what they came from. Whoever is writing gets `Deleted`."""
        runs, row = tables.runs.c, None
        with self.database.writing() as connection:
            if name.isprintable():
                query = select(runs.id, runs.kind).where(runs.name == name, runs.kind != DELETED)
                row = connection.execute(query.with_for_update()).first()
            if row is None:
                raise BadInput(f"{self.database.label} holds nothing named {name!r}. Nothing was deleted.")
            # No name that a user gives has a slash.
            emptied = {"name": f"/{row.id}", "kind": DELETED, "source": "", "settings": ""}
            connection.execute(update(tables.runs).where(runs.id == row.id).values(emptied))
        for table in (*_STREAM_TABLES, tables.seat_tokens):
            self._sweep(table)
        kind: StreamKind = row.kind
        return kind

    def _sweep(self, table: Table) -> None:
        """A little at a time, since SQLite has one writer. It also finishes any sweep that was cut short."""
        deleted = select(tables.runs.c.id).where(tables.runs.c.kind == DELETED)
        some = select(*table.primary_key).where(table.c.run_id.in_(deleted)).limit(_ROWS_SWEPT_AT_ONCE)
        while True:
            with self.database.writing() as connection:
                if not connection.execute(delete(table).where(tuple_(*table.primary_key).in_(some))).rowcount:
                    return
            time.sleep(_SWEEP_PAUSE_SECONDS)

    def _create(self, connection: Connection, kind: StreamKind, name: str | None, source: str, settings: str) -> Stream:
        if name is not None and not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
            raise BadInput(f"A name needs 1 to {LONGEST_NAME} printable characters.")
        if name is not None and ("/" in name or not name.strip(".")):
            raise BadInput("A name is part of a web address, so it cannot have a slash or be only dots.")
        for candidate in _free_names(connection, kind) if name is None else [name]:
            if insert_if_new(connection, tables.runs, name=candidate, kind=kind, source=source, settings=settings):
                run_id = connection.execute(
                    select(tables.runs.c.id).where(tables.runs.c.name == candidate)
                ).scalar_one()
                return Stream(self.database, run_id, candidate, source, settings)
        raise BadInput(f"{self.database.label} already holds {name!r}. Choose another name; nothing was changed.")


def _title(source: str) -> str:
    """What is damaged must still be listed, so that it can be deleted."""
    try:
        return msgspec.json.decode(source, type=_Titled).title
    except msgspec.DecodeError:
        return ""


def _free_names(connection: Connection, kind: StreamKind) -> Iterator[str]:
    # Trying the taken ones too would use up an id for each in PostgreSQL.
    taken = set(connection.scalars(select(tables.runs.c.name).where(tables.runs.c.name.startswith(f"{kind}-"))))
    return (name for number in count(1) if (name := f"{kind}-{number}") not in taken)
