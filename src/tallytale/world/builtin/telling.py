"""Chooses the phrase, and the values to fill it, for a transaction or a claim as one character saw it."""

from tallytale.ledger.claims import Claim
from tallytale.ledger.entries import Transaction
from tallytale.world.builtin.phrasing import Phrasing
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import claim_values, happening, particulars


def side_of(setting: Setting, who: str, entry: Transaction) -> str:
    """What happened, and then the part that `who` had in it."""
    if entry.contract:
        terms = entry.contract.terms
        part = "giver" if who == terms.giver else "taker" if who == terms.taker else "saw"
    elif entry.actor is None and entry.context.hidden:
        part = "unseen"
    else:
        part = "did" if who == entry.actor else "got" if who == entry.target else "saw"
    return f"{happening(setting, entry)}.{part}"


def period_of(setting: Setting, tick: int) -> int:
    return (tick - 1) % setting.periods + 1


def about_entry(voice: Phrasing, entry: Transaction) -> dict[str, object]:
    setting, parties = voice.me.setting, {"actor": entry.actor, "target": entry.target}
    values = particulars(setting, entry)
    if entry.contract:
        parties |= {"giver": entry.contract.terms.giver, "taker": entry.contract.terms.taker}
        values["due"] = setting.season(period_of(setting, entry.contract.due))
    return values | {part: voice.name(who) for part, who in parties.items() if who}


def about_claim(voice: Phrasing, claim: Claim) -> dict[str, object]:
    return claim_values(voice.me.setting, claim) | {
        "actor": voice.name(claim.actor),
        "target": voice.name(claim.target),
    }
