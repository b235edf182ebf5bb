"""Listing and deleting, on every back end."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from sqlalchemy import func, select

from tallytale.errors import BadInput
from tallytale.store import tables
from tallytale.store.store import Holding
from tallytale.store.stream import Deleted, Row, Snapshot, insert_if_new
from tests.support.command import tallytale

ROWS = [Row("note", str(number)) for number in range(1200)]


def rows_left(store, stream):
    with store.database.reading() as connection:
        return sum(
            connection.scalar(select(func.count()).where(table.c.run_id == stream.id))
            for table in (tables.commits, tables.records, tables.snapshots, tables.calls)
        )


def test_deleting_a_run_leaves_none_of_it_and_all_of_its_fork(store, stream):
    stream.commit(0, ROWS, snapshot=Snapshot(0, 1, "{}"))
    fork = store.copy(stream, "fork", "{}", 0)
    assert store.delete("first") == "run"
    assert (rows_left(store, stream), rows_left(store, fork)) == (0, 1202)
    assert store.holdings() == [Holding("fork", "run", "", 1)]


def test_whoever_still_holds_a_deleted_run_cannot_touch_the_next_of_its_name(store, stream):
    stream.commit(0, ROWS[:1])
    store.delete("first")
    successor = store.create("run", "first", "another pack", "its settings")
    successor.commit(0, ROWS[1:2])

    def record_call():
        with store.database.writing() as connection:
            insert_if_new(connection, tables.calls, run_id=stream.id)

    for attempt in (
        lambda: stream.commit(0, ROWS[:1]),
        lambda: stream.commit(1, ROWS[:1]),
        lambda: stream.change_settings("other"),
        lambda: list(stream.read()),
        lambda: stream.first_with("key"),
        lambda: list(stream.read(steps=range(1, 2))),
        lambda: store.copy(stream, "fork", "{}", 0),
        record_call,
    ):
        with pytest.raises(Deleted):
            attempt()
    assert list(successor.read()) == [(0, "1")] and store.open("run", "first").settings == "its settings"
    assert store.names("run") == ["first"]


def test_a_run_deleted_while_it_is_written_leaves_no_rows(store, stream):
    def write():
        for step in count(1):
            stream.commit(step, ROWS[:3])

    stream.commit(0, ROWS)
    with ThreadPoolExecutor() as pool:
        writing = pool.submit(write)
        store.delete("first")
        assert isinstance(writing.exception(), Deleted)
    assert rows_left(store, stream) == 0


@pytest.mark.parametrize("name", ["second", "", "%", "/1", "fir\0st", "\ud800"])
def test_only_an_exact_name_deletes(store, stream, name):
    with pytest.raises(BadInput, match="holds nothing named"):
        store.delete(name)
    assert store.names("run") == ["first"]


def test_the_commands_list_and_delete(location):
    tallytale("run", "--years", 1, "--periods", 2, "--cast", 3, "--db", location)
    tallytale("play", "theatre", "--db", location, input="search lodge")
    run, game = tallytale("list", "--db", location).stdout.splitlines()
    assert run.startswith("run-1   run ") and run.endswith("(4 steps)") and game.endswith("(1 move)")
    assert tallytale("delete", "run-1", "--db", location).stdout == "Deleted the run run-1.\n"
    assert tallytale("list", "--db", location).stdout.splitlines() == [game]
    tallytale("delete", "run-1", "--db", location, status=2)
