"""The example case as data to vary, and a way to play any case by typed moves."""

import asyncio
import json
from copy import deepcopy
from pathlib import Path

from tallytale.files import Source
from tallytale.files.parsing import parse
from tallytale.mystery.case.loading import read_case
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.typed_moves import read_move

EXAMPLE = Path(__file__).with_name("envelope.yaml")
L01, L02 = "I was in the warehouse the whole time.", "I went in for one minute, to fetch a fan."
ADMISSION = "I went in at 21:10 and stayed twelve minutes."
SEARCHES = ("search corridor", "search lodge", "search dressing-room")


def example_source(changes=None):
    """`changes` maps dotted paths to new values. None removes the key."""
    data = deepcopy(parse(Source.from_path(EXAMPLE)).root.plain())
    for path, value in (changes or {}).items():
        *parents, key = path.split(".")
        part = data
        for parent in parents:
            part = part[parent]
        part.pop(key) if value is None else part.update({key: value})
    return Source.from_text(json.dumps(data, indent=1, ensure_ascii=False), "case.yaml")


def example(changes=None):
    return read_case(example_source(changes)).value


class Player:
    def __init__(self, case=None, game=None):
        self.game = game or Game(case or example())

    @property
    def progress(self):
        return self.game.progress

    async def make(self, *lines):
        return [await self.game.play(read_move(self.game.case, self.progress, line)) for line in lines]

    def __call__(self, *lines):
        """The last of the turns."""
        return asyncio.run(self.make(*lines))[-1]
