"""A game in play: understand, decide, word, check and log."""

import asyncio
from typing import Protocol

from msgspec.structs import replace

from tallytale.models.replies import one_line
from tallytale.mystery.case.shape import LONGEST_NAME, Case, CasePlace, Inquiry, Suspect
from tallytale.mystery.play import rules, topics
from tallytale.mystery.play.answering import Step
from tallytale.mystery.play.hints import give_hint
from tallytale.mystery.play.items import held_items, phrases
from tallytale.mystery.play.legality import legal
from tallytale.mystery.play.records import Move, Progress, Receipt, Turn, Verb
from tallytale.mystery.play.script import Script, script_for
from tallytale.mystery.play.story import Teller, fact_of, improvised_id
from tallytale.voice.speaking.cue import Cue, Spoken
from tallytale.voice.speaking.voice import Voice
from tallytale.voice.understanding import by_words
from tallytale.voice.understanding.story import Exchange, Purpose, Understanding

EXCHANGES_REMEMBERED = 3
LONGEST_REMEMBERED = 240
MOST_IMPROVISED = 8


class Save(Protocol):
    def prepare(self, turn: int) -> None:
        """A model is about to be asked for this turn."""

    def record(self, turn: Turn, before: Progress, after: Progress) -> None: ...


class Game:
    """Moves must be made one at a time. One that raises has changed nothing."""

    def __init__(
        self, case: Inquiry, voice: Voice | None = None, progress: Progress | None = None, save: Save | None = None
    ) -> None:
        self.case = case
        self.progress = progress or rules.opening(case)
        self._voice = voice
        self._save = save

    async def play(self, move: Move, receipt: Receipt | None = None) -> Turn:
        """`receipt` is saved with the turn, so that a client who sends the move again can be given the same answer."""
        case, before = self.case, self.progress
        move, calls_before = legal(case, before, move), self._calls
        if self._voice and self._save:
            self._save.prepare(before.turn + 1)
        if move.verb is Verb.ASK and move.suspect:
            progress, turn = await self._ask(move, move.suspect)
        else:
            progress, turn = rules.apply(case, before, move)
        if move.verb is Verb.HINT and isinstance(case, Case):
            progress, turn = await asyncio.to_thread(give_hint, case, progress, turn)
        elif move.suspect and move.verb is not Verb.ACCUSE:
            progress, turn = await self._speak(progress, turn, move.suspect)
        turn = replace(turn, calls=self._calls - calls_before)
        if self._save:
            self._save.record(replace(turn, receipt=receipt), before, progress)
        self.progress = progress
        return turn

    def may_wait_for(self, move: Move) -> bool:
        """If not, `play` runs to its end without needing an event loop."""
        return self._voice is not None or move.verb is Verb.HINT

    @property
    def _calls(self) -> int:
        return self._voice.calls if self._voice else 0

    async def _ask(self, move: Move, who: str) -> Step:
        line, question = topics.picked(self.case, self.progress, who, move.text) or (None, None)
        meant = Understanding(Purpose.QUESTION, (line,)) if line else await self._understand(who, move.text)
        progress, turn = rules.apply(self.case, self.progress, move, meant)
        is_miss = meant.purpose in (Purpose.UNCLEAR, Purpose.QUESTION) and not (turn.facts or turn.lines)
        near = tuple(fact for line in meant.candidates if (fact := fact_of(line)))
        choices = topics.suggested(self.case, progress, who, near) if is_miss else ()
        return progress, replace(turn, question=question, choices=choices)

    async def _understand(self, who: str, question: str) -> Understanding:
        story = Teller(self.case, self.progress, who).story()
        by_model = await self._voice.understand(f"t{self.progress.turn + 1}", story, question) if self._voice else None
        return by_model or by_words.understand(story, question)

    async def _speak(self, progress: Progress, turn: Turn, who: str) -> Step:
        script, spoken, sitting = script_for(self.case, turn, who), Spoken(), progress.sitting(who)
        if turn.move.verb is not Verb.TALK:
            cue = self._cue(progress, turn, who, script)
            if self._voice and self._may_improvise(turn, who):
                spoken = await self._voice.improvise(cue, self.case.briefing)
                if spoken.text:
                    aside = Exchange(one_line(cue.question, LONGEST_NAME), spoken.text)
                    in_hand = (improvised_id(len(sitting.improvised)),)
                    sitting = replace(sitting, improvised=(*sitting.improvised, aside), in_hand=in_hand)
            if self._voice and not spoken.text:
                spoken = await self._voice.word(cue)
            said = (cue.question or cue.shown or "", spoken.text or script.reply)
            latest = Exchange(*(one_line(text, LONGEST_REMEMBERED) for text in said))
            sitting = replace(sitting, exchanges=(*sitting.exchanges, latest)[-EXCHANGES_REMEMBERED:])
        return progress.with_sitting(who, sitting), replace(
            turn,
            reply=spoken.text or script.reply,
            direction=script.direction,
            source=spoken.source,
            trouble=spoken.trouble,
            follow_ups=tuple(line.asked for line in Teller(self.case, progress, who).follow_ups()),
        )

    def _may_improvise(self, turn: Turn, who: str) -> bool:
        has_room = len(self.progress.sitting(who).improvised) < MOST_IMPROVISED
        return self.case.improvise and has_room and turn.purpose is Purpose.SMALL_TALK and not turn.lines

    def _cue(self, progress: Progress, turn: Turn, who: str, script: Script) -> Cue:
        case, suspect, told = self.case, self.case.suspects[who], [line.text for line in turn.lines]
        shown = next(iter(held_items(case, progress, filter(None, [turn.shown]))), None)
        named: list[Suspect | CasePlace] = [*case.suspects.values(), *(case.places[key] for key in progress.places)]
        return Cue(
            f"t{turn.number}",
            suspect.name,
            suspect.persona,
            turn.lines,
            script.stock,
            turn.question or turn.move.text,
            phrases(case.language).say("item", name=shown.name, text=shown.text) if shown else None,
            script.reaction,
            progress.sitting(who).exchanges,
            tuple(answer.line for answer in turn.answers if answer.line and answer.line not in told),
            tuple((each.name, *each.aliases) for each in named),
        )
