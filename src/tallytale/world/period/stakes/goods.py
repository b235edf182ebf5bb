"""The effects on goods, bodies and feelings: gather, earn, train, seize, give, harm, feel and move."""

from collections.abc import Iterator

from tallytale.ledger import deals, feelings, gated, injuries
from tallytale.ledger.deals import Deal, deal_id
from tallytale.ledger.entries import Context, DealKind, Kind, Terms, Transaction, character, faction, moving
from tallytale.world.pack.acts import Aim, Effect, StakeKind
from tallytale.world.period import attacks
from tallytale.world.period.stakes.trial import Cap, Carrying, Scope, StakeRules, Trial, amount_of, best
from tallytale.world.setting.records import FREE_ATTEMPTS, Stake

Caps = Iterator[tuple[str, Cap]]


def _declared(trial: Trial, kind: StakeKind) -> Caps:
    ways = trial.by_wrongs(kind) if kind in (StakeKind.SEIZE, StakeKind.HARM) else trial.by_stakes(kind)
    return ((stake.item or "", trial.cap(way, stake.amount)) for way, stake in ways)


def _to_gather(trial: Trial) -> Scope:
    yields = trial.world.setting.pack.places[trial.scene.place].yields
    ways = [way for way in trial.by_acts(lambda rules: rules.gathers) if way.place == trial.scene.place]
    caps = [(item, trial.cap(way, most)) for way in ways for item, most in yields.items()]
    return {item: cap for item, cap in best([*caps, *_declared(trial, StakeKind.GATHER)]).items() if item in yields}


def _gather(doing: Carrying, stake: Stake, cap: Cap) -> None:
    trial, asked = doing.trial, {stake.item or "": amount_of(stake, cap)}
    gated.gather(trial.world.ledger, trial.who, trial.scene.place, asked, doing.roll, doing.context)


def _to_earn(trial: Trial) -> Scope:
    ways = [way for way in trial.by_acts(lambda rules: rules.pays_wage) if way.place == trial.scene.place]
    caps = [(way.faction or "", trial.cap(way, way.amount)) for way in ways]
    return best([*caps, *_declared(trial, StakeKind.EARN)])


def _earn(doing: Carrying, stake: Stake, cap: Cap) -> None:
    world, who, treasury = doing.trial.world, doing.trial.who, faction(stake.item or "")
    if wage := world.books.within_holdings(treasury, {world.setting.money: amount_of(stake, cap)}):
        postings = moving(wage, treasury, character(who))
        world.ledger.post(Transaction(Kind.TRANSFER, None, who, postings, doing.context, roll=doing.roll))


def _to_train(trial: Trial) -> Scope:
    ways = trial.by_acts(lambda rules: rules.effect is Effect.TRAIN)
    caps = [(way.attribute or "", trial.cap(way, way.amount)) for way in ways]
    return best([*caps, *_declared(trial, StakeKind.TRAIN)])


def _train(doing: Carrying, stake: Stake, cap: Cap) -> None:
    world, who, attribute = doing.trial.world, doing.trial.who, stake.item or ""
    if gain := min(amount_of(stake, cap), 100 - world.books.held(who, attribute)):
        gated.produce(world.ledger, Kind.TRAIN, who, {}, {attribute: gain}, doing.roll, doing.context)


def account_in_reach(trial: Trial) -> str | None:
    """The target's, or else that of the actor's own faction at its seat."""
    group = trial.view.me.faction
    if trial.intent.target:
        return character(trial.target) if trial.target else None
    is_at_seat = group and trial.world.setting.pack.factions[group].seat == trial.scene.place
    return faction(group) if group and is_at_seat and trial.action.hidden else None


def _to_seize(trial: Trial) -> Scope:
    setting, account = trial.world.setting, account_in_reach(trial)
    if account is None or not trial.may_take:
        return {}
    ways = trial.by_acts(lambda rules: rules.seizes and (rules.aim is Aim.PERSON) == bool(trial.target))
    caps = [(a, trial.cap(way, way.amount // max(1, setting.price(a)))) for way in ways for a in setting.assets]
    scope = best([*caps, *_declared(trial, StakeKind.SEIZE)])
    return {item: cap for item, cap in scope.items() if trial.world.books.balance(account, item)}


def take_from(doing: Carrying, account: str, item: str, amount: int) -> None:
    """A treasury sees nobody, so a theft from one always leaves its traces."""
    trial, asked = doing.trial, doing.trial.world.books.within_holdings(account, {item: amount})
    if trial.action.hidden and (doing.context.hidden or trial.target is None):
        attacks.take_unseen(trial.world, trial.intent, doing.roll, asked, doing.context, trial.present)
    else:
        gated.seize(trial.world.ledger, trial.who, account, asked, doing.roll, doing.context)


def _seize(doing: Carrying, stake: Stake, cap: Cap) -> None:
    take_from(doing, account_in_reach(doing.trial) or "", stake.item or "", amount_of(stake, cap))


def _to_give(trial: Trial) -> Scope:
    """Only what the intent itself puts up, since the arbiter consents for nobody. To take an action is to agree."""
    if trial.intent.action not in FREE_ATTEMPTS and (declared := best(_declared(trial, StakeKind.GIVE))):
        is_met = trial.target in trial.scene.members
        return {item: cap for item, cap in declared.items() if is_met and trial.view.has({item: cap.most})}
    item, amount = trial.intent.item, max(1, trial.intent.amount)
    is_offered = item and trial.target in trial.scene.members and trial.view.has({item: amount})
    return {item: Cap(amount)} if item and is_offered else {}


def _give(doing: Carrying, stake: Stake, cap: Cap) -> None:
    trial = doing.trial
    terms = Terms(DealKind.GIFT, trial.who, trial.target or "", {stake.item or "": amount_of(stake, cap)})
    deals.settle(trial.world.ledger, Deal(deal_id(trial.scene.id, terms), terms, (trial.who,)), doing.context)


def _to_harm(trial: Trial) -> Scope:
    """Success may hurt the target, and failure the actor."""
    if trial.is_failure:
        most = trial.world.setting.charter.mishap_harm
        return {"": Cap(most)} if most else {}
    ways = trial.by_acts(lambda rules: rules.harms and rules.hidden == trial.action.hidden)
    caps = [("", trial.cap(way, way.amount)) for way in ways]
    return best([*caps, *_declared(trial, StakeKind.HARM)]) if trial.may_harm else {}


def _harm(doing: Carrying, stake: Stake, cap: Cap) -> None:
    trial, amount = doing.trial, amount_of(stake, cap)
    if trial.is_failure:
        injuries.mishap(trial.world.ledger, trial.who, amount, doing.roll, doing.context)
    elif doing.context.hidden:
        attacks.strike_unseen(trial.world, trial.intent, doing.roll, amount, doing.context, trial.present)
    else:
        gated.strike(trial.world.ledger, trial.who, trial.target or "", amount, doing.roll, doing.context)


def _to_feel(trial: Trial) -> Scope:
    return {key: Cap(scale.step) for key, scale in trial.world.setting.pack.scales.items()}


def _feel(doing: Carrying, stake: Stake, cap: Cap) -> None:
    steps = {stake.item or "": stake.amount}
    feelings.shift(doing.trial.world.ledger, stake.who or "", stake.about or "", steps, doing.context)


def _to_move(trial: Trial) -> Scope:
    places = trial.world.setting.pack.places
    return {key: Cap() for key in places if key != trial.scene.place and trial.world.may_enter(trial.who, key)}


def _move(doing: Carrying, stake: Stake, cap: Cap) -> None:
    trial = doing.trial
    trial.world.ledger.post(Transaction(Kind.MOVE, trial.who, context=Context(stake.item, trial.scene.id)))


RULES = {
    StakeKind.GATHER: StakeRules(_to_gather, _gather, is_gain=True, on_failure=True),
    StakeKind.EARN: StakeRules(_to_earn, _earn, is_gain=True),
    StakeKind.TRAIN: StakeRules(_to_train, _train, is_gain=True, on_failure=True),
    StakeKind.SEIZE: StakeRules(_to_seize, _seize, is_gain=True),
    StakeKind.GIVE: StakeRules(_to_give, _give, on_failure=True),
    StakeKind.HARM: StakeRules(_to_harm, _harm, is_gain=True, on_failure=True),
    StakeKind.FEEL: StakeRules(_to_feel, _feel, on_failure=True),
    StakeKind.MOVE: StakeRules(_to_move, _move, on_failure=True),
}
