"""A suspect's story: all that the suspect is willing to say at this moment, and nothing that is being kept back."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from msgspec import Struct

from tallytale.knowledge.beliefs import Origin, State, Values
from tallytale.language import capitalised
from tallytale.mystery.case.shape import Case, Inquiry
from tallytale.mystery.play.items import clue_name, phrases
from tallytale.mystery.play.records import Progress
from tallytale.voice.understanding.story import Showable, Story, StoryLine

MOST_FOLLOW_UPS = 5
_STATEMENTS_HELD = 12
# Whole sentences, and more than a date or a place alone.
_OPENING = re.compile(r".{40,}?[.!?](?=\s|$)|.{15,}?[。！？]|.+", re.DOTALL)


class Position(Struct, frozen=True):
    """Where a suspect stands on one fact. `key` changes whenever the line does, and its details fall with it."""

    key: str
    text: str | None = None
    details: Mapping[str, str] = {}
    reactions: Mapping[str, str] = {}
    values: Values = Values()
    origin: Origin | None = None
    heard_from: str | None = None


class Teller:
    """One suspect, at one moment of a game."""

    def __init__(self, case: Inquiry, progress: Progress, who: str) -> None:
        self._case, self._progress, self._who = case, progress, who
        self._suspect, self._sitting = case.suspects[who], progress.sitting(who)
        self._words = phrases(case.language)
        self._positions: dict[str, Position] = {}

    def story(self) -> Story:
        case, progress, read = self._case, self._progress, self._read()
        offered, in_hand = set(progress.topics), self.in_hand
        lines = []
        for key, fact in case.facts.items():
            position = self.position(key)
            topic = StoryLine(
                key,
                fact.topic,
                position.text,
                is_topic=True,
                cues=fact.cues,
                about=fact.about,
                then=fact.then,
                is_offered=key in offered,
                is_told=self.has_told(key),
                read=tuple(read.get(key, ())),
            )
            lines += [topic, *self._details(key, position)]
        lines += self._asides()
        for key in (key for key in in_hand if key in case.facts):
            lines += self._from_values(key, self.position(key))
        exhibits = {key: (case.evidence[key].name, *case.evidence[key].aliases) for key in progress.evidence}
        places = [(case.places[key].name, *case.places[key].aliases) for key in progress.places]
        heard = [(n, note) for n, note in enumerate(progress.notes, 1) if note.statement.speaker != self._who]
        return Story(
            case.language,
            self._who,
            {key: (suspect.name, *suspect.aliases) for key, suspect in case.suspects.items()},
            (*places, *exhibits.values()),
            tuple(lines),
            (
                *(Showable(key, names) for key, names in exhibits.items()),
                *(Showable(f"#{n}", (clue_name(case, note.clue),), True) for n, note in heard[-_STATEMENTS_HELD:]),
            ),
            self._sitting.exchanges,
            in_hand,
        )

    @property
    def in_hand(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(fact_of(line) or line for line in self._sitting.in_hand))

    def position(self, fact: str) -> Position:
        if fact not in self._positions:
            self._positions[fact] = self._position(fact)
        return self._positions[fact]

    def _position(self, fact: str) -> Position:
        belief, memory = self._case.beliefs[self._who].get(fact), self._sitting.memory
        if belief is None or belief.state is State.UNKNOWN:
            return Position(fact)
        written, step = self._suspect.beliefs[fact], memory.secret(fact).step
        if fact in memory.corrected:
            return Position(f"{fact}/corrected", belief.corrected_says, written.corrected_details)
        if step < len(belief.lies) and (lie := self._suspect.lies.get(belief.lies[step].id or "")):
            told = (lie.claim, lie.details, lie.reactions, belief.lies[step].values, lie.origin, lie.heard_from)
            return Position(f"{fact}/{step}", *told)
        if belief.state is State.CONCEALED and (not belief.lies or step < len(belief.lies)):
            return (
                Position(f"{fact}/{step}", belief.refusal, written.refusal_details)
                if belief.refusal
                else Position(fact)
            )
        said = (belief.says, written.details, written.reactions, belief.values, belief.origin, belief.heard_from)
        return Position(f"{fact}/{step}", *said)

    def has_told(self, fact: str) -> bool:
        position = self.position(fact)
        return position.text is not None and position.key in self._sitting.told

    def line(self, id: str) -> StoryLine | None:
        """A detail or an aside, if it still stands."""
        fact = fact_of(id)
        position = self.position(fact) if fact else None
        lines = (
            (*self._details(fact, position), *self._from_values(fact, position))
            if fact and position
            else self._asides()
        )
        return next((line for line in lines if line.id == id), None)

    def follow_ups(self) -> list[StoryLine]:
        """The details not yet heard of the lines in hand."""
        facts = (fact for fact in self.in_hand if fact in self._case.facts and self.has_told(fact))
        unheard = (line for fact in facts for line in self._details(fact, self.position(fact)) if not line.is_told)
        return list(islice(unheard, MOST_FOLLOW_UPS))

    def small_talk(self) -> Iterator[StoryLine]:
        """The writer's asides that have not yet been heard."""
        return (line for line in self._written_asides() if not line.is_told)

    def reaction_to(self, evidence: str) -> str | None:
        """One written for the line that now stands comes before one for any time."""
        facts = dict.fromkeys((*self.in_hand, *self._suspect.beliefs))
        written = (*(self.position(fact).reactions for fact in facts if self.has_told(fact)), self._suspect.reactions)
        return next((reactions[evidence] for reactions in written if evidence in reactions), None)

    def _line(self, id: str, asked: str, text: str, *, is_stopgap: bool = False, about: str | None = None) -> StoryLine:
        is_told, people = id in self._sitting.told, (about,) if about else ()
        return StoryLine(id, asked, text, parent=fact_of(id), about=people, is_told=is_told, is_stopgap=is_stopgap)

    def _details(self, fact: str, position: Position) -> Iterator[StoryLine]:
        for number, (asked, text) in enumerate(position.details.items() if position.text else ()):
            yield self._line(f"{position.key}/{number}", asked, text)

    def _from_values(self, fact: str, position: Position) -> Iterator[StoryLine]:
        if position.text is None:
            return
        case, values, say = self._case, position.values, self._words.say
        place = case.places[values.where].name if values.where in case.places else values.where
        source = (
            case.suspects[position.heard_from].name if position.heard_from in case.suspects else position.heard_from
        )
        # Few lies are given an origin, so one's own doings get the same answer whether they have one or not.
        origin = "own" if values.who == self._who else "heard_from" if source else position.origin or "unstated"
        texts = {
            "when": values.when and say("value.when", when=values.when),
            "where": place and say("value.where", where=place),
            "amount": values.amount and say("value.amount", amount=values.amount),
            "origin": say(f"value.origin.{origin}", source=source),
        }
        for part, text in texts.items():
            if text:
                yield self._line(f"{position.key}/{part}", say(f"asked.{part}"), capitalised(text), is_stopgap=True)

    def _written_asides(self) -> Iterator[StoryLine]:
        for number, (asked, text) in enumerate(self._suspect.asides.items()):
            yield self._line(f"/{number}", asked, text)

    def _asides(self) -> Iterator[StoryLine]:
        case, say = self._case, self._words.say
        yield from self._written_asides()
        for number, said in enumerate(self._sitting.improvised):
            yield StoryLine(improvised_id(number), said.question, said.reply, is_told=True)
        yield self._line("/self", say("asked.self"), self._suspect.intro or self._suspect.name, is_stopgap=True)
        for who, other in case.suspects.items():
            if who != self._who and other.intro:
                yield self._line(
                    f"/who/{who}", say("asked.other", name=other.name), other.intro, is_stopgap=True, about=who
                )
        # The rest of a briefing is the narrator's, and often speaks to the player.
        if isinstance(case, Case) and (opening := _OPENING.match(case.briefing)):
            yield self._line("/briefing", say("asked.briefing"), opening[0], is_stopgap=True)

    def _read(self) -> dict[str, list[str]]:
        case, held = self._case, set(self._progress.evidence)
        read: dict[str, list[str]] = {}
        for note in self._progress.notes:
            read.setdefault(note.statement.fact, []).append(note.statement.line)
        for key, fact in case.facts.items():
            for evidence in (case.evidence[trace] for trace in fact.traces if trace in held):
                read.setdefault(key, []).extend((evidence.name, *evidence.aliases, evidence.text))
        return read


def improvised_id(number: int) -> str:
    return f"/improvised/{number}"


def fact_of(line: str) -> str | None:
    """The id of a detail begins with its fact's, and that of an aside with a slash."""
    return line.partition("/")[0] or None
