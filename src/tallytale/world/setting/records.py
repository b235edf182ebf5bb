"""What a run stores besides the ledger's own entries. A field may be added, but never changed."""

from enum import StrEnum
from typing import Any

from msgspec import Struct

from tallytale.knowledge.beliefs import Origin
from tallytale.knowledge.lore import Candour, Matter
from tallytale.ledger.claims import Claim
from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import Hand, Refusal, Terms, Trace, Transaction
from tallytale.ledger.life_events import LifeEvent

# Raised whenever the same pack, seed and replies would give different records.
RULES_VERSION = 3

# The actions of an intent in the character's own words. A pack's ids have no spaces.
FREE_ATTEMPT, HIDDEN_ATTEMPT = FREE_ATTEMPTS = ("free attempt", "hidden attempt")
SMALL_CONTEXT = 4096
RECORDED_MODEL = "large-model-by-relay"  # of the run that ships with the package
FAREWELL = "farewell"  # the topic with which a seat leaves a talk


class Seated(Struct, frozen=True):
    """A character that is played from outside."""

    character: str
    since: int  # a step


class RunSettings(Struct, frozen=True, tag="settings"):
    """Stored with the first step, and again with any step from which they change."""

    seed: int
    years: int
    periods: int
    cast: int
    model: str | None = None
    arbiter_model: str | None = None
    leads: int | None = None  # how many of the cast a model plays; None for all
    rules: int = RULES_VERSION
    context: int = SMALL_CONTEXT  # the tokens that a prompt and its reply may fill
    seats: tuple[Seated, ...] = ()

    @property
    def last_step(self) -> int:
        return self.year_end(self.years)

    def year_end(self, year: int) -> int:
        """Step 0 is the opening. Each year then has a step for each period, and one for its end."""
        return year * (self.periods + 1)

    def is_period(self, step: int) -> bool:
        """And not the opening, or a year's end."""
        return step % (self.periods + 1) != 0

    def step_of(self, year: int, period: int) -> int:
        return self.year_end(year - 1) + period if year else 0

    def steps_of(self, year: int) -> range:
        return range(self.year_end(year - 1) + 1, self.year_end(year) + 1)

    def moment_of(self, step: int) -> tuple[int, int]:
        """The year and period of a step. The year's end counts as its last period."""
        year, offset = divmod(step - 1, self.periods + 1)
        return (year + 1, min(offset + 1, self.periods)) if step else (0, 0)


class Diary(Struct, frozen=True, omit_defaults=True, tag="diary"):
    year: int
    period: int
    character: str
    text: str
    claim: Claim | None = None  # what the writer has talked itself into
    plan: str | None = None  # None to keep the last one


class Intent(Struct, frozen=True, omit_defaults=True, tag="intent"):
    character: str
    action: str
    target: str | None = None
    place: str | None = None
    item: str | None = None
    amount: int = 0
    aim: str | None = None  # of a free attempt
    force: bool = False  # whether it means to lay hands on its target


class Scene(Struct, frozen=True, omit_defaults=True, tag="scene"):
    id: str
    year: int
    period: int
    place: str
    members: tuple[str, ...]
    hazard: str | None = None


class Tone(StrEnum):
    WARM = "warm"
    PLAIN = "plain"
    SHARP = "sharp"


class Penalty(StrEnum):
    NONE = "none"
    FINE = "fine"
    RESTITUTION = "restitution"
    IMPOSE = "impose"  # a standing
    STRIP = "strip"  # of a standing


class Judgement(Struct, frozen=True, omit_defaults=True):
    """What the holder of an office decides about someone, exactly as it was asked."""

    accused: str
    penalty: Penalty
    standing: str | None = None
    amount: int = 0  # money, or periods


class SeatCue(Struct, frozen=True, omit_defaults=True):
    """Whom a seat's line is spoken to, and what its words were taken to be about."""

    to: str
    topic: str | None = None  # None if its words ask for no answer
    about: str | None = None  # a person or a thing


class Line(Struct, frozen=True, omit_defaults=True, tag="line"):
    scene: str
    speaker: str
    text: str
    tone: Tone = Tone.PLAIN
    offer: Terms | None = None
    accepts: int | None = None  # the number of the line that made the offer
    declines: int | None = None
    claim: Claim | None = None
    number: int = 0
    denies: bool = False  # that the claim is so
    reports: bool = False  # the claim, to the holder of an office who is present
    judgement: Judgement | None = None
    shows: tuple[Trace, ...] = ()  # this and the rest are the engine's to fill in
    exhibits: tuple[str, ...] = ()  # things that say what the claim says, and are not real evidence
    exposes: bool = False  # the evidence broke the lie of someone present
    cue: SeatCue | None = None

    @property
    def presses(self) -> bool:
        """Whether a seat has said something that calls for an answer."""
        return self.cue is not None and self.cue.topic != FAREWELL and bool(self.cue.topic or self.offer or self.claim)

    @property
    def assertion(self) -> str:
        """The id that its claim has in the said log."""
        return f"A{self.scene[1:]}.{self.number}"


class Assertion(Struct, frozen=True, omit_defaults=True, tag="assertion"):
    """An entry in the said log. Only readers learn its candour."""

    id: str
    year: int
    period: int
    scene: str
    speaker: str
    claim: Claim
    candour: Candour
    matter: Matter
    rumour: str  # the first assertion in the chain of hearsay that this one continues
    heard_in: str | None = None
    origin: Origin | None = None  # of the speaker's own belief in it
    denies: bool = False
    backed_by: str | None = None
    believed_by: tuple[str, ...] = ()
    shows: tuple[Trace, ...] = ()
    proven: bool = False
    exposes: bool = False
    exhibits: tuple[str, ...] = ()


class Hearing(Struct, frozen=True, omit_defaults=True, tag="hearing"):
    """A charge before the holder of an office. Only readers learn whether it was true."""

    year: int
    period: int
    scene: str
    judge: str
    charge: Claim
    guilty: bool
    accuser: str | None = None  # None if the judge went by what it already held
    assertion: str | None = None
    deed: str | None = None  # the transaction or secret that the charge is about
    exhibits: tuple[str, ...] = ()
    sentence: str | None = None  # a transaction


class Request(Struct, frozen=True, omit_defaults=True):
    """Something that the arbiter asks for, exactly as it was asked. Nothing in it has been checked."""

    kind: str
    actor: str | None = None
    target: str | None = None
    item: str | None = None
    amount: int = 0
    text: str | None = None  # of a finding


class Stake(Struct, frozen=True, omit_defaults=True):
    """One effect of success or failure, exactly as it was asked. `StakeKind` says which fields each uses."""

    effect: str
    who: str | None = None
    about: str | None = None
    item: str | None = None
    amount: int = 0
    text: str | None = None


class Branch(Struct, frozen=True, omit_defaults=True):
    narration: str = ""
    effects: tuple[Stake, ...] = ()


class Difficulty(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    DESPERATE = "desperate"


class Stakes(Struct, frozen=True, omit_defaults=True):
    """What a free attempt risks and wins, as the arbiter asked before any roll."""

    character: str
    attribute: str | None = None
    difficulty: Difficulty = Difficulty.FAIR
    hidden: bool = False
    success: Branch = Branch()
    failure: Branch = Branch()
    impossible: str | None = None  # why it cannot be done


class Ruling(Struct, frozen=True, omit_defaults=True, tag="ruling"):
    scene: str
    narration: str
    requests: tuple[Request, ...]
    stakes: tuple[Stakes, ...] = ()


class Venture(Struct, frozen=True, omit_defaults=True, tag="venture"):
    """How an attempt with stakes turned out. It holds nothing of the other branch."""

    year: int
    period: int
    scene: str
    character: str
    action: str
    aim: str | None
    succeeded: bool | None  # None if it could not be tried
    narration: str
    told_to: tuple[str, ...]
    transactions: tuple[str, ...] = ()


class KnownFact(Struct, frozen=True):
    """Something that a character knows for certain, in the engine's words."""

    text: str
    transaction: str
    weight: int


class Reckoning(Struct, frozen=True, omit_defaults=True, tag="reckoning"):
    year: int
    character: str
    facts: tuple[KnownFact, ...]
    clings: bool = False
    reply: str | None = None


class Arrival(Struct, frozen=True, omit_defaults=True, tag="arrival"):
    """A newcomer. It comes before the entries that open its holdings."""

    year: int
    period: int
    character: str
    member: str  # as a pack would give it, in JSON
    succeeds: str | None = None


class Intervened(Struct, frozen=True, omit_defaults=True, tag="intervention"):
    """An intervention as it was asked for. It comes after the entries that carry it out, or after its refusal."""

    by: Hand
    due: int  # the first step in which it may be carried out
    request: dict[str, Any]
    number: int = 0  # among the owner's


class Audited(Struct, frozen=True, tag="audit"):
    """A year-end audit that came out clean. Any other stops the run."""

    year: int
    entries: int


Record = (
    RunSettings
    | Diary
    | Intent
    | Scene
    | Line
    | Assertion
    | Hearing
    | Ruling
    | Venture
    | Roll
    | Transaction
    | Refusal
    | LifeEvent
    | Reckoning
    | Arrival
    | Intervened
    | Audited
)
