from collections import Counter

import pytest

from tallytale.ledger import gated
from tallytale.ledger.dice import Outcome, gate, outcome_of, roll_d100
from tallytale.ledger.entries import HEALTH, RANK, Kind, Trace, TraceKind
from tests.support.ledgers import DISASTER, FAILURE, HERE, SUCCESS, TRIUMPH

HAUL = {"jade": 15, "iron": 3, "coin": 4}


@pytest.mark.parametrize(
    ("value", "chance", "outcome"),
    [
        (1, 0, Outcome.CRITICAL_SUCCESS),
        (5, 0, Outcome.CRITICAL_SUCCESS),
        (6, 5, Outcome.FAILURE),
        (6, 6, Outcome.SUCCESS),
        (50, 50, Outcome.SUCCESS),
        (51, 50, Outcome.FAILURE),
        (95, 100, Outcome.SUCCESS),
        (96, 100, Outcome.CRITICAL_FAILURE),
        (100, 100, Outcome.CRITICAL_FAILURE),
    ],
)
def test_outcomes(value, chance, outcome):
    assert outcome_of(value, chance) is outcome


def test_the_die_is_fair():
    faces = Counter(roll_d100(1, 1, period, "ada", "gather", 50).value for period in range(20_000))
    assert sorted(faces) == list(range(1, 101))
    # Chi-squared with 99 degrees of freedom exceeds 149 once in a thousand times.
    assert sum((count - 200) ** 2 / 200 for count in faces.values()) < 149


@pytest.mark.parametrize("part", range(5), ids=["seed", "year", "period", "actor", "act"])
def test_each_part_of_the_key_changes_the_roll(part):
    key = [1, 2, 3, "ada", "gather"]
    assert len({roll_d100(*key[:part], other, *key[part + 1 :], 50).value for other in range(20)}) > 10


def test_the_chance_does_not_change_the_value():
    assert len({roll_d100(1, 2, 3, "ada", "gather", chance).value for chance in (-40, 5, 50, 300)}) == 1


@pytest.mark.parametrize(
    ("roll", "left"),
    [
        (TRIUMPH, HAUL),
        (SUCCESS, HAUL),
        (FAILURE, {"jade": 7, "iron": 1}),
        (None, {"jade": 7, "iron": 1}),
        (DISASTER, {}),
    ],
)
def test_the_gate(ledger, roll, left):
    assert gate(HAUL, roll, "coin") == left
    assert gated.gather(ledger, "ada", "mine", HAUL, roll, HERE).received("character:ada") == left
    assert ledger.books.held("ada", HEALTH) == (92 if roll is DISASTER else 100)


@pytest.mark.parametrize(("roll", "jade"), [(SUCCESS, 15), (FAILURE, 7)])
def test_a_request_is_capped_before_it_is_gated(ledger, roll, jade):
    assert gated.gather(ledger, "ada", "mine", {"jade": 10**9}, roll, HERE).received("character:ada") == {"jade": jade}


def test_a_place_gives_only_what_it_holds(ledger):
    hauls = [gated.gather(ledger, "ada", "mine", {"jade": 15}, SUCCESS, HERE) for _ in range(3)]
    assert [haul.received("character:ada") for haul in hauls] == [{"jade": 15}, {"jade": 5}, {}]


@pytest.mark.parametrize("roll", [FAILURE, None, DISASTER])
def test_a_failed_attack_seizure_or_breakthrough_achieves_nothing(ledger, roll):
    before = dict(ledger.books.balances["character:ben"])
    assert gated.strike(ledger, "ada", "ben", 30, roll, HERE).kind is Kind.ATTEMPT
    assert gated.seize(ledger, "ada", "character:ben", {"jade": 8}, roll, HERE).kind is Kind.ATTEMPT
    gated.produce(ledger, Kind.BREAKTHROUGH, "ada", {"coin": 20}, {RANK: 1}, roll, HERE)
    assert ledger.books.balances["character:ben"] == before
    assert [ledger.books.held("ada", asset) for asset in (RANK, "coin", "jade")] == [0, 30, 10]


def test_a_seizure_takes_no_more_than_the_victim_has(ledger):
    entry = gated.seize(ledger, "ada", "character:ben", {"coin": 999, "iron": 1}, SUCCESS, HERE)
    assert entry.received("character:ada") == entry.paid("character:ben") == {"coin": 50}


@pytest.mark.parametrize(("roll", "made"), [(SUCCESS, 3), (FAILURE, 1), (DISASTER, 0)])
def test_crafting_spends_its_materials_whatever_the_roll(ledger, roll, made):
    gated.produce(ledger, Kind.CRAFT, "ada", {"jade": 4}, {"iron": 3}, roll, HERE)
    assert (ledger.books.held("ada", "jade"), ledger.books.held("ada", "iron")) == (6, made)


def test_a_search_finds_only_a_recorded_trace_and_finds_it_once(ledger):
    assert gated.investigate(ledger, "cy", "ada", TRIUMPH, HERE).found is None
    loot = Trace(TraceKind.LOOT, "character:ada", "coin")
    theft = gated.seize(ledger, "ada", "character:ben", {"coin": 5}, SUCCESS, HERE, (loot,))
    assert gated.investigate(ledger, "cy", "ada", FAILURE, HERE).found is None
    assert gated.investigate(ledger, "cy", "ada", SUCCESS, HERE).found.origin == theft.id
    assert gated.investigate(ledger, "cy", "ada", SUCCESS, HERE).found is None
