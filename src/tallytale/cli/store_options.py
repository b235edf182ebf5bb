"""The options shared by every command that uses a store."""

from __future__ import annotations

import functools
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from tallytale.store.store import Store
    from tallytale.world.runs.run import Run

Result = TypeVar("Result")

DEFAULT_STORE = "tallytale.db"


@dataclass(frozen=True)
class StoreChoice:
    location: str
    name: str | None

    def store(self, *, create: bool = False) -> Store:
        from tallytale.store.store import Store

        return Store(self.location, create=create)

    @contextmanager
    def run(self) -> Iterator[Run]:
        from tallytale.world.runs.run import Run

        with self.store() as store:
            yield Run.open(store, self.name)

    def command(self, verb: str, name: str | None, *flags: str) -> str:
        """A command line for the same store, to show to the user. A URL is not repeated: it may hold a password."""
        location = "URL" if "://" in self.location else self.location
        where = [] if location == DEFAULT_STORE else ["--db", location]
        return f"tallytale {verb} {shlex.join([*where, *(['--name', name] if name else []), *flags])}"


def store_options(command: Callable[..., Result]) -> Callable[..., Result]:
    """Adds --db and --name to a command, which receives them as one `where: StoreChoice`."""

    @click.option("--db", default=DEFAULT_STORE, metavar="FILE_OR_URL", show_default=True, help="The store.")
    @click.option("--name", metavar="NAME", help="The run or game.  [default: a new one, or else the latest]")
    @functools.wraps(command)
    def with_store(*arguments: Any, db: str, name: str | None, **options: Any) -> Result:
        return command(*arguments, where=StoreChoice(db, name), **options)

    return with_store
