"""A model that works out what a question means. It sees the story with no labels, and returns only numbers."""

from collections.abc import Sequence
from functools import partial

import msgspec
from pydantic import BaseModel, Field

from tallytale.language import Phrasebook
from tallytale.models.budget import estimate_tokens
from tallytale.models.calls import BadReply, Prompt
from tallytale.models.replies import one_line, parse_json
from tallytale.models.schema import integer, listing, one_of, record, text
from tallytale.voice.speaking import prompts
from tallytale.voice.speaking.calibration import Calibration, Examiner, Item
from tallytale.voice.speaking.prompts import quoted
from tallytale.voice.understanding import by_words
from tallytale.voice.understanding.story import MOST_LINES, Exchange, Purpose, Showable, Story, StoryLine, Understanding

STORY_TOKENS = 2400  # so that the whole request fits a context of 4,000
LONGEST_LISTED = 200
MOST_HELD = 30
MOST_NAMES = 4


class _Meaning(BaseModel):
    kind: Purpose
    lines: list[int] = Field(default=[], max_length=20)
    exhibit: int | None = None


class Listener:
    def __init__(self, examiner: Examiner) -> None:
        self._examiner = examiner
        self._book = Phrasebook(examiner.language, "voice")

    async def calibrate(self, key: str, *, afresh: bool = False) -> Calibration:
        return await self._examiner.result("understanding", partial(self._is_right, key), afresh=afresh)

    async def understand(self, key: str, story: Story, question: str) -> Understanding | None:
        lines, held = self._shortlist(story, question), story.held[:MOST_HELD]
        prompt = self._prompt(key, story, question, lines, held)
        return await self._examiner.connection.ask(prompt, partial(_parsed, lines, held))

    async def _is_right(self, key: str, number: int, item: Item) -> bool:
        written = self._examiner.tests["story"] | {"language": self._book.language}
        story = msgspec.convert(written, Story, strict=False)
        if before := next((line for line in story.lines if line.id == item.get("after")), None):
            exchange = Exchange(before.asked, before.text or "")
            story = msgspec.structs.replace(story, exchanges=(exchange,), in_hand=(before.id,))
        found = await self.understand(f"{key}/calibration{number}", story, item["ask"])
        if (
            found is None
            or found.shown != item.get("shows")
            or found.purpose not in item.get("kinds", Purpose.__members__.values())
        ):
            return False
        # A detail may come with its line, and a challenge or an exhibit with the line that it is aimed at.
        answers = [line for line in found.lines if line not in item.get("may", ())]
        return answers == list(item.get("lines", ()))

    def _shortlist(self, story: Story, question: str) -> Sequence[StoryLine]:
        """Words choose among the lines of a story that is too long for the prompt."""
        costs = {line.id: estimate_tokens(self._listed(line, 0, 0)) for line in story.lines}
        if sum(costs.values()) <= STORY_TOKENS:
            return story.lines
        parents = {line.id: line.parent for line in story.lines}
        at_hand = (line.id for line in story.lines if (line.parent or line.id) in story.in_hand)
        headings = (line.id for line in story.lines if line.parent is None and line.is_offered)
        chosen, room = set[str](), STORY_TOKENS
        for key in (*at_hand, *by_words.ranked(story, question), *headings, *costs):
            wanted = {key, parents[key] or key} - chosen
            if (cost := sum(costs[each] for each in wanted)) <= room:
                chosen, room = chosen | wanted, room - cost
        return [line for line in story.lines if line.id in chosen]

    def _listed(self, line: StoryLine, number: int, parent: int) -> str:
        kind = "detail" if line.parent else "line" if line.text else "nothing"
        asked, answer = one_line(line.asked, LONGEST_LISTED), one_line(line.text or "", LONGEST_LISTED)
        listed = self._book.say(f"listen.{kind}", number=number, parent=parent, asked=asked, text=answer)
        return self._book.say("listen.stopgap", line=listed) if line.is_stopgap else listed

    def _prompt(
        self, key: str, story: Story, question: str, lines: Sequence[StoryLine], held: Sequence[Showable]
    ) -> Prompt:
        say, numbers = self._book.say, {line.id: number for number, line in enumerate(lines, 1)}
        people = {who: " / ".join(names[:MOST_NAMES]) for who, names in story.people.items()}
        listed = (self._listed(line, numbers[line.id], numbers.get(line.parent or "", 0)) for line in lines)
        exhibits = "\n".join(f"{number}. {' / '.join(each.names[:MOST_NAMES])}" for number, each in enumerate(held, 1))
        in_hand = ", ".join(str(numbers[key]) for key in story.in_hand if key in numbers)
        parts = [
            say("listen.story", name=people[story.speaker], people="; ".join(people.values()), lines="\n".join(listed)),
            say("listen.held", held=exhibits) if held else "",
            prompts.conversation(self._book, story.exchanges, story.people[story.speaker][0]),
            say("listen.in_hand", numbers=in_hand) if in_hand else "",
            say("listen.task", question=quoted(question, prompts.LONGEST_QUESTION)),
        ]
        schema = record(
            meaning=text(300),
            kind=one_of(Purpose),
            lines=listing(integer(1, 999), MOST_LINES),
            exhibit=integer(0, MOST_HELD),
        )
        user = "\n\n".join(filter(None, parts))
        return Prompt(
            f"{key}/understand", "understanding", say("listen.system"), user, schema, 250, "", self._examiner.model
        )


def _parsed(lines: Sequence[StoryLine], held: Sequence[Showable], reply: str) -> Understanding:
    meaning = parse_json(reply, _Meaning)
    numbers, exhibit = [number for number in dict.fromkeys(meaning.lines) if number], meaning.exhibit or 0
    if not (all(0 < number <= len(lines) for number in numbers) and 0 <= exhibit <= len(held)):
        raise BadReply("there is no such number")
    chosen = tuple(lines[number - 1].id for number in numbers[:MOST_LINES])
    if meaning.kind is Purpose.EVIDENCE and not exhibit:
        # Evidence that the player does not hold is a bluff.
        return Understanding(Purpose.CHALLENGE, chosen)
    return Understanding(meaning.kind, chosen, held[exhibit - 1].ref if exhibit else None)
