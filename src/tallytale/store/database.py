"""Connects to a database, brings its tables up to date, and puts its failures into plain words."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from tallytale.errors import BadInput, Stopped
from tallytale.store.tables import REVISION, VERSION_TABLE

LOCK_WAIT_SECONDS = 20
_MIGRATION_LOCK = 0x7A11E


class Database:
    def __init__(self, location: str, *, create: bool) -> None:
        url = _url(location)
        if url.database == ":memory:":
            raise BadInput("A store must outlast the command. Give --db a file name.")
        self.label = url.database if url.get_backend_name() == "sqlite" else url.set(query={}).render_as_string()
        if url.get_backend_name() == "sqlite" and not create and not Path(url.database or "").exists():
            raise BadInput(f"There is no store at {self.label}. Start a run first, or name the store with --db.")
        self.engine = _engine(url)
        try:
            self._migrate()
        except (Stopped, BadInput) as error:
            self.engine.dispose()
            raise BadInput(str(error)) from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._explained("read"), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which holds the write lock from its start."""
        with self._explained("written"), self.engine.begin() as connection:
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _explained(self, verb: str) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            cause = " ".join(str(error.orig).split())
            raise Stopped(f"The store {self.label} could not be {verb}: {cause}.") from error

    def _migrate(self) -> None:
        with self.reading() as connection:
            tables = inspect(connection).get_table_names()
            query = text(f"SELECT version_num FROM {VERSION_TABLE}")
            revision = connection.scalar(query) if VERSION_TABLE in tables else None
            if revision == REVISION:
                return
            if revision and revision > REVISION:
                raise BadInput(f"{self.label} was written by a newer Tallytale. Upgrade Tallytale to open it.")
            if connection.dialect.name == "sqlite":
                if tables and not revision:
                    raise BadInput(f"{self.label} is another program's database. Name a different file with --db.")
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")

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


def _url(location: str) -> URL:
    if not location.strip():
        raise BadInput("--db needs a file name or a URL.")
    if "://" not in location:
        return URL.create("sqlite", database=str(Path(location).expanduser()))
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        raise BadInput("--db is neither a file name nor a database URL.") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or not url.database:
        raise BadInput("--db takes a file name, sqlite:///FILE or postgresql://USER@HOST/DATABASE.")
    return url.set(drivername="sqlite")


def _engine(url: URL) -> Engine:
    if url.get_backend_name() == "postgresql":
        try:
            return create_engine(url, pool_pre_ping=True, connect_args={"connect_timeout": LOCK_WAIT_SECONDS})
        except ModuleNotFoundError:
            raise BadInput("PostgreSQL needs a driver: install Tallytale with its [postgres] extra.") from None
    engine = create_engine(url, max_overflow=-1, connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None})

    @event.listens_for(engine, "connect")
    def tune(connection: Any, _record: object) -> None:
        # With WAL this survives any crash of the process. A power cut may lose the last commits, but never part of one.
        connection.execute("PRAGMA synchronous=NORMAL")

    return engine
