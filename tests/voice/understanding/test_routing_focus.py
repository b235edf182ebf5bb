import pytest

from tallytale.voice.understanding.routing import Route, Router, Topic

ROUTERS = {
    "en": Router(
        "en",
        [
            Topic("ada", "where Ada was", ("alibi", "where were you"), about=("ada",)),
            Topic("cup", "the poisoned brandy", ("glass",)),
            Topic("key", "the spare key"),
            Topic("body", "the body", ("doctor",)),
            Topic("wait", "the delay at the bridge", ("how long",)),
            Topic("row", "a quarrel"),
        ],
        {"ada": ["Ada"]},
    ),
    "zh": Router("zh", [Topic("pool", "地上的积水", ("水",)), Topic("key", "备用钥匙")], {"ada": ["林秀"]}),
}


def route(question):
    return ROUTERS["en" if question.isascii() else "zh"].route(question, addressee="ada")


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("Never mind the brandy. Who had a key?", "key"),
        ("Never mind the key. Who had brandy?", "cup"),
        ("Any alibi, doctor?", "ada"),
        ("How long did they argue?", "row"),
        ("When did you have the key with you?", "key"),
        ("Did you slip out past the gardener?", "ada"),
        ("哪儿有水？", "pool"),
    ],
)
def test_the_point_of_a_question_outweighs_its_incidental_words(question, fact):
    assert route(question) == Route((fact,))


@pytest.mark.parametrize("question", ["Where were you baptised?", "你会潜水吗？"])
def test_the_form_of_a_question_or_a_piece_of_a_word_is_not_enough(question):
    assert route(question).facts == ()
