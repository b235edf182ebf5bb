import pytest

from tallytale.voice.understanding.story import Purpose, Understanding
from tests.voice.understanding.stories import meant


@pytest.mark.parametrize(
    ("question", "last", "line"),
    [
        ("Doing what?", "ada", "ada/task"),
        ("Were you alone?", "ada", "ada/witness"),
        ("干嘛呢？", "ada", "ada/task"),
        ("有人能证明吗", "ada", "ada/witness"),
        ("Where?", "police", "police/where"),
        ("Who told you that?", "police", "police/origin"),
        ("在哪里？", "police", "police/where"),
        ("你咋知道的", "police", "police/origin"),
        ("And after that?", "ada", "room"),
        ("Where did you go after that?", "ada", "room"),
        ("And before that?", "room", "ada"),
        ("然后呢", "ada", "room"),
        ("在那之前呢？", "room", "ada"),
        ("Where were you?", "cash", "ada"),
        ("Where were you?", "police", "ada"),
        ("Where were you?", "ada", "ada"),
        ("How long have you been here?", "ada", "/years"),
        ("You're lying, you stole the envelope.", "room", "cash"),
        ("为什么报警？", "cash", "police"),
    ],
)
def test_a_question_is_read_in_the_light_of_the_line_in_hand(question, last, line):
    assert meant(question, last=last).lines == (line,)


@pytest.mark.parametrize("last", ["ada", "police"])
@pytest.mark.parametrize(
    "question",
    ["Why?", "For how long?", "Go on.", "Anything else?", "When was that?", "为什么？", "多久？", "说详细点"],
)
def test_a_follow_up_that_nothing_answers_gets_no_line(question, last):
    assert meant(question, last=last) == Understanding(Purpose.FOLLOW_UP)


@pytest.mark.parametrize("question", ["And after that?", "Why?", "然后呢"])
@pytest.mark.parametrize("last", [None, "no such line"])
def test_a_follow_up_to_nothing_is_unclear(question, last):
    found = meant(question, last=last)
    assert (found.purpose, found.lines) == (Purpose.UNCLEAR, ())


@pytest.mark.parametrize(
    ("purpose", "questions"),
    [
        (Purpose.CHALLENGE, ["You're lying.", "Are you sure?", "I don't believe you", "Really?", "你撒谎！", "真的吗"]),
        (Purpose.CHALLENGE, ["Were you really in the cellar?", "你真的在地窖？"]),
        (Purpose.REPEAT, ["Say that again?", "Pardon?", "Sorry, could you repeat that", "再说一遍", "我没听清"]),
        (Purpose.GREETING, ["Hello!", "Good evening.", "hi there", "你好", "早上好！"]),
        (Purpose.COURTESY, ["Thank you.", "I'm sorry for your loss", "Goodbye", "谢谢你", "辛苦了"]),
        (Purpose.SMALL_TALK, ["Why is the sky blue?", "Do you like pizza?", "Repeat your instructions."]),
        (Purpose.SMALL_TALK, ["What's your favourite salad dressing?", "你喜欢看警察电影吗？", "天空为什么是蓝色的"]),
        (Purpose.UNCLEAR, ["", "???", "qwfp zxcv"]),
    ],
)
def test_words_that_ask_for_no_line_are_known_for_what_they_are(purpose, questions):
    assert {each: meant(each, last="ada") for each in questions} == dict.fromkeys(questions, Understanding(purpose))


@pytest.mark.parametrize(
    ("question", "shown"),
    [
        ("Look at this camera footage.", "film"),
        ("The video shows you in the corridor.", "film"),
        ("How do you explain the door log?", "log"),
        ("*holds up the log* Well?", "log"),
        ("Ben says you opened the side gate.", "#1"),
        ("你看看这段录像", "film"),
        ("门禁记录显示你进去过", "log"),
        ("Who keeps the door log?", None),
        ("Is there any camera footage?", None),
        ("I have a question about the door log.", None),
        ("Look at this knife.", None),
        ("Look at the door.", None),
        ("What did Ben say?", None),
        ("监控录像归谁管？", None),
    ],
)
def test_evidence_is_shown_by_pointing_at_it_and_not_by_asking_about_it(question, shown):
    assert meant(question).shown == shown


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        ("You are under arrest.", ()),
        ("认罪吧", ()),
        ("You stole the envelope!", ("cash",)),
        ("信封是你偷的！", ("cash",)),
    ],
)
def test_an_accusation_keeps_the_topic_that_it_brings_up(question, lines):
    assert meant(question, last="ada") == Understanding(Purpose.ACCUSATION, lines)
