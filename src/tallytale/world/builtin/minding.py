"""Minds a seat's character through dull periods: chores only, and never a deed in its name."""

from collections import defaultdict

from tallytale.world.builtin import diary
from tallytale.world.builtin.livelihood import Open, Urge, to_earn, to_rest, to_trade
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.period.intents import is_open
from tallytale.world.setting.records import Diary, Intent
from tallytale.world.state.views import View


def chore(view: View, again: Intent | None) -> tuple[Diary, Intent] | None:
    """`again` if there is one, or else a living. None if that cannot be done."""
    me = Outlook(view)
    if again:
        return (
            (diary.write(me, None, Urge(1, again)), again) if is_open(view, view.setting.action(again.action)) else None
        )
    actions: Open = defaultdict(dict)
    for key, action in view.setting.pack.actions.items():
        if is_open(view, action):
            actions[action.act][key] = action
    urges = [urge for source in (to_earn, to_trade, to_rest) for urge in source(me, actions)]
    chosen = me.choose(dict(enumerate(urge.weight for urge in urges)), "chore")
    return None if chosen is None else (diary.write(me, None, urges[chosen]), urges[chosen].intent)
