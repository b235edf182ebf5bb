"""A model's text as one line of speech."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from tallytale.files.wording import UNPRINTABLE
from tallytale.models.calls import BLANK, CUT_OFF, TOO_LONG, BadReply, Completion, Message, Model, Prompt
from tallytale.models.replies import drop_thinking

LONGEST_SPEECH = 2000

_CLOSING = {'"': '"', "'": "'", "“": "”", "‘": "’", "「": "」", "『": "』", "«": "»", "`": "`"}
_NEXT_EXAMPLE = re.compile(
    r"(?<=\S)\s+(?:Asked|Line|Spoken|Character|Mood|Shown|Detective|问|台词)[:：]|\n说[:：]"
    r"|(?<=\W)(?:角色|情绪|出示|侦探)[:：]"
)
_BRACKETED = re.compile(r"\([^()]*\)|（[^（）]*）|\[[^\[\]]*\]|(?:^|(?<=[.!?。！？] )|(?<=[。！？]))\*[^*]+\*")
_APOSTROPHE = re.compile(r"(?<=\w)['’](?=\w)")
_WHOLE_SENTENCES = re.compile(r".*(?:[.!?][\"”]?(?=\s)|[。！？][\"”」]?)", re.DOTALL)


class Interrupted:
    """A model that is stopped at its last whole sentence when it talks on to the token limit.

    Such a reply is a draft for the check to judge, and no sign that the endpoint is failing.
    """

    def __init__(self, model: Model) -> None:
        self.name = model.name
        self._model = model

    async def complete(self, prompt: Prompt, messages: Sequence[Message]) -> Completion:
        completion = await self._model.complete(prompt, messages)
        if completion.failure != CUT_OFF or prompt.schema is not None:
            return completion
        whole = _WHOLE_SENTENCES.match(drop_thinking(completion.text))
        return replace(completion, text=whole[0], failure=None) if whole else completion


def speech(reply: str, name: str) -> str:
    """Without thoughts, wrapping quotes, a label, or the further examples that a small model goes on to make up."""
    text = UNPRINTABLE.sub("", " ".join(_NEXT_EXAMPLE.split(drop_thinking(reply))[0].split()))
    if len(text) > LONGEST_SPEECH:
        raise BadReply(TOO_LONG)
    label = re.compile(
        rf"^[*_\[【]*(?:line|spoken|your words|character|台词|你?说|角色|(?:the )?{re.escape(name)})"
        r"[*_\]】]*\s*[:：][*_]*",
        re.IGNORECASE,
    )
    while (bare := _unwrapped(label.sub("", text).strip())) != text:
        text = bare
    if not any(character.isalnum() for character in text):
        raise BadReply(BLANK)
    return text


def without_gestures(text: str, lines: Sequence[str]) -> str:
    """Players read a suspect's gestures as signs of pressure, so only the engine and the author may give them."""
    return _BRACKETED.sub(lambda found: found[0] if any(found[0] in line for line in lines) else "", text)


def _unwrapped(text: str) -> str:
    closing = _CLOSING.get(text[:1])
    if closing in ('"', "”") and closing not in text[1:]:
        return text[1:]
    if closing is None or not text.endswith(closing) or closing in _APOSTROPHE.sub("", text[1:-1]):
        return text
    return text[1:-1]
