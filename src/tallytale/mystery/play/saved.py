"""A game in a store: its case, and a step for each move with what it changed, and now and then the whole state."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import lru_cache
from typing import Self, TypeVar

import msgspec
from msgspec.structs import replace
from pydantic import ValidationError

from tallytale.errors import BadInput
from tallytale.models.calls import Model
from tallytale.mystery.case.shape import Case, Inquiry
from tallytale.mystery.play.changes import change_between, with_change
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.records import Progress, Turn, Verb
from tallytale.mystery.play.rules import opening
from tallytale.mystery.play.story import Teller
from tallytale.store.call_log import StoredCalls
from tallytale.store.store import Store
from tallytale.store.stream import Row, Stream
from tallytale.voice.speaking.calibration import Calibrations
from tallytale.voice.speaking.voice import Voice

RULES_VERSION = 2
WHOLE_STATE_EVERY = 100  # moves

T = TypeVar("T")


class GameSettings(msgspec.Struct, frozen=True):
    has_solution: bool = True
    rules: int = RULES_VERSION


class SavedGame:
    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.name = stream.name
        self.calls = StoredCalls(stream)
        self._was_completed = False
        try:
            self.case = _case(stream.source, self._decoded(stream.settings, GameSettings).has_solution)
        except ValidationError:
            raise self._unreadable() from None

    @classmethod
    def create(cls, store: Store, name: str | None, case: Inquiry) -> Self:
        settings = _encoded(GameSettings(isinstance(case, Case)))
        return cls(store.create("game", name, case.model_dump_json(exclude_defaults=True), settings))

    def game(
        self,
        model: Model | None = None,
        budget_tokens: int | None = None,
        judge: str | None = None,
        calibrations: Calibrations | None = None,
    ) -> Game:
        if model is None:
            return Game(self.case, None, self.progress(), self)
        language, spent = self.case.language, self.calls.totals().tokens
        voice = Voice(
            model,
            self.calls,
            language,
            budget_tokens=budget_tokens,
            spent_tokens=spent,
            judge_model=judge,
            calibrations=calibrations,
        )
        return Game(self.case, voice, self.progress(), self)

    def progress(self, turn: int | None = None) -> Progress:
        """After a turn, or else after the latest. Turn 1 is step 0."""
        if turn is None and (last := self.stream.last_commit()):
            turn = last.step + 1
        if turn is None:
            return opening(self.case)
        whole = list(self.stream.read("progress", steps=range((turn - 1) - (turn - 1) % WHOLE_STATE_EVERY, turn)))
        if not whole:
            raise self._unreadable()
        step, body = whole[-1]
        try:
            state = msgspec.json.decode(body)
            for _, change in self.stream.read("change", steps=range(step + 1, turn)):
                state = with_change(state, msgspec.json.decode(change))
            progress = msgspec.convert(state, Progress)
        except (msgspec.DecodeError, AttributeError, TypeError):
            raise self._unreadable() from None
        if progress.turn != turn:
            raise self._unreadable()
        # The first rules kept no record of tries or of lines told, but the turns and the notes have both.
        is_under_first_rules = len(progress.tries) < progress.accusations or not any(
            sitting.told for sitting in progress.sittings.values()
        )
        completed = self._completed(progress) if is_under_first_rules else progress
        self._was_completed |= completed != progress
        return completed

    def _completed(self, progress: Progress) -> Progress:
        accusations = self.stream.read("turn", steps=range(progress.turn), kinds=[Verb.ACCUSE])
        progress = replace(progress, tries=tuple(self._decoded(body, Turn).move for _, body in accusations))
        for said in (note.statement for note in progress.notes):
            position, sitting = (
                Teller(self.case, progress, said.speaker).position(said.fact),
                progress.sitting(said.speaker),
            )
            if position.text == said.line and position.key not in sitting.told:
                progress = progress.with_sitting(said.speaker, replace(sitting, told=(*sitting.told, position.key)))
        return progress

    def turns(self, steps: range | None = None) -> Iterator[Turn]:
        return (self._decoded(body, Turn) for _, body in self.stream.read("turn", steps=steps))

    def turn_with(self, key: str) -> Turn | None:
        body = self.stream.first_with(key)
        return None if body is None else self._decoded(body, Turn)

    def prepare(self, turn: int) -> None:
        self.calls.turn_to(turn - 1)

    def record(self, turn: Turn, before: Progress, after: Progress) -> None:
        key = turn.receipt.key if turn.receipt else None
        stamped = replace(turn, at=datetime.now(UTC).isoformat(timespec="milliseconds"))
        # The state that a game is taken up with may have been completed, and so differ from the one that is stored.
        is_whole, self._was_completed = self._was_completed or before.turn % WHOLE_STATE_EVERY == 0, False
        state = Row("progress", _encoded(after)) if is_whole else Row("change", _encoded(change_between(before, after)))
        self.stream.commit(turn.number - 1, [Row("turn", _encoded(stamped), turn.move.verb.value, key), state])

    def _decoded(self, body: str, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(body, type=shape)
        except msgspec.DecodeError:
            raise self._unreadable() from None

    def _unreadable(self) -> BadInput:
        return BadInput("This saved game is damaged, or is from a newer Tallytale.")


def _encoded(record: object) -> str:
    return msgspec.json.encode(record).decode()


@lru_cache(maxsize=32)
def _case(source: str, has_solution: bool) -> Inquiry:
    return (Case if has_solution else Inquiry).model_validate_json(source)
