"""What users have stored must open in every later release. Each `.sql.gz` here is a store that a release wrote.

Add one whenever a stored format changes, and never edit one. It holds `run-1`, stopped in the middle of its second
year, and `game-1`, a game of the theatre case at the prop master's second lie.
"""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.command import exported, tallytale


@pytest.fixture(params=sorted(Path(__file__).parent.glob("*.sql.gz")), ids=lambda path: path.name)
def where(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "store.db")) as database:
        database.executescript(gzip.decompress(request.param.read_bytes()).decode())
    return "--db", tmp_path / "store.db"


def test_a_stored_run_reads_audits_and_goes_on(where):
    before = [line for line in exported(*where) if line["type"] != "balance"]
    assert "is clean" in tallytale("audit", *where).stdout
    assert "Year 1" in tallytale("life", "Wilf", *where).stdout
    tallytale("resume", *where)
    assert exported(*where)[: len(before)] == before
    assert "is clean" in tallytale("audit", *where).stdout


def test_a_stored_run_replays_unless_the_version_of_the_rules_has_been_raised(where):
    said = tallytale("replay", *where).stdout
    assert "identical" in said or "only audited" in said


def test_a_stored_game_goes_on(where):
    played = tallytale("play", "--name", "game-1", "--trace", *where, input="show prop-master E9")
    assert json.loads(played.stdout).items() >= {"facts": ["F07"], "lie": None, "pressure": 5}.items()
