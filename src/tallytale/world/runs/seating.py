"""Characters who are played from outside. A step stops where one is asked, and is played again with its answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

import msgspec
from msgspec import Struct

from tallytale.errors import Stopped
from tallytale.ledger.life_events import LifeEvent, Recollection
from tallytale.models.calls import Call
from tallytale.store.call_log import StoredCalls, from_outside
from tallytale.world.builtin import BuiltInPlayer
from tallytale.world.builtin.minding import chore
from tallytale.world.minds.mind import Notice
from tallytale.world.period.players import Arbiter, Player, ReckoningReply
from tallytale.world.runs.attention import is_spoken_to, reason_to_stop
from tallytale.world.runs.casting import UsualCasting
from tallytale.world.setting.records import FAREWELL, Diary, Intent, KnownFact, Line
from tallytale.world.state.views import Conversation, View
from tallytale.world.state.world import World

IN_PERSON, IN_ABSENCE = "seat", "stand-in"


class Duty(StrEnum):
    ACT = "act"
    SPEAK = "speak"
    REMEMBER = "remember"
    FACE = "face"


@dataclass(frozen=True, slots=True)
class Summons:
    """What a seat is asked, with all that a model would be given."""

    duty: Duty
    view: View
    conversation: Conversation | None = None
    notices: Sequence[Notice] = ()
    events: Sequence[LifeEvent] = ()
    facts: Sequence[KnownFact] = ()
    stopped_by: str | None = None  # why it has stopped carrying on

    @property
    def id(self) -> str:
        if self.duty in (Duty.REMEMBER, Duty.FACE):
            return f"{self.view.year}.{self.duty}"
        number = f".{self.conversation.number}" if self.conversation else ""
        return f"{self.view.year}.{self.view.period}.{self.duty}{number}"


class Decided(Struct, frozen=True, omit_defaults=True):
    """A move as it was understood. With no field set, the character loses its turn."""

    diary: Diary | None = None
    intent: Intent | None = None
    line: Line | None = None
    recollections: tuple[Recollection, ...] | None = None
    stance: ReckoningReply | None = None
    built_in: bool = False  # the built-in cast plays this turn
    carries_on: bool = False  # and so on in later periods, until something concerns it


class Waiting(Stopped):
    """A step cannot go on until a seat moves."""


def move_key(who: str, turn: str) -> str:
    return f"seat/{who}/{turn}"


def keep_move(log: StoredCalls, summons: Summons, decided: Decided, sent: str, role: str = IN_PERSON) -> None:
    meaning = msgspec.json.encode(decided).decode()
    log.record(from_outside(move_key(summons.view.who, summons.id), role, sent, meaning))


class SeatedCasting:
    """For one try at one step. A move on record counts even if its seat has since been given up."""

    def __init__(self, usual: UsualCasting, log: StoredCalls, world: World, step: int, *, waits: bool = True) -> None:
        self.summoned: dict[str, Summons] = {}
        self._usual, self._log, self._world = usual, log, world
        taken = (each.character for each in world.settings.seats if each.since <= step)
        self._waits_for = {who for who in taken if waits and who in world.books.people and not world.is_gone(who)}
        self._in_person: set[str] = set()
        self._stopped_by: dict[str, str] = {}

    def player(self, who: str) -> Player:
        usual = self._usual.player(who)
        return _SeatedPlayer(self, usual) if self._waits_for or self._log.has_taken_up_any else usual

    def arbiter(self, members: Sequence[str]) -> Arbiter:
        return self._usual.arbiter(members, is_watched=not self._in_person.isdisjoint(members))

    def voice(self, who: str, members: Sequence[str]) -> Player:
        """Whoever talks with someone who is there in person is played by the model, if the run has one."""
        return self._usual.player(who, is_watched=not self._in_person.isdisjoint(members))

    def decided(self, summons: Summons) -> Decided | None:
        """None for a character that nobody has seated."""
        who = summons.view.who
        if recorded := self._log.taken_up(move_key(who, summons.id)):
            kept = _read(recorded.reply)
            if recorded.role == IN_PERSON and not kept.carries_on:
                self._in_person.add(who)
            return kept
        lines = summons.conversation.lines if summons.conversation else ()
        if any(line.speaker == who and line.cue and line.cue.topic == FAREWELL for line in lines):
            return Decided()
        if who not in self._waits_for:
            return None
        if decided := self._in_absence(summons):
            keep_move(self._log, summons, decided, "", IN_ABSENCE)
            return decided
        self.summoned[who] = replace(summons, stopped_by=self._stopped_by.get(who))
        raise Waiting(f"The run is waiting for {summons.view.me.name}, whose seat is taken.")

    def _in_absence(self, summons: Summons) -> Decided | None:
        """A seat that carries on is not asked again until something concerns it, or the year ends."""
        view, who = summons.view, summons.view.who
        if summons.duty not in (Duty.ACT, Duty.SPEAK) or who in self._in_person:
            return None
        period = view.period if summons.conversation else view.period - 1
        order = self._log.by_key(move_key(who, f"{view.year}.{period}.{Duty.ACT}"))
        if order is None or not (last := _read(order.reply)).carries_on:
            return None
        if summons.conversation:
            return None if is_spoken_to(view, summons.conversation) else Decided()
        has_spoken = any(
            call.key.startswith(move_key(who, f"{view.year}.{period}.{Duty.SPEAK}"))
            for _, call in self._log.in_role(IN_PERSON, self._world.settings.step_of(view.year, period))
        )
        again = None if last.built_in else last.intent
        if reason := "news" if has_spoken else reason_to_stop(view, again):
            self._stopped_by[who] = reason
            return None
        done = chore(view, again)
        return done and Decided(*done, built_in=last.built_in, carries_on=True)


def was_carrying_on(call: Call) -> bool:
    return _read(call.reply).carries_on


def _read(meaning: str) -> Decided:
    try:
        return msgspec.json.decode(meaning, type=Decided)
    except msgspec.DecodeError:
        raise Stopped("A seat's move is damaged, or from a newer Tallytale.") from None


class _SeatedPlayer:
    def __init__(self, casting: SeatedCasting, usual: Player) -> None:
        self._casting, self._usual = casting, usual

    async def intend(self, view: View) -> tuple[Diary, Intent] | None:
        if (decided := self._casting.decided(Summons(Duty.ACT, view))) is None:
            return await self._usual.intend(view)
        if decided.diary and decided.intent:
            return decided.diary, decided.intent
        return await BuiltInPlayer().intend(view) if decided.built_in else None

    async def speak(self, view: View, conversation: Conversation) -> Line | None:
        if (decided := self._casting.decided(Summons(Duty.SPEAK, view, conversation))) is None:
            return await self._casting.voice(view.who, conversation.scene.members).speak(view, conversation)
        return await BuiltInPlayer().speak(view, conversation) if decided.built_in else decided.line

    async def distil(self, view: View, notices: Sequence[Notice]) -> Sequence[Recollection] | None:
        if (decided := self._casting.decided(Summons(Duty.REMEMBER, view, notices=notices))) is None:
            return await self._usual.distil(view, notices)
        return await BuiltInPlayer().distil(view, notices) if decided.built_in else decided.recollections

    async def face(self, view: View, events: Sequence[LifeEvent], facts: Sequence[KnownFact]) -> ReckoningReply | None:
        if (decided := self._casting.decided(Summons(Duty.FACE, view, events=events, facts=facts))) is None:
            return await self._usual.face(view, events, facts)
        return await BuiltInPlayer().face(view, events, facts) if decided.built_in else decided.stance
