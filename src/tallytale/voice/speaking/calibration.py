"""A model may understand questions or judge replies only once it has shown that it can."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from hashlib import sha256
from typing import Any, Protocol

import msgspec
from msgspec import Struct

from tallytale.files.bundled import CONTENT, read_bundled
from tallytale.voice.speaking.connection import Connection

# These are put one at a time, so that a weak model is found out cheaply. The rest are put all at once.
_FIRST_ITEMS = 3

Item = dict[str, Any]


class Calibration(Struct, frozen=True):
    right: int
    items: int
    passed: bool


class Calibrations(Protocol):
    def get(self, key: str, /) -> Calibration | None: ...

    def __setitem__(self, key: str, calibration: Calibration, /) -> None: ...


def languages() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob("languages/*/calibration.yaml"))


class Examiner:
    """Tests one model in one language, and keeps the results."""

    def __init__(
        self, connection: Connection, language: str, model: str | None, kept: Calibrations | None = None
    ) -> None:
        self.connection, self.language, self.model = connection, language, model
        self.tests = read_bundled("languages", language, "calibration.yaml")
        self._kept: Calibrations = {} if kept is None else kept
        self._results: dict[str, Calibration] = {}

    async def result(
        self, skill: str, is_right: Callable[[int, Item], Awaitable[bool]], *, afresh: bool = False
    ) -> Calibration:
        if skill not in self._results:
            # New prompts or new tests make an old result worthless.
            prompts = read_bundled("languages", self.language, "voice.yaml")
            what = (self.model or self.connection.model_name, skill, self.tests, prompts)
            key = sha256(msgspec.json.encode(what)).hexdigest()[:32]
            if afresh or (calibration := self._kept.get(key)) is None:
                calibration = self._kept[key] = await _examined(self.tests[skill], is_right)
            self._results[skill] = calibration
        return self._results[skill]


async def _examined(items: Sequence[Item], is_right: Callable[[int, Item], Awaitable[bool]]) -> Calibration:
    """One slip is forgiven, among the items that are marked `lenient`."""
    for number, item in enumerate(items[:_FIRST_ITEMS]):
        if not await is_right(number, item):
            return Calibration(number, len(items), passed=False)
    rest = list(enumerate(items))[_FIRST_ITEMS:]
    outcomes = await asyncio.gather(*(is_right(number, item) for number, item in rest), return_exceptions=True)
    for outcome in outcomes:
        if isinstance(outcome, BaseException):
            raise outcome
    wrong = [item for (_, item), outcome in zip(rest, outcomes, strict=True) if not outcome]
    return Calibration(
        len(items) - len(wrong), len(items), len(wrong) <= 1 and all("lenient" in item for item in wrong)
    )
