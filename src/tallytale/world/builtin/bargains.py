"""The deals that a character proposes, and the ones that it takes."""

from tallytale.ledger.entries import Amounts, DealKind, Favour, FavourKind, Terms, is_thing, thing_key
from tallytale.world.builtin.outlook import ENEMY, FRIEND, Outlook
from tallytale.world.minds.learning import secrets_held
from tallytale.world.pack.acts import Act
from tallytale.world.pack.shape import Trait

MOST_DEBTS = 2


def present_for(me: Outlook) -> Amounts:
    for item, amount in me.best_lot.items():
        return {item: min(amount, max(1, me.keep // me.setting.price(item)))}
    share = min(me.spare // 6, me.keep * 4)
    return {me.setting.money: share} if share > 1 else {}


def sum_to_borrow(me: Outlook) -> int:
    """Enough to live on, or the rest of the price of a rank."""
    if len(me.debts) >= MOST_DEBTS:
        return 0
    if me.spare < 0:
        return 0 if me.setting.worth(me.best_lot) > me.keep * 2 else me.keep * 2 - me.spare // 2
    short = me.fee.get(me.setting.money, 0) - me.spare
    return short if me.is_climber and not me.debts and me.keep <= short <= me.keep * 8 else 0


def proposals(me: Outlook, other: str) -> dict[str, Terms]:
    """By the name of the phrase that makes the offer."""
    money, who, offers = me.setting.money, me.who, {}
    term = max(1, me.setting.periods // 9) + int(me.luck("term") * 3)
    has_dealings = any(other in (c.terms.giver, c.terms.taker) for c in me.view.contracts)
    if (wanted := sum_to_borrow(me)) and not has_dealings:
        returns = {money: wanted + max(1, wanted // 5)}
        offers["borrow"] = Terms(DealKind.LOAN, other, who, {money: wanted}, returns, me.best_lot, term)
    is_grasping = {Trait.SLY, Trait.GREEDY}.intersection(me.traits) and Trait.HONEST not in me.traits
    if other in me.proofs and is_grasping and not me.ties.shields(other):
        silence = Favour(FavourKind.SILENCE, who)
        offers["blackmail"] = Terms(DealKind.TRADE, other, who, {money: me.keep * 2}, favours=(silence,))
    elif other in me.holds:
        offers["extort"] = Terms(DealKind.GIFT, other, who, {money: me.keep})
    if me.regard(other) <= ENEMY:
        return offers
    if (lot := me.best_lot) and me.setting.worth(lot) * 2 >= me.keep:
        price = round(me.setting.worth(lot) * me.leaning(greedy=1.15, generous=0.9))
        offers["sell"] = Terms(DealKind.TRADE, who, other, lot, {money: max(1, price)})
    for item, amount in me.lacking.items():
        if 0 < (price := me.setting.price(item) * amount * 5 // 4) <= me.spare and not has_dealings:
            offers["order"] = Terms(DealKind.DELIVERY, who, other, {money: price}, {item: amount}, periods=term)
    if me.spare > me.keep * 6 and not has_dealings and len(me.credits) < 3:
        if Trait.GREEDY in me.traits:
            sum_lent = me.keep * (2 + int(me.luck("lent") * 4))
            offers["lend"] = Terms(
                DealKind.LOAN, who, other, {money: sum_lent}, {money: sum_lent * 4 // 3}, periods=term
            )
        elif me.setting.actions[Act.HONOUR]:
            offers["hire"] = Terms(DealKind.SERVICE, who, other, {money: me.keep + term}, periods=term)
    if Trait.GENEROUS in me.traits and me.regard(other) >= FRIEND and (present := present_for(me)):
        offers["gift"] = Terms(DealKind.GIFT, who, other, present)
    return offers


def can_afford(me: Outlook, terms: Terms) -> bool:
    mine = terms.gives if me.who == terms.giver else terms.returns if terms.kind is DealKind.TRADE else terms.pledge
    secrets = (each.about for each in terms.favours if each.by == me.who and each.kind is FavourKind.SECRET)
    if any(key not in secrets_held(me.view.mind.lore) for key in secrets):
        return False
    return me.view.has(mine) and mine.get(me.setting.money, 0) <= max(0, me.spare)


def willingness(me: Outlook, terms: Terms) -> float:
    """The chance, in percent, that it agrees to terms that it can afford."""
    giving = me.who == terms.giver
    regard, worth = me.regard(terms.taker if giving else terms.giver), me.setting.worth
    if terms.favours:
        return _for_a_favour(me, terms, terms.favours[0], regard)
    if giving and any(goal.about == thing_key(a) for a in terms.gives if is_thing(a) for goal in me.view.me.goals):
        return 0
    match terms.kind, giving:
        case DealKind.GIFT, False:
            return 100 if regard > ENEMY else 35 * me.leaning(greedy=3)
        case DealKind.GIFT, True:
            return 0
        case DealKind.TRADE, _:
            gets, pays = (terms.returns, terms.gives) if giving else (terms.gives, terms.returns)
            fair = 45 if worth(gets) >= worth(pays) else 20 if worth(gets) * 5 >= worth(pays) * 4 else -50
            return fair + 5 * regard + 50 * any(item in me.lacking for item in gets)
        case DealKind.LOAN | DealKind.DELIVERY, True:
            sound = worth(terms.returns) >= worth(terms.gives)
            return (50 + 7 * regard + 20 * bool(terms.pledge)) * me.leaning(greedy=1.4, generous=1.4) * sound
        case DealKind.LOAN | DealKind.DELIVERY, False:
            bearable = worth(terms.returns) <= worth(terms.gives) * 2 and len(me.debts) < MOST_DEBTS
            tempting = 70 if me.spare < me.keep * 2 or terms.kind is DealKind.DELIVERY else 10
            return tempting * me.leaning(vain=1.5, sly=1.3, fearful=0.7) * bearable
        case _, True:
            return 30 + 5 * regard if worth(terms.gives) <= me.keep * 2 else 0
        case _:
            return (20 if me.is_rich else 70) + 4 * regard if worth(terms.gives) * 2 >= me.keep else 0


def _for_a_favour(me: Outlook, terms: Terms, favour: Favour, regard: float) -> float:
    is_asked = favour.by == me.who
    price = me.setting.worth(terms.gives if me.who == terms.taker else terms.returns) / me.keep
    match favour.kind:
        case FavourKind.SECRET if not is_asked:
            secret = me.setting.secrets.get(favour.about or "")
            if secret is None or favour.about in secrets_held(me.view.mind.lore):
                return 0
            return (70 if secret.owner in me.grudges else 30) * me.leaning(curious=2, sly=2, honest=0.2)
        case FavourKind.STANDING:
            declared = me.setting.standings.get(favour.about or "")
            if declared is None or declared.is_burden or (declared.hold and favour.holder not in (None, me.who)):
                return 0
            if declared.joins == 1:
                return 15 * price * me.leaning(greedy=2, honest=0) if is_asked else 90
            return 0 if declared.mutual and me.ties.has(favour.about or "") else 25 + 10 * regard
        case FavourKind.SILENCE | FavourKind.SECRET | FavourKind.RELEASE | FavourKind.FORGIVENESS if is_asked:
            return (20 * price + 3 * regard) * me.leaning(greedy=2, sly=1.5, honest=0.1 if me.view.powers else 0.5)
    return 100
