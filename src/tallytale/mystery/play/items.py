"""What the player holds, and can show or offer as proof."""

from functools import cache

from msgspec import Struct

from tallytale.knowledge.beliefs import testimony
from tallytale.language import Phrasebook
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.records import Progress


class Item(Struct, frozen=True):
    ref: str
    name: str
    text: str
    about: tuple[str, ...]
    clue: str | None  # None for a lie or a mistake, which break and prove nothing


@cache
def phrases(language: str) -> Phrasebook:
    return Phrasebook(language, "game")


def held_items(case: Inquiry, progress: Progress) -> dict[str, Item]:
    """By every reference that a move may use."""
    items = {}
    for number, note in enumerate(progress.notes, 1):
        said = note.statement
        clue = testimony(said.speaker, said.fact)
        item = Item(f"#{number}", clue_name(case, clue), said.line, (said.fact,), clue if note.is_true else None)
        items[item.ref] = items[clue] = item
    for key in progress.evidence:
        about = tuple(fact for fact, written in case.facts.items() if key in written.traces)
        items[key] = Item(key, case.evidence[key].name, case.evidence[key].text, about, key)
    return items


def clue_name(case: Inquiry, clue: str) -> str:
    if clue in case.evidence:
        return case.evidence[clue].name
    speaker, _, fact = clue.partition("/")
    return phrases(case.language).say("testimony", name=case.suspects[speaker].name, topic=case.facts[fact].topic)
