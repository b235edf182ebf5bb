"""`play` and `case`, as players and writers use them."""

import json

import pytest

from tests.support.cases import ADMISSION, EXAMPLE, L01, example_source
from tests.support.command import start, tallytale
from tests.support.endpoint import dead_url


@pytest.fixture
def play(tmp_path):
    def run(*moves, options=(EXAMPLE,), status=0):
        return tallytale("play", *options, "--db", tmp_path / "games.db", input="\n".join(moves), status=status)

    return run


def test_the_walkthrough_wins_when_piped_into_play(play):
    moves = tallytale("case", "check", EXAMPLE, "--walkthrough").stdout.splitlines()
    lines = [json.loads(line) for line in play(*moves, options=(EXAMPLE, "--trace")).stdout.splitlines()]
    assert len(lines) == len(moves)
    assert lines[-1]["solved"] is True
    assert lines[0].items() >= {"suspect": "prop-master", "reply": L01, "facts": ["F07"], "state": "concealed"}.items()
    assert lines[0].items() >= {"lie": "L01", "pressure": 1, "source": "authored", "calls": 0}.items()
    prose = play(*moves).stdout
    assert ADMISSION in prose and "Lies that you were told" in prose
    assert "L01" not in prose and "pressure" not in prose


def test_every_line_of_a_trace_is_json_even_for_misses_looks_and_bad_moves(play):
    moves = ["ask doorman xyzzy", "notebook", "hint", "show doorman E3", "leave", "x" * 100_000, "timeline"]
    lines = [json.loads(line) for line in play(*moves, options=(EXAMPLE, "--trace")).stdout.splitlines()]
    assert len(lines) == len(moves)
    assert (lines[0]["facts"], lines[0]["state"], lines[0]["lie"]) == ([], None, None)
    assert "E3" in lines[3]["error"] and "too long" in lines[5]["error"]


def test_a_name_goes_on_with_its_game_and_no_name_starts_afresh(play):
    assert "--name mine" in play("search corridor", options=(EXAMPLE, "--name", "mine")).stderr
    assert "camera footage" in play("notebook", options=("--name", "mine")).stdout.lower()
    assert "notebook is empty" in play("notebook").stdout
    assert "another case" in play(options=("theatre-zh", "--name", "mine"), status=2).stderr


def test_text_is_never_markup_or_a_control_code(play, tmp_path):
    (tmp_path / "case.yaml").write_text(example_source({"evidence.E3.text": "[bold]a[/red] :smile:"}).text)
    shown = play(
        "search corridor", "ask doorman [/x] \x1b[2J", "search \x1b]0;x\x07", options=(tmp_path / "case.yaml",)
    )
    assert "[bold]a[/red] :smile:" in shown.stdout
    assert "\x1b" not in shown.output and "\x07" not in shown.output


def test_a_dead_endpoint_is_reported_and_the_line_is_spoken(play):
    with dead_url() as url:
        result = play("ask prop-master F07", options=(EXAMPLE, "--model", "m", "--base-url", url))
    assert L01 in result.stdout and "Cannot reach" in result.stderr


def test_moves_saved_by_a_windows_editor_play_the_same(tmp_path):
    process = start("play", EXAMPLE, "--trace", "--db", tmp_path / "games.db")
    output, _ = process.communicate("\ufeffsearch corridor\r\n\r\nshow prop-master E3\r\n")
    assert [json.loads(line)["move"] for line in output.splitlines()] == ["search", "show"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_new_case_checks_clean_and_is_never_overwritten(tmp_path, language):
    file = tmp_path / "mine.yaml"
    tallytale("case", "new", file, "--language", language)
    assert tallytale("case", "check", file).stderr == ""
    assert "already exists" in tallytale("case", "new", file, status=2).stderr


def test_a_faulty_case_fails_its_check_and_starts_no_game(play, tmp_path):
    (tmp_path / "case.yaml").write_text(EXAMPLE.read_text().replace("[E8, E9]}", "[E77]}"))
    assert "case.yaml:55:" in tallytale("case", "check", tmp_path / "case.yaml", status=1).stderr
    play(options=(tmp_path / "case.yaml",), status=2)
    assert not (tmp_path / "games.db").exists()


def test_the_table_shows_who_knows_what():
    [row] = (line for line in tallytale("case", "table", EXAMPLE).stdout.splitlines() if line.startswith("F12"))
    assert row.split()[-2:] == ["believes", "known"]
