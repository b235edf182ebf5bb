"""Connects to a database, brings its tables up to date, and puts its failures into plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from tempfile import TemporaryDirectory
from threading import RLock
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from tallytale.errors import BadInput, Stopped
from tallytale.store.location import label_of, url_of
from tallytale.store.prepared import sqlite_of
from tallytale.store.sqlite_file import SqliteFile
from tallytale.store.tables import REVISION, VERSION_TABLE, metadata

LOCK_WAIT_SECONDS = 20
# A writer whose machine vanishes leaves its transaction open. The server ends it after this long.
SILENT_WRITER_SECONDS = 60
_MIGRATION_LOCK = 0x7A11E
_WHOLE_ENCODINGS = ("UTF8", "SQL_ASCII")
_CONNECTION_DEFAULTS = {"connect_timeout": "20", "keepalives_idle": "30", "keepalives_interval": "10"}


class Database:
    def __init__(self, location: str, *, create: bool) -> None:
        self._writer = RLock()
        url = url_of(location)
        self.label = label_of(url)
        self._file = SqliteFile(url.database or "") if url.get_backend_name() == "sqlite" else None
        if self._file and not create and not self._file.exists():
            raise self._missing()
        self._frozen_at: tuple[int, int] | None = None
        self._is_copy = self._has_written = self._is_closed = False
        self._is_read_only = bool(self._file and self._file.is_read_only())
        self.engine = _engine(url)
        try:
            if self._file and self._is_read_only:
                self._open_read_only(self._file)
            else:
                self._migrate(create)
        except (Stopped, BadInput) as error:
            self.engine.dispose()
            raise BadInput(str(error)) from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._explained("read"), self.engine.connect() as connection:
                yield connection
        except Stopped:
            self._require_unchanged()
            raise
        self._require_unchanged()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction. In SQLite it holds the write lock from its start; PostgreSQL locks row by row."""
        if self._is_copy or self._frozen_at:
            raise Stopped(f"The store {self.label} could not be written: it or its folder is read-only.")
        self._has_written = True
        with self._turn_to_write(), self._explained("written"), self.engine.begin() as connection:
            if driver := sqlite_of(connection):
                driver.execute("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql(
                    f"SELECT set_config('idle_in_transaction_session_timeout', '{SILENT_WRITER_SECONDS}s', true), "
                    f"set_config('lock_timeout', '{SILENT_WRITER_SECONDS + LOCK_WAIT_SECONDS}s', true)"
                )
            yield connection
        if self._is_closed:  # a thread finished its step while the command was ending
            self.close()

    def close(self) -> None:
        self.engine.dispose()
        self._is_closed = True
        if self._file and not self._is_read_only:
            self._file.checkpoint(wait=self._has_written)

    def _turn_to_write(self) -> AbstractContextManager[object]:
        """SQLite's own writers sleep between tries, so this process's threads queue here instead."""
        return self._writer if self.engine.dialect.name == "sqlite" else nullcontext()

    def _open_read_only(self, file: SqliteFile) -> None:
        """In place if possible. A log with no index, or tables of an older version, need a private copy."""
        if not file.has_log():
            self._frozen_at, self.engine = file.stamp(), _engine(file.frozen_url())
        if not file.has_log() or file.has_index():
            with self.reading() as connection:
                if _revision(connection) == REVISION:
                    return
        self.engine.dispose()
        try:
            folder = TemporaryDirectory(prefix="tallytale-")
            self._frozen_at, self.engine = file.stamp(), _engine(file.copy_to(folder.name))
        except OSError as error:
            raise Stopped(f"The read-only store {self.label} could not be copied: {error.strerror}.") from None
        event.listen(self.engine, "engine_disposed", lambda _: folder.cleanup())
        self._require_unchanged()
        self._frozen_at = None
        self._migrate(create=False)
        self._is_copy = True

    def _require_unchanged(self) -> None:
        if self._file and self._frozen_at and self._file.stamp() != self._frozen_at:
            raise Stopped(f"The store {self.label} is read-only here, and was changed while it was read. Start again.")

    @contextmanager
    def _explained(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            # PostgreSQL's further lines quote statements and rows.
            said = str(error.orig if isinstance(error, DBAPIError) else error)
            cause = " ".join(said.partition("\n")[0].split()).rstrip(".")
            raise Stopped(f"The store {self.label} could not be {verb}: {cause}.") from error
        except PoolTimeout as error:
            raise Stopped(f"The store {self.label} could not be {verb}: every connection is busy.") from error

    def _missing(self) -> BadInput:
        return BadInput(f"There is no store at {self.label}. Start a run first, or name the store with --db.")

    def _require_room(self, connection: Connection, tables: list[str], create: bool) -> None:
        """A server's database may be shared with other programs, as long as no names clash."""
        if not create:
            raise self._missing()
        if taken := sorted(metadata.tables.keys() & tables):
            raise BadInput(f"{self.label} has another program's table {taken[0]!r}. Name a different database.")
        if (encoding := connection.scalar(text("SHOW server_encoding"))) not in _WHOLE_ENCODINGS:
            raise BadInput(f"{self.label} keeps text in {encoding}. Create a database with the encoding UTF8.")

    def _migrate(self, create: bool) -> None:
        with self.reading() as connection:
            tables, revision = inspect(connection).get_table_names(), _revision(connection)
            if revision == REVISION:
                return
            if revision and revision > REVISION:
                raise BadInput(f"{self.label} was written by a newer Tallytale. Upgrade Tallytale to open it.")
            if connection.dialect.name == "sqlite":
                if tables and not revision:
                    raise BadInput(f"{self.label} is another program's database. Name a different file with --db.")
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            elif not revision:
                self._require_room(connection, tables, create)

        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", "tallytale.store:migrations")
        with self.writing() as connection:
            if connection.dialect.name == "postgresql":
                connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError:
                raise BadInput(f"{self.label} has tables of an unknown version, {revision!r}.") from None


def _revision(connection: Connection) -> str | None:
    query = text(f"SELECT version_num FROM {VERSION_TABLE}")
    return connection.scalar(query) if inspect(connection).has_table(VERSION_TABLE) else None


def _engine(url: URL) -> Engine:
    if url.get_backend_name() == "postgresql":
        try:
            query = {**_CONNECTION_DEFAULTS, **url.query, "client_encoding": "utf8"}
            return create_engine(url.set(query=query), pool_pre_ping=True, isolation_level="READ COMMITTED")
        except ImportError:
            raise BadInput("PostgreSQL needs a driver: install Tallytale with its [postgres] extra.") from None
        except ArgumentError:
            raise BadInput("The hosts and ports in --db cannot be understood.") from None
    engine = create_engine(url, max_overflow=-1, connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None})

    @event.listens_for(engine, "connect")
    def tune(connection: Any, _record: object) -> None:
        # With WAL this survives any crash of the process. A power cut may lose the last commits, but never part of one.
        connection.execute("PRAGMA synchronous=NORMAL")

    return engine
