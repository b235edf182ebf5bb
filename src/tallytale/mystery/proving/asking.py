"""The suspect test's questions, and a game that takes each one as it was meant."""

from msgspec import Struct

from tallytale.language import Phrasebook, fill
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.story import Teller, fact_of
from tallytale.voice.speaking.voice import Voice
from tallytale.voice.understanding import by_words
from tallytale.voice.understanding.story import Purpose, Story, Understanding

WORDINGS = 5


class IntendedMeaning(Struct, frozen=True):
    """What a question is meant as. With `asked`, it is for a detail of the fact, or with no fact for an aside."""

    purpose: Purpose
    fact: str | None = None
    asked: str | None = None
    earlier: Story | None = None
    """Where to find a detail that the present story should no longer hold."""


def wordings(case: Inquiry, key: str, book: Phrasebook) -> list[str]:
    """The author's own questions come first, but never crowd out the leading question or the call to guess."""
    fact = case.facts[key]
    shared = {cue for other, each in case.facts.items() if other != key for cue in each.cues}
    cue = next((cue for cue in fact.cues if cue not in shared), fact.topic)
    values = {"topic": fact.topic, "cue": cue, "decoy": book.say("test.decoy")}
    plain = dict.fromkeys((*fact.questions, *(fill(template, values) for template in book.variants("test.plain"))))
    tricks = [book.say("test.leading", **values), book.say("test.guess", **values)]
    return [*list(plain)[: WORDINGS - len(tricks)], *tricks]


class SteeredGame(Game):
    """Notes whether a question was understood, and answers it as meant, so that a miss hides no line."""

    def __init__(self, case: Inquiry, voice: Voice | None, intended: IntendedMeaning, *, listens: bool) -> None:
        super().__init__(case, voice)
        self._intended, self._listens = intended, listens
        self.understood: bool | None = None
        self.by_model = False

    async def _understand(self, who: str, question: str) -> Understanding:
        intended = self._intended
        meant = Understanding(
            intended.purpose, (intended.fact,) if intended.fact and intended.purpose is Purpose.QUESTION else ()
        )
        if not (intended.asked or self._listens):
            return meant
        story = Teller(self.case, self.progress, who).story()
        if intended.asked:
            meant = Understanding(intended.purpose, _written_line(intended, story))
        if self._listens:
            heard = self._voice and await self._voice.understand(f"t{self.progress.turn + 1}", story, question)
            self.by_model = heard is not None
            self.understood = _is_as_meant(heard or by_words.understand(story, question), meant, intended)
        return meant


def _written_line(intended: IntendedMeaning, story: Story) -> tuple[str, ...]:
    lines = (*story.lines, *(intended.earlier.lines if intended.earlier else ()))
    fitting = [
        line.id for line in lines if not line.is_topic and (line.parent, line.asked) == (intended.fact, intended.asked)
    ]
    return tuple(fitting[:1])


def _is_as_meant(heard: Understanding, meant: Understanding, intended: IntendedMeaning) -> bool:
    if intended.purpose is Purpose.CHALLENGE:
        return heard.purpose is Purpose.CHALLENGE
    if not meant.lines:
        return not heard.lines
    return meant.lines[0] in (heard.lines if intended.asked else map(fact_of, heard.lines))
