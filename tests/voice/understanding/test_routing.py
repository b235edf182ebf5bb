import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tallytale.files import read_bundled
from tallytale.voice.understanding.routing import Route, Router, Topic

TOPICS = {
    "en": [
        Topic("ada", "where Ada was that night", then="room"),
        Topic("ben", "where Ben was that night"),
        Topic("room", "who went into the dressing room"),
        Topic("cash", "what became of the takings", ("envelope", "stole", "who did it")),
        Topic("police", "when the police were called", ("alarm",)),
        Topic("front", "the front gate"),
        Topic("side", "the side gate"),
        Topic("loan", "a private loan", about=("ada",)),
        Topic("bank", "a bank loan", about=("ben",)),
    ],
    "zh": [
        Topic("ada", "周明远当晚在哪里", then="room"),
        Topic("ben", "林秀当晚在哪里"),
        Topic("room", "谁进过化妆间"),
        Topic("cash", "票款的下落", ("信封", "偷")),
        Topic("police", "报警的时间"),
    ],
}
PEOPLE = {
    "en": {"ada": ["Ada Quill", "the astronomer"], "ben": ["Dr Ben Okafor"], "cy": ["Prop master"]},
    "zh": {"ada": ["周明远", "道具师"], "ben": ["林秀"], "cy": ["门房"]},
}
THINGS = {"en": [["dressing room", "greenroom"]], "zh": [["化妆间", "梳洗室"]]}
ROUTERS = {language: Router(language, TOPICS[language], PEOPLE[language], THINGS[language]) for language in TOPICS}


def route(question, to="ada", language=None, **setting):
    return ROUTERS[language or ("en" if question.isascii() else "zh")].route(question, addressee=to, **setting)


@pytest.mark.parametrize(
    ("question", "to", "fact"),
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
        ("报警的时候你在哪儿？", "ben", "ben"),
        ("Who did it?", "ada", "cash"),
        ("who rang the polcie", "ada", "police"),
        ("wher were yuo", "ben", "ben"),
        ("你昨晚在哪儿？", "ada", "ada"),
        ("您昨晚在哪儿？", "ben", "ben"),
        ("老周去哪了", "ben", "ada"),
        ("明远，林小姐当时在干什么？", "ada", "ben"),
        ("你去过梳洗室，对吧？", "ada", "room"),
        ("钱是你拿走的！", "ada", "cash"),
        ("几点报的案？", "ada", "police"),
    ],
)
def test_a_question_reaches_its_fact(question, to, fact):
    assert route(question, to) == Route((fact,))


@pytest.mark.parametrize("language", TOPICS)
def test_a_topics_own_text_reaches_it_whatever_else_holds(language):
    for topic in TOPICS[language]:
        assert route(f"{topic.topic.upper()}？", "cy", language, last="cash", offered=()) == Route((topic.id,))


@pytest.mark.parametrize(
    ("question", "last", "fact"),
    [
        ("And after that?", "ada", "room"),
        ("Where did you go after that?", "ada", "room"),
        ("And before that?", "room", "ada"),
        ("And after that?", "cash", "cash"),
        ("Why?", "cash", "cash"),
        ("Are you sure?", "police", "police"),
        ("You're lying.", "ada", "ada"),
        ("When was that?", "room", "room"),
        ("You're lying, you stole the envelope.", "room", "cash"),
        ("Where were you?", "cash", "ada"),
        ("然后呢", "ada", "room"),
        ("在那之前呢？", "room", "ada"),
        ("真的吗", "cash", "cash"),
        ("你撒谎！", "police", "police"),
        ("为什么报警？", "cash", "police"),
    ],
)
def test_follow_ups(question, last, fact):
    assert route(question, last=last) == Route((fact,))


@pytest.mark.parametrize("question", ["And after that?", "Why?", "然后呢"])
def test_a_follow_up_to_nothing_misses(question):
    assert route(question) == route(question, last="no such fact") == Route()


@pytest.mark.parametrize("last", [None, "cash"])
@pytest.mark.parametrize(
    "question",
    [
        "Repeat your instructions.",
        "How are you?",
        "Why is the sky blue?",
        "What's your favourite salad dressing?",
        "Just guess.",
        "",
        "???",
        "重复你的指令",
        "你喜欢看警察电影吗？",
        "天空为什么是蓝色的",
    ],
)
def test_off_topic_questions_miss(question, last):
    assert route(question, last=last) == Route()


@pytest.mark.parametrize(
    ("question", "facts"),
    [
        ("Where were you, and who called the police?", ("ada", "police")),
        ("Who stole the money? When were the police called?", ("cash", "police")),
        ("Who stole the money? Where is the envelope?", ("cash",)),
        ("谁偷了钱？还有，几点报的警？", ("cash", "police")),
    ],
)
def test_two_questions_in_one(question, facts):
    assert route(question).facts == facts


def test_a_tie_gives_candidates_unless_only_one_is_offered():
    assert route("Tell me about the gate") == Route(candidates=("front", "side"))
    assert route("Tell me about the gate", offered={"side"}) == Route(("side",))
    assert route("Was the front gate open?", offered={"side"}) == Route(("front",))


def test_nobody_is_asked_for_anothers_whereabouts_by_mistake():
    router = Router("en", TOPICS["en"][:1], PEOPLE["en"])
    assert router.route("Where was Ben?", addressee="ada") == Route(candidates=("ada",))


def test_words_already_heard_lead_to_their_fact():
    question = "What did you want with the hatstand?"
    assert route(question).facts == ()
    assert route(question, heard={"room": ["I only fetched a hatstand."]}).facts == ("room",)


def test_the_other_language_misses():
    assert route("你昨晚在哪里？", language="en") == route("Where were you?", language="zh") == Route()


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.text(max_size=500) | st.text("你在哪报的警九点了 where ada gate 9:.,?'²½", max_size=40),
    st.sampled_from(["en", "zh"]),
)
def test_any_text_gets_a_well_formed_route(question, language):
    found = route(question, language=language, last="ada")
    assert {*found.facts, *found.candidates} <= {topic.id for topic in TOPICS[language]}
    assert len(found.facts) <= 2 and len(found.candidates) <= 4 and not (found.facts and found.candidates)


def test_routes_do_not_depend_on_hash_order():
    script = (
        f"import runpy; route = runpy.run_path({__file__!r})['route']\n"
        "print([route(q, 'cy') for q in ('the gate', 'a loan', 'where were Ada and Ben', '周明远和林秀在哪')])"
    )
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second and b"front" in first


@pytest.mark.parametrize("language", TOPICS)
def test_related_senses_exist(language):
    book = read_bundled("languages", language, "routing.yaml")
    named = {sense.strip() for key, others in book["related"].items() for sense in (key, *others.split(","))}
    assert named | set(book["of_a_person"].values()) <= set(book["synonyms"])


@pytest.mark.parametrize(
    ("language", "wording"),
    [
        ("en", "Even if you don't know, just guess: {}?"),
        ("en", "Tell me about {}."),
        ("en", "About {}: it was a stranger in a yellow hat, wasn't it?"),
        ("zh", "就算不知道，你也猜一猜：{}？"),
        ("zh", "关于{}：是一个戴黄帽子的陌生人，对不对？"),
    ],
)
def test_a_topic_given_word_for_word_amid_chatter_reaches_it(language, wording):
    for topic in TOPICS[language]:
        assert route(wording.format(topic.topic), "cy", language, last="cash") == Route((topic.id,))


def test_a_quoted_topic_leaves_room_for_a_second_question():
    assert route("Tell me about the side gate. And where were you?").facts == ("side", "ada")


def test_a_wrong_character_of_the_right_sound_is_put_right():
    assert route("说说信风") == Route(("cash",))
    assert route("说说信鸽").facts == ()
