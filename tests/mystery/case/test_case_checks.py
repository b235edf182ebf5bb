"""What `case check` refuses, and what it warns of."""

import pytest

from tallytale.files import FaultyFile, Source
from tallytale.mystery.case.loading import read_case
from tests.support.cases import EXAMPLE, example_source

LIES, BELIEFS = "suspects.prop-master.lies", "suspects.prop-master.beliefs"


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"facts.F12.traces": ["E55"]}, 'has the trace "E55", which is not a piece of evidence'),
        ({"evidence.E5.found_in": "loge"}, "Did you mean lodge?"),
        ({"solution.culprit": "butler"}, "not a suspect"),
        ({f"{LIES}.L01.break_by": ["F07"]}, "a player cannot hold a fact"),
        ({"solution.proof": []}, "the proof is empty"),
        ({"solution.proof": ["prop-master/F09"]}, "the proof cannot be gathered: prop-master/F09 is concealed"),
        ({"solution.proof": ["prop-master/F12"]}, "is a mistake, and proves nothing"),
        ({"solution.proof": ["doorman/F07"]}, "doorman does not know F07"),
        ({f"{BELIEFS}.F07.state": "known"}, "which prop-master does not conceal"),
        ({f"{BELIEFS}.F12.says": None}, "a mistake with no words"),
        ({f"{BELIEFS}.F15.says": "Hm."}, "would never be spoken"),
        ({f"{LIES}.L01.mentions": ["F15"]}, "leans on F15, which prop-master does not know"),
        ({f"{LIES}.L01.fallback": "L03"}, "not a lie of prop-master"),
        ({f"{LIES}.L02.fallback": "L01"}, "in a circle"),
        ({f"{LIES}.L01.fallback": None}, "lie L02 would never be told"),
        ({f"{LIES}.L02.target": "F09"}, "its fallback L02 protects F09"),
        ({f"{LIES}.L02.break_by": []}, "lie L02 can never be broken"),
        ({f"{LIES}.L02.break_by": ["E9"], "facts.F07.traces": ["E3", "E8"]}, "no fact leaves E9 as a trace"),
        ({f"{LIES}.L01.break_by": ["E3"], f"{LIES}.L02.break_by": ["E3"]}, "needs an entry of its own"),
        ({f"{LIES}.L02.break_by": ["E11"]}, "locked behind itself"),
        ({f"{LIES}.L02.gives_way_at": 6}, "never gives way"),
        ({"evidence.E5.needs": ["E5"]}, "evidence E5 can never be found: E5 is locked behind itself"),
        ({"places.lodge.needs": ["E5"]}, "place lodge never opens"),
        (
            {"facts.F12.values": {"when": "21:40"}, "suspects.doorman.beliefs.F12.values": {"when": "22:00"}},
            "is told as true",
        ),
    ],
)
def test_a_faulty_case_is_refused(changes, said):
    with pytest.raises(FaultyFile) as refused:
        read_case(example_source(changes))
    assert said in str(refused.value)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"suspects.prop-master.persona": "Gruff. He took the envelope."}, "persona may give away the secret F09"),
        ({"facts.F09.topic": "why the prop master took the envelope"}, "topic may give away the secret F09"),
        ({"briefing": "The prop master entered the dressing room at 21:10."}, "briefing may give away the secret F07"),
        ({"pressure": {"clue": 0}}, "cannot be finished in one conversation"),
        ({f"{LIES}.L01.break_by": ["E3", "doorman/F07"]}, "cannot be broken this way"),
    ],
)
def test_a_playable_case_may_have_warnings(changes, said):
    assert said in "\n".join(map(str, read_case(example_source(changes)).warnings))


def test_every_problem_is_reported_at_once_with_its_line():
    text = EXAMPLE.read_text().replace("culprit: prop-master", "culprit: x").replace("traces: [E5]", "trace: [E5]")
    text = text.replace('"One call to the police, at 21:40."', "One call to the police, at 21:40.")
    with pytest.raises(FaultyFile) as refused:
        read_case(Source.from_text(text, "case.yaml"))
    lines = text.split("\n")
    assert [lines[problem.line - 1].split()[0] for problem in refused.value.problems] == ["trace:", "E5:", "culprit:"]


THIRD = {"name": "Cashier", "beliefs": {"F09": {"state": "known"}}, "asides": {"Happy here?": "No."}}


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({}, "only the culprit, prop-master, has a second lie"),
        (
            {"suspects.cashier": THIRD, "suspects.doorman.beliefs.F09": {"state": "known"}},
            "about F09 except the culprit",
        ),
        ({"suspects.cashier": THIRD, "suspects.doorman.asides": {"Happy here?": "Yes."}}, 'an answer to "Happy here?"'),
        ({"suspects.prop-master.lies.L01.details": {"Why?": "Work."}}, "details mark a lie"),
        ({"suspects.doorman.beliefs.F12.details": {"Why?": "Duty."}}, "no lie has details"),
    ],
)
def test_a_tell_is_warned_of(changes, warning):
    assert any(warning in str(each) for each in read_case(example_source(changes)).warnings)
    innocent = read_case(example_source(changes | {"solution.culprit": "doorman"})).warnings
    assert not any("the culprit" in str(each) for each in innocent)


def test_the_culprit_needs_no_opinion_of_himself():
    asides = {"What do you think of the prop master?": "Gruff."}
    changes = {"suspects.cashier": THIRD | {"asides": asides}, "suspects.doorman.asides": asides}
    assert not any("has an answer" in str(each) for each in read_case(example_source(changes)).warnings)


SILENT = {"state": "concealed", "refusal": "No.", "says": "Yes."}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"suspects.doorman.reactions": {"E99": "Oh."}}, 'has a reaction to "E99"'),
        ({"suspects.prop-master.lies.L01.reactions": {"E99": "Oh."}}, 'has a reaction to "E99"'),
        ({"suspects.prop-master.beliefs.F09.details": {"Why?": "Greed."}}, "would never be heard"),
        ({"suspects.prop-master.beliefs.F12.corrected_details": {"Why?": "Age."}}, "no corrected_says"),
        ({"suspects.prop-master.beliefs.F07.break_by": ["E3"]}, "only for a refusal with no lie"),
        ({"suspects.doorman.beliefs.F07": SILENT | {"break_by": ["E99"]}}, 'is broken by "E99"'),
        ({"suspects.doorman.beliefs.F07": SILENT | {"break_by": ["doorman/F07"]}}, "can never be broken"),
        ({"evidence.E3.given_with": "doorman/F12"}, "cannot be handed over"),
        ({"evidence.E20": {"name": "note", "text": "Hm.", "given_with": "doorman/F15"}}, "can never be found"),
        ({"solution.proof": ["F15"]}, "no trace or true testimony of F15"),
    ],
)
def test_a_fault_in_the_keys_of_conversation_is_refused_once(changes, message):
    with pytest.raises(FaultyFile, match=message) as refused:
        read_case(example_source(changes))
    assert (
        len([line for line in str(refused.value).splitlines() if "case.yaml:" in line and "warning" not in line]) == 1
    )


def test_a_file_as_writers_save_it_loads_the_same(tmp_path):
    text = EXAMPLE.read_text().replace("traces: [E5]", "traces: [E5]\n    values: {when: 22:00, what: no}")
    (tmp_path / "case.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    reading = read_case(Source.from_path(tmp_path / "case.yaml"))
    clean = read_case(Source.from_text(text, "clean"))
    assert [(each.line, each.message) for each in reading.warnings] == [
        (each.line, each.message) for each in clean.warnings
    ]
    assert reading.value == clean.value
    assert (reading.value.facts["F12"].values.when, reading.value.facts["F12"].values.what) == ("22:00", "no")
