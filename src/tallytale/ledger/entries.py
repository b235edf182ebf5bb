"""What the ledger is made of. These records are stored, so a field may be added but never changed."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct

from tallytale.ledger.dice import Roll

Amounts = dict[str, int]

HEALTH = "health"
RANK = "rank"
FULL_HEALTH = 100


def character(who: str) -> str:
    return f"character:{who}"


def place(where: str) -> str:
    return f"place:{where}"


def faction(which: str) -> str:
    return f"faction:{which}"


def escrow(contract: str) -> str:
    return f"escrow:{contract}"


def owner(account: str) -> str:
    return account.partition(":")[2]


class Kind(StrEnum):
    HARM = "harm"
    SEIZE = "seize"
    GIFT = "gift"
    TRADE = "trade"
    TRANSFER = "transfer"
    RELATIONSHIP = "relationship"
    OPENING = "opening"
    GATHER = "gather"
    CRAFT = "craft"
    CONSUME = "consume"
    HEAL = "heal"
    TRAIN = "train"
    BREAKTHROUGH = "breakthrough"
    MOVE = "move"
    INVESTIGATE = "investigate"
    CONTRACT = "contract"
    MARKET = "market"
    SUPPLY = "supply"
    ATTEMPT = "attempt"
    MISHAP = "mishap"
    INJURY = "injury"
    DEATH = "death"


class Rule(StrEnum):
    """The grounds, other than consent or a roll, on which something may leave a character."""

    DUES = "dues"
    UPKEEP = "upkeep"
    ESTATE = "estate"
    NATURE = "nature"


class Reason(StrEnum):
    """Why a request was refused."""

    BAD_AMOUNT = "bad_amount"
    UNBALANCED = "unbalanced"
    UNKNOWN_ASSET = "unknown_asset"
    UNKNOWN_ACCOUNT = "unknown_account"
    UNKNOWN_CHARACTER = "unknown_character"
    UNKNOWN_SCALE = "unknown_scale"
    UNKNOWN_REQUEST = "unknown_request"
    UNKNOWN_OFFER = "unknown_offer"
    NOT_TRANSFERABLE = "not_transferable"
    INSUFFICIENT_HOLDINGS = "insufficient_holdings"
    NO_CONSENT = "no_consent"
    ALREADY_SETTLED = "already_settled"
    DEAD = "dead"
    SELF_DEALING = "self_dealing"
    ILLEGAL_STEP = "illegal_step"
    NOT_IN_SCENE = "not_in_scene"
    NOT_ATTEMPTED = "not_attempted"
    NOT_IN_STOCK = "not_in_stock"
    NOT_ELIGIBLE = "not_eligible"
    NO_TARGET = "no_target"
    ARBITER_CANNOT_CREATE = "arbiter_cannot_create"


class Posting(Struct, frozen=True):
    account: str
    asset: str
    amount: int


def moving(amounts: Mapping[str, int], origin: str, destination: str) -> tuple[Posting, ...]:
    return tuple(
        posting
        for asset, amount in amounts.items()
        for posting in (Posting(origin, asset, -amount), Posting(destination, asset, amount))
    )


class InjuryState(StrEnum):
    FRESH = "fresh"
    HEALING = "healing"
    WORSENING = "worsening"
    HEALED = "healed"
    LASTING = "lasting"
    FATAL = "fatal"


class Injury(Struct, frozen=True):
    id: str  # of the transaction that dealt it
    bearer: str
    severity: int
    state: InjuryState


class DealKind(StrEnum):
    GIFT = "gift"
    TRADE = "trade"
    LOAN = "loan"
    DELIVERY = "delivery"
    SERVICE = "service"


class Terms(Struct, frozen=True, omit_defaults=True):
    """The giver hands over `gives`. The taker hands back `returns`: at once in a trade, later in a contract."""

    kind: DealKind
    giver: str
    taker: str
    gives: Amounts
    returns: Amounts = {}
    pledge: Amounts = {}
    periods: int = 0


class ContractState(StrEnum):
    OFFERED = "offered"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    LAPSED = "lapsed"
    FULFILLED = "fulfilled"
    BREACHED = "breached"
    CANCELLED = "cancelled"


class Contract(Struct, frozen=True):
    id: str
    terms: Terms
    due: int  # in periods since the world began
    state: ContractState


class TraceKind(StrEnum):
    WOUND = "wound"
    MARK = "mark"
    LOOT = "loot"
    LOG = "log"


class Trace(Struct, frozen=True, omit_defaults=True):
    """Something left behind, lying with the account `holder` until it fades."""

    kind: TraceKind
    holder: str
    detail: str | None = None
    people: tuple[str, ...] = ()
    origin: str = ""  # the transaction that left it
    year: int = 0
    period: int = 0


class Context(Struct, frozen=True, omit_defaults=True):
    """Where a transaction happened, what led to it, and who knows of it."""

    place: str | None = None
    scene: str | None = None
    cause: str | None = None  # the pack's action or hazard, or the occasion of a rule
    hidden: bool = False
    witnesses: tuple[str, ...] = ()
    noticed_by: tuple[str, ...] = ()  # know that it happened, but not who did it


class Transaction(Struct, frozen=True, omit_defaults=True, tag="transaction"):
    kind: Kind
    actor: str | None = None
    target: str | None = None
    postings: tuple[Posting, ...] = ()
    context: Context = Context()
    consent: tuple[str, ...] = ()
    rule: Rule | None = None
    roll: Roll | None = None
    asked: Amounts = {}
    deal: str | None = None
    shifts: Amounts = {}
    injury: Injury | None = None
    contract: Contract | None = None
    traces: tuple[Trace, ...] = ()
    found: Trace | None = None
    rank: int = 0  # the one that a breakthrough aims at
    id: str = ""
    year: int = 0
    period: int = 0
    previous: str = ""
    hash: str = ""

    def received(self, account: str) -> Amounts:
        return {p.asset: p.amount for p in self.postings if p.account == account and p.amount > 0}

    def paid(self, account: str) -> Amounts:
        return {p.asset: -p.amount for p in self.postings if p.account == account and p.amount < 0}

    def seen_by(self, who: str) -> bool:
        """Whether `who` knows all of it, the doer included."""
        return who == self.actor or who in self.context.witnesses or (who == self.target and not self.context.hidden)

    def noticed_by(self, who: str) -> bool:
        return who in self.context.noticed_by or self.seen_by(who)


class Refusal(Struct, frozen=True, omit_defaults=True, tag="refusal"):
    year: int
    period: int
    reason: Reason
    request: dict[str, Any]
    scene: str | None = None
