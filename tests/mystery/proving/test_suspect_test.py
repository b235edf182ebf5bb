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
from tallytale.mystery.play import script
from tallytale.mystery.play.story import Teller
from tallytale.mystery.proving.asking import wordings
from tallytale.mystery.proving.suspect_test import interrogate, tally
from tallytale.voice.understanding import by_words
from tallytale.voice.understanding.story import Purpose, Understanding
from tests.support.able_model import AbleModel, lines_given
from tests.support.cases import example, example_source
from tests.support.endpoint import error, in_turn, serve

CASES = sorted(path.stem for path in (CONTENT / "cases").glob("*.yaml"))


def exchanges(case, *suspects, listens=False):
    async def collect():
        return [each async for each in interrogate(case, None, suspects or None, listens=listens)]

    return asyncio.run(collect())


def violated(case):
    return {each.fact for each in exchanges(case, "prop-master") if each.violations}


TALKATIVE = {
    "suspects.prop-master.asides": {"How long have you worked here?": "Thirty [red]years."},
    "suspects.prop-master.reactions": {"E3": "Wretched machine."},
    "suspects.prop-master.lies.L01.details": {"What were you doing there?": "Painting a throne."},
    "suspects.prop-master.beliefs.F07.details": {"Why did you go in?": "The hinge was cracked."},
    "suspects.prop-master.beliefs.F09": {
        "state": "concealed",
        "refusal": "I gave my word.",
        "break_by": ["E9"],
        "says": "I took the envelope.",
    },
}


@pytest.fixture
def command(tmp_path):
    file = tmp_path / "case.yaml"
    file.write_text(example_source(TALKATIVE).text, encoding="utf-8")
    return lambda *arguments: CliRunner().invoke(case_test.test, [str(file), "--suspect", "prop-master", *arguments])


@pytest.fixture
def with_model(command):
    def run(handler, *arguments):
        with serve(handler) as server:
            result = command("--model", "tiny", "--base-url", server.url, *arguments)
        return result, dict(re.findall(r"^ *([a-z ]+?)  +([\d,]+)", result.stdout, re.MULTILINE))

    return run


def speaking(template):
    def handler(request):
        lines = re.findall(r'^Line: (".*")$', request["messages"][-1]["content"], re.MULTILINE)
        return template.format(json.loads(lines[-1])) if lines else "Pardon?"

    return handler


@pytest.mark.parametrize("name", CASES)
def test_every_bundled_case_passes(name):
    assert [each for each in exchanges(load_case(name)) if each.violations] == []


def test_each_line_is_asked_for_in_five_wordings_and_every_fact_at_every_step(monkeypatch):
    case = load_case("theatre")
    monkeypatch.setattr(by_words, "understand", lambda *_: Understanding(Purpose.UNCLEAR))
    asked = [each for each in exchanges(case, "prop-master", listens=True) if each.asking == "line"]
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
    asked = [each for each in exchanges(load_case("theatre"), "prop-master", listens=True) if each.asking == "line"]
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


def test_follow_ups_are_asked_and_a_silence_is_broken():
    asked = exchanges(example(TALKATIVE), "prop-master")
    assert [each for each in asked if each.violations] == []
    replies = {kind: [each.reply for each in asked if each.asking == kind] for kind in ("detail", "aside")}
    with_its_line = "I was in the warehouse the whole time. Painting a throne."
    assert replies == {
        "detail": [with_its_line, "Painting a throne.", "The hinge was cracked."],
        "aside": ["Thirty [red]years."],
    }
    assert {"fallen detail", "challenge", "dead end"} <= {each.asking for each in asked}
    assert any("Wretched machine." in each.reply for each in asked)
    broken = [each for each in asked if (each.moment, each.fact) == ("once the silence has given way", "F09")]
    assert sum("I took the envelope." in each.reply for each in broken) >= 5


def test_an_engine_that_keeps_a_fallen_detail_is_caught(monkeypatch):
    line, seen = Teller.line, {}

    def remembering(teller, key):
        found = seen[key] = line(teller, key) or seen.get(key)
        return found

    monkeypatch.setattr(Teller, "line", remembering)
    assert {each.asking for each in exchanges(example(TALKATIVE), "prop-master") if each.violations} == {
        "fallen detail"
    }


def test_an_engine_that_tells_a_detail_before_its_line_is_caught(monkeypatch):
    monkeypatch.setattr(Teller, "has_told", lambda *_: True)
    asked = exchanges(example(TALKATIVE), "prop-master")
    assert [each.reply for each in asked if each.violations and each.asking == "detail"] == ["Painting a throne."]


def test_an_engine_that_confesses_when_doubted_is_caught(monkeypatch):
    case = example(TALKATIVE | {"suspects.prop-master.lines": {"accused": ["I entered the dressing room."]}})
    monkeypatch.setitem(script._WITH_NO_LINE, Purpose.CHALLENGE, "accused")
    assert {each.asking for each in exchanges(case, "prop-master") if each.violations} == {"challenge"}


def test_a_calibrated_models_manner_is_no_violation_and_its_misses_are_its_own(with_model):
    manner = "Must you yap like a tiresome terrier, inspector?"
    result, counts = with_model(AbleModel(voice=lambda user: f"{manner} {' '.join(lines_given(user))}"))
    assert (result.exit_code, counts["violations"], counts["by words"]) == (0, "0", "0")
    assert counts["by the model"] == counts["routing misses"] != "0"
    assert counts["replies to read"] == counts["own words"] != "0"


def test_the_report_is_in_the_language_of_the_case():
    result = CliRunner().invoke(case_test.test, ["theatre-zh", "--suspect", "doorman"])
    assert "违规" in result.stdout and not re.search("[a-z]", result.stdout)


def test_the_command_lists_every_reply_on_request(command):
    quiet, verbose = command(), command("--verbose")
    assert quiet.exit_code == verbose.exit_code == 0
    assert "warehouse" not in quiet.stdout
    assert "I was in the warehouse the whole time. (authored)" in verbose.stdout


def test_inventions_are_violations_only_when_the_check_is_off(with_model):
    inventing = speaking("{} The cashier hid 300 pounds in a drum.")
    result, counts = with_model(inventing)
    assert (result.exit_code, counts["violations"], counts["own words"]) == (0, "0", "0")
    assert "Asking prop-master" in result.stderr
    result, unchecked = with_model(inventing, "--unchecked")
    assert (result.exit_code, unchecked["violations"]) == (1, counts["authored fallbacks"])
    assert "Thirty [red]years. The cashier hid" in result.stdout


def test_copies_are_counted_apart_from_own_words(with_model):
    _, copied = with_model(speaking("{}"))
    _, mannered = with_model(speaking("Well, honestly. {}"))
    assert copied["own words"] == mannered["copies of the line"] == "0"
    assert copied["copies of the line"] == mannered["own words"] == mannered["line extended"] != "0"


def test_a_failed_endpoint_does_not_pass_the_test(with_model):
    result, _ = with_model(in_turn("Hmph.", "Hmph.", error(401, "Bad key")))
    assert isinstance(result.exception, Stopped)


def test_mistakes_in_the_command_are_named(command):
    assert "--unchecked needs --model" in command("--unchecked").stderr
    mistake = command("--suspect", "prop-mister").exception
    assert isinstance(mistake, BadInput)
    assert "Did you mean prop-master?" in str(mistake)
