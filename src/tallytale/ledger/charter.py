"""A ledger's fixed configuration: which assets exist, and the limits on them."""

from collections.abc import Mapping

from msgspec import Struct

from tallytale.ledger.claims import ClaimKind
from tallytale.ledger.entries import Amounts, Posting, Way, is_thing, moving

LARGEST_AMOUNT = 10**15


class Flow(Struct, frozen=True):
    """The accounts through which an asset enters and leaves the world."""

    source: str
    sink: str
    transferable: bool = True


class ScaleLimits(Struct, frozen=True):
    limit: int
    step: int


class StandingLimits(Struct, frozen=True, omit_defaults=True):
    begins: frozenset[Way] = frozenset()
    ends: frozenset[Way] = frozenset()
    joins_two: bool = False
    mutual: bool = False
    unique: bool = False
    secret: bool = False
    counts_as: ClaimKind | None = None
    term: int = 0  # the longest, in periods; 0 for none
    closes: frozenset[str] = frozenset()  # places
    away: bool = False  # its holder has left the world's places
    tribute: int = 0  # the most that the other pays the holder at one time
    fine: int = 0  # this and the rest are the powers of an office
    restitution: int = 0
    may_begin: frozenset[str] = frozenset()
    may_end: frozenset[str] = frozenset()


THINGS = Flow("source:making", "sink:ruin")
BODILY = Flow("source:life", "sink:wear", transferable=False)


class Charter(Struct, frozen=True, omit_defaults=True):
    money: str
    assets: dict[str, Flow]
    scales: dict[str, ScaleLimits]
    yields: dict[str, Amounts]  # by place: the most that one attempt may gain
    mishap_harm: int
    standings: dict[str, StandingLimits] = {}
    periods: int = 0  # in a year
    findings: int = 0  # the most in a year
    loose: bool = False  # what lies at a place, and is none of its yields, may be picked up with no roll

    def is_thing(self, asset: str) -> bool:
        """A library's user may have given an ordinary asset such a name."""
        return is_thing(asset) and asset not in self.assets

    def flow(self, asset: str) -> Flow | None:
        return self.assets.get(asset) or (THINGS if is_thing(asset) else None)

    def issuing(self, amounts: Mapping[str, int], account: str) -> tuple[Posting, ...]:
        return tuple(p for a, n in amounts.items() for p in moving({a: n}, self.assets.get(a, THINGS).source, account))

    def retiring(self, amounts: Mapping[str, int], account: str) -> tuple[Posting, ...]:
        return tuple(p for a, n in amounts.items() for p in moving({a: n}, account, self.assets.get(a, THINGS).sink))
