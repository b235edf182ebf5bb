"""An NPC with no model: its talk, its trade, its memory and its saves."""

import asyncio
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tallytale import NPC, BadInput, Ledger
from tallytale.mystery.npc import mind
from tests.support.npcs import GRUB, written


@pytest.fixture
def grub():
    return NPC.from_file(GRUB["en"])


@pytest.mark.parametrize(
    ("language", "talk"),
    [
        (
            "en",
            [
                ("Who are you?", "I'm Grub"),
                ("Have you seen a ring?", "never had a ring"),
                ("You're lying.", "wounded|mother"),
                ("Who took it?", "there is a magpie"),
                ("I want to know about the mill", "haunted"),
                ("Do you sell rings?", "never had a ring"),
                ("What's in the sausage?", "ask you not to"),
                ("Thanks for the lantern", "Manners"),
                ("Nice weather", "not a thing I stock"),
                ("Do you sell swords?", "three healing potions"),
            ],
        ),
        (
            "zh",
            [
                ("你是谁", "我是葛老抠"),
                ("见过一枚戒指吗？", "从没进过"),
                ("你撒谎", "冤枉"),
                ("會是誰拿的", "喜鹊"),
                ("你这儿卖什么", "三瓶疗伤药水"),
                ("药水多少钱", "5金币"),
            ],
        ),
    ],
)
def test_it_holds_a_conversation(language, talk):
    npc = NPC.from_file(GRUB[language])
    for said, expected in talk:
        reply = npc.hear(said).reply
        assert any(each in reply for each in expected.split("|")), (said, reply)


def test_a_lie_gives_way_to_what_is_shown_and_only_for_that_player(grub):
    lie = grub.hear("Have you seen a ring?", player="ada")
    assert lie.events == (("told", "ring"), ("lied", "ring"))
    assert "Why are you sweating?" in lie.follow_ups
    assert grub.show("an old boot", player="ada").events == ()
    truth = grub.show("receipt", player="ada")
    assert {("gave_way", "ring"), ("admitted", "ring"), ("told", "ring")} < set(truth.events)
    assert "pickle jar" in truth.reply and "ears" in truth.direction
    assert grub.hear("Have you seen a ring?", player="ben").reply == lie.reply


def test_words_show_only_what_the_ledger_says_that_the_player_holds(grub):
    grub.ledger.add_person("ada")
    assert grub.hear("Look at this receipt.", player="ada").events == ()
    grub.ledger.supply("ada", {"receipt": 1}, source="the nest")
    assert ("admitted", "ring") in grub.hear("Look at this receipt.", player="ada").events


@pytest.mark.parametrize(
    ("language", "talk", "goods"),
    [
        ("en", "How much is the potion?|I'll take two", {"potion": 2}),
        ("en", "any potions left?|2", {"potion": 2}),
        ("en", "what do you sell|sausage", {"sausage": 1}),
        ("en", "Two sausages and a lamp, please", {"sausage": 2, "lantern": 1}),
        ("en", "ill take a couple of potions for my poor mother", {"potion": 2}),
        ("en", "I'll take fifty potions", {"potion": 3}),
        ("en", "give me all your sausages", {"sausage": 6}),
        ("en", "I'll take 3 sausages for 1 gold", {"sausage": 3}),
        ("en", "I want two potions|yes", {"potion": 2}),
        ("en", "I want two potions|no, make it one", {"potion": 1}),
        ("en", "I don't want a potion", None),
        ("en", "How much is a potion?", None),
        ("en", "Who bought a potion yesterday?", None),
        ("en", "I'll take 0 potions", None),
        ("en", "I'll take your word for it", None),
        ("en", "How much is a potion?|Have you seen a ring?|I'll take it", None),
        ("zh", "药水多少钱|我要两瓶", {"potion": 2}),
        ("zh", "香肠来三根，灯笼一盏", {"sausage": 3, "lantern": 1}),
        ("zh", "我想買2瓶藥水", {"potion": 2}),
        ("zh", "一个金币卖我灯笼吧", {"lantern": 1}),
        ("zh", "我不要药水", None),
    ],
)
def test_an_order_is_offered_at_the_games_price_and_moves_nothing(language, talk, goods):
    npc = NPC.from_file(GRUB[language])
    before, reply = npc.ledger.save(), [npc.hear(said) for said in talk.split("|")][-1]
    assert (reply.offer and reply.offer.goods) == goods
    if goods:
        total = sum({"potion": 5, "lantern": 4, "sausage": 1}[ware] * count for ware, count in goods.items())
        assert reply.offer.price == {"gold": total} and str(total) in reply.reply
    assert npc.ledger.save() == before


def test_two_wares_of_one_name_are_asked_about():
    wares = {key: {"price": 2, "stock": 2, "name": f"{key} potion"} for key in ("red", "blue")}
    npc = NPC({"name": "Nan", "wares": wares})
    asked = npc.hear("I'll take a potion")
    assert asked.offer is None and "Which" in asked.reply
    assert npc.hear("the blue one").offer.goods == {"blue": 1}


def test_each_offer_settles_once_and_a_second_potion_is_another_offer(grub):
    first, second = (grub.hear("A potion, please").offer for _ in range(2))
    assert grub.deal(first, player="ben").refused == "unknown_offer"
    assert grub.deal(first).events == (("sold", "potion"),)
    again = grub.deal(first.id)
    assert (again.refused, again.events) == ("already_settled", ())
    assert grub.deal(second).refused is None
    assert grub.ledger.holdings("player") == {"health": 100, "gold": 2, "potion": 2}
    assert grub.deal(grub.hear("another").offer).refused == "insufficient_holdings"
    assert grub.ledger.audit() == []


def test_it_never_offers_what_it_has_sold(grub):
    offers = {who: grub.hear("I'll take the lantern", player=who).offer for who in ("ada", "ben")}
    assert [grub.deal(offer, player=who).refused for who, offer in offers.items()] == [None, "not_in_stock"]
    assert "lantern" not in grub.hear("What do you sell?").reply
    assert grub.hear("I'll take the lantern").offer is None
    grub.ledger.supply("Grub", {"lantern": 2}, source="the carrier")
    assert "two lanterns" in grub.hear("What do you sell?").reply


def test_an_offer_lapses_if_it_is_declined_or_its_price_changes_and_cannot_be_altered(grub):
    offer = grub.hear("A potion, please").offer
    grub.hear("no thanks")
    assert grub.deal(offer).refused == "unknown_offer"
    offer = grub.hear("A potion, please").offer
    grub.set_price("potion", 7)
    assert grub.deal(offer).refused == "unknown_offer"
    offer = grub.hear("A potion, please").offer
    offer.price["gold"], offer.goods["potion"] = 1, 3
    grub.deal(offer)
    assert grub.ledger.holdings("player") == {"health": 100, "gold": 5, "potion": 1}


def test_in_the_games_ledger_it_holds_what_that_says_and_an_older_save_can_sell_again():
    ledger = Ledger({"Grub": {"potion": 2}, "ada": {"gold": 30}}, money="gold")
    saved = NPC(written(), ledger=ledger).save()
    with pytest.raises(BadInput, match="`ledger`"):
        NPC.load(saved)
    for _ in range(2):
        npc = NPC.load(saved, ledger=ledger)
        assert npc.deal(npc.hear("A potion, please", player="ada").offer, player="ada").refused is None
    assert ledger.holdings("Grub") == {"health": 100, "gold": 10}


def test_it_learns_what_is_false_and_is_put_right(grub):
    grub.teach("dragon", "A dragon has been seen on the north road.", true=False, corrected_by=["kite"])
    for question in ("Any news of dragons?", "Is the north road safe?"):
        assert grub.hear(question).events == (("told", "dragon"), ("erred", "dragon"))
    assert ("corrected", "dragon") in grub.show("kite").events
    grub.teach("dragon", "It was a kite.")
    assert grub.hear("What about the dragon?").reply == "It was a kite."


def test_what_is_taught_replaces_a_lie_and_its_details(grub):
    grub.hear("Have you seen a ring?")
    grub.teach("ring", "The widow has it back.")
    assert "I name no names" not in grub.hear("Who might have taken it?").reply
    assert "widow has it back" in grub.hear("Have you seen a ring?").reply
    assert "pickle" not in grub.show("receipt").reply


def test_memory_is_bounded_in_players_and_in_talk(grub, monkeypatch):
    monkeypatch.setattr(mind, "MOST_PLAYERS", 4)
    monkeypatch.setattr(mind, "FORGOTTEN_AT_ONCE", 2)
    for who in "abcdae":
        grub.show("receipt", player=who)
    assert set(json.loads(grub.save())["state"]["memory"]["visitors"]) == set("ade")
    sizes = []
    for number in range(40):
        for reply in (grub.hear("A potion, please"), grub.show(f"pebble {number}"), grub.hear("the ring?")):
            assert reply.reply
        sizes.append(len(grub.save()))
    assert sizes[-1] < sizes[10] + 50


def test_the_async_forms_and_the_plain_ones_mix_inside_a_loop(grub):
    async def notebook():
        await asyncio.gather(*(grub.ashow("receipt", player=who) for who in ("ada", "ben")))
        return grub.hear("the ring?", player="ada"), await grub.ahear("the ring?", player="cy")

    assert [("lied", "ring") in each.events for each in asyncio.run(notebook())] == [False, True]


ODD = st.sampled_from([None, 0, 1.5, True, b"x", "", " ", "/", "=", "\ud800", "\0", "Grub", "x" * 2000, [], {}])


def mostly(*sound):
    return st.one_of(*[st.sampled_from(sound)] * 5, ODD)


SAID = mostly("the ring?", "why?", "a", "1", "hello", "A potion, please", "two", "no", "dragon", "look at this kite")
PLAYER = st.fixed_dictionaries({"player": mostly("ada", "ben")})
LESSON = st.fixed_dictionaries(
    {}, optional={"true": mostly(False), "topic": mostly("wyrms"), "corrected_by": mostly("kite")}
)
CALLS = st.one_of(
    st.tuples(st.just("hear"), st.tuples(SAID), PLAYER),
    st.tuples(st.just("hear"), st.tuples(SAID), PLAYER),
    st.tuples(st.just("show"), st.tuples(mostly("receipt", "feather", "kite")), PLAYER),
    st.tuples(st.just("deal"), st.tuples(mostly("latest")), PLAYER),
    st.tuples(st.just("teach"), st.tuples(mostly("ring", "mill", "dragon"), mostly("So.", "Not so.")), LESSON),
    st.tuples(st.just("set_price"), st.tuples(mostly("potion"), mostly(2, 9)), st.just({})),
)
FRESH = NPC(written()).save()


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(st.lists(CALLS, min_size=6, max_size=14))
def test_one_loaded_before_any_call_answers_as_the_original_does_and_only_bad_input_is_raised(calls):
    npc, latest = NPC.load(FRESH), "none"
    for method, arguments, options in calls:
        before, outcomes = npc.save(), []
        for each in (loaded := NPC.load(before), npc):
            try:
                outcomes.append(getattr(each, method)(*(latest if a == "latest" else a for a in arguments), **options))
            except BadInput as error:
                outcomes.append(str(error))
                assert each.save() == before
        assert outcomes[0] == outcomes[1] and loaded.save() == npc.save()
        latest = getattr(outcomes[0], "offer", None) or latest


def leaves(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield from leaves(value[key]) if isinstance(value[key], dict | list) else [(value, key)]


def test_a_save_damaged_anywhere_in_its_memory_is_refused_or_plays_on(grub):
    grub.teach("dragon", "So.", true=False, corrected_by=["kite"])
    grub.set_price("potion", 2)
    for said in ("the mill?", "A potion, please", "the ring?"):
        grub.hear(said)
    grub.show("receipt")
    save, refused = json.loads(grub.save()), 0
    for holder, key in leaves(save["state"]["memory"]):
        sound, holder[key] = holder[key], "other" if isinstance(holder[key], str) else -9
        text, holder[key] = json.dumps(save), sound
        refused += 1
        with suppress(BadInput):
            loaded = NPC.load(text)
            refused -= 1
            assert all(loaded.hear(said).reply for said in ("why?", "yes", "the ring?"))
    assert refused > 5


@pytest.mark.parametrize("saved", ["", "{}", Ledger({}).save(), FRESH.replace('"format":1', '"format":2', 1), None])
def test_what_is_not_its_save_is_refused(saved):
    with pytest.raises(BadInput):
        NPC.load(saved)
