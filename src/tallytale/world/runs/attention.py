"""What stops a seat that is carrying on with its chores. It goes only by what the character knows."""

from tallytale.ledger.claims import WRONGDOING
from tallytale.ledger.entries import ContractState, DealKind, InjuryState, Kind, Terms, Transaction, character
from tallytale.world.period.intents import is_open
from tallytale.world.setting.records import Intent
from tallytale.world.setting.salience import weight
from tallytale.world.state.views import Conversation, View

WORTH_ATTENTION = 25
WORTH_STARING_AT = 40
HAGGLING_ROOM = 1.4  # times its worth, for which a thing can be had from anyone
WEAK = 50  # health
_CHORES = (Kind.GATHER, Kind.CRAFT)


def reason_to_stop(view: View, again: Intent | None) -> str | None:
    """`again` is the chore that it repeats. With none, the built-in cast sees to its living."""
    setting, rules, news = view.setting, view.setting.pack.rules, [notice.entry for notice in view.news]
    if any(_concerns(view, entry) for entry in news):
        return "news"
    debts = (c for c in view.contracts if c.terms.taker == view.who and c.state is ContractState.ACCEPTED)
    if any(debt.due == view.tick + 1 and not (debt.terms.returns and view.has(debt.terms.returns)) for debt in debts):
        return "debt"
    if any(entry.actor == view.who and entry.injury and entry.injury.state is InjuryState.WORSENING for entry in news):
        return "hurt"
    gained = [entry.received(character(view.who)) for entry in news]
    spent = (entry.paid(character(view.who)) for entry in news)
    if _has_reached_a_wish(view, sum(map(setting.worth, gained)) - sum(map(setting.worth, spent))):
        return "afford"
    promotions = (each for each in setting.pack.actions.values() if each.rules.promotes)
    if any(is_open(view, each) for each in promotions) and _has_just_qualified(view, gained):
        return "rank"
    if again is None:
        return None
    doing = setting.rules_of(again.action)
    if doing.rests:
        return "rested" if view.health >= 100 or not any(gained) else None
    is_failing = any(injury.state is InjuryState.WORSENING for injury in view.injuries)
    if is_failing or view.health < WEAK:
        return "hurt"
    is_due = view.tick % rules.accounts_every == 0
    return "purse" if is_due and view.purse < rules.upkeep and not doing.pays_wage else None


def _concerns(view: View, entry: Transaction) -> bool:
    """Its own affairs, and a wrong done before its eyes. Other people's business can wait for the news."""
    importance = 0 if entry.kind in _CHORES else weight(view.setting, entry)
    if view.who in (entry.actor, entry.target):
        return importance >= WORTH_ATTENTION
    return importance >= WORTH_STARING_AT and entry.kind in (Kind.HARM, Kind.SEIZE, Kind.EXTORT, Kind.PLANT)


def _has_reached_a_wish(view: View, earned: int) -> bool:
    wishes = (goal for goal in view.me.goals if goal.kind == "thing" and not view.has_won(goal))
    prices = (view.setting.price(view.setting.asset_of(goal.about or "")) for goal in wishes)
    means = view.purse + view.setting.worth(view.goods)
    return any(means - earned < price * HAGGLING_ROOM <= means for price in prices)


def _has_just_qualified(view: View, gained: list[dict[str, int]]) -> bool:
    rank = view.setting.pack.ranks[view.rank + 1]
    needed = (rank.needs | rank.cost).items()
    return any(view.held.get(asset, 0) - sum(each.get(asset, 0) for each in gained) < n for asset, n in needed)


def is_spoken_to(view: View, conversation: Conversation) -> bool:
    """Whether it is put a charge or an offer that it could take up, or is accused. Gossip can wait for the news."""
    offers = conversation.offers.values()
    claims = (line.claim for line in conversation.lines if line.claim and line.speaker != view.who)
    judged = (line.judgement.accused for line in conversation.lines if line.judgement)
    return (
        bool(conversation.charges)
        or any(terms.favours or not _is_a_pedlars(view, terms) for terms in offers)
        or any(claim.actor == view.who or (claim.target == view.who and claim.kind in WRONGDOING) for claim in claims)
        or view.who in judged
        or any(line.cue and line.cue.to == view.who for line in conversation.lines)
    )


def _is_a_pedlars(view: View, terms: Terms) -> bool:
    """Goods for sale, or a present, which needs no answer."""
    is_at_once = terms.kind in (DealKind.TRADE, DealKind.GIFT)
    return is_at_once and terms.taker == view.who and terms.gives.keys() <= view.setting.assets.keys()
