"""What replies share. Only shape and length are checked: nonsense goes on to the engine, which names its fault."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import HEALTH
from tallytale.models.schema import Schema, integer, nullable, one_of, record, text
from tallytale.world.setting.setting import Setting

LARGEST_ASKED = 9999
SHORTEST_SENTENCES = 16

_WHOLE_SENTENCES = re.compile(r".*[.!?。！？][\"”’」]?", re.DOTALL)

Word = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80)]
# Longer than any schema asks for, since many servers do not enforce one.
Prose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
Number = Annotated[int, Field(gt=-(10**18), lt=10**18)]


class Claimed(BaseModel):
    kind: ClaimKind
    actor: Word | None = None
    target: Word | None = None
    item: Word | None = None
    amount: Number | None = None

    def as_claim(self, setting: Setting) -> Claim:
        return Claim(
            self.kind, person(setting, self.actor), person(setting, self.target), thing(setting, self.item), self.amount
        )


def claim_schema(setting: Setting, author: str, others: Sequence[str]) -> Schema:
    """What the author did, or what someone else did. With one shape for both, a weak model gives gifts to itself."""

    def shape(actor: Schema, targets: Sequence[str]) -> Schema:
        return record(
            kind=one_of(kind.value for kind in ClaimKind),
            actor=actor,
            target=nullable(one_of(targets)),
            item=nullable(one_of([*setting.assets, HEALTH, *setting.pack.scales])),
            amount=nullable(integer(-LARGEST_ASKED, LARGEST_ASKED)),
        )

    return any_of([shape(one_of([author]), others), shape(nullable(one_of(others)), [author, *others])])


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


def thing(setting: Setting, text: str | None) -> str | None:
    """The id of an asset or a scale, from its id or its name. Anything else stays as it is."""
    if not text or text in setting.assets:
        return text or None
    names = {key: (key, asset.name, asset.one, asset.label) for key, asset in setting.assets.items()}
    names |= {key: (key, scale.name, None, None) for key, scale in setting.pack.scales.items()}
    fitting = (key for key, known in names.items() if text.casefold() in (name.casefold() for name in known if name))
    return next(fitting, text)
