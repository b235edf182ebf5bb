import re

import pytest

from tallytale.errors import BadInput
from tallytale.files import FaultyFile, Source, bundled_names, read_bundled
from tallytale.world.pack.loading import load_pack, read_pack

PACK = """\
format: 1
title: Cove
language: en
setting: A small cove.
money: {id: coin, name: coins, source: mint, sink: tax}
goods:
  cod: {name: cod, source: sea, sink: table}
  stew: {name: stew, source: pot, sink: table}
attributes:
  brawn: {name: brawn}
ranks:
  - {name: hand}
  - {name: skipper, needs: {brawn: 40}, cost: {coin: 9}}
places:
  quay: {name: the quay, stock: {cod: 50}, regrows: {cod: 5}, yields: {cod: 3}}
  inn: {name: the inn}
factions:
  guild: {name: the guild, seat: inn, holdings: {coin: 99}}
recipes:
  cooking: {needs: {cod: 2}, makes: {stew: 1}}
actions:
  fish: {act: gather, name: fish, place: quay, plans: ["Off to {place}."]}
  cook: {act: craft, name: cook, recipe: cooking, place: inn}
  haul: {act: work, name: haul, faction: guild, amount: 4, place: inn}
  lift: {act: train, name: lift, attribute: brawn, amount: 2}
  sell: {act: sell, name: sell, place: inn}
  rise: {act: breakthrough, name: rise, cost: {stew: 2}}
  brawl: {act: attack, name: brawl, amount: 20}
  skim: {act: embezzle, name: skim, amount: 30}
  sleep: {act: rest, name: sleep}
  call: {act: visit, name: call}
hazards:
  gale: {name: a gale, places: [quay], chance: 5, harm: 10, scenes: ["{target} falls."]}
scales:
  trust: {name: trust, limit: 10, step: 3}
reactions:
  harmed: {trust: -3}
marks:
  pipe: {name: pipe, sign: smokes a pipe, trace: ash}
rules: {stamina: brawn}
characters:
  ada:
    name: Ada
    aliases: [Addie]
    role: fisher
    persona: Blunt.
    traits: [honest]
    home: quay
    faction: guild
    heir: ben
    rank: 1
    attributes: {brawn: 50}
    holdings: {coin: 5}
    goals: [{kind: revenge, text: Get even., target: ben}]
    relationships: {ben: {trust: -10}}
    marks: [pipe]
  ben: {name: Ben, role: cook, persona: Mild., home: inn}
extras: {name_format: "{given} {family}", given: [Cy], family: [Dunn], roles: [hand], personas: [Quiet.]}
"""


def report(text):
    with pytest.raises(FaultyFile) as raised:
        read_pack(Source.from_text(text, "cove.yaml"))
    return raised.value


def without_section(name):
    return re.sub(rf"^{name}:.*\n(?:  .*\n)*", "", PACK, flags=re.MULTILINE)


def test_a_file_wins_over_the_bundled_pack_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "harbour").write_text(PACK, encoding="utf-8")
    assert load_pack("harbour").characters["ada"].relationships == {"ben": {"trust": -10}}


@pytest.mark.parametrize("name", bundled_names("pack"))
def test_a_folder_does_not_hide_a_bundled_pack(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).mkdir()
    assert load_pack(name).title == read_bundled("packs", f"{name}.yaml")["title"]


def test_an_unknown_name_is_told_the_bundled_ones():
    with pytest.raises(BadInput, match=rf"Did you mean harbour\?.*{', '.join(bundled_names('pack'))}"):
        load_pack("harbor")


def test_a_problem_is_printed_with_its_file_line_and_fix():
    assert str(report(PACK.replace("place: quay", "place: quai"))) == (
        'cove.yaml:22: action fish happens at "quai", which is not a place.\n'
        "  Did you mean quay? Otherwise add it under places."
    )


@pytest.mark.parametrize(
    ("sound", "faulty", "words"),
    [
        ("language: en", "language: fr", "Use one of these: en"),
        ("needs: {brawn: 40}", "needs: {wit: 40}", "not an attribute"),
        ("cost: {coin: 9}", "cost: {coins: 9}", "Did you mean coin?"),
        ("regrows: {cod: 5}", "regrows: {stew: 5}", "not in its stock"),
        ("yields: {cod: 3}", "yields: {eel: 3}", "neither the money nor one of the goods"),
        ("seat: inn", "seat: hall", "not a place"),
        ("makes: {stew: 1}", "makes: {pie: 1}", "Add it under goods"),
        ("makes: {stew: 1}", "makes: {}", "makes nothing"),
        ("place: quay", "place: inn", "yields nothing"),
        ("Off to {place}", "Off to {plaice}", "Did you mean {place}?"),
        ("recipe: cooking", "recipe: baking", "not a recipe"),
        ("recipe: cooking, ", "", "has no recipe"),
        ("faction: guild, ", "", "has no faction"),
        ("brawn, amount: 2", "brawn", "has no amount"),
        ("name: sell, place: inn", "name: sell", "has no place"),
        ("amount: 20", "amount: 101", "from 1 to 100"),
        ("amount: 30", "amount: 0", "above 0"),
        ("places: [quay]", "places: [quay, reef]", "not a place"),
        ("{target} falls", "{things} falls", "{target} or {place}"),
        ("{trust: -3}", "{trust: -4}", "step of 3"),
        ("{trust: -3}", "{love: -3}", "not a scale"),
        ("stamina: brawn", "stamina: wind", "not an attribute"),
        ("    faction: guild", "    faction: crew", "not a faction"),
        ("heir: ben", "heir: ada", "themselves"),
        ("rank: 1", "rank: 2", "the highest is 1"),
        ("target: ben", "target: bob", "not a character"),
        ("{ben: {trust: -10}}", "{ben: {trust: -11}}", "limit of 10"),
        ("{ben: {trust: -10}}", "{ada: {trust: 1}}", "themselves"),
        ("marks: [pipe]", "marks: [limp]", "not a mark"),
        ("name: Ben", "name: addie", "already a name of character ada"),
        ("{given} {family}", "{given} {clan}", "{given} or {family}"),
        ("  brawn: {", "  cod: {name: c}\n  brawn: {", "both goods and attributes"),
        ("  trust: {", "  health: {name: h}\n  trust: {", "reserved"),
        ("  inn: {", "  none: {name: n}\n  inn: {", "reserved"),
        ("  inn: {", "  old mill: {name: n}\n  inn: {", "cannot be an id"),
        # Faults of shape, each of which could set off false reports about references.
        ("places:\n", "plaecs:\n", "Did you mean places?"),
        ("goods:\n", "items:\n", "unknown key"),
        ("id: coin, ", "", "money has no id"),
        ("name: the quay, ", "", "has no name"),
        ("stock: {cod: 50}", "stock: plenty", "group of keys"),
        ("yields: {cod: 3}", "yeilds: {cod: 3}", "Did you mean yields?"),
        ("act: rest", "act: reest", "Did you mean rest?"),
        ("amount: 4", "amount: four", "whole number"),
        ("limit: 10", "limit: ten", "whole number"),
        ("  - {name: hand}", "  - hand", "group of keys"),
        ("given: [Cy]", "given: [[Cy]]", "should be text"),
        ("harmed:", "harmd:", "Did you mean harmed?"),
        ("traits: [honest]", "traits: [onest]", "Did you mean honest?"),
        ("A small cove.", "x" * 501, "500 characters"),
    ],
)
def test_one_mistake_gets_one_problem_on_its_line(sound, faulty, words):
    (problem,) = report(PACK.replace(sound, faulty, 1)).problems
    assert problem.line == PACK.count("\n", 0, PACK.index(sound)) + 1
    assert words in str(problem)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PACK.replace("act: rest", "act: give"), "no action whose act is rest"),
        (PACK.replace("act: visit", "act: give"), "no action whose act is visit"),
        (PACK.replace("  - {name: hand}\n", ""), "no higher rank"),
        (without_section("factions"), "no faction to take from"),
    ],
    ids=["rest", "visit", "ranks", "factions"],
)
def test_acts_need_the_rest_of_the_pack_to_support_them(text, words):
    assert words in str(report(text))


@pytest.mark.parametrize("section", ["money", "ranks", "places", "actions", "scales", "characters", "language"])
def test_a_missing_section_is_one_problem(section):
    assert [problem.message for problem in report(without_section(section)).problems] == [f"the file has no {section}."]


def test_references_are_checked_even_inside_a_part_of_faulty_shape():
    text = PACK.replace("    persona: Blunt.\n", "    role: cook\n").replace("home: quay", "home: moon")
    assert [problem.line for problem in report(text).problems] == [42, 46, 48]


def test_a_full_width_comma_between_names_is_a_warning():
    (warning,) = read_pack(Source.from_text(PACK.replace("[Addie]", "[小九，九哥]"), "cove.yaml")).warnings
    assert (warning.line, warning.message) == (44, '"小九，九哥" is read as one name.')


def test_a_phrase_may_replace_only_a_built_in_one_and_use_only_its_placeholders(monkeypatch):
    built_in = {"day.start": ["Morning, {name}.", "Dawn at {place}."], "day.end": "Night."}
    monkeypatch.setattr("tallytale.world.pack.checks.phrases.read_bundled", lambda *path_parts: built_in)
    text = PACK + "phrases:\n  day.start: Up, {name}, at {place}\n"
    assert read_pack(Source.from_text(text, "cove.yaml")).value.phrases == {"day.start": ("Up, {name}, at {place}",)}
    unfilled, unknown = report(text + "  day.end: Sleep, {name}\n  day.strat: Hello").problems
    assert "uses {name}" in unfilled.message
    assert "Did you mean day.start?" in unknown.fix
