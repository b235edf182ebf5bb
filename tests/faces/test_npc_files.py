"""An NPC's file: the ways that it may be written, and its problems."""

import textwrap

import pytest

from tallytale import NPC, BadInput
from tallytale.files import CONTENT, FaultyFile, read_bundled
from tests.support.npcs import written

PORTER = """\
name: The porter
beliefs:
  alibi: {state: concealed, says: I went in at nine.}
lies:
  L01:
    target: alibi
    claim: I was at home.
    break_by: [footage, cook/alarm]
"""


def indented(text, by=2):
    return textwrap.indent(text, " " * by)


@pytest.mark.parametrize(
    "text",
    [PORTER, indented(PORTER, 4), f"porter:\n{indented(PORTER)}", f"suspects:\n  porter:\n{indented(PORTER, 4)}"],
)
@pytest.mark.parametrize("clue", ["footage", "cook/alarm"])
def test_a_suspect_may_be_pasted_in_any_way_with_nothing_else(text, clue):
    npc = NPC(text)
    assert npc.hear("What is your alibi?").reply == "I was at home."
    assert NPC.load(npc.save()).show(clue).reply == "I went in at nine."


@pytest.mark.parametrize("case", ["theatre", "theatre-zh", "escort", "observatory"])
def test_a_suspect_is_taken_out_of_a_whole_case_without_the_others_secrets(case):
    whole = read_bundled("cases", f"{case}.yaml")
    who, other, *_ = sorted(whole["suspects"], key=lambda key: -len(whole["suspects"][key].get("lies") or ()))
    npc = NPC.load(NPC.from_file(CONTENT / "cases" / f"{case}.yaml", who=who).save())
    lie = next(iter(whole["suspects"][who]["lies"].values()))
    assert lie["claim"].strip() in npc.hear(whole["facts"][lie["target"]]["topic"]).reply
    assert next(iter(whole["suspects"][other]["lies"].values()))["claim"].strip() not in npc.save()


def problems(text, **options):
    with pytest.raises(FaultyFile) as caught:
        NPC(text, **options)
    return [(text.splitlines()[each.line - 1].strip(), f"{each.message} {each.fix}") for each in caught.value.problems]


@pytest.mark.parametrize(
    ("language", "right", "wrong", "line", "said"),
    [
        ("en", "[receipt]", "[reciept]", "never:", "Did you mean receipt?"),
        ("en", "target: ring", "target: rings", "target: rings", "Did you mean ring?"),
        ("en", "price: 5,", "price: -5,", "potion:", "1"),
        ("en", "persona:", "persnoa:", "persnoa:", "Did you mean persona?"),
        ("en", "  sausage: {", "  gold: {", "gold:", "the money cannot be a ware"),
        ("en", "gives_way_at: 2", "gives_way_at: 9", "gives_way_at: 9", "never gives way"),
        ("zh", "[receipt]", "[reciept]", "never:", "不在 evidence 下"),
        ("zh", "state: concealed", "state: known", "target: ring", "ring"),
    ],
)
def test_a_mistake_is_placed_and_worded_in_the_files_language(language, right, wrong, line, said):
    found = problems(written(language).replace(right, wrong))
    assert any(at.startswith(line) and said in words for at, words in found), found
    assert all(words.isascii() == (language == "en") for _, words in found)


def test_a_pasted_suspects_mistakes_are_placed_too():
    [(at, words)] = problems("porter:\n" + indented(PORTER.replace(", says: I went in at nine.", "")))
    assert at.startswith("alibi:") and "copy alibi" in words
    [(at, words)] = problems(f"suspects:\n  porter:\n{indented(PORTER, 4)}  cook: {{name: Cook}}\n", who="portre")
    assert "Did you mean porter?" in words


@pytest.mark.parametrize(
    "definition",
    ["", "[", "- a", "name:", "suspects: 3", "suspects: {}", "a: {name: B, lies: 4}", "name: A\nwares: {p: 3}",
     "name: A\nmoney: [a]", "name: A\nbeliefs: {a: 1}\nlies: {b: {}}",
     "model_x: {name: B, x: 1}", "grub.yaml", None, {"name": object()}],
)  # fmt: skip
def test_any_faulty_definition_is_bad_input(definition):
    with pytest.raises(BadInput):
        NPC(definition)


def test_a_lie_that_nothing_breaks_is_told_for_ever():
    npc = NPC(PORTER.replace("[footage, cook/alarm]", "[]"))
    assert all("nine" not in npc.hear(said).reply for said in ["alibi", "You're lying", "hello"] * 4)


def test_a_secret_in_the_persona_is_warned_of():
    with pytest.warns(UserWarning, match="may give away"):
        NPC(written().replace("A goblin shopkeeper.", "Bought the ring from a magpie, and keeps it in the pickle jar."))


@pytest.mark.parametrize("book", ["npc", "problems-npc"])
def test_both_languages_have_every_phrase(book):
    assert (
        read_bundled("languages", "en", f"{book}.yaml").keys() == read_bundled("languages", "zh", f"{book}.yaml").keys()
    )
