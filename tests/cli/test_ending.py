"""How a command ends when it is signalled, or cannot write to its standard streams."""

import shlex
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.command import COMMAND, start, tallytale
from tests.support.programs import require
from tests.support.server import client

SIGNALS = [signal.SIGTERM, signal.SIGHUP, signal.SIGINT]
SMALL = ("--years", 1, "--periods", 2, "--cast", 4)


def commits_in(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM commits").fetchone()[0]


def ended(process, how, store):
    """The commits in a copy of the database file alone. Another connection keeps SQLite from tidying by itself."""
    with closing(sqlite3.connect(store)) as other:
        other.execute("SELECT count(*) FROM commits").fetchall()
        process.send_signal(how)
        process.wait(60)
        assert "Traceback" not in process.communicate()[1]
        copy = shutil.copy(store, store.with_name("copy.db"))
    assert how is signal.SIGINT or process.returncode == -how
    assert commits_in(copy) == commits_in(store)
    return commits_in(copy)


@pytest.mark.parametrize("how", SIGNALS)
def test_a_signalled_server_leaves_every_move_in_the_database_file(tmp_path, how):
    process = start("serve", "--port", 0, "--db", tmp_path / "store.db")
    with client(process.stderr.readline().split()[-1].rstrip("/")) as api:
        game = api.post("games", json={"case": "theatre"}).json()["id"]
        api.post(f"games/{game}/moves", json={"line": "search corridor"}).raise_for_status()
    assert ended(process, how, tmp_path / "store.db") == 1


@pytest.mark.parametrize("how", SIGNALS)
def test_a_signalled_game_leaves_every_move_in_the_database_file(tmp_path, how):
    process = start("play", "--trace", "--db", tmp_path / "store.db")
    print("search corridor", file=process.stdin, flush=True)
    process.stdout.readline()
    assert ended(process, how, tmp_path / "store.db") == 1


@pytest.mark.parametrize("how", SIGNALS)
def test_a_signalled_run_leaves_every_period_in_the_database_file(tmp_path, how):
    process = start("run", "--years", 9000, "--periods", 2, "--cast", 4, "--db", tmp_path / "store.db")
    next(line for line in process.stderr if "year end" in line)
    assert ended(process, how, tmp_path / "store.db") >= 3


def test_a_background_job_ends_on_sigterm_but_not_on_a_signal_that_it_was_told_to_ignore(tmp_path):
    line = f"trap '' INT HUP; exec {shlex.join(COMMAND)} run --years 9000 --periods 2 --cast 4"
    process = subprocess.Popen(["sh", "-c", line], cwd=tmp_path, stderr=subprocess.PIPE, encoding="utf-8")
    for how in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        next(said for said in process.stderr if "year end" in said)
        process.send_signal(how)
    assert "tallytale resume" in process.communicate(timeout=60)[1]
    assert process.returncode == -signal.SIGTERM
    assert [path.name for path in tmp_path.iterdir()] == ["tallytale.db"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    require(Path("/dev/full").exists(), "this needs /dev/full")
    folder = tmp_path_factory.mktemp("ending")
    tallytale("run", *SMALL, "--db", folder / "tallytale.db")
    return folder


def in_shell(line, folder, **streams):
    command = ["sh", "-c", f"exec {shlex.join(COMMAND)} {line}"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run(command, cwd=folder, input="notebook\n", encoding="utf-8", timeout=120, **streams)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *((f"{each} >/dev/full", "No space left on device") for each in ("--help", "audit", "export", "play --trace")),
        *((f"{each} >&-", "Bad file descriptor") for each in ("--version", "case list", "export")),
    ],
)
def test_results_that_cannot_be_written_give_one_line_and_status_1(folder, line, cause):
    done = in_shell(line, folder)
    assert (done.returncode, done.stderr.count(f"Standard output could not be written: {cause}.\n")) == (1, 1)
    assert "Traceback" not in done.stderr and "Exception" not in done.stderr


@pytest.mark.parametrize("command", ["export", "audit"])
def test_a_reader_that_leaves_ends_the_command_quietly(folder, command):
    process = start(command, "--db", folder / "tallytale.db")
    process.stdout.close()
    assert (process.stderr.read(), process.wait(60)) == ("", 1)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("run --db other.db --years 1 --periods 1 --cast 3 2>/dev/full", 0),
        ("audit --name nobody 2>/dev/full", 2),
        ("--nonsense 2>&-", 2),
        ("play <&- 2>&-", 0),
        ("audit >/dev/full 2>&1", 1),
    ],
)
def test_losing_standard_error_changes_neither_the_work_nor_the_status(folder, line, status):
    done = in_shell(line, folder)
    assert (done.returncode, bool(done.stdout)) == (status, status == 0)
