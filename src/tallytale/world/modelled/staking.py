"""The part of a ruling that sets the stakes of free attempts, before any roll."""

import json
from collections.abc import Iterable, Iterator, Sequence

from pydantic import BaseModel, Field

from tallytale.ledger.entries import Amounts, is_thing
from tallytale.models.calls import BadReply
from tallytale.models.schema import Schema, boolean, integer, listing, nullable, one_of, record, text
from tallytale.world.modelled import faults
from tallytale.world.modelled.prompting import Passage, clauses, handle, section, series, tagged, wording
from tallytale.world.modelled.shapes import (
    LARGEST_ASKED,
    LONGEST_NAME,
    Number,
    Remark,
    Word,
    any_of,
    exactly,
    person,
    sentences,
    thing,
    whole_sentences,
)
from tallytale.world.modelled.sizes import Sizes, sizes_for
from tallytale.world.pack.acts import StakeKind
from tallytale.world.period.searching import LONGEST_FINDING
from tallytale.world.period.stakes.resolving import MOST_EFFECTS
from tallytale.world.setting.records import HIDDEN_ATTEMPT, Branch, Difficulty, Stake, Stakes
from tallytale.world.setting.setting import Setting
from tallytale.world.state.views import Brief, Prospect

MOST_STAKES = 12

Scopes = dict[StakeKind, Amounts]


class _Effect(BaseModel):
    effect: Word
    who: Word | None = None
    about: Word | None = None
    item: Word | None = None
    amount: Number | None = None
    text: Remark | None = None


class _Branch(BaseModel):
    narration: Remark = ""
    effects: list[_Effect] = Field(default=[], max_length=MOST_STAKES)


class Staked(BaseModel):
    character: Word
    impossible: Remark | bool | None = None
    attribute: Word | None = None
    difficulty: Difficulty | None = None
    hidden: bool | None = None
    success: _Branch | None = None
    failure: _Branch | None = None


def passages(brief: Brief) -> list[Passage]:
    setting, words, prospects = brief.setting, wording(brief.setting), brief.prospects
    if not prospects:
        return []
    attributes = series(setting, (tagged(setting, key, each.name) for key, each in setting.pack.attributes.items()))
    return [
        "\n- ".join([words.say("stakes.tried"), *(_tried(setting, each) for each in prospects)]),
        words.say("stakes.rules", attributes=attributes or "null"),
        words.say("stakes.advice") if sizes_for(brief.context).is_roomy else "",
        section(setting, "stakes.effects", _effects(setting, prospects)),
        words.say("stakes.setbacks", effects=series(setting, _setbacks(setting, prospects))),
    ]


def _tried(setting: Setting, prospect: Prospect) -> str:
    words, intent = wording(setting), prospect.intent
    reach = "stakes.at" if prospect.reaches_target else "stakes.at.absent"
    how = [
        intent.character,
        words.say("stakes.secretly") if intent.action == HIDDEN_ATTEMPT else "",
        words.say("stakes.force") if intent.force else "",
        words.say(reach, who=tagged(setting, intent.target, setting.name(intent.target))) if intent.target else "",
        words.say("stakes.item", things=setting.things({intent.item: intent.amount or 1})) if intent.item else "",
    ]
    return f"{clauses(setting, how)}: {json.dumps(intent.aim, ensure_ascii=False)}"


def _effects(setting: Setting, prospects: Sequence[Prospect]) -> Iterator[str]:
    for kind in StakeKind:
        if scopes := {each.intent.character: each.scopes[kind] for each in prospects if kind in each.scopes}:
            yield wording(setting).say(f"effect.{kind}") + _limits(setting, kind, scopes, len(prospects))


def _setbacks(setting: Setting, prospects: Sequence[Prospect]) -> Iterator[str]:
    """Limits that are the same as for success are not given twice."""
    for kind in StakeKind:
        liable = [each for each in prospects if kind in each.setbacks]
        if liable and all(each.setbacks[kind] == each.scopes.get(kind) for each in liable):
            yield kind.value
        elif liable:
            scopes = {each.intent.character: each.setbacks[kind] for each in liable}
            said = wording(setting).say("effect.harm.own") if kind is StakeKind.HARM else kind.value
            yield said + _limits(setting, kind, scopes, len(prospects))


def _limits(setting: Setting, kind: StakeKind, scopes: dict[str, Amounts], everyone: int) -> str:
    """Said once if they are the same for everyone."""
    words = wording(setting)
    told = {who: series(setting, _items(setting, kind, scope)) for who, scope in scopes.items()}
    if len(told) < everyone or len(set(told.values())) > 1:
        parts = [words.say("stakes.for", who=who, items=items).rstrip(": ：") for who, items in told.items()]
    else:
        parts = list(filter(None, set(told.values())))
    return "".join(words.say("stakes.limits", limits=part) for part in parts)


def _items(setting: Setting, kind: StakeKind, scope: Amounts) -> Iterator[str]:
    for item, most in scope.items():
        is_obscure = is_thing(item) or item in setting.standings
        name = tagged(setting, handle(item), setting.label(item)) if is_obscure else item
        if "amount" in kind.fields:
            yield wording(setting).say("limit", item=name, most=most).strip()
        elif name:
            yield name


def schema(brief: Brief) -> Schema:
    """Only what is in scope."""
    sizes, shapes = sizes_for(brief.context), []
    for prospect in brief.prospects:
        intent = prospect.intent
        named = [*brief.scene.members, *filter(None, [intent.target]), *brief.setting.names.named_in(intent.aim or "")]
        success, failure = (any_of(list(_shapes(scopes, named))) for scopes in (prospect.scopes, prospect.setbacks))
        shapes.append(_stakes(brief.setting, sizes, [intent.character], success, failure))
    return exactly(any_of(shapes), len(shapes))


def stable_schema(setting: Setting, sizes: Sizes) -> Schema:
    effect = record(
        effect=one_of(kind.value for kind in StakeKind),
        who=nullable(one_of(setting.ids)),
        about=nullable(one_of(setting.ids)),
        item=nullable(text(LONGEST_NAME)),
        amount=nullable(integer(-LARGEST_ASKED, LARGEST_ASKED)),
        text=nullable(text(LONGEST_FINDING)),
    )
    return listing(_stakes(setting, sizes, setting.ids, effect, effect), MOST_STAKES)


def _stakes(setting: Setting, sizes: Sizes, who: Iterable[str], success: Schema, failure: Schema) -> Schema:
    return record(
        character=one_of(who),
        attribute=nullable(one_of(setting.pack.attributes)),
        difficulty=one_of(each.value for each in Difficulty),
        hidden=boolean(),
        success=record(narration=sentences(sizes.branch), effects=listing(success, MOST_EFFECTS)),
        failure=record(narration=sentences(sizes.branch), effects=listing(failure, MOST_EFFECTS)),
        impossible=nullable(text(sizes.branch)),
    )


def _shapes(scopes: Scopes, people: Sequence[str]) -> Iterator[Schema]:
    for kind, scope in scopes.items():
        most = max(scope.values())
        fields = {
            "item": one_of(map(handle, scope)),
            "amount": integer(-most if kind is StakeKind.FEEL else 1, most),
            "text": text(LONGEST_FINDING if kind is StakeKind.FIND else LONGEST_NAME),
        }
        if "about" in kind.fields:
            fields |= {"who": one_of(people), "about": nullable(one_of(people))}
        yield record(effect=one_of([kind.value]), **{name: fields[name] for name in kind.fields if name in fields})


def parse(brief: Brief, staked: Sequence[Staked]) -> tuple[Stakes, ...]:
    """Every attempt must have its stakes. Any for someone who attempts nothing are dropped."""
    setting = brief.setting
    given = {person(setting, each.character): each for each in reversed(staked)}
    return tuple(_parsed(brief, each, given.get(each.intent.character)) for each in brief.prospects)


def _parsed(brief: Brief, prospect: Prospect, staked: Staked | None) -> Stakes:
    setting, who = brief.setting, prospect.intent.character
    if staked and isinstance(staked.impossible, str) and staked.impossible:
        faults.check_prose(setting, staked.impossible)
        return Stakes(who, impossible=staked.impossible)
    if not (staked and staked.success and staked.failure) or staked.impossible is True:
        raise BadReply(wording(setting).say("fault.stakes", who=who))
    success, failure = (
        _branch(brief, staked.success, prospect.scopes),
        _branch(brief, staked.failure, prospect.setbacks),
    )
    hidden = prospect.intent.action == HIDDEN_ATTEMPT if staked.hidden is None else staked.hidden
    return Stakes(who, thing(setting, staked.attribute), staked.difficulty or Difficulty.FAIR, hidden, success, failure)


def _branch(brief: Brief, branch: _Branch, scopes: Scopes) -> Branch:
    setting = brief.setting
    faults.check_prose(setting, branch.narration, *(each.text for each in branch.effects))
    faults.check_no_amounts(setting, branch.narration)
    effects = (
        Stake(
            each.effect,
            person(setting, each.who),
            person(setting, each.about),
            _item(setting, each, scopes),
            each.amount or 0,
            each.text or None,
        )
        for each in branch.effects
    )
    return Branch(whole_sentences(branch.narration, sizes_for(brief.context).branch), tuple(effects))


def _item(setting: Setting, effect: _Effect, scopes: Scopes) -> str | None:
    """By the effect's own scope, since one word may be a thing to take and also the subject of a finding."""
    scope = next((items for kind, items in scopes.items() if kind == effect.effect), {})
    in_scope = next((item for item in scope if effect.item in (item, handle(item))), None)
    return in_scope or thing(setting, effect.item, scope)
