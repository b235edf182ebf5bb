"""A model's text as one line of speech."""

import re

from tallytale.files.wording import UNPRINTABLE
from tallytale.models.calls import BLANK, TOO_LONG, BadReply
from tallytale.models.replies import drop_thinking

LONGEST_SPEECH = 2000

_CLOSING = {'"': '"', "'": "'", "“": "”", "‘": "’", "「": "」", "『": "』", "«": "»", "`": "`"}
_NEXT_EXAMPLE = re.compile(
    r"(?<=\S)\s+(?:Asked|Line|Spoken|Character|Mood|Shown|Said earlier|问|台词)[:：]|\n说[:：]"
    r"|(?<=\W)(?:角色|情绪|出示|先前说过)[:：]"
)
_APOSTROPHE = re.compile(r"(?<=\w)['’](?=\w)")


def speech(reply: str, name: str) -> str:
    """Without thoughts, wrapping quotes, a label, or the further examples that a small model goes on to make up."""
    text = UNPRINTABLE.sub("", " ".join(_NEXT_EXAMPLE.split(drop_thinking(reply))[0].split()))
    if len(text) > LONGEST_SPEECH:
        raise BadReply(TOO_LONG)
    label = re.compile(
        rf"^[*_\[【]*(?:line|spoken|character|台词|说|角色|(?:the )?{re.escape(name)})[*_\]】]*\s*[:：][*_]*",
        re.IGNORECASE,
    )
    while (bare := _unwrapped(label.sub("", text).strip())) != text:
        text = bare
    if not any(character.isalnum() for character in text):
        raise BadReply(BLANK)
    return text


def _unwrapped(text: str) -> str:
    closing = _CLOSING.get(text[:1])
    if closing in ('"', "”") and closing not in text[1:]:
        return text[1:]
    if closing is None or not text.endswith(closing) or closing in _APOSTROPHE.sub("", text[1:-1]):
        return text
    return text[1:-1]
