"""How records change what each character holds. Only what a character perceived or was told gets in."""

from msgspec.structs import replace

from tallytale.knowledge import lore
from tallytale.knowledge.beliefs import Origin, State
from tallytale.knowledge.lore import Lore, Matter, Telling
from tallytale.ledger.claims import Claim
from tallytale.ledger.entries import Trace, Transaction
from tallytale.world.minds.deeds import WRONGS, first_hand, proved_by, rules_out
from tallytale.world.setting.records import Assertion
from tallytale.world.setting.setting import Setting


def from_entry(setting: Setting, held: list[Lore], entry: Transaction, who: str) -> list[Lore]:
    if entry.kind in WRONGS and (seen := first_hand(entry, who)):
        return lore.learn(held, seen)
    return from_trace(setting, held, entry.found, who) if entry.found and entry.seen_by(who) else held


def from_trace(setting: Setting, held: list[Lore], trace: Trace, who: str) -> list[Lore]:
    held = lore.give_up(
        held, lambda each: each.matter.transaction == trace.origin and rules_out(setting, trace, each.claim.actor)
    )
    proved = proved_by(trace)
    return lore.learn(held, proved) if proved and proved.claim.actor != who else held


def from_delusion(held: list[Lore], claim: Claim, year: int, period: int) -> list[Lore]:
    """A subjective memory is a belief. A guess at who did a real deed is a belief about that deed."""
    unsolved = (each for each in reversed(held) if each.claim.actor is None and lore.same_deed(each.claim, claim))
    if any(lore.agrees(each.claim, claim) for each in held):
        return held
    return lore.learn(held, Lore(claim, State.BELIEVES, next((each.matter for each in unsolved), Matter(year, period))))


def from_talk(setting: Setting, held: list[Lore], said: Assertion, who: str) -> list[Lore]:
    if who == said.claim.actor:
        return lore.admit(held, said.matter.transaction) if said.exposes else held
    if who in said.believed_by and said.denies:
        return lore.give_up(held, lambda each: lore.agrees(each.claim, said.claim))
    told = Lore(said.claim, State.BELIEVES, said.matter, Origin.HEARD, Telling(said.speaker, said.id, said.rumour))
    if said.proven and (who in said.believed_by or who == said.speaker):
        shown = replace(told, state=State.KNOWN, origin=Origin.SHOWN)
        return lore.learn(held, replace(shown, telling=None) if who == said.speaker else shown)
    if who in said.believed_by and not any(
        lore.agrees(each.claim, said.claim) and each.matter == said.matter for each in held
    ):
        held = lore.learn(held, told)
    for trace in said.shows:
        held = from_trace(setting, held, trace, who)
    return held
