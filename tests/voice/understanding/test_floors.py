"""Accuracy on the development sets may not fall unnoticed, and the blind sets share nothing with them."""

import re
from collections import Counter, defaultdict

from benchmarks import routing

# The least share routed rightly, and the greatest share of off-topic questions routed.
FLOORS = {"en": (0.90, 0.05), "zh": (0.88, 0.07)}


def questions_in(folder):
    sets = [routing.load(path) for path in (routing.DATA / folder).rglob("*.yaml")]
    asked = (text for each in sets for text in (*(q["ask"] for q in each["questions"]), *each["off_topic"]))
    return {re.sub(r"\W", "", text.casefold()) for text in asked}


def test_no_blind_question_is_a_development_question():
    blind = questions_in("blind")
    assert blind and blind.isdisjoint(questions_in("dev"))


def test_routing_keeps_its_accuracy():
    counts = defaultdict(Counter)
    for (_, language, name), results in routing.runs_in("dev"):
        if name in ("own cases, router", "bundled cases, router, nothing read"):
            counts[language].update(outcome for outcome, *_ in results)
    for language, (least, most) in FLOORS.items():
        count = counts[language]
        assert count["right"] / (count["right"] + count["wrong"] + count["unclear"]) >= least, count
        assert count["routed"] / (count["routed"] + count["ignored"]) <= most, count
