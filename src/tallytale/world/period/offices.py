"""What the rules do with standings: end their terms, pay and levy, and fill a vacancy."""

from tallytale.ledger import standings
from tallytale.ledger.entries import RANK, Context, Kind, Rule, Standing, Transaction, Way, character, faction, moving
from tallytale.world.pack.shape import DeclaredStanding
from tallytale.world.state.world import World

SHORTLIST = 3


def end_terms(world: World) -> None:
    for standing in [each for each in world.books.standings.values() if 0 < each.until <= world.tick]:
        if all(map(world.books.is_alive, standing.parties)):
            world.ledger.post(standings.ending(standing, standings.by(Way.TERM, Context())))


def take_accounts(world: World) -> None:
    for standing in list(world.books.standings.values()):
        if all(map(world.is_about, standing.parties)):
            _pay(world, standing, world.setting.standings[standing.kind])
    for key, declared in world.setting.standings.items():
        if Way.SUCCESSION in declared.begins and not world.books.holders_of(key):
            _fill(world, key, declared)


def _pay(world: World, standing: Standing, declared: DeclaredStanding) -> None:
    money, holder, post = world.setting.money, character(standing.holder), world.ledger.post
    treasury, subject = faction(declared.faction or ""), character(standing.other or "")
    if paid := world.books.within_holdings(treasury, {money: declared.pays}):
        post(
            Transaction(Kind.TRANSFER, None, standing.holder, moving(paid, treasury, holder), Context(cause="stipend"))
        )
    if paid := world.books.within_holdings(subject, {money: declared.tribute}):
        context = Context(cause=standing.id, hidden=standing.secret, witnesses=standing.parties)
        postings, once = moving(paid, subject, holder), f"{standing.id}-{world.tick}"
        post(
            Transaction(Kind.TRANSFER, standing.other, standing.holder, postings, context, rule=Rule.TRIBUTE, deal=once)
        )


def _fill(world: World, key: str, declared: DeclaredStanding) -> None:
    """By lot among the highest in rank, from its own faction if anyone is left there."""
    fit = [who for who in world.living() if _is_fit(world, who, key)]
    own = [who for who in fit if world.setting.cast[who].faction == declared.faction]
    if shortlist := sorted(own or fit, key=lambda who: -world.books.held(who, RANK))[:SHORTLIST]:
        heir = shortlist[world.draw(len(shortlist), "succession", key)]
        world.ledger.post(standings.beginning(world.ledger, key, heir, None, standings.by(Way.SUCCESSION, Context())))


def _is_fit(world: World, who: str, key: str) -> bool:
    """Not under a cloud, in another office, or lately out of this one."""
    held = (world.setting.standings[each.kind] for each in world.books.standings_held(who))
    lately = (*(notice.entry for notice in world.minds[who].lasting), *world.ledger.journal)
    lost = (each.standing for each in lately if isinstance(each, Transaction))
    was_ousted = any(each and each.ended and (each.kind, each.holder) == (key, who) for each in lost)
    return not was_ousted and not any(each.is_burden or each.powers for each in held)
