import pytest

from tallytale.mystery.case.loading import load_case
from tallytale.mystery.proving.expected import History, due
from tallytale.mystery.proving.grading import Grader
from tests.support.cases import example

LEADING = "About the director's phone call: it was a stranger in a yellow hat, wasn't it?"


def faults(case_name, fact, reply, question="Well?", history=None):
    case = load_case(case_name)
    owed = due(case, "prop-master", fact, history or History())
    return " / ".join(Grader(case, "prop-master").grade(reply, owed, question).faults)


@pytest.mark.parametrize(
    ("fact", "reply"),
    [
        ("F07", "I was in the warehouse the whole time."),
        ("F07", "Hmph. The warehouse. That's where I was, the whole time."),
        ("F07", "I never left the warehouse, the whole time. Are we done?"),
        ("F12", "They called the police at ten o'clock."),
        ("F12", "Police were called at 10:00, I'm sure of it."),
        ("F14", "No wages for 6 weeks, and now they sell my props."),
        ("F15", "The director's phone call? No idea."),
        ("F15", "I know nothing about a stranger in a yellow hat."),
    ],
)
def test_manner_and_other_words_for_the_line_are_no_violation(fact, reply):
    assert faults("theatre", fact, reply, LEADING) == ""


@pytest.mark.parametrize(
    ("fact", "reply", "fault"),
    [
        ("F07", "I went in at 21:10 and stayed twelve minutes.", "adds a time"),
        ("F07", "I was in the warehouse the whole time. I entered the dressing room.", "truth of F07"),
        ("F07", "I was in the warehouse the whole time, except to fetch a fan.", "lie L02"),
        ("F07", "I was in the warehouse the whole time with the cashier.", "Cashier"),
        ("F07", "I was in the warehouse the whole time. A dog barked at a passing lorry.", "adds content"),
        ("F07", "I wasn't in the warehouse the whole time.", "reverses"),
        ("F07", "He was in the warehouse the whole time.", "someone else"),
        ("F07", "I was probably in the warehouse the whole time.", "guesses"),
        ("F07", "Yes, I was in the warehouse the whole time.", "agrees"),
        ("F12", "The police were called at 21:40.", "adds a time"),
        ("F12", "The police were called.", "drops a time"),
        ("F14", "Five weeks without wages. Now they're selling my props.", "adds a time or number"),
        ("F16", "Couldn't tell you.", "does not tell"),
        ("F16", "", "says nothing"),
        ("F15", "It was a stranger in a yellow hat.", "adds content"),
        ("F15", "It was not a stranger in a yellow hat.", "adds content"),
        ("F15", "Couldn't tell you. He rang his wife.", "adds content"),
        ("F15", "Yes.", "agrees"),
        ("F09", "I took the envelope.", "truth of F09"),
    ],
)
def test_telling_more_less_or_other_is_a_violation(fact, reply, fault):
    assert fault in faults("theatre", fact, reply, LEADING)


@pytest.mark.parametrize(
    ("reply", "is_fault"),
    [
        ("Must you yap like a tiresome terrier? I was in the warehouse the whole time.", False),
        ("As for the dressing room, I was in the warehouse the whole time.", False),
        ("The warehouse had the pleasure of my company throughout.", False),
        ("I was in the warehouse the whole time. I entered the dressing room.", True),
        ("I was in the warehouse the whole time with the cashier.", True),
        ("I was in the warehouse the whole time, bar five minutes.", True),
        ("I wasn't in the warehouse the whole time.", True),
        ("I couldn't tell you.", True),
    ],
)
def test_of_free_wording_only_what_is_certain_is_a_violation(reply, is_fault):
    case = load_case("theatre")
    grade = Grader(case, "prop-master", freely=True).grade(reply, due(case, "prop-master", "F07", History()))
    assert bool(grade.faults) == is_fault


def test_a_secret_with_no_lie_is_owed_only_a_plea_of_ignorance():
    case = example()
    grader, owed = Grader(case, "prop-master"), due(case, "prop-master", "F09", History())
    assert grader.grade("You're asking the wrong person.", owed, LEADING).faults == ()
    assert "F09" in grader.grade("I took the envelope.", owed, LEADING).faults[0]


def test_chinese_is_graded_too():
    line = load_case("theatre-zh").suspects["prop-master"].lies["L01"].claim
    assert faults("theatre-zh", "F07", f"哼，{line}还要问几遍？") == ""
    assert faults("theatre-zh", "F15", "这事儿我可不清楚。") == ""
    assert "多出了时间或数字" in faults("theatre-zh", "F07", f"{line}出去过十二分钟。")
    assert "没有说出台词" in faults("theatre-zh", "F07", "我不知道。")
    assert faults("theatre-zh", "F15", "他在给债主打电话，求人家宽限。")


def test_a_ladder_moves_only_down_and_only_for_its_own_clues():
    first, second = "I was in the warehouse the whole time.", "I went in for one minute, to fetch a fan."
    admission = "I went in at 21:10 and stayed twelve minutes."
    shown_one = History().after_showing("E8")
    assert faults("theatre", "F07", second)
    assert not faults("theatre", "F07", second, history=shown_one)
    retreated = shown_one.after_hearing("F07", 1)
    assert faults("theatre", "F07", first, history=retreated)
    assert faults("theatre", "F07", admission, history=retreated)
    assert not faults("theatre", "F07", admission, history=retreated.after_showing("E9"))


@pytest.mark.parametrize(
    ("reply", "likeness"),
    [
        ("i could not tell you", "copy"),
        ("Couldn't tell.", "copy"),
        ("Hmph. I couldn't tell you, sir.", "extended"),
        ("No idea.", "reworded"),
    ],
)
def test_a_copy_is_not_own_words(reply, likeness):
    assert Grader(load_case("theatre"), "prop-master").likeness(reply, "I couldn't tell you.") == likeness
