"""Bargaining with a seat. A player can try again and again, so these go by a price and not by luck, and name it."""

from math import ceil

from msgspec.structs import replace

from tallytale.ledger.entries import DealKind, Favour, FavourKind, Terms, is_thing, thing_key
from tallytale.world.builtin import answers
from tallytale.world.builtin.outlook import ENEMY, FRIEND, Outlook
from tallytale.world.builtin.remarks import Remark
from tallytale.world.pack.shape import Trait
from tallytale.world.setting.records import Line, Tone

DEVOTED = 6  # on the scale of `FRIEND`
MOST_HUSH_MONEY = 4  # times the cost of living


def to_offer(me: Outlook, line: Line, terms: Terms, *, may_offer: bool) -> Remark:
    answer = _to_terms(me, line, terms, may_offer=may_offer)
    if answer is None:
        return answers.to_offer(me, line, terms)
    agrees = answer.key.startswith(("accept.", "host.accept."))
    return replace(answer, accepts=line.number) if agrees else replace(answer, declines=line.number)


def _to_terms(me: Outlook, line: Line, terms: Terms, *, may_offer: bool) -> Remark | None:
    """None where it answers a seat as it would anyone."""
    guest, worth, is_giver = line.speaker, me.setting.worth, terms.giver == me.who
    pays, gets = (terms.gives, terms.returns) if is_giver else (terms.returns, terms.gives)
    favour = next(iter(terms.favours), None)
    if len(terms.favours) > 1:
        return None
    if line.shows or (favour and (favour.kind, favour.by) == (FavourKind.SILENCE, guest) and pays):
        if guest in me.ties.silenced:
            return Remark("host.paid_once", Tone.SHARP)
        if worth(pays) > me.keep * MOST_HUSH_MONEY:
            return Remark("host.too_greedy", Tone.SHARP)
        return answers.to_offer(me, line, Terms(DealKind.TRADE, me.who, guest, pays, gets, favours=terms.favours))
    if favour:
        return _to_a_favour(me, guest, favour, worth(gets) - worth(pays))
    if terms.kind is DealKind.LOAN and is_giver and set(pays) == {me.setting.money}:
        return loan_for(me, guest, worth(pays), terms, may_offer=may_offer)
    if terms.kind is DealKind.TRADE and (thing := next(filter(is_thing, pays), None)):
        price = asking_price(me, guest, thing)
        return (
            Remark("accept.thing")
            if price and worth(gets) >= price
            else to_a_wish(me, guest, thing, may_offer=may_offer)
        )
    if terms.kind is DealKind.GIFT and is_giver and line.tone is Tone.WARM:
        most = me.keep * me.leaning(generous=1.5, greedy=0.3) * (me.regard(guest) >= FRIEND)
        can_spare = me.view.has(pays) and me.spare > me.keep * 5 and not any(map(is_thing, pays))
        return Remark("host.accept.alms" if can_spare and worth(pays) <= most else "host.no_alms")
    return None


def _to_a_favour(me: Outlook, guest: str, favour: Favour, gain: int) -> Remark | None:
    if favour.kind is FavourKind.FORGIVENESS and favour.by == me.who:
        debts = [each.terms for each in me.credits if each.terms.taker == guest]
        owed = sum(me.setting.worth(each.returns or each.gives) for each in debts)
        return Remark("host.accept.repayment", Tone.WARM) if gain >= owed else None
    declared = me.setting.standings.get(favour.about or "")
    if favour.kind is not FavourKind.STANDING or not (declared and declared.mutual) or gain < 0:
        return None
    if me.ties.has(favour.about or ""):
        return Remark("host.bond.taken")
    # The first gainful bond of a pack is for friends. Any other, such as a marriage, takes more.
    usual = next((key for key, each in me.setting.standings.items() if each.mutual and each.is_gainful), None)
    needed, regard = FRIEND if favour.about == usual else DEVOTED, me.regard(guest)
    if regard >= needed:
        return Remark("accept.standing.offered", Tone.WARM)
    return Remark("host.bond.soon" if regard >= needed / 3 else "host.bond.no")


def asking_price(me: Outlook, guest: str, thing: str) -> int | None:
    """None for what it does not have or will not sell."""
    if thing not in me.view.at_hand or any(goal.about == thing_key(thing) for goal in me.goals):
        return None
    markup = me.leaning(greedy=1.3, generous=0.9) * (1 - 0.04 * me.regard(guest))
    return max(1, round((me.setting.price(thing) or me.keep * 4) * markup))


def to_a_wish(me: Outlook, guest: str, thing: str, *, may_offer: bool) -> Remark:
    """It owns to nothing that it has hidden."""
    price = asking_price(me, guest, thing)
    values: dict[str, object] = {"thing": me.setting.label(thing)}
    if all(each.id != thing or each.hidden_at for each in me.view.things):
        return Remark("host.thing.gone", values=values)
    if price is None:
        return Remark("host.thing.kept", values=values)
    terms = Terms(DealKind.TRADE, me.who, guest, {thing: 1}, {me.setting.money: price})
    values["things"] = me.setting.things(terms.returns)
    return Remark("host.thing.price", values=values, offer=terms if may_offer else None)


def loan_for(me: Outlook, guest: str, wanted: int, asked: Terms | None = None, *, may_offer: bool) -> Remark:
    """It agrees to what is `asked`, or says what it would lend."""
    setting, regard, pledge = me.setting, me.regard(guest), asked.pledge if asked else {}
    if any(each.terms.taker == guest for each in me.credits):
        return Remark("host.loan.owing")
    if regard <= ENEMY / 2 and not pledge:
        return Remark("host.loan.distrust")
    lent = min(wanted, me.spare, round(me.keep * (3 + max(0, regard))) + setting.worth(pledge))
    if lent < min(wanted, me.keep):
        return Remark("decline.short")
    rate = 0.25 if Trait.GREEDY in me.traits else 0 if regard >= FRIEND else 0.1
    owed, longest = ceil(lent * (1 + rate)), max(1, setting.periods // 3)
    if asked and lent == wanted and setting.worth(asked.returns) >= owed and asked.periods <= longest:
        return Remark("accept.loan.giver")
    periods = min(asked.periods, longest) if asked else max(1, longest // 2)
    terms = Terms(DealKind.LOAN, me.who, guest, {setting.money: lent}, {setting.money: owed}, pledge, periods)
    values: dict[str, object] = {"gives": setting.things(terms.gives), "returns": setting.things(terms.returns)}
    return Remark("host.loan.terms", values=values, offer=terms if may_offer else None)
