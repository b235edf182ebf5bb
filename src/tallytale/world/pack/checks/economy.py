"""Places, ranks, factions, recipes and things."""

from tallytale.files import ANY, Phrase, problem
from tallytale.world.pack.checks.references import Problems, assets_exist, keys_refer, refers, refers_to_any
from tallytale.world.pack.shape import Pack

_NAMED_BY_A_THING = {
    "holder": ("characters", "places", "factions"),
    "hidden_by": ("characters",),
    "owner": ("characters", "factions"),
    "proves": ("characters",),
}


def _places(pack: Pack) -> Problems:
    for name, place in pack.places.items():
        at = ("places", name)
        yield from assets_exist(pack, (*at, "stock"), Phrase("pack.place_stock", name=name), place.stock)
        for key, amounts in (("yields", place.yields), ("regrows", place.regrows)):
            for good in amounts:
                if good in place.stock:
                    continue
                claim = Phrase(f"pack.place_{key}", name=name)
                if good in pack.goods or good == pack.money.id:
                    stock = ((*at, "stock"),)
                    yield problem(
                        (*at, key, good), "pack.unstocked", relies_on=stock, claim=claim, good=good, name=name
                    )
                else:
                    yield from assets_exist(pack, (*at, key), claim, [good])


def _ranks(pack: Pack) -> Problems:
    for index, rank in enumerate(pack.ranks):
        subject = Phrase("pack.rank", name=rank.name or index)
        yield from keys_refer(
            pack, "attributes", ("ranks", index, "needs"), Phrase("pack.needs", subject=subject), rank.needs
        )
        yield from assets_exist(pack, ("ranks", index, "cost"), Phrase("pack.costs", subject=subject), rank.cost)


def _factions(pack: Pack) -> Problems:
    for name, faction in pack.factions.items():
        yield from refers(pack, "places", ("factions", name, "seat"), Phrase("pack.seat", name=name), faction.seat)
        yield from assets_exist(
            pack, ("factions", name, "holdings"), Phrase("pack.faction_holds", name=name), faction.holdings
        )


def _recipes(pack: Pack) -> Problems:
    for name, recipe in pack.recipes.items():
        yield from assets_exist(pack, ("recipes", name, "needs"), Phrase("pack.recipe_needs", name=name), recipe.needs)
        yield from assets_exist(pack, ("recipes", name, "makes"), Phrase("pack.recipe_makes", name=name), recipe.makes)
        if not recipe.makes:
            yield problem(("recipes", name, "makes"), "pack.makes_nothing", name=name)


def _things(pack: Pack) -> Problems:
    for name, thing in pack.things.items():
        at, subject = ("things", name), Phrase("pack.thing", name=name)
        for key, sections in _NAMED_BY_A_THING.items():
            claim = Phrase(f"pack.thing_{key}", subject=subject)
            yield from refers_to_any(pack, sections, (*at, key), claim, getattr(thing, key))
        if thing.hidden_by and thing.holder in pack.factions.keys() - {*pack.characters, *pack.places}:
            yield problem((*at, "hidden_by"), "pack.unsearchable", subject=subject, holder=thing.holder)
        if thing.proves in pack.characters and not pack.characters[thing.proves].secrets:
            secrets = (("characters", thing.proves, ANY),)
            yield problem((*at, "proves"), "pack.no_secret", relies_on=secrets, subject=subject, name=thing.proves)


CHECKS = (_places, _ranks, _factions, _recipes, _things)
