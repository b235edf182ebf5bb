"""A diary entry: the news, a fancy or a thought, and what comes next and why."""

from tallytale.ledger.claims import Claim
from tallytale.ledger.entries import Kind, Transaction, character
from tallytale.world.builtin.delusions import delusion_name, guess_at_a_culprit
from tallytale.world.builtin.livelihood import Urge
from tallytale.world.builtin.outlook import ENEMY, FRIEND, Outlook
from tallytale.world.builtin.phrasing import Phrasing
from tallytale.world.builtin.telling import about_claim, about_entry, side_of
from tallytale.world.minds.mind import Notice
from tallytale.world.setting.records import Diary, Tone
from tallytale.world.setting.salience import weight
from tallytale.world.setting.wording import describe

MOST_NEWS = 3
WORTH_REPEATING = 30  # the weight from which a bystander writes a thing down


def write(me: Outlook, fancy: Claim | None, urge: Urge) -> Diary:
    voice, view = Phrasing(me), me.view
    told = [(weight(me.setting, n.entry), text) for n in view.news if (text := _news(voice, n))]
    chosen = sorted(told, key=lambda item: -item[0])[:MOST_NEWS]
    news = list(dict.fromkeys(text for importance, text in told if (importance, text) in chosen))
    thought = _fancied(voice, fancy) if fancy else _thought(voice, news) if len(news) < 2 else ""
    reason, plan = _plan(voice, urge)
    if (news or thought) and not reason and urge.why != "confined":
        plan = voice.say("plan.after_news", text=plan)
    return Diary(view.year, view.period, me.who, voice.join(*news, thought, reason, plan), fancy)


def _fancied(voice: Phrasing, fancy: Claim) -> str:
    me = voice.me
    key = f"guess.{fancy.kind}" if fancy == guess_at_a_culprit(me) else f"fancy.{delusion_name(me.who, fancy)}"
    return voice.say(key, **about_claim(voice, fancy))


def _news(voice: Phrasing, notice: Notice) -> str:
    me, entry = voice.me, notice.entry
    side = side_of(me.setting, me.who, entry)
    if side.endswith(".saw") and f"news.{side}" not in voice.words:
        if weight(me.setting, entry) < WORTH_REPEATING:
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


def _is_own_work(me: Outlook, entry: Transaction) -> bool:
    is_own = me.who == (entry.actor or entry.target) and entry.kind not in (Kind.MISHAP, Kind.ATTEMPT)
    return is_own and me.setting.rules_of(entry.context.cause).is_own_work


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
    if answers and me.happens(55, "talked"):
        tone = next((line.tone for line in answers if line.tone is not Tone.PLAIN), Tone.PLAIN)
        speaker = next(line.speaker for line in answers if line.tone is tone)
        return voice.say(f"thought.talk.{tone}", name=voice.name(speaker))
    topics = {"nothing": 14.0, "saying": 2, "mood": 4, "secret": 0.25, "grudge": 1, "friend": 1, "debt": 4, "belief": 2}
    match me.choose(topics, "thought"):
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


def _quoted(voice: Phrasing, key: str, texts: tuple[str, ...]) -> str:
    text = voice.if_fresh(texts, key)
    return text and voice.say(key, text=text)


def _plan(voice: Phrasing, urge: Urge) -> tuple[str, str]:
    me, intent = voice.me, urge.intent
    action = me.setting.action(intent.action)
    values = _about_action(voice, intent.place or action.place) | {
        "target": voice.name(intent.target),
        "item": me.setting.label(intent.item or ""),
        "action": action.name,
        "rank": me.setting.rank_name(me.view.rank + 1),
    }
    if urge.why == "confined":
        return "", voice.say("why.confined")
    wordings = [each for each in action.plans if intent.target or "{target}" not in each]
    plan = voice.one_of(wordings, "plan", **values) or voice.say("plan.aimed" if intent.target else "plan", **values)
    return _reason(voice, urge, values), plan


def _reason(voice: Phrasing, urge: Urge, values: dict[str, object]) -> str:
    me, why = voice.me, urge.why
    everyday = why in ("wealth", "rank", "saving", "truth", "poor", "debt", "hurt", "friendship")
    if why is None or (everyday and not me.happens(30, "why")):
        return ""
    goal = me.goal("revenge" if why == "grudge" else why, urge.intent.target)
    if goal and me.happens(50, "goal") and not any(goal.text in entry.text for entry in me.view.mind.diaries[-18:]):
        return voice.say("why.goal", goal=goal.text)
    return voice.if_fresh(voice.wordings(f"why.{why}"), "why", **values)


def _about_action(voice: Phrasing, where: str | None) -> dict[str, object]:
    setting = voice.me.setting
    where = where or voice.me.view.me.home
    return {"place": setting.pack.places[where].name, "at": setting.at(where)}
