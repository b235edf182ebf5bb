"""Who knows what: the author's table of a case."""

from msgspec import Struct

from tallytale.knowledge.beliefs import NO_BELIEF, Belief
from tallytale.knowledge.ladders import threshold
from tallytale.mystery.case.shape import Inquiry


class Rung(Struct, frozen=True):
    id: str
    claim: str
    break_by: tuple[tuple[str, ...], ...]
    gives_way_at: int


class Cell(Struct, frozen=True):
    state: str
    says: str | None
    lies: list[Rung]
    corrected_by: tuple[str, ...]
    origin: str | None
    heard_from: str | None


class FactRow(Struct, frozen=True):
    fact: str
    topic: str
    truth: str
    traces: tuple[str, ...]
    cites: tuple[str, ...]
    suspects: dict[str, Cell]


def who_knows_what(case: Inquiry) -> list[FactRow]:
    return [
        FactRow(
            key,
            fact.topic,
            fact.truth,
            fact.traces,
            fact.cites,
            {who: _cell(case, beliefs.get(key, NO_BELIEF)) for who, beliefs in case.beliefs.items()},
        )
        for key, fact in case.facts.items()
    ]


def _cell(case: Inquiry, belief: Belief) -> Cell:
    rungs = [
        Rung(
            lie.id or "",
            lie.claim,
            tuple(tuple(sorted(entry)) for entry in lie.entries),
            threshold(belief.lies, step, case.rules),
        )
        for step, lie in enumerate(belief.lies)
    ]
    is_told = belief.state in ("known", "believes") or bool(rungs)
    says = belief.says if is_told else belief.refusal
    return Cell(belief.state.value, says, rungs, tuple(belief.corrected_by), belief.origin, belief.heard_from)
