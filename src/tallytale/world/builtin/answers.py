"""How a character answers an offer, an assertion or a question."""

from tallytale.knowledge.beliefs import State
from tallytale.knowledge.lore import grounds_for
from tallytale.ledger.claims import WRONGDOING, Claim, ClaimKind
from tallytale.ledger.entries import DealKind, FavourKind, Terms, is_thing
from tallytale.world.builtin.bargains import can_afford, willingness
from tallytale.world.builtin.judging import judge
from tallytale.world.builtin.outlook import ENEMY, FRIEND, Outlook
from tallytale.world.builtin.phrasing import Phrasing, cast_words
from tallytale.world.builtin.remarks import Remark, verdict
from tallytale.world.period import assertions
from tallytale.world.setting.records import Line, Penalty, Tone


def tone_towards(me: Outlook, other: str) -> Tone:
    regard = me.regard(other)
    return Tone.SHARP if regard <= ENEMY else Tone.WARM if regard >= FRIEND else Tone.PLAIN


def to_offer(me: Outlook, line: Line, terms: Terms) -> Remark:
    number = line.number
    favour = next(iter(terms.favours), None)
    sells_silence = favour and favour.kind is FavourKind.SILENCE and favour.by != me.who
    if (line.shows or sells_silence) and me.who == terms.giver:
        return _to_blackmail(me, line, terms)
    side = terms.kind.value
    if terms.kind in (DealKind.GIFT, DealKind.LOAN):
        side += ".giver" if me.who == terms.giver else ".taker"
    if favour:
        side = f"{favour.kind}.{'asked' if favour.by == me.who else 'offered'}"
        side = side if f"accept.{side}" in cast_words(me.setting) else "favour"
    elif any(map(is_thing, terms.gives)) and me.who == terms.giver and terms.returns:
        if not me.view.has(terms.gives):
            return Remark("decline.gone", declines=number)
        side = "thing"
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
    fear = 0 if not secrets else 80 if line.shows and line.shows[0].origin in secrets else 55
    if me.happens(fear * me.leaning(fearful=1.4, vain=1.2, violent=0.5, honest=0.6), "blackmail"):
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


def _to_own_secret(me: Outlook, line: Line, claim: Claim) -> Remark:
    own, secret = grounds_for(me.view.mind.lore, claim), me.setting.secrets.get(claim.asset or "")
    if secret and line.exposes:
        return Remark("answer.secret.exposed", values={"text": secret.declared.text}, claim=claim)
    if own and own.state is State.KNOWN:
        return Remark("answer.owned", Tone.SHARP)
    cover = secret.declared.cover if secret else None
    key = "answer.secret.cover" if cover else "answer.secret.denied"
    return Remark(key, Tone.SHARP, {"text": cover}, claim=claim, denies=True)


def to_report(voice: Phrasing, line: Line, charge: Claim) -> Remark:
    return verdict(voice, *judge(voice.me, line, charge))


def to_judgement(me: Outlook, line: Line) -> Remark:
    passed = line.judgement and line.judgement.penalty is not Penalty.NONE
    is_accused = line.judgement and line.judgement.accused == me.who
    key = f"answer.{'sentence' if passed else 'dismissal'}.{'accused' if is_accused else 'accuser'}"
    return Remark(key, Tone.SHARP if bool(passed) == bool(is_accused) else Tone.PLAIN)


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
    if claim.actor == me.who and claim.kind in WRONGDOING:
        return _to_accusation(me, line, claim)
    if claim.kind is ClaimKind.SECRET and claim.actor in (me.who, speaker):
        return _to_own_secret(me, line, claim) if claim.actor == me.who else Remark("answer.secret.owned")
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
        case "gone":
            return Remark("answer.tone.plain")
        case "repay" | "serve" | "dun" | "question" | "put_off":
            return Remark(f"answer.{topic}")
        case _ if "." in topic:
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
