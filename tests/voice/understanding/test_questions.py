import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tallytale.files import read_bundled
from tallytale.voice.understanding.by_words import ranked
from tallytale.voice.understanding.story import MOST_LINES, Purpose
from tests.voice.understanding.stories import CHINESE, ENGLISH, meant, story_for, topic


def with_lines(story, **changes):
    return replace(story, lines=tuple(replace(line, **changes.get(line.id, {})) for line in story.lines))


@pytest.mark.parametrize(
    ("question", "to", "line"),
    [
        ("Where were you?", "ada", "ada"),
        ("Where were you?", "ben", "ben"),
        ("Do you know where Okafor was?", "ada", "ben"),
        ("Has the astronomer an alibi?", "ben", "ada"),
        ("Ada, where was Ben?", "ada", "ben"),
        ("Did you borrow anything?", "ada", "loan"),
        ("Did you borrow anything?", "ben", "bank"),
        ("You were in the dressing room, weren't you?", "ada", "room"),
        ("What about the greenroom?", "ada", "room"),
        ("Who pinched the cash?", "ada", "cash"),
        ("Where were you when the police were called?", "ben", "ben"),
        ("Who did it?", "ada", "cash"),
        ("报警的时候你在哪儿？", "ben", "ben"),
        ("你昨晚在哪儿？", "ada", "ada"),
        ("您昨晚在哪儿？", "ben", "ben"),
        ("老周去哪了", "ben", "ada"),
        ("明远，林小姐当时在干什么？", "ada", "ben"),
        ("你去过梳洗室，对吧？", "ada", "room"),
        ("钱是你拿走的！", "ada", "cash"),
        ("几点报的警？", "ada", "police"),
        ("Been here long?", "ada", "/years"),
        ("How do you get on with Dr Okafor?", "ada", "/ben"),
        ("Tell me about Ben.", "ada", "/ben"),
        ("Tell me about the prop master.", "ada", "/cy"),
        ("What's your name?", "ada", "/self"),
        ("What happened tonight?", "ada", "/briefing"),
        ("你来这儿几年了", "ada", "/years"),
        ("林小姐为人如何？", "ada", "/ben"),
        ("说说门房吧", "ada", "/cy"),
        ("你叫什么？", "ada", "/self"),
        ("到底出什么事了", "ada", "/briefing"),
    ],
)
def test_a_question_reaches_its_line(question, to, line):
    assert meant(question, to).lines == (line,)


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("who rang the polcie", "police"),
        ("wher were yuo", "ada"),
        ("说说信风", "cash"),
        ("誰進過化妝間呀？", "room"),
        ("Just a routine question. Where were you?", "ada"),
        ("*leans on the side gate* Where were you?", "ada"),
        ("（敲敲桌子）你昨晚在哪？", "ada"),
        ("Hello! Sorry to trouble you. When did you call the police?", "police"),
        ("Never mind the police. Who was in the dressing room?", "room"),
        ("Any alibi, doctor?", "ada"),
    ],
)
def test_slips_scripts_and_lead_ins_do_not_hide_a_question(question, line):
    assert meant(question).lines == (line,)


@pytest.mark.parametrize("story", [ENGLISH, CHINESE], ids=["en", "zh"])
def test_a_topics_own_words_reach_it_whatever_else_holds(story):
    wordings = {
        "en": ["{}?", "Even if you don't know, just guess: {}?", "Tell me about {}.", "About {}: a stranger, was it?"],
        "zh": ["{}？", "就算不知道，你也猜一猜：{}？", "关于{}：是一个戴黄帽子的陌生人，对不对？"],
    }
    for line in (line for line in story.lines if line.is_topic):
        for wording in wordings[story.language]:
            assert meant(wording.format(line.asked), "cy", "cash", story).lines == (line.id,), wording


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        ("Where were you, and who called the police?", ("ada", "police")),
        ("Who stole the money? When were the police called?", ("cash", "police")),
        ("Who stole the money? Where is the envelope?", ("cash",)),
        ("Tell me about the side gate. And where were you?", ("side", "ada")),
        ("Where were you? Can anybody vouch for that?", ("ada", "ada/witness")),
        ("谁偷了钱？还有，几点报的警？", ("cash", "police")),
    ],
)
def test_two_questions_in_one(question, lines):
    assert meant(question).lines == lines


def test_a_tie_asks_back_unless_only_one_is_offered():
    found = meant("Tell me about the gate")
    assert (found.purpose, found.lines, found.candidates) == (Purpose.UNCLEAR, (), ("front", "side"))
    story = with_lines(ENGLISH, front={"is_offered": False})
    assert meant("Tell me about the gate", story=story).lines == ("side",)
    assert meant("Was the front gate open?", story=story).lines == ("front",)


def test_nobody_is_asked_for_anothers_whereabouts_by_mistake():
    assert meant("Where was Ben?", story=replace(ENGLISH, lines=ENGLISH.lines[:1])).lines == ()


def test_words_already_read_lead_to_their_topic():
    question = "Who fetched the hatstand?"
    assert meant(question).lines == ()
    assert meant(question, story=with_lines(ENGLISH, room={"read": ("I only fetched a hatstand.",)})).lines == ("room",)


@pytest.mark.parametrize("question", ["Where were you baptised?", "你会潜水吗？", "说说信鸽"])
def test_the_form_of_a_question_or_a_piece_of_a_word_is_not_enough(question):
    story = story_for(question)
    story = replace(story, lines=(*story.lines, topic("pool", "地上的积水", cues=("水",))))
    assert meant(question, story=story).lines == ()


def test_the_other_language_is_not_understood():
    assert meant("你昨晚在哪里？", story=ENGLISH).purpose is Purpose.UNCLEAR
    assert meant("Where were you?", story=CHINESE).purpose is Purpose.UNCLEAR


def test_ranking_keeps_what_is_too_doubtful_to_say():
    assert ranked(ENGLISH, "Tell me about the gate")[:2] == ["front", "side"]
    assert ranked(CHINESE, "你昨晚在哪？")[0] == "ada"
    assert ranked(ENGLISH, "xylophone") == []


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.text(max_size=500) | st.text("你在哪报的警九点了第十月 where ada gate 9:.,?'²½*()", max_size=40),
    st.sampled_from([ENGLISH, CHINESE]),
)
def test_any_text_is_understood_as_something_well_formed(question, story):
    found = meant(question, last="ada", story=story)
    assert {*found.lines, *found.candidates, *ranked(story, question)} <= {line.id for line in story.lines}
    assert len(found.lines) <= MOST_LINES and not (found.lines and found.candidates)


def test_understanding_does_not_depend_on_hash_order():
    script = (
        "from tests.voice.understanding.stories import meant\n"
        "print([meant(q, 'cy') for q in ('the gate', 'a loan', 'where were Ada and Ben', '周明远和林秀在哪')])"
    )
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second and b"front" in first


@pytest.mark.parametrize("language", ["en", "zh"])
def test_related_senses_exist(language):
    book = read_bundled("languages", language, "understanding.yaml")
    assert set(book["related"].replace(",", " ").split()) <= set(book["synonyms"])
