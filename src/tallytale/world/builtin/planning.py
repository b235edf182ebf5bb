"""The plan that a character keeps, and the words for what it has set out to do."""

from tallytale.ledger.claims import Claim
from tallytale.ledger.entries import Kind, Terms
from tallytale.world.builtin.livelihood import Urge
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.builtin.phrasing import cast_words
from tallytale.world.builtin.topics import GONE, PUT_OFF, topic_of


def about_urge(me: Outlook, urge: Urge) -> dict[str, object]:
    setting, business = me.setting, urge.business
    accused, item = business.actor if isinstance(business, Claim) else None, urge.intent.item
    if isinstance(business, Terms):
        secrets = (setting.secrets.get(favour.about or "") for favour in business.favours)
        accused, item = next((each.owner for each in secrets if each), None), next(iter(business.gives), None)
    return {
        "target": setting.name(urge.intent.target),
        "accused": setting.name(accused),
        "item": setting.label(item or ""),
        "action": setting.action(urge.intent.action).name,
    }


def aim_of(me: Outlook, urge: Urge) -> str | None:
    """None for everyday things."""
    words, key = cast_words(me.setting), f"aim.{urge.why}"
    if key not in words or ("{target}" in words.variants(key)[0] and not urge.intent.target):
        return None
    return words.say(key, **about_urge(me, urge))


def was_thwarted(me: Outlook) -> bool:
    """Whether what it last set out to do came to nothing, for want of luck, of the other person or of privacy."""
    if any(line.speaker == me.who and topic_of(me.setting, line.text) == PUT_OFF for line in me.view.mind.heard):
        return True
    failures = (notice.entry for notice in me.news if notice.entry.kind is Kind.ATTEMPT)
    return any(each.actor == me.who and each.context.cause != "demand" for each in failures)


def is_done_with(me: Outlook, urge: Urge) -> bool:
    """An errand is run once in a year, unless it missed its person."""
    aim = aim_of(me, urge) if urge.business else None
    if aim is None or (aim == me.view.mind.plan and was_thwarted(me)):
        return False
    return aim == me.view.mind.plan or any(diary.plan == aim for diary in me.view.mind.diaries)


def has_lost_track_of(me: Outlook, thing: str) -> bool:
    """Whether it has been told this year that the thing is not where it was."""
    aim = _aim_to_trace(me, thing)
    return _found_gone(me) == thing or any(diary.plan == aim for diary in me.view.mind.diaries)


def _aim_to_trace(me: Outlook, thing: str) -> str:
    return cast_words(me.setting).say("aim.trace", item=me.setting.label(thing))


def _found_gone(me: Outlook) -> str | None:
    heard = me.view.mind.heard
    in_vain = {line.declines for line in heard if line.declines and topic_of(me.setting, line.text) == GONE}
    offers = (line.offer for line in heard if line.number in in_vain and line.speaker == me.who)
    return next((thing for terms in offers if terms for thing in terms.gives), None) if in_vain else None


def new_plan(me: Outlook, urge: Urge) -> str | None:
    """Between schemes it goes back to a goal, one for each year."""
    goals = me.view.me.goals
    lost = _found_gone(me)
    plan = _aim_to_trace(me, lost) if lost else aim_of(me, urge)
    if plan is None and not was_thwarted(me):
        goal = goals[(me.view.year - 1) % len(goals)].text if goals else None
        plan = cast_words(me.setting).say("aim.goal" if goal else "aim.none", goal=goal)
    return None if plan == me.view.mind.plan else plan
