"""`live`, played through pipes."""

import json
import re
import signal

import pytest

from tallytale.files import read_bundled
from tests.support.command import exported, start, tallytale
from tests.support.endpoint import serve
from tests.support.scripted import script
from tests.support.worlds import WINS, seed_where, small_pack


def live(*lines, who="Ada", options=(), status=0):
    return tallytale("live", who, *options, input="".join(f"{each}\n" for each in lines), status=status)


def own(shape, who="ada"):
    return [each for each in exported("--full") if each["type"] == shape and each["character"] == who]


@pytest.fixture
def quarry(tmp_path):
    """Two people and years of two periods, in which nothing happens unasked."""
    whole = small_pack()
    actions = {key: whole.actions[key] for key in ("rest", "visit", "dig")}
    people = {who: whole.characters[who] for who in ("ada", "ben")}
    pack = small_pack(calendar={"periods": 2}, actions=actions, characters=people)
    (tmp_path / "quarry.yaml").write_text(pack.model_dump_json(exclude_defaults=True))
    return ("--pack", "quarry.yaml")


def test_a_newcomer_needs_only_a_name_and_comes_back_to_a_recap():
    first = live("help", "sheet", "people", "diary Herring [bold]tomorrow.", "mend", "quit", "fish", who="wilf")
    assert "You are Wilf Garbutt, fisherman without a boat." in first.stdout
    assert "wears a red muffler" in first.stdout and "7 shillings" in first.stdout
    assert "tallytale live wilf-garbutt --name run-1" in first.stderr
    again = live("diary", who="Wilf").stdout
    assert "and it is mid January, year 1" in again and "Herring [bold]tomorrow." in again
    assert [each["action"] for each in own("intent", "wilf-garbutt")] == ["mend"]


def test_a_chinese_world_is_played_in_chinese():
    shown = live(
        "帮助", "菜单", "状态", "拜访吴媚", "本命剑要多少才肯卖？", "乱说", "告辞", "飞天", who="苏清月"
    ).stdout
    assert re.search(r"吴媚：.*本命剑.*\d+枚灵石", shown)
    assert "这里没法“飞天”" in shown
    assert not re.search(r"[A-Za-z]{2}|[{}]", shown)


def test_bad_input_costs_no_turn_and_stays_text(quarry):
    bad = ["\x1b]0;title\x07", "99", "sell all", "x" * 100_000, "again", "try to fly", "keep visit ben"]
    shown = live(*bad, options=quarry).stdout
    assert "\x1b" not in shown and "too long" in shown and "needs a model" in shown and "Only a chore" in shown
    assert own("intent") == []


def test_a_life_ends_with_the_way_to_the_truth_and_can_be_made_longer(quarry):
    ended = live(*["auto"] * 20, options=(*quarry, "--years", 1)).stdout
    assert "The run has reached its last year." in ended
    commands = [line.split("tallytale ")[1].split() for line in ended.splitlines() if "tallytale " in line]
    assert [each[0] for each in commands] == ["life", "rumours", "sagas", "live"]
    assert "reached its last year" in live().stdout
    assert "year 2" in [tallytale(*each, input="") for each in commands][-1].stdout


def test_a_finished_run_is_extended_unless_a_fresh_one_is_asked_for(quarry):
    tallytale("run", "quarry.yaml", "--years", 1)
    taken = live()
    assert "run-1 had finished" in taken.stderr and "--new" in taken.stderr and "Period 1, year 2" in taken.stdout
    assert "Period 1, year 1" in live(options=(*quarry, "--new")).stdout
    assert "Period 1, year 2" in live(options=("--name", "run-1")).stdout


def test_a_name_that_nobody_has_creates_nothing(tmp_path):
    assert "Did you mean Wilf?" in live(who="Wilff", status=2).stderr
    assert "no character" in live(who="Wilf", options=("--pack", "sect"), status=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_resume_says_how_to_go_on_and_the_seat_can_be_given_up(quarry):
    live(options=(*quarry, "--years", 1))
    advice = tallytale("resume", status=1).stderr
    assert "waiting for Ada" in advice and "tallytale live ada --name run-1 --leave" in advice
    live(options=("--leave",))
    tallytale("resume")
    assert len(own("intent")) == 2


def test_a_game_killed_in_the_middle_of_a_talk_is_taken_up_there(quarry):
    with start("live", "Ada", *quarry) as process:
        process.stdin.write("visit ben\ngive 7\n")
        process.stdin.flush()
        assert any("(accepts)" in line for line in process.stdout)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    shown = live("bye").stdout
    assert shown.count("This is for you.") == 1 and "You gave Ben 7 coins." in shown
    tallytale("audit")
    tallytale("replay")
    tallytale("fork", "--year", 0, "--as", "other")


def test_a_model_plays_only_those_who_talk_with_you_and_rules_on_plain_words(quarry):
    won = {"narration": "The whistle sang.", "effects": [{"effect": "make", "text": "a whistle"}]}
    stakes = {"character": "ada", "difficulty": "easy", "success": won, "failure": {"narration": "It split."}}
    ruling = {"narration": "Ada sat down.", "requests": [], "stakes": [stakes]}
    line = {"say": "[red]Nice\x1b[2J whistle.", "tone": "plain", "move": {"kind": "none"}}
    handler, asked = script(ruling=[ruling], line_ben=[line]), []
    live(options=(*quarry, "--seed", seed_where(("ada", "attempt", WINS))))
    with serve(lambda request: asked.append(json.dumps(request)) or handler(request)) as server:
        model = ("--model", "m", "--base-url", server.url)
        shown = live("Carve a whistle out of elder for Ben", "Watch this.", "bye", options=model).stdout
    assert "[red]Nice" in shown and "\x1b" not in shown
    assert "The whistle sang." in shown
    assert any("Watch this." in each for each in asked) and not any('"diary"' in each for each in asked)
    assert "--built-in" in live(status=2).stderr
    tallytale("replay")


@pytest.mark.parametrize("book", ["live", "seat", "host"])
def test_both_languages_have_the_same_phrases_with_the_same_blanks(book):
    def blanks(language):
        phrases = read_bundled("languages", language, f"{book}.yaml")
        return {key: set(re.findall(r"\{(\w+)\}", str(text))) - {"name", "id"} for key, text in phrases.items()}

    assert blanks("en") == blanks("zh")


def test_who_lied_is_told_only_to_a_player_who_asks_after_the_years_end(quarry):
    boast = {
        "say": "I am rich.",
        "move": {"kind": "claim", "claim": {"kind": "holds", "actor": "ben"} | {"item": "coin", "amount": 900}},
    }
    live(options=quarry)
    with serve(script(line_ben=[boast])) as server:
        model = ("--model", "m", "--base-url", server.url)
        played = live("truth", "visit ben", "Well?", "bye", "carry on", "bye", "1", "no", options=model).stdout
        asked = live("truth", options=model).stdout
    assert "No year has just ended" in played and "`truth` asks" in played and "lied" not in played
    assert "Ben held 900 coins.\n    ✗ False. Ben lied to you." in asked


def test_a_ready_move_typed_out_is_made_and_not_said_aloud(quarry):
    live("visit ben", "Say something kind", "bye", "bye", options=quarry)
    assert not [each for each in exported("--full") if each["type"] == "line" and "something kind" in each["text"]]
    assert own("intent")[0]["action"] == "visit"


def test_a_reader_is_told_who_was_played_by_whom(quarry):
    with serve(script()) as server:
        live("rest", "bye", options=(*quarry, "--model", "m", "--base-url", server.url))
    said = tallytale("sagas").stdout
    assert "The built-in cast plays, and m speaks" in said and "from a seat, for some or all of the time: Ada" in said


def test_a_seat_is_given_up_in_the_run_that_has_it(quarry):
    live(options=quarry)
    tallytale("run", "--years", 1, "--periods", 1, "--cast", 1)
    assert "run-1" in live(options=("--leave",)).stdout
