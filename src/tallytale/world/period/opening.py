"""The first entries of a ledger: what everyone and everything starts with."""

from tallytale.ledger.entries import FULL_HEALTH, HEALTH, RANK, Context, Kind, Transaction, character, faction, place
from tallytale.world.state.world import World


def open_books(world: World) -> None:
    setting, post = world.setting, world.ledger.post
    stocks = {place(key): site.stock for key, site in setting.pack.places.items()}
    stocks |= {faction(key): group.holdings for key, group in setting.pack.factions.items()}
    for account, stock in stocks.items():
        if stock:
            scaled = {asset: amount * setting.plenty for asset, amount in stock.items()}
            post(Transaction(Kind.OPENING, postings=setting.charter.issuing(scaled, account)))
    for who, member in setting.cast.items():
        held = {HEALTH: FULL_HEALTH, RANK: member.rank, **member.attributes, **member.holdings}
        postings = setting.charter.issuing({asset: n for asset, n in held.items() if n}, character(who))
        post(Transaction(Kind.OPENING, who, postings=postings, context=Context(member.home)))
    for who, member in setting.cast.items():
        for other, feelings in member.relationships.items():
            if other in setting.cast and feelings:
                post(Transaction(Kind.OPENING, who, other, context=Context(hidden=True), shifts=feelings))
