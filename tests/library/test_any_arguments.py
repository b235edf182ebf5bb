"""Whatever the library is given, it raises only BadInput, and whatever it accepts can be saved and loaded."""

import json
from contextlib import suppress
from enum import StrEnum

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tallytale import BadInput, Belief, Character, Claim, Ledger, Lie, Memory, State, check_reply

SEEDED = settings(derandomize=True, deadline=None, max_examples=100, database=None)
PEOPLE = {"ada": {"gold": 10, "玉": 4}, "ben": {"gold": 3}, "cy": {}}
MINE = {"places": {"mine": {"玉": 50, "gold": 9}}, "yields": {"mine": {"玉": 5, "gold": 2}}}


class Who(StrEnum):
    ADA = "ada"


class Text(str):
    pass


ODD = [None, True, False, 0, -1, 2**70, 1.5, 3.0, float("nan"), b"ada", object(), Who.ADA, Text("ben"), Text("gold")]
ODD += ["", " ", "4", "ada", "gold", "health", "\ud800", "\0", "a:b", "place:mine", "character:ada", "]^\\"]
ODD += ["thing:T1:ring"]
atoms = st.sampled_from(ODD) | st.builds(lambda: 10**5000)
junk = atoms | st.lists(atoms | st.lists(atoms, max_size=2), max_size=2) | st.dictionaries(atoms, atoms, max_size=2)


def mostly(sound, one_in=8):
    """Sound often enough that a call gets past its first check."""
    sound = st.sampled_from(sound) if isinstance(sound, list) else sound
    return st.sampled_from(range(one_in)).flatmap(lambda n: junk if n == one_in - 1 else sound)


def call(method, *arguments, **options):
    return st.tuples(st.just(method), st.tuples(*arguments), st.fixed_dictionaries(options))


who, asset, site = (
    mostly([*PEOPLE, "ada", "dee"]),
    st.sampled_from(["gold", "玉", "gold", "ring"] * 15 + ODD),
    mostly(["mine", "mine", "floor", "chest"]),
)
amount, hidden = mostly([1, 2, 3, 60, 200]), mostly([True, False])
amounts = mostly(st.dictionaries(asset, amount, min_size=1, max_size=2))
agreed = mostly(st.lists(who, max_size=4) | st.dictionaries(st.sampled_from(list(PEOPLE)), hidden))
kind = mostly(["gift", "trade", "seize", "harm", "gain", "holds", "rank", "evidence", "relationship"])
claim = mostly(st.builds(Claim, kind, who, st.none() | who, st.none() | asset, st.none() | amount), 20)
memory = mostly(st.builds(Memory, mostly(["Ben did it."], 20), mostly(st.lists(claim, max_size=3), 20)), 20)
LEDGER_CALLS = {
    "roll": call("roll", who, mostly(["gather", "seize", "harm"]), mostly([5, 95])),
    "gather": call("gather", who, site, amounts),
    "seize": call("seize", who, who, amounts, hidden=hidden),
    "harm": call("harm", who, who, amount, hidden=hidden),
    "deal": call("deal", who, who, amounts, st.none() | amounts, agreed_by=agreed, id=mostly([None, "a", "b"])),
    "add_person": call("add_person", mostly(["dee", "ada", "mine"], 3), names=mostly([[], ["Deirdre"]])),
    "add_place": call("add_place", mostly(["chest", "dee", "mine"], 3)),
    "supply": call("supply", who | site, amounts, source=mostly(["the carrier"]), unique=hidden),
    "consume": call("consume", who, amounts),
    "heal": call("heal", who, amount, using=st.none() | amounts),
    "pick_up": call("pick_up", who, site, amounts),
    "put_down": call("put_down", who, site, amounts),
    "holders": call("holders", asset),
    "check_memories": call("check_memories", who, mostly(st.lists(memory, max_size=3))),
    "holdings": call("holdings", who | site),
    "next_turn": call("next_turn"),
    "audit": call("audit"),
    "save": call("save"),
}
fact, clue, line = mostly(["alibi", "alarm", "will"]), mostly(["a", "b", "c"], 20), mostly(["So."], 20)
entries = mostly(st.lists(clue | st.lists(clue, min_size=1, max_size=2), min_size=1, max_size=2), 20)
lies = mostly(
    st.lists(mostly(st.builds(Lie, line, entries, mostly([None, 1, 2.5, 4]), mostly([None])), 20), max_size=2), 20
)
belief = mostly(
    st.builds(Belief, mostly([State.CONCEALED], 20), line, lies, st.none() | line, origin=mostly([None]))
    | st.builds(Belief, st.just("believes"), line, corrected_by=mostly(st.lists(clue)), corrected_says=line)
)
CHARACTER_CALLS = {
    "learn": call("learn", fact, belief),
    "ask": call("ask", fact),
    "show": call("show", clue),
    "leave": call("leave"),
    "save": call("save"),
}


def outcome(subject, method, arguments, options):
    try:
        return getattr(subject, method)(*arguments, **options)
    except BadInput as error:
        return f"BadInput: {error}"


def test_every_public_method_is_tried():
    assert {name for name in dir(Ledger) if name[0] != "_"} == {*LEDGER_CALLS, "load"}
    assert {name for name in dir(Character) if name[0] != "_"} == set(CHARACTER_CALLS)


@settings(SEEDED, max_examples=200)
@given(st.integers(0, 200), st.lists(st.one_of(*LEDGER_CALLS.values()), min_size=4, max_size=12))
def test_a_ledger_loaded_before_any_call_answers_it_as_the_original_does(seed, calls):
    ledger = Ledger(PEOPLE, **MINE, money="gold", seed=seed)
    for act in ("gather", "seize", "harm"):
        ledger.roll("ada", act, 80)
    ledger.add_place("floor")
    ledger.supply("floor", {"gold": 70, "玉": 3}, source="a spill")
    ledger.roll("cy", "harm", 95)
    ledger.harm("cy", "ada", 30)
    for each in calls:
        before = ledger.save()
        loaded, result = Ledger.load(before), outcome(ledger, *each)
        assert outcome(loaded, *each) == result
        assert loaded.save() == ledger.save()
        if getattr(result, "refused", None) or (isinstance(result, str) and result.startswith("BadInput")):
            assert ledger.save() == before
    assert Ledger.load(ledger.save()).audit() == ledger.audit() == []


def stocks(*holders):
    held = mostly(st.dictionaries(asset, mostly([0, 5, 10**15], 30), max_size=2), 30)
    return mostly(st.dictionaries(st.sampled_from(list(holders) * 60 + ODD), held, min_size=1, max_size=2), 20)


@SEEDED
@given(
    stocks("ada", "ben"),
    st.fixed_dictionaries(
        {},
        optional={
            "places": stocks("mine"),
            "yields": stocks("mine"),
            "money": mostly(["gold"], 3),
            "names": mostly(st.dictionaries(st.just("ada"), junk)),
            "seed": junk,
        },
    ),
)
def test_any_ledger_that_opens_holds_what_it_was_given_after_loading(people, options):
    try:
        ledger = Ledger(people, **options)
    except BadInput:
        return
    loaded = Ledger.load(ledger.save())
    for name, held in people.items():
        assert loaded.holdings(name) == {"health": 100} | {asset: n for asset, n in held.items() if n}
        assert loaded.roll(name, "harm", 50) == ledger.roll(name, "harm", 50)
        assert not loaded.check_memories(name, [Memory("Ada ]^ did.")])[0].objective
    for name, held in (options.get("places") or {}).items():
        assert loaded.holdings(name) == {asset: n for asset, n in held.items() if n}


@SEEDED
@given(
    mostly(st.dictionaries(st.sampled_from(["alibi", "alarm"] * 60 + ODD), belief, min_size=1, max_size=2), 20),
    st.lists(st.one_of(*CHARACTER_CALLS.values()), min_size=4, max_size=12),
)
def test_a_character_loaded_before_any_call_answers_it_as_the_original_does(beliefs, calls):
    try:
        character = Character(beliefs)
    except BadInput:
        return
    for each in calls:
        loaded = Character(beliefs, saved=character.save())
        assert outcome(loaded, *each) == outcome(character, *each)
        assert loaded.save() == character.save()


@SEEDED
@given(junk, junk, st.sampled_from(["en", "zh"] * 20 + ODD), junk, junk)
def test_checking_a_reply_raises_only_bad_input(reply, sayable, language, must_say, question):
    for arguments in ((reply, ["So."], {}), ("So.", sayable, {}), ("So.", "So.", {"must_say": must_say})):
        with suppress(BadInput):
            assert check_reply(*arguments[:2], language, **arguments[2]).ok in (True, False)
    with suppress(BadInput):
        assert check_reply("So.", "So.", question=question).ok


@pytest.mark.parametrize("saved", [*ODD[1:], [], "[" * 100_000, b'{"format":1,"state":{"shown":["\xff"]}}'], ids=type)
def test_what_is_not_a_save_is_refused(saved):
    for load in (Ledger.load, lambda text: Character({}, saved=text)):
        with pytest.raises(BadInput):
            load(saved)


def test_a_ledger_and_a_character_refuse_each_others_saves():
    with pytest.raises(BadInput, match="something else"):
        Character({}, saved=Ledger(PEOPLE).save())
    with pytest.raises(BadInput, match="damaged"):
        Ledger.load(Character({}).save())


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: state.update(turn=0),
        lambda state: state["charter"].update(mishap_harm=-8),
        lambda state: state["rolls"]["harm ada"].update(value=99, outcome="success"),
    ],
)
def test_damage_that_the_audit_cannot_see_is_refused(damage):
    ledger = Ledger(PEOPLE)
    ledger.roll("ada", "harm", 50)
    saved = json.loads(ledger.save())
    damage(saved["state"])
    with pytest.raises(BadInput, match="damaged"):
        Ledger.load(json.dumps(saved))


@pytest.mark.parametrize("no", [False, None, 0, "no", "false", "", [], {"agreed": False}, float("nan")])
def test_a_refusal_is_never_consent(no):
    ledger = Ledger(PEOPLE)
    for agreed_by in ({"ada": no, "ben": True}, [("ada", no), "ben"], [{"ada": no}, "ben"], no):
        assert ledger.deal("ada", "ben", {"gold": 1}, agreed_by=agreed_by).refused == "no_consent"
        assert ledger.deal("ben", "ada", {"gold": 1}, {"玉": 1}, agreed_by=agreed_by).refused == "no_consent"


@pytest.mark.parametrize("yes", ["ada", ("ada",), {"ada"}, iter(["ada"]), {"ada": True}, [Who.ADA], ["ada", None]])
def test_consent_may_come_in_any_collection(yes):
    ledger = Ledger(PEOPLE)
    assert ledger.deal(Who.ADA, "ben", [("gold", 1)], agreed_by=yes).refused is None
    assert Ledger.load(ledger.save()).holdings("ben")["gold"] == 4


@pytest.mark.parametrize("money", ["Gold", "health", "", None])
def test_money_must_be_an_asset(money):
    with pytest.raises(BadInput, match="`money`"):
        Ledger(PEOPLE, money=money)


@pytest.mark.parametrize(
    ("amount", "backed"), [(3, True), (3.0, True), (4, False), ("3", False), (True, False), ([3], False)]
)
def test_a_claim_with_a_part_of_the_wrong_type_is_unbacked(amount, backed):
    [verdict] = Ledger(PEOPLE).check_memories("ben", [Memory("Rich.", [Claim("holds", "ben", None, "gold", amount)])])
    assert verdict.confirmed is backed


def test_a_change_to_a_beliefs_lists_does_not_reach_the_character():
    ladder = [Lie("No.", ["a"])]
    porter = Character({"alibi": Belief(State.CONCEALED, "So.", ladder)})
    ladder.clear()
    assert porter.ask("alibi").line == "No."
    assert (porter.ask(None).line, porter.show(None)) == (None, [])


def test_an_asset_may_be_named_as_a_world_names_its_things():
    ledger = Ledger({"ada": {"thing:nail": 5}, "ben": {}}, places={"forge": {"thing:nail": 9}})
    assert ledger.deal("ada", "ben", {"thing:nail": 5}, agreed_by=["ada", "ben"]).refused is None
    assert ledger.supply("ada", {"thing:T1:ring": 2}, source="luck").refused is None
    loaded = Ledger.load(ledger.save())
    assert (loaded.holdings("ben")["thing:nail"], loaded.holdings("ada")["thing:T1:ring"], loaded.audit()) == (5, 2, [])
