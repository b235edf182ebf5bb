"""A saga as readers get it. All of its words are in the pack's language."""

from enum import StrEnum

from msgspec import Struct


class QuoteKind(StrEnum):
    DIARY = "diary"
    LINE = "line"
    NARRATION = "narration"
    MEMORY = "memory"  # a life event
    REPLY = "reply"  # to the reckoning


class SagaQuote(Struct, frozen=True):
    """Story, which the ledger does not vouch for."""

    kind: QuoteKind
    character: str | None  # None for the arbiter
    source: str  # such as "Ada's diary, March"
    text: str
    year: int
    period: int
    leads_up: bool  # it came before the step, and is best read first


class SagaStep(Struct, frozen=True):
    id: str | None  # of a transaction (T), an assertion (A) or a life event (E). None for a diary entry
    year: int
    period: int
    date: str
    lead: str  # what the step is to the saga. It may be empty
    text: str  # what the record says
    hidden: bool
    parts_from_ledger: bool  # what was said, believed or judged here is not so
    transactions: tuple[str, ...]  # none if it was only said or believed, and is about no real deed
    quotes: tuple[SagaQuote, ...]


class Saga(Struct, frozen=True):
    id: str  # unique in its run. It may change as the run goes on
    pattern: str
    title: str
    characters: tuple[str, ...]  # the principals first
    transactions: tuple[str, ...]
    first_year: int
    last_year: int
    dates: str
    beginning: str
    who: str  # the principals, each with its role
    steps: tuple[SagaStep, ...]
    end: str  # how things stand, and who still believes what
