"""An NPC in a store: a step for each change, and now and then the whole of it, as a game is kept."""

from typing import Any, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tallytale.errors import BadInput
from tallytale.library.ledger import Clerk
from tallytale.mystery.npc.mind import NpcMind
from tallytale.mystery.npc.saving import SavedNpc, packed, unpacked
from tallytale.mystery.play.changes import change_between, with_change
from tallytale.mystery.play.saved import WHOLE_STATE_EVERY
from tallytale.store.store import Store
from tallytale.store.stream import Row, Stream


class _Kept(Struct, frozen=True):
    title: str
    npc: SavedNpc
    tokens: int = 0  # that its model has used


class StoredNpc:
    """After a failed `write`, its mind is ahead of the store, and must be read afresh."""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        last = stream.last_commit()
        self._step = last.step + 1 if last else 0
        try:
            kept = msgspec.convert(self._latest(), _Kept)
        except (msgspec.DecodeError, AttributeError, TypeError):
            raise BadInput("This stored NPC is damaged, or is from a newer Tallytale.") from None
        self.mind, self.tokens = unpacked(kept.npc), kept.tokens
        self._kept = replace(kept, npc=replace(kept.npc, ledger=_with_tuples(kept.npc.ledger)))
        self._entries = Clerk(self.mind.ledger).entries

    @classmethod
    def create(cls, store: Store, name: str, mind: NpcMind) -> Self:
        return cls(store.create("npc", name, _encoded(_Kept(mind.name, packed(mind, with_ledger=True))), "{}"))

    def unwritten(self) -> Row | None:
        """What has changed since this was last asked. Give it to `write` before asking again."""
        mind, before = self.mind, self._kept
        npc, entries = replace(before.npc, memory=mind.state), Clerk(mind.ledger).entries
        if entries != self._entries:
            npc = replace(npc, ledger=_with_tuples(msgspec.json.decode(mind.ledger.save())))
        self._entries = entries
        self._kept = _Kept(before.title, npc, mind.voice.spent.tokens if mind.voice else before.tokens)
        if not (change := change_between(before, self._kept)):
            return None
        is_whole = self._step % WHOLE_STATE_EVERY == WHOLE_STATE_EVERY - 1
        return Row("whole", _encoded(self._kept)) if is_whole else Row("change", _encoded(change))

    def write(self, row: Row | None) -> None:
        """With nothing to write, it still finds out whether the NPC has been deleted."""
        if row is None:
            self.stream.refresh()
        else:
            self.stream.commit(self._step, [row])
            self._step += 1

    def _latest(self) -> Any:
        first = self._step - self._step % WHOLE_STATE_EVERY
        bodies = (
            [body for _, body in self.stream.read(steps=range(max(0, first - 1), self._step))] if self._step else []
        )
        state, *changes = map(msgspec.json.decode, bodies if first else [self.stream.source, *bodies])
        for change in changes:
            state = with_change(state, change)
        return state


def _with_tuples(value: Any) -> Any:
    """A tuple that has grown is stored as its new items, and a list whole."""
    if isinstance(value, dict):
        return {key: _with_tuples(each) for key, each in value.items()}
    return tuple(value) if isinstance(value, list) else value


def _encoded(record: object) -> str:
    return msgspec.json.encode(record).decode()
