"""Minds a seat's character through dull periods: chores only, and never a deed in its name."""

from collections import defaultdict

from tallytale.ledger.entries import ContractState, InjuryState, Kind
from tallytale.world.builtin import diary
from tallytale.world.builtin.livelihood import Open, Urge, to_earn, to_rest, to_trade
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.period.intents import is_open
from tallytale.world.setting.records import Diary, Intent
from tallytale.world.setting.salience import weight
from tallytale.world.state.views import Conversation, View

WORTH_ATTENTION = 25


def is_concerned(view: View) -> bool:
    """Whether something has just happened to it or before its eyes, or a debt is about to fall due."""
    news = (notice.entry for notice in view.news if notice.entry.kind not in (Kind.GATHER, Kind.CRAFT))
    happened = any(weight(view.setting, entry) >= WORTH_ATTENTION for entry in news)
    debts = (c for c in view.contracts if c.terms.taker == view.who and c.state is ContractState.ACCEPTED)
    is_failing = any(injury.state is InjuryState.WORSENING for injury in view.injuries)
    return happened or is_failing or any(debt.due <= view.tick + 1 for debt in debts)


def is_spoken_to(view: View, conversation: Conversation) -> bool:
    """Whether it is put an offer or a charge, told something, or spoken of."""
    return bool(conversation.offers or conversation.charges) or any(
        line.claim or line.judgement for line in conversation.lines
    )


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
