"""What replies share. Only shape and length are checked: nonsense goes on to the engine, which names its fault."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import HEALTH, is_thing
from tallytale.models.schema import Schema, integer, listing, nullable, one_of, record, text
from tallytale.world.modelled.prompting import handle
from tallytale.world.setting.setting import Setting

LARGEST_ASKED = 9999
LONGEST_NAME = 60
SHORTEST_SENTENCES = 16

_WHOLE_SENTENCES = re.compile(r".*[.!?。！？][\"”’」]?", re.DOTALL)

Word = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80)]
# Longer than any schema asks for, since many servers do not enforce one.
Prose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
Remark = Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)]
Number = Annotated[int, Field(gt=-(10**18), lt=10**18)]


class Claimed(BaseModel):
    kind: ClaimKind
    actor: Word | None = None
    target: Word | None = None
    item: Word | None = None
    amount: Number | None = None

    def as_claim(self, setting: Setting, known: Iterable[str] = ()) -> Claim:
        actor, target = person(setting, self.actor), person(setting, self.target)
        item = thing(setting, self.item, known)
        if self.kind is ClaimKind.SECRET:
            # Whether the speaker knows it is the engine's to check.
            owner, dot, _ = (item or "").partition(".")
            return Claim(self.kind, owner, None, item) if dot and owner in setting.cast else Claim(self.kind, actor)
        return Claim(self.kind, actor, target, item, self.amount)


def claim_kinds(setting: Setting) -> list[ClaimKind]:
    has = {ClaimKind.HARM: setting.pack.rules.injury, ClaimKind.STANDING: bool(setting.pack.standings)}
    return [kind for kind in ClaimKind if has.get(kind, True)]


def claim_schema(setting: Setting, author: str, others: Sequence[str], known: Iterable[str] | None) -> Schema:
    """What the author did, or what someone else did. With one shape for both, a weak model gives gifts to itself.

    `known` are the things and secrets that it may name. None allows any word.
    """
    pack = setting.pack
    bodily = [HEALTH] if pack.rules.injury else []
    items = [one_of([*setting.assets, *bodily, *pack.scales, *pack.standings, *map(handle, known or ())])]
    item = {"anyOf": [*items, *([text(LONGEST_NAME)] if known is None else []), one_of(())]}

    def shape(actor: Schema, targets: Sequence[str]) -> Schema:
        return record(
            kind=one_of(kind.value for kind in claim_kinds(setting)),
            actor=actor,
            target=nullable(one_of(targets)),
            item=item,
            amount=nullable(integer(-LARGEST_ASKED, LARGEST_ASKED)),
        )

    return any_of([shape(one_of([author]), others), shape(nullable(one_of(others)), [author, *others])])


def exactly(item: Schema, count: int) -> Schema:
    return listing(item, count) | {"minItems": count}


def sentences(longest: int) -> Schema:
    """Without a least length, a weak model closes the string as soon as it has opened it."""
    return text(longest) | {"minLength": SHORTEST_SENTENCES}


def whole_sentences(prose: str, longest: int) -> str:
    """A server that enforces a schema cuts a string at its bound, even in the middle of a word."""
    is_cut = len(prose) in (longest - 1, longest)
    return whole[0] if is_cut and (whole := _WHOLE_SENTENCES.match(prose)) else prose


def any_of(shapes: list[Schema]) -> Schema:
    if not shapes:
        return one_of(())
    return shapes[0] if len(shapes) == 1 else {"anyOf": shapes}


def person(setting: Setting, text: str | None) -> str | None:
    """The id that a name stands for. A stranger's name stays as it is."""
    return (setting.identify(text) or text) if text else None


def thing(setting: Setting, text: str | None, known: Iterable[str] = ()) -> str | None:
    """The id of whatever the pack names, or of a `known` thing, from its id or its name. The rest stays as it is."""
    if not text or text in setting.assets:
        return text or None
    pack = setting.pack
    names = {key: (key, asset.name, asset.one, asset.label) for key, asset in setting.assets.items()}
    names |= {key: (key, setting.label(key), None, None) for key in (*pack.scales, *pack.attributes, *pack.standings)}
    things = (*filter(is_thing, known), *map(setting.asset_of, pack.things))
    names |= {key: (handle(key), setting.label(key), None, None) for key in things}
    fitting = (key for key, each in names.items() if text.casefold() in (name.casefold() for name in each if name))
    return next(fitting, text)
