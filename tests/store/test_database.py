import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, text

from tallytale.errors import BadInput
from tallytale.store.store import Store
from tallytale.store.tables import REVISION, VERSION_TABLE, metadata


def test_the_migrations_give_the_tables_that_the_code_uses(store):
    with store.database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert context.get_current_revision() == REVISION
        assert compare_metadata(context, metadata) == []
        for name, table in metadata.tables.items():
            keys = inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert keys == table.primary_key.columns.keys()


@pytest.mark.parametrize(("revision", "complaint"), [("9999", "newer Tallytale"), ("0000", "unknown version")])
def test_a_store_of_another_version_is_refused(location, store, revision, complaint):
    with store.database.writing() as connection:
        connection.execute(text(f"UPDATE {VERSION_TABLE} SET version_num = :revision"), {"revision": revision})
    with pytest.raises(BadInput, match=complaint):
        Store(location)


def foreign_database(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize("create", [True, False])
@pytest.mark.parametrize(
    ("make", "complaint"),
    [(foreign_database, "another program's"), (lambda path: path.write_text("Dear diary,\n" * 50), "not a database")],
)
def test_someone_elses_file_is_refused_and_left_alone(tmp_path, make, complaint, create):
    path = tmp_path / "theirs.db"
    make(path)
    before = path.read_bytes()
    with pytest.raises(BadInput, match=complaint):
        Store(str(path), create=create)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_looking_for_a_store_does_not_make_one(tmp_path):
    with pytest.raises(BadInput, match="There is no store"):
        Store(str(tmp_path / "missing.db"))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "place", ["", ".", "no/such/folder.db", "://", "sqlite://", "mysql:///x", ":memory:", "sqlite:///:memory:"]
)
def test_a_place_that_can_hold_no_store_is_refused(monkeypatch, tmp_path, place):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadInput):
        Store(place, create=True)


@pytest.mark.parametrize("name", ["半山 宗.db", "100%?#.db"])
def test_a_file_name_is_taken_as_it_is(tmp_path, name):
    Store(str(tmp_path / name), create=True).close()
    assert [path.name for path in tmp_path.iterdir()] == [name]
