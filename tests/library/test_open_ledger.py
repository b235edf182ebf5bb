"""What a game adds to its ledger, and takes from it, as play goes on."""

import json
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from tallytale import BadInput, Claim, Ledger, Memory
from tallytale.ledger.audit import AuditState, audit
from tallytale.ledger.charter import Charter


@pytest.fixture
def ledger():
    made = Ledger(
        {"ada": {"gold": 10}, "grub": {"potion": 3}},
        places={"mine": {"jade": 50, "rope": 1}},
        yields={"mine": {"jade": 5}},
        money="gold",
    )
    yield made
    assert Ledger.load(made.save()).audit() == made.audit() == []


def test_a_newcomer_is_supplied_with_a_new_asset_from_a_named_source(ledger):
    ledger.add_person("cy", names=["Cyril"])
    assert ledger.supply("cy", {"eel": 2}, source="the weir").changes == {"cy": {"eel": 2}}
    assert ledger.deal("cy", "ada", {"eel": 1}, agreed_by=["cy"]).refused is None
    assert ledger.holders("eel") == {"ada": 1, "cy": 1}
    assert "the weir" in ledger.save()
    told = [Memory("Cyril gave me an eel.", [Claim("gift", "cy", "ada", "eel", 1)]), Memory("Cyril fears me.")]
    assert [verdict.confirmed for verdict in ledger.check_memories("ada", told)] == [True, False]


@pytest.mark.parametrize("name", ["ada", "mine", ""])
def test_a_name_is_given_once(ledger, name):
    for add in (ledger.add_person, ledger.add_place):
        with pytest.raises(BadInput):
            add(name)


def test_neither_health_nor_goods_for_nobody_are_supplied(ledger):
    assert ledger.supply("ada", {"health": 5}, source="x").refused == "not_transferable"
    assert ledger.supply("nobody", {"eel": 5}, source="x").refused == "unknown_character"
    assert "eel" not in ledger.save()


def test_there_is_only_ever_one_of_a_named_thing(ledger):
    ledger.add_place("well")
    assert ledger.supply("well", {"the ring": 2}, source="x", unique=True).refused == "bad_amount"
    assert ledger.supply("well", {"the ring": 1}, source="x", unique=True).refused is None
    assert ledger.pick_up("ada", "well", {"the ring": 1}).refused is None
    assert ledger.holders("the ring") == {"ada": 1}
    ledger.consume("ada", {"the ring": 1})
    for again in (ledger, Ledger.load(ledger.save())):
        for unique in (True, False):
            assert again.supply("ada", {"the ring": 1}, source="x", unique=unique).refused == "already_held"
    saved = json.loads(ledger.save())
    saved["state"]["things"].append("potion")
    with pytest.raises(BadInput, match="3 of 'potion'"):
        Ledger.load(json.dumps(saved))


def test_healing_stops_at_full_health_and_spends_the_medicine_only_if_it_helps(ledger):
    assert ledger.heal("grub", 30, using={"potion": 1}).refused == "not_eligible"
    ledger.roll("ada", "harm", 95)
    ledger.harm("ada", "grub", 20)
    assert ledger.heal("grub", 30, using={"potion": 4}).refused == "insufficient_holdings"
    assert ledger.heal("grub", 30, using={"potion": 1}).changes == {"grub": {"health": 20, "potion": -1}}
    ledger.next_turn()
    ledger.roll("ada", "harm", 95)
    ledger.harm("ada", "grub", 100)
    assert ledger.heal("grub", 30).refused == "dead"


def test_picking_up_is_no_way_round_the_dice(ledger):
    assert ledger.pick_up("ada", "mine", {"jade": 1}).refused == "out_of_reach"
    assert ledger.pick_up("ada", "mine", {"rope": 2}).refused == "insufficient_holdings"
    assert ledger.pick_up("ada", "mine", {"rope": 1}).changes == {"mine": {"rope": -1}, "ada": {"rope": 1}}
    assert ledger.put_down("ada", "mine", {"rope": 1}).refused is None
    state = json.loads(ledger.save())["state"]
    of_a_world = replace(msgspec.convert(state["charter"], Charter), loose=False)
    assert [fault.check for fault in audit(map(json.dumps, state["entries"]), of_a_world, AuditState())] == ["gate"]


def test_the_same_purchase_settles_once_for_each_id(ledger):
    def buy(id):
        return ledger.deal("grub", "ada", {"potion": 1}, {"gold": 2}, agreed_by=["grub", "ada"], id=id).refused

    assert [buy("a"), buy("b"), buy("a")] == [None, None, "already_settled"]
    ledger.next_turn()
    assert buy("b") == "already_settled"


def test_a_released_save_takes_the_new_calls():
    old = Ledger.load((Path(__file__).parents[1] / "stored/7e43063/ledger.json").read_text(encoding="utf-8"))
    old.add_person("newcomer")
    old.add_place("chest")
    old.supply("chest", {"key": 1}, source="the smith")
    assert old.pick_up("newcomer", "chest", {"key": 1}).refused is None
    assert Ledger.load(old.save()).holders("key") == {"newcomer": 1}
