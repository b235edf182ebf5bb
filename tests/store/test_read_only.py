"""A store that its reader really cannot write to."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tallytale.errors import Stopped
from tallytale.store.store import Store
from tests.support.command import COMMAND, tallytale
from tests.support.programs import require

SMALL = ("--years", 1, "--periods", 2, "--cast", 4)


def as_reader(*arguments):
    """Root may write anywhere, until it gives up that right."""
    without_rights = []
    if os.geteuid() == 0:
        require(shutil.which("setpriv"), "install util-linux's `setpriv`")
        without_rights = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    return subprocess.run([*without_rights, *COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("beside", "file_mode", "folder_mode"),
    [
        ((), 0o444, 0o555),
        ((), 0o644, 0o555),
        ((), 0o444, 0o755),
        (("-wal",), 0o444, 0o555),
        (("-wal", "-shm"), 0o444, 0o555),
    ],
)
def test_it_is_read_whole_and_left_as_it_was(tmp_path, beside, file_mode, folder_mode):
    original, folder = tmp_path / "store.db", tmp_path / "档案 100%?#"
    folder.mkdir()
    tallytale("run", *SMALL, "--db", original)
    if beside:
        with Store(str(original)) as store:
            run = store.open("run", None)
            store.copy(run, "only in the log", run.settings, 99)
            for suffix in ("", *beside):
                shutil.copy(f"{original}{suffix}", folder)
    else:
        shutil.copy(original, folder)
    for path in folder.iterdir():
        path.chmod(file_mode)
    folder.chmod(folder_mode)
    before, where = contents(folder), ("--db", folder / "store.db")

    for command in ("audit", "export"):
        done = as_reader(command, *where)
        assert (done.stdout, done.stderr) == (tallytale(command, "--db", original).stdout, "")
    refused = as_reader("fork", "--year", 1, "--as", "new", *where)
    assert refused.returncode == 1
    assert "could not be written" in refused.stderr and "readonly" in refused.stderr.replace("-", "")
    assert contents(folder) == before


def test_a_change_by_its_owner_during_the_reading_is_reported(tmp_path, monkeypatch):
    Store(str(tmp_path / "store.db"), create=True).close()
    monkeypatch.setattr("tallytale.store.sqlite_file.SqliteFile.is_read_only", lambda _: True)
    with Store(str(tmp_path / "store.db")) as store:
        assert store.names("run") == []
        with closing(sqlite3.connect(tmp_path / "store.db")) as owner:
            owner.execute("CREATE TABLE grown (text)")
        with pytest.raises(Stopped, match="changed while it was read"):
            store.names("run")
