"""What makes a seat a game with no model: answers, prices, news, carrying on, and the year end."""

import asyncio
import random
import re

import msgspec
import pytest

from tallytale.errors import BadInput
from tallytale.ledger.entries import Kind
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.export import export
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.seats.naming import seat_words
from tallytale.world.seats.second_person import to_you
from tallytale.world.setting.records import Assertion, Hearing, Line, RunSettings
from tests.support.scripted import begin, intends, lot, moves, records_of, script
from tests.support.seated import sitting, told
from tests.support.worlds import WINS, seed_where, small_pack

REST, VISIT, BYE = {"action": "rest"}, {"action": "visit", "target": "ben"}, {"say": "Goodbye."}
BOAT = {"boat": {"name": "the old boat", "holder": "ben", "price": 20}}
BENCH = {"name": "the bench", "says": "{holder} is judge", "unique": True, "powers": {"fine": 20}}
ALLIES = {"name": "an alliance", "says": "{holder} and {other} are allies", "joins": 2, "mutual": True}
ALLIES |= {"begins": ["consent"], "weighs": {"wits": 1}}


def cast(**changes):
    people = small_pack().model_dump()["characters"]
    return {who: member | changes.get(who, {}) for who, member in people.items()}


def quiet(store, people=None, *, size=2, periods=3, seed=1, **changes):
    """Built in, with nothing to do but rest and call."""
    actions = {act: {"act": act, "name": act} for act in ("rest", "visit")} | changes.pop("actions", {})
    pack = small_pack(actions=actions, characters=cast(**people or {}), **changes)
    return Run.create(store, None, pack, RunSettings(seed, 1, periods, size))


def ready(turn, words):
    return next(each.move for each in turn.options if words in each.label)


def reply(seat, move):
    return seat.move(move).scene.lines[-1]


def leave(seat):
    return seat.move(BYE) if seat.turn().kind == "speak" else seat.turn()


def alone_with(seat, who):
    while (turn := seat.move({"action": "visit", "target": who})).scene.others != [who]:
        leave(seat)
    return turn


def test_a_thing_has_a_price_that_is_named_and_then_holds(store):
    wish = {"goals": [{"kind": "thing", "text": "have the boat", "about": "boat"}]}
    with sitting(quiet(store, {"ada": wish, "ben": {"traits": ["greedy"]}}, things=BOAT), "ada") as ada:
        turn = ada.move(ready(ada.turn(), "see Ben about the old boat"))
        turn = ada.move(ready(turn, "offer 20 coins for the old boat"))
        assert "26 coins" in turn.scene.lines[-1].text
        ada.move(ready(turn, "accept"))
        turn = leave(ada)
    assert turn.holdings == {"coin": 24, "jade": 10, "boat": 1}
    assert "Done: to have the boat." in turn.sheet[1].lines


def test_a_lender_names_its_limit_lends_once_and_can_be_repaid_early(store):
    def borrow(amount):
        return {"offer": {"kind": "borrow", "get": lot("coin", amount), "give": lot("coin", amount * 2), "periods": 3}}

    with sitting(quiet(store, {"ben": {"holdings": {"coin": 500}}}, periods=12), "ada") as ada:
        ada.move(VISIT)
        assert "Ben lends you 30 coins, for 33 coins" in reply(ada, borrow(400)).note
        ada.move(ready(ada.turn(), "accept"))
        assert leave(ada).holdings["coin"] == 80
        ada.move(VISIT)
        assert reply(ada, borrow(5)).note == "(declines)"
        ada.move(ready(ada.turn(), "repay 33 coins"))
        turn = leave(ada)
    assert turn.holdings["coin"] == 47 and "contracts" not in [part.id for part in turn.sheet]


@pytest.mark.parametrize(("trust", "joined"), [(1, False), (3, True)])
def test_an_alliance_goes_by_regard_whatever_the_seed(store, trust, joined):
    people = {"ben": {"relationships": {"ada": {"trust": trust}}}, "ada": {"relationships": {"ben": {"trust": 1}}}}
    for seed in range(4):
        run = quiet(store, people, seed=seed, standings={"allies": ALLIES}, attributes={"wits": {"name": "wits"}})
        with sitting(run, "ada") as ada:
            turn = ada.move(VISIT)
            if not turn.scene.offers:
                assert ("accepts" in reply(ada, ready(turn, "propose an alliance")).note) is joined


def test_a_friend_who_is_asked_tells_what_it_knows_and_the_seat_keeps_it_as_hearsay(store):
    secret = {"text": "I salted the mine", "told": "Cy salted the mine", "known_by": ["ben"]}
    people = {"cy": {"secrets": [secret]}, "ben": {"relationships": {"ada": {"trust": 10}}}}
    with sitting(quiet(store, people, size=3, periods=12), "ada") as ada:
        alone_with(ada, "ben")
        assert "Cy salted the mine" in reply(ada, {"say": "what's cy like, then"}).text
        sheet = {part.id: part.lines for part in leave(ada).sheet}
    assert sheet["believed"] == ["Ben says that Cy salted the mine."]


def test_the_spiteful_lie_when_asked_and_the_victim_says_so(store):
    liar = {"traits": ["sly", "vain"], "relationships": {"cy": {"trust": -2}}}
    steal = {"steal": {"act": "steal", "name": "steal", "amount": 30, "cost": {"iron": 1}}}
    run = quiet(store, {"ben": liar}, size=4, periods=12, seed=2, actions=steal)

    with sitting(run, "ada") as ada:
        alone_with(ada, "ben")
        assert "Cy took something from Dot" in reply(ada, {"say": "Tell me about Cy."}).text
        leave(ada)
        assert "denies that Cy took" in reply(ada, ready(alone_with(ada, "dot"), "whether it is true")).note
        leave(ada)
    said = [each for each in records_of(run).of(Assertion) if each.claim.actor == "cy"]
    assert [(each.speaker, each.candour) for each in (said[0], said[-1])] == [("ben", "lie"), ("dot", "true")]


@pytest.mark.parametrize(
    ("pack", "said"),
    [
        ("harbour", {"Heard any gossip?": "news", "you old MISER": "taunt", "Who stole my purse?": "robbed"}),
        ("harbour", {"I want my coble back": "thing", "Can pigs fly?": "puzzle", "Do you like me?": "opinion"}),
        ("sect", {"最近有什么消息？": "news", "你看阿萝这人如何": "person", "手头紧，借点钱吧": "loan"}),
    ],
)
def test_typed_words_are_known_by_their_topic_and_each_gets_an_answer(store, pack, said):
    run = Run.create(store, None, load_pack(pack), RunSettings(1, 1, 2, 3))
    with sitting(run, run.setting.ids[1]) as seat:
        seat.move({"action": "visit", "target": run.setting.ids[0]})
        for text in said:
            seat.move({"say": text})
        leave(seat)
    lines = records_of(run).of(Line)
    asked = [line for line in lines if line.text in said]
    assert {line.text: line.cue.topic for line in asked} == said
    assert all(any(each.speaker == line.cue.to for each in lines[lines.index(line) :]) for line in asked)


def test_an_accusation_is_worded_as_its_speaker_would_put_it(store):
    with sitting(quiet(store), "ada") as ada:
        ada.move(VISIT)
        turn = ada.move({"claim": {"kind": "harm", "actor": "ben", "target": "ada"}})
    assert "I tell you that you hurt me." in [line.text for line in turn.scene.lines]


def test_a_talk_lasts_while_the_seat_has_something_to_say_but_not_for_ever(store):
    run = quiet(store)
    with sitting(run, "ada") as ada:
        turn, lines = ada.move(VISIT), 0
        while turn.kind == "speak":
            turn, lines = ada.move({"say": "Any news?"}), lines + 1
        assert (lines, records_of(run).of(Line)[-1].speaker) == (4, "ben")
        ada.move(VISIT)
        assert ada.move(BYE).id == "1.3.act"


def test_a_move_that_would_come_to_nothing_is_refused_and_a_judge_can_judge(store):
    people = {"ada": {"standings": [{"standing": "bench"}]}}
    pack = small_pack(characters=cast(**people), standings={"bench": BENCH})
    report = moves("report", claim={"kind": "seize", "actor": "cy", "target": "ben"})
    with sitting(run := begin(store, pack), "ada", model=script(line_ben=[report])) as ada:
        turn = ada.move(VISIT)
        with pytest.raises(BadInput, match="Nobody has charged Cy"):
            ada.send(turn.id, {"judge": {"accused": "cy", "penalty": "fine"}})
        with pytest.raises(BadInput, match="no such debt"):
            ada.send(turn.id, {"offer": {"kind": "gift", "grant": {"kind": "forgiveness"}}})
        ada.move(ready(ada.move({}), "fine Cy 20 coins"))
        assert any("You fined Cy 20 coins" in text for text in told(leave(ada)))
    assert records_of(run).of(Hearing)[0].sentence


def test_carrying_on_stops_before_the_purse_runs_out_and_sums_up(store):
    pack = small_pack(rules={"upkeep": 20, "accounts_every": 2}, characters=cast(ada={"faction": None}))
    pack.places["mine"].yields.pop("coin")
    with sitting(begin(store, pack, periods=12, cast=2), "ada", model=script()) as ada:
        turn = ada.move({"action": "dig", "carry_on": True})
    assert (turn.id, turn.holdings["coin"]) == ("1.6.act", 10)
    assert "you have not the money" in turn.question
    assert [text for text in told(turn) if "got on with things" in text and "down 40 coins" in text]


def test_the_year_end_tells_borne_out_from_refuted_and_unproven(store):
    pack = small_pack()
    robbery = {
        "narration": "Coins went.",
        "requests": [{"kind": "seize", "actor": "ben", "target": "ada"} | lot("coin", 7)],
    }
    run = begin(store, pack, periods=2, cast=3, seed=seed_where(("ben", "steal", WINS)))
    beliefs = [
        {"kind": "seize", "target": "ada"} | lot("coin", 7),
        {"kind": "harm", "actor": "cy", "target": "ada"},
        {"kind": "seize", "actor": "ben", "target": "ada"},
        {"kind": "seize", "actor": "cy", "target": "ada"},
    ]
    with sitting(run, "ada", model=script(intent_ben=[intends("steal", target="ada")], ruling=[robbery])) as ada:
        ada.move(REST)
        ada.move(REST)
        verdicts = ada.move({"add": [{"claim": each} for each in beliefs]}).reckoning[1::2]
    assert [each.kind for each in verdicts] == ["confirmed", "refuted", "unconfirmed", "unconfirmed"]
    lucky, wrong = (msgspec.json.encode(each).decode() for each in verdicts[2:])
    assert lucky.replace("Ben", "Cy") == wrong and "Look into Cy" in wrong


def test_a_seat_that_dies_of_a_wound_is_told_so(store):
    blow = {
        "narration": "A blow.",
        "requests": [{"kind": "harm", "actor": "ben", "target": "ada"} | lot("health", 100)],
    }
    actions = small_pack().actions | {"attack": {"act": "attack", "name": "attack", "amount": 100}}
    run = begin(store, small_pack(actions=actions), periods=12, cast=2, seed=seed_where(("ben", "attack", WINS)))
    with sitting(run, "ada", model=script(intent_ben=[intends("attack", target="ada")], ruling=[blow])) as ada:
        while (turn := ada.turn()).id:
            ada.send(turn.id, {"speak": BYE, "act": {"action": "dig"}}.get(turn.kind, {"auto": True}))
    assert records_of(run).entries(Kind.DEATH)
    assert turn.question == "Ada's story is over." and any(text.startswith("You died") for text in told(turn))


@pytest.mark.parametrize(
    ("told_of", "told_to"),
    [
        ("Ada was caught, and Ada's injury healed.", "you were caught, and your injury healed."),
        ("Ben lends Ada 3 coins, and Adam has none.", "Ben lends you 3 coins, and Adam has none."),
        ("Ada commands the watch", "Ada commands the watch"),
    ],
)
def test_the_second_person_is_used_only_where_the_verb_can_be_made_to_agree(told_of, told_to):
    assert to_you(seat_words("en"), "Ada", told_of) == told_to


@pytest.mark.parametrize("pack", ["harbour", "sect"])
def test_all_that_a_seat_is_shown_is_filled_in_and_in_its_language(store, pack):
    run, chance, prose = Run.create(store, None, load_pack(pack), RunSettings(2, 1, 8, 8)), random.Random(1), []
    with sitting(run, run.setting.ids[1]) as seat:
        while (turn := seat.turn()).id:
            jottings = [*(each for day in turn.news for each in day.entries), *turn.reckoning]
            jottings += turn.scene.lines if turn.scene else []
            prose += [each.text + each.note for each in jottings] + [each.label + each.group for each in turn.options]
            prose += [each.note for each in turn.actions] + [line for part in turn.sheet for line in part.lines]
            visit = {"action": "visit", "target": chance.choice(turn.names.people).id}
            can_visit = any(each.id == "visit" for each in turn.actions) and chance.random() < 0.7
            seat.send(turn.id, visit if can_visit else chance.choice(turn.options[:-1] or turn.options).move)
    foreign = "[A-Za-z]" if pack == "sect" else "[\u4e00-\u9fff]"
    assert [text for text in prose if re.search(f"[{{}}]|None|{foreign}", text)] == []


def test_a_run_with_no_seat_has_no_line_with_a_cue(store):
    run = Run.create(store, None, load_pack("harbour"), RunSettings(1, 1, 4, 6))
    asyncio.run(Runner(run).finish())
    exported = b"".join(export(run, full=True))
    assert b'"line"' in exported and b'"cue"' not in exported
