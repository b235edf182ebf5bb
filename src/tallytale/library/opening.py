"""Checks what a ledger starts with."""

from collections.abc import Iterable
from numbers import Integral

from tallytale.errors import BadInput
from tallytale.ledger.charter import BODILY, LARGEST_AMOUNT, Charter, Flow
from tallytale.ledger.entries import FULL_HEALTH, HEALTH, Amounts
from tallytale.library.arguments import listed, named, text, wrong

MISHAP_HARM = 8
DEFAULT_MONEY = "money"
SEED_BITS = 1024

Stocks = dict[str, Amounts]


def stocks_of(given: object, what: str) -> Stocks:
    stocks = {holder: named(held, f"{what}[{holder!r}]") for holder, held in named(given, f"`{what}`").items()}
    for holder, held in stocks.items():
        for asset, amount in held.items():
            if asset == HEALTH:
                raise BadInput(f"Everyone starts with {FULL_HEALTH} health, so {holder!r} cannot be given any.")
            if type(amount) is not int or not 0 <= amount <= LARGEST_AMOUNT:
                raise BadInput(f"{holder!r} needs a whole amount of {asset!r}, from 0 to {LARGEST_AMOUNT:,}.")
    return stocks


def opening_charter(people: Stocks, places: Stocks, yields: Stocks, money: str) -> Charter:
    if "" in people:
        raise BadInput("A person's name cannot be empty.")
    if shared := people.keys() & places.keys():
        raise BadInput(f"{min(shared)!r} is both a person and a place.")
    if strays := yields.keys() - places.keys():
        raise BadInput(f"{min(strays)!r} has yields, but is not one of the places.")
    goods = dict.fromkeys(asset for part in (people, places, yields) for held in part.values() for asset in held)
    if money == HEALTH or (goods and money not in (*goods, DEFAULT_MONEY)):
        raise BadInput(f"`money` is {money!r}, which is none of the assets: {list(goods)}.")
    return charter_of(money, goods, yields)


def charter_of(money: str, goods: Iterable[str], yields: Stocks) -> Charter:
    assets = dict.fromkeys((money, *goods), Flow("source:opening", "sink:spent")) | {HEALTH: BODILY}
    return Charter(money, assets, {}, yields, MISHAP_HARM, loose=True)


def spellings_of(people: Iterable[str], names: object) -> dict[str, list[str]]:
    given = named(names, "`names`")

    def others(who: str) -> list[str]:
        some = given.get(who, ())
        each = [some] if isinstance(some, str) else listed(some, f"names[{who!r}]")
        return [text(spelling, f"Each of names[{who!r}]") for spelling in each]

    return {who: [who, *others(who)] for who in people}


def seed_of(seed: object) -> int | str:
    """Dice depend only on how the seed is written, so a fraction is kept as text."""
    if isinstance(seed, str | float):
        return text(str(seed), "`seed`")
    if not isinstance(seed, Integral) or isinstance(seed, bool):
        raise wrong(seed, "`seed`", "a number or text")
    if int(seed).bit_length() > SEED_BITS:
        raise BadInput(f"`seed` may have at most {SEED_BITS:,} bits.")
    return int(seed)
