"""Checks a transaction and posts it. Nothing else changes the books."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

import msgspec
from msgspec.structs import replace

from tallytale.ledger.books import Books
from tallytale.ledger.charter import LARGEST_AMOUNT, Charter
from tallytale.ledger.entries import Hand, Reason, Refusal, Transaction
from tallytale.ledger.guards import objection
from tallytale.ledger.interventions import bad_intervention

Entry = Transaction | Refusal

_canonical = msgspec.json.Encoder(order="sorted")


class Ledger:
    """Checks, numbers and chains transactions. All that it accepts or refuses is added to `journal`."""

    def __init__(self, charter: Charter, books: Books | None = None) -> None:
        self.charter = charter
        self.books = books or Books()
        self.year = 0
        self.period = 0
        self.journal: list[Entry] = []
        self._hand: Hand | None = None

    @property
    def next_id(self) -> str:
        return f"T{self.books.count + 1}"

    @property
    def now(self) -> int:
        """Periods since the world began."""
        return (self.year - 1) * self.charter.periods + self.period if self.year else 0

    def objection_to(self, draft: Transaction) -> Reason | None:
        return bad_intervention(draft, self._hand, self.charter) or objection(draft, self.books, self.charter, self.now)

    @contextmanager
    def in_the_hand_of(self, hand: Hand) -> Iterator[None]:
        """All that is posted meanwhile is marked as an intervention. At any other time the mark is refused."""
        self._hand = hand
        try:
            yield
        finally:
            self._hand = None

    def post(self, draft: Transaction) -> Entry:
        if self._hand:
            draft = replace(draft, intervention=self._hand)
        if reason := self.objection_to(draft):
            return self.refuse(reason, _as_request(draft), draft.context.scene)
        traces = tuple(replace(t, origin=self.next_id, year=self.year, period=self.period) for t in draft.traces)
        numbered = replace(
            draft, id=self.next_id, year=self.year, period=self.period, previous=self.books.head, hash="", traces=traces
        )
        entry = replace(numbered, hash=sha256(_canonical.encode(numbered)).hexdigest())
        self.books.apply(entry)
        self.journal.append(entry)
        return entry

    def refuse(self, reason: Reason, request: dict[str, Any], scene: str | None = None) -> Refusal:
        refusal = Refusal(self.year, self.period, reason, request, scene)
        self.journal.append(refusal)
        return refusal

    def unfit(self, amounts: Mapping[str, int]) -> Reason | None:
        """Why these amounts could not change hands, whoever held them."""
        for asset, amount in amounts.items():
            flow = self.charter.flow(asset)
            if flow is None or (self.charter.is_thing(asset) and asset not in self.books.things):
                return Reason.UNKNOWN_ASSET
            if not flow.transferable:
                return Reason.NOT_TRANSFERABLE
            if type(amount) is not int or not 0 < amount <= LARGEST_AMOUNT:
                return Reason.BAD_AMOUNT
        return None

    def drain(self) -> list[Entry]:
        drained, self.journal = self.journal, []
        return drained


def _as_request(draft: Transaction) -> dict[str, Any]:
    postings = msgspec.to_builtins(list(draft.postings))
    request = {"kind": draft.kind.value, "actor": draft.actor, "target": draft.target, "postings": postings}
    return request | ({"standing": draft.standing.kind} if draft.standing else {})
