"""Understands a question by its words alone."""

from tallytale.voice.understanding.routing import Router, Topic
from tallytale.voice.understanding.story import Purpose, Story, Understanding


def understand(story: Story, question: str) -> Understanding:
    topics = [line for line in story.lines if line.is_topic]
    written = [Topic(line.id, line.asked, line.cues, line.about, line.then) for line in topics]
    route = Router(story.language, written, story.people, story.things).route(
        question,
        addressee=story.speaker,
        last=next(reversed(story.in_hand), None),
        offered=[line.id for line in topics if line.is_offered],
        heard={line.id: line.read for line in topics},
    )
    return Understanding(Purpose.QUESTION if route.facts else Purpose.UNCLEAR, route.facts, None, route.candidates)


def ranked(story: Story, question: str) -> list[str]:
    """The ids of the lines that have any word in common with a question, likeliest first."""
    found = understand(story, question)
    return [*found.lines, *found.candidates]
