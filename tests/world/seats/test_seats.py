"""A seat plays the same protocol through the same gates, knows only what its character knows, and can be left."""

import asyncio
import random

import msgspec
import pytest

from tallytale.errors import BadInput
from tallytale.ledger.entries import Kind
from tallytale.store.call_log import StoredCalls
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.export import export
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.runs.seating import Waiting
from tallytale.world.seats.seats import OutOfTurn
from tallytale.world.setting.records import Diary, Intent, Line, RunSettings, Venture
from tests.support.scripted import begin, calls_of, intends, lot, moves, records_of, script
from tests.support.seated import sitting, told
from tests.support.worlds import WINS, seed_where, small_pack

REST, VISIT = {"action": "rest"}, {"action": "visit", "target": "Ben"}
BEN_ROBBED_ME = {"kind": "seize", "actor": "ben", "target": "me"}


def built_in(store, pack=None, *, periods=3, years=1, cast=6, seed=1):
    return Run.create(store, None, pack or small_pack(), RunSettings(seed, years, periods, cast))


def test_a_seat_borrows_through_the_same_gates_as_anyone(store):
    run = begin(store, small_pack(), periods=2)
    offer = {"kind": "borrow", "get": lot("coin", 20), "give": lot("coins", 25), "periods": 4}
    with sitting(run, "Ada", model=script(line_ben=[moves("accept", offer=1)])) as ada:
        assert ada.move(VISIT | {"diary": "I shall ask Ben."}).scene.others == ["ben"]
        turn = ada.move({"say": "Lend me twenty?", "offer": offer})
        assert [line.speaker for line in turn.scene.lines] == ["Ada", "Ben"]
        turn = ada.move({})
    assert (turn.id, turn.holdings["coin"]) == ("1.2.act", 70)
    assert any("Ben lent you 20 coins" in text for text in told(turn))
    assert "Lend me twenty?" not in told(turn)
    assert records_of(run).of(Diary)[0].text == "I shall ask Ben."
    assert not [call.key for call in calls_of(run) if call.model and call.key.endswith("/ada")]


def test_a_seat_is_shown_the_same_bytes_whatever_its_character_does_not_know(store):
    """The thief, the seed, the others' purses and secrets, and how much happened elsewhere all differ."""

    def life(thief, secrets, busy):
        characters = small_pack().model_dump()["characters"]
        known = {"text": "I salted the mine", "known_by": ["ada"]}
        characters["dot"] |= {"secrets": [*secrets, known], "holdings": {"coin": 50 + len(secrets)}}
        characters["eli"]["secrets"] = secrets
        run = begin(store, small_pack(characters=characters), periods=2, seed=seed_where((thief, "steal", WINS)))
        robbery = {
            "narration": "Coins went.",
            "requests": [{"kind": "seize", "actor": thief, "target": "ada"} | lot("coin", 7)],
        }
        plot = {f"intent_{thief}": [intends("steal", target="ada")], "intent_fay": [intends(busy)] * 2}
        handler = script(**plot)
        shown = []

        def model(request):
            is_theft = (
                "to steal" in request["messages"][1]["content"] and "arbiter" in request["messages"][0]["content"]
            )
            return msgspec.json.encode(robbery).decode() if is_theft else handler(request)

        tries = [{"action": "visit", "target": "nobody"}, {"action": "give", "target": "dot"} | lot("T3", 1)]
        tries += [REST | {"believe": {"kind": "secret", "item": name}} for name in ("eli", "dot.1", "dot.2")]
        lines = [{"claim": {"kind": "secret", "item": "dot"}}, {"claim": BEN_ROBBED_ME}, {}]
        with sitting(run, "ada", model=model) as ada:
            for move in (REST, {"action": "visit", "target": "dot", "believe": BEN_ROBBED_ME}, *lines, {"keep": [1]}):
                shown.append(turn := ada.turn())
                for bad in tries:
                    with pytest.raises(BadInput) as refused:
                        ada.send(turn.id, bad)
                    shown.append(str(refused.value))
                ada.send(turn.id, move)
            shown += [ada.turn(), ada.move({"clings": True}), ada.seats.journal("ada", 1)]
        assert [entry.actor for entry in records_of(run).entries(Kind.SEIZE)] == [thief]
        return msgspec.json.encode(shown).decode()

    right, wrong = life("ben", [], "rest"), life("cy", ["I drowned the canary"], "dig")
    assert right == wrong
    assert "Someone stole 7 coins" in right
    assert "Ben took something from you" in right and "Unproven" in right and "Look into Ben" in right


def test_a_true_tale_reads_like_a_false_one_in_the_news_the_ready_moves_and_the_year_end(store):
    """Cy says that Ben robbed him. In one world Ben did, and the seed differs too."""

    def life(is_true, seed):
        run = begin(store, small_pack(), periods=4, cast=4, seed=seed)
        theft = {"narration": "Gone.", "requests": [{"kind": "seize", "actor": "ben", "target": "cy"} | lot("coin", 7)]}
        model = script(
            intent_ben=[intends("steal", target="cy") if is_true else intends("dig")],
            intent_cy=[intends("rest"), intends("visit", target="ada")],
            line_cy=[moves("claim", claim={"kind": "seize", "actor": "ben", "target": "cy"})],
            ruling=[theft] * is_true,
        )
        with sitting(run, "ada", model=model) as ada:
            shown = [ada.move(REST), ada.move(REST), ada.move({"say": "Goodbye."})]
            shown += [ada.move({"action": "visit", "target": "dot"}), ada.move({"say": "Goodbye."})]
            shown += [ada.move(REST | {"carry_on": True}), ada.move({"keep": [1]}), ada.seats.journal("ada", 1)]
        assert len(records_of(run).entries(Kind.SEIZE)) == is_true
        return msgspec.json.encode(shown).decode()

    true, false = life(True, seed_where(("ben", "steal", WINS))), life(False, 99)
    assert true == false
    for told_of in ("Cy says that Ben took", "look into Ben", "say that Ben took", "put the story to Cy"):
        assert told_of in true


def test_a_move_sent_twice_is_made_once_even_turns_later(store):
    run, gift = built_in(store), {"action": "give", "target": "ben", "item": "jade", "amount": 3}
    with sitting(run, "ada") as ada:
        for _ in range(2):
            ada.send("1.1.act", gift)
        while (turn := ada.turn()).kind == "speak":
            ada.send(turn.id, {})
        ada.send("1.1.act", dict(reversed(gift.items())))
        with pytest.raises(OutOfTurn, match="different move"):
            ada.send("1.1.act", REST)
        assert ada.turn() == turn
    assert [each.action for each in records_of(run).of(Intent) if each.character == "ada"] == ["give"]
    assert StoredCalls(run.stream).totals().calls == 0


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ([], "JSON object"),
        ({"action": float("nan")}, "JSON object"),
        ({}, "needs “action”"),
        ({"action": "digg"}, "Did you mean dig"),
        ({"action": "honour", "target": "ben"}, "cannot honour now"),
        ({"action": "visit"}, "name the person"),
        ({"action": "visit", "target": "ada"}, "yourself"),
        ({"action": "visit", "target": "\x1b[2J"}, r"nobody called “\\x1b"),
        ({"action": "dig", "target": "ben"}, "takes no person"),
        ({"action": "give", "target": "ben", "item": "jade", "amount": 11}, "at most 10"),
        ({"action": "give", "target": "ben", "item": "jade", "amount": -1}, "“amount” is wrong"),
        ({"action": "give", "target": "ben", "item": "jade", "amount": True}, "“amount” is wrong"),
        ({"action": "give", "target": "ben", "item": "health"}, "no item"),
        ({"action": "investigate"}, "a person or a place"),
        ({"action": "free attempt", "aim": "Fly"}, "needs a model"),
        ({"action": "steal", "target": "ben", "carry_on": True}, "Only a chore"),
        (REST | {"character": "ben"}, "no field “character”"),
        (REST | {"diary": "x" * 1001}, "“diary” is wrong"),
        (REST | {"diary": "x" * 20_000}, "at most 16000"),
        (REST | {"believe": {"kind": "seize"}}, "actor or a target"),
        ({"say": "Hello"}, "needs “action”"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause_and_costs_no_turn(store, move, cause):
    with sitting(built_in(store), "ada") as ada:
        before = ada.turn()
        with pytest.raises(BadInput, match=cause):
            ada.send(before.id, move)
        assert ada.turn() == before


def test_a_bad_line_is_refused_with_its_cause(store):
    bad = {
        "not open to you": {"accept": 9},
        "do not have 99 jade": {"offer": {"kind": "gift", "give": lot("jade", 99)}},
        "needs: get / ask": {"offer": {"kind": "trade", "give": lot("jade", 1)}},
        "Cy is not here": {"offer": {"kind": "beg", "to": "cy", "get": lot("jade", 1)}},
        "no secret": {"offer": {"kind": "gift", "grant": {"kind": "secret", "about": "cy"}}},
        "Nobody here holds an office": {"report": BEN_ROBBED_ME},
        "no office": {"judge": {"accused": "ben", "penalty": "fine"}},
        "only one of them": {"claim": BEN_ROBBED_ME, "deny": BEN_ROBBED_ME},
    }
    with sitting(begin(store, small_pack()), "ada", model=script()) as ada:
        turn = ada.move(VISIT)
        for cause, move in bad.items():
            with pytest.raises(BadInput, match=cause):
                ada.send(turn.id, move)
        for other in ("1.2.act", "", "\ud800", None):
            with pytest.raises(OutOfTurn):
                ada.send(other, REST)
        assert ada.turn() == turn


@pytest.mark.parametrize("pack", ["harbour", "sect", "office"])
def test_every_ready_move_is_legal_and_a_seat_taken_up_afresh_at_each_turn_gives_the_same_run(store, pack):
    def play(run, is_afresh):
        chance, who = random.Random(3), run.setting.ids[1]
        with sitting(run, who) as seat:
            while (turn := seat.turn()).id:
                visit = {"action": "visit", "target": chance.choice(turn.names.people).id}
                wants_company = any(each.id == "visit" for each in turn.actions) and chance.random() < 0.6
                seat.send(turn.id, visit if wants_company else chance.choice(turn.options).move)
                if is_afresh:
                    seat.seats = type(seat.seats)(Runner(Run(run.stream)))
        assert turn.kind == "over"
        return list(export(Run(run.stream), full=True))

    runs = [built_in(store, load_pack(pack), periods=4, years=2) for _ in range(2)]
    assert play(runs[0], False) == play(runs[1], True)


def test_two_seats_wait_for_each_other_and_talk(store):
    run = built_in(store, cast=2)
    with sitting(run, "ada", "ben") as both:
        assert both.move(VISIT).kind == "wait"
        assert both.move(REST, "ben").kind == "wait"
        both.move({"say": "For you.", "offer": {"kind": "trade", "give": lot("jade", 1), "get": lot("coin", 9)}})
        assert both.turn("ben").scene.offers[0].number == 1
        both.move({"accept": 1}, "ben")
        both.move({})
        assert both.move({}, "ben").holdings == {"coin": 41, "jade": 11}


def test_a_run_waits_for_a_seat_until_it_is_left_and_a_fork_keeps_its_moves(store):
    run = built_in(store, periods=1, years=2, cast=1)
    with sitting(run, "ada") as ada:
        ada.move(REST | {"diary": "Mine alone."})
        assert ada.move({}).id == "2.1.act"
        with pytest.raises(Waiting, match="waiting for Ada"):
            asyncio.run(Runner(Run.open(store, run.name)).finish())
        with sitting(Run.open(store, run.name).fork(store, "other", 1, 7), "ada") as forked:
            assert forked.turn().id == "2.1.act"
        ada.seats.leave("ada")
    left = Run.open(store, run.name)
    asyncio.run(Runner(left).finish())
    assert left.last_step() == left.settings.last_step
    assert records_of(Run.open(store, "other")).of(Diary)[0].text == "Mine alone."


def test_a_seat_taken_in_a_step_that_has_begun_starts_with_the_next(store):
    with sitting(begin(store, small_pack(), periods=2, cast=2), "ada", model=script()) as ada:
        assert ada.move(VISIT).kind == "speak"
        ada.wait(ada.seats.take("ben"))
        assert ada.turn("ben").kind == "wait"
        ada.move({})
        ada.move({})
        assert ada.turn("ben").id == "1.2.act"


def test_a_seat_carries_on_until_something_concerns_it(store):
    run = begin(store, small_pack(), periods=6)
    ben = [intends("rest"), intends("visit", target="ada"), intends("rest"), intends("visit", target="ada")]
    lines = [None, None, moves("beg", to="ada", get=lot("coin", 5))]
    with sitting(run, "ada", model=script(intent_ben=ben, line_ben=lines)) as ada:
        turn = ada.move({"action": "dig", "carry_on": True})
        assert turn.id == "1.4.speak.2"
        assert [(day.date, day.in_person) for day in turn.news] == [("period 1 to period 3, year 1", False)]
        ada.move({"decline": 1})
        assert ada.move({}).id == "1.5.act"
    assert [each.action for each in records_of(run).of(Intent) if each.character == "ada"] == ["dig"] * 4


def test_with_no_leads_a_model_is_asked_only_about_the_seats_own_scenes(store):
    peaceful = small_pack(actions={act: {"act": act, "name": act} for act in ("rest", "visit")})
    run = begin(store, peaceful, leads=0, cast=2, seed=seed_where(("ada", "attempt", WINS)))
    won = {"narration": "The whistle sang.", "effects": [{"effect": "make", "text": "a whistle"}]}
    stakes = {"character": "ada", "difficulty": "easy", "success": won, "failure": {"narration": "It split."}}
    model = script(ruling=[{"narration": "Ada sat down.", "requests": [], "stakes": [stakes]}])
    with sitting(run, "ada", model=model) as ada:
        ada.move({"action": "free attempt", "aim": "Carve Ben a whistle", "target": "ben"})
        ada.move({"say": "Watch."})
        turn = ada.move({})
    assert {"The whistle sang.", "What you tried came off."} <= {*told(turn)}
    assert turn.holdings["a whistle"] == 1
    assert records_of(run).of(Venture)[0].succeeded
    assert {call.role for call in calls_of(run) if call.model} == {"line", "ruling"}
    assert "Well." in [line.text for line in records_of(run).of(Line)]


def test_a_free_attempt_that_gets_no_stakes_is_not_met_with_silence(store):
    run = begin(store, small_pack(), leads=0, cast=1)
    with sitting(run, "ada", model=script()) as ada:
        assert "You found no way even to try it." in told(ada.move({"action": "free attempt", "aim": "Fly"}))
