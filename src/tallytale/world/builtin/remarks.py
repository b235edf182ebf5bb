"""What a character brings up in talk. Each source of remarks gives them with their weights."""

from collections.abc import Iterator

from msgspec import Struct

from tallytale.knowledge.beliefs import Origin, State
from tallytale.knowledge.lore import agrees
from tallytale.ledger.claims import WRONGDOING, Claim, ClaimKind
from tallytale.ledger.entries import DealKind, Terms
from tallytale.world.builtin.bargains import proposals
from tallytale.world.builtin.delusions import delusion_name
from tallytale.world.builtin.errands import PRIVATE, errand_under_way
from tallytale.world.builtin.judging import sentence
from tallytale.world.builtin.outlook import ENEMY, FRIEND
from tallytale.world.builtin.phrasing import Phrasing
from tallytale.world.builtin.telling import about_claim, period_of
from tallytale.world.builtin.ties import sort_of
from tallytale.world.builtin.topics import SMALL_TALK
from tallytale.world.pack.acts import Act
from tallytale.world.pack.shape import Trait
from tallytale.world.setting.records import Intent, Judgement, Tone
from tallytale.world.setting.wording import describe_claim, term_values

GOSSIP_IN_MIND = 6

_OFFER_TONES = dict.fromkeys(("gift", "join", "forgive"), Tone.WARM)
_OFFER_TONES |= dict.fromkeys(("extort", "blackmail", "silence"), Tone.SHARP)
_OFFER_WEIGHTS = {"borrow": 30, "blackmail": 40, "extort": 6, "sell": 2, "order": 10, "lend": 4, "hire": 1.5, "gift": 1}


class Remark(Struct, frozen=True):
    key: str
    tone: Tone = Tone.PLAIN
    values: dict[str, object] = {}
    offer: Terms | None = None
    claim: Claim | None = None
    accepts: int | None = None
    declines: int | None = None
    denies: bool = False
    reports: bool = False
    judgement: Judgement | None = None


Weighted = Iterator[tuple[float, Remark]]


def errand(voice: Phrasing, intent: Intent | None, other: str, *, is_alone: bool) -> Remark | None:
    """What it came to say, if it came for more than a talk."""
    me = voice.me
    if not intent or intent.target != other:
        return None
    match me.setting.act_of(intent.action):
        case Act.ATTACK:
            return Remark("ask.challenge", Tone.SHARP)
        case Act.INVESTIGATE:
            return Remark("ask.question")
        case Act.HONOUR:
            owed = next((c.terms.returns for c in me.debts if c.terms.giver == other), {})
            return Remark("ask.repay" if owed else "ask.serve", values={"things": me.setting.things(owed)})
        case Act.GIVE if intent.item:
            return _offering(voice, "gift", Terms(DealKind.GIFT, me.who, other, {intent.item: intent.amount}))
        case Act.VISIT:
            return _business(voice, intent, is_alone=is_alone)
        case Act.ATTEMPT:
            return _overture(voice, intent)
        case _:
            return None


def _business(voice: Phrasing, intent: Intent, *, is_alone: bool) -> Remark | None:
    """Its intent does not say, so it works out again why it came."""
    earlier = voice.me.on("")
    urge = errand_under_way(earlier)
    if urge is None or urge.intent != intent or urge.business is None:
        return None
    if urge.why in PRIVATE and not is_alone:
        return Remark("talk.in_private")
    if isinstance(urge.business, Terms):
        return _offering(voice, urge.why or "", urge.business)
    claim = urge.business
    claim = Claim(claim.kind, claim.actor, claim.target) if claim.kind is ClaimKind.HARM else claim
    values = about_claim(voice, claim) | {"claim": describe_claim(earlier.setting, claim)}
    if urge.why == "confront":
        return Remark("accuse.secret", Tone.SHARP, values, claim=claim)
    if urge.why == "summons":
        is_sure = any(lore.is_certain and lore.claim == urge.business for lore in earlier.view.mind.lore)
        if not is_sure:
            return Remark("accuse.summons", Tone.SHARP, values, claim=claim)
        passed = verdict(voice, *sentence(earlier, claim, is_sure=True))
        values["text"] = voice.say(passed.key, **passed.values)
        return Remark("verdict.summary", Tone.SHARP, values, claim=claim, judgement=passed.judgement)
    has_proof = any(thing.shows and agrees(thing.shows, claim) for thing in earlier.view.things)
    key = f"report.own.{claim.kind}" if claim.target == earlier.who else "report.other"
    values["text"] = voice.say(key, **values, name=voice.name(intent.target))
    return Remark("report.shown" if has_proof else "report.bare", values=values, claim=claim, reports=True)


def _overture(voice: Phrasing, intent: Intent) -> Remark | None:
    setting = voice.me.setting
    for stake in setting.action(intent.action).success:
        if stake.effect.section == "standings":
            key = f"ask.{stake.effect}.{sort_of(setting.standings[stake.item or ''])}"
            return Remark(key, Tone.PLAIN if key.endswith("begin.bond") else Tone.SHARP) if key in voice.words else None
    return None


def verdict(voice: Phrasing, name: str, judgement: Judgement) -> Remark:
    setting = voice.me.setting
    values: dict[str, object] = {
        "accused": setting.name(judgement.accused),
        "things": setting.things({setting.money: judgement.amount}),
        "standing": setting.label(judgement.standing or ""),
    }
    return Remark(f"verdict.{name}", values=values, judgement=judgement)


def offers(voice: Phrasing, other: str) -> Weighted:
    for name, terms in proposals(voice.me, other).items():
        yield _OFFER_WEIGHTS[name], Remark(f"offer.{name}", _OFFER_TONES.get(name, Tone.PLAIN), offer=terms)


def worded(voice: Phrasing, remark: Remark) -> Remark:
    """An offer's terms are put into words only once it is chosen."""
    return _offering(voice, remark.key.removeprefix("offer."), remark.offer) if remark.offer else remark


def _offering(voice: Phrasing, name: str, terms: Terms) -> Remark:
    setting = voice.me.setting
    pledge = voice.words.say("offer.pledge", things=setting.things(terms.pledge)) if terms.pledge else ""
    values = term_values(setting, terms) | {
        "pledge": pledge,
        "due": setting.season(period_of(setting, voice.me.view.tick + terms.periods)),
    }
    for favour in terms.favours:
        secret = setting.secrets.get(favour.about or "")
        values |= {"standing": setting.label(favour.about or ""), "owner": voice.name(secret.owner if secret else None)}
        values["things"] = setting.things(terms.gives)
    return Remark(f"offer.{name}", _OFFER_TONES.get(name, Tone.PLAIN), values, offer=terms)


def assertions(voice: Phrasing, other: str) -> Weighted:
    """Accusations, boasts and fears. Each carries its claim."""
    me = voice.me
    if (wrong := me.suspects.get(other)) and wrong.kind in (ClaimKind.SEIZE, ClaimKind.HARM):
        yield 25, Remark(f"accuse.{wrong.kind}", Tone.SHARP, about_claim(voice, wrong), claim=wrong)
    for belief in me.beliefs[-3:]:
        if other not in belief.parties:
            yield 2, Remark(f"assert.{delusion_name(me.who, belief)}", values=about_claim(voice, belief), claim=belief)
    for subject, held in me.ties.subjects.items():
        if subject != other:
            boast = Claim(ClaimKind.STANDING, me.who, subject, held.kind)
            yield me.leaning(vain=5, sly=0.3), Remark("assert.other", values=about_claim(voice, boast), claim=boast)
    if (proved := me.proofs.get(other)) and proved.target != me.who and other not in me.ties.promised:
        weight = 12 * me.leaning(honest=3, sly=0.2, greedy=0.3, fearful=0.3)
        yield weight, Remark("accuse.proof", Tone.SHARP, {"claim": describe_claim(me.setting, proved)}, claim=proved)


def gossip(voice: Phrasing, other: str) -> Weighted:
    """Passes on what it has seen, found or heard. The guilty may lay their own deeds at an enemy's door."""
    me = voice.me
    for lore in me.fresh_lore[-GOSSIP_IN_MIND:]:
        claim, is_wrong = lore.claim, lore.claim.kind in WRONGDOING
        if claim.kind is ClaimKind.SECRET or (me.ties.shields(claim.actor) and Trait.SLY not in me.traits):
            continue
        if claim.kind is ClaimKind.HARM:
            claim = Claim(claim.kind, claim.actor, claim.target)
        if lore.state is State.CONCEALED:
            enemies = [who for who in me.grudges if who not in (other, claim.target)]
            if enemies and claim.target != other and Trait.SLY in me.traits:
                yield 5, _passing_on(voice, "assert.smear", Claim(claim.kind, enemies[0], claim.target))
        elif (
            claim.actor in (None, me.who, other)
            or lore.origin is None
            or (lore.telling and lore.telling.speaker == other)
        ):
            continue
        elif is_wrong and claim.target in (me.who, other):
            key = f"assert.{'wronged' if claim.target == me.who else 'warning'}.{claim.kind}"
            if claim.target == me.who or lore.matter.transaction:
                yield 6, Remark(key, values=about_claim(voice, claim), claim=claim)
        elif lore.telling and not {me.who, other} & set(claim.parties):
            weight = (5 if is_wrong else 1.5) * me.leaning(sociable=2, curious=1.5, honest=0.5)
            yield weight, _passing_on(voice, "assert.heard", claim, source=voice.name(lore.telling.speaker))
        elif lore.origin is Origin.HEARD and not lore.telling:
            yield 5 * me.leaning(sociable=2, curious=1.5, honest=0.5), _passing_on(voice, "assert.rumour", claim)
        elif is_wrong:
            yield 8, _passing_on(voice, "assert.seen" if lore.origin is Origin.SEEN else "assert.proved", claim)


def secrets(voice: Phrasing, other: str) -> Weighted:
    """Most people keep most secrets most of the time. A promise holds unless there is spite behind the telling."""
    me = voice.me
    looseness = me.leaning(sociable=2.5, curious=1.5, vain=1.5, honest=0.4, fearful=0.5)
    for lore in me.ties.secrets:
        owner, teller = lore.claim.actor, lore.telling.speaker if lore.telling else None
        if other in (owner, teller) or other in me.grudges or owner in me.friends:
            continue
        spite = 20 if owner in me.ties.defiant else 3 if owner in me.grudges else 1
        weight = 0.3 * looseness * spite * (me.leaning(sly=3, honest=0) / 4 if me.ties.shields(owner) else 1)
        key = "assert.secret.promised" if owner in me.ties.promised else "assert.secret"
        yield weight, _passing_on(voice, "assert.heard" if teller else key, lore.claim, source=voice.name(teller))
    if other in me.ties.bonds and me.regard(other) >= 2 * FRIEND:
        for secret in me.setting.secrets_of(me.who):
            yield 0.4, Remark("assert.secret.own", Tone.WARM, {"text": secret.declared.text}, claim=secret.claim)


def _passing_on(voice: Phrasing, key: str, claim: Claim, **values: object) -> Remark:
    return Remark(key, values={"claim": describe_claim(voice.me.setting, claim), **values}, claim=claim)


_SMALL_TALK = [(1, Remark(f"ask.{topic}")) for topic in SMALL_TALK]


def sentiments(voice: Phrasing, other: str) -> Weighted:
    me, regard = voice.me, voice.me.regard(other)
    for terms in (c.terms for c in me.credits if c.terms.taker == other and c.terms.returns):
        yield 12 * me.leaning(generous=0.2), Remark("ask.dun", values={"things": me.setting.things(terms.returns)})
    if regard <= ENEMY:
        yield 14 * me.leaning(fearful=0.3), Remark("ask.taunt", Tone.SHARP)
        yield 4 * me.leaning(generous=3, honest=2, fearful=2, vain=0.4), Remark("ask.peace", Tone.WARM)
        return
    if me.is_new(other) != me.is_new(me.who):
        yield 25, Remark("ask.welcome", Tone.WARM) if me.is_new(other) else Remark("ask.ropes")
    if me.goal("friendship", other):
        yield 6, Remark("ask.court", Tone.WARM)
    if regard >= FRIEND:
        yield 2, Remark("ask.praise", Tone.WARM)
    else:
        yield 0.5 * me.leaning(vain=3, violent=3, generous=0), Remark("ask.taunt", Tone.SHARP)
    yield from _SMALL_TALK


def possible_remarks(voice: Phrasing, other: str, *, may_offer: bool, may_claim: bool) -> Weighted:
    for source in (offers,) * may_offer + (assertions, gossip, secrets) * may_claim + (sentiments,):
        yield from source(voice, other)
