"""The NPCs in use. Nothing that one says or does is answered before it is in the store."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from tallytale.errors import Stopped
from tallytale.models.endpoint import Endpoint
from tallytale.mystery.npc.mind import NpcMind
from tallytale.mystery.npc.speaking import NpcVoice
from tallytale.mystery.npc.stored import StoredNpc
from tallytale.mystery.play import rules
from tallytale.mystery.play.calibrations import StoredCalibrations
from tallytale.mystery.play.story import Teller
from tallytale.store.store import Store
from tallytale.store.stream import Deleted
from tallytale.voice.understanding import by_words
from tallytale.web.live_games import found, new_id
from tallytale.web.refusals import HttpRefusal
from tallytale.web.settings import Models

NPCS_IN_MEMORY = 1000


class LiveNpcs:
    def __init__(self, store: Store, models: Models, model: Endpoint | None) -> None:
        self._store, self._models, self._model = store, models, model
        self._calibrations = StoredCalibrations(store, model.identity) if model else None
        self._npcs: OrderedDict[str, StoredNpc] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def begin(self, mind: NpcMind) -> str:
        return StoredNpc.create(self._store, new_id(), mind).stream.name

    @asynccontextmanager
    async def using(self, key: str) -> AsyncIterator[NpcMind]:
        """Players do not wait for each other's model, only for each other's writing."""
        lock = self._locks.setdefault(key, asyncio.Lock())
        async with lock:
            stored = self._npcs[key] = self._npcs.get(key) or await asyncio.to_thread(self._load, key)
            self._npcs.move_to_end(key)
            if len(self._npcs) > NPCS_IN_MEMORY:
                self._npcs.popitem(last=False)
        yield stored.mind
        async with lock:
            if self._npcs.get(key) is not stored:
                raise HttpRefusal(503, "move_not_saved")
            try:
                await asyncio.to_thread(stored.write, stored.unwritten())
            except BaseException as error:
                self._npcs.pop(key, None)
                if isinstance(error, Stopped):
                    raise HttpRefusal(
                        *((404, "no_npc") if isinstance(error, Deleted) else (503, "move_not_saved"))
                    ) from None
                raise

    def _load(self, key: str) -> StoredNpc:
        stored = StoredNpc(found(self._store, "npc", key))
        mind, case = stored.mind, stored.mind.case
        # The first question in a language loads its dictionaries, which the loop should not wait for.
        by_words.ranked(Teller(case, rules.opening(case), mind.definition.who).story(), case.title)
        if self._model:
            mind.voice = NpcVoice(
                self._model,
                case.language,
                self._calibrations,
                judge=self._models.arbiter,
                budget_tokens=self._models.budget_tokens,
                spent_tokens=stored.tokens,
            )
        return stored
