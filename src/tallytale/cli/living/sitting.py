"""A player in a seat: shows each turn, reads a line, and makes the move."""

import asyncio
import re

from tallytale.cli.living.asking import Asker
from tallytale.cli.living.hindsight import show_truth
from tallytale.cli.living.screens import LifeScreens
from tallytale.cli.living.typed_acts import read_act
from tallytale.cli.living.typed_talk import Move, claim_in, read_line
from tallytale.cli.living.words import live_words, mentions, opening, spellings
from tallytale.cli.showing.terminal import console, heading, note, say
from tallytale.cli.store_options import StoreChoice
from tallytale.errors import BadInput, Stopped
from tallytale.files.wording import excerpt
from tallytale.models.choice import ModelChoice
from tallytale.models.endpoint import Endpoint
from tallytale.world.period.year_end import MOST_EVENTS
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.seats.forms import LONGEST_TEXT
from tallytale.world.seats.seats import OutOfTurn, Seats
from tallytale.world.seats.shape import Day, SeatTurn

DAYS_OF_RECAP = 3
DAYS_OF_DIARY = 12
_AT_ANY_TIME = ("help", "quit", "menu", "sheet", "people", "diary", "suspect", "auto", "again", "truth")


def give_up(run: Run, character: str, where: StoreChoice) -> None:
    Seats(Runner(run)).leave(character)
    name, flags = run.setting.name(run.setting.require(character)), ("--model", run.settings.model or "")
    command = where.command("resume", run.name, *(flags if run.settings.model else ()))
    say(live_words(run.setting.pack.language).say("given_up", name=name, command=command))


def sit(run: Run, character: str, endpoint: Endpoint | None, where: StoreChoice, model: ModelChoice) -> None:
    words, who = live_words(run.setting.pack.language), run.setting.require(character)
    # A URL may hold a key, so it is not repeated.
    flags = ("--model", model.name, *(("--base-url", "URL") if model.base_url else ())) if model.name else ()
    again = where.command(f"live {who}", run.name, *flags)
    seats = Seats(Runner(run, endpoint, concurrency=model.concurrency, budget_tokens=model.budget_tokens))
    with asyncio.Runner() as loop:
        try:
            last = _Sitter(seats, loop, who).play()
        except Stopped as cause:
            raise Stopped(f"{cause}\n{words.say('left', command=again)}") from None
        except KeyboardInterrupt:
            last = None
        finally:
            if endpoint:
                loop.run(endpoint.aclose())
    if last is None or last.kind != "over":
        note(words.say("waiting" if last else "left", command=again))
        return
    heading(words.say("truth", name=last.character.name))
    for key, verb in {"life": f"life {who}", "rumours": "rumours", "sagas": "sagas"}.items():
        say(words.say(f"truth.{key}", command=where.command(verb, run.name)), indent=2)
    if not seats.runner.world.is_gone(who):
        more = where.command(f"live {who}", run.name, "--years", str(run.settings.years + 1), *flags)
        say(words.say("truth.more", command=more), indent=2)
    elif others := seats.runner.world.living():
        other = heir if (heir := run.setting.cast[who].heir) in others else others[0]
        say(words.say("truth.other", command=where.command(f"live {other}", run.name, *flags)), indent=2)


class _Sitter:
    def __init__(self, seats: Seats, loop: asyncio.Runner, who: str) -> None:
        self._seats, self._loop, self._who, self._run = seats, loop, who, seats.runner.run
        self._words = live_words(self._run.setting.pack.language)
        self._asker = Asker(self._run.setting, self._words)
        self._screens = LifeScreens(self._run.setting, self._words)
        self._notes: Move = {}  # for the diary of the next action
        self._last_action: Move | None = None
        self._errand: tuple[str, str] | None = None  # whom it went to see, and the line typed for them

    def play(self) -> SeatTurn | None:
        """The turn at which nothing is left to answer, or None if the player left."""
        self._loop.run(self._seats.take(self._who))
        turn = self._next_turn()
        self._screens.opening(turn, self._latest_days(turn)[-DAYS_OF_RECAP:])
        try:
            while turn.id:
                self._answer(turn, turn.id)
                was_doubted, turn = turn.kind == "face", self._next_turn()
                if was_doubted and turn.id:
                    self._screens.advise("hindsight.how")
        except EOFError:
            if self._notes:
                self._screens.advise("unwritten")
            return None
        self._screens.turn(turn)
        return turn

    def _next_turn(self) -> SeatTurn:
        if self._run.settings.model:
            with console(stderr=True).status("", spinner="simpleDots"):
                turn = self._loop.run(self._seats.turn(self._who))
        else:
            turn = self._loop.run(self._seats.turn(self._who))
        self._asker.setting = self._screens.setting = self._run.setting  # a newcomer makes a new one
        return turn

    def _latest_days(self, turn: SeatTurn) -> list[Day]:
        return self._seats.journal(self._who, turn.year) or self._seats.journal(self._who, max(1, turn.year - 1))

    def _answer(self, turn: SeatTurn, turn_id: str) -> None:
        errand, self._errand = self._errand, None
        line = errand[1] if errand and turn.scene and errand[0] in turn.scene.others else None
        is_addressed = bool(turn.scene and (turn.scene.offers or turn.scene.charges))
        self._screens.turn(turn, with_menu=line is None or is_addressed)
        line = None if is_addressed else line
        while True:
            try:
                move = self._read(turn, self._asker.line() if line is None else line)
                if move is not None:
                    self._send(turn, turn_id, move)
                    return
            except OutOfTurn as refused:
                say((str(refused), "yellow"))
                return
            except BadInput as refused:
                self._errand = None
                say((str(refused), "yellow"))
                if line:
                    self._screens.menu(turn, in_full=False)
            line = None

    def _send(self, turn: SeatTurn, turn_id: str, move: Move) -> None:
        is_an_action = "action" in move
        self._loop.run(self._seats.move(self._who, turn_id, move | self._notes if is_an_action else move))
        if is_an_action:
            self._notes, self._last_action = {}, move

    def _read(self, turn: SeatTurn, line: str) -> Move | None:
        """None for what takes no time."""
        verb, rest = opening(line, {key: spellings(key) for key in _AT_ANY_TIME})
        self._screens.typed = line
        if not line:
            self._screens.menu(turn, in_full=True)
        elif ready := next((each for each in turn.options if each.label.casefold() == line.casefold()), None):
            return ready.move
        elif verb and not rest:
            return self._command(turn, verb)
        elif verb in ("diary", "suspect") and (turn.kind == "act" or line.casefold().startswith(spellings(verb)[0])):
            self._note(turn, verb, rest)
        elif turn.kind == "act":
            move, errand = read_act(self._asker, turn, line)
            self._errand = (move["target"], errand) if errand else None
            return move
        elif turn.kind == "remember":
            return self._memories(turn, line)
        elif line.isdecimal():
            options = self._screens.options(turn)
            if line not in options:
                raise self._asker.refusal("number", given=excerpt(line))
            return options[line].move
        else:
            return read_line(self._asker, turn, line) if turn.scene else self._stance(turn, line)
        return None

    def _command(self, turn: SeatTurn, verb: str) -> Move | None:
        match verb:
            case "quit":
                raise EOFError
            case "auto":
                return {"auto": True}
            case "again":
                if turn.kind != "act" or self._last_action is None:
                    raise self._asker.refusal("again" if turn.kind == "act" else "in_talk")
                return self._last_action
            case "help":
                for line in self._words.variants("help"):
                    say(line)
            case "menu":
                self._screens.menu(turn, in_full=True)
            case "sheet" | "people":
                self._screens.sheet(
                    turn, [part.id for part in turn.sheet if (part.id == "people") == (verb == "people")]
                )
            case "truth":
                show_truth(self._run, self._who)
            case "suspect":
                self._note(turn, verb, "")
            case "diary":
                days = self._latest_days(turn)[-DAYS_OF_DIARY:]
                self._screens.days(days)
                if not days:
                    self._screens.advise("no_diary")
        return None

    def _note(self, turn: SeatTurn, verb: str, text: str) -> None:
        notes: Move
        if verb == "suspect":
            notes = {"believe": claim_in(self._asker, turn, mentions(self._run.setting, turn, text), text)}
        else:
            notes = {"diary": self._run.setting.words.sentences([self._notes.get("diary", ""), text.lstrip(":： ")])}
        if len(notes.get("diary", "")) > LONGEST_TEXT:
            raise self._asker.refusal("long")
        self._notes |= notes
        self._screens.advise("noted")

    def _memories(self, turn: SeatTurn, line: str) -> Move:
        if line.casefold() in (*spellings("yes"), *spellings("all")):
            return turn.options[0].move
        if re.fullmatch(r"[\d\s,，、]+", line) or line.casefold() in spellings("no"):
            return {"keep": re.findall(r"\d+", line)}
        raise BadInput(self._words.say("memories", most=MOST_EVENTS))

    def _stance(self, turn: SeatTurn, line: str) -> Move:
        verb, rest = opening(line, {key: spellings(key) for key in ("yes", "no")})
        if verb is None:
            raise self._asker.refusal("unknown", given=excerpt(line))
        return {"clings": verb == "yes", "say": rest.lstrip(",.，。 ")}
