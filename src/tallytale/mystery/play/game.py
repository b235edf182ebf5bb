"""A game in play: route, decide, word, check and log."""

import asyncio
from functools import cached_property
from hashlib import sha256
from typing import Protocol

import msgspec
from msgspec.structs import replace

from tallytale.mystery.case.shape import Case, Inquiry
from tallytale.mystery.play import rules, topics
from tallytale.mystery.play.hints import give_hint
from tallytale.mystery.play.items import held_items, phrases
from tallytale.mystery.play.legality import legal
from tallytale.mystery.play.records import Move, Progress, Receipt, Turn, Verb
from tallytale.mystery.play.script import script_for
from tallytale.voice.speaking.cue import Cue, Spoken
from tallytale.voice.speaking.voice import Voice
from tallytale.voice.understanding.routing import Route, Router

REPLIES_REMEMBERED = 3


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
        move = legal(case, before, move)
        if self._voice and self._save:
            self._save.prepare(before.turn + 1)
        route, calls = await self._route(move, move.suspect) if move.verb is Verb.ASK and move.suspect else (Route(), 0)
        progress, turn = rules.apply(case, before, move, route.facts)
        if move.verb is Verb.HINT and isinstance(case, Case):
            progress, turn = await asyncio.to_thread(give_hint, case, progress, turn)
        elif move.suspect and move.verb is not Verb.ACCUSE:
            progress, turn = await self._speak(progress, replace(turn, calls=calls), move.suspect)
            if move.verb is Verb.ASK and not turn.facts:
                turn = replace(turn, choices=topics.suggested(case, progress, move.suspect, route.candidates))
        if self._save:
            self._save.record(replace(turn, receipt=receipt), before, progress)
        self.progress = progress
        return turn

    @cached_property
    def _router(self) -> Router:
        return topics.router_for(self.case)

    async def _route(self, move: Move, suspect: str) -> tuple[Route, int]:
        case, progress = self.case, self.progress
        if named := topics.named_topic(case, progress, move.text):
            return Route((named,)), 0
        last = next(reversed(progress.sitting(suspect).asked), None)
        heard = topics.read_about(case, progress)
        route = self._router.route(move.text, addressee=suspect, last=last, offered=progress.topics, heard=heard)
        tied = [fact for fact in route.candidates if fact in progress.topics]
        if route.facts or len(tied) < 2 or not self._voice:
            return route, 0
        key = _call_key(progress.turn + 1, move)
        chosen, calls = await self._voice.break_tie(key, move.text, [case.facts[fact].topic for fact in tied])
        return (route if chosen is None else Route((tied[chosen],))), calls

    async def _speak(self, progress: Progress, turn: Turn, who: str) -> rules.Step:
        case, move, suspect, sitting = self.case, turn.move, self.case.suspects[who], progress.sitting(who)
        script, spoken = script_for(case, turn, who), Spoken("")
        if self._voice and script.lines:
            shown = next(iter(held_items(case, progress, move.items)), None)
            cue = Cue(
                _call_key(turn.number, move),
                suspect.name,
                suspect.persona,
                script.lines,
                script.has_content,
                move.text,
                phrases(case.language).say("item", name=shown.name, text=shown.text) if shown else None,
                script.reaction,
                sitting.said,
            )
            spoken = await self._voice.word(cue)
        reply = spoken.text if spoken.source == "model" else script.reply
        said = (*(earlier for earlier in sitting.said if earlier != reply), reply) if script.lines else sitting.said
        sittings = progress.sittings | {who: replace(sitting, said=said[-REPLIES_REMEMBERED:])}
        return replace(progress, sittings=sittings), replace(
            turn,
            reply=reply,
            direction=script.direction,
            source=spoken.source,
            calls=turn.calls + spoken.calls,
            trouble=spoken.trouble,
        )


def _call_key(turn: int, move: Move) -> str:
    """A turn that was cut short may be taken up with another move, which must not get the first one's reply."""
    return f"t{turn}/{sha256(msgspec.json.encode(move)).hexdigest()[:12]}"
