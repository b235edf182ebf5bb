"""Floors on the development replies, which are model-written and model-labelled."""

from statistics import mean

import pytest

from benchmarks.reply_check import LANGUAGES, MODES, checked, outcomes, replies_in

PASSES = {"en": 0.14, "zh": 0.21}


@pytest.mark.parametrize("language", LANGUAGES)
def test_bad_replies_are_stopped_and_faithful_ones_are_not_vetoed(language):
    rows = replies_in("dev", language)
    for mode in MODES:
        found = outcomes(rows, [checked(row, language, mode) for row in rows])
        assert mean(found["stops"]) >= 0.995
        assert mean(found["passes"]) >= PASSES[language]
        assert mean(found["vetoes bad"]) >= 0.11
        assert mean(found["vetoes faithful"]) < 0.02
