"""The shapes of a seat's moves. Programs send these, so a field may be added but never changed."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StringConstraints

from tallytale.ledger.charter import LARGEST_AMOUNT
from tallytale.ledger.claims import ClaimKind
from tallytale.ledger.deals import LONGEST_TERM
from tallytale.ledger.entries import FavourKind
from tallytale.world.modelled.bargaining import LONGEST_TASK
from tallytale.world.period.intents import LONGEST_AIM
from tallytale.world.period.year_end import MOST_EVENTS
from tallytale.world.setting.records import Penalty, Tone

LONGEST_TEXT = 1000

Handle = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Writing = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_TEXT)]
Quantity = Annotated[int, Field(strict=True, ge=1, le=LARGEST_AMOUNT)]


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class ClaimForm(Form):
    kind: ClaimKind
    actor: Handle | None = None
    target: Handle | None = None
    item: Handle | None = None
    amount: Annotated[int, Field(strict=True, ge=-LARGEST_AMOUNT, le=LARGEST_AMOUNT)] | None = None


class HandOver(Form):
    auto: Literal[True]
    carry_on: StrictBool = False


class ActForm(Form):
    action: Handle
    target: Handle | None = None
    place: Handle | None = None
    item: Handle | None = None
    amount: Quantity | None = None
    aim: Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_AIM)] | None = None
    secretly: StrictBool = False
    force: StrictBool = False
    diary: Writing = ""
    believe: ClaimForm | None = None
    carry_on: StrictBool = False


class LotForm(Form):
    item: Handle
    amount: Quantity = 1


class FavourForm(Form):
    kind: FavourKind
    about: Handle | None = None
    holder: Handle | None = None


class OfferForm(Form):
    kind: Literal["gift", "trade", "beg", "demand", "lend", "borrow", "order", "hire"]
    to: Handle | None = None
    give: LotForm | None = None
    get: LotForm | None = None
    grant: FavourForm | None = None
    ask: FavourForm | None = None
    periods: Annotated[int, Field(strict=True, ge=1, le=LONGEST_TERM)] | None = None
    pledge: LotForm | None = None
    task: Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_TASK)] | None = None


class JudgementForm(Form):
    accused: Handle
    penalty: Penalty
    standing: Handle | None = None
    amount: Quantity | None = None


class SpeakForm(Form):
    say: Writing = ""
    tone: Tone = Tone.PLAIN
    accept: Quantity | None = None
    decline: Quantity | None = None
    offer: OfferForm | None = None
    claim: ClaimForm | None = None
    deny: ClaimForm | None = None
    report: ClaimForm | None = None
    judge: JudgementForm | None = None


class MemoryForm(Form):
    text: Writing = ""
    claim: ClaimForm | None = None


class RememberForm(Form):
    keep: list[Annotated[str, Field(coerce_numbers_to_str=True)]] = Field(default=[], max_length=MOST_EVENTS)
    add: list[MemoryForm] = Field(default=[], max_length=MOST_EVENTS)


class FaceForm(Form):
    clings: StrictBool
    say: Writing = ""
