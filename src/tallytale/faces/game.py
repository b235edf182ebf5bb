"""A case to play from Python."""

import asyncio
import weakref
from collections.abc import Callable, Mapping
from typing import Any, Self, Unpack

from tallytale.errors import BadInput
from tallytale.faces.blocking import in_background, wait_for
from tallytale.faces.options import Location, ModelOptions, location, model_choice, optional_text
from tallytale.faces.shared_store import SharedStore
from tallytale.library.arguments import named, text
from tallytale.models.choice import ModelChoice
from tallytale.models.endpoint import Endpoint
from tallytale.mystery.case.loading import load_case
from tallytale.mystery.play import game as inner
from tallytale.mystery.play.board import Board, board
from tallytale.mystery.play.events import Event, event
from tallytale.mystery.play.records import Move, Verb
from tallytale.mystery.play.saved import SavedGame
from tallytale.mystery.play.starting import saved_game, unsaved_game
from tallytale.mystery.play.typed_moves import with_ids
from tallytale.store.store import Store


class Game:
    """Made by `Game.start` or `Game.open`. It tells only what the player has found out.

    Suspects, places and evidence go by id, name or alias. A move that cannot be made raises `BadInput`, and costs
    nothing.
    """

    def __init__(self, *_arguments: object, **_options: object) -> None:
        raise BadInput('Make a game with Game.start("theatre"), or take one up with Game.open("FILE").')

    @classmethod
    def start(
        cls,
        case: Location = "theatre",
        *,
        db: Location | None = None,
        name: str | None = None,
        **model: Unpack[ModelOptions],
    ) -> Self:
        """With no `db`, no file is written. `model` and its options are those of `tallytale play`."""
        choice, name = model_choice(model, ModelOptions), optional_text(name, "`name`")
        loaded = load_case(location(case, "`case`"))
        if db is not None:
            return cls._stored(db, lambda store: SavedGame.create(store, name, loaded), choice, create=True)
        if name is not None:
            raise BadInput("`name` needs a `db` to keep the game in.")
        game, endpoint = cls.__new__(cls), choice.endpoint()
        game._begin(unsaved_game(loaded, choice, endpoint, None), None, endpoint, None)
        return game

    @classmethod
    async def astart(cls, case: Location = "theatre", **options: Any) -> Self:
        return await asyncio.to_thread(cls.start, case, **options)

    @classmethod
    def open(cls, db: Location, name: str | None = None, **model: Unpack[ModelOptions]) -> Self:
        """The game of that name, or else the latest."""
        choice, name = model_choice(model, ModelOptions), optional_text(name, "`name`")
        return cls._stored(db, lambda store: SavedGame(store.open("game", name)), choice, create=False)

    @classmethod
    async def aopen(cls, db: Location, name: str | None = None, **options: Any) -> Self:
        return await asyncio.to_thread(cls.open, db, name, **options)

    @property
    def name(self) -> str | None:
        """In its store, if it has one."""
        return self._name

    def notebook(self) -> Board:
        """All that the player has: the `briefing`, `suspects`, `places`, `evidence`, `notes` and any `ending`."""
        return board(self._game.case, self._game.progress)

    def ask(self, suspect: str, question: str) -> Event:
        return wait_for(self._play(_asking(suspect, question)))

    async def aask(self, suspect: str, question: str) -> Event:
        return await in_background(self._play(_asking(suspect, question)))

    def show(self, suspect: str, item: str) -> Event:
        """`item` is a piece of evidence, or a note such as "#3"."""
        return wait_for(self._play(_showing(suspect, item)))

    async def ashow(self, suspect: str, item: str) -> Event:
        return await in_background(self._play(_showing(suspect, item)))

    def search(self, place: str) -> Event:
        return wait_for(self._play(Move(Verb.SEARCH, place=text(place, "`place`"))))

    async def asearch(self, place: str) -> Event:
        return await in_background(self._play(Move(Verb.SEARCH, place=text(place, "`place`"))))

    def hint(self) -> Event:
        return wait_for(self._play(Move(Verb.HINT)))

    async def ahint(self) -> Event:
        return await in_background(self._play(Move(Verb.HINT)))

    def accuse(self, suspect: str, *proof: str, answers: Mapping[str, str | int] | None = None) -> Event:
        """If the case asks questions of an accuser, a refusal lists them, with the numbers to give as `answers`."""
        return wait_for(self._play(_accusing(suspect, proof, answers)))

    async def aaccuse(self, suspect: str, *proof: str, answers: Mapping[str, str | int] | None = None) -> Event:
        return await in_background(self._play(_accusing(suspect, proof, answers)))

    def close(self) -> None:
        """Every move is stored as it is made, so this only frees the store and the model's connections."""
        wait_for(self._close())

    async def aclose(self) -> None:
        await in_background(self._close())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_error: object) -> None:
        await self.aclose()

    def __repr__(self) -> str:
        return f"<Game {self._game.case.title!r}>"

    @classmethod
    def _stored(cls, db: Location, find: Callable[[Store], SavedGame], choice: ModelChoice, *, create: bool) -> Self:
        game, endpoint = cls.__new__(cls), choice.endpoint()
        shared = SharedStore(location(db, "`db`"), create=create)
        try:
            saved = find(shared.store)
            game._begin(saved_game(saved, choice, endpoint, shared.store), saved.name, endpoint, shared)
        except BaseException:
            shared.release()
            raise
        return game

    def _begin(self, game: inner.Game, name: str | None, endpoint: Endpoint | None, shared: SharedStore | None) -> None:
        self._game, self._name, self._endpoint = game, name, endpoint
        self._release = weakref.finalize(self, shared.release if shared else lambda: None)
        self._one_at_a_time = asyncio.Lock()

    async def _play(self, move: Move) -> Event:
        async with self._one_at_a_time:
            if not self._release.alive:
                raise BadInput("This game has been closed.")
            game = self._game
            turn = await game.play(with_ids(game.case, game.progress, move))
            return event(game.case, game.progress, turn)

    async def _close(self) -> None:
        async with self._one_at_a_time:
            if self._release.alive:
                self._release()
                if self._endpoint:
                    await self._endpoint.aclose()


def _asking(suspect: object, question: object) -> Move:
    return Move(Verb.ASK, text(suspect, "`suspect`"), text(question, "`question`"))


def _showing(suspect: object, item: object) -> Move:
    return Move(Verb.SHOW, text(suspect, "`suspect`"), items=(text(item, "`item`"),))


def _accusing(suspect: object, proof: tuple[object, ...], answers: object) -> Move:
    items = tuple(text(each, "Each item of proof") for each in proof)
    given = named({} if answers is None else answers, "`answers`")
    chosen = {key: str(it) if isinstance(it, int) else text(it, "Each answer") for key, it in given.items()}
    return Move(Verb.ACCUSE, text(suspect, "`suspect`"), items=items, answers=chosen)
