"""Reads moves from a terminal or a pipe, and plays them."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import suppress

import click
import msgspec
from msgspec.structs import replace

from tallytale.cli.showing.screens import Screens
from tallytale.cli.showing.terminal import console, note, say
from tallytale.cli.store_options import StoreChoice
from tallytale.files import printable
from tallytale.files.wording import UNPRINTABLE
from tallytale.mystery.play.board import board, riddles
from tallytale.mystery.play.ending import untruths
from tallytale.mystery.play.events import event, trace
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.items import phrases
from tallytale.mystery.play.records import BadMove, Move, Turn, Verb
from tallytale.mystery.play.typed_moves import LONGEST_LINE, Look, read_move


class MoveLoop:
    def __init__(self, game: Game, loop: asyncio.Runner, run_store: StoreChoice, *, traced: bool) -> None:
        self._game = game
        self._loop = loop
        self._traced = traced
        self._is_live = sys.stdin.isatty()
        self._words = phrases(game.case.language)
        self._screens = Screens(game.case.language, run_store)
        self._trouble: str | None = None

    def run(self) -> None:
        case = self._game.case
        if not self._traced:
            seen = board(case, self._game.progress)
            self._screens.opening(seen)
            say((self._words.say("begin.interview" if seen.tries_left is None else "begin"), "dim"))
            if seen.ending:
                self._screens.ending(seen.ending)
            elif seen.tries_left:
                say((self._words.say("begin.accuse", tries=seen.tries_left, most=seen.most_items), "dim"))
        for line in self._lines():
            try:
                move = read_move(case, self._game.progress, line)
                if isinstance(move, Move):
                    self._play(move)
                else:
                    self._look(move)
            except BadMove as refused:
                self._refuse(refused)
                continue
            if move is Look.QUIT or (
                self._is_live and isinstance(move, Move) and self._game.progress.solved is not None
            ):
                return

    def _lines(self) -> Iterator[str]:
        if self._is_live:
            with suppress(ImportError):
                import readline  # noqa: F401  (importing it gives `input` editing and history)
        while (line := self._read(self._prompt())) is not None:
            if line.strip():
                if not self._is_live and not self._traced:
                    say()
                    say(self._prompt(), line.strip()[:LONGEST_LINE])
                yield line

    def _prompt(self) -> str:
        suspect = self._game.case.suspects.get(self._game.progress.addressee or "")
        return f"{printable(suspect.name)} > " if suspect else "> "

    def _read(self, prompt: str) -> str | None:
        if self._is_live:
            try:
                return input("" if self._traced else f"\n{prompt}")
            except EOFError:
                return None
        line = rest = sys.stdin.readline(LONGEST_LINE + 2)
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(1 << 16)
        return line.rstrip("\r\n") if line else None

    def _play(self, move: Move) -> None:
        if move.verb is Verb.ACCUSE and move.items and self._is_live and not self._traced:
            move = self._with_answers(move)
        with console(stderr=True).status("", spinner="simpleDots"):
            turn = self._loop.run(self._game.play(move))
        self._report_trouble(turn)
        case, progress = self._game.case, self._game.progress
        if self._traced:
            _print_json(trace(turn))
            return
        seen = board(case, progress)
        self._screens.event(event(case, progress, turn), seen)
        if seen.ending:
            self._screens.ending(seen.ending)

    def _with_answers(self, move: Move) -> Move:
        for riddle in (riddle for riddle in riddles(self._game.case) if riddle.id not in move.answers):
            say((riddle.ask, "bold"))
            for number, text in riddle.options.items():
                say((f"{number}  ", "dim"), text, indent=2)
            move = replace(move, answers=move.answers | {riddle.id: self._read("> ") or ""})
        return move

    def _report_trouble(self, turn: Turn) -> None:
        if turn.trouble and turn.trouble != self._trouble:
            note((self._words.say("trouble", cause=turn.trouble), "yellow"))
        if turn.trouble or turn.source == "model":
            self._trouble = turn.trouble

    def _look(self, look: Look) -> None:
        case, progress = self._game.case, self._game.progress
        seen = board(case, progress)
        if not self._traced:
            self._screens.look(look, seen)
            return
        parts: dict[Look, dict[str, object]] = {
            Look.LOOK: {"suspects": seen.suspects, "places": seen.places},
            Look.TOPICS: {"topics": seen.topics},
            Look.TIMELINE: {"timeline": seen.timeline},
            Look.NOTEBOOK: {
                "evidence": seen.evidence,
                "notes": seen.notes,
                "inconsistencies": untruths(case, progress),
            },
        }
        _print_json({"move": look.value, **parts.get(look, {})})

    def _refuse(self, refused: BadMove) -> None:
        if self._traced:
            _print_json({"error": str(refused)})
        else:
            for line in str(refused).split("\n"):
                say((line, "yellow"))


def _print_json(line: dict[str, object]) -> None:
    text = msgspec.json.encode(line).decode()
    click.echo(UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text))
