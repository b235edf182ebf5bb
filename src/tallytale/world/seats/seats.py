"""The seats of one run: taking and leaving them, and whose turn it is.

All that matters is in the store, so any process may take a seat up where another left it.
"""

import json
from collections.abc import Mapping

from msgspec.structs import replace

from tallytale.errors import BadInput
from tallytale.files.wording import excerpt, printable
from tallytale.ledger.entries import Kind, Transaction
from tallytale.store.seat_tokens import revoke_token
from tallytale.world.minds.mind import Notice
from tallytale.world.runs.runner import Runner, Step
from tallytale.world.runs.seating import (
    IN_PERSON,
    Decided,
    Duty,
    Summons,
    Waiting,
    keep_move,
    move_key,
    was_carrying_on,
)
from tallytale.world.seats import journal
from tallytale.world.seats.naming import Naming, seat_words
from tallytale.world.seats.shape import Day, SeatTurn
from tallytale.world.seats.turns import decide, idle_turn, turn_for
from tallytale.world.setting.records import Intervened, Record, Seated
from tallytale.world.state.views import view_of

LONGEST_MOVE = 16_000  # characters of JSON
_CARRIES_ON = "carries on"


class OutOfTurn(BadInput):
    """The move is for a turn that is not the seat's present one."""


class Seats:
    """Not for two threads or tasks at once."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self._run, self._log = runner.run, runner.log
        self._words = seat_words(runner.run.setting.pack.language)
        self._waited_at: object = None
        self._latest: Step | None = None

    @property
    def taken(self) -> list[str]:
        return [each.character for each in self._run.settings.seats]

    async def take(self, character: str) -> str:
        """Returns its id. In a step that has begun, the seat is taken from the next."""
        await self._take_up()
        who, settings, coming = self.runner.world.setting.require(character), self._run.settings, self.runner.coming
        if who not in self.taken:
            if self.runner.world.is_gone(who):
                raise BadInput(self._words.say("refuse.gone", name=self._run.setting.name(who)))
            since = coming + self._log.has_begun(coming)
            self._run.change(replace(settings, seats=(*settings.seats, Seated(who, since))))
        return who

    def leave(self, character: str) -> None:
        """Whoever played the character before takes it over."""
        self.runner.catch_up()
        who, settings = self._seated(character), self._run.settings
        revoke_token(self._run.stream, who)
        self._run.change(replace(settings, seats=tuple(each for each in settings.seats if each.character != who)))

    async def advance(self) -> Step | None:
        """Plays one step. None if the run has ended, or if it waits for the seats in `runner.summoned`."""
        self.runner.catch_up()
        return await self._play()

    async def _play(self) -> Step | None:
        if self.runner.summoned and self._waited_at == self._moment():
            return None
        try:
            self._latest = await self.runner.step()
        except Waiting:
            self._waited_at = self._moment()
            return None
        return self._latest

    async def turn(self, character: str) -> SeatTurn:
        """Takes the world forward until this seat is asked, another holds it up, or its story is over."""
        await self._take_up()
        who = self._seated(character)
        await self._play_for(who)
        return self.shown_to(who)

    def shown_to(self, who: str) -> SeatTurn:
        """The turn as things stand, with no step played."""
        world, summons = self.runner.world, self.runner.summoned.get(who)
        if summons:
            searches = self._searches(who, summons.view.year) if summons.duty is Duty.FACE else []
            has_model = bool(self._run.settings.model)
            return turn_for(self._naming(summons), summons, self._news(who), searches, has_model=has_model)
        has_ended = self.runner.coming > self._run.settings.last_step
        why = "gone" if world.is_gone(who) else "ended" if has_ended else "wait"
        naming = Naming(view_of(world, who), world.living())
        return idle_turn(naming, "wait" if why == "wait" else "over", why, self._news(who))

    async def move(self, character: str, turn: str, move: object) -> None:
        """The same move for the same turn is made once, however often it is sent. A refused one costs nothing."""
        await self._take_up()
        who, sent = self._seated(character), self._as_text(move)
        if not (isinstance(turn, str) and turn.isascii() and turn.isprintable()):
            raise OutOfTurn(self._words.say("refuse.out_of_turn", turn=printable(excerpt(str(turn)))))
        if made := self._log.by_key(move_key(who, turn)):
            if made.prompt != sent:
                raise OutOfTurn(self._words.say("refuse.made", turn=turn))
            return
        await self._play_for(who)
        summons = self.runner.summoned.get(who)
        if summons is None or summons.id != turn:
            raise OutOfTurn(self._words.say("refuse.out_of_turn", turn=excerpt(turn)))
        has_model = bool(self._run.settings.model)
        keep_move(
            self._log, summons, decide(self._naming(summons), summons, json.loads(sent), has_model=has_model), sent
        )

    def forfeit(self, who: str) -> None:
        """The character does nothing with the turn that it is asked for."""
        keep_move(self._log, self.runner.summoned[who], Decided(), "")

    def journal(self, character: str, year: int) -> list[Day]:
        """All that it lived through in a year, since the seat was taken."""
        who, settings = self._seated(character), self._run.settings
        steps = settings.steps_of(year)
        steps = range(max(steps.start, self._since(who)), steps.stop)
        in_person = {step for step, turn in self._moves(who, steps.start) if turn != _CARRIES_ON}
        days = []
        for step, records in self._records(steps):
            day = self._day(who, step, records, 0 if step in in_person else None)
            chores = [] if day.in_person or not day.period else [journal.takings(self._run.setting, who, [records])]
            days.append(replace(day, entries=[*journal.diary_in(who, records), *day.entries, *chores]))
        return [day for day in days if day.entries]

    async def _take_up(self) -> None:
        self.runner.catch_up()
        if self.runner.coming == 0:
            await self.runner.step()

    async def _play_for(self, who: str) -> None:
        """Once it has caught up."""
        while not self.runner.world.is_gone(who) and await self._play():
            self.runner.catch_up()

    def _moment(self) -> object:
        """While this is the same, the step would stop where it did."""
        return self.runner.coming, self._log.count_in(self.runner.coming), self._run.settings

    def _seated(self, character: str) -> str:
        who = self.runner.world.setting.require(character)
        if who not in self.taken:
            raise BadInput(self._words.say("refuse.not_seated", name=self._run.setting.name(who)))
        return who

    def _since(self, who: str) -> int:
        return next(each.since for each in self._run.settings.seats if each.character == who)

    def _naming(self, summons: Summons) -> Naming:
        return Naming(summons.view, self.runner.world.living(), summons)

    def _as_text(self, move: object) -> str:
        try:
            text = json.dumps(dict(move), sort_keys=True, allow_nan=False) if isinstance(move, Mapping) else None
        except (TypeError, ValueError, RecursionError):
            text = None
        if text is None or len(text) > LONGEST_MOVE:
            raise BadInput(self._words.say("refuse.not_a_move" if text is None else "refuse.long", most=LONGEST_MOVE))
        return text

    def _moves(self, who: str, since: int) -> list[tuple[int, str]]:
        """The step and turn of each move made in person, the latest step first."""
        prefix, moves = move_key(who, ""), self._log.in_role(IN_PERSON, since)
        own = ((step, call) for step, call in moves if call.key.startswith(prefix))
        return [(step, _CARRIES_ON if was_carrying_on(call) else call.key.removeprefix(prefix)) for step, call in own]

    def _searches(self, who: str, year: int) -> list[Notice]:
        steps = self._run.settings.steps_of(year)
        return journal.noticed(who, self._run.read(Transaction, steps, kinds=[Kind.INVESTIGATE.value], actor=who))

    def _news(self, who: str) -> list[Day]:
        coming, settings = self.runner.coming, self._run.settings
        first = max(self._since(who), coming - settings.periods - 1)
        moves = self._moves(who, first)
        if not moves:
            return self._days(who, range(first, coming), {}) + self._just_now(who)
        last = moves[0][0]
        turns = [turn.split(".") for step, turn in moves if step == last]
        heard_to = max((int(parts[-1]) for parts in turns if Duty.SPEAK in parts), default=0)
        has_faced = any(Duty.FACE in parts for parts in turns)
        in_person = {} if turns == [[_CARRIES_ON]] else {last: heard_to}
        days = self._days(who, range(last + has_faced, coming), in_person, moved_in=last)
        return days + (self._just_now(who) if last < coming else [])

    def _just_now(self, who: str) -> list[Day]:
        """What interventions have done at the start of the period that waits."""
        world = self.runner.world
        when = (world.year, world.period)
        entries = list(journal.lived(world.setting, who, world.prelude, 0, is_narrated=False))
        return [Day(*when, world.setting.date(*when), True, entries)] if entries else []

    def _days(self, who: str, steps: range, heard_to: Mapping[int, int], moved_in: int | None = None) -> list[Day]:
        """The periods in which it carried on are summed up in one more. In `moved_in` it saw the interventions."""
        lived = [
            (step, _after_interventions(each) if step == moved_in else each) for step, each in self._records(steps)
        ]
        days = [self._day(who, step, records, heard_to.get(step)) for step, records in lived]
        if away := [number for number, day in enumerate(days) if day.period and not day.in_person]:
            first, last = days[away[0]], days[away[-1]]
            since = self._run.setting.season(first.period or 1)
            date = self._words.say("stretch", since=since, date=last.date) if len(away) > 1 else last.date
            takings = journal.takings(self._run.setting, who, (lived[number][1] for number in away))
            if len(away) > 1:
                days.insert(away[0], replace(last, date=date, entries=[takings]))
            else:
                last.entries.append(takings)
        return [day for day in days if day.entries]

    def _day(self, who: str, step: int, records: list[Record], heard_to: int | None) -> Day:
        setting, settings = self._run.setting, self._run.settings
        year, period = settings.moment_of(step)
        entries = list(journal.lived(setting, who, records, heard_to, is_narrated=bool(settings.model)))
        if step == settings.year_end(year):
            return Day(year, None, self._words.say("year_end", year=year), heard_to is not None, entries)
        return Day(year, period, setting.date(year, period), heard_to is not None, entries)

    def _records(self, steps: range) -> list[tuple[int, list[Record]]]:
        if self._latest and steps == range(self._latest.number, self._latest.number + 1):
            return [(self._latest.number, self._latest.records)]
        return list(self._run.steps(steps)) if steps else []


def _after_interventions(records: list[Record]) -> list[Record]:
    return records[max((n for n, each in enumerate(records) if isinstance(each, Intervened)), default=0) :]
