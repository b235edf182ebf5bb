"""How the built-in cast answers someone who is played from outside: it tells what it has heard, or lies."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from tallytale.knowledge.beliefs import Origin, State
from tallytale.knowledge.lore import Lore, grounds_for
from tallytale.language import Phrasebook
from tallytale.ledger.claims import WRONGDOING, Claim, ClaimKind
from tallytale.ledger.entries import DealKind, Favour, FavourKind, Terms
from tallytale.world.builtin import answers, haggling, remarks, talk
from tallytale.world.builtin.outlook import ENEMY, FRIEND, Outlook
from tallytale.world.builtin.phrasing import Phrasing
from tallytale.world.builtin.remarks import Remark
from tallytale.world.builtin.topics import SMALL_TALK, TOPICS
from tallytale.world.pack.shape import Trait
from tallytale.world.setting.records import FAREWELL, Line, SeatCue, Tone
from tallytale.world.setting.salience import weight
from tallytale.world.setting.wording import describe, describe_claim
from tallytale.world.state.views import Conversation

WORTH_TELLING = 25
_TELLING_WORD = 4  # letters


@cache
def host_words(language: str) -> Phrasebook:
    return Phrasebook(language, "host")


def next_line(me: Outlook, conversation: Conversation) -> Line | None:
    """Only a seat's line has a cue, so with no seat this is the usual talk."""
    lines, members = conversation.lines, conversation.scene.members
    cued = [(line, line.cue) for line in lines if line.cue and line.cue.to == me.who]
    if not cued or conversation.charges:
        return talk.next_line(me, conversation)
    line, cue = cued[-1]
    if any(each.speaker == me.who and each.number > line.number for each in lines):
        return None if cue.topic == FAREWELL and len(members) == 2 else talk.next_line(me, conversation)
    voice = Phrasing(me, [each.text for each in lines])
    remark = _answer(voice, conversation, line, cue)
    if remark is None:
        return talk.next_line(me, conversation)
    text = _said(voice, remark, line.speaker)
    is_chatting = cue.topic in (*SMALL_TALK, "greeting") and remark.key.startswith(("answer.", "host.greeting"))
    if is_chatting and remark.tone is not Tone.SHARP:
        tale = _news(voice, line.speaker, _told_in(conversation), is_alone=len(members) == 2)
        if tale.claim and cue.topic != "news" and me.happens(40 * me.leaning(sociable=2, curious=1.5), "tale"):
            remark, text = tale, voice.join(text, voice.say("talk.turn"), _said(voice, tale, line.speaker))
        elif me.happens(50, "saying"):
            text = voice.join(text, voice.if_fresh(me.view.me.sayings, "saying"))
    said = Line(conversation.scene.id, me.who, text, remark.tone, remark.offer, remark.accepts, remark.declines)
    return replace(said, claim=remark.claim, denies=remark.denies)


def _told_in(conversation: Conversation) -> list[Claim]:
    return [each.claim for each in conversation.lines if each.claim]


def _said(voice: Phrasing, remark: Remark, guest: str) -> str:
    words, values = host_words(voice.me.setting.pack.language), remark.values | {"name": voice.name(guest)}
    if remark.key not in words:
        return voice.say(remark.key, **values)
    keys = (*(f"{remark.key}.{trait}" for trait in voice.me.traits), remark.key)
    return voice.one_of([each for key in keys if key in words for each in words.variants(key)], remark.key, **values)


def _answer(voice: Phrasing, conversation: Conversation, line: Line, cue: SeatCue) -> Remark | None:
    me, guest, members = voice.me, line.speaker, conversation.scene.members
    may_offer = (members.index(guest) - members.index(me.who)) % len(members) <= conversation.lines_left
    if line.offer and line.number in conversation.offers:
        return haggling.to_offer(me, line, line.offer, may_offer=may_offer)
    if line.offer:
        is_a_gift = line.offer.kind is DealKind.GIFT and line.offer.giver == guest and not line.offer.favours
        return Remark("accept.gift.taker", Tone.WARM) if is_a_gift else Remark("decline.favour")
    if (conversation.offers and not line.presses) or line.judgement:
        return None
    if line.claim and not line.denies and _never_suffered(me, line.claim):
        return Remark("host.never", claim=line.claim, denies=True)
    if line.claim:
        return answers.to_claim(me, line, line.claim)
    if cue.topic == FAREWELL:
        tone = answers.tone_towards(me, guest)
        return Remark(f"talk.parting.{Tone.PLAIN if tone is Tone.SHARP else tone}")
    if cue.topic is None:
        return None
    if cover := _cover_story(me, line.text):
        return cover
    if cue.topic == "opinion":
        return Remark(f"host.opinion.{_attitude(me, guest)}")
    if cue.topic == "thing":
        return haggling.to_a_wish(me, guest, cue.about or "", may_offer=may_offer)
    if cue.topic == "loan":
        return haggling.loan_for(me, guest, me.keep * 3, may_offer=may_offer)
    if me.regard(guest) <= ENEMY and (cue.topic == "news" or cue.topic not in TOPICS):
        return Remark("answer.rebuff", Tone.SHARP)
    told = _told_in(conversation)
    match cue.topic:
        case "news":
            return _news(voice, guest, told, is_alone=len(members) == 2)
        case "person" if cue.about:
            return _about(voice, guest, cue.about, told, may_confide=len(members) == 2, may_offer=may_offer)
        case "robbed" | "hurt":
            return _whodunit(voice, guest, ClaimKind.SEIZE if cue.topic == "robbed" else ClaimKind.HARM)
        case "self":
            return _of_itself(voice, line)
        case "greeting" | "thanks" | "puzzle":
            return Remark(f"host.{cue.topic}")
    return answers.to_topic(voice, line, cue.topic if cue.topic in TOPICS else None)


def _never_suffered(me: Outlook, claim: Claim) -> bool:
    """A tale can be checked with its victim."""
    is_its_own = claim.kind in WRONGDOING and claim.target == me.who
    return is_its_own and not grounds_for(me.view.mind.lore, Claim(claim.kind, claim.actor, me.who))


def _attitude(me: Outlook, other: str) -> str:
    regard = me.regard(other)
    bands = {"dear": 2 * FRIEND, "friend": FRIEND, "fair": 1, "stranger": -1, "cool": ENEMY + 0.01}
    return next((name for name, least in bands.items() if regard >= least), "enemy")


def _cover_story(me: Outlook, text: str) -> Remark | None:
    """If the words touch on what it hides."""
    text = text.casefold()
    for secret in (each.declared for each in me.setting.secrets_of(me.who)):
        topic = (secret.topic or "").casefold()
        words = [each for each in topic.split() if len(each) >= _TELLING_WORD and each.isalpha()]
        touched = sum(each in text.replace("?", " ").split() for each in words)
        if secret.cover and topic and (topic in text or touched > len(words) / 2):
            return Remark("host.cover", values={"text": secret.cover})
    return None


def _of_itself(voice: Phrasing, line: Line) -> Remark:
    me = voice.me
    covers = [each.declared.cover for each in me.setting.secrets_of(me.who) if each.declared.cover]
    if covers and me.happens(50, "cover"):
        return Remark("host.self", values={"text": covers[0]})
    return answers.to_topic(voice, line, "ambition")


def _telling(voice: Phrasing, key: str, claim: Claim, **values: object) -> Remark:
    claim = Claim(claim.kind, claim.actor, claim.target) if claim.kind is ClaimKind.HARM else claim
    return Remark(key, values={"claim": describe_claim(voice.me.setting, claim), **values}, claim=claim)


def _passing_on(voice: Phrasing, lore: Lore) -> Remark:
    if lore.telling and not lore.is_certain:
        return _telling(voice, "assert.heard", lore.claim, source=voice.name(lore.telling.speaker))
    keys = {Origin.SEEN: "assert.seen", Origin.SHOWN: "assert.proved"}
    key = "assert.secret" if lore.claim.kind is ClaimKind.SECRET else keys.get(lore.origin or Origin.HEARD)
    return _telling(voice, key or "assert.smear", lore.claim)


def _slander(voice: Phrasing, guest: str, enemy: str) -> Remark | None:
    """It reads just like what the speaker has talked itself into."""
    me = voice.me
    victims = {who: 1.0 for who in me.view.circle if who not in (guest, enemy)}
    has_theft = any(action.rules.is_theft for action in me.setting.pack.actions.values())
    if has_theft and me.happens(25 * me.leaning(sly=3, vain=2, sociable=1.5, honest=0), "slander") and victims:
        return _telling(voice, "assert.smear", Claim(ClaimKind.SEIZE, enemy, me.choose(victims, "victim")))
    return None


def _news(voice: Phrasing, guest: str, told: list[Claim], *, is_alone: bool) -> Remark:
    me = voice.me
    sources = (remarks.gossip, remarks.assertions, *([remarks.secrets] if is_alone else []))
    talked_of = [(n, each) for source in sources for n, each in source(voice, guest) if each.tone is Tone.PLAIN]
    choices = [*talked_of, *_happenings(voice, guest), *_inventions(voice, guest)]
    choices = [(n * (1 if each.claim else 0.3), each) for n, each in choices if each.claim not in told]
    chosen = me.choose({number: n for number, (n, _) in enumerate(choices)} | {-1: 0.1}, "news")
    return Remark("answer.news") if chosen is None or chosen < 0 else choices[chosen][1]


def _inventions(voice: Phrasing, guest: str) -> Iterator[tuple[float, Remark]]:
    """Few people like to have nothing to tell."""
    me, setting = voice.me, voice.me.setting
    disliked = {who: -regard for who, regard in me.regards.items() if regard < 0 and who != guest}
    if enemy := me.choose(disliked, "enemy"):
        yield 1.5, _slander(voice, guest, enemy) or _opinion_of(voice, enemy)
    if Trait.VAIN in me.traits:
        fortune = {setting.money: (me.view.purse // me.keep + 10) * me.keep * 2}
        boast = Claim(ClaimKind.HOLDS, me.who, None, setting.money, fortune[setting.money])
        yield 0.4, Remark("assert.holds", values={"things": setting.things(fortune)}, claim=boast)


def _happenings(voice: Phrasing, guest: str) -> Iterator[tuple[float, Remark]]:
    """What it has seen done in the open, to others or by them."""
    me, setting = voice.me, voice.me.setting
    for entry in {each.entry.id: each.entry for each in (*me.view.mind.lasting, *me.view.mind.notices)}.values():
        is_private = entry.context.hidden or entry.favours or (entry.standing and entry.standing.secret)
        is_fresh = me.view.tick - setting.tick(entry.year, entry.period) <= setting.periods // 3
        text = describe(setting, entry) if is_fresh and not is_private else ""
        is_of_others = text and not {me.who, guest} & {*setting.names.named_in(text)}
        if is_of_others and weight(setting, entry) >= WORTH_TELLING and not voice.has_just_said(text):
            yield 2, Remark("host.happened", values={"text": text})


def _opinion_of(voice: Phrasing, other: str) -> Remark:
    attitude = {"dear": "friend", "fair": "stranger"}.get(name := _attitude(voice.me, other), name)
    return Remark(f"host.about.{attitude}", values={"other": voice.name(other)})


def _about(voice: Phrasing, guest: str, other: str, told: list[Claim], *, may_confide: bool, may_offer: bool) -> Remark:
    me = voice.me
    held = [each for each in me.view.mind.lore if each.claim.actor == other and each.claim not in told]
    held = [each for each in held if not (each.telling and each.telling.speaker == guest)]
    if other in me.friends or (me.ties.shields(other) and Trait.SLY not in me.traits):
        return Remark("host.about.friend", values={"other": voice.name(other)})
    secret = next((each for each in held if each.claim.kind is ClaimKind.SECRET), None)
    if secret and may_confide:
        looseness = 20 * me.leaning(sociable=2.5, curious=1.5, vain=1.5, honest=0.4, greedy=0.3)
        if me.happens(looseness + 10 * me.regard(guest) + 40 * (other in me.grudges), "confide"):
            return _passing_on(voice, secret)
        if may_offer and {Trait.GREEDY, Trait.SLY}.intersection(me.traits):
            price, sale = {me.setting.money: me.keep}, Favour(FavourKind.SECRET, me.who, secret.claim.asset)
            terms = Terms(DealKind.TRADE, guest, me.who, price, favours=(sale,))
            return remarks.worded(voice, Remark("offer.secret", offer=terms))
    deeds = [each for each in held if each.claim.kind is not ClaimKind.SECRET]
    if deeds:
        return _passing_on(voice, max(reversed(deeds), key=lambda each: each.claim.kind in WRONGDOING))
    if secret:
        return Remark("host.about.hint" if may_confide else "host.about.later", values={"other": voice.name(other)})
    return (_slander(voice, guest, other) if me.regard(other) < 0 else None) or _opinion_of(voice, other)


def _whodunit(voice: Phrasing, guest: str, kind: ClaimKind) -> Remark:
    """The guilty point elsewhere, and so do the spiteful. The words are the same as a witness's."""
    me = voice.me
    held = [each for each in me.view.mind.lore if (each.claim.kind, each.claim.target) == (kind, guest)]
    is_guilty = any(each.claim.actor == me.who and each.state is State.CONCEALED for each in held)
    named = [each.claim.actor for each in held if each.claim.actor not in (None, me.who)]
    blamed = None if is_guilty else next((who for who in reversed(named) if not me.ties.shields(who)), None)
    if blamed is None and me.happens((45 if is_guilty else 12) * me.leaning(sly=3, vain=2, honest=0), "blame"):
        scapegoats = me.marks if is_guilty else me.grudges
        blamed = me.choose({who: n for who, n in scapegoats.items() if who != guest}, "scapegoat")
    if blamed is None:
        return Remark("host.no_idea")
    return Remark(f"assert.warning.{kind}", values={"actor": voice.name(blamed)}, claim=Claim(kind, blamed, guest))
