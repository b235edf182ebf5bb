"""Chooses the phrase, and the values to fill it, for a transaction or a claim as one character saw it."""

from tallytale.ledger.claims import Claim
from tallytale.ledger.entries import Kind, Transaction, character
from tallytale.ledger.standings import SILENCE
from tallytale.world.builtin.phrasing import Phrasing
from tallytale.world.builtin.ties import sort_of
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import claim_values, describe_claim, happening, particulars


def side_of(setting: Setting, who: str, entry: Transaction) -> str:
    """What happened, and then the part that `who` had in it."""
    if (held := entry.standing) and who in held.parties and held.kind != SILENCE:
        sort, step = sort_of(setting.standings[held.kind]), "ended" if held.ended else "began"
        return f"{sort}.{step}.{'holder' if who == held.holder or held.mutual else 'other'}"
    if entry.favours and entry.kind is not Kind.EXTORT and who in (entry.actor, entry.target):
        return f"favour.{entry.favours[0].kind}.{'did' if entry.favours[0].by == who else 'got'}"
    if entry.kind is Kind.SENTENCE and entry.received(character(who)):
        return "restitution.paid"
    if entry.word:
        part = "did" if who == entry.word.actor else "got" if who == entry.word.target else "saw"
    elif entry.contract:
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
    both = entry.standing.parties if entry.standing else (entry.actor, entry.target)
    parties["other"] = next((who for who in both if who != voice.me.who), None)
    if entry.standing:
        values["standing"] = setting.label(entry.standing.kind)
    for favour in entry.favours[:1]:
        values["price"] = setting.things({p.asset: p.amount for p in entry.postings if p.amount > 0})
        if secret := setting.secrets.get(favour.about or ""):
            values["claim"] = describe_claim(setting, secret.claim)
    return values | {part: voice.name(who) for part, who in parties.items() if who}


def about_claim(voice: Phrasing, claim: Claim) -> dict[str, object]:
    return claim_values(voice.me.setting, claim) | {
        "actor": voice.name(claim.actor),
        "target": voice.name(claim.target),
    }


def about_place(voice: Phrasing, where: str | None) -> dict[str, object]:
    setting = voice.me.setting
    where = where or voice.me.view.me.home
    return {"place": setting.pack.places[where].name, "at": setting.at(where)}
