"""A diary entry: the news, a fancy or a thought, and what comes next and why."""

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import Kind, Rule, Transaction, character
from tallytale.world.builtin.delusions import delusion_name, guess_at_a_culprit
from tallytale.world.builtin.livelihood import Urge
from tallytale.world.builtin.outlook import ENEMY, FRIEND, Outlook
from tallytale.world.builtin.phrasing import Phrasing
from tallytale.world.builtin.planning import about_urge, new_plan
from tallytale.world.builtin.telling import about_claim, about_entry, side_of
from tallytale.world.minds.mind import Notice
from tallytale.world.setting.records import Diary, Penalty, Tone
from tallytale.world.setting.salience import weight
from tallytale.world.setting.wording import describe, describe_claim

MOST_NEWS = 3
WORTH_REPEATING = 30  # the weight from which a bystander writes a thing down
_THOUGHTS = {
    "nothing": 30,
    "tie": 5,
    "saying": 0.5,
    "mood": 1,
    "secret": 0.25,
    "grudge": 1.5,
    "friend": 1,
    "debt": 4,
    "belief": 2,
}


def write(me: Outlook, fancy: Claim | None, urge: Urge) -> Diary:
    voice, view = Phrasing(me), me.view
    told = [(weight(me.setting, n.entry), text) for n in view.news if (text := _news(voice, n))]
    chosen = sorted(told, key=lambda item: -item[0])[:MOST_NEWS]
    news = list(dict.fromkeys(text for importance, text in told if (importance, text) in chosen))
    thought = _fancied(voice, fancy) if fancy else _thought(voice, news) if len(news) < 2 else ""
    reason, plan = _plan(voice, urge)
    if (news or thought) and not reason and urge.why != "confined" and me.happens(30, "turn"):
        plan = voice.say("plan.after_news", text=plan)
    return Diary(view.year, view.period, me.who, voice.join(*news, thought, reason, plan), fancy, new_plan(me, urge))


def _fancied(voice: Phrasing, fancy: Claim) -> str:
    me = voice.me
    key = f"guess.{fancy.kind}" if fancy == guess_at_a_culprit(me) else f"fancy.{delusion_name(me.who, fancy)}"
    return voice.say(key, **about_claim(voice, fancy))


def _news(voice: Phrasing, notice: Notice) -> str:
    me, entry = voice.me, notice.entry
    side = side_of(me.setting, me.who, entry)
    if me.setting.rules_of(entry.context.cause).has_stakes and entry.kind in (Kind.SUCCESS, Kind.ATTEMPT):
        return _ventured(voice, entry, side)
    if _goes_without_saying(me, entry):
        return ""
    if entry.standing and entry.charge and entry.standing.holder == me.who:
        values = about_entry(voice, entry)
        return voice.join(voice.say("news.sentenced", **values), voice.say(f"news.{side}", **values))
    if side.endswith(".saw") and f"news.{side}" not in voice.words:
        if weight(me.setting, entry) < WORTH_REPEATING or entry.kind is Kind.INVESTIGATE:
            return ""
        return voice.say("news.witnessed", text=describe(me.setting, entry))
    if entry.kind is Kind.DEATH and entry.actor:
        warmth = me.view.warmth(entry.actor)
        side = "death.friend" if warmth >= FRIEND else "death.enemy" if warmth <= ENEMY else side
    if f"news.{side}" not in voice.words and not _is_own_work(me, entry):
        return ""
    values = about_entry(voice, entry)
    text = _in_the_packs_words(voice, notice, values) or voice.say(f"news.{side}", **values)
    remarkable = (
        notice.luck and f"fortune.{notice.luck}" in voice.words and entry.kind not in (Kind.MISHAP, Kind.INJURY)
    )
    if text and remarkable and weight(me.setting, entry) >= WORTH_REPEATING:
        return voice.join(text, voice.say(f"fortune.{notice.luck}"))
    return text


def _goes_without_saying(me: Outlook, entry: Transaction) -> bool:
    """Most payments of tribute, and what the pack's own words for a success have told already."""
    if entry.rule is Rule.TRIBUTE:
        return me.happens(75, "tribute")
    is_own_venture = entry.actor == me.who and me.setting.rules_of(entry.context.cause).has_stakes
    is_plain = entry.kind in (Kind.TRAIN, Kind.STANDING, Kind.DESTROY)
    return is_own_venture and is_plain and bool(me.setting.action(entry.context.cause or "").went_well)


def _ventured(voice: Phrasing, entry: Transaction, side: str) -> str:
    me, action = voice.me, voice.me.setting.action(entry.context.cause or "")
    values = about_entry(voice, entry) | _about_action(voice, entry.context.place)
    wordings = () if entry.actor != me.who else action.went_well if entry.kind is Kind.SUCCESS else action.went_badly
    if text := voice.one_of([each for each in wordings if "{things}" not in each], "went", **values):
        return text
    # What came of a success is news of its own.
    sequels = (n.entry for n in me.view.news if n.entry.id != entry.id and n.entry.kind is not Kind.RELATIONSHIP)
    is_told = entry.kind is Kind.SUCCESS and any(each.context.cause == entry.context.cause for each in sequels)
    return "" if is_told else voice.say(f"news.{side}", **values)


def _is_own_work(me: Outlook, entry: Transaction) -> bool:
    is_own = me.who == (entry.actor or entry.target) and entry.kind not in (Kind.MISHAP, Kind.ATTEMPT)
    rules = me.setting.rules_of(entry.context.cause)
    return is_own and rules.is_own_work and not rules.has_stakes


def _in_the_packs_words(voice: Phrasing, notice: Notice, values: dict[str, object]) -> str:
    me, entry = voice.me, notice.entry
    if not _is_own_work(me, entry):
        return ""
    action = me.setting.pack.actions[entry.context.cause or ""]
    gained = entry.received(character(me.who))
    values = values | _about_action(voice, entry.context.place)
    if gained and not (notice.luck or "").endswith("failure"):
        text = voice.one_of(action.went_well, "went well", **values)
        promoted = text and entry.kind is Kind.BREAKTHROUGH
        return voice.join(text, voice.say("news.promoted", **values)) if promoted else text
    text = voice.one_of(action.went_badly, "went badly", **values)
    return voice.join(text, voice.say("news.salvaged", **values)) if text and me.setting.worth(gained) else text


def _thought(voice: Phrasing, news: list[str]) -> str:
    me, view = voice.me, voice.me.view
    if view.tick == 1:
        return voice.say("thought.first", role=view.me.role)
    told = voice.join(*news)
    answers = [line for line in view.mind.heard if line.speaker != me.who and voice.name(line.speaker) not in told]
    if heard := _from_a_hearing(voice) or _from_a_secret(voice):
        return heard
    tone = next((line.tone for line in answers if line.tone is not Tone.PLAIN), Tone.PLAIN)
    if answers and me.happens(12 if tone is Tone.PLAIN else 60, "talked"):
        speaker = next(line.speaker for line in answers if line.tone is tone)
        return voice.say(f"thought.talk.{tone}", name=voice.name(speaker))
    if view.cell:
        return voice.if_fresh(voice.wordings("thought.cell"), "cell")
    match me.choose(_THOUGHTS, "thought"):
        case "tie" if ties := _ties(me):
            sort, name = ties[int(me.luck("tie") * len(ties))]
            return voice.if_fresh(voice.wordings(f"thought.{sort}"), "tie", name=voice.name(name))
        case "saying":
            return _quoted(voice, "thought.saying", view.me.sayings)
        case "secret":
            return _quoted(
                voice, "thought.secret", tuple(each.declared.text for each in view.setting.secrets_of(view.who))
            )
        case "mood":
            return voice.if_fresh(voice.wordings("thought.mood"), "mood")
        case "grudge" if me.grudges:
            return voice.say("thought.grudge", name=voice.name(me.choose(me.grudges, "grudge")))
        case "friend" if me.friends:
            return voice.say("thought.friend", name=voice.name(me.choose(me.friends, "friend")))
        case "debt" if debt := next((debt.terms for debt in me.debts if debt.terms.returns), None):
            return voice.say("thought.debt", name=voice.name(debt.giver), things=me.setting.things(debt.returns))
        case "belief" if other := me.choose(dict.fromkeys(me.holds, 1.0), "held"):
            return voice.say("thought.hold", name=voice.name(other))
        case _:
            return ""


def _ties(me: Outlook) -> list[tuple[str, str]]:
    ties = me.ties
    people = {"bond": [*ties.bonds], "master": [*ties.masters], "hold": [*ties.subjects]}
    people |= {"leverage": [*ties.leverage], "silenced": sorted(ties.silenced)}
    return [(sort, who) for sort, each in people.items() for who in each]


def _from_a_hearing(voice: Phrasing) -> str:
    """A charge that was dismissed leaves no entry."""
    me, heard = voice.me, voice.me.view.mind.heard
    for line in (line for line in heard if line.judgement and line.judgement.penalty is Penalty.NONE):
        accused = line.judgement.accused if line.judgement else None
        part = "judge" if line.speaker == me.who else "accused" if accused == me.who else "accuser"
        return voice.say(f"thought.dismissed.{part}", name=voice.name(line.speaker), accused=voice.name(accused))
    return ""


def _from_a_secret(voice: Phrasing) -> str:
    me = voice.me
    for line in me.view.mind.heard:
        claim = line.claim
        if claim and claim.kind is ClaimKind.SECRET and line.speaker != me.who and not line.denies:
            key = "thought.found_out" if claim.actor == me.who else "thought.told"
            return voice.say(key, name=voice.name(line.speaker), claim=describe_claim(me.setting, claim))
    return ""


def _quoted(voice: Phrasing, key: str, texts: tuple[str, ...]) -> str:
    text = voice.if_fresh(texts, key)
    return text and voice.say(key, text=text)


def _plan(voice: Phrasing, urge: Urge) -> tuple[str, str]:
    me, intent = voice.me, urge.intent
    action = me.setting.action(intent.action)
    values = _about_action(voice, intent.place or action.place) | about_urge(me, urge)
    values |= {
        "target": voice.name(intent.target),
        "rank": me.setting.rank_name(me.view.rank + 1),
    }
    if urge.why == "confined":
        return "", voice.say("why.confined")
    if urge.business:
        return voice.say(f"errand.{urge.why}", **values), ""
    wordings = [each for each in action.plans if intent.target or "{target}" not in each]
    plan = voice.one_of(wordings, "plan", **values) or voice.say("plan.aimed" if intent.target else "plan", **values)
    return _reason(voice, urge, values), plan


def _reason(voice: Phrasing, urge: Urge, values: dict[str, object]) -> str:
    me, why = voice.me, urge.why
    everyday = why in ("wealth", "rank", "saving", "truth", "poor", "debt", "hurt", "friendship")
    if why is None or (everyday and not me.happens(12, "why")):
        return ""
    goal = me.goal({"grudge": "revenge", "office": "standing", "covet": "thing"}.get(why, why), urge.intent.target)
    if goal and me.happens(50, "goal") and not any(goal.text in entry.text for entry in me.view.mind.diaries[-18:]):
        return voice.say("why.goal", goal=goal.text)
    wordings = [each for each in voice.wordings(f"why.{why}") if urge.intent.target or "{target}" not in each]
    return voice.if_fresh(wordings, "why", **values)


def _about_action(voice: Phrasing, where: str | None) -> dict[str, object]:
    setting = voice.me.setting
    where = where or voice.me.view.me.home
    return {"place": setting.pack.places[where].name, "at": setting.at(where)}
