"""`intervene` and `compare`, and a run with a seat and interventions that is killed while it waits."""

import json
import subprocess
import sys

import pytest

from tallytale.store.store import Store
from tallytale.world.runs.run import Run
from tests.support.command import exported, tallytale
from tests.support.seated import sitting

WAITS_FOR_EVER = """
import asyncio, sys
from tallytale.store.store import Store
from tallytale.world.runs.intervening import intervene
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.seats.seats import Seats

async def play(run):
    seats = Seats(Runner(run))
    await seats.take("Wilf")
    intervene(run, {"kind": "give", "character": "Wilf", "amount": 500})
    while (turn := await seats.turn("Wilf")).id != "1.2.act":
        await seats.move("Wilf", turn.id, {"auto": True})
    intervene(run, {"kind": "newcomer", "name": "Ada Quill"})
    intervene(run, {"kind": "take", "character": "Wilf", "amount": 200})
    print((await seats.turn("Wilf")).holdings[run.setting.money], flush=True)
    sys.stdin.read()

with Store(sys.argv[1]) as store:
    asyncio.run(play(Run.open(store, "seated")))
"""


@pytest.fixture
def db(tmp_path):
    return "--db", tmp_path / "store.db"


def words(result):
    return " ".join(result.output.split())


def test_a_what_if_from_fork_to_comparison(db):
    tallytale("run", "--years", 2, "--periods", 4, "--cast", 6, "--name", "a", *db)
    tallytale("fork", "--year", 1, "--as", "b", *db)
    assert "the same, entry for entry" in words(tallytale("compare", "a", *db))
    assert "Did you mean squall" in words(tallytale("intervene", "strike", "Wilf", "--hazard", "squal", *db, status=2))
    queued = words(tallytale("intervene", "strike", "Wilf", "--hazard", "squall", "--amount", 100, *db))
    assert "January, year 2" in queued and "Wilf Garbutt died" in queued
    tallytale("resume", *db)
    prose = words(tallytale("compare", "a", *db))
    assert "one history until January, year 2" in prose
    assert "Wilf Garbutt Dead in b, and alive in a." in prose
    found, mirrored = (json.loads(tallytale("compare", y, "--name", x, "--json", *db).stdout) for x, y in ("ba", "ab"))
    assert found["parting"]["here"] == found["interventions_here"][0] == mirrored["parting"]["there"]
    assert [each["year"] for each in found["years"]] == [1, 2]
    assert "an intervention by the run's owner" in words(tallytale("why", found["parting"]["here"]["id"], *db))
    marked = [each for each in exported(*db) if each.get("intervention") == "owner"]
    assert [each["kind"] for each in marked[:2]] == ["mishap", "death"]
    assert "--years 3" in words(tallytale("intervene", "newcomer", "Ada Quill", "--name", "a", *db))
    assert "with itself" in words(tallytale("compare", "b", *db, status=2))
    tallytale("run", "sect", "--years", 1, "--periods", 4, "--cast", 2, *db)
    assert "not of one world" in words(tallytale("compare", "a", *db, status=2))


def test_a_run_with_a_seat_and_interventions_survives_being_killed_while_it_waits(db):
    tallytale("run", "--years", 1, "--periods", 3, "--cast", 5, "--name", "plain", *db)
    tallytale("fork", "--year", 0, "--as", "seated", *db)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", WAITS_FOR_EVER, db[1]], **pipes) as process:
        try:
            purse = int(process.stdout.readline())
        finally:
            process.kill()
    assert process.returncode == -9

    with Store(str(db[1])) as store, sitting(Run.open(store, "seated"), "Wilf") as wilf:
        turn = wilf.turn()
        assert (turn.id, turn.holdings[wilf.seats.runner.run.setting.money]) == ("1.2.act", purse)
        while wilf.seats.runner.summoned:
            wilf.move({"auto": True})
        wilf.seats.leave("Wilf")
    entries = [each for each in exported("--name", "seated", *db) if each.get("intervention")]
    assert [(each["period"], each["kind"]) for each in entries if each["kind"] != "opening"] == [
        (1, "windfall"),
        (2, "arrive"),
        (2, "loss"),
    ]
    tallytale("fork", "--name", "seated", "--year", 1, "--as", "later", *db)
    tallytale("intervene", "give", "Ada Quill", "--amount", 5, *db)
    tallytale("resume", *db)
    assert sum(each.get("kind") == "windfall" for each in exported(*db)) == 2
    for name in ("seated", "later"):
        assert "is clean" in words(tallytale("audit", "--name", name, *db))
        assert "is identical" in words(tallytale("replay", "--name", name, *db))
