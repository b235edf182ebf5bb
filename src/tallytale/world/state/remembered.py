"""The transactions against which talk is judged: all of this year's, and older ones that somebody remembers."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from tallytale.knowledge.lore import Matter
from tallytale.ledger.backing import CLAIM_KIND_OF, bears_out, sizeless_kinds
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import Kind, Transaction
from tallytale.world.minds.deeds import WRONGS


class RememberedEntries:
    def __init__(self, entries: Iterable[Transaction] = ()) -> None:
        self.by_id: dict[str, Transaction] = {}
        self._by_party: dict[tuple[ClaimKind, str | None], list[Transaction]] = {}
        for entry in entries:
            self.add(entry)

    def add(self, entry: Transaction) -> None:
        named = CLAIM_KIND_OF.get(entry.kind) if entry.kind is not Kind.STANDING else None
        for kind in filter(None, [named, *(sizeless_kinds(entry) if entry.target else ())]):
            self.by_id[entry.id] = entry
            for party in (entry.actor, entry.target):
                self._by_party.setdefault((kind, party), []).append(entry)

    def bearing_out(self, claim: Claim, until: Matter | None = None) -> Transaction | None:
        """The latest. A deed done since `until` does not make true what was said of that time."""
        entries = self._by_party.get((claim.kind, claim.parties[0]), ()) if claim.parties else ()
        earlier = (e for e in reversed(entries) if not until or (e.year, e.period) <= (until.year, until.period))
        return next((entry for entry in earlier if bears_out(entry, claim)), None)

    def worth_keeping(self, year: int, remembered: Collection[str | None]) -> list[Transaction]:
        """At the end of a year: its wrongs, and whatever is still in somebody's mind."""
        return [
            replace(entry, roll=None, asked={}, previous="", hash="")
            for key, entry in self.by_id.items()
            if key in remembered or (entry.year == year and (entry.kind in WRONGS or sizeless_kinds(entry)))
        ]
