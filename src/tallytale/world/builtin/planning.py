"""The plan that a character keeps, and the words for what it has set out to do."""

from tallytale.ledger.claims import Claim
from tallytale.ledger.entries import Kind, Terms
from tallytale.world.builtin.livelihood import Urge
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.builtin.phrasing import cast_words, refrain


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
    mind, put_off = me.view.mind, cast_words(me.setting).variants("talk.in_private")
    own = (line.text for line in mind.heard if line.speaker == me.who)
    if any(refrain(wording) in text for text in own for wording in put_off):
        return True
    failures = (notice.entry for notice in me.view.news if notice.entry.kind is Kind.ATTEMPT)
    return any(each.actor == me.who and each.context.cause != "demand" for each in failures)


def is_done_with(me: Outlook, urge: Urge) -> bool:
    """An errand is run once in a year, unless it missed its person."""
    aim = aim_of(me, urge) if urge.business else None
    if aim is None or (aim == me.view.mind.plan and was_thwarted(me)):
        return False
    return aim == me.view.mind.plan or any(diary.plan == aim for diary in me.view.mind.diaries)


def new_plan(me: Outlook, urge: Urge) -> str | None:
    """Between schemes it goes back to a goal, one for each year."""
    goals = me.view.me.goals
    plan = aim_of(me, urge)
    if plan is None and not was_thwarted(me):
        goal = goals[(me.view.year - 1) % len(goals)].text if goals else None
        plan = cast_words(me.setting).say("aim.goal" if goal else "aim.none", goal=goal)
    return None if plan == me.view.mind.plan else plan
