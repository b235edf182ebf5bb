"""One line of talk: an answer to whatever awaits one, and then perhaps something new."""

from itertools import takewhile

from msgspec.structs import replace

from tallytale.ledger.entries import DealKind, FavourKind
from tallytale.world.builtin import answers
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.builtin.phrasing import END_OF_SENTENCE, Phrasing
from tallytale.world.builtin.remarks import Remark, errand, possible_remarks, worded
from tallytale.world.builtin.topics import GONE, SMALL_TALK, topic_of
from tallytale.world.setting.records import Line, Tone
from tallytale.world.setting.wording import describe_secret
from tallytale.world.state.views import Conversation

_LEAVES_ROOM_FOR_A_SAYING = frozenset(f"answer.{topic}" for topic in SMALL_TALK)


def next_line(me: Outlook, talk: Conversation) -> Line:
    voice = Phrasing(me, [line.text for line in talk.lines])
    sought = talk.intent.target if talk.intent and talk.intent.target in talk.scene.members else None
    is_alone = len(talk.scene.members) == 2
    business = errand(voice, talk.intent, sought, is_alone=is_alone) if sought and not _own(me, talk) else None
    other, answer = _answer(voice, talk, sought, has_business=business is not None)
    remark = business if business and other == sought else None
    if not (remark or answer or is_alone or _own(me, talk)) and talk.lines:
        other, remark = _joining_in(voice, talk, other)
    elif not remark and (is_alone or not answer):
        remark = _remark(voice, talk, other, answer)
    if answer and (answer.claim or answer.judgement):
        remark = None
    parts = [part for part in (answer, remark) if part] or [_parting(me, talk, other)]
    texts = [voice.say(part.key, **part.values, name=voice.name(other)) for part in parts]
    if answer and remark:
        texts.insert(1, voice.say("talk.turn"))
    elif parts[0].key in _LEAVES_ROOM_FOR_A_SAYING and me.happens(30, "saying"):
        texts.append(voice.if_fresh(me.view.me.sayings, "saying"))
    text = voice.join(*texts)
    is_to_all = parts[0].judgement or parts[0].key.startswith(("talk.aside", "talk.bystander", "talk.onlooker"))
    if not (is_alone or is_to_all) and voice.name(other) not in text:
        sentence, stop, rest = (*END_OF_SENTENCE.split(text, maxsplit=1), "", "")[:3]
        text = voice.say("talk.addressed", name=voice.name(other), sentence=sentence) + stop + rest
    if not (is_alone or is_to_all) and _is_kept_waiting(me, talk, other):
        text = voice.join(voice.say("talk.wait"), text)
    tone = next((part.tone for part in reversed(parts) if part.tone is not Tone.PLAIN), Tone.PLAIN)
    first, last = parts[0], parts[-1]
    line = Line(talk.scene.id, me.who, text, tone, last.offer, first.accepts, first.declines, last.claim)
    return replace(line, denies=last.denies, reports=last.reports, judgement=last.judgement)


def _answer(
    voice: Phrasing, talk: Conversation, sought: str | None, *, has_business: bool
) -> tuple[str, Remark | None]:
    """Whom it speaks to, and its answer if one is awaited."""
    me, members = voice.me, talk.scene.members
    for report in talk.charges:
        if report.claim:
            return report.speaker, answers.to_report(voice, report, report.claim)
    for number, terms in talk.offers.items():
        offering = next(line for line in talk.lines if line.number == number)
        return (terms.taker if terms.giver == me.who else terms.giver), answers.to_offer(me, offering, terms)
    if sought and has_business:
        return sought, None
    for line in reversed(talk.lines):
        if line.speaker == me.who:
            break
        if line.judgement and (line.judgement.accused == me.who or any(each.reports for each in _own(me, talk))):
            return line.speaker, answers.to_judgement(me, line)
        is_about_it = line.claim and line.claim.actor == me.who
        if len(members) > 2 and not is_about_it and me.who not in me.setting.names.named_in(line.text):
            continue
        topic = topic_of(me.setting, line.text)
        if line.claim:
            return line.speaker, answers.to_claim(me, line, line.claim)
        if topic in (None, GONE) and (line.accepts or line.declines):
            return line.speaker, _on_the_outcome(me, talk, line)
        if topic or not _own(me, talk):
            return line.speaker, answers.to_topic(voice, line, topic)
        return line.speaker, None
    return sought or members[(members.index(me.who) + 1) % len(members)], None


def _is_kept_waiting(me: Outlook, talk: Conversation, other: str) -> bool:
    """Whether someone else has spoken to it since its last line, and gets no answer."""
    since = takewhile(lambda line: line.speaker != me.who, reversed(talk.lines))
    asking = (line for line in since if line.speaker != other and (line.offer or topic_of(me.setting, line.text)))
    return any(me.who in me.setting.names.named_in(line.text) for line in asking)


def _joining_in(voice: Phrasing, talk: Conversation, other: str) -> tuple[str, Remark]:
    """A third person takes up what the others are talking of."""
    me = voice.me
    for line in reversed(talk.lines):
        topic = topic_of(me.setting, line.text)
        if line.judgement or line.reports:
            return other, Remark("talk.onlooker.hearing")
        if topic == "challenge":
            return other, Remark("talk.bystander")
        if line.tone is Tone.SHARP:
            return other, Remark("talk.onlooker.quarrel")
        if line.claim:
            return line.speaker, answers.to_claim(me, line, line.claim)
        if line.offer or topic in ("dun", "repay"):
            is_gift = line.offer and line.offer.kind is DealKind.GIFT
            return other, Remark("talk.onlooker.warmth" if is_gift else "talk.onlooker.deal")
        if topic in ("weather", "news", "past", "work"):
            return line.speaker, answers.to_topic(voice, line, topic)
        if topic in ("praise", "court", "peace", "question"):
            return other, Remark("talk.onlooker.question" if topic == "question" else "talk.onlooker.warmth")
    return other, Remark("talk.aside")


def _on_the_outcome(me: Outlook, talk: Conversation, reply: Line) -> Remark | None:
    offer = next((line.offer for line in _own(me, talk) if line.number in (reply.accepts, reply.declines)), None)
    if offer is None:
        return None
    kind = "deal" if offer.kind is not DealKind.GIFT else "gift" if offer.giver == me.who else "demand"
    if offer.favours:
        favour = offer.favours[0]
        is_threat = favour.kind is FavourKind.SILENCE and favour.by == me.who
        if favour.kind is FavourKind.SECRET and favour.by == me.who and reply.accepts:
            return Remark("talk.agreed.secret", values={"claim": describe_secret(me.setting, favour.about or "")})
        kind = "demand" if is_threat else "gift" if favour.kind is FavourKind.FORGIVENESS else "favour"
    return Remark(f"talk.{'agreed' if reply.accepts else 'refused'}.{kind}")


def _remark(voice: Phrasing, talk: Conversation, other: str, answer: Remark | None) -> Remark | None:
    me, members = voice.me, talk.scene.members
    own = _own(me, talk)
    turns_to_wait = (members.index(other) - members.index(me.who)) % len(members)
    topics = {topic_of(me.setting, line.text) for line in talk.lines}
    if turns_to_wait > talk.lines_left or "challenge" in topics or (answer and answer.tone is Tone.SHARP):
        return None
    if any(line.judgement or line.reports or (line.offer and line.offer.favours) for line in talk.lines):
        return None
    has_dealt = any(line.offer for line in talk.lines)
    has_claimed = any(line.claim for line in own)
    # Whoever has just answered goes on only with something that matters, and so does whoever has quarrelled.
    quarrelled = any(line.tone is Tone.SHARP for line in talk.lines)
    is_overheard = len(members) > 2
    choices = [
        (weight, remark)
        for weight, remark in possible_remarks(voice, other, may_offer=not has_dealt, may_claim=not has_claimed)
        if not (is_overheard and remark.key.startswith(("assert.secret", "offer.blackmail")))
        and remark.key.removeprefix("ask.") not in topics
        and not (answer and remark.key.startswith("ask.") and remark.key != "ask.dun")
        and not (quarrelled and remark.tone is not Tone.SHARP)
    ]
    weights = {n: weight for n, (weight, _) in enumerate(choices)} | {-1: 18 if answer else 0}
    chosen = me.choose(weights, "remark")
    return None if chosen is None or chosen < 0 else worded(voice, choices[chosen][1])


def _parting(me: Outlook, talk: Conversation, other: str) -> Remark:
    if any(topic_of(me.setting, line.text) == "challenge" for line in talk.lines):
        return Remark("talk.squaring_up" if _own(me, talk) else "talk.bystander")
    if any(line.judgement and line.speaker == me.who for line in talk.lines):
        return Remark("talk.closing")
    if not _own(me, talk):
        return Remark("talk.aside")
    sharp = any(line.tone is Tone.SHARP for line in talk.lines)
    tone = answers.tone_towards(me, other)
    return Remark(f"talk.parting.{Tone.SHARP if sharp else Tone.PLAIN if tone is Tone.SHARP else tone}")


def _own(me: Outlook, talk: Conversation) -> list[Line]:
    return [line for line in talk.lines if line.speaker == me.who]
