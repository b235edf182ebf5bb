"""Topics that differ only in a person or a date, as in a case drawn from a world's history."""

import pytest

from tallytale.voice.understanding.story import Purpose, Story
from tests.voice.understanding.stories import meant, topic

NAMES = {
    "en": {"ada": "Ada Storr", "cy": "Cy Marsh", "dee": "Dee Platt", "ben": "Ben Oddy"},
    "zh": {"ada": "沈阿黛", "cy": "马西平", "dee": "普小蝶", "ben": "欧大本"},
}
WORDINGS = {
    "en": ("where {who} was", "how {who} got on with {ben}", "who robbed {ben}", "the theft from {ben} in {date}"),
    "zh": ("{who}当时在哪儿", "{who}和{ben}处得怎样", "谁偷了{ben}的东西", "{date}{ben}失窃的事"),
}
DATES = {
    "en": {"may2": "early May, year 2", "june2": "late June, year 2", "may3": "early May, year 3"},
    "zh": {"may2": "第2年5月初", "june2": "第2年6月底", "may3": "第3年5月初"},
}


def story(language, victim_is_listed, dates):
    names = NAMES[language]
    where, terms, culprit, theft = (text.replace("{ben}", names["ben"]) for text in WORDINGS[language])
    topics = [topic("culprit", culprit)]
    topics += [topic(key, theft.format(date=DATES[language][key]), about=("ben",)) for key in dates]
    for who in ("ada", "cy", "dee"):
        topics.append(topic(f"where-{who}", where.format(who=names[who]), about=(who,)))
        topics.append(topic(f"terms-{who}", terms.format(who=names[who]), about=(who,)))
    people = {who: (name,) for who, name in names.items() if victim_is_listed or who != "ben"}
    return Story(language, "cy", people, (), tuple(topics))


def answers(question, dates):
    language = "en" if question.isascii() else "zh"
    return {meant(question, "cy", story=story(language, is_listed, dates)).lines for is_listed in (True, False)}


@pytest.mark.parametrize("dates", [["may2"], ["may2", "june2", "may3"]])
@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("where were you?", "where-cy"),
        ("Where was Ada?", "where-ada"),
        ("Where were you when Ben was robbed?", "where-cy"),
        ("did you like him?", "terms-cy"),
        ("Do you like Ben?", "terms-cy"),
        ("What did you think of Oddy?", "terms-cy"),
        ("Did you two ever quarrel?", "terms-cy"),
        ("Did Dee hate him?", "terms-dee"),
        ("Were Ada and Ben friends?", "terms-ada"),
        ("who did it?", "culprit"),
        ("Who do you suspect?", "culprit"),
        ("Who stole from Ben?", "culprit"),
        ("Did you rob him?", "culprit"),
        ("你当时在哪？", "where-cy"),
        ("沈阿黛去哪儿了", "where-ada"),
        ("你喜欢他吗？", "terms-cy"),
        ("普小蝶跟他有仇吗", "terms-dee"),
        ("谁干的？", "culprit"),
        ("你怀疑谁", "culprit"),
    ],
)
def test_the_person_decides(question, fact, dates):
    assert answers(question, dates) == {(fact,)}


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("What was stolen in June?", "june2"),
        ("Tell me about the May theft in year 3", "may3"),
        ("the robbery in May of the second year", "may2"),
        ("Just guess: the theft from Ben Oddy in early May, year 3?", "may3"),
        ("六月那次失窃是怎么回事", "june2"),
        ("第三年的失窃案呢", "may3"),
    ],
)
def test_the_date_decides(question, fact):
    assert answers(question, DATES["en"]) == {(fact,)}


def test_a_question_that_fits_several_dates_asks_which():
    found = meant("Tell me about the theft in May", "cy", story=story("en", True, DATES["en"]))
    assert (found.purpose, set(found.candidates[:2])) == (Purpose.UNCLEAR, {"may2", "may3"})


@pytest.mark.parametrize(("question", "fact"), [("你觉得欧大本怎么样", "terms-cy"), ("是你偷的吗", "culprit")])
def test_a_chinese_name_that_is_not_listed_leaves_doubt_but_misleads_nobody(question, fact):
    assert meant(question, "cy", story=story("zh", True, DATES["en"])).lines == (fact,)
    assert meant(question, "cy", story=story("zh", False, DATES["en"])).lines in ((), (fact,))
