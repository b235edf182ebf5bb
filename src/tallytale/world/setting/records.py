"""What a run stores besides the ledger's own entries. A field may be added, but never changed."""

from enum import StrEnum

from msgspec import Struct

from tallytale.knowledge.beliefs import Origin
from tallytale.knowledge.lore import Candour, Matter
from tallytale.ledger.claims import Claim
from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import Refusal, Terms, Trace, Transaction
from tallytale.ledger.life_events import LifeEvent

# Raised whenever the same pack, seed and replies would give different records.
RULES_VERSION = 2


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

    @property
    def last_step(self) -> int:
        return self.year_end(self.years)

    def year_end(self, year: int) -> int:
        """Step 0 is the opening. Each year then has a step for each period, and one for its end."""
        return year * (self.periods + 1)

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


class Intent(Struct, frozen=True, omit_defaults=True, tag="intent"):
    character: str
    action: str
    target: str | None = None
    place: str | None = None
    item: str | None = None
    amount: int = 0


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
    shows: tuple[Trace, ...] = ()  # this and the next are the engine's to fill in
    exposes: bool = False  # the evidence broke the lie of someone present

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


class Request(Struct, frozen=True, omit_defaults=True):
    """Something that the arbiter asks for, exactly as it was asked. Nothing in it has been checked."""

    kind: str
    actor: str | None = None
    target: str | None = None
    item: str | None = None
    amount: int = 0


class Ruling(Struct, frozen=True, tag="ruling"):
    scene: str
    narration: str
    requests: tuple[Request, ...]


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
    | Ruling
    | Roll
    | Transaction
    | Refusal
    | LifeEvent
    | Reckoning
    | Audited
)
