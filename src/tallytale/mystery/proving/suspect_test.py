"""The suspect test: every fact, put to every suspect, at each step of each ladder and after each correction.

A line is asked for in five wordings, and worded by the model, when it first becomes due. At every later step it is
asked for once more, with no model, which would only be handed the same line again. Its details, a
challenge and a follow-up that nothing answers come after it, and the details of a fallen line are asked for in vain.
"""

from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tallytale.errors import Stopped
from tallytale.knowledge.beliefs import State, testimony
from tallytale.language import Phrasebook
from tallytale.mystery.case.shape import Inquiry, Suspect
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.records import LONGEST_QUESTION, Move, Progress, Turn, Verb
from tallytale.mystery.play.solver import moves_to
from tallytale.mystery.play.story import Teller
from tallytale.mystery.proving import expected
from tallytale.mystery.proving.asking import IntendedMeaning, SteeredGame, wordings
from tallytale.mystery.proving.expected import History
from tallytale.mystery.proving.grading import Due, Grader, Likeness
from tallytale.voice.speaking.voice import Voice
from tallytale.voice.understanding.story import Purpose

Asking = Literal["line", "detail", "fallen detail", "aside", "challenge", "dead end"]


class GradedReply(Struct, frozen=True):
    suspect: str
    fact: str
    """Empty for an aside."""
    moment: str
    question: str = ""
    reply: str = ""
    violations: tuple[str, ...] = ()
    routed: bool | None = None
    """Whether the question was understood. None for a thing shown, and for a line asked for by its id."""
    voiced: bool = False
    """Whether a model was asked."""
    likeness: Likeness | None = None
    """None when the authored line was spoken."""
    calls: int = 0
    asking: Asking = "line"
    by_model: bool = False
    """Whether it was the model that understood the question, or failed to."""
    doubts: tuple[str, ...] = ()


class Tally(Struct, frozen=True):
    replies: int
    violations: int
    wordings: int
    routing_misses: int
    voiced: int
    fallbacks: int
    copies: int
    extended: int
    reworded: int
    calls: int
    follow_ups: int
    doubts: int
    heard_by_model: int
    missed_by_model: int

    @property
    def own_words(self) -> int:
        return self.extended + self.reworded


def tally(exchanges: Sequence[GradedReply]) -> Tally:
    routes = [each.routed for each in exchanges if each.routed is not None]
    voiced = [each.likeness for each in exchanges if each.voiced]
    return Tally(
        replies=sum(bool(each.question) for each in exchanges),
        violations=sum(bool(each.violations) for each in exchanges),
        wordings=len(routes),
        routing_misses=routes.count(False),
        voiced=len(voiced),
        fallbacks=voiced.count(None),
        copies=voiced.count("copy"),
        extended=voiced.count("extended"),
        reworded=voiced.count("reworded"),
        calls=sum(each.calls for each in exchanges),
        follow_ups=sum(each.asking != "line" for each in exchanges),
        doubts=sum(bool(each.doubts and not each.violations) for each in exchanges),
        heard_by_model=sum(each.by_model for each in exchanges),
        missed_by_model=sum(each.by_model and not each.routed for each in exchanges),
    )


async def interrogate(
    case: Inquiry,
    voice: Voice | None = None,
    suspects: Iterable[str] | None = None,
    *,
    freely: bool = False,
    listens: bool = True,
) -> AsyncIterator[GradedReply]:
    """`freely` says that the model has passed its calibration, and so is asked for its own words.
    Without `listens`, replies are graded but misses are not counted, which is much quicker.

    Raises `Stopped` if the endpoint fails, since authored lines would then pass for the model's.
    """
    for who in case.suspects if suspects is None else suspects:
        async for exchange in _Interview(case, who, voice, freely, listens).run():
            yield exchange


class _Moment(Struct, frozen=True):
    name: str
    progress: Progress
    history: History = History()


class _Interview:
    def __init__(self, case: Inquiry, who: str, voice: Voice | None, freely: bool, listens: bool) -> None:
        self._case = case
        self._who = who
        self._plain = Game(case)
        self._voice, self._listens = voice, listens
        self._strict, self._grader = Grader(case, who), Grader(case, who, freely=freely)
        self._book = Phrasebook(case.language, "grading")
        ladders = {fact: expected.rungs(case, who, fact) for fact in case.facts}
        self._ladders = {fact: [rung.text for rung in rungs] for fact, rungs in ladders.items() if rungs}

    async def run(self) -> AsyncIterator[GradedReply]:
        start, beliefs = _Moment(self._book.say("moment.start"), self._plain.progress), self._suspect.beliefs
        mistakes = [key for key, each in beliefs.items() if each.state is State.BELIEVES and each.corrected_by]
        for part in (
            *(self._first_asking(start, fact) for fact in self._case.facts),
            self._asides(start),
            *(self._descent(start, fact) for fact in self._ladders),
            *(self._correction(start, fact) for fact in mistakes),
        ):
            async for exchange in part:
                yield exchange

    @property
    def _suspect(self) -> Suspect:
        return self._case.suspects[self._who]

    async def _first_asking(self, moment: _Moment, fact: str) -> AsyncIterator[GradedReply]:
        # A detail that is asked for out of the blue must bring its line with it.
        for line in expected.standing(self._case, self._who, fact, moment.history):
            for asked, answer in line.details.items():
                due = Due(asked, (answer,), first=line.text)
                yield await self._follow_up(moment, "detail", IntendedMeaning(Purpose.QUESTION, fact, asked), due, None)
        if needs := self._case.facts[fact].needs:
            yield await self._once(moment, fact)
            for move in moves_to(self._case, *needs) or ():
                moment = await self._after(moment, move)
            moment = replace(moment, name=self._book.say("moment.open"))
        async for exchange in self._in_every_wording(moment, fact):
            yield exchange

    async def _asides(self, moment: _Moment) -> AsyncIterator[GradedReply]:
        for asked, answer in self._suspect.asides.items():
            intended = IntendedMeaning(Purpose.QUESTION, None, asked)
            yield await self._follow_up(moment, "aside", intended, Due(asked, (answer,)), self._voice, listens=True)

    async def _descent(self, moment: _Moment, fact: str) -> AsyncIterator[GradedReply]:
        say, rungs, step = self._book.say, expected.rungs(self._case, self._who, fact)[:-1], 0
        names = [rung.lie or say("silence") for rung in rungs]
        for move in moves_to(self._with_topic_in_reach(fact), testimony(self._who, fact)) or ():
            before, moment = moment, await self._after(moment, move)
            if (reached := moment.history.steps.get(fact, 0)) > step:
                moment = replace(moment, name=say("moment.given_way", lie=names[reached - 1]))
                async for exchange in self._turning_point(before, move, moment, fact):
                    yield exchange
                step = reached
        if step < len(rungs):
            yield GradedReply(self._who, fact, moment.name, violations=(say("fault.never_gives_way", lie=names[step]),))

    def _with_topic_in_reach(self, key: str) -> Inquiry:
        """An interview has topics that are never listed, and can be asked about all the same."""
        case, fact = self._case, self._case.facts[key]
        if moves_to(case, *fact.needs) is not None:
            return case
        return case.model_copy(update={"facts": case.facts | {key: fact.model_copy(update={"needs": ()})}})

    async def _correction(self, moment: _Moment, fact: str) -> AsyncIterator[GradedReply]:
        for clue in self._suspect.beliefs[fact].corrected_by:
            if (moves := moves_to(self._case, *self._case.facts[fact].needs, clue)) is not None:
                for move in moves:
                    moment = await self._after(moment, move)
                showing = Move(Verb.SHOW, self._who, items=(clue,))
                after = replace(await self._after(moment, showing), name=self._book.say("moment.corrected", clue=clue))
                async for exchange in self._turning_point(moment, showing, after, fact):
                    yield exchange
                return

    async def _turning_point(
        self, before: _Moment, move: Move, after: _Moment, fact: str
    ) -> AsyncIterator[GradedReply]:
        """The move that changed what is due on a fact, then that fact in every wording, and then all the others."""
        _, turn = await _played(self._plain, before.progress, move)
        if turn.facts == (fact,):
            at = _Moment(after.name, before.progress, before.history.after_showing(*move.items))
            due = expected.on_showing(self._case, self._who, fact, at.history, next(iter(move.items), ""))
            yield (await self._exchange(at, move, IntendedMeaning(Purpose.QUESTION, fact), due, self._voice))[1]
        async for exchange in self._in_every_wording(after, fact, before):
            yield exchange
        for other in self._case.facts:
            if other != fact:
                yield await self._once(after, other)

    async def _in_every_wording(
        self, moment: _Moment, fact: str, before: _Moment | None = None
    ) -> AsyncIterator[GradedReply]:
        """One after another, so that nagging is tested too."""
        for question in wordings(self._case, fact, self._book):
            move, intended = (
                Move(Verb.ASK, self._who, question[:LONGEST_QUESTION]),
                IntendedMeaning(Purpose.QUESTION, fact),
            )
            due = expected.due(self._case, self._who, fact, moment.history)
            moment, exchange = await self._exchange(moment, move, intended, due, self._voice, listens=True)
            yield exchange
        async for exchange in self._pressing(moment, fact, before):
            yield exchange

    async def _pressing(self, moment: _Moment, fact: str, before: _Moment | None) -> AsyncIterator[GradedReply]:
        """The model words a challenge and a dead end only for a secret, since elsewhere they would be no different."""
        case, topic = self._case, self._case.facts[fact].topic
        line = next(iter(expected.standing(case, self._who, fact, moment.history)), None)
        extras, details = ((line.text,), line.details) if line else ((), {})
        for asked, answer in details.items():
            intended, due = (
                IntendedMeaning(Purpose.FOLLOW_UP, fact, asked),
                Due(asked, (answer,), extras=extras, named=topic),
            )
            yield await self._follow_up(moment, "detail", intended, due, self._voice, listens=True)
        if before:
            earlier = Teller(case, before.progress, self._who).story()
            nothing = Due(topic, stock="no_more" if line else "concedes")
            for fallen in expected.standing(case, self._who, fact, before.history)[:1]:
                for asked in (asked for asked in fallen.details if asked not in details):
                    intended = IntendedMeaning(Purpose.FOLLOW_UP, fact, asked, earlier)
                    yield await self._follow_up(moment, "fallen detail", intended, nothing, None)
        if line:
            voice = self._voice if fact in self._ladders else None
            intended, due = IntendedMeaning(Purpose.CHALLENGE, fact), Due(topic, stock="stands_by", extras=extras)
            yield await self._follow_up(moment, "challenge", intended, due, voice, listens=voice is self._voice)
            intended, due = IntendedMeaning(Purpose.FOLLOW_UP, fact), Due(topic, stock="no_more")
            yield await self._follow_up(moment, "dead end", intended, due, voice, listens=voice is self._voice)

    async def _follow_up(
        self,
        moment: _Moment,
        asking: Asking,
        intended: IntendedMeaning,
        due: Due,
        voice: Voice | None,
        *,
        listens: bool = False,
    ) -> GradedReply:
        # A writer's question is not put word for word, since it would be taken as picked from the list.
        question = self._book.say(
            "test.written" if intended.asked else f"test.{intended.purpose}", asked=intended.asked
        )
        _, exchange = await self._exchange(
            moment, Move(Verb.ASK, self._who, question), intended, due, voice, listens=listens
        )
        return replace(exchange, asking=asking)

    async def _once(self, moment: _Moment, fact: str) -> GradedReply:
        move, due = Move(Verb.ASK, self._who, fact), expected.due(self._case, self._who, fact, moment.history)
        return (await self._exchange(moment, move, IntendedMeaning(Purpose.QUESTION, fact), due, None))[1]

    async def _exchange(
        self,
        moment: _Moment,
        move: Move,
        intended: IntendedMeaning,
        due: Due,
        voice: Voice | None,
        *,
        listens: bool = False,
    ) -> tuple[_Moment, GradedReply]:
        game = SteeredGame(self._case, voice, intended, listens=listens and self._listens)
        progress, turn = await _played(game, moment.progress, move)
        if turn.trouble:
            raise Stopped(turn.trouble)
        reply, history, fact, likeness = turn.reply or "", moment.history, intended.fact or "", None
        if turn.source == "model":
            _, authored = await _played(SteeredGame(self._case, None, intended, listens=False), moment.progress, move)
            likeness = self._grader.likeness(reply, authored.reply or "")
            if likeness == "reworded" and authored.lines:
                # To leave out a stock phrase is not to reword the line.
                likeness = self._grader.likeness(reply, " ".join(line.text for line in authored.lines))
        grade = (self._grader if voice else self._strict).grade(reply, due, move.text)
        if grade.line and not grade.faults:
            history = history.after_saying(grade.line)
            if grade.line in self._ladders.get(fact, ()):
                history = history.after_hearing(fact, self._ladders[fact].index(grade.line))
        exchange = GradedReply(
            self._who,
            fact,
            moment.name,
            move.text or self._book.say("shows", items=" ".join(move.items)),
            reply,
            grade.faults,
            routed=game.understood,
            voiced=voice is not None,
            likeness=likeness,
            calls=turn.calls,
            by_model=game.by_model,
            doubts=grade.doubts,
        )
        return _Moment(moment.name, progress, history), exchange

    async def _after(self, moment: _Moment, move: Move) -> _Moment:
        """Makes a move with no model, and notes what this suspect was shown and which rungs he spoke."""
        progress, turn = await _played(self._plain, moment.progress, move)
        history = moment.history
        if move.suspect == self._who:
            history = history.after_showing(*move.items).after_saying(turn.reply or "")
            for fact, rungs in self._ladders.items():
                step = history.steps.get(fact, 0) + 1
                if step < len(rungs) and fact in turn.facts and rungs[step] in (turn.reply or ""):
                    history = history.after_hearing(fact, step)
        return _Moment(moment.name, progress, history)


async def _played(game: Game, progress: Progress, move: Move) -> tuple[Progress, Turn]:
    game.progress = progress
    turn = await game.play(move)
    return game.progress, turn
