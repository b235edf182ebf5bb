"""The games in play. Each takes one move at a time, and a move sent twice is made once."""

import asyncio
import re
import secrets
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

from tallytale.errors import Stopped
from tallytale.models.calls import Completion, Message, Model, Prompt
from tallytale.models.endpoint import Endpoint
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play import rules
from tallytale.mystery.play.calibrations import StoredCalibrations
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.records import Move, Progress, Receipt, Turn
from tallytale.mystery.play.saved import SavedGame
from tallytale.mystery.play.story import Teller
from tallytale.store.store import Store, StreamKind
from tallytale.store.stream import Deleted, Stream
from tallytale.voice.understanding import by_words
from tallytale.web.batches import Batches
from tallytale.web.refusals import HttpRefusal
from tallytale.web.settings import Models

Answer = TypeVar("Answer")

GAMES_IN_MEMORY = 256
# With a model, a move mostly waits. Without one it computes, and more threads would only fight over the interpreter.
MOVES_AT_ONCE_WITH_MODEL, MOVES_AT_ONCE = 256, 3

_ID = re.compile(r"web-[0-9a-f]{40}")


def new_id() -> str:
    return f"web-{secrets.token_hex(20)}"


def found(store: Store, kind: StreamKind, key: str) -> Stream:
    """Only by an id that this server made up: the games that people have named cannot be reached."""
    if _ID.fullmatch(key) and (stream := store.find(kind, key)):
        return stream
    raise HttpRefusal(404, f"no_{kind}")


class ModelOnLoop:
    """A model whose connections belong to the server's loop, for a move that is made on another."""

    def __init__(self, model: Model, loop: asyncio.AbstractEventLoop) -> None:
        self.name = model.name
        self._model = model
        self._loop = loop

    async def complete(self, prompt: Prompt, messages: Sequence[Message]) -> Completion:
        asking = asyncio.run_coroutine_threadsafe(self._model.complete(prompt, messages), self._loop)
        return await asyncio.wrap_future(asking)


class LiveGames:
    def __init__(self, store: Store, models: Models, model: Endpoint | None) -> None:
        self._store = store
        self._models = models
        self._model = model
        self._calibrations = StoredCalibrations(store, model.identity) if model else None
        self._games: OrderedDict[str, tuple[SavedGame, Game]] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._threads = ThreadPoolExecutor(MOVES_AT_ONCE_WITH_MODEL if model else MOVES_AT_ONCE)
        self._batches = Batches(self._threads)

    def begin(self, case: Inquiry) -> SavedGame:
        # The first question in a language loads its dictionaries, and no move should wait for that.
        for who in list(case.suspects)[:1]:
            by_words.ranked(Teller(case, rules.opening(case), who).story(), case.title)
        return SavedGame.create(self._store, new_id(), case)

    def saved(self, key: str) -> SavedGame:
        return SavedGame(found(self._store, "game", key))

    async def play(
        self,
        key: str,
        move: Callable[[Game], Move],
        receipt: Receipt | None,
        answer: Callable[[Inquiry, Progress, Turn], Answer],
    ) -> Answer:
        """The move is worked out only once its turn has come, since names depend on what has been found.

        All of it is done on a thread, where waiting for the store holds up nobody else.
        """
        loop = asyncio.get_running_loop()
        async with self._locks.setdefault(key, asyncio.Lock()):
            if key not in self._games:
                self._games[key] = await self._on_a_thread(lambda: self._load(key, loop))
            self._games.move_to_end(key)
            saved, game = self._games[key]
            if len(self._games) > GAMES_IN_MEMORY:
                self._games.popitem(last=False)
            try:
                return await self._on_a_thread(lambda: answer(game.case, *_make(saved, game, move, receipt)))
            except Stopped as error:
                # Another process may have moved, so the game is read afresh next time.
                self._games.pop(key, None)
                if isinstance(error, Deleted):
                    raise HttpRefusal(404, "no_game") from None
                raise HttpRefusal(503, "move_not_saved") from None

    async def _on_a_thread(self, work: Callable[[], Answer]) -> Answer:
        return await (asyncio.wrap_future(self._threads.submit(work)) if self._model else self._batches.do(work))

    def _load(self, key: str, loop: asyncio.AbstractEventLoop) -> tuple[SavedGame, Game]:
        saved, model = self.saved(key), ModelOnLoop(self._model, loop) if self._model else None
        return saved, saved.game(model, self._models.budget_tokens, self._models.arbiter, self._calibrations)


def _make(saved: SavedGame, game: Game, move: Callable[[Game], Move], receipt: Receipt | None) -> tuple[Progress, Turn]:
    if receipt and (turn := saved.turn_with(receipt.key)):
        if turn.receipt != receipt:
            raise HttpRefusal(409, "key_reused")
        return saved.progress(turn.number), turn
    made = move(game)
    playing = game.play(made, receipt)
    turn = asyncio.run(playing) if game.may_wait_for(made) else _without_a_loop(playing)
    return game.progress, turn


def _without_a_loop(playing: Coroutine[object, None, Turn]) -> Turn:
    """Opening and closing a loop takes many system calls, and each gives up the interpreter's lock."""
    try:
        playing.send(None)
    except StopIteration as ended:
        turn: Turn = ended.value
        return turn
    playing.close()
    raise RuntimeError("A move that was to be made at once has waited.")
