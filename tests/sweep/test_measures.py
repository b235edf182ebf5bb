import random
from itertools import combinations, product

import pytest

from tallytale.errors import BadInput
from tallytale.sweep.measures import gini, mobility
from tallytale.sweep.seeds import parse_seeds


@pytest.mark.parametrize(
    ("wealth", "expected"), [([5, 5, 5], 0), ([0, 0, 0, 8], 0.75), ([3, 1], 0.25), ([7], 0), ([0, 0], None), ([], None)]
)
def test_gini(wealth, expected):
    assert gini(wealth) == expected


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ({"a": 0, "b": 1, "c": 2}, 0),
        ({"a": 1, "b": 2, "c": 3}, 0),
        ({"a": 1, "b": 1, "c": 2}, 0.333333),
        ({"a": 4, "b": 3, "c": 2}, 1),
        ({"a": 3, "c": 2}, 1),
        ({"a": 3}, None),
    ],
)
def test_mobility_counts_changes_of_order_among_survivors(after, expected):
    assert mobility({"a": 0, "b": 1, "c": 2}, after) == expected


@pytest.mark.parametrize("seed", range(5))
def test_the_quick_sums_equal_the_definitions(seed):
    chance = random.Random(seed)
    wealth = [chance.randrange(100) for _ in range(30)]
    gaps = sum(abs(one - other) for one, other in product(wealth, wealth))
    assert gini(wealth) == pytest.approx(gaps / (2 * 30 * sum(wealth)), abs=1e-6)
    before, after = ({who: chance.randrange(4) for who in range(30)} for _ in range(2))
    orders = [[(rank[a] > rank[b], rank[a] < rank[b]) for rank in (before, after)] for a, b in combinations(before, 2)]
    assert mobility(before, after) == pytest.approx(sum(old != new for old, new in orders) / len(orders), abs=1e-6)


@pytest.mark.parametrize(
    ("text", "seeds"), [("7", [7]), ("1-3", [1, 2, 3]), ("10-11, 0,10", [0, 10, 11]), ("2，4–5", [2, 4, 5])]
)
def test_seeds_are_ranges_and_lists(text, seeds):
    assert parse_seeds(text) == seeds


@pytest.mark.parametrize("text", ["", "a", "1,", "-1", "1-2-3", "3-1", "1.5", "0-10000", "1-" + "9" * 18, "9" * 19])
def test_bad_seeds_are_refused(text):
    with pytest.raises(BadInput, match="seeds"):
        parse_seeds(text)
