"""A game's model: it understands questions and words replies, and only what passes the checks is spoken."""

from collections.abc import Sequence

from tallytale.errors import BadInput, Stopped
from tallytale.language import Phrasebook
from tallytale.models.calls import CallLog, Model, Prompt
from tallytale.voice.checking.check import MAX_QUESTION, ReplyCheck, examine
from tallytale.voice.speaking import prompts
from tallytale.voice.speaking.calibration import Calibrations, Examiner
from tallytale.voice.speaking.connection import Connection
from tallytale.voice.speaking.cue import Cue, Spoken
from tallytale.voice.speaking.judge import Judge
from tallytale.voice.speaking.listener import Listener
from tallytale.voice.speaking.speech import Interrupted, speech, without_gestures
from tallytale.voice.understanding.story import Story, Understanding
from tallytale.voice.words import normalised

DRAFTS = 2
LONGEST_ASIDE = 300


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
        calibrations: Calibrations | None = None,
        checked: bool = True,
    ) -> None:
        self._book = Phrasebook(language, "voice")
        self._connection = Connection(Interrupted(model), log, budget_tokens, spent_tokens)
        examiner = Examiner(self._connection, language, judge_model, calibrations)
        self._judge, self._listener = Judge(examiner), Listener(examiner)
        self._checked = checked

    @property
    def calls(self) -> int:
        return self._connection.asked

    async def understand(self, key: str, story: Story, question: str) -> Understanding | None:
        """None when words must do it. A failed endpoint is reported by `word`, which comes next."""
        try:
            is_able = (await self._listener.calibrate(key)).passed
            return await self._listener.understand(key, story, question) if is_able else None
        except Stopped:
            return None

    async def is_judged(self, key: str) -> bool:
        """Whether there is a judge, and so whether replies are worded freely. Raises `Stopped`."""
        return self._checked and (await self._judge.calibrate(key)).passed

    async def word(self, cue: Cue) -> Spoken:
        try:
            return Spoken(await self._first_sound_draft(cue))
        except Stopped as stop:
            return Spoken(trouble=str(stop))

    async def improvise(self, cue: Cue, briefing: str) -> Spoken:
        """An answer to small talk that touches nothing in the case."""
        try:
            if not await self.is_judged(cue.key):
                return Spoken()
            text = await self._draft(prompts.improvising(self._book, cue), cue)
            is_sound = (
                text and self._may_be_an_aside(cue, text) and await self._judge.finds_harmless(cue, briefing, text)
            )
        except Stopped as stop:
            return Spoken(trouble=str(stop))
        return Spoken(text if is_sound else None)

    async def _first_sound_draft(self, cue: Cue) -> str | None:
        if sum(map(len, cue.texts)) > prompts.LONGEST_LINES:
            return None
        is_judged = await self.is_judged(cue.key)
        wording, rejected = prompts.free_wording if is_judged else prompts.close_wording, set()
        for draft in range(1, DRAFTS + 1):
            text = await self._draft(wording(self._book, cue, draft), cue)
            if text is not None and text not in rejected:
                if not self._checked or await self._is_sound(cue, text, is_judged):
                    return text
                rejected.add(text)
        return None

    async def _draft(self, prompt: Prompt, cue: Cue) -> str | None:
        return await self._connection.ask(
            prompt, lambda reply: speech(without_gestures(speech(reply, cue.name), cue.texts), cue.name)
        )

    async def _is_sound(self, cue: Cue, text: str, is_judged: bool) -> bool:
        if text in (
            prompts.joined(self._book, cue.texts),
            prompts.joined(self._book, [each.text for each in cue.lines]),
        ):
            return True
        # Earlier replies are not sayable: they would let a liar slip off his present line.
        required = [line.text for line in cue.lines if line.is_new or not is_judged]
        check = self._examined(cue, text, (*cue.texts, *cue.standing), required)
        return (check.ok or check.doubtful) and await self._judge.passes(cue, text) if is_judged else check.ok

    def _may_be_an_aside(self, cue: Cue, text: str) -> bool:
        plain = normalised(text)
        names_the_case = any(normalised(name) in plain for names in cue.names for name in names) or any(
            map(str.isdigit, plain)
        )
        return len(text) <= LONGEST_ASIDE and not names_the_case and self._examined(cue, text, (), ()).doubtful

    def _examined(self, cue: Cue, text: str, sayable: Sequence[str], required: Sequence[str]) -> ReplyCheck:
        asked = " ".join([cue.name, cue.shown or "", *(line.asked for line in cue.lines), cue.question])
        # Whoever has been named may be called by any other name, for the judge to weigh.
        heard = normalised(" ".join((asked, *sayable)))
        is_named = {names: any(normalised(name) in heard for name in names) for names in cue.names}
        aliases = " ".join(name for names in cue.names if is_named[names] for name in names)
        others = [name for names in cue.names if not is_named[names] for name in names]
        try:
            return examine(text, sayable, required, f"{asked} {aliases}"[:MAX_QUESTION], others, self._book.language)
        except BadInput:
            # A line past the check's limits is spoken as written.
            return ReplyCheck(ok=False)
