"""Which phrase tells of a transaction or a claim from one character's side, and what it may mention."""

from tallytale.ledger.claims import Claim
from tallytale.ledger.entries import Transaction
from tallytale.world.builtin.voice import Voice
from tallytale.world.stage import Stage
from tallytale.world.wording import claim_values, happening, particulars


def side_of(stage: Stage, who: str, entry: Transaction) -> str:
    """What happened, and then the part that `who` had in it."""
    if entry.contract:
        terms = entry.contract.terms
        part = "giver" if who == terms.giver else "taker" if who == terms.taker else "saw"
    elif entry.actor is None and entry.context.hidden:
        part = "unseen"
    else:
        part = "did" if who == entry.actor else "got" if who == entry.target else "saw"
    return f"{happening(stage, entry)}.{part}"


def period_of(stage: Stage, tick: int) -> int:
    return (tick - 1) % stage.periods + 1


def about_entry(voice: Voice, entry: Transaction) -> dict[str, object]:
    stage, parties = voice.me.stage, {"actor": entry.actor, "target": entry.target}
    values = particulars(stage, entry)
    if entry.contract:
        parties |= {"giver": entry.contract.terms.giver, "taker": entry.contract.terms.taker}
        values["due"] = stage.season(period_of(stage, entry.contract.due))
    return values | {part: voice.name(who) for part, who in parties.items() if who}


def about_claim(voice: Voice, claim: Claim) -> dict[str, object]:
    return claim_values(voice.me.stage, claim) | {"actor": voice.name(claim.actor), "target": voice.name(claim.target)}
