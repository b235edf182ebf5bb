"""A turn in two forms: the player's event and the author's trace."""

from typing import Any

import msgspec
from msgspec import Struct

from tallytale.knowledge.questioning import Reaction
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.board import Entry, Exhibit, OpenTopic, Spot, entry, exhibit, open_topic, spot
from tallytale.mystery.play.items import held_items
from tallytale.mystery.play.records import Progress, Turn, Verb
from tallytale.voice.understanding.story import Purpose


class Event(Struct, frozen=True, omit_defaults=True):
    turn: int
    verb: Verb
    suspect: str | None = None
    name: str | None = None  # of the suspect or the place
    question: str | None = None
    items: tuple[str, ...] = ()  # the names of what was shown or offered as proof
    understood: tuple[OpenTopic, ...] = ()
    direction: str | None = None
    reply: str | None = None
    by_model: bool = False
    model_failed: bool = False
    choices: tuple[OpenTopic, ...] = ()
    description: str | None = None
    found: tuple[Exhibit, ...] = ()
    noted: tuple[Entry, ...] = ()
    new_topics: tuple[OpenTopic, ...] = ()
    new_places: tuple[Spot, ...] = ()
    worth_revisiting: tuple[Spot, ...] = ()
    hint: str | None = None
    solved: bool | None = None
    tries_left: int | None = None
    follow_ups: tuple[str, ...] = ()


def event(case: Inquiry, progress: Progress, turn: Turn) -> Event:
    """`progress` is the state after this turn, or after any later one."""
    move, place = turn.move, case.places.get(turn.move.place or "")

    def topics(facts: tuple[str, ...]) -> tuple[OpenTopic, ...]:
        return tuple(open_topic(case, progress, fact) for fact in facts if fact in progress.topics)

    understood = topics(turn.facts) if move.verb is Verb.ASK and _takes_up_a_topic(turn) else ()
    is_by_number = len(understood) == 1 and move.text.strip("#") in (str(understood[0].number), turn.facts[0])
    return Event(
        turn.number,
        move.verb,
        move.suspect,
        case.suspects[move.suspect].name if move.suspect else (place.name if place else None),
        turn.question or (understood[0].text if is_by_number else move.text or None),
        tuple(item.name for item in held_items(case, progress, [turn.shown] if turn.shown else move.items)),
        understood,
        turn.direction,
        turn.reply,
        turn.source == "model",
        turn.trouble is not None,
        topics(turn.choices),
        place.text if place else None,
        tuple(exhibit(case, key) for key in turn.found),
        tuple(entry(case, progress, number) for number in turn.noted),
        topics(turn.new_topics),
        tuple(spot(case, progress, key) for key in turn.new_places),
        tuple(spot(case, progress, key) for key in turn.worth_revisiting),
        turn.hint,
        turn.solved,
        turn.tries_left,
        turn.follow_ups,
    )


def _takes_up_a_topic(turn: Turn) -> bool:
    """As against going on with the one in hand."""
    told = {line.text for line in turn.lines}
    is_only_detail = bool(told) and told.isdisjoint(answer.line for answer in turn.answers)
    return turn.purpose in (None, Purpose.QUESTION) and not is_only_detail


def trace(turn: Turn) -> dict[str, Any]:
    """The author's view. With two answers, `state`, `lie` and `pressure` are those of the first."""
    move = turn.move
    line: dict[str, Any] = {"turn": turn.number, "move": move.verb.value}
    if move.verb in (Verb.ASK, Verb.SHOW):
        first = next(iter(turn.answers), None)
        line |= {
            "suspect": move.suspect,
            "reply": turn.reply,
            "facts": list(turn.facts),
            "state": first and first.state.value,
            "stance": first and first.stance.value,
            "lie": first and first.lie,
            "pressure": first.pressure if first else 0,
            "source": turn.source,
            "calls": turn.calls,
            "lines": [line.text for line in turn.lines],
            "cornered": any(answer.reaction is Reaction.CORNERED for answer in turn.answers),
        }
    if move.verb is Verb.SEARCH:
        line["found"] = list(turn.found)
    details = msgspec.to_builtins(move) | msgspec.to_builtins(turn)
    return line | {key: value for key, value in details.items() if key not in ("number", "verb", *line)}
