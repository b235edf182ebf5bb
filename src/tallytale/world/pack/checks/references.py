"""Checks that every part of a pack shares: that an id is declared, and that a placeholder is filled in."""

import re
from collections.abc import Collection, Iterable, Iterator

from tallytale.files import DocumentPath, Phrase, Problem, Words, closest, either, problem
from tallytale.world.pack.shape import Feelings, Pack

Problems = Iterator[Problem]

PLACEHOLDER = re.compile(r"\{(\w+)\}")


def refers(pack: Pack, section: str, at: DocumentPath, claim: Phrase, name: str | None) -> Problems:
    return refers_to_any(pack, (section,), at, claim, name)


def keys_refer(pack: Pack, section: str, at: DocumentPath, claim: Phrase, names: Iterable[str]) -> Problems:
    for name in names:
        yield from refers(pack, section, (*at, name), claim, name)


def each_refers(pack: Pack, section: str, at: DocumentPath, claim: Phrase, names: Iterable[str]) -> Problems:
    for index, name in enumerate(names):
        yield from refers(pack, section, (*at, index), claim, name)


def refers_to_any(pack: Pack, sections: Collection[str], at: DocumentPath, claim: Phrase, name: str | None) -> Problems:
    declared = [key for section in sections for key in getattr(pack, section)]
    if name is not None and name not in declared:
        yield problem(
            at,
            "pack.undeclared",
            meant=closest(name, declared),
            relies_on=tuple((section,) for section in sections),
            claim=claim,
            name=name,
            kind=either(Phrase(f"pack.one_of.{section}") for section in sections),
            section=either(sections),
        )


def assets_exist(pack: Pack, at: DocumentPath, claim: Phrase, names: Iterable[str]) -> Problems:
    assets = [pack.money.id, *pack.goods]
    for name in names:
        if name not in assets:
            meant, declared = closest(name, assets), (("goods",), ("money", "id"))
            yield problem((*at, name), "pack.no_asset", meant=meant, relies_on=declared, claim=claim, name=name)


def placeholders(at: DocumentPath, subject: Words, text: str, allowed: Collection[str]) -> Problems:
    braced = [f"{{{word}}}" for word in allowed]
    for word in dict.fromkeys(PLACEHOLDER.findall(text)):
        if word not in allowed:
            blank = f"{{{word}}}"
            fix = Phrase("pack.blank.use", blanks=either(braced)) if braced else Phrase("pack.blank.remove")
            yield problem(at, "pack.blank", fix=fix, meant=closest(blank, braced), subject=subject, blank=blank)


def placeholders_in_each(at: DocumentPath, subject: Words, texts: Iterable[str], allowed: Collection[str]) -> Problems:
    for index, text in enumerate(texts):
        yield from placeholders((*at, index), subject, text, allowed)


def feelings_fit(pack: Pack, at: DocumentPath, subject: Words, feelings: Feelings, bound: str) -> Problems:
    """`bound` names the key of the scale that caps these numbers: its limit or its step."""
    yield from keys_refer(pack, "scales", at, Phrase("pack.uses", subject=subject), feelings)
    for scale, amount in feelings.items():
        if scale in pack.scales and abs(amount) > (most := getattr(pack.scales[scale], bound)):
            cap = (("scales", scale, bound),)
            yield problem(
                (*at, scale),
                "pack.beyond_scale",
                relies_on=cap,
                subject=subject,
                scale=scale,
                amount=amount,
                bound=bound,
                most=most,
            )
