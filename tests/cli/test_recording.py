"""The run that ships with the package."""

from tests.support.command import exported, tallytale


def test_it_says_what_it_is_and_is_a_whole_run_that_audits_and_replays(tmp_path):
    db = ("--db", tmp_path / "new.db")
    first = tallytale("recording", *db).stdout
    assert first.startswith("This is a recording")
    assert tallytale("recording", *db).stdout == first
    assert tallytale("list", *db).stdout.count("recording") == 1
    tallytale("audit", *db)
    assert "identical" in tallytale("replay", *db).stdout
    assert any(line["type"] == "intent" and line.get("aim") for line in exported(*db, "--full"))


def test_it_never_takes_the_place_of_a_users_run(tmp_path):
    db = ("--db", tmp_path / "own.db", "--name", "recording")
    tallytale("run", "--years", 1, "--periods", 1, "--cast", 2, *db)
    before = exported(*db)
    assert "already holds" in tallytale("recording", *db[:2], status=2).stderr
    assert exported(*db) == before


def test_every_reader_says_that_it_is_a_recording_and_live_starts_a_world_of_its_own(tmp_path):
    db = ("--db", tmp_path / "new.db")
    tallytale("recording", *db)
    assert "A recording" in tallytale("chronicle", *db).stdout
    assert "A new world" in tallytale("live", "Priya", *db, input="").stderr
