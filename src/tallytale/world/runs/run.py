"""A stored run: its pack, its settings, and its records step by step."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Self, TypeVar

import msgspec
from msgspec.structs import replace
from pydantic import ValidationError

from tallytale.errors import BadInput, Stopped
from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import Refusal, Transaction
from tallytale.ledger.life_events import LifeEvent
from tallytale.store.store import Store
from tallytale.store.stream import Row, Stream
from tallytale.world.pack.shape import Pack
from tallytale.world.setting.records import (
    Arrival,
    Assertion,
    Diary,
    Hearing,
    Intent,
    Line,
    Reckoning,
    Record,
    Ruling,
    RunSettings,
    Scene,
    Venture,
)
from tallytale.world.setting.setting import Setting
from tallytale.world.state.world import World, load_snapshot

R = TypeVar("R", bound=msgspec.Struct)

_decoder = msgspec.json.Decoder(Record)


class Run:
    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.name = stream.name
        try:
            self.settings = msgspec.json.decode(stream.settings, type=RunSettings)
            self.setting = _setting(stream.source, self.settings.cast, self.settings.periods)
            self.setting = _joined(self.setting, tuple(self.read(Arrival)))
        except (msgspec.DecodeError, ValidationError):
            raise BadInput(f"The pack or settings of {self.name} are damaged, or from a newer Tallytale.") from None

    @classmethod
    def create(cls, store: Store, name: str | None, pack: Pack, settings: RunSettings) -> Self:
        return cls(store.create("run", name, pack.model_dump_json(exclude_defaults=True), encode(settings)))

    @classmethod
    def open(cls, store: Store, name: str | None) -> Self:
        return cls(store.open("run", name))

    def change(self, settings: RunSettings) -> None:
        """The change takes effect, and is recorded, with the next step."""
        if settings != self.settings:
            self.stream.change_settings(encode(settings))
            self.settings = settings

    def refresh(self) -> None:
        self.stream.refresh()
        self.settings = msgspec.json.decode(self.stream.settings, type=RunSettings)

    def fork(self, store: Store, name: str | None, year: int, seed: int | None) -> "Run":
        """A new run that shares this one's history to the end of a year."""
        if not 0 <= year <= self.years_done() or self.last_step() < 0:
            raise BadInput(f"{self.name} has {self.years_done()} whole years, so it cannot fork after year {year}.")
        seed = self.settings.seed if seed is None else seed
        settings = replace(self.settings, seed=seed, years=max(self.settings.years, year + 1))
        return Run(store.copy(self.stream, name, encode(settings), settings.year_end(year)))

    def last_step(self) -> int:
        """-1 before anything is committed."""
        last = self.stream.last_commit()
        return last.step if last else -1

    def years_done(self) -> int:
        return max(0, self.last_step()) // (self.settings.periods + 1)

    def years_begun(self) -> int:
        return self.settings.moment_of(max(0, self.last_step()))[0]

    def require_year(self, year: int | None) -> int:
        """The year asked for, or the latest."""
        begun = self.years_begun()
        if not begun:
            raise BadInput(f"Nothing has happened in {self.name} yet. Go on with `tallytale resume`.")
        if year is not None and not 1 <= year <= begun:
            raise BadInput(f"{self.name} has no year {year}. It runs from year 1 to year {begun}.")
        return year or begun

    def read(
        self,
        shape: type[R],
        steps: range | None = None,
        *,
        kinds: Collection[str] | None = None,
        ref: str | None = None,
        actor: str | None = None,
        target: str | None = None,
    ) -> Iterator[R]:
        rows = self.stream.read(_tag(shape), steps=steps, kinds=kinds, ref=ref, actor=actor, target=target)
        return (record for _, body in rows if isinstance(record := self._decode(body), shape))

    def steps(self, steps: range) -> Iterator[tuple[int, list[Record]]]:
        for step, rows in groupby(self.stream.read(steps=steps), itemgetter(0)):
            yield step, [self._decode(body) for _, body in rows]

    def world_at(self, step: int) -> World:
        """The world after a step, from the snapshot before it and the records since."""
        snapshot = self.stream.snapshot(step)
        world = World(self.setting, self.settings, load_snapshot(snapshot.version, snapshot.body) if snapshot else None)
        for _, records in self.steps(range(snapshot.step + 1 if snapshot else 0, step + 1)):
            world.restore(records)
        world.turn_to(max(0, step))
        return world

    def _decode(self, body: str) -> Record:
        try:
            record: Record = _decoder.decode(body)
        except msgspec.DecodeError:
            raise Stopped(f"A record of {self.name} is damaged. `tallytale audit` will say where.") from None
        return record


def encode(record: Record) -> str:
    return msgspec.json.encode(record).decode()


def rows_of(records: Sequence[Record]) -> list[Row]:
    return [Row(_tag(type(record)), encode(record), *_look_up_by(record)) for record in records]


def _tag(shape: type[msgspec.Struct]) -> str:
    return str(shape.__struct_config__.tag)


def _look_up_by(record: Record) -> tuple[str | None, str | None, str | None, str | None]:
    """The record's kind, reference, actor and target."""
    match record:
        case Transaction():
            return record.kind.value, record.id, record.actor, record.target
        case Venture():
            return None, record.scene, record.character, None
        case Hearing():
            return None, record.sentence, record.judge, record.charge.actor
        case Diary() | Intent() | Reckoning() | Arrival():
            return None, None, record.character, None
        case Roll() | Scene():
            return None, record.id, None, None
        case Line():
            return None, record.scene, record.speaker, None
        case Assertion():
            return record.candour.value, record.id, record.speaker, record.rumour
        case Ruling():
            return None, record.scene, None, None
        case Refusal():
            return record.reason.value, record.scene, None, None
        case LifeEvent():
            return record.truth_status.value, record.id, record.character, None
        case _:
            return None, None, None, None


@lru_cache(maxsize=8)
def _setting(source: str, cast_size: int, periods: int) -> Setting:
    return Setting(Pack.model_validate_json(source), cast_size, periods)


_joined = lru_cache(maxsize=8)(Setting.joined_by)
