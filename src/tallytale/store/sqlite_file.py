"""A SQLite store as files: the database, and beside it the log of recent commits and that log's index."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL

CHECKPOINT_WAIT_SECONDS = 2


class SqliteFile:
    def __init__(self, name: str) -> None:
        self._path = Path(os.path.realpath(name))
        self._log, self._index = Path(f"{self._path}-wal"), Path(f"{self._path}-shm")

    def exists(self) -> bool:
        return os.access(self._path, os.F_OK)

    def is_read_only(self) -> bool:
        return self.exists() and not all(os.access(p, os.W_OK) for p in (self._path, self._path.parent))

    def has_log(self) -> bool:
        return self._log.exists()

    def has_index(self) -> bool:
        return self._index.exists()

    def frozen_url(self) -> URL:
        """Opens the database alone, with no locks and no new files. Only `stamp` then shows another's writing."""
        return URL.create("sqlite", database=self._path.as_uri(), query={"immutable": "1", "uri": "true"})

    def stamp(self) -> tuple[int, int] | None:
        with suppress(OSError):
            status = self._path.stat()
            return status.st_mtime_ns, status.st_size
        return None

    def copy_to(self, folder: str) -> URL:
        copy = Path(folder, "store.db")
        shutil.copyfile(self._path, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(self._log, f"{copy}-wal")
        return URL.create("sqlite", database=str(copy))

    def checkpoint(self, *, wait: bool) -> None:
        """Move the log's commits into the database. SQLite itself does so only when the last connection closes.

        If this fails, as on a full disk, the commits are still safe in the log.
        """
        uri = f"{self._path.as_uri()}?mode=rw"
        with suppress(sqlite3.Error), closing(sqlite3.connect(uri, CHECKPOINT_WAIT_SECONDS, uri=True)) as connection:
            connection.execute(f"PRAGMA wal_checkpoint({'FULL' if wait else 'PASSIVE'})")
