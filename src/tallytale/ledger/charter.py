"""A ledger's fixed configuration: which assets exist, and the limits on them."""

from collections.abc import Mapping

from msgspec import Struct

from tallytale.ledger.entries import Amounts, Posting, moving

LARGEST_AMOUNT = 10**15


class Flow(Struct, frozen=True):
    """The accounts through which an asset enters and leaves the world."""

    source: str
    sink: str
    transferable: bool = True


class ScaleLimits(Struct, frozen=True):
    limit: int
    step: int


BODILY = Flow("source:life", "sink:wear", transferable=False)


class Charter(Struct, frozen=True):
    money: str
    assets: dict[str, Flow]
    scales: dict[str, ScaleLimits]
    yields: dict[str, Amounts]  # by place: the most that one attempt may gain
    mishap_harm: int

    def issuing(self, amounts: Mapping[str, int], account: str) -> tuple[Posting, ...]:
        return tuple(p for a, n in amounts.items() for p in moving({a: n}, self.assets[a].source, account))

    def retiring(self, amounts: Mapping[str, int], account: str) -> tuple[Posting, ...]:
        return tuple(p for a, n in amounts.items() for p in moving({a: n}, account, self.assets[a].sink))
