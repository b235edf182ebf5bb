"""The first entries of a ledger: what everyone and everything starts with."""

from tallytale.ledger.entries import FULL_HEALTH, HEALTH, RANK, Context, Kind, Transaction, character, faction, place
from tallytale.world.state import World


def open_books(world: World) -> None:
    stage, post = world.stage, world.ledger.post
    stocks = {place(key): site.stock for key, site in stage.pack.places.items()}
    stocks |= {faction(key): group.holdings for key, group in stage.pack.factions.items()}
    for account, stock in stocks.items():
        if stock:
            scaled = {asset: amount * stage.plenty for asset, amount in stock.items()}
            post(Transaction(Kind.OPENING, postings=stage.charter.issuing(scaled, account)))
    for who, member in stage.cast.items():
        held = {HEALTH: FULL_HEALTH, RANK: member.rank, **member.attributes, **member.holdings}
        postings = stage.charter.issuing({asset: n for asset, n in held.items() if n}, character(who))
        post(Transaction(Kind.OPENING, who, postings=postings, context=Context(member.home)))
    for who, member in stage.cast.items():
        for other, feelings in member.relationships.items():
            if other in stage.cast and feelings:
                post(Transaction(Kind.OPENING, who, other, context=Context(hidden=True), shifts=feelings))
