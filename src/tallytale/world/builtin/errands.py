"""Visits with a purpose: to report a wrong, to sell or buy silence, to join or part, to redeem and to forgive."""

from collections.abc import Iterator

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import DealKind, Favour, FavourKind, Kind, Terms, owner, thing_id
from tallytale.world.builtin.judging import charges_of
from tallytale.world.builtin.livelihood import Urge
from tallytale.world.builtin.outlook import ENEMY, FRIEND, Outlook
from tallytale.world.builtin.planning import aim_of, has_lost_track_of, is_done_with, was_thwarted
from tallytale.world.pack.acts import Act
from tallytale.world.period.intents import is_open
from tallytale.world.setting.records import Intent

MULLS_EVERY = 3
DAILY_LIFE = 70  # about what all other urges weigh together
PERSISTENCE = 8
PRIVATE = ("silence", "secret", "hush", "bribe", "release", "confront")  # not run before a third person

Errand = tuple[float, str, str, Claim | Terms]  # its weight, whom it is to, why, and what is to be said or offered


def errand_to_run(me: Outlook) -> Urge | None:
    urge = _errand_in_mind(me)
    return urge if urge and not is_done_with(me, urge) else None


def errand_under_way(me: Outlook) -> Urge | None:
    """The same errand once it has set out, by when its aim has become its plan."""
    urge = _errand_in_mind(me)
    return urge if urge and (aim_of(me, urge) == me.view.mind.plan or not is_done_with(me, urge)) else None


def _errand_in_mind(me: Outlook) -> Urge | None:
    """Errands come to mind in one period in three, or at once after a setback, and then vie with daily life."""
    is_resumed = was_thwarted(me)
    if not (is_resumed or me.happens(100 / MULLS_EVERY, "errands")):
        return None
    visit, last = me.setting.actions[Act.VISIT][0], me.view.mind.intents[-2:]
    sources = (_reports, _threats, _hushing, _partings, _joinings, _wishes, _mercies)
    urges = [Urge(n, Intent(me.who, visit, to), why, what) for source in sources for n, to, why, what in source(me)]
    if not urges or not is_open(me.view, me.setting.action(visit)):
        return None
    unfinished = last[-1] if is_resumed and last and last.count(last[-1]) == 1 else None
    weights = {n: each.weight * (PERSISTENCE if each.intent == unfinished else 1) for n, each in enumerate(urges)}
    weights[-1] = DAILY_LIFE / MULLS_EVERY
    chosen = me.choose(weights, "errand")
    return None if chosen is None or chosen < 0 else urges[chosen]


def _for_a_favour(me: Outlook, payer: str, price: int, favour: Favour) -> Terms:
    return Terms(DealKind.TRADE, payer, favour.by, {me.setting.money: price}, favours=(favour,))


def _reports(me: Outlook) -> Iterator[Errand]:
    judges = [each.holder for each in me.view.offices if each.holder in me.view.circle]
    powers = me.view.powers
    if not (judges or powers):
        return
    for weight, why, charge in charges_of(me):
        if powers and why == "report" and charge.actor and charge.target != me.who:
            yield weight, charge.actor, "summons", charge
        elif fit := [who for who in judges if who not in charge.parties]:
            yield weight, max(fit, key=me.regard), why, charge


def _threats(me: Outlook) -> Iterator[Errand]:
    if not (me.ties.secrets or me.view.things):
        return
    greed = me.leaning(sly=3, greedy=2.5, ambitious=1.3, fearful=0.5, generous=0.2, honest=0) * (1 + (me.spare < 0))
    for other, claim in me.ties.leverage.items():
        is_secret = claim.kind is ClaimKind.SECRET
        is_forged = any(thing.is_own_forgery and thing.shows == claim for thing in me.view.things)
        if not (is_forged or me.ties.shields(other) or other in me.friends):
            price = me.keep * (1 + int(me.luck("price") * 2))
            yield 0.5 * greed, other, "silence", _for_a_favour(me, other, price, Favour(FavourKind.SILENCE, me.who))
        if is_secret and other not in me.ties.promised:
            yield 0.3 * me.leaning(honest=4, violent=2, sly=0.3, fearful=0.3), other, "confront", claim
        buyers = [who for who in me.view.circle if who != other and who not in me.grudges]
        if is_secret and buyers and other not in me.friends:
            buyer, sale = buyers[int(me.luck("buyer") * len(buyers))], Favour(FavourKind.SECRET, me.who, claim.asset)
            spite = 8 if other in me.ties.defiant else 0.3 if other in me.ties.promised else 1
            yield 0.1 * greed * spite, buyer, "secret", _for_a_favour(me, buyer, me.keep, sale)


def _hushing(me: Outlook) -> Iterator[Errand]:
    """It pays those who know, and one with a fresh wrong on its conscience pays whoever would judge it."""
    if me.spare < me.keep * 2:
        return
    fear = me.leaning(fearful=2, sly=1.5, vain=1.5, honest=0.1)
    knowers = {who: 0.12 for each in me.setting.secrets_of(me.who) for who in each.declared.known_by}
    for entry in (notice.entry for notice in me.view.mind.notices):
        if entry.kind is Kind.ATTEMPT and entry.context.cause == "demand" and entry.actor:
            knowers[entry.actor] = 1.5
    judges = {each.holder: 1.0 for each in me.view.offices} if me.ties.guilt else {}
    for other, weight in (knowers | judges).items():
        if other in me.view.circle and other not in me.ties.silenced and other not in me.friends:
            terms = _for_a_favour(me, me.who, me.keep * 2, Favour(FavourKind.SILENCE, other))
            yield weight * fear, other, "bribe" if other in judges else "hush", terms


def _partings(me: Outlook) -> Iterator[Errand]:
    declared, circle = me.setting.standings, me.view.circle
    for other, held in me.ties.masters.items():
        if "consent" in declared[held.kind].ends and me.spare > me.keep * 3 and other in circle:
            yield (
                3 * me.leaning(fearful=3, greedy=0.5),
                other,
                "release",
                _for_a_favour(me, me.who, me.keep * 3, Favour(FavourKind.RELEASE, other, held.kind)),
            )
    for other, held in me.ties.bonds.items():
        if "consent" in declared[held.kind].ends and me.regard(other) < 0 and other in circle:
            favour = Favour(FavourKind.RELEASE, me.who, held.kind)
            yield 6, other, "part", Terms(DealKind.GIFT, me.who, other, {}, favours=(favour,))


def _joinings(me: Outlook) -> Iterator[Errand]:
    """Friends make the first gainful bond that the pack declares. Any other, such as a marriage, must be a goal."""
    usual = next((key for key, each in me.setting.standings.items() if each.mutual and each.is_gainful), None)
    for kind, declared in me.setting.pack.standings.items():
        if declared.joins == 1 or declared.hold or "consent" not in declared.begins or me.ties.has(kind):
            continue
        goal = next((goal for goal in me.view.me.goals if goal.about == kind), None)
        if not (goal or kind == usual):
            continue
        wanted = {goal.target: 1.0} if goal and goal.target else me.friends
        if (other := me.choose(wanted, "join", kind)) and other in me.view.circle and me.regard(other) > ENEMY:
            terms = Terms(
                DealKind.GIFT, me.who, other, {}, favours=(Favour(FavourKind.STANDING, me.who, kind, me.who),)
            )
            yield 2 if goal else 0.5 * me.leaning(ambitious=2, sociable=2, fearful=1.5), other, "join", terms


def things_wanted(me: Outlook) -> Iterator[tuple[str, str]]:
    """Each thing that is a goal and that it lacks, and where it was last known to be."""
    for goal in me.view.me.goals:
        declared = me.setting.pack.things.get(goal.about or "")
        if declared and all(thing.id != thing_id(goal.about or "") for thing in me.view.things):
            wanted = thing_id(goal.about or "")
            if keeper := _last_seen_with(me, wanted) or (None if has_lost_track_of(me, wanted) else declared.holder):
                yield wanted, keeper


def _last_seen_with(me: Outlook, thing: str) -> str | None:
    """By the latest move of it that it saw or heard of."""
    mind, moves = me.view.mind, []
    for entry in (notice.entry for notice in (*mind.lasting, *mind.notices)):
        takers = (owner(each.account) for each in entry.postings if each.asset == thing and each.amount > 0)
        moves += [(entry.year, entry.period, who) for who in takers]
    for lore in (lore for lore in mind.lore if lore.claim.asset == thing):
        taker = lore.claim.target if lore.claim.kind is ClaimKind.GIFT else lore.claim.actor
        moves += [(lore.matter.year, lore.matter.period, taker)] if taker else []
    return max((move for move in moves if move[2] != me.who), default=(0, 0, None))[2]


def _wishes(me: Outlook) -> Iterator[Errand]:
    for thing, keeper in things_wanted(me):
        price = me.setting.price(thing) * 6 // 5 or me.keep * 4
        if keeper in me.view.circle and price <= me.view.purse:
            yield 12, keeper, "redeem", Terms(DealKind.TRADE, keeper, me.who, {thing: 1}, {me.setting.money: price})


def _mercies(me: Outlook) -> Iterator[Errand]:
    for debt in me.credits:
        other = debt.terms.taker
        if debt.terms.kind is DealKind.LOAN and debt.due - me.view.tick <= 2 and me.spare > 0 and other in me.regards:
            weight = me.leaning(generous=6, greedy=0) * (1.5 if me.regard(other) >= FRIEND else 0.3)
            favour = Favour(FavourKind.FORGIVENESS, me.who)
            yield weight, other, "forgive", Terms(DealKind.GIFT, me.who, other, {}, favours=(favour,))
