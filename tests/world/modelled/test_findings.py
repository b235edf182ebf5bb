"""What a search or a free attempt turns up, and who gets to read of it."""

import pytest

from tallytale.ledger.entries import Kind, Reason
from tests.support.scripted import begin, intends, play, prompts_of, script
from tests.support.worlds import LOSES, WINS, seed_where, small_pack

SEARCH = intends("investigate", place="mine")
FACT = "An older shaft runs beneath this one."


def finding(text):
    return {"narration": "Ada looked.", "requests": [{"kind": "find", "actor": "Ada", "item": "mine", "text": text}]}


def searched(store, pack, ruling, faces=WINS):
    run = begin(store, pack, periods=2, cast=3, seed=seed_where(("ada", "investigate", faces)))
    records = play(run, script(intent_ada=[SEARCH, SEARCH], ruling=[ruling]))
    return records, prompts_of(run)


def ruling_of(prompts, period):
    [prompt] = [prompt for key, prompt in prompts.items() if key.startswith(f"y1/p{period}/ruling/")]
    return prompt


def test_a_finding_is_known_to_its_finder_and_binds_the_arbiter(store):
    records, prompts = searched(store, small_pack(), finding(FACT))
    assert "find [actor ada" in ruling_of(prompts, 1)
    assert [entry.finding.text for entry in records.entries(Kind.FIND)] == [FACT]
    assert [who for who in ("ada", "ben", "cy") if FACT in prompts[f"y1/p2/intent/{who}"]] == ["ada"]
    assert f"never tell of it:\n- {FACT}" in ruling_of(prompts, 2)


def test_a_finding_that_names_a_person_is_refused(store):
    records, prompts = searched(store, small_pack(), finding("Ben dug an older shaft."))
    assert records.refusals == [Reason.TOUCHES_THE_RECORD]
    assert not any("older shaft" in prompt for prompt in prompts.values())


def test_a_failed_search_finds_nothing(store):
    records, prompts = searched(store, small_pack(), finding(FACT), LOSES)
    assert "find [" not in ruling_of(prompts, 1)
    assert records.entries(Kind.FIND) == []


def test_the_arbiter_is_not_told_the_secret_that_a_search_turns_up(store):
    characters = small_pack().model_dump()["characters"]
    characters["cy"]["secrets"] = [{"text": "I salted the mine", "traces": [{"text": "a salt bag", "place": "mine"}]}]
    _, prompts = searched(store, small_pack(characters=characters), {"narration": "Ada looked."})
    assert "something private" in ruling_of(prompts, 1)
    assert not any("salt" in ruling_of(prompts, period) for period in (1, 2))
    assert "I salted the mine" in prompts["y1/p2/intent/ada"]
    assert "salt" not in prompts["y1/p2/intent/ben"]


def fetched(store, owner, secretly):
    """The lamp is both a thing to take and the subject of a finding."""
    pack = small_pack(things={"lamp": {"name": "the brass lamp", "holder": "mine", "owner": owner}})
    effects = [{"effect": "take", "item": "lamp"}, {"effect": "find", "item": "lamp", "text": "It has never been lit."}]
    stakes = {"character": "ada", "success": {"effects": effects}, "failure": {}}
    run = begin(store, pack, cast=2, seed=seed_where(("ada", "attempt", WINS)))
    attempt = intends("free attempt", aim="Fetch the lamp", place="mine", secretly=secretly)
    return play(run, script(intent_ada=[attempt], ruling=[{"narration": "Ada went down.", "stakes": [stakes]}]))


def test_one_id_names_a_thing_to_take_and_the_subject_of_a_finding(store):
    records = fetched(store, "ben", secretly=True)
    assert [entry.kind for entry in records.entries(Kind.TAKE, Kind.FIND)] == [Kind.TAKE, Kind.FIND]


@pytest.mark.parametrize(("owner", "refusals"), [("ada", []), ("ben", [Reason.OUT_OF_REACH])])
def test_only_its_owner_may_openly_fetch_a_thing(store, owner, refusals):
    records = fetched(store, owner, secretly=False)
    assert (records.refusals, len(records.entries(Kind.TAKE))) == (refusals, owner == "ada")
