"""A cast's secrets as facts: each with an id, the claim that tells it, and the traces that prove it."""

from collections.abc import Mapping
from dataclasses import dataclass

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import Trace, TraceKind, character, place
from tallytale.world.pack.shape import CastMember, DeclaredSecret


@dataclass(frozen=True, slots=True)
class CastSecret:
    id: str
    owner: str
    declared: DeclaredSecret
    traces: tuple[Trace, ...]

    @property
    def claim(self) -> Claim:
        return Claim(ClaimKind.SECRET, self.owner, None, self.id)

    def trace_at(self, account: str, name: str | None) -> Trace:
        return Trace(TraceKind.SECRET, account, name, (self.owner,), self.id)


def secrets_of(cast: Mapping[str, CastMember]) -> dict[str, CastSecret]:
    secrets = (_secret(who, n, each) for who, member in cast.items() for n, each in enumerate(member.secrets, 1))
    return {secret.id: secret for secret in secrets}


def _secret(who: str, number: int, written: str | DeclaredSecret) -> CastSecret:
    """With no traces given, one is to be found on its owner."""
    declared = DeclaredSecret(text=written) if isinstance(written, str) else written
    bare = CastSecret(f"{who}.{number}", who, declared, ())
    traces = [bare.trace_at(place(t.place) if t.place else character(who), t.text) for t in declared.traces]
    return CastSecret(bare.id, who, declared, tuple(traces or [bare.trace_at(character(who), None)]))
