from pathlib import Path

import pytest

from tallytale.files import FaultyFile, Source, read_bundled
from tallytale.world.pack.checks.references import PLACEHOLDER
from tallytale.world.pack.checks.stakes import SETBACKS
from tallytale.world.pack.loading import read_pack
from tallytale.world.period.stakes.resolving import RULES

PACK = (Path(__file__).parent / "open_cove.yaml").read_text(encoding="utf-8")
GALE = "hazards: {gale: {name: a gale, places: [quay], chance: 5, harm: 9}}\n"
FEEL = "{effect: feel, who: target, about: actor, item: trust, amount: -2}"


def problems_in(text, language=None):
    try:
        return read_pack(Source.from_text(text, "cove.yaml"), language).warnings
    except FaultyFile as faulty:
        return faulty.problems


def line_of(text):
    return PACK.count("\n", 0, PACK.index(text)) + 1


def test_a_pack_with_every_new_key_is_sound():
    assert problems_in(PACK) == ()


# The sound text, the faulty one, words of the report and, if it is on another line, text from that line.
MISTAKES = [
    ("[nosy, honest]", "[nosey]", "Did you mean nosy?"),
    ("actions: [pry]", "actions: [spy]", "not an action"),
    ("shuns: [treat]", "shuns: [pry]", "both seeks and shuns"),
    ("like: [curious]", "like: [nosy]", "ambitious"),
    ("actions: [stand]", "actions: [sit]", "not an action"),
    ("about: constable", "about: letter", "not a standing"),
    ("about: letter", "about: constable", "not a thing"),
    (", about: letter", "", "has no about"),
    ("kind: thing", "kind: truth", "no use of about"),
    ("kind: thing", "kind: thnig", "Did you mean thing?"),
    ("told: Ben", "tolled: Ben", "Did you mean told?"),
    ("told: Ben", "told: x{owner}", "not filled in"),
    ("- text: I sank the ferry.", "- topic: the ferry", "has no text"),
    ("offence: true", "offence: gravely", "yes or no"),
    ("auger, place: inn", "auger, place: pub", "not a place"),
    ("{text: an auger, place: inn}", "{txet: an auger}", "Did you mean text?"),
    ("known_by: [cy]", "known_by: [di]", "not a character"),
    ("known_by: [cy]", "known_by: [ben]", "only the others"),
    ("[I cannot swim.]", "[My shame: I cannot swim.]", "in quotes"),
    ("[I cannot swim.]", f"[{'x' * 501}]", "500 characters"),
    ("[I cannot swim.]", "[[I cannot swim.]]", "should be text or a group of keys"),
    (" [I cannot swim.]", " I hid in room #3.", "comment"),
    ("I sank the ferry.", "I sank ferry #3.", "comment"),
    ("holder: ada", "holder: eve", "a character, a place or a faction"),
    ("owner: cy", "owner: inn", "a character or a faction"),
    ("hidden_by: cy", "hidden_by: guild", "not a character"),
    ("holder: quay", "holder: guild", "nobody can search"),
    ("proves: ben", "proves: cy", "who has none"),
    ("  key: {", "  cod: {", "both goods and things"),
    ("  key: {", "  new: {", "reserved"),
    ("  barred: {", "  silence: {name: s, says: s, begins: [roll]}\n  barred: {", "reserved"),
    ("  barred: {", "  exiled: {name: s, says: s}\n  barred: {", "can never begin"),
    ("  barred: {", "  wed: {name: s, says: s, begins: [consent]}\n  barred: {", "only handed on"),
    ("confines: cell", "confines: jail", "not a place"),
    ("confines: cell", "confines: cell, away: true", "both confines and away"),
    ("[quay, net]", "[quay, nets]", "Did you mean net?"),
    ("[quay, net]", "[quay, inn, cell]", "closes every place"),
    ("[quay, net]", "[sleep]", "every way to rest"),
    ("{wits: 4}", "{luck: 4}", "not an attribute"),
    ("{holder} is barred", "{who} is barred", "{holder} or {other}"),
    ("{holder} is barred", "{other} is barred", "joins only one"),
    ("term: 2", "tribute: 2", "joins only one"),
    ("term: 2", "mutual: true", "joins only one"),
    ("term: 2", "hold: true", "joins only one"),
    ("term: 2", "pays: 2", "has no faction"),
    ("hold: true", "hold: true, mutual: true", "both mutual and hold"),
    ("joins: 2, hold", "joins: two, hold", "1 or 2"),
    ("begins: [consent]", "begins: [consent, succession]", "joins two begins by consent"),
    ("[succession, roll]", "[succession, roll, failure]", "Failure cannot bring"),
    ("begins: [failure]", "begins: [failure, power]", "powers.begins of an office"),
    ("begins: [consent]", "begins: [consent, roll]", "won only by an action"),
    ("ends: [will]", "ends: [will, power]", "powers.ends of an office"),
    ("begins: [locked-up]", "begins: [locked-up, barred]", "Add power to the begins of barred"),
    ("ends: [locked-up]", "ends: [locked-up, jailed]", "not a standing"),
    ("term: 2", "powers: {}", "has no powers"),
    ("{standing: constable}", "{standing: constible}", "Did you mean constable?"),
    ("{standing: constable}", "{standing: constable, other: cy}", "joins only one"),
    ("allies, other: cy", "allies", "with nobody else"),
    ("allies, other: cy", "allies, other: ada", "themselves"),
    ("allies, other: cy", "allies, other: di", "not a character"),
    ("standings: []", "standings: [{standing: constable}]", "already given under ben"),
    ("standings: []", "standings: [{standing: allies, other: ada}]", "already given under ada"),
    ("needs: constable", "needs: mayor", "not a standing"),
    ("name: call", "name: call, hidden: true", "act: attempt"),
    ("name: call", "name: call, success: [{effect: erase}]", "act: attempt"),
    ("name: study", "name: study, amount: 3", "under success or failure"),
    ("name: study", "name: study, leverage: true", "aimed: true"),
    ("act: attempt, name: study", "act: atempt, name: study", "Did you mean attempt?"),
    ("[{effect: erase}]", "[]", "has no success"),
    ("{effect: erase}", "{effect: erase, amount: 2}", "no use of amount"),
    ("effect: train", "effect: trian", "Did you mean train?"),
    ("item: wits, ", "", "an id from attributes"),
    ("wits, amount: 2", "wits", "has no amount"),
    ("wits, amount: 2", "wits, amount: -2", "above 0"),
    ("wits, amount: 2", "wits, amount: two", "whole number"),
    ("item: guild", "item: inn", "not a faction"),
    ("seize, item: coin", "seize, item: ring", "neither the money"),
    ("net, place: quay", "net, place: inn", "not to be had there"),
    ("shove, aimed: true", "shove", "aimed: true"),
    ("treat, aimed: true", "treat", "aimed: true"),
    ("{effect: erase}", "{effect: begin, item: thumb}", "aimed: true"),
    ("slip, aimed: true, hidden: true", "slip, aimed: true", "hidden: true"),
    ("harm, amount: 6", "harm, who: actor, amount: 6", "who: target"),
    ("harm, amount: 6", "harm, amount: 101", "from 1 to 100"),
    ("move, item: quay", "move, item: inn", "where the action happens"),
    ("{effect: make, text: a whistle}, ", "", "nothing is made or taken"),
    ("make, text: a whistle", "make", "has no text"),
    ("forge, item: seize", "forge, item: sieze", "Did you mean seize?"),
    ("end, item: allies", "end, item: thumb", "Add roll to the ends of thumb"),
    ("item: past", "item: inn", "happens elsewhere"),
    ("A wreck lies here.", "Ben lies here.", 'speaks of "Ben"'),
    ("A wreck lies here.", "Old coins lie here.", 'speaks of "coins"'),
    (FEEL, "{effect: learn}", "cannot follow from failure"),
    (FEEL, "{effect: harm, amount: 9}", "mishap_harm"),
    ("amount: -2", "amount: -4", "step of 3"),
    ("about: actor", "about: target", "about themselves"),
    ("begin, item: barred", "begin, item: thumb", "Add failure to the begins of thumb"),
    ("begin, item: barred", "begin, who: target, item: barred", "who: actor"),
    ("findings: 3", "findings: 0", "rules.findings is 0", "delve:"),
    ("injury: true", "injury: false", "rules.injury is false", "shove:"),
]


@pytest.mark.parametrize("mistake", MISTAKES, ids=[each[1][:30] or each[0] for each in MISTAKES])
def test_one_mistake_gets_one_problem_on_its_line(mistake):
    sound, faulty, words, *elsewhere = mistake
    (problem,) = problems_in(PACK.replace(sound, faulty, 1))
    assert words in str(problem)
    assert problem.line == line_of(elsewhere[0] if elsewhere else sound)


def test_both_languages_tell_of_the_same_problems_with_the_same_blanks():
    english, chinese = (read_bundled("languages", each, "problems-pack.yaml") for each in ("en", "zh"))
    assert english.keys() == chinese.keys()
    assert [key for key in english if {*PLACEHOLDER.findall(chinese[key])} - {*PLACEHOLDER.findall(english[key])}] == []


def test_without_injury_there_are_no_hazards_and_no_blows():
    text = PACK.replace("injury: true", "injury: false").replace("act: visit", "act: attack, amount: 5") + GALE
    harmful = [problem.line for problem in problems_in(text) if "rules.injury" in problem.message]
    assert harmful == [line_of("call:"), line_of("shove:"), PACK.count("\n") + 1]


def test_the_checks_and_the_engine_agree_on_what_failure_may_bring():
    assert {*SETBACKS} == {kind for kind, rules in RULES.items() if rules.on_failure}


EXTRAS = """lives: {young: 20, old: 60}
extras:
  given: [Di]
  family: [Dunn]
  roles: [hand]
  personas: [Quiet.]
  goals: [{kind: standing, text: Rise., about: constable, actions: [stand]}]
  secrets: [{text: I hid., told: "{name} hid", traces: [{text: a boot, place: inn}]}]
"""


@pytest.mark.parametrize(
    ("sound", "faulty", "words"),
    [
        ("young: 20", "young: 60", "not below the old age of 60"),
        (EXTRAS[EXTRAS.index("extras:") :], "", "no extras"),
        ("about: constable", "about: letter", "not a standing"),
        ("[stand]", "[sit]", "not an action"),
        ("text: Rise.", "text: Rise., target: ada", "Remove target"),
        ("{name} hid", "{nmae} hid", "Did you mean {name}?"),
        ("text: I hid.", 'text: "{name} hid."', "not filled in"),
        ("place: inn", "place: pub", "not a place"),
        ("text: I hid.", "text: I hid., known_by: [cy]", "Remove known_by"),
    ],
)
def test_one_mistake_about_newcomers_gets_one_problem(sound, faulty, words):
    (problem,) = problems_in(PACK + EXTRAS.replace(sound, faulty, 1))
    assert words in str(problem)


@pytest.mark.parametrize("added", [EXTRAS, "lives: {newcomers: false}\n"])
def test_lives_are_sound_with_extras_or_without_newcomers(added):
    assert problems_in(PACK + added) == ()
