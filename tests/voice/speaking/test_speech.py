"""What a small model wraps round its speech, after the examples in its prompt."""

import pytest

from tallytale.voice.speaking.speech import speech


@pytest.mark.parametrize(
    "reply",
    [
        "Spoken: Ask someone else.",
        '"Ask someone else." Spoken:',
        '"Ask someone else.',
        'Character: "Ask someone else."',
        "Ask someone else.\nMood: slightly annoyed.",
        'Line: "Ask someone else."\nSpoken:',
        'Ask someone else.\n\nAsked: "Who?"\nLine: "The cook."',
    ],
)
def test_only_the_speech_is_kept(reply):
    assert speech(reply, "Clerk") == "Ask someone else."


@pytest.mark.parametrize("reply", ["角色：问别人去。", "问别人去。情绪：有些慌。", "说：问别人去。\n情绪：不耐烦。"])
def test_the_labels_of_a_chinese_prompt_are_not_spoken(reply):
    assert speech(reply, "门房") == "问别人去。"
