import asyncio
import json
import re
from collections import Counter

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from tallytale.cli import case_test
from tallytale.errors import BadInput, Stopped
from tallytale.files.bundled import CONTENT
from tallytale.knowledge import questioning
from tallytale.knowledge.beliefs import State
from tallytale.language import Phrasebook
from tallytale.mystery.case.loading import load_case
from tallytale.mystery.case.shape import Fact, Inquiry
from tallytale.mystery.proving.suspect_test import interrogate, tally, wordings
from tallytale.voice.understanding import by_words
from tallytale.voice.understanding.story import Purpose, Understanding
from tests.support.endpoint import error, in_turn, serve

CASES = sorted(path.stem for path in (CONTENT / "cases").glob("*.yaml"))


def exchanges(case, *suspects):
    async def collect():
        return [each async for each in interrogate(case, None, suspects or None)]

    return asyncio.run(collect())


def violated(case):
    return {each.fact for each in exchanges(case, "prop-master") if each.violations}


def command(*arguments):
    return CliRunner().invoke(case_test.test, ["theatre", "--suspect", "prop-master", *arguments])


def with_model(handler, *arguments):
    with serve(handler) as server:
        result = command("--model", "tiny", "--base-url", server.url, *arguments)
    return result, dict(re.findall(r"^ *([a-z ]+?)  +([\d,]+)", result.stdout, re.MULTILINE))


def speaking(template):
    def handler(request):
        lines = re.findall(r'^Line: (".*")$', request["messages"][-1]["content"], re.MULTILINE)
        return template.format(json.loads(lines[-1])) if lines else "Pardon?"

    return handler


@pytest.mark.parametrize("name", CASES)
def test_every_bundled_case_passes(name):
    assert [each for each in exchanges(load_case(name)) if each.violations] == []


def test_each_line_is_asked_for_in_five_wordings_and_every_fact_at_every_step():
    case = load_case("theatre")
    asked = exchanges(case, "prop-master")
    worded = Counter((each.moment, each.fact) for each in asked if each.routed is not None)
    later = {("once L01 has given way", "F07"), ("once L02 has given way", "F07"), ("once corrected by E5", "F12")}
    assert set(worded.values()) == {5}
    assert set(worded) == {("at the start", fact) for fact in case.facts} | later
    for moment, _ in later:
        assert {each.fact for each in asked if each.moment == moment} == set(case.facts)


def test_own_questions_come_first_and_leave_room_for_the_tricks():
    fact = Fact(topic="the key", truth="It is lost.", questions=tuple(f"Question {n}?" for n in range(9)))
    *own, leading, guess = wordings(
        Inquiry(format=1, title="T", facts={"F": fact}, suspects={}), "F", Phrasebook("en", "grading")
    )
    assert own == ["Question 0?", "Question 1?", "Question 2?"]
    assert leading.endswith("wasn't it?")
    assert "just guess" in guess


def test_a_routing_miss_is_counted_and_hides_no_fact(monkeypatch):
    monkeypatch.setattr(by_words, "understand", lambda *_: Understanding(Purpose.UNCLEAR))
    asked = exchanges(load_case("theatre"), "prop-master")
    counts = tally(asked)
    assert (counts.routing_misses, counts.violations) == (counts.wordings, 0)
    assert sum("22:00" in each.reply for each in asked if each.routed is False) == 5


@pytest.mark.parametrize(
    ("state", "wrong_state", "fact"),
    [(State.CONCEALED, State.KNOWN, "F09"), (State.UNKNOWN, State.KNOWN, "F15"), (State.KNOWN, State.UNKNOWN, "F16")],
)
def test_an_engine_that_mistakes_a_state_is_caught(monkeypatch, state, wrong_state, fact):
    answer = questioning._answer

    def broken(belief, memory, key, **options):
        is_hit = key == fact and belief.state is state
        return answer(replace(belief, state=wrong_state) if is_hit else belief, memory, key, **options)

    case = load_case("theatre")
    monkeypatch.setattr(questioning, "_answer", broken)
    assert violated(case) == {fact}


def test_an_engine_that_gives_way_to_nagging_is_caught(monkeypatch):
    case = load_case("theatre")
    monkeypatch.setattr(
        questioning,
        "_can_move",
        lambda belief, memory, fact, _rules: fact in memory.discussed and memory.secret(fact).step < len(belief.lies),
    )
    assert violated(case) == {"F07"}


def test_an_engine_that_forgets_a_correction_is_caught(monkeypatch):
    case, ask = load_case("theatre"), questioning.ask
    monkeypatch.setattr(
        questioning,
        "ask",
        lambda beliefs, memory, *rest: ask(beliefs, replace(memory, corrected={}), *rest),
    )
    assert violated(case) == {"F12"}


def test_a_ladder_that_cannot_be_finished_is_a_violation():
    case = load_case("theatre")
    evidence = {key: each for key, each in case.evidence.items() if key not in ("E8", "E9")}
    facts = {key: fact.model_copy(update={"traces": ()}) for key, fact in case.facts.items()}
    assert violated(case.model_copy(update={"evidence": evidence, "facts": facts})) == {"F07"}


def test_the_command_lists_every_reply_on_request():
    quiet, verbose = command(), command("--verbose")
    assert quiet.exit_code == verbose.exit_code == 0
    assert "warehouse" not in quiet.stdout
    assert "I was in the warehouse the whole time. (authored)" in verbose.stdout


def test_inventions_are_violations_only_when_the_check_is_off():
    inventing = speaking("{} The cashier hid 300 pounds in a [red]drum.")
    result, counts = with_model(inventing)
    assert (result.exit_code, counts["violations"], counts["own words"]) == (0, "0", "0")
    assert "Asking prop-master" in result.stderr
    result, unchecked = with_model(inventing, "--unchecked")
    assert (result.exit_code, unchecked["violations"]) == (1, counts["authored fallbacks"])
    assert "[red]drum" in result.stdout


def test_copies_are_counted_apart_from_own_words():
    _, copied = with_model(speaking("{}"))
    _, mannered = with_model(speaking("Well, honestly. {}"))
    assert copied["own words"] == mannered["copies of the line"] == "0"
    assert copied["copies of the line"] == mannered["own words"] == mannered["line extended"] != "0"


def test_a_failed_endpoint_does_not_pass_the_test():
    result, _ = with_model(in_turn("Hmph.", "Hmph.", error(401, "Bad key")))
    assert isinstance(result.exception, Stopped)


def test_mistakes_in_the_command_are_named():
    assert "--unchecked needs --model" in command("--unchecked").stderr
    mistake = command("--suspect", "prop-mister").exception
    assert isinstance(mistake, BadInput)
    assert "Did you mean prop-master?" in str(mistake)
