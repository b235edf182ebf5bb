"""Blows and thefts as matters of knowledge: who knows of one, and what its traces prove."""

from msgspec.structs import replace

from tallytale.knowledge.beliefs import Belief, Lie, Origin, State
from tallytale.knowledge.lore import Lore, Matter
from tallytale.ledger.backing import claim_of
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import HEALTH, Kind, Trace, TraceKind, Transaction, owner
from tallytale.world.setting.secrets import CastSecret
from tallytale.world.setting.setting import Setting

WRONGS = (Kind.HARM, Kind.SEIZE)


def matter_of(deed: Transaction) -> Matter:
    return Matter(deed.year, deed.period, deed.context.place, deed.id)


def first_hand(deed: Transaction, who: str) -> Lore | None:
    """The doer of a hidden wrong conceals it. One who only noticed the loss knows a claim with no actor."""
    claim = claim_of(deed)
    if claim is None or not deed.noticed_by(who):
        return None
    if who == deed.actor:
        return Lore(claim, State.CONCEALED if deed.context.hidden else State.KNOWN, matter_of(deed), Origin.DONE)
    return Lore(claim if deed.seen_by(who) else replace(claim, actor=None), State.KNOWN, matter_of(deed), Origin.SEEN)


def of_a_secret(claim: Claim, state: State, origin: Origin) -> Lore:
    return Lore(claim, state, Matter(0, 0, None, claim.asset), origin)


def proved_by(trace: Trace) -> Lore | None:
    """Loot or stains on a person name the doer, and a secret's trace tells it. Others only rule people out."""
    if trace.kind is TraceKind.SECRET:
        return of_a_secret(Claim(ClaimKind.SECRET, trace.people[0], None, trace.origin), State.KNOWN, Origin.SHOWN)
    if trace.kind is not TraceKind.LOOT:
        return None
    kind = ClaimKind.HARM if trace.detail == HEALTH else ClaimKind.SEIZE
    claim = Claim(kind, owner(trace.holder), next(iter(trace.people), None), trace.detail)
    return Lore(claim, State.KNOWN, Matter(trace.year, trace.period, None, trace.origin), Origin.SHOWN)


def rules_out(setting: Setting, trace: Trace, who: str | None) -> bool:
    match trace.kind:
        case TraceKind.LOG:
            return who not in trace.people
        case TraceKind.MARK:
            return who in setting.cast and trace.detail not in setting.cast[who].marks
        case TraceKind.LOOT:
            return who != owner(trace.holder)
    return False


def clue_of(trace: Trace) -> str:
    return f"{trace.origin}-{trace.kind}"


def secret_of(deed: Transaction, admission: str = "", denial: str = "") -> Belief:
    """The doer's ladder. Its one lie is broken by the loot, or by the log and the mark together."""
    left = {trace.kind: f"{deed.id}-{trace.kind}" for trace in deed.traces}
    ways = ([TraceKind.LOOT], [TraceKind.LOG, TraceKind.MARK])
    break_by = [[left[kind] for kind in kinds] for kinds in ways if all(kind in left for kind in kinds)]
    return Belief(State.CONCEALED, admission, [Lie(denial, break_by)], origin=Origin.DONE)


def ladder_of(secret: CastSecret) -> Belief:
    """Its owner's ladder. Any one of its traces breaks the cover story."""
    lie = Lie(secret.declared.cover or "", [clue_of(secret.traces[0])])
    return Belief(State.CONCEALED, secret.declared.text, [lie], origin=Origin.DONE)
