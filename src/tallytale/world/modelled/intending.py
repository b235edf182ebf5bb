"""Asks a character for its diary entry and its intent."""

from collections.abc import Set
from functools import lru_cache

from pydantic import BaseModel

from tallytale.models.calls import Prompt
from tallytale.models.replies import parse_json
from tallytale.models.schema import Schema, integer, nullable, one_of, record
from tallytale.world.modelled import describing
from tallytale.world.modelled.prompting import Passage, assemble, section, series, wording
from tallytale.world.modelled.recall import Memories
from tallytale.world.modelled.shapes import (
    LARGEST_ASKED,
    Number,
    Prose,
    Word,
    any_of,
    person,
    sentences,
    thing,
    whole_sentences,
)
from tallytale.world.pack.acts import Act, Aim
from tallytale.world.pack.shape import Action
from tallytale.world.period.effects import debts_to_honour, effect_of
from tallytale.world.period.intents import open_actions
from tallytale.world.setting.records import Diary, Intent
from tallytale.world.setting.setting import Setting
from tallytale.world.state.views import View

LONGEST_DIARY = 300
REPLY_TOKENS = 500
ROOM = 2600


class _Intended(BaseModel):
    action: Word
    target: Word | None = None
    place: Word | None = None
    item: Word | None = None
    amount: Number | None = None


class _Reply(BaseModel):
    diary: Prose
    intent: _Intended


def prompt(view: View) -> Prompt:
    setting, words, allowed = view.setting, wording(view.setting), open_actions(view)
    closed = series(setting, (key for key in setting.pack.actions if key not in allowed))
    situation: list[Passage] = [
        section(setting, "intent.next_rank", _next_rank(view)),
        words.say("intent.closed", actions=closed) if closed else "",
        words.say(
            "intent.task", name=view.me.name, date=setting.date(view.year, view.period), at=setting.at(view.place)
        ),
    ]
    last_entry = section(setting, "intent.last_diary", (diary.text for diary in view.mind.diaries[-1:]))
    user = describing.in_mind(view, situation, ROOM, also=[Memories(last_entry, worth=3)])
    schema = record(diary=sentences(LONGEST_DIARY), intent=any_of(_choices(view, allowed)))
    key = f"y{view.year}/p{view.period}/intent/{view.who}"
    return assemble(setting, key, "intent", _briefing(setting), user, schema, REPLY_TOKENS, _stable_schema(setting))


def parse(view: View, reply: str) -> tuple[Diary, Intent]:
    """Fields that the action has no use for are dropped: a stray target would send a fisherman visiting."""
    read = parse_json(reply, _Reply)
    setting, asked = view.setting, read.intent
    rules = setting.rules_of(asked.action)
    intent = Intent(
        view.who,
        asked.action,
        target=person(setting, asked.target) if rules.needs_target or rules.searches else None,
        place=(asked.place or None) if rules.searches else None,
        item=thing(setting, asked.item) if rules.takes_item else None,
        amount=(asked.amount or 0) if rules.takes_item else 0,
    )
    return Diary(view.year, view.period, view.who, whole_sentences(read.diary, LONGEST_DIARY)), intent


@lru_cache(maxsize=4)
def _briefing(setting: Setting) -> tuple[Passage, ...]:
    words = wording(setting)
    return (
        setting.pack.setting,
        words.say("intent.system"),
        section(
            setting, "intent.actions", (_described(setting, key, each) for key, each in setting.pack.actions.items())
        ),
        describing.goods(setting),
        words.say(
            "intent.upkeep", things=setting.things({setting.money: upkeep}), every=setting.pack.rules.accounts_every
        )
        if (upkeep := setting.pack.rules.upkeep)
        else "",
    )


@lru_cache(maxsize=4)
def _stable_schema(setting: Setting) -> Schema:
    intent = record(
        action=one_of(setting.pack.actions),
        target=nullable(one_of(setting.ids)),
        place=nullable(one_of(setting.pack.places)),
        item=nullable(one_of(setting.assets)),
        amount=nullable(integer(1, LARGEST_ASKED)),
    )
    return record(diary=sentences(LONGEST_DIARY), intent=intent)


def _described(setting: Setting, key: str, action: Action) -> str:
    words, pack = wording(setting), setting.pack
    needs = pack.recipes[action.recipe].needs if action.recipe else {}
    cost = {asset: action.cost.get(asset, 0) + needs.get(asset, 0) for asset in action.cost | needs}
    if action.rules.searches:
        places = series(setting, (words.say("place", id=at, name=site.name) for at, site in pack.places.items()))
        fields = words.say("action.search", places=places)
    elif action.rules.takes_item:
        fields = words.say("action.gift" if action.rules.gives else "action.market")
    else:
        fields = words.say("action.aimed") if action.rules.needs_target else ""
    costs = words.say("action.cost", things=setting.things(cost)) if cost else ""
    return words.say("action", id=key, name=action.name, cost=costs, fields=fields)


def _next_rank(view: View) -> list[str]:
    setting = view.setting
    if view.rank + 1 >= len(setting.pack.ranks) or not any(
        each.rules.promotes for each in setting.pack.actions.values()
    ):
        return []
    rank = setting.pack.ranks[view.rank + 1]
    return [wording(setting).say("next_rank", rank=rank.name, things=setting.things(rank.needs | rank.cost))]


def _choices(view: View, allowed: dict[str, Action]) -> list[Schema]:
    """One shape for each class of action that is open."""
    anyone = {"target": one_of(view.circle)}
    classes: list[tuple[Set[Aim], dict[str, Schema]]] = [
        ({Aim.NOBODY, Aim.OWN_FACTION}, {}),
        ({Aim.PERSON, Aim.PERSON_OR_PLACE} if view.circle else set(), anyone),
        ({Aim.CREDITOR}, {"target": one_of(debt.terms.giver for debt in debts_to_honour(view))}),
        ({Aim.PERSON_OR_PLACE}, {"place": one_of(view.setting.pack.places)}),
    ]
    aims = {key: action.rules.aim for key, action in allowed.items() if not action.rules.takes_item}
    shapes = [([key for key, aim in aims.items() if aim in among], fields) for among, fields in classes]
    for act in sorted((act for act in Act if act.rules.takes_item), key=lambda act: not act.rules.needs_target):
        if keys := [key for key, action in allowed.items() if action.act is act]:
            lot = _lot(effect_of(allowed[keys[0]]).lots(view))
            shapes.append((keys, anyone | lot if act.rules.needs_target else lot))
    return [record(action=one_of(keys), **fields) for keys, fields in shapes if keys]


def _lot(most: dict[str, int]) -> dict[str, Schema]:
    return {"item": one_of(most), "amount": integer(1, max(most.values(), default=1))}
