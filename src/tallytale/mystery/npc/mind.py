"""An NPC at work: each player's words go to its shop or, as a game's do, to its story."""

import asyncio
import re
import threading
from collections.abc import Awaitable, Callable, Iterator
from weakref import WeakValueDictionary

from msgspec.structs import replace

from tallytale.errors import BadInput
from tallytale.files.wording import excerpt
from tallytale.knowledge import questioning
from tallytale.knowledge.questioning import Reaction, Stance
from tallytale.library.arguments import flag, listed, text
from tallytale.library.ledger import Ledger
from tallytale.mystery.case.shape import LONGEST_LINE, LONGEST_NAME, Inquiry
from tallytale.mystery.npc.casting import SOMETHING, inquiry_of
from tallytale.mystery.npc.naming import only_topic_named
from tallytale.mystery.npc.records import (
    FORGOTTEN_AT_ONCE,
    MOST_PLAYERS,
    MOST_TAUGHT,
    Lesson,
    NpcEvent,
    NpcReply,
    NpcState,
    Visitor,
)
from tallytale.mystery.npc.shape import HIGHEST_PRICE, Definition
from tallytale.mystery.npc.shop import Shop, coinage_of
from tallytale.mystery.npc.speaking import NpcVoice
from tallytale.mystery.play import rules, topics
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.legality import legal
from tallytale.mystery.play.records import Move, Progress, Turn, Verb
from tallytale.mystery.play.story import fact_of
from tallytale.voice.understanding.story import Purpose

MOST_CORRECTIONS = 10

Exchanged = tuple[Visitor, NpcReply]

_FACT = re.compile(r"\w[\w' -]{0,59}")
_UNSURE = (Purpose.UNCLEAR, Purpose.SMALL_TALK)
_OF_REACTIONS = {
    Reaction.CORNERED: ("cornered",),
    Reaction.RETREATS: ("gave_way",),
    Reaction.ADMITS: ("gave_way", "admitted"),
    Reaction.CORRECTED: ("corrected",),
}
_OF_STANCES = {Stance.TRUTH: ("told",), Stance.LIE: ("told", "lied"), Stance.MISTAKE: ("told", "erred")}


class NpcMind:
    """Its waiting is done on one event loop. A call that raises has changed nothing."""

    def __init__(self, definition: Definition, ledger: Ledger | None = None, state: NpcState | None = None) -> None:
        self.definition, self.state = definition, state or NpcState()
        self.name = definition.person.name
        self.case = inquiry_of(definition, self.state.taught)
        self.ledger = ledger or Ledger({}, money=coinage_of(definition, None).id)
        self.shop = Shop(definition, self.ledger)
        self.voice: NpcVoice | None = None
        self._who = definition.who
        self._changing = threading.Lock()
        self._talking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def prices(self) -> dict[str, int]:
        return {key: ware.price for key, ware in self.definition.wares.items()} | self.state.prices

    async def hear(self, words: str, player: str) -> NpcReply:
        player = self.player_named(player)
        move = legal(self.case, Progress(), Move(Verb.ASK, self._who, text(words, "What the player says")))
        return await self._exchange(player, lambda case, visitor: self._heard(case, visitor, move, player))

    async def show(self, clue: str, player: str) -> NpcReply:
        player, clue = self.player_named(player), text(clue, "`clue`")

        async def shown(case: Inquiry, visitor: Visitor) -> Exchanged:
            move = Move(Verb.SHOW, self._who, items=(clue if clue in case.evidence else SOMETHING,))
            visitor, turn = await self._played(case, visitor, move, player, self._voice_for_a_turn())
            return replace(visitor, wares=(), is_trading=False), _reply_to(turn)

        return await self._exchange(player, shown)

    def deal(self, offer: str, player: str) -> NpcReply:
        player, offer = self.player_named(player), text(offer, "`offer`")
        with self._changing:
            return self.shop.settle(offer, player, self.state.visitors.get(player), self.prices)

    def teach(self, fact: str, says: str, true: bool, topic: str | None, corrected_by: object) -> None:
        if not _FACT.fullmatch(fact := text(fact, "`fact`")):
            raise BadInput("`fact` is an id of up to 60 letters, digits, spaces, hyphens and underscores.")
        clues = listed([corrected_by] if isinstance(corrected_by, str) else corrected_by, "`corrected_by`")
        lesson = Lesson(
            _line(says, "`says`", LONGEST_LINE),
            flag(true, "`true`"),
            None if topic is None else _line(topic, "`topic`", LONGEST_NAME),
            tuple(_line(clue, "Each clue in `corrected_by`", LONGEST_NAME) for clue in clues),
        )
        if len(clues) > (0 if lesson.true else MOST_CORRECTIONS) or SOMETHING in lesson.corrected_by:
            raise BadInput(f"`corrected_by` is for what is false, and takes up to {MOST_CORRECTIONS} clues.")
        with self._changing:
            state, before = self.state, self.state.taught.get(fact)
            if before is None and len(state.taught) >= MOST_TAUGHT:
                raise BadInput(f"An NPC can be taught {MOST_TAUGHT} facts. Teach one of those anew instead.")
            lesson = replace(lesson, topic=lesson.topic or (before.topic if before else None))
            if lesson != before:
                taught = state.taught | {fact: lesson}
                case = inquiry_of(self.definition, taught)
                visitors = {who: self._untold(case, each, fact) for who, each in state.visitors.items()}
                self.case, self.state = case, replace(state, taught=taught, visitors=visitors)

    def set_price(self, ware: str, price: int) -> None:
        if (ware := text(ware, "`ware`")) not in self.definition.wares:
            raise BadInput(f"{self.name} has no ware {excerpt(ware)!r}. The wares are {list(self.definition.wares)}.")
        if type(price) is not int or not 1 <= price <= HIGHEST_PRICE:
            raise BadInput(f"A price is a whole number from 1 to {HIGHEST_PRICE:,}.")
        with self._changing:
            self.state = replace(self.state, prices=self.state.prices | {ware: price})

    def player_named(self, player: object) -> str:
        name = text(player, "`player`")
        if not (name.isprintable() and len(name) <= LONGEST_NAME and any(map(str.isalnum, name))):
            raise BadInput(f"`player` is a name of up to {LONGEST_NAME} printable characters, with a letter or digit.")
        if name == self.name:
            raise BadInput(f"A player cannot be called {name!r}, which is the NPC's name in the ledger.")
        return name

    async def _exchange(self, player: str, make: Callable[[Inquiry, Visitor], Awaitable[Exchanged]]) -> NpcReply:
        async with self._talking.setdefault(player, asyncio.Lock()):
            while True:
                with self._changing:
                    case, state = self.case, self.state
                visitor = state.visitors.get(player) or Visitor(rules.opening(case))
                visitor, reply = await make(case, replace(visitor, seen=state.clock + 1))
                with self._changing:
                    # If it was taught something while a model was thinking, it answers afresh.
                    if case is self.case:
                        self._remember(player, visitor)
                        return reply

    def _remember(self, player: str, visitor: Visitor) -> None:
        visitors = self.state.visitors | {player: visitor}
        if len(visitors) > MOST_PLAYERS:
            gone = set(sorted(visitors, key=lambda who: visitors[who].seen)[:FORGOTTEN_AT_ONCE])
            visitors = {who: each for who, each in visitors.items() if who not in gone}
        self.state = replace(self.state, clock=self.state.clock + 1, visitors=visitors)

    async def _heard(self, case: Inquiry, visitor: Visitor, move: Move, player: str) -> Exchanged:
        wish, voice, trouble = self.shop.reader.read(move.text), self._voice_for_a_turn(), None
        is_written = not move.text.isdecimal() and topics.picked(case, visitor.progress, self._who, move.text)
        if is_written or not self.shop.is_for_the_shop(wish, visitor):
            after, turn = await self._played(case, visitor, move, player, voice)
            is_trade, guessed = self.shop.may_be_for_the_shop(wish), voice.wish if voice else None
            is_unsure = turn.purpose in _UNSURE and not (turn.lines or turn.facts or guessed or wish.wares)
            if is_unsure and (fact := only_topic_named(case, after.progress.topics, self.state.taught, move.text)):
                after, turn = await self._played(case, visitor, replace(move, text=fact), player, voice)
            if turn.lines or turn.facts or turn.shown or not (is_trade or guessed):
                named = tuple(dict.fromkeys(ware for meant in wish.wares for ware in meant))
                wares = named or (() if turn.facts else visitor.wares)
                return replace(after, wares=wares, is_trading=False), _reply_to(turn)
            wish, trouble = guessed if guessed and not wish.wares else wish, turn.trouble
        progress = visitor.progress.with_sitting(self._who, replace(visitor.progress.sitting(self._who), in_hand=()))
        visitor = replace(visitor, progress=replace(progress, turn=progress.turn + 1))
        visitor, reply = self.shop.serve(wish, player, visitor, self.prices)
        return replace(visitor, is_trading=True), replace(reply, trouble=trouble)

    def _voice_for_a_turn(self) -> NpcVoice | None:
        return self.voice and self.voice.for_a_turn(self.shop if self.definition.wares else None)

    async def _played(
        self, case: Inquiry, visitor: Visitor, move: Move, player: str, voice: NpcVoice | None
    ) -> tuple[Visitor, Turn]:
        """Words can bring up only what the game has shown, or what the ledger says that the player holds."""
        carried = (key for key in self.shop.holdings(player) if key in case.evidence and key != SOMETHING)
        shown = (clue for clue in visitor.progress.sitting(self._who).memory.shown if clue in case.evidence)
        held = tuple(dict.fromkeys((*shown, *carried, *move.items)))
        game = Game(case, voice, rules.opened(case, replace(visitor.progress, evidence=held)))
        turn = await game.play(move)
        progress, sitting = game.progress, game.progress.sitting(self._who)
        memory = replace(sitting.memory, shown=tuple(clue for clue in sitting.memory.shown if clue != SOMETHING))
        memory = questioning.leave(memory) if turn.purpose is Purpose.GREETING else memory
        progress = replace(progress, evidence=(), details=()).with_sitting(self._who, replace(sitting, memory=memory))
        return replace(visitor, progress=progress), turn

    def _untold(self, case: Inquiry, visitor: Visitor, fact: str) -> Visitor:
        """The player has yet to hear what the NPC now says of the fact."""
        progress, sitting = visitor.progress, visitor.progress.sitting(self._who)
        sitting = replace(
            sitting,
            memory=questioning.after_learning(sitting.memory, fact, case.beliefs[self._who][fact], case.rules),
            told=tuple(line for line in sitting.told if fact_of(line) != fact),
            in_hand=tuple(line for line in sitting.in_hand if fact_of(line) != fact),
        )
        notes = tuple(note for note in progress.notes if note.statement.fact != fact)
        return replace(visitor, progress=replace(progress, notes=notes).with_sitting(self._who, sitting))


def _line(value: object, what: str, longest: int) -> str:
    line = " ".join(text(value, what).split())
    if not (0 < len(line) <= longest and line.isprintable()):
        raise BadInput(f"{what} needs 1 to {longest:,} printable characters.")
    return line


def _reply_to(turn: Turn) -> NpcReply:
    events = tuple(dict.fromkeys(_events(turn)))
    return NpcReply(turn.reply or "", turn.direction, events, None, turn.follow_ups, None, turn.trouble)


def _events(turn: Turn) -> Iterator[NpcEvent]:
    if turn.shown and turn.shown != SOMETHING:
        yield NpcEvent("shown", turn.shown)
    spoken = {line.text for line in turn.lines}
    for answer in turn.answers:
        told = _OF_STANCES.get(answer.stance, ()) if answer.line in spoken else ()
        yield from (NpcEvent(kind, answer.fact) for kind in (*_OF_REACTIONS.get(answer.reaction, ()), *told))
