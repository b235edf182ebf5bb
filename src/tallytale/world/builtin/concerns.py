"""What is on a character's mind, which gives its work and its thefts a reason."""

from collections.abc import Iterator, Mapping

from tallytale.world.builtin.phrasing import Phrasing
from tallytale.world.builtin.telling import about_entry, period_of, side_of

UNWELL = 60  # health


def for_a_reason(voice: Phrasing, key: str, values: Mapping[str, object]) -> str:
    """The phrase `key.<concern>` for the most pressing concern of which it has something new to say."""
    for concern, particulars in _concerns(voice):
        if text := voice.if_its_own(voice.wordings(f"{key}.{concern}"), key, 2, **{**values, **particulars}):
            return text
    return ""


def _concerns(voice: Phrasing) -> Iterator[tuple[str, dict[str, object]]]:
    me, view, setting = voice.me, voice.me.view, voice.me.setting
    for debt in me.debts:
        if setting.money in debt.terms.returns:
            owed, due = setting.things(debt.terms.returns), setting.season(period_of(setting, debt.due))
            yield "debt", {"name": voice.name(debt.terms.giver), "owed": owed, "due": due}
    for master in me.ties.masters:
        yield "master", {"name": voice.name(master)}
    if view.health < UNWELL:
        yield "hurt", {}
    if me.spare < 0:
        yield "poor", {}
    if me.is_climber:
        yield "saving" if me.fee else "rank", {"rank": setting.rank_name(view.rank + 1)}
    if me.goals and me.happens(50, "concern"):
        yield "goal", {"goal": me.goals[view.tick % len(me.goals)].text}
    if me.grudges:
        yield "rival", {"name": voice.name(max(me.grudges, key=me.grudges.__getitem__))}


def brooding(voice: Phrasing, about: str | None = None) -> str:
    """On something that it did or suffered in the last twelve months. Given a person, on a wrong by that person."""
    me, setting = voice.me, voice.me.setting
    for entry in (notice.entry for notice in reversed(me.view.mind.lasting)):
        ago = me.view.tick - setting.tick(entry.year, entry.period)
        if not 2 < ago < setting.periods:
            continue
        side = side_of(setting, me.who, entry)
        wrongdoer = entry.contract.terms.taker if entry.contract else entry.actor
        if (about and wrongdoer != about) or not (wordings := voice.wordings(f"brood.{side}")):
            continue
        if text := voice.if_fresh(wordings, "brood", **about_entry(voice, entry), when=setting.season(entry.period)):
            return text
    return ""
