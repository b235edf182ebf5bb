"""Urges to earn, to trade, to rise and to rest."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from tallytale.ledger.claims import Claim
from tallytale.ledger.dice import draw
from tallytale.ledger.entries import Amounts, Kind, Terms
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.pack.acts import Act
from tallytale.world.pack.shape import Action
from tallytale.world.period.chances import ORDINARY
from tallytale.world.setting.records import Intent
from tallytale.world.setting.setting import Setting

Open = dict[Act, dict[str, Action]]


class Urge(Struct, frozen=True):
    weight: float
    intent: Intent
    why: str | None = None  # names the phrase `why.<this>`
    business: Claim | Terms | None = None  # what a visit is to say or to offer


def need_to_earn(me: Outlook) -> tuple[float, str | None]:
    if me.spare < 0:
        return 70, "debt" if me.debts else "poor"
    if me.is_rich:
        return 7, None
    if me.fee and me.is_climber:
        return 40, "saving"
    return 24, "wealth" if me.goal("wealth") else None


def to_earn(me: Outlook, actions: Open) -> Iterator[Urge]:
    ways = actions[Act.GATHER] | actions[Act.WORK]
    in_vain = {n.entry.context.cause for n in me.view.mind.notices if not n.entry.postings and n.entry.actor == me.who}
    appeals = {key: _appeal(me, key, action) * (0.2 if key in in_vain else 1) for key, action in ways.items()}
    total = sum(appeals.values()) or 1
    need, why = need_to_earn(me)
    need *= me.leaning(diligent=1.3, greedy=1.2)
    for key, appeal in appeals.items():
        yield Urge(need * appeal / total, Intent(me.who, key), why)
    for key in actions[Act.CRAFT]:
        yield Urge(12 if me.is_rich else 40, Intent(me.who, key))


def _appeal(me: Outlook, key: str, action: Action) -> float:
    view = me.view
    gain, yields, is_dangerous = _livelihood(me.setting, view.seed, me.who, key)
    if action.act is Act.WORK:
        gain *= 2.5 if me.spare < 0 else 1.2 if action.faction == view.me.faction else 0.7
    else:
        gain *= view.held.get(action.attribute or "", ORDINARY) / ORDINARY
        if me.lacking and not me.lacking.keys().isdisjoint(yields):
            gain *= 4
    if is_dangerous:
        gain *= me.leaning(fearful=0.3, greedy=1.4, violent=1.4) * (0.5 if view.health < 50 else 1)
    return gain


@lru_cache(maxsize=1024)
def _livelihood(setting: Setting, seed: int, who: str, key: str) -> tuple[float, Amounts, bool]:
    """What never changes about a way of earning: its appeal by pay and habit, its yields, and its danger."""
    action = setting.action(key)
    yields = {} if action.act is Act.WORK else setting.pack.places[action.place or setting.cast[who].home].yields
    pay = action.amount if action.act is Act.WORK else setting.worth(yields) ** 0.5 * 2.2
    return float(pay * (1 + draw(4, seed, who, key))), yields, _is_dangerous(setting, action.place)


def _is_dangerous(setting: Setting, place: str | None) -> bool:
    return sum(each.chance * each.harm for each in setting.pack.hazards.values() if place in each.places) > 150


def to_trade(me: Outlook, actions: Open) -> Iterator[Urge]:
    setting = me.setting
    for item, amount in me.best_lot.items():
        worth = setting.price(item) * amount / me.keep
        eagerness = 90 * min(worth, 2) if me.spare < 0 else min(60, 1.5 * worth**2)
        for key in actions[Act.SELL]:
            yield Urge(eagerness, Intent(me.who, key, item=item, amount=amount), "poor" if me.spare < 0 else None)
    wants = [(30, item, amount) for item, amount in me.lacking.items() if _is_time_to_buy(me, item)]
    for recipe in setting.pack.recipes.values():
        short = {item: n - held for item, n in recipe.needs.items() if n > (held := me.view.held.get(item, 0))}
        if len(short) == 1 and setting.worth(short) * 2 < setting.worth(recipe.needs):
            wants += [(6, item, amount * 3) for item, amount in short.items() if item in setting.pack.goods]
    for weight, item, amount in wants:
        if 0 < setting.asking_price(item, amount) <= me.spare:
            yield from (Urge(weight, Intent(me.who, key, item=item, amount=amount)) for key in actions[Act.BUY])


def _is_time_to_buy(me: Outlook, item: str) -> bool:
    return item not in me.fee or me.view.purse >= me.fee.get(me.setting.money, 0)


def to_rise(me: Outlook, actions: Open) -> Iterator[Urge]:
    view = me.view
    needs = me.next_rank.needs if me.next_rank else {}
    for key, action in actions[Act.TRAIN].items():
        attribute = action.attribute or ""
        if me.spare >= 0 and view.held.get(attribute, 0) < needs.get(attribute, 0):
            yield Urge((13 if me.is_climber else 2.5) * (2 if me.is_rich else 1), Intent(me.who, key), "rank")
        else:
            yield Urge(1.2 * me.leaning(diligent=1.5, curious=1.3), Intent(me.who, key))
    stung = any(n.entry.kind is Kind.BREAKTHROUGH and n.entry.actor == me.who for n in view.mind.notices)
    ready = me.spare >= me.fee.get(me.setting.money, 0) or me.leaning(vain=0) == 0
    for key in actions[Act.BREAKTHROUGH]:
        weight = (70 if me.is_climber else 8) * (0.2 if stung else 1) * (1 if ready else 0.1)
        yield Urge(weight, Intent(me.who, key), "rank")


def to_rest(me: Outlook, actions: Open) -> Iterator[Urge]:
    lost = 100 - me.view.health
    weight = (1 + lost**2 / 70) * me.leaning(fearful=1.6, violent=0.4, diligent=0.6, greedy=0.7)
    for key in actions[Act.REST]:
        yield Urge(weight + (5 if me.is_rich else 0), Intent(me.who, key), "hurt" if lost > 25 else None)
