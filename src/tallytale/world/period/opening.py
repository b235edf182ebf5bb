"""The first entries of a ledger: what everyone and everything starts with."""

from tallytale.ledger import standings
from tallytale.ledger.entries import (
    FULL_HEALTH,
    HEALTH,
    RANK,
    Context,
    Kind,
    Thing,
    Transaction,
    Way,
    character,
    faction,
    place,
    thing_id,
)
from tallytale.world.pack.shape import DeclaredThing
from tallytale.world.setting.setting import Setting
from tallytale.world.state.world import World


def open_books(world: World) -> None:
    setting, post = world.setting, world.ledger.post
    stocks = {place(key): site.stock for key, site in setting.pack.places.items()}
    stocks |= {faction(key): group.holdings for key, group in setting.pack.factions.items()}
    for account, stock in stocks.items():
        if stock:
            scaled = {asset: amount * setting.plenty for asset, amount in stock.items()}
            post(Transaction(Kind.OPENING, postings=setting.charter.issuing(scaled, account)))
    for open_for in (open_holdings, open_feelings):
        for who in setting.cast:
            open_for(world, who)
    for key, declared in setting.pack.things.items():
        thing = _thing(setting, key, declared)
        post(Transaction(Kind.OPENING, postings=setting.charter.issuing({thing.id: 1}, thing.holder), thing=thing))
    for who, member in setting.cast.items():
        for given in (each for each in member.standings if each.other in (None, *setting.cast)):
            post(
                standings.beginning(world.ledger, given.standing, who, given.other, standings.by(Way.DECREE, Context()))
            )


def open_holdings(world: World, who: str) -> None:
    member = world.setting.cast[who]
    held = {HEALTH: FULL_HEALTH, RANK: member.rank, **member.attributes, **member.holdings}
    postings = world.setting.charter.issuing({asset: n for asset, n in held.items() if n}, character(who))
    world.ledger.post(Transaction(Kind.OPENING, who, postings=postings, context=Context(member.home)))


def open_feelings(world: World, who: str) -> None:
    for other, feelings in world.setting.cast[who].relationships.items():
        if world.books.is_alive(other) and feelings:
            world.ledger.post(Transaction(Kind.OPENING, who, other, context=Context(hidden=True), shifts=feelings))


def _thing(setting: Setting, key: str, declared: DeclaredThing) -> Thing:
    """What belongs to someone who is not in the cast lies at their home."""
    pack, holder = setting.pack, declared.holder
    if holder in setting.cast:
        account = character(holder)
    elif holder in pack.characters:
        account = place(pack.characters[holder].home)
    else:
        account = place(holder) if holder in pack.places else faction(holder)
    secret = setting.secrets.get(f"{declared.proves}.1")
    trace = secret.trace_at(account, declared.name) if secret else None
    return Thing(thing_id(key), account, trace, hidden_by=declared.hidden_by)
