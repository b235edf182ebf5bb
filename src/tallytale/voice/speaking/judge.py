"""A model that settles doubtful replies, once it has shown that it can."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from pydantic import BaseModel, ConfigDict

from tallytale.files.bundled import CONTENT, read_bundled
from tallytale.language import Phrasebook
from tallytale.models.calls import Prompt
from tallytale.models.replies import parse_json
from tallytale.models.schema import boolean, record
from tallytale.voice.speaking.connection import Connection
from tallytale.voice.speaking.prompts import joined, quoted


class Calibration(Struct, frozen=True):
    right: int
    items: int

    @property
    def passed(self) -> bool:
        return self.right == self.items


class _Verdict(BaseModel):
    model_config = ConfigDict(strict=True)

    keeps_line: bool
    adds: bool


def languages() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob("languages/*/voice.yaml"))


class Judge:
    """It is never shown the player's words, so they cannot sway it. Agreeing to anything unstated counts as adding."""

    def __init__(self, connection: Connection, language: str, model: str | None = None) -> None:
        self._connection = connection
        self._book = Phrasebook(language, "voice")
        self._model = model
        self._calibration: Calibration | None = None

    async def calibrate(self, key: str) -> Calibration:
        """Run once, and only as far as the first wrong answer."""
        if self._calibration is None:
            items = read_bundled("languages", self._book.language, "voice.yaml")["calibration"]
            right = 0
            for item in items:
                verdict = await self._verdict(f"{key}/calibration{right}", [item["line"]], item["reply"])
                if verdict is not (item["verdict"] == "pass"):
                    break
                right += 1
            self._calibration = Calibration(right, len(items))
        return self._calibration

    async def passes(self, key: str, lines: Sequence[str], reply: str) -> bool:
        return (await self.calibrate(key)).passed and await self._verdict(key, lines, reply) is True

    async def _verdict(self, key: str, lines: Sequence[str], reply: str) -> bool | None:
        line = joined(self._book, lines)
        prompt = Prompt(
            key=key,
            role="judge",
            system=self._book.say("judge.system"),
            user=self._book.say("judge.task", line=quoted(line, len(line)), reply=quoted(reply, len(reply))),
            schema=record(keeps_line=boolean(), adds=boolean()),
            max_tokens=40,
            repair="",
            model=self._model,
        )
        verdict = await self._connection.ask(prompt, partial(parse_json, shape=_Verdict))
        return None if verdict is None else verdict.keeps_line and not verdict.adds
