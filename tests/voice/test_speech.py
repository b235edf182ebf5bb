"""What a small model wraps round its speech, after the examples in its prompt."""

import pytest

from tallytale.voice.speech import speech


@pytest.mark.parametrize(
    "reply",
    [
        "Spoken: Ask someone else.",
        '"Ask someone else." Spoken:',
        '"Ask someone else.',
        'Line: "Ask someone else."\nSpoken:',
        'Ask someone else.\n\nAsked: "Who?"\nLine: "The cook."',
    ],
)
def test_only_the_speech_is_kept(reply):
    assert speech(reply, "Clerk") == "Ask someone else."
