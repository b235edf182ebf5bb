"""Five-year runs of the built-in cast, which benchmarks can share through a folder. Empty it when the code changes."""

import asyncio
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tallytale.store.store import Store
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import RunSettings


@contextmanager
def kept_run(pack: str, seed: int, folder: str | None) -> Iterator[Run]:
    """Played now, unless the folder has it."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(folder or scratch, f"{pack}-{seed}.db")
        path.parent.mkdir(parents=True, exist_ok=True)
        is_kept, loaded = path.exists(), load_pack(pack)
        with Store(str(path), create=True) as store:
            settings = RunSettings(seed, 5, 36, len(loaded.characters))
            run = Run.open(store, "run-1") if is_kept else Run.create(store, None, loaded, settings)
            asyncio.run(Runner(run).finish())
            yield Run.open(store, "run-1")
