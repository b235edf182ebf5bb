"""What the player holds, and can show or offer as proof."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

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


def held_item(case: Inquiry, progress: Progress, ref: str) -> Item | None:
    """By any reference that a move may use."""
    if ref in progress.evidence:
        about = tuple(fact for fact, written in case.facts.items() if ref in written.traces)
        return Item(ref, case.evidence[ref].name, case.evidence[ref].text, about, ref)
    for number, note in reversed(list(enumerate(progress.notes, 1))):
        if ref in (note.clue, f"#{number}"):
            said, clue = note.statement, note.clue if note.is_true else None
            return Item(f"#{number}", clue_name(case, note.clue), said.line, (said.fact,), clue)
    return None


def held_items(case: Inquiry, progress: Progress, refs: Iterable[str]) -> list[Item]:
    return [item for ref in refs if (item := held_item(case, progress, ref))]


def clue_name(case: Inquiry, clue: str) -> str:
    if clue in case.evidence:
        return case.evidence[clue].name
    speaker, _, fact = clue.partition("/")
    return phrases(case.language).say("testimony", name=case.suspects[speaker].name, topic=case.facts[fact].topic)
