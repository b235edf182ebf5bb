import os
import pickle
from typing import Annotated, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, ConfigDict, Field

from tallytale.errors import BadInput
from tallytale.files import (
    MAX_ALIASES,
    MAX_BYTES,
    MAX_DEPTH,
    MAX_PROBLEMS,
    MAX_VALUES,
    FaultyFile,
    Problem,
    Source,
    find_source,
    read,
    read_bundled,
)


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Room(Part):
    name: str
    beds: Annotated[int, Field(ge=1)] = 1
    door: str | None = None
    view: Literal["sea", "yard"] = "yard"


class Inn(Part):
    format: Literal[1] = 1
    title: str = "Inn"
    signs: tuple[str, ...] = ()
    rooms: dict[str, Room] = {}
    prices: dict[str, int] = {}
    keeper: int | Room | None = None


def doors_lead_to_rooms(inn):
    for name, room in inn.rooms.items():
        if room.door is not None and room.door not in inn.rooms:
            yield Problem(("rooms", name, "door"), f"{room.door} is no room.", "Add it.", relies_on=(("rooms",),))
        if room.beds > 9:
            yield Problem(("rooms", name, "beds"), "crowded.", "Remove some.", warning=True)


def reading(text):
    return read(Source.from_text(text, "inn.yaml"), Inn, [doors_lead_to_rooms])


def fault(text):
    with pytest.raises(FaultyFile) as raised:
        reading(text)
    return raised.value


@pytest.mark.parametrize("typed", ["22:00", "no", "007", "1.10", "2024-01-02", "Who? Me?", "at 21:10.", "聂九 🐟"])
def test_text_stays_as_typed(typed):
    inn = reading(f"title: {typed}\nsigns: [{typed}]\nrooms: {{a: {{name: {typed}}}}}").value
    assert (inn.title, inn.signs, inn.rooms["a"].name) == (typed, (typed,), typed)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_byte_order_marks_and_line_ends_change_nothing(tmp_path, encoding, newline):
    path = tmp_path / "inn.yaml"
    path.write_text("format: 1\ntitle: |\n  客栈\n  Inn\nsigns: [a]\n", encoding=encoding, newline=newline)
    result = read(Source.from_path(path), Inn)
    assert (result.value.title, result.line_of("signs")) == ("客栈\nInn\n", 5)


def test_an_empty_key_means_its_default():
    assert reading("title:\nsigns: ~\nrooms: null\n").value == Inn()


def test_a_lone_text_is_a_list_of_one():
    assert reading("signs: Open").value.signs == ("Open",)


def test_json_is_read_too():
    assert reading('{"title":"null","prices":{"ale":2}}').value == Inn(title="null", prices={"ale": 2})


def test_own_keys_win_over_merged_ones_and_earlier_merges_over_later():
    text = "rooms:\n  a: &a {name: A, beds: 2}\n  b: &b {name: B, beds: 3, view: sea}\n  c: {name: C, <<: [*a, *b]}"
    assert reading(text).value.rooms["c"] == Room(name="C", beds=2, view="sea")


def test_warnings_are_returned_and_lines_can_be_found_later():
    result = reading("title: T\nrooms:\n  a:\n    name: A\n    beds: 12\n")
    assert [str(warning) for warning in result.warnings] == ["inn.yaml:5: warning: crowded.\n  Remove some."]
    assert (result.line_of("rooms", "a", "name"), result.line_of("rooms", "a", "door")) == (4, 3)


def test_shape_repeats_and_references_share_one_report_in_line_order():
    report = fault("rooms:\n  a:\n    door: z\n    beds: lots\n  b: {name: B, door: a}\ntitle: T\ntitle: U\n")
    assert [(problem.line, problem.message) for problem in report.problems] == [
        (2, "rooms.a has no name."),
        (3, "z is no room."),
        (4, 'rooms.a.beds should be a whole number, but is "lots".'),
        (7, '"title" is given twice, on lines 6 and 7.'),
    ]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("title: T\nformat: 2\nnovelty: x", 2, "needs a newer Tallytale"),
        ("format: one", 1, "Use 1."),
        ("titel: T", 1, "Did you mean title?"),
        ("rooms:\n  a:\n    nmae: A", 3, "Did you mean name?"),
        ("rooms:\n  a: {name: A, view: yrad}", 2, "Did you mean yard?"),
        ("rooms:\n  a: {name: Big, airy room}", 2, "put the text in quotes"),
        ("rooms:\n  a: {name: A, beds: 0}", 2, "at least 1"),
        ("rooms:\n  a: {name：A}", 2, "ordinary colon"),
        ("rooms:\n  a: {name:A}", 2, "space after the colon"),
        ("rooms:\n  a:\n    name：A", 2, "ordinary colon"),
        ("rooms:\n  a:", 2, "has no name"),
        ("rooms:\n  a: {name: A}\nrooms:\n  b: {name: B, door: a}", 3, "lines 1 and 3"),
        ("prices: {ale: 1,000}", 1, "comma inside { }"),
        ("prices:\n  ale: 2.000", 2, "Write 2 or 2000."),
        ("signs: Open, Shut", 1, "[first, second]"),
        ("signs:\n  - Open\n  - He said: go", 3, "put the text in quotes"),
        ("keeper: nobody", 1, "a whole number or a group of keys (name)"),
        ("rooms:\n\ta: {name: A}", 2, "tab"),
        ("rooms:\n  a:\n    name: A\n\tbeds: 2", 4, "tab"),
        ("format: 1\ntitle：T\nsigns: []", 2, "full-width colon"),
        ("```yaml\ntitle: T\n```", 1, "Markdown fence"),
        ("title:\xa0T\nsigns: []", 1, "non-breaking"),
        ("title：T\nsigns: []", 1, "full-width colon"),
        ("format: 1\ntitle:T\nsigns: []", 2, "no space after the colon"),
        ("format: 1\ntitle: Inn: the story", 2, "put the text in quotes"),
        ("format: 1\ntitle: {target} went home", 2, "put the text in quotes"),
        ("format: 1\ntitle: 'Tom's inn'", 2, "quotes"),
        ('format: 1\ntitle: "Inn\nsigns: []\n', 2, "never closed"),
        ('format: 1\ntitle: "Inn\nsigns: ["a"]\n', 2, "quotes"),
        ("format: 1\nsigns: [a, b\ntitle: T", 2, "Close every bracket"),
        ("rooms:\n    a: {name: A}\n  b: {name: B}", 3, "Line it up"),
        ('title: "C:\\docs"', 1, "backslash"),
        ("title: *nowhere", 1, "*nowhere"),
        ("signs: &loop [*loop]", 1, "*loop"),
        ("title: !!python/name:os.getcwd", 1, "tags are not allowed"),
        ("title: !!binary aGk=", 1, "tags are not allowed"),
        ("title: *sighs*", 1, "put the text in quotes"),
        ("title: T\n---\ntitle: U", 2, "second document"),
        ("", 1, "empty"),
        ("# nothing yet\n---\n", 1, "empty"),
        ("- a\n- b", 1, "should be a group of keys"),
    ],
)
def test_one_mistake_gets_one_problem_with_its_line_and_fix(text, line, words):
    (problem,) = fault(text).problems
    assert problem.line == line
    assert words in str(problem)


@pytest.mark.parametrize(
    "text", ["\x1b[2Jkey: 1", r'title: "\e[2J"', r'title: "\0"', r'title: "\ud800"', r'"\x9b": 1', "title: \u202e"]
)
def test_control_characters_are_refused_and_never_printed(text):
    assert str(fault(text)).replace("\n", "").isprintable()


def doubling_aliases(seed, levels):
    return f"k0: &k0 {seed}\n" + "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(levels))


OVER_A_LIMIT = {
    "512 KiB": "#" * (MAX_BYTES + 1),
    "nested more than": "[" * 100_000,
    "20 deep": f"a: &a {'[' * (MAX_DEPTH - 1)}{']' * (MAX_DEPTH - 1)}\nb: [*a]",
    "1,000 *aliases": f"title: &t T\nsigns: [{'*t, ' * (MAX_ALIASES + 1)}]",
    "50,000 values": doubling_aliases("x", 17),
    "holds more than": f"signs: [{'a,' * MAX_VALUES}]",
    "1,000,000 characters": doubling_aliases("x" * 100_000, 4),
}


@pytest.mark.parametrize("words", OVER_A_LIMIT)
def test_a_file_over_a_limit_is_told_the_limit(words):
    (problem,) = fault(OVER_A_LIMIT[words]).problems
    assert words in problem.message


def test_a_report_says_when_it_is_cut_short():
    report = fault("".join(f"key{number}: x\n" for number in range(MAX_PROBLEMS + 50)))
    assert len(report.problems) == MAX_PROBLEMS
    assert f"Stopped after {MAX_PROBLEMS} problems" in str(report)


def test_a_report_survives_being_sent_to_another_process():
    report = fault("titel: T")
    assert str(pickle.loads(pickle.dumps(report))) == str(report)


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-16-le"])
def test_other_encodings_are_told_to_use_utf_8(tmp_path, encoding):
    path = tmp_path / "inn.yaml"
    path.write_text("title: 客栈", encoding=encoding)
    with pytest.raises(FaultyFile, match="UTF-8"):
        read(Source.from_path(path), Inn)


def test_folders_and_missing_files_are_named_as_such(tmp_path):
    with pytest.raises(BadInput, match="is a folder"):
        find_source("pack", str(tmp_path))
    with pytest.raises(BadInput, match="There is no file"):
        find_source("pack", str(tmp_path / "absent.yaml"))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting_for_a_writer(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BadInput, match="pipe"):
        find_source("pack", str(tmp_path / "pipe"))


def test_a_bundled_file_is_plain_data_read_once():
    assert read_bundled("packs", "harbour.yaml")["format"] == "1"
    assert read_bundled("packs", "harbour.yaml") is read_bundled("packs", "harbour.yaml")


FRAGMENTS = [*"[]{},\"'\\\t\n#?!|>%：\x1b", ": ", "- ", "  ", "&a ", "*a", "<<", "---", "rooms", "keeper", "name", "1"]


@settings(deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS)).map("".join))
def test_any_text_is_read_or_gets_a_report_within_its_lines(text):
    try:
        assert isinstance(reading(text).value, Inn)
    except FaultyFile as report:
        assert all(1 <= problem.line <= text.count("\n") + 2 and problem.fix for problem in report.problems)
