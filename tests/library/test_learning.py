"""A character that is taught as well as pressed."""

import json

import pytest

from tallytale import BadInput, Belief, Character, Lie, State

ALIBI = Belief(State.CONCEALED, "I went in.", [Lie("I was at home.", ["footage"])])


def test_what_is_learned_is_told_and_outlasts_a_save():
    beliefs = {"alarm": Belief(State.BELIEVES, "At ten.", corrected_by=["log"])}
    porter = Character(beliefs)
    porter.show("log")
    assert "learned" not in porter.save() and porter.ask("will").line is None
    porter.learn("will", Belief(State.KNOWN, "Nell burnt it."))
    porter.learn("alarm", Belief(State.BELIEVES, "At six."))
    for each in (porter, Character(beliefs, saved=porter.save())):
        assert [each.ask(fact).line for fact in ("will", "alarm")] == ["Nell burnt it.", "At six."]
    assert beliefs["alarm"].says == "At ten."


def test_a_new_secret_starts_afresh_and_the_same_one_does_not():
    porter = Character({"alibi": ALIBI})
    porter.ask("alibi"), porter.show("footage")
    porter.learn("alibi", ALIBI)
    assert porter.ask("alibi").line == "I went in."
    porter.learn("alibi", Belief(State.CONCEALED, "I took it.", [Lie("I touched nothing.", ["prints"])]))
    porter = Character({}, saved=porter.save())
    assert porter.ask("alibi").line == "I touched nothing."
    assert porter.show("prints")[0].line == "I took it."


def test_a_clue_shown_beforehand_counts_against_a_learned_lie():
    porter = Character({})
    assert porter.show("footage") == []
    porter.learn("alibi", ALIBI)
    assert porter.ask("alibi").reaction == "admits"


@pytest.mark.parametrize("belief", ["So.", Belief(State.KNOWN), Belief(State.KNOWN, "So.", values=object())])
def test_a_faulty_belief_changes_nothing(belief):
    porter = Character({"alibi": ALIBI})
    porter.ask("alibi")
    before = porter.save()
    with pytest.raises(BadInput, match="alibi"):
        porter.learn("alibi", belief)
    assert porter.save() == before and porter.ask("alibi").line == "I was at home."


def test_a_save_with_an_unsound_belief_is_refused():
    with pytest.raises(BadInput, match="needs `says`"):
        Character({}, saved=json.dumps({"format": 1, "state": {"learned": {"will": {"state": "known"}}}}))
