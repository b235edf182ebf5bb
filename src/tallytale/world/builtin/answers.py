"""How a character answers an offer, an assertion or a question."""

from tallytale.knowledge.beliefs import State
from tallytale.knowledge.lore import grounds_for
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import DealKind, Terms
from tallytale.world.builtin.bargains import can_afford, willingness
from tallytale.world.builtin.outlook import ENEMY, FRIEND, Outlook
from tallytale.world.builtin.phrasing import Phrasing
from tallytale.world.builtin.remarks import Remark
from tallytale.world.period import assertions
from tallytale.world.setting.records import Line, Tone


def tone_towards(me: Outlook, other: str) -> Tone:
    regard = me.regard(other)
    return Tone.SHARP if regard <= ENEMY else Tone.WARM if regard >= FRIEND else Tone.PLAIN


def to_offer(me: Outlook, line: Line, terms: Terms) -> Remark:
    number = line.number
    if line.shows and me.who == terms.giver:
        return _to_blackmail(me, line, terms)
    side = terms.kind.value
    if terms.kind in (DealKind.GIFT, DealKind.LOAN):
        side += ".giver" if me.who == terms.giver else ".taker"
    affordable = can_afford(me, terms)
    if affordable and me.happens(willingness(me, terms), "offer", number):
        return Remark(f"accept.{side}", Tone.WARM if side == "gift.taker" else Tone.PLAIN, accepts=number)
    if side == "gift.giver":
        return Remark(f"decline.{side}", Tone.SHARP, declines=number)
    return Remark(f"decline.{side}" if affordable else "decline.short", declines=number)


def _to_blackmail(me: Outlook, line: Line, terms: Terms) -> Remark:
    secrets = {lore.matter.transaction for lore in me.view.mind.lore if lore.state is State.CONCEALED}
    if not me.view.has(terms.gives):
        return Remark("decline.short", declines=line.number)
    if line.shows[0].origin in secrets and me.happens(70 * me.leaning(fearful=1.4, violent=0.5), "blackmail"):
        return Remark("accept.blackmail", accepts=line.number)
    return Remark("decline.blackmail", Tone.SHARP, declines=line.number)


def _to_accusation(me: Outlook, line: Line, claim: Claim) -> Remark:
    """The guilty deny it just as the innocent do, until the evidence breaks them."""
    own = grounds_for(me.view.mind.lore, claim)
    if line.exposes:
        return Remark("answer.exposed")
    if own and own.state is State.KNOWN and own.claim.actor == me.who:
        return Remark("answer.owned", Tone.SHARP)
    return Remark("answer.accused", Tone.SHARP, claim=claim, denies=True)


def to_claim(me: Outlook, line: Line, claim: Claim) -> Remark:
    speaker, grounds = line.speaker, grounds_for(me.view.mind.lore, claim)
    believes = assertions.believes(me.view, line)
    if line.denies:
        is_sure = grounds is not None and grounds.is_certain and grounds.claim.actor == claim.actor
        return (
            Remark("answer.denial.believed")
            if believes and not is_sure
            else Remark("answer.denial.doubted", Tone.SHARP)
        )
    if claim.actor == me.who and claim.kind in (ClaimKind.SEIZE, ClaimKind.HARM):
        return _to_accusation(me, line, claim)
    if grounds and grounds.is_certain and grounds.claim.actor:
        return Remark("answer.rumour.known" if grounds.claim.actor == claim.actor else "answer.rumour.doubted")
    if claim.kind is ClaimKind.CONFINED:
        return Remark("answer.confined")
    if claim.actor == speaker or claim.kind is ClaimKind.GIFT:
        return Remark("answer.boast.believed" if believes else "answer.boast.doubted")
    if claim.target == speaker:
        return Remark("answer.complaint.believed", Tone.WARM) if believes else Remark("answer.complaint.doubted")
    return Remark("answer.rumour.believed" if believes else "answer.rumour.doubted")


def to_topic(voice: Phrasing, line: Line, topic: str | None) -> Remark:
    """A line on no known topic, such as a model's, is answered by its tone."""
    me, view = voice.me, voice.me.view
    tone, goals = tone_towards(me, line.speaker), view.me.goals
    match topic:
        case None:
            return Remark(f"answer.tone.{line.tone}", Tone.SHARP if line.tone is Tone.SHARP else tone)
        case "challenge" | "taunt":
            return Remark(f"answer.{topic}", Tone.PLAIN if me.leaning(fearful=0, generous=0) == 0 else Tone.SHARP)
        case "peace" | "court":
            yields = me.happens((60 + 4 * me.regard(line.speaker)) * me.leaning(generous=1.5, violent=0.7), topic)
            return Remark(f"answer.{topic}.yes", Tone.WARM) if yields else Remark(f"answer.{topic}.no")
        case "repay" | "serve" | "dun" | "question":
            return Remark(f"answer.{topic}")
        case _ if tone is Tone.SHARP:
            return Remark("answer.rebuff", tone)
        case "health":
            return Remark("answer.health.bad" if view.health < 75 else "answer.health")
        case "money":
            return Remark("answer.money.bad" if me.spare < me.keep else "answer.money")
        case "ambition" if goal := next((g for g in goals if not g.target and g.kind != "truth"), None):
            return Remark("answer.ambition.goal", values={"goal": goal.text})
        case _:
            return Remark(f"answer.{topic}", Tone.WARM if topic == "praise" else Tone.PLAIN)
