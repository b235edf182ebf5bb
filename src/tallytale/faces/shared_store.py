"""The store of a world and its forks, which stays open until the last of them is closed."""

import os
import shutil
import tempfile
import threading
from pathlib import Path

from tallytale.store.store import Store


class SharedStore:
    """With no location it is a temporary one, and is removed in the end. Its maker is its first holder."""

    def __init__(self, location: str | None, *, create: bool) -> None:
        self._folder = tempfile.mkdtemp(prefix="tallytale-") if location is None else None
        self.store = Store(str(Path(self._folder, "world.db")) if self._folder else location or "", create=create)
        self._holders, self._process = 1, os.getpid()
        self._counting = threading.RLock()  # the collector may release it in the middle of another release

    def hold(self) -> "SharedStore":
        with self._counting:
            self._holders += 1
        return self

    def release(self) -> None:
        with self._counting:
            self._holders -= 1
            if self._holders or os.getpid() != self._process:
                return
        self.store.close()
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)
