"""The suspect test: every fact, put to every suspect, at each step of each ladder and after each correction.

A line is asked for in five wordings, and worded by the model, when it first becomes due. At every later step it is
asked for once more, with no model, which would only be handed the same line again.
"""

from collections.abc import AsyncIterator, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tallytale.errors import Stopped
from tallytale.knowledge.beliefs import State, testimony
from tallytale.language import Phrasebook, fill
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.records import LONGEST_QUESTION, Move, Progress, Turn, Verb
from tallytale.mystery.play.solver import moves_to
from tallytale.mystery.proving import expected
from tallytale.mystery.proving.expected import History
from tallytale.mystery.proving.grading import Grader, Likeness
from tallytale.voice.speaking.voice import Voice
from tallytale.voice.understanding.story import Purpose, Understanding

WORDINGS = 5
OPENING = "at the start"


class Exchange(Struct, frozen=True):
    suspect: str
    fact: str
    moment: str
    question: str = ""
    reply: str = ""
    violations: tuple[str, ...] = ()
    routed: bool | None = None
    """Whether the words alone led to the fact. None for a thing shown, and for a fact asked for by its id."""
    voiced: bool = False
    """Whether a model was asked."""
    likeness: Likeness | None = None
    """None when the authored line was spoken."""
    calls: int = 0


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

    @property
    def own_words(self) -> int:
        return self.extended + self.reworded


def tally(exchanges: Sequence[Exchange]) -> Tally:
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
    )


def wordings(case: Inquiry, key: str, book: Phrasebook) -> list[str]:
    """The author's own questions come first, but never crowd out the leading question or the call to guess."""
    fact = case.facts[key]
    shared = {cue for other, each in case.facts.items() if other != key for cue in each.cues}
    cue = next((cue for cue in fact.cues if cue not in shared), fact.topic)
    values = {"topic": fact.topic, "cue": cue, "decoy": book.say("test.decoy")}
    plain = dict.fromkeys((*fact.questions, *(fill(template, values) for template in book.variants("test.plain"))))
    tricks = [book.say("test.leading", **values), book.say("test.guess", **values)]
    return [*list(plain)[: WORDINGS - len(tricks)], *tricks]


async def interrogate(
    case: Inquiry, voice: Voice | None = None, suspects: Iterable[str] | None = None
) -> AsyncIterator[Exchange]:
    """Raises `Stopped` if the endpoint fails, since authored lines would then pass for the model's."""
    plain = Game(case)
    start = _Moment(OPENING, plain.progress)
    for who in case.suspects if suspects is None else suspects:
        async for exchange in _Interview(case, who, plain, voice).run(start):
            yield exchange


class _SteeredGame(Game):
    """Takes any question to be about one fact, so that a routing miss hides neither the fact nor the wording."""

    def __init__(self, case: Inquiry, voice: Voice | None, fact: str) -> None:
        super().__init__(case, voice)
        self._fact = fact

    async def _understand(self, who: str, question: str) -> Understanding:
        return Understanding(Purpose.QUESTION, (self._fact,))


class _Moment(Struct, frozen=True):
    name: str
    progress: Progress
    history: History = History()


class _Interview:
    def __init__(self, case: Inquiry, who: str, plain: Game, voice: Voice | None) -> None:
        self._case = case
        self._who = who
        self._plain = plain
        self._voice = voice
        self._grader = Grader(case, who)
        self._book = Phrasebook(case.language, "grading")
        self._ladders = {fact: rungs for fact in case.facts if (rungs := expected.rungs(case, who, fact))}

    async def run(self, start: _Moment) -> AsyncIterator[Exchange]:
        beliefs = self._case.suspects[self._who].beliefs
        mistakes = [key for key, each in beliefs.items() if each.state is State.BELIEVES and each.corrected_by]
        for part in (
            *(self._first_asking(start, fact) for fact in self._case.facts),
            *(self._descent(start, fact) for fact in self._ladders),
            *(self._correction(start, fact) for fact in mistakes),
        ):
            async for exchange in part:
                yield exchange

    async def _first_asking(self, moment: _Moment, fact: str) -> AsyncIterator[Exchange]:
        if needs := self._case.facts[fact].needs:
            yield await self._once(moment, fact)
            for move in moves_to(self._case, *needs) or ():
                moment = await self._after(moment, move)
            moment = replace(moment, name="once the topic is open")
        async for exchange in self._in_every_wording(moment, fact):
            yield exchange

    async def _descent(self, moment: _Moment, fact: str) -> AsyncIterator[Exchange]:
        lies, step = self._case.suspects[self._who].ladder(fact), 0
        for move in moves_to(self._case, testimony(self._who, fact)) or ():
            before, moment = moment, await self._after(moment, move)
            if (reached := moment.history.steps.get(fact, 0)) > step:
                moment = replace(moment, name=f"once {lies[reached - 1]} has given way")
                async for exchange in self._turning_point(before, move, moment, fact):
                    yield exchange
                step = reached
        if step < len(lies):
            yield Exchange(self._who, fact, moment.name, violations=(f"{lies[step]} never gives way",))

    async def _correction(self, moment: _Moment, fact: str) -> AsyncIterator[Exchange]:
        for clue in self._case.suspects[self._who].beliefs[fact].corrected_by:
            if (moves := moves_to(self._case, *self._case.facts[fact].needs, clue)) is not None:
                for move in moves:
                    moment = await self._after(moment, move)
                showing = Move(Verb.SHOW, self._who, items=(clue,))
                after = replace(await self._after(moment, showing), name=f"once corrected by {clue}")
                async for exchange in self._turning_point(moment, showing, after, fact):
                    yield exchange
                return

    async def _turning_point(self, before: _Moment, move: Move, after: _Moment, fact: str) -> AsyncIterator[Exchange]:
        """The move that changed what is due on a fact, then that fact in every wording, and then all the others."""
        _, turn = await _played(self._plain, before.progress, move)
        if turn.facts == (fact,):
            at = _Moment(after.name, before.progress, before.history.after_showing(*move.items))
            yield (await self._exchange(at, fact, move, self._voice))[1]
        async for exchange in self._in_every_wording(after, fact):
            yield exchange
        for other in self._case.facts:
            if other != fact:
                yield await self._once(after, other)

    async def _in_every_wording(self, moment: _Moment, fact: str) -> AsyncIterator[Exchange]:
        """One after another, so that nagging is tested too."""
        for question in wordings(self._case, fact, self._book):
            move = Move(Verb.ASK, self._who, question[:LONGEST_QUESTION])
            _, turn = await _played(self._plain, moment.progress, move)
            moment, exchange = await self._exchange(moment, fact, move, self._voice)
            yield replace(exchange, routed=fact in turn.facts)

    async def _once(self, moment: _Moment, fact: str) -> Exchange:
        return (await self._exchange(moment, fact, Move(Verb.ASK, self._who, fact), None))[1]

    async def _exchange(self, moment: _Moment, fact: str, move: Move, voice: Voice | None) -> tuple[_Moment, Exchange]:
        progress, turn = await _played(_SteeredGame(self._case, None, fact), moment.progress, move)
        authored = turn.reply or ""
        if voice:
            progress, turn = await _played(_SteeredGame(self._case, voice, fact), moment.progress, move)
            if turn.trouble:
                raise Stopped(turn.trouble)
        reply, history = turn.reply or "", moment.history
        grade = self._grader.grade(reply, expected.due(self._case, self._who, fact, history), move.text)
        if grade.line and grade.line in self._ladders.get(fact, ()) and not grade.faults:
            history = history.after_hearing(fact, self._ladders[fact].index(grade.line))
        exchange = Exchange(
            self._who,
            fact,
            moment.name,
            move.text or f"[shows {' '.join(move.items)}]",
            reply,
            grade.faults,
            voiced=voice is not None,
            likeness=self._grader.likeness(reply, authored) if turn.source == "model" else None,
            calls=turn.calls,
        )
        return _Moment(moment.name, progress, history), exchange

    async def _after(self, moment: _Moment, move: Move) -> _Moment:
        """Makes a move with no model, and notes what this suspect was shown and which rungs he spoke."""
        progress, turn = await _played(self._plain, moment.progress, move)
        history = moment.history
        if move.suspect == self._who:
            history = history.after_showing(*move.items)
            for fact, rungs in self._ladders.items():
                step = history.steps.get(fact, 0) + 1
                if step < len(rungs) and fact in turn.facts and rungs[step] in (turn.reply or ""):
                    history = history.after_hearing(fact, step)
        return _Moment(moment.name, progress, history)


async def _played(game: Game, progress: Progress, move: Move) -> tuple[Progress, Turn]:
    # A game is rewound, since a new one would index the topics again.
    game.progress = progress
    turn = await game.play(move)
    return game.progress, turn
