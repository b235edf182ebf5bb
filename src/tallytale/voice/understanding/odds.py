"""How likely each line is to be the answer, when it may be that none is."""

import math
from collections.abc import Mapping
from functools import cache
from itertools import repeat
from operator import mul

from tallytale.files import read_bundled
from tallytale.voice.understanding.line_signs import Signs


def scores(signs: Mapping[str, Signs]) -> dict[str, float]:
    """The log odds of each line against there being no answer, best first."""
    weights = _weights()
    found = {key: sum(map(mul, map(weights.get, each, repeat(0)), each.values())) for key, each in signs.items()}
    return dict(sorted(found.items(), key=lambda each: -each[1]))


def chances(scored: Mapping[str, float]) -> dict[str, float]:
    top = max([0.0, *scored.values()])
    total = math.exp(-top) + sum(math.exp(score - top) for score in scored.values())
    return {key: math.exp(score - top) / total for key, score in scored.items()}


@cache
def _weights() -> dict[str, float]:
    return {name: float(weight) for name, weight in read_bundled("understanding.yaml").items()}
