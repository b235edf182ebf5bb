"""An NPC in a store, read afresh after every step."""

import asyncio

import pytest

from tallytale.files import Source
from tallytale.mystery.npc import mind as minds
from tallytale.mystery.npc import stored as storing
from tallytale.mystery.npc.loading import read_npc
from tallytale.mystery.npc.mind import NpcMind
from tallytale.mystery.npc.saving import save_npc
from tallytale.mystery.npc.stored import StoredNpc
from tallytale.store.store import Store
from tallytale.store.stream import Conflict
from tests.support.npcs import written


@pytest.fixture
def stored(tmp_path):
    with Store(str(tmp_path / "store.db"), create=True) as store:
        yield StoredNpc.create(store, "grub", NpcMind(read_npc(Source.from_text(written(), "grub"))[0]))


def buy(mind, ware, player):
    return mind.deal(asyncio.run(mind.hear(f"A {ware}, please", player)).offer.id, player)


def test_the_store_has_it_whole_after_every_step(stored, monkeypatch):
    monkeypatch.setattr(storing, "WHOLE_STATE_EVERY", 4)
    monkeypatch.setattr(minds, "MOST_PLAYERS", 3)
    monkeypatch.setattr(minds, "FORGOTTEN_AT_ONCE", 1)
    mind = stored.mind
    for number in range(5):
        for step in (
            lambda who: asyncio.run(mind.hear("Have you seen a ring?", who)),
            lambda who: buy(mind, "sausage", who),
            lambda who: mind.teach("mill", f"It belongs to {who}.", False, None, ["kite"]),
        ):
            step(f"p{number}")
            stored.write(stored.unwritten())
            assert save_npc(StoredNpc(stored.stream).mind, with_ledger=True) == save_npc(mind, with_ledger=True)
    assert stored.unwritten() is None


def test_two_processes_cannot_both_sell_the_last_lantern(stored):
    other = StoredNpc(stored.stream)
    assert buy(stored.mind, "lantern", "ada").refused is buy(other.mind, "lantern", "ben").refused is None
    stored.write(stored.unwritten())
    with pytest.raises(Conflict):
        other.write(other.unwritten())
