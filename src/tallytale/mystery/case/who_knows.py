"""Who knows what: the author's table of a case."""

from msgspec import Struct

from tallytale.knowledge.beliefs import NO_BELIEF
from tallytale.knowledge.ladders import threshold
from tallytale.mystery.case.shape import Inquiry, WrittenBelief


class Rung(Struct, frozen=True):
    id: str  # empty for a silence that can be broken
    claim: str
    break_by: tuple[tuple[str, ...], ...]
    gives_way_at: int
    details: dict[str, str]


class Cell(Struct, frozen=True):
    state: str
    says: str | None
    lies: list[Rung]
    corrected_by: tuple[str, ...]
    origin: str | None
    heard_from: str | None
    details: dict[str, str]  # of `says`
    corrected_says: str | None
    corrected_details: dict[str, str]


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
            {who: _cell(case, who, key) for who in case.suspects},
        )
        for key, fact in case.facts.items()
    ]


def _cell(case: Inquiry, who: str, fact: str) -> Cell:
    suspect, belief = case.suspects[who], case.beliefs[who].get(fact, NO_BELIEF)
    written = suspect.beliefs.get(fact) or WrittenBelief(state=belief.state)
    rungs = [
        Rung(
            lie.id or "",
            lie.claim,
            tuple(tuple(sorted(entry)) for entry in lie.entries),
            threshold(belief.lies, step, case.rules),
            suspect.lies[lie.id].details if lie.id else written.refusal_details,
        )
        for step, lie in enumerate(belief.lies)
    ]
    is_told = belief.state in ("known", "believes") or bool(rungs)
    return Cell(
        belief.state.value,
        belief.says if is_told else belief.refusal,
        rungs,
        tuple(belief.corrected_by),
        belief.origin,
        belief.heard_from,
        written.details if is_told else written.refusal_details,
        belief.corrected_says,
        written.corrected_details,
    )
