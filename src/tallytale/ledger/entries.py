"""What the ledger is made of. These records are stored, so a field may be added but never changed."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.dice import Roll

Amounts = dict[str, int]

HEALTH = "health"
RANK = "rank"
FULL_HEALTH = 100
THING = "thing:"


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


def thing_id(key: str, name: str | None = None) -> str:
    """The asset that a thing is. One made in play carries its name, so that any entry can be read by itself."""
    return f"{THING}{key}:{name}" if name else f"{THING}{key}"


def is_thing(asset: str | None) -> bool:
    return asset is not None and asset.startswith(THING)


def thing_key(asset: str) -> str:
    """The pack's id for a thing, or the id of the transaction that made it."""
    return asset.split(":")[1]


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
    SUCCESS = "success"  # of an attempt with stakes. What came of it follows in entries of its own
    EXTORT = "extort"
    STANDING = "standing"
    SENTENCE = "sentence"  # a fine or restitution. Any other sentence is a standing
    MAKE = "make"
    TAKE = "take"
    HIDE = "hide"
    PLANT = "plant"
    DESTROY = "destroy"
    FIND = "find"
    ARRIVE = "arrive"
    LEAVE = "leave"  # for good. The ledger then treats the leaver as it does the dead
    WINDFALL = "windfall"  # this and the rest come only by an intervention
    LOSS = "loss"
    RUMOUR = "rumour"
    REVELATION = "revelation"  # of a secret


class Hand(StrEnum):
    """Who intervenes in a world."""

    OWNER = "owner"
    PACK = "pack"


class Rule(StrEnum):
    """The grounds, other than consent or a roll, on which something may leave a character."""

    DUES = "dues"
    UPKEEP = "upkeep"
    ESTATE = "estate"
    NATURE = "nature"
    SENTENCE = "sentence"
    TRIBUTE = "tribute"
    DECAY = "decay"
    INTERVENTION = "intervention"


class Way(StrEnum):
    """How a standing begins or ends."""

    CONSENT = "consent"  # of everyone in it
    ROLL = "roll"
    FAILURE = "failure"  # of its holder's own attempt
    POWER = "power"  # of an office
    WILL = "will"  # of either party alone
    SUCCESSION = "succession"  # to a vacancy
    TERM = "term"
    DECREE = "decree"  # of the pack, at the opening
    DEPARTURE = "departure"  # a party has died, or left for good
    INTERVENTION = "intervention"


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
    UNKNOWN_STANDING = "unknown_standing"
    UNKNOWN_SECRET = "unknown_secret"
    ALREADY_HELD = "already_held"
    NO_GROUNDS = "no_grounds"
    NO_POWER = "no_power"
    NO_CHARGE = "no_charge"
    PLACE_CLOSED = "place_closed"
    OUT_OF_REACH = "out_of_reach"
    ONE_GAIN = "one_gain"
    NO_GAIN_BY_FAILURE = "no_gain_by_failure"
    TOUCHES_THE_RECORD = "touches_the_record"
    TOO_MANY = "too_many"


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


class FavourKind(StrEnum):
    SECRET = "secret"
    SILENCE = "silence"
    STANDING = "standing"
    RELEASE = "release"  # from a standing
    FORGIVENESS = "forgiveness"  # of all that the other side owes


class Favour(Struct, frozen=True, omit_defaults=True):
    """Something other than goods that one side of a deal gives the other."""

    kind: FavourKind
    by: str
    about: str | None = None  # the id of the secret, or the kind of standing
    holder: str | None = None  # of the standing


class Terms(Struct, frozen=True, omit_defaults=True):
    """The giver hands over `gives`. The taker hands back `returns`: at once in a trade, later in a contract."""

    kind: DealKind
    giver: str
    taker: str
    gives: Amounts
    returns: Amounts = {}
    pledge: Amounts = {}
    periods: int = 0
    favours: tuple[Favour, ...] = ()  # given when the deal is struck
    task: str | None = None  # what a service is, in its proposer's words

    def other_than(self, who: str) -> str:
        return self.taker if who == self.giver else self.giver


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
    SECRET = "secret"


class Trace(Struct, frozen=True, omit_defaults=True):
    """Something left behind, lying with the account `holder` until it fades."""

    kind: TraceKind
    holder: str
    detail: str | None = None
    people: tuple[str, ...] = ()
    origin: str = ""  # the transaction that left it
    year: int = 0
    period: int = 0


class Standing(Struct, frozen=True, omit_defaults=True):
    """A lasting social fact about one character, or between two."""

    id: str  # of the transaction that began it
    kind: str
    holder: str
    other: str | None = None
    until: int = 0  # in periods since the world began; 0 for no term
    mutual: bool = False
    secret: bool = False
    counts_as: ClaimKind | None = None
    ended: bool = False

    @property
    def parties(self) -> tuple[str, ...]:
        return (self.holder, self.other) if self.other else (self.holder,)


class Thing(Struct, frozen=True, omit_defaults=True):
    """An asset of which there is one."""

    id: str
    holder: str  # an account
    trace: Trace | None = None  # the real evidence that it is
    shows: Claim | None = None  # what it was made or planted to say
    forger: str | None = None
    hidden_by: str | None = None  # who alone knows where it lies
    made: int = 0  # the year, if it was made in play


class Finding(Struct, frozen=True):
    """Something that a search made true, about a place, a faction, a thing or the time before the run."""

    finder: str
    about: str
    text: str
    year: int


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
    standing: Standing | None = None
    way: Way | None = None
    charge: Claim | None = None  # on which a sentence was passed, true or not
    favours: tuple[Favour, ...] = ()
    thing: Thing | None = None  # as the entry leaves it
    erased: Trace | None = None
    finding: Finding | None = None
    rank: int = 0  # the one that a breakthrough aims at
    word: Claim | None = None  # what its witnesses come to hear, true or not
    intervention: Hand | None = None  # the ledger's own mark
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
