"""Urges to a pack's own attempts, each wanted for what its success would bring."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tallytale.ledger.entries import thing_id
from tallytale.world.builtin.errands import things_wanted
from tallytale.world.builtin.livelihood import Open, Urge, need_to_earn
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.builtin.ties import sort_of
from tallytale.world.pack.acts import Act, StakeKind
from tallytale.world.pack.shape import Action, DeclaredStake
from tallytale.world.period.intents import has_leverage
from tallytale.world.setting.records import Intent

IDLE = 0.4  # the weight of what it might do for no reason
FICKLE = 1.5  # the regard below which a bond is not wanted


class Motive(NamedTuple):
    weight: float
    why: str | None = None
    people: dict[str, float] | None = None  # whom an aimed attempt may be at; None for anyone who is no enemy
    item: str | None = None
    place: str | None = None


Motives = Iterator[Motive]


def to_venture(me: Outlook, actions: Open) -> Iterator[Urge]:
    for key, action in actions[Act.ATTEMPT].items():
        if me.setting.money in action.cost and me.setting.worth(action.cost) > max(0, me.spare):
            continue
        # The first effect that is more than a feeling is what the attempt is for.
        stake = next((each for each in action.success if each.effect is not StakeKind.FEEL), action.success[0])
        for motive in _MOTIVES.get(stake.effect, _for_no_reason)(me, action, stake):
            if not motive.weight:
                continue
            target = _target(me, key, action, motive) if action.aimed else None
            if target or not action.aimed:
                place = motive.place if motive.place and not action.place and me.view.may_enter(motive.place) else None
                yield Urge(motive.weight, Intent(me.who, key, target, place, motive.item), motive.why)


def _target(me: Outlook, key: str, action: Action, motive: Motive) -> str | None:
    people = _company(me) if motive.people is None else motive.people
    if action.leverage:
        people = {who: n for who, n in people.items() if who in me.ties.leverage and has_leverage(me.view, who)}
    meant = {goal.target for goal in me.view.me.goals if key in goal.actions}
    within_reach = {who: n * (8 if who in meant else 1) for who, n in people.items() if who in me.regards}
    return me.choose(within_reach, key, motive.why) if within_reach else None


def _company(me: Outlook) -> dict[str, float]:
    return {who: 1 + max(0, regard) for who, regard in me.regards.items() if who not in me.grudges}


def _cunning(me: Outlook) -> float:
    return me.leaning(sly=3, ambitious=1.4, fearful=0.7, generous=0.3, honest=0)


def _for_no_reason(me: Outlook, action: Action, stake: DeclaredStake) -> Motives:
    yield Motive(IDLE * (not action.hidden or bool(_cunning(me))) / (1 + len(me.view.things)) ** 2)


def _to_earn(me: Outlook, action: Action, stake: DeclaredStake) -> Motives:
    need, why = need_to_earn(me)
    if action.hidden:
        yield Motive(need / 30 * _cunning(me), "tempted", me.marks)
    else:
        yield Motive(need / 6, why)


def _to_train(me: Outlook, action: Action, stake: DeclaredStake) -> Motives:
    needs, attribute = me.next_rank.needs if me.next_rank else {}, stake.item or ""
    is_short = me.is_climber and me.view.held.get(attribute, 0) < needs.get(attribute, 0)
    weight = (6 if is_short else 1) * (_cunning(me) / 4 if action.hidden else 1)
    yield Motive(weight, "rank" if is_short else None, me.marks if action.hidden else None)


def _to_seize(me: Outlook, action: Action, stake: DeclaredStake) -> Motives:
    yield Motive(0.4 * me.temptation, "tempted", me.marks)


def _to_harm(me: Outlook, action: Action, stake: DeclaredStake) -> Motives:
    if me.grudges:
        yield Motive(0.5 * me.leaning(violent=3, generous=0.3), "grudge", me.grudges)


def _to_move_feelings(me: Outlook, action: Action, stake: DeclaredStake) -> Motives:
    if stake.amount < 0:
        yield from _to_harm(me, action, stake)
        return
    yield Motive(0.8 * me.leaning(sociable=2, generous=1.5, sly=1.3))
    if courted := {goal.target: 1.0 for goal in me.view.me.goals if goal.kind == "friendship" and goal.target}:
        yield Motive(2, "friendship", courted)


def _to_begin(me: Outlook, action: Action, stake: DeclaredStake) -> Motives:
    kind, ties = stake.item or "", me.ties
    declared = me.setting.standings[kind]
    sort, is_goal = sort_of(declared), any(goal.about == kind for goal in me.view.me.goals)
    if sort == "hold":
        free = {who: n for who, n in me.marks.items() if who not in ties.subjects and who not in ties.masters}
        if ties.leverage or not action.leverage:
            yield Motive((0.3 if action.leverage else 0.1) * _cunning(me) + 0.5 * is_goal, "lean", free)
    elif declared.joins == 1 and action.aimed and (stake.who == "target" or declared.is_burden):
        if declared.is_gainful:
            yield Motive(IDLE, None, me.friends)
        elif me.grudges:
            yield Motive(0.5 * _cunning(me), "grudge", me.grudges)
    elif ties.has(kind) or declared.is_burden:
        return
    elif declared.joins == 2:
        yield Motive(2 if is_goal else IDLE, "join", me.friends)
    else:
        holders = {each.holder: 1.0 for each in me.view.others_standings if each.kind == kind}
        is_taken = declared.unique and bool(holders)
        if not (is_taken and "roll" not in declared.ends) and not (declared.powers and me.view.powers):
            wish = 1.5 if is_goal else 0.04 * me.leaning(ambitious=4, vain=2, fearful=0.2)
            yield Motive(wish * (0.5 if is_taken else 3), "office", holders if is_taken else None)


def _to_end(me: Outlook, action: Action, stake: DeclaredStake) -> Motives:
    kind, ties = stake.item or "", me.ties
    declared = me.setting.standings[kind]
    nerve = me.leaning(violent=2, sly=2, ambitious=1.5, fearful=0.4)
    holders = [each.holder for each in me.view.others_standings if each.kind == kind]
    if masters := {who: 1.0 for who, each in ties.masters.items() if each.kind == kind}:
        yield Motive(3 * nerve, "release", masters)
    elif cooled := {who: 1.0 for who, each in ties.bonds.items() if each.kind == kind and me.regard(who) < FICKLE}:
        yield Motive(3, "part", cooled)
    elif declared.joins == 2:
        return
    elif declared.is_burden and ties.has(kind):
        yield Motive(2 * nerve * me.leaning(honest=0.3), "escape")
    elif declared.is_burden and action.aimed:
        yield Motive(2, "rescue", {who: 1.0 for who in holders if who in me.friends})
    elif action.aimed:
        is_goal = any(goal.about == kind for goal in me.view.me.goals)
        yield Motive(0.5 * nerve, "unseat", {who: 1.0 for who in holders if is_goal or who in me.grudges})


def _to_frame(me: Outlook, action: Action, stake: DeclaredStake) -> Motives:
    forged = [thing for thing in me.view.things if thing.is_own_forgery and not thing.hidden_at]
    if stake.effect is StakeKind.PLANT:
        for thing in forged[-1:]:
            yield Motive(4, "frame", {thing.shows.actor or "": 1} if thing.shows else me.grudges, thing.id)
    elif len(forged) < 2 and me.ties.guilt:
        yield Motive(0.8 * _cunning(me), "scapegoat", me.marks)
    elif not forged and me.grudges:
        yield Motive(0.35 * _cunning(me), "frame", me.grudges)


def _to_erase(me: Outlook, action: Action, stake: DeclaredStake) -> Motives:
    care = me.leaning(sly=2, fearful=2, diligent=1.5, honest=0.2)
    for lore in me.ties.guilt[-1:]:
        yield Motive(2 * care, "cover", place=lore.matter.place)
    if me.ties.masters or me.ties.silenced:
        for trace in (trace for each in me.setting.secrets_of(me.who) for trace in each.declared.traces):
            yield Motive(0.15 * care, "cover", place=trace.place)


def _to_be_rid_of(me: Outlook, action: Action, stake: DeclaredStake) -> Motives:
    for thing in me.view.things:
        is_damning = thing.shows and thing.shows.actor == me.who
        is_spent = thing.is_own_forgery and thing.shows and me.ties.is_settled(thing.shows)
        if not thing.hidden_at and (is_damning or is_spent):
            yield Motive(3 * me.leaning(sly=2, fearful=2, honest=0.2), "cover", item=thing.id)


def _to_learn(me: Outlook, action: Action, stake: DeclaredStake) -> Motives:
    if unread := {who: n for who, n in me.marks.items() if who not in me.ties.leverage}:
        yield Motive(0.1 * me.leaning(curious=3, sly=2, honest=0.5), "pry", unread)


def _to_take(me: Outlook, action: Action, stake: DeclaredStake) -> Motives:
    pack = me.setting.pack
    for thing, keeper in things_wanted(me):
        if (stake.item is None or thing == thing_id(stake.item)) and action.aimed == (keeper in me.setting.cast):
            place = pack.factions[keeper].seat if keeper in pack.factions else keeper if keeper in pack.places else None
            yield Motive(me.leaning(sly=2, honest=0.2 if action.hidden else 1), "covet", {keeper: 1}, thing, place)


_MOTIVES: dict[StakeKind, Callable[[Outlook, Action, DeclaredStake], Motives]] = {
    StakeKind.GATHER: _to_earn,
    StakeKind.EARN: _to_earn,
    StakeKind.TRAIN: _to_train,
    StakeKind.SEIZE: _to_seize,
    StakeKind.HARM: _to_harm,
    StakeKind.FEEL: _to_move_feelings,
    StakeKind.BEGIN: _to_begin,
    StakeKind.END: _to_end,
    StakeKind.FORGE: _to_frame,
    StakeKind.PLANT: _to_frame,
    StakeKind.ERASE: _to_erase,
    StakeKind.HIDE: _to_be_rid_of,
    StakeKind.DESTROY: _to_be_rid_of,
    StakeKind.LEARN: _to_learn,
    StakeKind.TAKE: _to_take,
}
