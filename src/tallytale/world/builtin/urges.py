"""What a character does next: a seeded choice among its urges, each as likely as it is strong."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import DealKind, Kind
from tallytale.world.builtin.bargains import present_for, sum_to_borrow
from tallytale.world.builtin.errands import errand_to_run, things_wanted
from tallytale.world.builtin.livelihood import Open, Urge, to_earn, to_rest, to_rise, to_trade
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.builtin.ventures import to_venture
from tallytale.world.pack.acts import Act
from tallytale.world.period.effects import debts_to_honour
from tallytale.world.period.intents import is_open
from tallytale.world.setting.records import Intent
from tallytale.world.setting.setting import Setting

CONFINED_FOR_ONE_PERIOD_IN = 12  # of a year
_ASKED_FIRST = (Act.GATHER, Act.WORK, Act.REST)  # whether any other act is open is asked once it is chosen
DRAWN = 2.5  # how much more it wants an action that a trait or a goal names


def strongest_urge(me: Outlook, fancy: Claim | None) -> Urge | None:
    """None only if the pack leaves it nothing that it would do."""
    if fancy is None and (errand := errand_to_run(me)):
        return errand
    actions: Open = defaultdict(dict, _by_act(me.setting))
    for act in _ASKED_FIRST:
        actions[act] = {key: action for key, action in actions[act].items() if is_open(me.view, action)}
    since = me.view.period - me.setting.periods // CONFINED_FOR_ONE_PERIOD_IN
    lately = (fancy, *(entry.claim for entry in me.view.mind.diaries if entry.claim and entry.period >= since))
    if actions[Act.REST] and any(claim and claim.kind is ClaimKind.CONFINED for claim in lately):
        return Urge(1, Intent(me.who, next(iter(actions[Act.REST]))), "confined")
    urges = [urge for source in (to_earn, to_trade, to_rise, to_rest, _to_honour) for urge in source(me, actions)]
    # Half of the rarer urges come to mind in any one period, with twice the weight.
    rarer = (_to_call, _to_give, _to_take) if me.happens(50, "half") else (_to_hurt, _to_pry, to_venture)
    urges += [Urge(2 * urge.weight, urge.intent, urge.why) for source in rarer for urge in source(me, actions)]
    weights = _weighed(me, urges)
    while (chosen := me.choose(weights, "urge", len(weights))) is not None:
        if is_open(me.view, me.setting.action(urges[chosen].intent.action)):
            return urges[chosen]
        del weights[chosen]
    return None


@lru_cache(maxsize=8)
def _by_act(setting: Setting) -> Open:
    return {act: {key: setting.action(key) for key in keys} for act, keys in setting.actions.items()}


@lru_cache(maxsize=1024)
def _tastes(setting: Setting, who: str) -> dict[str, float]:
    member, own = setting.cast[who], setting.pack.traits
    traits = [own[key] for key in member.traits if key in own]
    named = (*(trait.actions for trait in traits), *(goal.actions for goal in member.goals))
    return {key: DRAWN for keys in named for key in keys} | {key: 0 for trait in traits for key in trait.shuns}


def _weighed(me: Outlook, urges: list[Urge]) -> dict[int, float]:
    """It tires of what it has just done."""
    tastes = _tastes(me.setting, me.who)
    done = [(intent.action, intent.target) for intent in me.view.mind.intents]
    weights = {}
    for n, urge in enumerate(urges):
        action = urge.intent.action
        weights[n] = urge.weight * 0.6 ** done.count((action, urge.intent.target)) * tastes.get(action, 1)
    return weights


def _aimed(
    me: Outlook, actions: Open, act: Act, weight: float, at: dict[str, float], why: str | None
) -> Iterator[Urge]:
    if weight and at and actions[act] and (target := me.choose(at, act, why)):
        yield from (Urge(weight, Intent(me.who, key, target), why) for key in actions[act])


def _to_call(me: Outlook, actions: Open) -> Iterator[Urge]:
    casting = {who: 2 + max(0, regard) for who, regard in me.regards.items() if who not in me.grudges}
    courted = dict.fromkeys(me.aimed_at("friendship"), 1.0)
    late = {c.terms.taker: 1.0 for c in me.credits if c.due - me.view.tick <= 2}
    # The richest are not known, but those who began rich have the name for it.
    askable = me.view.circle if sum_to_borrow(me) else ()
    lenders = {who: 1.0 + me.setting.cast[who].holdings.get(me.setting.money, 0) for who in askable}
    reasons = (
        (3.5 * me.leaning(sociable=2, diligent=0.6) * (2 if me.is_rich else 1), casting, None),
        (6 * me.leaning(sociable=2, curious=2), dict.fromkeys(me.newcomers, 1.0), "welcome"),
        (16 * me.is_new(me.who), casting, "ropes"),
        (2.5, courted, "friendship"),
        (6 * me.leaning(greedy=2, generous=0.2), late, "dun"),
        (16, lenders, "borrow"),
        (2.5, dict.fromkeys(me.holds, 1.0), "hold"),
        (2, dict.fromkeys(me.proofs, 1.0), "suspect"),
        (3, dict.fromkeys(me.suspects, 1.0), "suspect"),
        (0.8 * me.leaning(generous=2, honest=2), me.grudges, "quarrel"),
    )
    for weight, people, why in reasons:
        if people:
            yield from _aimed(me, actions, Act.VISIT, weight, people, why)


def _to_give(me: Outlook, actions: Open) -> Iterator[Urge]:
    dear = me.friends | dict.fromkeys(me.aimed_at("friendship"), 12.0)
    weight = 0.7 * me.leaning(generous=4, greedy=0.3) * (3 if me.is_rich else 1)
    for urge in _aimed(me, actions, Act.GIVE, weight, dear, None):
        for item, amount in present_for(me).items():
            yield Urge(weight, Intent(me.who, urge.intent.action, urge.intent.target, item=item, amount=amount))


def _to_honour(me: Outlook, actions: Open) -> Iterator[Urge]:
    for debt in debts_to_honour(me.view):
        pressing = debt.due - me.view.tick <= 2 or debt.terms.kind is DealKind.SERVICE
        weight = (30 if pressing else 3) * me.leaning(honest=3, diligent=1.5, sly=0.3, vain=0.5)
        yield from _aimed(me, actions, Act.HONOUR, weight, {debt.terms.giver: 1}, None)


def _to_hurt(me: Outlook, actions: Open) -> Iterator[Urge]:
    if not me.grudges:
        return
    wrongs = (n.entry for n in me.view.mind.notices if n.entry.kind in (Kind.HARM, Kind.SEIZE))
    fresh = {entry.actor for entry in wrongs if entry.target == me.who}
    grudges = {who: grudge * (3 if who in fresh else 1) for who, grudge in me.grudges.items()}
    anger = max(grudges.values()) / 6 * (me.view.health / 100) * me.leaning(generous=0.4)
    yield from _aimed(me, actions, Act.ATTACK, 0.45 * anger * me.leaning(violent=3, fearful=0.4), grudges, "grudge")
    stealth = me.leaning(violent=2, sly=2, honest=0)
    yield from _aimed(me, actions, Act.AMBUSH, 0.6 * anger * stealth, grudges, "grudge")


def _to_take(me: Outlook, actions: Open) -> Iterator[Urge]:
    if not (temptation := me.temptation):
        return
    yield from _aimed(me, actions, Act.STEAL, 0.55 * temptation, me.marks, "tempted")
    for thing, keeper in things_wanted(me):
        for key in actions[Act.STEAL] if keeper in me.view.circle else ():
            if me.setting.price(thing) <= actions[Act.STEAL][key].amount:
                yield Urge(0.6 * temptation, Intent(me.who, key, keeper, item=thing), "covet")
    for key in actions[Act.EMBEZZLE]:
        yield Urge(0.32 * temptation, Intent(me.who, key), "tempted")


def _to_pry(me: Outlook, actions: Open) -> Iterator[Urge]:
    nosiness = me.leaning(curious=3, honest=1.5) * (2 if me.goal("truth") else 1)
    # Idle prying starts slowly, and slackens with each secret that it has to chew on.
    idle = nosiness * min(1, me.view.year / 3) * 0.6 ** len(me.ties.secrets)
    unsolved = me.unsolved
    for key in actions[Act.INVESTIGATE]:
        if unsolved and me.view.may_enter(unsolved[-1].context.place or ""):
            yield Urge(9 * nosiness, Intent(me.who, key, place=unsolved[-1].context.place), "unsolved")
        yield Urge(0.2 * idle, Intent(me.who, key), "truth")
    rumoured = {lore.claim.actor for lore in me.fresh_lore if lore.matter.transaction and not lore.is_certain}
    doubted = {*me.suspects, *rumoured, *me.aimed_at("truth")}
    doubtful = (who for who in me.view.circle if who in doubted)
    watched = {who: 1.0 for who in doubtful if who not in me.proofs}
    is_wronged = any(who in me.suspects for who in watched)
    yield from _aimed(me, actions, Act.INVESTIGATE, 1.6 * (nosiness if is_wronged else idle), watched, "suspect")
    yield from _aimed(me, actions, Act.INVESTIGATE, 0.3 * idle, me.grudges, "pry")
    for thing, keeper in things_wanted(me):
        declared = me.setting.declared_thing(thing)
        if declared and declared.hidden_by and keeper in me.setting.pack.places and me.view.may_enter(keeper):
            for key in actions[Act.INVESTIGATE]:
                yield Urge(0.3, Intent(me.who, key, place=keeper, item=thing), "covet")
    holds = (goal for goal in me.view.me.goals if goal.about in me.setting.standings)
    quarry = {g.target: 1.0 for g in holds if g.target and me.setting.standings[g.about or ""].hold}
    unread = {who: n for who, n in quarry.items() if who in me.view.circle and who not in me.ties.leverage}
    yield from _aimed(me, actions, Act.INVESTIGATE, 0.4, unread, "pry")
