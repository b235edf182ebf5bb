"""Has a model word the lines that the engine chose, and speaks only what passes the check."""

from collections.abc import Sequence
from functools import partial

from pydantic import BaseModel, ConfigDict

from tallytale.errors import BadInput, Stopped
from tallytale.language import Phrasebook
from tallytale.models.calls import BadReply, CallLog, Model
from tallytale.models.replies import one_line, parse_json
from tallytale.voice.checking.check import check_reply
from tallytale.voice.checking.lexicon import lexicon_of
from tallytale.voice.checking.manner import stage_directions
from tallytale.voice.speaking import prompts
from tallytale.voice.speaking.connection import Connection
from tallytale.voice.speaking.cue import Cue, Spoken
from tallytale.voice.speaking.judge import Judge
from tallytale.voice.speaking.speech import Interrupted, speech


class Voice:
    """It makes one move at a time. `checked=False` speaks the first draft, to show what the check is for."""

    def __init__(
        self,
        model: Model,
        log: CallLog,
        language: str,
        *,
        budget_tokens: int | None = None,
        spent_tokens: int = 0,
        judge_model: str | None = None,
        checked: bool = True,
    ) -> None:
        self._book = Phrasebook(language, "voice")
        self._connection = Connection(Interrupted(model), log, budget_tokens, spent_tokens)
        self._judge = Judge(self._connection, language, judge_model)
        self._checked = checked

    async def word(self, cue: Cue) -> Spoken:
        before, text, trouble = self._connection.asked, None, None
        try:
            text = await self._first_sound_draft(cue)
        except Stopped as stop:
            trouble = str(stop)
        calls = self._connection.asked - before
        if text is None:
            return Spoken(prompts.joined(self._book, cue.lines), "authored", calls, trouble)
        return Spoken(text, "model", calls)

    async def break_tie(self, key: str, question: str, topics: Sequence[str]) -> tuple[int | None, int]:
        """The index of the topic that the question is about, if the model picks one, and the calls made."""
        topics = topics[: prompts.MOST_TOPICS]
        if not topics:
            return None, 0
        prompt = prompts.tie_break(self._book, key, question, topics)
        try:
            number = await self._connection.ask(prompt, partial(_topic_number, topics=len(topics)))
        except Stopped:
            return None, 0
        return (number - 1 if number else None), 1

    async def _first_sound_draft(self, cue: Cue) -> str | None:
        if sum(map(len, cue.lines)) > prompts.LONGEST_LINES:
            return None
        rejected = set()
        for draft in range(1, prompts.DRAFTS + 1):
            text = await self._connection.ask(prompts.wording(self._book, cue, draft), partial(self._speech, cue))
            if text is not None and text not in rejected:
                if not self._checked or await self._is_sound(cue, text, draft):
                    return text
                rejected.add(text)
        return None

    def _speech(self, cue: Cue, reply: str) -> str:
        """Players read a suspect's gestures as signs of pressure, so only the engine and the author may give them."""
        text = speech(reply, cue.name)
        for direction in stage_directions(text, lexicon_of(self._book.language)):
            if not any(direction[0] in line for line in cue.lines):
                text = text.replace(direction[0], "")
        return speech(text, cue.name)

    async def _is_sound(self, cue: Cue, text: str, draft: int) -> bool:
        # Earlier replies and the thing shown are not sayable: either would let a liar slip off his present line.
        line = prompts.joined(self._book, cue.lines)
        question = " ".join(one_line(part, prompts.LONGEST_QUESTION) for part in (cue.shown, cue.question) if part)
        try:
            check = check_reply(
                text, cue.lines, self._book.language, must_say=line if cue.has_content else None, question=question
            )
        except BadInput:
            # A line past the check's limits is spoken as written.
            return False
        return check.ok or (check.doubtful and await self._judge.passes(f"{cue.key}/judge{draft}", cue.lines, text))


class _Choice(BaseModel):
    model_config = ConfigDict(strict=True)

    topic: int


def _topic_number(reply: str, topics: int) -> int:
    number = parse_json(reply, _Choice).topic
    if not 0 <= number <= topics:
        raise BadReply("there is no such topic")
    return number
