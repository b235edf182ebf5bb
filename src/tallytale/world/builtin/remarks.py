"""What a character brings up in talk. Each source of remarks gives them with their weights."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tallytale.knowledge.beliefs import Origin, State
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import DealKind, Terms
from tallytale.world.builtin.bargains import proposals
from tallytale.world.builtin.delusions import delusion_name
from tallytale.world.builtin.outlook import ENEMY, FRIEND
from tallytale.world.builtin.phrasing import Phrasing
from tallytale.world.builtin.telling import about_claim, period_of
from tallytale.world.pack.acts import Act
from tallytale.world.pack.shape import Trait
from tallytale.world.setting.records import Intent, Tone
from tallytale.world.setting.wording import describe_claim, term_values

SMALL_TALK = ("health", "money", "ambition", "news", "sleep", "weather", "food", "advice", "past", "work")
# `ask.<topic>` opens a topic and `answer.<topic>` answers it.
TOPICS = (*SMALL_TALK, "challenge", "question", "repay", "serve", "dun", "taunt", "peace", "praise", "court")

GOSSIP_IN_MIND = 6

_OFFER_WEIGHTS = {"borrow": 30, "blackmail": 40, "extort": 6, "sell": 2, "order": 10, "lend": 4, "hire": 1.5, "gift": 1}


@dataclass(frozen=True, slots=True)
class Remark:
    key: str
    tone: Tone = Tone.PLAIN
    values: dict[str, object] = field(default_factory=dict)
    offer: Terms | None = None
    claim: Claim | None = None
    accepts: int | None = None
    declines: int | None = None
    denies: bool = False


Weighted = Iterator[tuple[float, Remark]]


def errand(voice: Phrasing, intent: Intent | None, other: str) -> Remark | None:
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
        case _:
            return None


def offers(voice: Phrasing, other: str) -> Weighted:
    for name, terms in proposals(voice.me, other).items():
        yield _OFFER_WEIGHTS[name], _offering(voice, name, terms)


def _offering(voice: Phrasing, name: str, terms: Terms) -> Remark:
    setting = voice.me.setting
    pledge = voice.words.say("offer.pledge", things=setting.things(terms.pledge)) if terms.pledge else ""
    values = term_values(setting, terms) | {
        "pledge": pledge,
        "due": setting.season(period_of(setting, voice.me.view.tick + terms.periods)),
    }
    tone = {"gift": Tone.WARM, "extort": Tone.SHARP, "blackmail": Tone.SHARP}.get(name, Tone.PLAIN)
    return Remark(f"offer.{name}", tone, values, offer=terms)


def assertions(voice: Phrasing, other: str) -> Weighted:
    """Accusations, boasts and fears. Each carries its claim."""
    me = voice.me
    if (wrong := me.suspects.get(other)) and wrong.kind in (ClaimKind.SEIZE, ClaimKind.HARM):
        yield 25, Remark(f"accuse.{wrong.kind}", Tone.SHARP, about_claim(voice, wrong), claim=wrong)
    for belief in me.beliefs[-3:]:
        if other not in belief.parties:
            yield 2, Remark(f"assert.{delusion_name(me.who, belief)}", values=about_claim(voice, belief), claim=belief)
    if (proved := me.proofs.get(other)) and proved.target != me.who:
        weight = 12 * me.leaning(honest=3, sly=0.2, greedy=0.3, fearful=0.3)
        yield weight, Remark("accuse.proof", Tone.SHARP, {"claim": describe_claim(me.setting, proved)}, claim=proved)


def gossip(voice: Phrasing, other: str) -> Weighted:
    """Passes on what it has seen, found or heard. The guilty may lay their own deeds at an enemy's door."""
    me = voice.me
    for lore in me.fresh_lore[-GOSSIP_IN_MIND:]:
        claim, is_wrong = lore.claim, lore.claim.kind in (ClaimKind.HARM, ClaimKind.SEIZE)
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
        elif is_wrong:
            yield 8, _passing_on(voice, "assert.seen" if lore.origin is Origin.SEEN else "assert.proved", claim)


def _passing_on(voice: Phrasing, key: str, claim: Claim, **values: object) -> Remark:
    return Remark(key, values={"claim": describe_claim(voice.me.setting, claim), **values}, claim=claim)


def sentiments(voice: Phrasing, other: str) -> Weighted:
    me, regard = voice.me, voice.me.regard(other)
    for terms in (c.terms for c in me.credits if c.terms.taker == other and c.terms.returns):
        yield 12 * me.leaning(generous=0.2), Remark("ask.dun", values={"things": me.setting.things(terms.returns)})
    if regard <= ENEMY:
        yield 14 * me.leaning(fearful=0.3), Remark("ask.taunt", Tone.SHARP)
        yield 4 * me.leaning(generous=3, honest=2, fearful=2, vain=0.4), Remark("ask.peace", Tone.WARM)
        return
    if me.goal("friendship", other):
        yield 6, Remark("ask.court", Tone.WARM)
    if regard >= FRIEND:
        yield 2, Remark("ask.praise", Tone.WARM)
    else:
        yield 0.5 * me.leaning(vain=3, violent=3, generous=0), Remark("ask.taunt", Tone.SHARP)
    for topic in SMALL_TALK:
        yield 1, Remark(f"ask.{topic}")


SOURCES = (offers, assertions, gossip, sentiments)
