"""A diary entry: the news, a fancy or a thought, and what comes next and why. A quiet period gets one sentence."""

from functools import lru_cache

from tallytale.ledger.claims import Claim
from tallytale.world.builtin.concerns import brooding, for_a_reason
from tallytale.world.builtin.delusions import delusion_name, guess_at_a_culprit
from tallytale.world.builtin.livelihood import Urge
from tallytale.world.builtin.news import EVERYDAY, news_of
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.builtin.phrasing import END_OF_SENTENCE, Phrasing
from tallytale.world.builtin.planning import about_urge, new_plan
from tallytale.world.builtin.telling import about_claim, about_place
from tallytale.world.builtin.thoughts import musing, on_what_was_said
from tallytale.world.pack.acts import Act
from tallytale.world.setting.records import Diary

_CHORES = {Act.GATHER: "toil", Act.WORK: "toil", Act.CRAFT: "toil", Act.TRAIN: "drill"}
_EVERYDAY_REASONS = (None, "wealth", "rank", "saving", "truth", "poor", "debt", "hurt")
_GRUDGES = ("grudge", "frame", "quarrel", "unseat", "report", "slander", "tempted")


def write(me: Outlook, fancy: Claim | None, urge: Urge) -> Diary:
    voice, view = Phrasing(me), me.view
    news = news_of(voice)
    thought = _fancied(voice, fancy) if fancy else _opening(voice)
    if not thought and len(news) < 3:
        thought = on_what_was_said(voice, voice.join(*news))
    plan = _plan(voice, urge, has_news=bool(news or thought))
    if not (news or thought) and (not plan or me.happens(25, "muses")) and urge.why in _EVERYDAY_REASONS:
        thought = musing(voice)
    text = voice.join(*news, thought, plan) or _bare_plan(voice, urge, _about_plan(voice, urge))
    return Diary(view.year, view.period, me.who, text, fancy, new_plan(me, urge))


def _opening(voice: Phrasing) -> str:
    view = voice.me.view
    if view.tick == 1:
        return voice.if_its_own(voice.wordings("thought.first"), "first", 3, role=view.me.role)
    is_first_page = not view.mind.intents and voice.me.is_new(view.who)
    return voice.say("thought.arrived", role=view.me.role, **about_place(voice, None)) if is_first_page else ""


def _fancied(voice: Phrasing, fancy: Claim) -> str:
    me = voice.me
    key = f"guess.{fancy.kind}" if fancy == guess_at_a_culprit(me) else f"fancy.{delusion_name(me.who, fancy)}"
    return voice.say(key, **about_claim(voice, fancy))


def _about_plan(voice: Phrasing, urge: Urge) -> dict[str, object]:
    me, intent = voice.me, urge.intent
    values = about_place(voice, intent.place or me.setting.action(intent.action).place) | about_urge(me, urge)
    return values | {"target": voice.name(intent.target), "rank": me.setting.rank_name(me.view.rank + 1)}


def _wordings_of_plan(me: Outlook, urge: Urge) -> list[str]:
    plans = me.setting.action(urge.intent.action).plans
    return [each for each in plans if urge.intent.target or "{target}" not in each]


@lru_cache(maxsize=1024)
def _is_pointed(wording: str) -> bool:
    """Whether every sentence of it names the other person."""
    return all("{target}" in each for each in END_OF_SENTENCE.split(wording)[:-1:2])


def _on_a_search(voice: Phrasing, values: dict[str, object]) -> str:
    me = voice.me
    wrong = me.unsolved[-1]
    key = "search.own" if wrong.target == me.who else "search.other"
    return voice.if_fresh(voice.wordings(key), "search", **values, when=me.setting.season(wrong.period))


def _bare_plan(voice: Phrasing, urge: Urge, values: dict[str, object]) -> str:
    """In the pack's words until it has used them up, and then in any that the cast has for the act."""
    wordings, ending = _wordings_of_plan(voice.me, urge), ".aimed" if urge.intent.target else ""
    pointed = [each for each in wordings if _is_pointed(each)]
    spare = voice.wordings(f"plan.{voice.me.setting.act_of(urge.intent.action)}{ending}")
    return (
        voice.if_its_own([each for each in wordings if each not in pointed], "plan", 4, **values)
        or voice.if_fresh(pointed, "plan", **values)
        or voice.if_fresh(spare, "plan", **values)
        or voice.one_of([*(pointed or wordings), *spare], "plan", **values)
        or voice.say(f"plan{ending}", **values)
    )


def _plan(voice: Phrasing, urge: Urge, *, has_news: bool) -> str:
    """A deed is always announced, with its reason. A chore is only if there is something new to say of it."""
    me, values = voice.me, _about_plan(voice, urge)
    action = me.setting.action(urge.intent.action)
    if urge.why == "confined":
        return voice.if_fresh(voice.wordings("why.confined"), "why") or musing(voice)
    if urge.business:
        accused = urge.business.actor if isinstance(urge.business, Claim) else None
        cause = brooding(voice, accused) if accused and urge.why in _GRUDGES else ""
        return voice.join(cause, voice.say(f"errand.{urge.why}", **values))
    if urge.why == "unsolved" and me.happens(75, "search") and (search := _on_a_search(voice, values)):
        return search
    if urge.intent.target or action.rules.hidden or action.act is Act.BREAKTHROUGH or urge.why not in _EVERYDAY_REASONS:
        return voice.join(_reason(voice, urge, values), _bare_plan(voice, urge, values))
    if plan := voice.if_its_own(_wordings_of_plan(me, urge), "plan", EVERYDAY, **values):
        if has_news:
            return voice.say("plan.after_news", text=plan) if me.happens(30, "turn") else plan
        return voice.join(voice.if_its_own(voice.wordings(f"why.{urge.why}"), "why", 2 * EVERYDAY, **values), plan)
    chore = _CHORES.get(action.act) if action.place and me.happens(15 if has_news else 45, "chore") else None
    return for_a_reason(voice, chore, values) if chore else ""


def _reason(voice: Phrasing, urge: Urge, values: dict[str, object]) -> str:
    me, why, target = voice.me, urge.why, urge.intent.target
    if why is None:
        return ""
    if target and why in _GRUDGES and (cause := brooding(voice, target)):
        return cause
    if why == "tempted" and (motive := for_a_reason(voice, "motive" if target else "motive.funds", values)):
        return motive
    goal = me.goal({"grudge": "revenge", "office": "standing", "covet": "thing"}.get(why, why), target)
    if goal and me.happens(50, "goal") and not voice.has_just_said(goal.text):
        return voice.say("why.goal", goal=goal.text)
    wordings = voice.wordings(f"why.{why}")
    pointed = voice.if_fresh([each for each in wordings if target and "{target}" in each], "why", **values)
    return pointed or voice.if_its_own([each for each in wordings if "{target}" not in each], "why", 3, **values)
