"""The games in play. Each takes one move at a time, and a move sent twice is made once."""

import asyncio
import re
import secrets
from collections import OrderedDict
from collections.abc import Callable
from weakref import WeakValueDictionary

from tallytale.errors import Stopped
from tallytale.models.calls import Model
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.records import Move, Progress, Receipt, Turn
from tallytale.mystery.play.saved import SavedGame
from tallytale.store.store import Store, StreamKind
from tallytale.store.stream import Stream
from tallytale.web.replies import HttpRefusal
from tallytale.web.settings import Models

GAMES_IN_MEMORY = 256

_ID = re.compile(r"web-[0-9a-f]{40}")


def new_id() -> str:
    return f"web-{secrets.token_hex(20)}"


def found(store: Store, kind: StreamKind, key: str) -> Stream:
    """Only by an id that this server made up: the games that people have named cannot be reached."""
    if _ID.fullmatch(key) and (stream := store.find(kind, key)):
        return stream
    raise HttpRefusal(404, f"There is no such {kind}.")


class LiveGames:
    def __init__(self, store: Store, models: Models, model: Model | None) -> None:
        self._store = store
        self._models = models
        self._model = model
        self._games: OrderedDict[str, tuple[SavedGame, Game]] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def begin(self, case: Inquiry) -> SavedGame:
        return SavedGame.create(self._store, new_id(), case)

    def saved(self, key: str) -> SavedGame:
        return SavedGame(found(self._store, "game", key))

    async def play(
        self, key: str, move: Callable[[Game], Move], receipt: Receipt | None
    ) -> tuple[Inquiry, Progress, Turn]:
        """The move is worked out only once its turn has come, since names depend on what has been found."""
        async with self._locks.setdefault(key, asyncio.Lock()):
            saved, game = self._seated(key)
            if receipt and (turn := saved.turn_with(receipt.key)):
                if turn.receipt != receipt:
                    raise HttpRefusal(409, "This Idempotency-Key was used for a different move.")
                return game.case, saved.progress(turn.number), turn
            try:
                turn = await game.play(move(game), receipt)
            except Stopped:
                # Another process may have moved, so the game is read afresh next time.
                self._games.pop(key, None)
                raise HttpRefusal(503, "The move could not be saved, and was not made. Send it again.") from None
            return game.case, game.progress, turn

    def _seated(self, key: str) -> tuple[SavedGame, Game]:
        if key not in self._games:
            saved = self.saved(key)
            self._games[key] = saved, saved.game(self._model, self._models.budget_tokens, self._models.arbiter)
            if len(self._games) > GAMES_IN_MEMORY:
                self._games.popitem(last=False)
        self._games.move_to_end(key)
        return self._games[key]
