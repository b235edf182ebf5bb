"""Runs the statements that every step or move needs. Each must be built once and kept, with its values bound by name.

SQLAlchemy takes several times as long over one as SQLite does, so there it only writes the text.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, Insert, Select
from sqlalchemy.dialects import sqlite

Query = Select[*tuple[Any, ...]]


def fetch(connection: Connection, query: Query, **values: object) -> Sequence[Sequence[Any]]:
    if driver := sqlite_of(connection):
        text, fixed = _for_sqlite(query)
        return driver.execute(text, {**fixed, **values}).fetchall()
    return connection.execute(query, values).all()


def add(connection: Connection, statement: Insert, values: Mapping[str, object]) -> bool:
    """Whether a row was added. `values` has every column."""
    if driver := sqlite_of(connection):
        return driver.execute(_for_sqlite(statement)[0], values).rowcount == 1
    return connection.execute(statement, values).rowcount == 1


def sqlite_of(connection: Connection) -> sqlite3.Connection | None:
    driver: object = connection.connection.dbapi_connection
    return driver if isinstance(driver, sqlite3.Connection) else None


@cache
def _for_sqlite(statement: Query | Insert) -> tuple[str, Mapping[str, object]]:
    """The text, and the values that the statement itself gives."""
    compiled = statement.compile(dialect=sqlite.dialect(paramstyle="named"))
    return str(compiled), {name: bind.value for bind, name in compiled.bind_names.items() if not bind.required}
