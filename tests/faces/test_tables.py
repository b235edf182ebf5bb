"""Holds each table against the export, and against the world that the engine rebuilds."""

import gzip
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest

from tallytale import BadInput, World
from tallytale.store.store import Store
from tallytale.world.runs.run import Run
from tests.support.command import exported

NAMES = ("transactions", "postings", "holdings", "ties", "standings", "claims", "memories", "characters")
RELEASED = Path(__file__).parents[1] / "stored" / "7e43063" / "store.sql.gz"


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    """The release's two runs, and one that has stopped in mid-year after a death and an arrival."""
    path = tmp_path_factory.mktemp("tables") / "store.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(gzip.decompress(RELEASED.read_bytes()).decode())
    with World.start(years=2, periods=8, db=path, name="today") as world:
        world.intervene("begin", character="Wilf", standing="betrothed", other="Dorcas")
        world.step()
        world.intervene("newcomer", name="Ada Stranger")
        world.intervene("strike", character="Wilf", hazard="squall", amount=pd.Series([100]).max())
        for _ in range(10):
            world.step()
    return path


@pytest.fixture(scope="module", params=["today", "built-in", "modelled"])
def name(request):
    return request.param


@pytest.fixture(scope="module")
def world(db, name):
    with World.open(db, name) as world:
        yield world


@pytest.fixture(scope="module")
def run(db, name):
    with Store(str(db)) as store:
        yield Run.open(store, name)


@pytest.fixture(scope="module")
def lines(db, name):
    everything = exported("--full", "--db", db, "--name", name)
    return lambda kind: [line for line in everything if line["type"] == kind]


def columns(rows, *keys):
    return [tuple(row.get(key) for key in keys) for row in rows]


def books_at(run, year, period):
    return run.world_at(run.settings.step_of(year, period)).books


@pytest.mark.parametrize("table", NAMES)
def test_rows_are_flat_and_have_the_same_keys(world, name, table):
    rows = world.table(table)
    assert rows or name != "today"
    assert len({tuple(row) for row in rows}) <= 1
    assert {type(value) for row in rows for value in row.values()} <= {str, int, float, bool, type(None)}
    assert len(pd.DataFrame(rows)) == len(rows)


def test_transactions_and_postings_are_the_ledgers(world, lines):
    keys = ("id", "year", "period", "kind", "actor", "target")
    assert columns(world.table("transactions"), *keys) == columns(lines("transaction"), *keys)
    posted = [each | {"transaction": line["id"]} for line in lines("transaction") for each in line["postings"]]
    keys = ("transaction", "account", "asset", "amount")
    assert columns(world.table("postings"), *keys) == columns(posted, *keys)


def test_holdings_are_the_sum_of_the_postings_until_then(world, lines):
    rows = world.table("holdings", every="period")
    moments = sorted(set(columns(rows, "year", "period")))
    assert set(columns(lines("transaction"), "year", "period")) <= set(moments)
    for moment in moments:
        sums = Counter()
        for line in (line for line in lines("transaction") if (line["year"], line["period"]) <= moment):
            for each in line["postings"]:
                sums[each["account"], each["asset"]] += each["amount"]
        then = [row for row in rows if (row["year"], row["period"]) == moment and row["amount"]]
        assert {(f"character:{row['character']}", row["asset"]): row["amount"] for row in then} == {
            key: amount for key, amount in sums.items() if amount and key[0].startswith("character:")
        }


def test_by_default_states_are_given_at_the_opening_each_years_end_and_now(db):
    world = World.open(db, "today")
    for table in ("holdings", "ties"):
        wanted = [row for row in world.table(table, every="period") if row["time"] in (0, 1, 1 + 3 / 8)]
        assert world.table(table) == wanted
        assert sorted(set(columns(wanted, "year", "period"))) == [(0, 0), (1, 8), (2, 3)]


def test_ties_and_worth_are_those_of_the_world_at_each_moment(world, run):
    ties, holdings = world.table("ties"), world.table("holdings")
    for year, period in set(columns(holdings, "year", "period")):
        books = books_at(run, year, period)
        living = [who for who in books.people if books.is_alive(who)]
        then = [row for row in ties if (row["year"], row["period"]) == (year, period)]
        scales = list(run.setting.pack.scales)
        assert {(row["character"], row["other"]): [row[f"felt_{key}"] for key in scales] for row in then} == {
            (who, other): [books.feeling(who, other, key) for key in scales]
            for who in living
            for other in books.people[who].feelings
            if other in living
        }
        for who in living:
            own = [row for row in holdings if (row["year"], row["period"], row["character"]) == (year, period, who)]
            assert own and sum(row["worth"] for row in own) == run.setting.worth(books.balances[f"character:{who}"])


def test_the_standings_in_force_at_any_time_are_the_ledgers(world, run):
    rows = world.table("standings")
    for year, period, time in set(columns(world.table("holdings", every="period"), "year", "period", "time")):
        in_force = [row for row in rows if row["time"] <= time and (row["ended_time"] or float("inf")) > time]
        assert set(columns(in_force, "id", "standing", "holder", "other")) == {
            (each.id, each.kind, each.holder, each.other) for each in books_at(run, year, period).standings.values()
        }


def test_claims_and_memories_are_those_on_record(world, lines):
    keys = ("id", "year", "speaker", "candour", "backed_by", "rumour", "kind", "actor", "target")
    said = [line | line["claim"] for line in lines("assertion")]
    assert columns(world.table("claims"), *keys) == columns(said, *keys)
    keys = ("id", "character", "truth_status")
    assert columns(world.table("memories"), *keys, "text") == columns(lines("life_event"), *keys, "summary")
    assert columns(world.table("characters"), "id", "name") == columns(lines("character"), "id", "name")


def test_the_dead_and_the_newcomer_are_marked(db):
    world = World.open(db, "today")
    people = {row["name"]: row for row in world.table("characters")}
    assert columns([people["Wilf Garbutt"], people["Ada Stranger"]], "status", "gone_year", "arrived_year") == [
        ("dead", 1, 0),
        ("alive", None, 1),
    ]
    engagement = next(row for row in world.table("standings") if row["began_by"] == "intervention")
    assert (engagement["ended_period"], engagement["ended_by"]) == (2, "departure")


def test_an_unknown_name_lists_the_known(db):
    with pytest.raises(BadInput) as refused:
        World.open(db).table("wealth")
    assert all(name in str(refused.value) for name in ("wealth", *NAMES))
    with pytest.raises(BadInput, match='"year" or "period"'):
        World.open(db).table("ties", every="day")
