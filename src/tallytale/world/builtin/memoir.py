"""A character's life events for the year, true and deluded, and its answer to the reckoning."""

from collections.abc import Sequence

from tallytale.ledger.backing import claim_of
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import RANK, ContractState, Kind, Transaction, character
from tallytale.ledger.life_events import LifeEvent, Recollection
from tallytale.world.builtin.delusions import delusion_name
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.builtin.phrasing import Phrasing
from tallytale.world.builtin.telling import about_entry, side_of
from tallytale.world.minds.mind import Notice
from tallytale.world.period.players import ReckoningReply
from tallytale.world.setting.wording import claim_values, particulars

MOST_TRUE = 3
MOST_FANCIED = 2


def distil(me: Outlook, notices: Sequence[Notice]) -> list[Recollection]:
    setting, voice = me.setting, Phrasing(me)
    dated: list[tuple[int, Recollection]] = []
    for entry in (notice.entry for notice in notices):
        key = f"recall.{side_of(setting, me.who, entry)}"
        if len(dated) < MOST_TRUE and key in voice.words and (claim := _true_claim(me, entry)):
            text = voice.say(key, **_values(voice, entry), season=setting.season(entry.period))
            dated.append((entry.period, _recollection(me, text, claim, entry.period)))
            voice = Phrasing(me, [each.summary for _, each in dated])
    fancies = {entry.claim: entry.period for entry in me.view.mind.diaries if entry.claim}
    for claim in sorted(fancies, key=lambda claim: -len(claim.parties))[:MOST_FANCIED]:
        key = f"recall.fancy.{delusion_name(me.who, claim)}"
        text = voice.say(key, **claim_values(setting, claim), season=setting.season(fancies[claim]))
        if text:
            period = fancies[claim] if setting.season(fancies[claim]) in text else None
            dated.append((fancies[claim], _recollection(me, text, claim, period)))
            voice = Phrasing(me, [each.summary for _, each in dated])
    events = [recollection for _, recollection in sorted(dated, key=lambda pair: pair[0])]
    if len(events) < MOST_TRUE and me.view.purse:
        savings = Claim(ClaimKind.HOLDS, me.who, None, setting.money, me.view.purse)
        events.append(_recollection(me, voice.say("recall.savings", **claim_values(setting, savings)), savings))
    return events


def _values(voice: Phrasing, entry: Transaction) -> dict[str, object]:
    """A memoir gives names in full."""
    setting = voice.me.setting
    parties = entry.standing.parties if entry.standing else (entry.actor, entry.target)
    other = setting.name(next((who for who in parties if who != voice.me.who), None))
    return about_entry(voice, entry) | particulars(setting, entry) | {"other": other}


def _recollection(me: Outlook, text: str, claim: Claim, period: int | None = None) -> Recollection:
    return Recollection(
        text, (claim,), tuple(who for who in claim.parties if who != me.who), (period,) if period else ()
    )


def _true_claim(me: Outlook, entry: Transaction) -> Claim | None:
    if entry.kind is Kind.BREAKTHROUGH:
        rose = RANK in entry.received(character(me.who))
        return Claim(ClaimKind.RANK, me.who, amount=entry.rank if rose else entry.rank - 1)
    if entry.contract and entry.contract.state is ContractState.BREACHED:
        soured = me.setting.pack.reactions.get("cheated")
        return Claim(ClaimKind.RELATIONSHIP, me.who, entry.actor) if soured else None
    if entry.kind is Kind.SEIZE and entry.actor is None:
        return Claim(ClaimKind.SEIZE, None, me.who, *next(iter(entry.paid(character(me.who)).items())))
    if entry.kind is Kind.INVESTIGATE:
        return Claim(ClaimKind.INVESTIGATE, me.who)
    return claim_of(entry)


def face(me: Outlook, events: Sequence[LifeEvent]) -> ReckoningReply:
    doubted = [verdict.claim for event in events for verdict in event.verdicts if not verdict.confirmed]
    stubbornness = (35 + 8 * len(me.convictions)) * me.leaning(vain=1.5, fearful=1.2, violent=1.2, honest=0.4)
    clings = me.happens(min(85, stubbornness), "clings")
    voice, stance = Phrasing(me), "clings" if clings else "accepts"
    other = next((who for claim in doubted for who in claim.parties if who != me.who), None)
    about_them = voice.say(f"face.{stance}.about", name=voice.name(other)) if other else ""
    return ReckoningReply(clings, voice.join(voice.say(f"face.{stance}"), about_them))
