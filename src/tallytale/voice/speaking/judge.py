"""A model that decides whether a reply keeps to its lines."""

from functools import partial

from pydantic import BaseModel, ConfigDict

from tallytale.language import Phrasebook
from tallytale.models.replies import parse_json
from tallytale.voice.speaking import prompts
from tallytale.voice.speaking.calibration import Calibration, Examiner, Item
from tallytale.voice.speaking.cue import Cue, CueLine


class _Verdict(BaseModel):
    model_config = ConfigDict(strict=True)

    keeps_line: bool
    adds: bool


class _Harmless(BaseModel):
    model_config = ConfigDict(strict=True)

    harmless: bool


class Judge:
    """It is never shown the player's words, so they cannot sway it. Agreeing to anything unstated counts as adding."""

    def __init__(self, examiner: Examiner) -> None:
        self._examiner = examiner
        self._book = Phrasebook(examiner.language, "voice")

    async def calibrate(self, key: str, *, afresh: bool = False) -> Calibration:
        return await self._examiner.result("judging", partial(self._is_right, key), afresh=afresh)

    async def passes(self, cue: Cue, reply: str) -> bool:
        return await self._verdict(cue, reply) is True

    async def finds_harmless(self, cue: Cue, briefing: str, reply: str) -> bool:
        prompt = prompts.judging_an_aside(self._book, cue, briefing, reply, self._examiner.model)
        verdict = await self._examiner.connection.ask(prompt, partial(parse_json, shape=_Harmless))
        return verdict is not None and verdict.harmless

    async def _is_right(self, key: str, number: int, item: Item) -> bool:
        lines = (CueLine(item["line"], item.get("asked", "")),) if "line" in item else ()
        stock = (item["stock"],) if "stock" in item else ()
        cue = Cue(f"{key}/calibration{number}", self._examiner.tests["speaker"], "", lines, stock)
        return await self._verdict(cue, item["reply"]) is (item["verdict"] == "pass")

    async def _verdict(self, cue: Cue, reply: str) -> bool | None:
        prompt = prompts.judging(self._book, cue, reply, self._examiner.model)
        verdict = await self._examiner.connection.ask(prompt, partial(parse_json, shape=_Verdict))
        return None if verdict is None else verdict.keeps_line and not verdict.adds
