"""Accuracy on the development sets may not fall unnoticed, and the blind sets share nothing with them."""

import asyncio
import re
from collections import Counter, defaultdict

import pytest

from benchmarks import conversation, routing

# The least share routed rightly, and the greatest share of off-topic questions routed.
FLOORS = {"en": (0.72, 0.12), "zh": (0.72, 0.12)}


def questions_in(folder):
    sets = [routing.load(path) for path in (routing.DATA / folder).rglob("*.yaml")]
    asked = (text for each in sets for text in (*(q["ask"] for q in each["questions"]), *each["off_topic"]))
    return {re.sub(r"\W", "", text.casefold()) for text in asked}


def test_no_blind_question_is_a_development_question():
    blind = questions_in("blind")
    assert blind and blind.isdisjoint(questions_in("dev"))


def test_routing_keeps_its_accuracy():
    counts = defaultdict(Counter)
    for (_, language, name, by), results in routing.runs_in("dev"):
        if by == "words" and name in ("own cases", "bundled cases, nothing read"):
            counts[language].update(outcome for outcome, *_ in results)
    for language, (least, most) in FLOORS.items():
        count = counts[language]
        assert count["right"] / (count["right"] + count["wrong"] + count["unclear"]) >= least, count
        assert count["routed"] / (count["routed"] + count["ignored"]) <= most, count


@pytest.mark.parametrize("language", ["en", "zh"])
def test_conversations_keep_their_accuracy(language):
    count = conversation.totals(asyncio.run(conversation.measure("dev", language)))
    assert count["answered"] / count["answerable"] >= 0.55, count
    assert count["wrong"] / count["turns"] <= 0.15, count
    assert count["taken"] / count["off_topic"] <= 0.1, count
