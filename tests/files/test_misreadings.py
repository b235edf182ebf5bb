"""A slip that is good YAML is told of once, at its line. What only resembles one is left alone."""

import re

import pytest

from tallytale.files import CONTENT, FaultyFile, Source, bundled_names, bundled_source
from tallytale.mystery.case.loading import read_case
from tallytale.world.pack.loading import read_pack

EN, ZH = ((CONTENT / "templates" / f"case-{code}.yaml").read_text(encoding="utf-8") for code in ("en", "zh"))
SAYS = "says: The vicar raised the alarm at 15:00."
UNKNOWN = """unknown: ["Couldn't say.", "You've got me there."]"""
CUES = "cues: [discover, missing, gone, found out]"
INTRO = "intro: She was to have judged the cakes.\n    persona: Brisk and charitable."


def findings(text, read=read_case):
    try:
        return read(Source.from_text(text, "mine.yaml")).warnings
    except FaultyFile as faulty:
        return faulty.problems


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (SAYS, "says: The vicar in room #3 raised the alarm at 15:00.", '"#3 raised the alarm at 15:00." is read as a'),
        (SAYS, "says: The vicar in room # 3 raised it", "is read as a comment"),
        (SAYS, "says: She pressed the # key twice.", "is read as a comment"),
        (SAYS, "says: The vicar\n          posted #cakegate at once.", "is read as a comment"),
        (SAYS, "says: &c. and so on", "anchor"),
        (SAYS, "says: &Co raised the alarm.", "anchor"),
        ("name: garden shed", "name: shed #2", "is read as a comment"),
        ("name: garden shed", "name: “garden shed”", "curly quotes"),
        ("epilogue: The", "epilogue: #1 is the", "is read as a comment"),
        ("name: porch,", "name: porch #2,", "hides the closing bracket"),
        ("name: porch,", "name: porch，aliases：steps,", '"aliases" looks like a key'),
        (UNKNOWN, "unknown: [“Well, I couldn’t say.”, “You’ve got me there.”]", "the comma after “Well ends"),
        (UNKNOWN, "unknown: [‘I couldn’t say, sir.’]", "ends the item"),
        (UNKNOWN, 'unknown: [He mutters "no, never".]', "ends the item"),
        (UNKNOWN, "unknown: [Well, I could not say.]", 'the comma after "Well" ends'),
        (UNKNOWN, "unknown: [“No idea.”，“Search me.”]", "is read as one item"),
        (UNKNOWN, "unknown:\n        - No idea.\n          - Search me.", "part of the item above"),
        (CUES, "cues: [where were you，whereabouts，alibi]", "is read as one name"),
        (CUES, "cues: [where were you、whereabouts]", "is read as one name"),
        (CUES, "cues: [missing; gone]", "is read as one name"),
        (CUES, "cues: 【missing】", "with its brackets"),
        ("about: [gardener]", "about: [gardener，vicar]", "is read as one id"),
        (INTRO, "intro: She judges.\n      persona：Brisk.", "part of the text of suspects.vicar.intro"),
        (INTRO, "intro: She judges.\n      persona:Brisk.", "part of the text of suspects.vicar.intro"),
        (INTRO, "intro: She judges.\n      persona Brisk.", "part of the text of suspects.vicar.intro"),
        (INTRO, "intro: |\n      She judges.\n      persona: Brisk.", "part of the text of suspects.vicar.intro"),
        (INTRO, "intro: She judges. persona：Brisk.", "part of the text of suspects.vicar.intro"),
    ],
)
def test_a_slip_gets_one_message_at_its_line(old, new, said):
    (finding,) = findings(EN.replace(old, new))
    assert said in finding.message
    assert finding.line == (EN[: EN.index(old)] + new).count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (SAYS, 'says: "The vicar in room #3 raised the alarm."'),
        (SAYS, f"{SAYS} # he is wrong."),
        (SAYS, f"{SAYS}  #wrong"),
        (SAYS, "says: “Well, she plays in C#.”"),
        (SAYS, "says: The vicar raised it,\n          or so she says."),
        ("state: believes  # an", "state: believes #1 an"),
        ("culprit: gardener", "culprit: gardener #todo"),
        (UNKNOWN, "unknown: [“No idea.”, “Search me.”]"),
        (UNKNOWN, "unknown: [No idea, Search me]"),
        (CUES, 'cues: ["missing，gone", alibi, where were you?]'),
    ],
)
def test_what_is_read_as_meant_gets_no_message(old, new):
    assert old in EN
    assert findings(EN.replace(old, new)) == ()


def test_a_pack_is_held_to_the_same():
    text = re.sub(r"title: .*", "title: Pier #9", bundled_source("pack", "harbour").text, count=1)
    assert [each.message for each in findings(text, read_pack)] == [
        '"#9" is read as a comment, and is left out of title.'
    ]


@pytest.mark.parametrize(("kind", "read"), [("case", read_case), ("pack", read_pack)])
def test_bundled_files_get_no_message(kind, read):
    assert [str(each) for name in bundled_names(kind) for each in read(bundled_source(kind, name)).warnings] == []


@pytest.mark.parametrize(
    ("text", "language"), [(EN, "en"), (ZH, "zh"), (EN.replace("Vicar", "王牧师"), "en")], ids=range(3)
)
def test_a_case_with_no_language_has_that_of_its_prose(text, language):
    reading = read_case(Source.from_text(re.sub(r"language: \w+\n", "", text), "mine.yaml"))
    assert (reading.value.language, reading.warnings) == (language, ())


def test_chinese_prose_marked_as_english_is_warned_of_in_chinese():
    (warning,) = findings(ZH.replace("language: zh", "language: en"))
    assert str(warning).startswith("mine.yaml:6: 警告：language 写的是 en")


def test_any_one_misspelt_key_gets_one_problem():
    keys = "title|language|places|facts|evidence|suspects|solution|name|needs|topic|truth|traces|found_in|beliefs|state"
    keys += "|says|corrected_by|corrected_says|lies|target|claim|break_by|fallback|culprit|proof"
    for key in re.finditer(rf"(?<![\w/])({keys}):", EN):
        found = findings(f"{EN[: key.end(1)]}x{EN[key.end(1) :]}")
        assert [each.fix.partition("?")[0] for each in found] == [f"Did you mean {key[1]}"], found


@pytest.mark.parametrize("slip", ["target: visit", "fallback: doorway", "break_by: [glove"])
def test_a_misspelt_id_does_not_put_the_proof_out_of_reach(slip):
    found = findings(EN.replace(slip, f"{slip}x", 1))
    assert "Did you mean" in found[0].fix
    assert not any("cannot be gathered" in each.message for each in found)
