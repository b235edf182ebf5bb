"""What the rules do at the close of a period, whatever anyone intended."""

from collections.abc import Collection, Iterator

from tallytale.knowledge.lore import knows_the_doer
from tallytale.ledger import contracts, feelings, injuries, standings, things
from tallytale.ledger.entries import (
    HEALTH,
    RANK,
    Context,
    ContractState,
    Kind,
    Rule,
    Standing,
    TraceKind,
    Transaction,
    Way,
    character,
    faction,
    moving,
    place,
)
from tallytale.world.minds.deeds import proved_by
from tallytale.world.pack.shape import Occasion
from tallytale.world.period import generations, offices
from tallytale.world.period.chances import roll_to_mend
from tallytale.world.state.world import World


def close_period(world: World, resting: Collection[str]) -> None:
    new = {entry.id for entry in world.ledger.journal if isinstance(entry, Transaction)}
    for who in world.living():
        _nurse(world, who, who in resting, new)
    for contract in [contract for contract in world.books.contracts.values() if contract.due <= world.tick]:
        if world.books.is_alive(contract.terms.giver) and world.books.is_alive(contract.terms.taker):
            contracts.fall_due(world.ledger, contract, Context())
    offices.end_terms(world)
    generations.grow_old(world)
    if world.period == world.setting.periods:
        things.decay(world.ledger)
    if world.tick % world.setting.pack.rules.accounts_every == 0:
        _replenish(world)
        offices.take_accounts(world)
        # Whoever is confined is fed.
        for who in (who for who in world.living() if not world.cell_of(who)):
            _take_accounts(world, who)
    entries = [entry for entry in world.ledger.journal if isinstance(entry, Transaction)]
    settle_estates(world, entries)
    for entry in entries:
        for who, other, occasion in _reactions(world, entry):
            if world.books.is_alive(who) and world.books.is_alive(other):
                steps = world.setting.pack.reactions.get(occasion, {})
                feelings.shift(world.ledger, who, other, steps, Context(scene=entry.context.scene, cause=entry.id))


def settle_estates(world: World, entries: list[Transaction]) -> None:
    for entry in entries:
        if entry.kind in (Kind.DEATH, Kind.LEAVE) and entry.actor:
            _hand_down_things(world, entry.actor)
            contracts.settle_estate(world.ledger, entry.actor, _heir(world, entry.actor))
            standings.end_all_of(world.ledger, entry.actor)


def _nurse(world: World, who: str, resting: bool, new: Collection[str]) -> None:
    """An injury dealt in this period stays fresh until the next."""
    person = world.books.people[who]
    hurts = [i for i in person.injuries.values() if i.state in injuries.OPEN_STATES and i.id not in new]
    for injury in hurts:
        if person.alive:
            worst = max(hurts, key=lambda hurt: hurt.severity)
            injuries.advance(world.ledger, injury, roll_to_mend(world, who, worst, resting))


def _replenish(world: World) -> None:
    setting = world.setting
    supplies = {
        faction(key): {setting.money: group.income * setting.plenty} for key, group in setting.pack.factions.items()
    }
    for key, site in setting.pack.places.items():
        supplies[place(key)] = {
            asset: min(
                amount * setting.plenty, site.stock[asset] * setting.plenty - world.books.balance(place(key), asset)
            )
            for asset, amount in site.regrows.items()
        }
    for account, amounts in supplies.items():
        if arriving := {asset: amount for asset, amount in amounts.items() if amount > 0}:
            world.ledger.post(Transaction(Kind.SUPPLY, postings=setting.charter.issuing(arriving, account)))
    for key, group in setting.pack.factions.items():
        if spent := _spent_by(world, faction(key), group.holdings.get(setting.money, 0) * setting.plenty):
            postings = setting.charter.retiring({setting.money: spent}, faction(key))
            world.ledger.post(Transaction(Kind.CONSUME, postings=postings, rule=Rule.UPKEEP))


def _spent_by(world: World, account: str, comfort: int) -> int:
    """The more there is, the more goes, so that sinks keep pace with sources."""
    surplus = world.books.balance(account, world.setting.money) - comfort
    return max(0, surplus) * world.setting.pack.rules.spending // 100


def _take_accounts(world: World, who: str) -> None:
    setting, books, post = world.setting, world.books, world.ledger.post
    account, rules, group = character(who), setting.pack.rules, setting.cast[who].faction
    stipend = setting.pack.ranks[books.held(who, RANK)].stipend
    if group and (paid := books.within_holdings(faction(group), {setting.money: stipend})):
        post(Transaction(Kind.TRANSFER, None, who, moving(paid, faction(group), account), Context(cause="stipend")))
    spent = books.within_holdings(account, {setting.money: rules.upkeep + _spent_by(world, account, rules.comfort)})
    if spent:
        post(Transaction(Kind.CONSUME, who, postings=setting.charter.retiring(spent, account), rule=Rule.UPKEEP))
    if spent.get(setting.money, 0) < rules.upkeep and rules.hunger and rules.injury and books.held(who, HEALTH):
        injuries.mishap(world.ledger, who, rules.hunger, None, Context(books.people[who].place, cause="hunger"))
    elif group and (dues := books.within_holdings(account, {setting.money: setting.pack.factions[group].dues})):
        post(Transaction(Kind.TRANSFER, who, postings=moving(dues, account, faction(group)), rule=Rule.DUES))


def _heir(world: World, dead: str) -> str | None:
    member = world.setting.cast[dead]
    if member.heir and world.books.is_alive(member.heir):
        return character(member.heir)
    return faction(member.faction) if member.faction else None


def _hand_down_things(world: World, dead: str) -> None:
    """With no heir, named things go to the closest friend, since nothing comes back out of a treasury."""
    books, setting = world.books, world.setting
    held = (each for each in books.things_at(character(dead)) if not each.hidden_by)
    named = {each.id: 1 for each in held if setting.declared_thing(each.id)}
    if not named or books.is_alive(setting.cast[dead].heir or ""):
        return
    felt = books.people[dead].feelings
    if friend := max(world.living(), key=lambda who: setting.warmth(felt.get(who, {})), default=None):
        postings, context = moving(named, character(dead), character(friend)), Context(cause=Rule.ESTATE.value)
        world.ledger.post(Transaction(Kind.TRANSFER, dead, friend, postings, context, rule=Rule.ESTATE))


def _reactions(world: World, entry: Transaction) -> Iterator[tuple[str, str, Occasion]]:
    """Whose feelings a transaction moves, and about whom. Nobody resents a doer whom they did not see."""
    actor, target = entry.actor, entry.target
    if entry.found and entry.found.kind is TraceKind.LOOT and (proved := proved_by(entry.found)):
        doer, victim = proved.claim.actor, proved.claim.target
        is_news = victim and not knows_the_doer(world.minds[victim].lore, entry.found.origin)
        if doer and victim and is_news and entry.seen_by(victim):
            yield victim, doer, "harmed" if entry.found.detail == HEALTH else "robbed"
    if not (actor and target and entry.seen_by(target)):
        return
    attempted = world.setting.rules_of(entry.context.cause if entry.kind is Kind.ATTEMPT else None)
    state = entry.contract.state if entry.contract else None
    if entry.kind is Kind.HARM or attempted.harms:
        yield target, actor, "harmed"
    elif entry.kind in (Kind.SEIZE, Kind.EXTORT) or attempted.is_theft:
        yield target, actor, "robbed"
    elif entry.charge or (entry.standing and _is_resented(entry, entry.standing)):
        yield target, actor, "cheated"
    elif entry.kind is Kind.GIFT:
        yield target, actor, "given"
    elif entry.kind is Kind.TRADE:
        yield target, actor, "traded"
        yield actor, target, "traded"
    elif state is ContractState.FULFILLED:
        yield target, actor, "repaid"
    elif state is ContractState.BREACHED:
        yield target, actor, "cheated"


def _is_resented(entry: Transaction, standing: Standing) -> bool:
    """By its target: a promise walked away from, an office lost, or a hold or a confinement won."""
    if standing.ended:
        return entry.way is Way.WILL or (entry.way is Way.ROLL and not standing.counts_as)
    return entry.way is Way.ROLL and standing.counts_as is not None
