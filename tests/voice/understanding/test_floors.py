"""Accuracy on the development sets may not fall unnoticed, and the blind sets share nothing with them."""

import asyncio
import re
from collections import Counter, defaultdict

import pytest

from benchmarks import conversation, routing

# The least share routed rightly, the greatest routed wrongly, and the greatest share of off-topic questions routed.
FLOORS = {"en": (0.77, 0.06, 0.06), "zh": (0.745, 0.045, 0.05)}


def questions_in(folder):
    sets = [routing.load(path) for path in (routing.DATA / folder).rglob("*.yaml")]
    asked = (text for each in sets for text in (*(q["ask"] for q in each["questions"]), *each["off_topic"]))
    return {re.sub(r"\W", "", text.casefold()) for text in asked}


def test_no_blind_question_is_a_development_question():
    blind = questions_in("blind")
    assert blind and blind.isdisjoint(questions_in("dev"))


def conversed_in(folder, language):
    """A question on a case is an item with its case. An off-topic one is the same item wherever it is asked."""
    for case, each in conversation.conversations_in(folder, language):
        yield case.title
        yield from (re.sub(r"\W", "", turn["say"].casefold()) for turn in each["turns"] if turn.get("off_topic"))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_blind_conversation_shares_a_case_or_an_off_topic_question(language):
    blind = set(conversed_in("blind", language))
    assert blind and blind.isdisjoint(conversed_in("dev", language))


def test_routing_keeps_its_accuracy():
    counts = defaultdict(Counter)
    for (_, language, name, by), results in routing.runs_in("dev"):
        if by == "words" and name in ("own cases", "bundled cases, nothing read"):
            counts[language].update(outcome for outcome, *_ in results)
    for language, (least, most_wrong, most) in FLOORS.items():
        count = counts[language]
        asked = count["right"] + count["wrong"] + count["unclear"]
        assert count["right"] / asked >= least and count["wrong"] / asked <= most_wrong, count
        assert count["routed"] / (count["routed"] + count["ignored"]) <= most, count


@pytest.mark.parametrize("language", ["en", "zh"])
def test_conversations_keep_their_accuracy(language):
    count = conversation.totals(asyncio.run(conversation.measure("dev", language)))
    assert count["answered"] / count["answerable"] >= 0.66, count
    assert count["wrong"] / count["turns"] <= 0.08, count
    assert count["taken"] / count["off_topic"] <= 0.05, count
