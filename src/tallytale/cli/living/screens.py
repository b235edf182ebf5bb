"""A seat's turn in the terminal."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from tallytale.cli.living.typed_acts import lettered, numbered
from tallytale.cli.showing.terminal import heading, say, say_choices, say_passage
from tallytale.language import Phrasebook, capitalised
from tallytale.world.period.year_end import MOST_EVENTS
from tallytale.world.seats.shape import Day, Jotting, ReadyMove, SeatTurn
from tallytale.world.setting.records import FREE_ATTEMPT
from tallytale.world.setting.setting import Setting

_STYLES = {"confirmed": "green", "refuted": "red", "unconfirmed": "yellow", "diary": "italic", "narration": "italic"}
_VERDICTS = ("confirmed", "refuted", "unconfirmed")


class LifeScreens:
    def __init__(self, setting: Setting, words: Phrasebook) -> None:
        self.setting, self._words = setting, words
        self._lines_shown: tuple[str, int] = ("", 0)
        self._has_advised = False
        self._numbers: dict[str, str] = {}  # by label. A ready move keeps its number all through a talk
        self.typed = ""  # the player's own line, which needs no showing
        self._date = ""

    def opening(self, turn: SeatTurn, recap: Sequence[Day]) -> None:
        me, words = turn.character, self._words
        heading(self.setting.pack.title)
        if not recap:
            say_passage(self.setting.pack.setting)
        say((words.say("welcome.back" if recap else "welcome", name=me.name, role=me.note, date=turn.date), "bold"))
        self.sheet(turn, ("goals", "contracts") if recap else ("you", "goals", "state", "contracts", "hidden"))
        if earlier := [day for day in recap if all(day.date != each.date for each in turn.news)]:
            heading(words.say("recap"))
            self.days(earlier)
        say()
        self.advise("begin")

    def advise(self, key: str, **values: object) -> None:
        say((self._words.say(key, **values), "dim"))

    def sheet(self, turn: SeatTurn, parts: Iterable[str]) -> None:
        for part in (each for each in turn.sheet if each.id in parts):
            heading(part.heading)
            for line in part.lines:
                say(line, indent=2)

    def days(self, days: Iterable[Day]) -> None:
        for day in days:
            if day.date != self._date:
                say((capitalised(day.date), "dim"))
            self._date = ""
            self._jottings(day.entries)

    def _jottings(self, jottings: Iterable[Jotting]) -> None:
        for each in jottings:
            style, note = _STYLES.get(each.kind, "bold" if each.matters else ""), self._after(each.note)
            if each.kind == "line" and each.text == self.typed and not each.note:
                self.typed = ""
            elif each.kind == "line":
                speaker = self._words.say("speaker", name=each.speaker)
                say((speaker, "cyan"), self._words.say("line", text=each.text), (note, "dim"), indent=2)
            elif each.kind in _VERDICTS:
                say((f"{self._words.say(f'mark.{each.kind}')} {each.text}", style), (note, "dim"), indent=4)
            else:
                say((each.text, style), (note, "italic"), indent=2)

    def _after(self, text: str) -> str:
        return self.setting.words.say("list.between_sentences") + text if text else ""

    def turn(self, turn: SeatTurn, *, with_menu: bool = True) -> None:
        self.days(turn.news)
        self._date = turn.date
        if turn.scene:
            self._talk(turn)
        elif turn.kind == "act":
            say()
            say((capitalised(turn.date), "bold"), self._words.say("status.between"), self._status(turn))
        elif turn.id:
            heading(capitalised(turn.date))
            self._numbers = {}
            if turn.memories:
                self.sheet(turn, ("goals",))
                say()
            self._jottings(turn.reckoning)
        if not turn.scene:
            say((turn.question, "bold"))
        if with_menu and turn.id:
            self.menu(turn, in_full=False)

    def _status(self, turn: SeatTurn) -> str:
        setting = self.setting
        held = {setting.money: 0} | {key: n for key, n in turn.holdings.items() if key in setting.assets}
        parts = [setting.things({key: amount}) for key, amount in held.items()]
        parts += [self._words.say("health", amount=turn.health)] if turn.health < 100 else []
        return self._words.say("status.between").join(parts)

    def _talk(self, turn: SeatTurn) -> None:
        lines, (date, shown) = turn.scene.lines if turn.scene else [], self._lines_shown
        if date != turn.date and turn.scene:
            heading(self._words.say("scene", date=capitalised(turn.date), scene=turn.scene.place))
            shown, self._numbers = 0, {}
        self._jottings(lines[shown:])
        self._lines_shown = turn.date, len(lines)

    def menu(self, turn: SeatTurn, *, in_full: bool) -> None:
        if turn.kind == "act":
            self._actions(turn, in_full=in_full)
        elif turn.kind == "remember":
            for each in turn.memories:
                say((f"{each.id:>2} ", "cyan"), each.name, (self._words.say("aside", text=each.note), "dim"), indent=2)
            self.advise("memories", most=MOST_EVENTS)
        else:
            shown = set() if in_full else set(self._numbers)
            fresh = [(number, each) for number, each in self.options(turn).items() if each.label not in shown]
            for group, options in groupby(fresh, lambda pair: pair[1].group):
                say_choices(group, [(number, each.label) for number, each in options])
            if shown:
                self.advise("menu.rest")

    def options(self, turn: SeatTurn) -> dict[str, ReadyMove]:
        return {self._numbers.setdefault(each.label, str(len(self._numbers) + 1)): each for each in turn.options}

    def _actions(self, turn: SeatTurn, *, in_full: bool) -> None:
        actions, words = numbered(self.setting, turn), self._words
        is_first, self._has_advised = not self._has_advised, True
        if in_full:
            for number, each in actions.items():
                short = words.say("menu.short", id=each.id, name=each.name)
                name = "" if short == each.name else f": {each.name}"
                say(
                    (f"{number:>2} ", "cyan"),
                    (short, "bold"),
                    name,
                    (words.say("aside", text=each.note) if each.note else "", "dim"),
                )
        else:
            usual = {number: each for number, each in actions.items() if each.id != FREE_ATTEMPT}
            say_choices("", [(n, words.say("menu.short", id=each.id, name=each.name)) for n, each in usual.items()])
        if suggested := lettered(turn):
            say_choices(turn.options[0].group, [(letter, each.label) for letter, each in suggested.items()])
        if is_first and not in_full:
            self.advise("menu.more")
        if is_first and any(each.id == FREE_ATTEMPT for each in turn.actions):
            self.advise("menu.free")
