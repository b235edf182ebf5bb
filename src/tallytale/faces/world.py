"""A world to run, read, change and take part in."""

import asyncio
import warnings
from collections.abc import Callable
from numbers import Integral
from typing import Any, Self, Unpack

from tallytale.errors import BadInput
from tallytale.faces.agents import Agent, AgentCaller
from tallytale.faces.blocking import in_background, wait_for
from tallytale.faces.driving import Driver, Players, plain
from tallytale.faces.options import (
    Location,
    WorldModelOptions,
    location,
    model_choice,
    optional_text,
    optional_whole,
    seconds,
    whole,
)
from tallytale.faces.seat import Seat
from tallytale.faces.shared_store import SharedStore
from tallytale.library.arguments import flag, text, wrong
from tallytale.models.endpoint import Endpoint
from tallytale.store.store import Store
from tallytale.world.pack.loading import find_pack, read_pack
from tallytale.world.reading.comparison import compare
from tallytale.world.reading.tables import table
from tallytale.world.runs.intervening import intervene
from tallytale.world.runs.limits import LIMITS
from tallytale.world.runs.run import Run
from tallytale.world.runs.starting import first_settings

AGENT_SECONDS = 60.0


class World:
    """Made by `World.start` or `World.open`. All that it gives back is plain dicts and lists."""

    _driver: Driver

    def __init__(self, *_arguments: object, **_options: object) -> None:
        raise BadInput('Make a world with World.start("harbour"), or take one up with World.open("FILE").')

    @classmethod
    def start(
        cls,
        pack: Location = "harbour",
        *,
        seed: int = 1,
        years: int = 5,
        cast: int | None = None,
        periods: int | None = None,
        db: Location | None = None,
        name: str | None = None,
        **model: Unpack[WorldModelOptions],
    ) -> Self:
        """A new run, at its opening. With no `db` it is kept in a temporary file, until it is closed.

        `model`, `base_url` and the other options of a model are those of `tallytale run`.
        """
        players, name = _players(model), optional_text(name, "`name`")
        reading = read_pack(find_pack(location(pack, "`pack`")))
        for warning in reading.warnings:
            warnings.warn(str(warning), stacklevel=2)
        settings = first_settings(
            reading.value,
            whole(seed, "`seed`", *LIMITS["seed"]),
            whole(years, "`years`", *LIMITS["years"]),
            optional_whole(cast, "`cast`", *LIMITS["cast"]),
            optional_whole(periods, "`periods`", *LIMITS["periods"]),
            players.model,
            players.leads,
        )
        endpoint = players.model.endpoint()
        shared = SharedStore(None if db is None else location(db, "`db`"), create=True)
        world = cls._of(shared, lambda store: Run.create(store, name, reading.value, settings), players, endpoint)
        wait_for(world._driver.open_books())
        return world

    @classmethod
    async def astart(cls, pack: Location = "harbour", **options: Any) -> Self:
        return await asyncio.to_thread(cls.start, pack, **options)

    @classmethod
    def open(
        cls, db: Location, name: str | None = None, *, built_in: bool = False, **model: Unpack[WorldModelOptions]
    ) -> Self:
        """The run of that name, or else the latest. To take a model's run on, name a `model` or give `built_in`."""
        players, name = _players(model, flag(built_in, "`built_in`")), optional_text(name, "`name`")
        endpoint = players.model.endpoint()
        shared = SharedStore(location(db, "`db`"), create=False)
        return cls._of(shared, lambda store: Run.open(store, name), players, endpoint)

    @classmethod
    async def aopen(cls, db: Location, name: str | None = None, **options: Any) -> Self:
        return await asyncio.to_thread(cls.open, db, name, **options)

    @property
    def name(self) -> str:
        """Of the run, in its store."""
        return self._driver.name

    def step(self) -> dict[str, Any] | None:
        """Plays one period, and gives its `year`, `period`, `date` and `happenings`. None once the run has ended."""
        return wait_for(self._driver.period(None))

    async def astep(self) -> dict[str, Any] | None:
        return await in_background(self._driver.period(asyncio.get_running_loop()))

    def run(self, years: int | None = None) -> Self:
        """To the end. `years` gives the run a new length in all, which is how a finished one is extended."""
        wait_for(self._driver.finish(optional_whole(years, "`years`", *LIMITS["years"]), None))
        return self

    async def arun(self, years: int | None = None) -> Self:
        years = optional_whole(years, "`years`", *LIMITS["years"])
        await in_background(self._driver.finish(years, asyncio.get_running_loop()))
        return self

    def table(self, name: str, *, every: str = "year") -> list[dict[str, Any]]:
        """Flat rows: transactions, postings, holdings, ties, standings, claims, memories or characters.

        Holdings and ties are given at the opening, after `every` "year" or "period", and as they are now.
        """
        return table(self._driver.as_stored(), text(name, "`name`"), text(every, "`every`"))

    async def atable(self, name: str, *, every: str = "year") -> list[dict[str, Any]]:
        return await asyncio.to_thread(self.table, name, every=every)

    def seat(self, character: str, agent: Agent | None = None, *, timeout: float | None = AGENT_SECONDS) -> Seat:
        """Takes a character's seat. `agent` is a plain or async function from a turn to a move.

        One that raises, or takes more than `timeout` seconds, costs the character that turn.
        """
        who = wait_for(self._driver.seat(text(character, "`character`"), _caller_of(agent, timeout)))
        return Seat(self._driver, who)

    async def aseat(self, character: str, agent: Agent | None = None, *, timeout: float | None = AGENT_SECONDS) -> Seat:
        who = await in_background(self._driver.seat(text(character, "`character`"), _caller_of(agent, timeout)))
        return Seat(self._driver, who)

    def intervene(self, kind: str, **fields: object) -> dict[str, Any]:
        """Does something to the world at the start of its next period. Gives that `date`, and a `text` of what."""
        given = {key: _as_int_if_one(value) for key, value in fields.items()}
        return plain(intervene(self._driver.as_stored(), {"kind": kind} | given))

    async def aintervene(self, kind: str, **fields: object) -> dict[str, Any]:
        return await asyncio.to_thread(self.intervene, kind, **fields)

    def fork(self, year: int, name: str | None = None, seed: int | None = None) -> Self:
        """A copy up to the end of a year, in the same store and with the same model. Year 0 is the opening."""
        year, name = whole(year, "`year`", 0, LIMITS["years"][1]), optional_text(name, "`name`")
        seed, run = optional_whole(seed, "`seed`", *LIMITS["seed"]), self._driver.as_stored()
        players = self._driver.players
        endpoint = players.model.endpoint()
        return self._of(self._driver.shared.hold(), lambda store: run.fork(store, name, year, seed), players, endpoint)

    async def afork(self, year: int, name: str | None = None, seed: int | None = None) -> Self:
        return await asyncio.to_thread(self.fork, year, name, seed)

    def compare(self, other: "World") -> dict[str, Any]:
        """Where two histories part, and how far, as `tallytale compare --json` gives it. This one is `here`."""
        if not isinstance(other, World):
            raise wrong(other, "`other`", "a World")
        return plain(compare(self._driver.as_stored(), other._driver.as_stored()))

    async def acompare(self, other: "World") -> dict[str, Any]:
        return await asyncio.to_thread(self.compare, other)

    def close(self) -> None:
        """Every period is stored as it is played, so this only frees the store and the model's connections."""
        wait_for(self._driver.close())

    async def aclose(self) -> None:
        await in_background(self._driver.close())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_error: object) -> None:
        await self.aclose()

    def __repr__(self) -> str:
        return f"<World {self.name}>"

    @classmethod
    def _of(cls, shared: SharedStore, run: Callable[[Store], Run], players: Players, endpoint: Endpoint | None) -> Self:
        try:
            stored = run(shared.store)
        except BaseException:
            shared.release()
            raise
        world = cls.__new__(cls)
        world._driver = Driver(shared, stored, players, endpoint)
        return world


def _players(options: WorldModelOptions, built_in: bool = False) -> Players:
    model = model_choice(options, WorldModelOptions)
    if built_in and model.name:
        raise BadInput("Give a `model` or `built_in`, not both.")
    return Players(model, optional_whole(options.get("leads"), "`leads`", 0, LIMITS["cast"][1]), built_in)


def _caller_of(agent: Agent | None, timeout: float | None) -> AgentCaller | None:
    if agent is not None and not callable(agent):
        raise wrong(agent, "`agent`", "a function from a turn to a move")
    limit = None if timeout is None else seconds(timeout, "`timeout`")
    return None if agent is None else AgentCaller(agent, limit)


def _as_int_if_one(value: object) -> object:
    """A data frame's integers are not Python's."""
    return value if isinstance(value, int) or not isinstance(value, Integral) else int(value)
