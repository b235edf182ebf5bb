"""The game with no model: searching, showing, the notebook, hints and the accusation."""

import asyncio

import msgspec
import pytest

from tallytale.files import bundled_names
from tallytale.mystery.case.loading import find_case, load_case, read_case
from tallytale.mystery.play.board import board
from tallytale.mystery.play.ending import untruths
from tallytale.mystery.play.events import event, trace
from tallytale.mystery.play.records import BadMove, Move, Verb
from tallytale.mystery.play.solver import winning_moves
from tallytale.mystery.play.typed_moves import as_typed
from tallytale.mystery.proving.walkthrough import proven_walkthrough
from tests.support.cases import ADMISSION, L01, L02, SEARCHES, Player, example

CONFRONT = (*SEARCHES, "ask prop-master F07", "show prop-master E3", "show prop-master E9")
GATHER = (*CONFRONT, "search warehouse")
WHY = {"solution.questions": {"why": {"ask": "Why?", "options": {"spite": "Spite", "debt": "Debt"}, "answer": "debt"}}}


@pytest.mark.parametrize("name", [None, "theatre", "theatre-zh"])
def test_the_prop_master_comes_down_his_ladder(name):
    turns = asyncio.run(Player(name and load_case(name)).make(*CONFRONT))[len(SEARCHES) :]
    assert [[(a.fact, a.pressure, a.lie) for a in turn.answers] for turn in turns] == [
        [("F07", 1, "L01")],
        [("F07", 3, "L02")],
        [("F07", 5, None)],
    ]
    assert name or [turn.reply for turn in turns] == [L01, L02, ADMISSION]


@pytest.mark.parametrize("name", bundled_names("case"))
def test_a_bundled_case_has_no_warning_and_can_be_won(name):
    reading = read_case(find_case(name))
    assert reading.warnings == ()
    assert asyncio.run(proven_walkthrough(reading.value))[-1].startswith(f"accuse {reading.value.solution.culprit}")


def test_locked_evidence_turns_up_only_after_the_admission_and_the_player_is_told_to_look_again():
    play = Player()
    assert play("search warehouse").found == ()
    assert play(*CONFRONT).worth_revisiting == ("warehouse",)
    assert play("search warehouse").found == ("E11",)


def test_a_cornered_liar_shows_it_and_the_notebook_marks_the_lie():
    play = Player()
    turn = play(*SEARCHES, "show prop-master E3")
    assert turn.direction and turn.reply.endswith(L01) and turn.reply != L01
    assert [(n.mark, n.marked_by) for n in board(play.game.case, play.progress).notes] == [
        ("contradicted", ("camera footage",))
    ]
    play("ask prop-master F07")
    assert [note.mark for note in board(play.game.case, play.progress).notes] == ["withdrawn", None]


@pytest.mark.parametrize(("between", "pressure"), [("leave", 3), ("ask doorman F12", 3), ("search lodge", 2)])
def test_a_conversation_ends_on_leaving_or_addressing_someone_else(between, pressure):
    asking = ["ask prop-master F07"] * 3
    assert Player()(*asking, between, "ask prop-master F07").answers[0].pressure == pressure


def test_only_the_true_statement_breaks_a_lie_or_proves_anything():
    cover = {"target": "F07", "claim": "Nobody passed me.", "break_by": ["E3"]}
    play = Player(
        example(
            {
                "suspects.doorman.beliefs.F07": {"state": "concealed", "says": "He passed me."},
                "suspects.doorman.lies": {"L09": cover},
                "suspects.prop-master.lies.L01.break_by": ["doorman/F07"],
            }
        )
    )
    play(*SEARCHES, "ask doorman F07", "ask prop-master F07")
    [answer] = play("show prop-master doorman/F07").answers
    assert (answer.lie, answer.pressure) == ("L01", 1)
    play("show doorman E3")
    assert play("show prop-master #1").answers[0].lie == "L01"
    assert play("show prop-master doorman/F07").answers[0].lie == "L02"


@pytest.mark.parametrize(
    ("accusation", "solved"),
    [
        ("prop-master prop-master/F07 E11", True),
        ("Prop master with #3, torn envelope, E3 and E5", True),
        ("prop-master prop-master/F07 E11 E11 E11 E11", True),
        ("prop-master #2 E11", False),
        ("prop-master E11", False),
        ("doorman prop-master/F07 E11", False),
    ],
)
def test_an_accusation_needs_the_culprit_and_the_proof_with_two_items_to_spare(accusation, solved):
    assert Player()(*GATHER, f"accuse {accusation}").solved is solved


@pytest.mark.parametrize(
    ("accusation", "reason"),
    [
        ("prop-master #3 E11 E3 E5 E8", "4 at most"),
        ("doorman E11 #3", "already"),
        ("doorman prop-master/F07 E11", "already"),
    ],
)
def test_too_many_items_or_the_same_try_again_costs_nothing(accusation, reason):
    play = Player()
    play(*GATHER, "accuse doorman #3 E11")
    with pytest.raises(BadMove, match=reason):
        play(f"accuse {accusation}")
    assert board(play.game.case, play.progress).tries_left == 2


@pytest.mark.parametrize(
    ("items", "solved"), [("E9 E11", True), ("#3 E11", True), ("#2 E11", False), ("E5 E11", False)]
)
def test_any_trace_or_true_statement_proves_a_fact(items, solved):
    case = example({"solution.proof": ["F07", "E11"]})
    assert Player(case)(*GATHER, f"accuse prop-master {items}").solved is solved
    assert asyncio.run(proven_walkthrough(case))


def test_the_ending_shows_the_proof_that_won_and_what_each_try_lacked():
    play = Player(example(WHY | {"solution.alternatives": [["E9", "E11"]]}))
    play(*GATHER, "accuse doorman E9 E11 why=debt", "accuse prop-master #2 E11 why=spite")
    play("accuse prop-master E9 E5 E11 why=debt")
    ending = board(play.game.case, play.progress).ending
    assert ending.proof == ("door log", "torn envelope")
    assert play.game.case.facts["F07"].truth in ending.story
    assert [each.lacked for each in ending.tries] == [
        ["Doorman did not do it."],
        [
            f"The proof lacked: Prop master on “{play.game.case.facts['F07'].topic}”.",
            "Statement #2 was not the truth of the matter, so it proved nothing.",
            "“Why?” The answer was not “Spite”.",
        ],
        [],
    ]
    assert [item.counted for item in ending.tries[-1].items] == [True, False, True]


def test_statements_are_at_odds_only_if_they_cannot_both_be_true():
    unseen = {"state": "known", "says": "I cannot see that door."}
    play = Player(example({"suspects.doorman.beliefs.F07": unseen}))
    play("ask doorman F07", *CONFRONT)
    assert [each.against for each in untruths(play.game.case, play.progress)] == [("#3", "#4"), ("#2", "#4")]


def test_an_alternative_proof_wins_and_a_question_must_be_answered():
    play = Player(example(WHY | {"solution.alternatives": [["E3", "E9"]]}))
    with pytest.raises(BadMove, match="why=2  Debt"):
        play(*SEARCHES, "accuse prop-master E3 E9")
    assert play("accuse prop-master E3 E9 why=spite").tries_left == 2
    assert play("accuse prop-master E3 E9 why＝2").solved


def test_three_failures_look_alike_and_end_the_game_with_the_untruths_sorted():
    play = Player()
    play(*GATHER, "ask prop-master F12", "ask doorman F12")
    turns = asyncio.run(play.make("accuse doorman #3 E11", "accuse prop-master E3", "accuse doorman E3"))
    assert [(turn.solved, turn.tries_left, turn.reply) for turn in turns] == [(False, n, None) for n in (2, 1, 0)]
    ending = board(play.game.case, play.progress).ending
    assert [(each.cause, each.shown_up_by) for each in ending.untruths] == [
        ("lie", ("camera footage", "folding fan")),
        ("lie", ("folding fan", "door log")),
        ("mistake", ("call record",)),
    ]
    with pytest.raises(BadMove, match="over"):
        play("accuse prop-master #3 E11")


@pytest.mark.parametrize("name", bundled_names("case"))
def test_following_the_hints_wins(name):
    play = Player(load_case(name))
    while not play.progress.solved:
        assert play.progress.turn < 400
        hints = [play("hint").hint for _ in range(3)]
        assert len(set(hints)) > 1 and "{" not in "".join(hints)
        play(as_typed(winning_moves(play.game.case, play.progress)[0]))


def test_the_solver_leaves_and_comes_back_when_one_conversation_is_not_enough():
    case = example({"pressure": {"clue": 0, "most_in_conversation": 1}})
    assert asyncio.run(proven_walkthrough(case)).count("leave") == 4


def test_a_trace_tells_an_admission_and_a_correction_from_a_lie_and_a_mistake():
    lines = (*CONFRONT, "ask prop-master F12", "show prop-master E5")
    traces = [trace(turn) for turn in asyncio.run(Player().make(*lines))[len(SEARCHES) :]]
    assert [each["stance"] for each in traces] == ["lie", "lie", "truth", "mistake", "concession"]
    assert traces[0]["text"] == "F07"


def test_the_timeline_runs_past_midnight_and_sets_statements_side_by_side():
    late = {"evidence.E8.values": {"when": "00:15"}}
    play = Player(example(late))
    play(*SEARCHES, "ask prop-master F12", "ask doorman F12")
    moments = {moment.when: moment.items for moment in board(play.game.case, play.progress).timeline}
    assert list(moments) == ["21:10", "21:22", "21:40", "22:00", "00:15"]
    assert moments["21:40"] == ("E5", "#2")


def test_a_topic_is_offered_only_once_its_needs_are_met():
    play = Player(example({"facts.F09.needs": ["E3"]}))
    assert "F09" not in play("ask doorman xyzzy").choices
    assert play("search corridor").new_topics == ("F09",)
    assert "F09" in play("ask doorman xyzzy").choices


def test_the_players_view_holds_nothing_hidden():
    play = Player()
    turns = asyncio.run(
        play.make("search corridor", "ask prop-master F07", "ask prop-master F09", "show prop-master E3")
    )
    case = play.game.case
    seen = msgspec.json.encode([board(case, play.progress), *(event(case, play.progress, t) for t in turns)]).decode()
    hidden = [ADMISSION, "L01", "L02", "concealed", "pressure", "E11", "toolbox", "Gruff"]
    assert [secret for secret in (*hidden, *(fact.truth for fact in case.facts.values())) if secret in seen] == []


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("ASK the Prop Master: where were you?", Move(Verb.ASK, "prop-master", "where were you?")),
        ("ask dorman the time", Move(Verb.ASK, "doorman", "the time")),
        ("ａｓｋ　ｄｏｏｒｍａｎ，ｗｈｅｎ？", Move(Verb.ASK, "doorman", "ｗｈｅｎ？")),
        ("ask about the fan", Move(Verb.ASK, "doorman", "about the fan")),
        ("leave it to me, did you see him?", Move(Verb.ASK, "doorman", "leave it to me, did you see him?")),
        ("Talk to me about the safe.", Move(Verb.ASK, "doorman", "Talk to me about the safe.")),
        ("Show me your hands.", Move(Verb.ASK, "doorman", "Show me your hands.")),
        ("Show me your key card.", Move(Verb.ASK, "doorman", "Show me your key card.")),
        ("Search your memory.", Move(Verb.ASK, "doorman", "Search your memory.")),
        ("talk to the prop master", Move(Verb.TALK, "prop-master")),
        ("prop master", Move(Verb.TALK, "prop-master")),
        ("show the key card to the prop master", Move(Verb.SHOW, "prop-master", items=("E9",))),
        ("show prop-master e3", Move(Verb.SHOW, "prop-master", items=("E3",))),
        ("show fan", Move(Verb.SHOW, "doorman", items=("E8",))),
        ("show doorman/F12", Move(Verb.SHOW, "doorman", items=("#1",))),
        ("show prop master note 1", Move(Verb.SHOW, "prop-master", items=("#1",))),
        ("search the doorman’s lodge.", Move(Verb.SEARCH, place="lodge")),
        ("search dresing room", Move(Verb.SEARCH, place="dressing-room")),
    ],
)
def test_moves_are_read_as_people_type_them(line, move):
    assert Player()(*SEARCHES, "ask doorman F12", line).move == move


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("问道具师你在哪？", Move(Verb.ASK, "prop-master", "你在哪？")),
        ("问　道具师：你在哪？", Move(Verb.ASK, "prop-master", "你在哪？")),
        ("向道具师出示监控录像", Move(Verb.SHOW, "prop-master", items=("E3",))),
        ("出示 道具师，《监控录像》。", Move(Verb.SHOW, "prop-master", items=("E3",))),
        ("指控道具师：监控录像、Ｅ９", Move(Verb.ACCUSE, "prop-master", items=("E3", "E9"))),
        ("搜查仓库", Move(Verb.SEARCH, place="warehouse")),
        ("搜查 倉庫", Move(Verb.SEARCH, place="warehouse")),
        ("離開", Move(Verb.LEAVE)),
        ("离开。", Move(Verb.LEAVE)),
    ],
)
def test_chinese_moves_need_no_spaces(line, move):
    names = {"suspects.prop-master.name": "道具师", "evidence.E3.name": "监控录像", "places.warehouse.name": "仓库"}
    assert Player(example({"language": "zh"} | names))(*SEARCHES, line).move == move


@pytest.mark.parametrize(
    "line",
    ["dance", "ask", "ask nobody why", "search moon", "show doorman", "accuse doorman", "ask doorman " + "x" * 501],
)
def test_a_bad_move_costs_nothing(line):
    play = Player()
    with pytest.raises(BadMove):
        play(line)
    assert play.progress.turn == 0
