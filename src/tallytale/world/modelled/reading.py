"""Asks a reader, who is not their author and sees no ledger, which deeds some life events tell of."""

import json
from collections.abc import Sequence

from pydantic import BaseModel, Field

from tallytale.ledger.claims import OF_STANDINGS, WRONGDOING, Claim, ClaimKind
from tallytale.models.calls import BadReply, Prompt
from tallytale.models.replies import parse_json
from tallytale.models.schema import listing, nullable, one_of, record
from tallytale.world.modelled.prompting import Passage, assemble, section, tagged, wording
from tallytale.world.modelled.shapes import Claimed, exactly
from tallytale.world.modelled.sizes import sizes_for
from tallytale.world.setting.setting import Setting
from tallytale.world.state.views import View

UNNAMED = "someone else"
DEEDS_A_TEXT = 3
TOKENS_A_TEXT = 150
LONGEST_LIST = 12

_AGAINST = (*WRONGDOING, *OF_STANDINGS)
_KINDS = (*_AGAINST, ClaimKind.GIFT, ClaimKind.TRADE)


class _Read(BaseModel):
    deeds: list[Claimed] = Field(default=[], max_length=LONGEST_LIST)


class _Reply(BaseModel):
    texts: list[_Read] = Field(max_length=LONGEST_LIST)


def prompt(view: View, texts: Sequence[str]) -> Prompt:
    setting, words = view.setting, wording(view.setting)
    named = dict.fromkeys(who for text in texts for who in setting.names.named_in(text) if who != view.who)
    numbered = (f"{number}. {json.dumps(text, ensure_ascii=False)}" for number, text in enumerate(texts, 1))
    user: list[Passage] = [
        words.say("read.author", name=view.me.name, id=view.who),
        section(setting, "distil.people", (tagged(setting, who, setting.name(who)) for who in named)),
        "\n".join(numbered),
        words.say("read.task", count=len(texts)),
    ]
    people = [view.who, *named]
    deed = record(
        kind=one_of(kind.value for kind in _KINDS), actor=nullable(one_of(people)), target=one_of([*people, UNNAMED])
    )
    schema = record(texts=exactly(record(deeds=listing(deed, DEEDS_A_TEXT)), len(texts)))
    system, tokens = [words.say("read.system", unnamed=UNNAMED)], TOKENS_A_TEXT * (len(texts) + 1)
    key = f"y{view.year}/read/{view.who}"
    return assemble(setting, sizes_for(view.context), key, "read", system, user, schema, tokens)


def parse(setting: Setting, count: int, reply: str) -> list[list[Claim]]:
    read = parse_json(reply, _Reply).texts
    if len(read) != count:
        raise BadReply(wording(setting).say("fault.count", count=count))
    deeds = ([deed.as_claim(setting) for deed in each.deeds] for each in read)
    return [[Claim(d.kind, d.actor, d.target) for d in each if _counts(setting, d)] for each in deeds]


def _counts(setting: Setting, deed: Claim) -> bool:
    """A sale to a stranger is no deed against anyone, but a blow to someone unnamed is."""
    return deed.kind in _KINDS and deed.actor in setting.cast and (deed.target in setting.cast or deed.kind in _AGAINST)
