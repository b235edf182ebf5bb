"""Reads lines from a terminal or a pipe, and asks for what a command left out."""

import sys
from collections.abc import Mapping
from contextlib import suppress

from tallytale.cli.living.words import mentions, opening, spellings
from tallytale.cli.showing.terminal import say, say_choices
from tallytale.errors import BadInput
from tallytale.files.wording import closest
from tallytale.language import Phrasebook
from tallytale.world.seats.forms import LONGEST_TEXT
from tallytale.world.seats.shape import SeatTurn
from tallytale.world.setting.setting import Setting

LONGEST_LINE = LONGEST_TEXT + 20
PROMPT = "> "


class Asker:
    """Any question raises `EOFError` at the end of the input, and `BadInput` if the player backs out."""

    def __init__(self, setting: Setting, words: Phrasebook) -> None:
        self.setting, self.words = setting, words
        self.is_live = sys.stdin.isatty()
        if self.is_live:
            with suppress(ImportError):
                import readline  # noqa: F401  (importing it gives `input` editing and history)

    def refusal(self, key: str, **values: object) -> BadInput:
        return BadInput(self.words.say(f"refuse.{key}", **values))

    def line(self) -> str:
        line = input(PROMPT) if self.is_live else self._piped()
        if len(line) > LONGEST_LINE:
            raise self.refusal("long")
        return " ".join(line.split())

    def _piped(self) -> str:
        line = rest = sys.stdin.readline(LONGEST_LINE + 2)
        if not line:
            raise EOFError
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(1 << 16)
        say(PROMPT, line.strip()[:LONGEST_LINE])
        return line.rstrip("\r\n")

    def text(self, key: str, choices: Mapping[str, str] | None = None, **values: object) -> str:
        say((self.words.say(f"ask.{key}", **values), "bold"), " ", (self.words.say("menu.back"), "dim"))
        if choices:
            say_choices("", [(str(number), name) for number, name in enumerate(choices.values(), 1)])
        if not (answer := self.line()):
            raise BadInput(self.words.say("never_mind"))
        if opening(answer, {"quit": spellings("quit")}) == ("quit", ""):
            raise EOFError
        return answer

    def choice(self, key: str, choices: Mapping[str, str], **values: object) -> str:
        """The id of one of them, by its number or some of its name. A single one needs no asking."""
        if not choices:
            raise self.refusal("nothing")
        if len(choices) == 1:
            return next(iter(choices))
        answer = self.text(key, choices, **values).casefold()
        numbered = {str(number): each for number, each in enumerate(choices, 1)}
        fitting = (each for each, name in choices.items() if answer == each or answer in name.casefold())
        if chosen := numbered.get(answer) or next(fitting, None) or closest(answer, choices):
            return chosen
        raise self.refusal("number", given=answer) if answer.isdecimal() else BadInput(self.words.say("never_mind"))

    def lot(self, key: str, turn: SeatTurn) -> dict[str, object]:
        example = self.setting.assets[self.setting.money].name
        lots = mentions(self.setting, turn, self.text(key, item=example)).lots
        if not lots:
            raise self.refusal("lot", item=example)
        return as_lot(self.setting, lots[0])

    def number(self, key: str, turn: SeatTurn, most: int = 0) -> int:
        answer = self.text(key, most=most)
        numbers = mentions(self.setting, turn, answer).numbers
        if not numbers and not (most and answer.casefold() in spellings("all")):
            raise BadInput(self.words.say("never_mind"))
        return numbers[0] if numbers else most


def as_lot(setting: Setting, lot: tuple[int | None, str | None]) -> dict[str, object]:
    """A bare number is money, and a bare item is one of it."""
    amount, item = lot
    return {"item": item or setting.money, "amount": 1 if amount is None else amount}
