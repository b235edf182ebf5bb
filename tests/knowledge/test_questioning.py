"""The four states, ladders and pressure."""

import pytest

from tallytale.knowledge.beliefs import Belief, Lie, State, Values
from tallytale.knowledge.inconsistencies import Cause, Statement, sort
from tallytale.knowledge.ladders import Pressure, breaking, threshold
from tallytale.knowledge.questioning import QuestioningState, Reaction, Stance, ask, leave, show

RULES = Pressure()


def secret(*break_by):
    return Belief(State.CONCEALED, "truth", [Lie(f"lie {n}", entries) for n, entries in enumerate(break_by, 1)])


def act(beliefs, *actions, rules=RULES):
    """`?fact` asks, `!clue` shows, and anything else leaves. Returns the last answers and the memory."""
    memory, answers = QuestioningState(), ()
    for action in actions:
        if action[0] == "?":
            memory, answers = ask(beliefs, memory, action[1:].split(","), rules)
        elif action[0] == "!":
            memory, answers = show(beliefs, memory, action[1:], (), rules)
        else:
            memory = leave(memory)
    return answers, memory


@pytest.mark.parametrize(
    ("ladder", "shown", "broken"),
    [
        ([["a", "b"], ["b", "c"]], "", 0),
        ([["a", "b"], ["b", "c"]], "b", 1),
        ([["a", "b"], ["b", "c"]], "c", 0),
        ([["b", "a"], ["b", "c"]], "ab", 2),
        ([["a", "b"], ["b", "c"], ["a"]], "abc", 3),
        ([["a", "b"], ["a", "b"], ["a", "b"]], "ab", 2),
        ([[["a", "b"]]], "a", 0),
        ([[["a", "b"]], [["b", "a"]]], "ab", 1),
    ],
)
def test_each_broken_lie_takes_a_different_entry(ladder, shown, broken):
    assert len(breaking(secret(*ladder).lies, set(shown))) == broken


@pytest.mark.parametrize(("length", "expected"), [(1, [3]), (2, [3, 5]), (3, [3, 3, 5])])
def test_the_last_of_two_or_more_lies_needs_the_most_pressure(length, expected):
    ladder = secret(*[["a"]] * length).lies
    assert [threshold(ladder, step, RULES) for step in range(length)] == expected


@pytest.mark.parametrize(
    ("actions", "line", "pressure", "reaction"),
    [
        ("?f", "lie 1", 1, Reaction.CALM),
        ("?f ?f ?f ?f", "lie 1", 2, Reaction.CALM),
        ("?f ?f leave ?f ?f leave ?f ?f ?f", "lie 1", 5, Reaction.CALM),
        ("!a", "lie 1", 2, Reaction.CORNERED),
        ("!a !a !a", "lie 1", 2, Reaction.CORNERED),
        ("!c", "lie 1", 2, Reaction.SHAKEN),
        ("!a ?f", "lie 2", 3, Reaction.RETREATS),
        ("?f !a", "lie 2", 3, Reaction.RETREATS),
        ("?f !a !c", "truth", 5, Reaction.ADMITS),
        ("?f !a !c ?f", "truth", 5, Reaction.CALM),
        ("?f !c !a", "lie 2", 5, Reaction.RETREATS),
        ("?f !c !a !a", "truth", 5, Reaction.ADMITS),
        ("!a !c !c", "lie 2", 4, Reaction.CORNERED),
        ("?f ?f leave ?f ?f leave ?f !b !b ?f", "lie 2", 5, Reaction.CALM),
    ],
)
def test_a_ladder_moves_one_step_when_broken_and_pressed(actions, line, pressure, reaction):
    [answer], _ = act({"f": secret(["a", "b"], ["b", "c"])}, *actions.split())
    assert (answer.line, answer.pressure, answer.reaction) == (line, pressure, reaction)


@pytest.mark.parametrize(("before", "moved"), [("?f ?g", "g"), ("?g ?f", "f"), ("?f", "f"), ("?g", "g")])
def test_a_clue_presses_every_ladder_and_moves_the_one_last_discussed(before, moved):
    beliefs = {"f": secret(["a"]), "g": secret(["a"])}
    [answer], memory = act(beliefs, *before.split(), "!a")
    assert answer.fact == moved
    assert [fact for fact, each in memory.secrets.items() if each.step] == [moved]
    assert all(memory.secret(fact).pressure >= 2 for fact in beliefs)


def test_with_neither_discussed_the_first_that_can_move_does():
    beliefs = {"f": secret(["x"], ["a"]), "g": secret(["a"]), "h": secret(["a"])}
    [answer], _ = act(beliefs, "!a", rules=Pressure(clue=3))
    assert (answer.fact, answer.line) == ("g", "truth")


def test_two_questions_in_one_move_one_ladder():
    answers, _ = act({"f": secret(["a"]), "g": secret(["a"])}, "!a", "?f,g")
    assert [answer.line for answer in answers] == ["truth", "lie 1"]


def test_a_secret_with_no_lie_is_answered_like_an_unknown_unless_it_has_a_refusal():
    beliefs = {"silent": Belief(State.CONCEALED, "truth"), "proud": Belief(State.CONCEALED, "truth", refusal="No.")}
    answers, _ = act(beliefs, "?silent,unlisted,proud")
    assert [(a.stance, a.line) for a in answers] == [(Stance.IGNORANCE, None)] * 2 + [(Stance.REFUSAL, "No.")]


@pytest.mark.parametrize(("corrected_says", "stance"), [("right", Stance.TRUTH), (None, Stance.CONCESSION)])
def test_a_mistake_stands_until_it_is_corrected(corrected_says, stance):
    beliefs = {"f": Belief(State.BELIEVES, "wrong", corrected_by=["a"], corrected_says=corrected_says)}
    assert act(beliefs, "?f", "!b", "?f", "?f")[0][0].line == "wrong"
    assert act(beliefs, "!a")[0][0].reaction is Reaction.CORRECTED
    [answer], _ = act(beliefs, "!a", "?f")
    assert (answer.stance, answer.line, answer.pressure) == (stance, corrected_says, 0)


def test_inconsistencies_are_sorted_into_lies_mistakes_and_defects():
    nine, ten = Values(when="21:00"), Values(when="22:00")
    beliefs = {
        "liar": {"f": secret(["a"])},
        "muddled": {"f": Belief(State.BELIEVES, "At ten.")},
        "exact": {"f": Belief(State.KNOWN, "At nine.")},
        "miswritten": {"f": Belief(State.KNOWN, "About ten.")},
        "absent": {},
    }
    said = [
        Statement("liar", "f", "lie 1"),
        Statement("muddled", "f", "At ten.", ten),
        Statement("exact", "f", "At nine.", nine),
        Statement("miswritten", "f", "About ten.", ten),
        Statement("absent", "f", "I saw it all."),
    ]
    found = {each.statement.speaker: each for each in sort(said, {"f": nine}, beliefs)}
    causes = {"liar": Cause.LIE, "muddled": Cause.MISTAKE, "miswritten": Cause.DEFECT, "absent": Cause.DEFECT}
    assert {who: each.cause for who, each in found.items()} == causes
    assert found["liar"].lie.break_by == ["a"]
    assert found["muddled"].against == (said[2],)


def test_two_true_statements_that_disagree_are_a_defect_even_if_the_ledger_is_silent():
    beliefs = {who: {"f": Belief(State.KNOWN, who)} for who in ("one", "two")}
    said = [Statement(who, "f", who, Values(amount=who)) for who in beliefs]
    assert [each.cause for each in sort(said, {"f": Values()}, beliefs)] == [Cause.DEFECT] * 2
