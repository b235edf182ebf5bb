"""What a diary says beside the news: whom the writer talked with, and what it keeps going back to."""

from collections.abc import Iterator

from tallytale.ledger.claims import WRONGDOING, ClaimKind
from tallytale.ledger.entries import DealKind
from tallytale.world.builtin.concerns import brooding
from tallytale.world.builtin.phrasing import Phrasing
from tallytale.world.builtin.telling import about_claim, period_of
from tallytale.world.builtin.topics import GONE, SMALL_TALK, topic_of
from tallytale.world.setting.records import Line, Penalty, Tone
from tallytale.world.setting.wording import describe_claim


def on_what_was_said(voice: Phrasing, told: str) -> str:
    """Talk leaves no entry in the ledger. Small talk is left out if there is news."""
    me = voice.me
    for line in me.view.mind.heard:
        if text := _on_a_serious_line(voice, line):
            return text
    speakers = {line.speaker for line in me.view.mind.heard}
    for line in me.view.mind.heard:
        is_own, topic = line.speaker == me.who, topic_of(me.setting, line.text)
        if topic in SMALL_TALK:
            key = "" if told else f"talked.{topic}"
        elif topic:
            key = f"{'asked' if is_own else 'heard'}.{topic}"
        else:
            key = "" if is_own or told or line.tone is Tone.PLAIN else f"thought.talk.{line.tone}"
        if not (wordings := voice.wordings(key)):
            continue
        named = {line.speaker, *me.setting.names.named_in(line.text)} if len(speakers) > 2 else speakers
        other = min(named - {me.who}, default=None) if is_own else line.speaker
        if other is None or me.who not in named or (name := voice.name(other)) in told:
            continue
        if text := voice.if_fresh(wordings, "talk", name=name):
            return text
    return ""


def _on_a_serious_line(voice: Phrasing, line: Line) -> str:
    me, claim = voice.me, line.claim
    if line.judgement and line.judgement.penalty is Penalty.NONE:
        accused = line.judgement.accused
        part = "judge" if line.speaker == me.who else "accused" if accused == me.who else "accuser"
        return voice.say(f"thought.dismissed.{part}", name=voice.name(line.speaker), accused=voice.name(accused))
    if line.declines:
        return _on_a_refusal(voice, line)
    if claim is None or line.speaker == me.who or line.judgement:
        return ""
    name = voice.name(line.speaker)
    if line.denies:
        return voice.say("heard.denial", name=name)
    if claim.actor == me.who and claim.kind is ClaimKind.SECRET:
        return voice.say("thought.found_out", name=name)
    if claim.actor == me.who and claim.kind in WRONGDOING:
        did_it = any(lore.claim.parties == claim.parties for lore in me.ties.guilt)
        return voice.say("heard.accused.guilty" if did_it else "heard.accused", name=name)
    if me.who in claim.parties:
        return ""
    if line.speaker == claim.target and claim.actor and claim.kind in (ClaimKind.HARM, ClaimKind.SEIZE):
        return voice.say(f"heard.wronged.{claim.kind}", **about_claim(voice, claim), name=name)
    key = "heard.own_story" if line.speaker in claim.parties else "thought.told"
    return voice.say(key, name=name, claim=describe_claim(me.setting, claim)) if claim.actor != line.speaker else ""


def _on_a_refusal(voice: Phrasing, refusal: Line) -> str:
    me = voice.me
    line = next((each for each in me.view.mind.heard if each.number == refusal.declines), None)
    if not (line and (terms := line.offer)) or me.who not in (terms.giver, terms.taker):
        return ""
    is_own = line.speaker == me.who
    if terms.favours:
        key = "favour"
    elif topic_of(me.setting, refusal.text) == GONE:
        key = "gone"
    elif terms.kind is DealKind.LOAN and line.speaker == terms.taker:
        key = "loan"
    else:
        key = "trade" if terms.kind is DealKind.TRADE and line.speaker == terms.giver else ""
    values = {"name": voice.name(terms.other_than(me.who)), "things": me.setting.things(terms.gives)}
    return voice.if_fresh(voice.wordings(f"{'refused' if is_own else 'refusing'}.{key}"), "refusal", **values)


def musing(voice: Phrasing) -> str:
    """The first thing that it has not said this year, starting from a different corner of its mind each time."""
    if voice.me.view.cell and (text := voice.if_fresh(voice.wordings("thought.cell"), "cell")):
        return text
    start = int(voice.me.luck("musing") * len(_CORNERS))
    thoughts = (text for corner in (_on_newcomers, *_CORNERS[start:], *_CORNERS[:start]) for text in corner(voice))
    return next(filter(None, thoughts), "")


def _on_newcomers(voice: Phrasing) -> Iterator[str]:
    me = voice.me
    for who in me.newcomers:
        values = {"name": voice.name(who), "role": me.setting.cast[who].role}
        yield voice.if_its_own(voice.wordings("thought.newcomer"), "newcomer", 3, **values)


def _on_the_past(voice: Phrasing) -> Iterator[str]:
    yield brooding(voice)


def _on_ties(voice: Phrasing) -> Iterator[str]:
    me, ties = voice.me, voice.me.ties
    people = {"master": [*ties.masters], "hold": [*ties.subjects, *me.holds], "bond": [*ties.bonds]}
    people |= {"leverage": [*ties.leverage], "silenced": sorted(ties.silenced), "suspect": [*me.suspects]}
    return _on_people(voice, people)


def _on_feelings(voice: Phrasing) -> Iterator[str]:
    me = voice.me
    people = {"grudge": [*me.grudges], "friend": [*me.friends]}
    return _on_people(voice, people if me.view.tick % 2 else dict(reversed(people.items())))


def _on_people(voice: Phrasing, people: dict[str, list[str]]) -> Iterator[str]:
    for sort, each in people.items():
        if each:
            name = voice.name(each[voice.me.view.tick // 2 % len(each)])
            yield voice.if_its_own(voice.wordings(f"thought.{sort}"), sort, 2, name=name)


def _on_debts(voice: Phrasing) -> Iterator[str]:
    me, setting = voice.me, voice.me.setting
    for key, contracts in (("thought.debt", me.debts), ("thought.credit", me.credits)):
        for each in (each for each in contracts if each.terms.returns):
            yield voice.if_fresh(
                voice.wordings(key),
                key,
                name=voice.name(each.terms.other_than(me.who)),
                things=setting.things(each.terms.returns),
                due=setting.season(period_of(setting, each.due)),
            )


def _on_goals(voice: Phrasing) -> Iterator[str]:
    me = voice.me
    for goal in me.goals:
        if not voice.has_just_said(goal.text):
            yield voice.if_fresh(voice.wordings("why.goal"), "goal", goal=goal.text)


def _on_itself(voice: Phrasing) -> Iterator[str]:
    me = voice.me
    if me.happens(25, "secret"):
        secrets = [each.declared.text for each in me.setting.secrets_of(me.who)]
        if text := voice.if_fresh(secrets, "secret"):
            yield voice.say("thought.secret", text=text)
    if me.happens(50, "saying") and (text := voice.if_fresh(me.view.me.sayings, "saying")):
        yield voice.say("thought.saying", text=text)
    yield voice.if_its_own(voice.wordings("thought.mood"), "mood", 4)


_CORNERS = (_on_the_past, _on_ties, _on_goals, _on_feelings, _on_debts, _on_itself)
