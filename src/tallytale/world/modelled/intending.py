"""Asks a character for its diary entry and its intent."""

from collections.abc import Set
from functools import lru_cache

from pydantic import BaseModel

from tallytale.models.calls import Prompt
from tallytale.models.replies import parse_json
from tallytale.models.schema import Schema, integer, one_of, record
from tallytale.world.intents import AIMED, WITH_ITEM, affordable_goods, debts_to_honour, open_actions
from tallytale.world.modelled import knowledge
from tallytale.world.modelled.prompting import Passage, assemble, section, series, wording
from tallytale.world.modelled.recall import Memories
from tallytale.world.modelled.shapes import Number, Prose, Word, any_of, person, sentences, thing, unbroken
from tallytale.world.pack import Act, Action
from tallytale.world.records import Diary, Intent
from tallytale.world.stage import Stage
from tallytale.world.views import View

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
    stage, words, allowed = view.stage, wording(view.stage), open_actions(view)
    closed = series(stage, (key for key in stage.pack.actions if key not in allowed))
    situation: list[Passage] = [
        section(stage, "intent.next_rank", _next_rank(view)),
        words.say("intent.closed", actions=closed) if closed else "",
        words.say("intent.task", name=view.me.name, date=stage.date(view.year, view.period), at=stage.at(view.place)),
    ]
    last_entry = section(stage, "intent.last_diary", (diary.text for diary in view.mind.diaries[-1:]))
    user = knowledge.in_mind(view, situation, ROOM, also=[Memories(last_entry, worth=3)])
    schema = record(diary=sentences(LONGEST_DIARY), intent=any_of(_choices(view, allowed)))
    key = f"y{view.year}/p{view.period}/intent/{view.who}"
    return assemble(stage, key, "intent", _briefing(stage), user, schema, REPLY_TOKENS)


def parse(view: View, reply: str) -> tuple[Diary, Intent]:
    """Fields that the action has no use for are dropped: a stray target would send a fisherman visiting."""
    read = parse_json(reply, _Reply)
    stage, asked = view.stage, read.intent
    act = stage.act_of(asked.action)
    intent = Intent(
        view.who,
        asked.action,
        target=person(stage, asked.target) if act in AIMED or act is Act.INVESTIGATE else None,
        place=(asked.place or None) if act is Act.INVESTIGATE else None,
        item=thing(stage, asked.item) if act in WITH_ITEM else None,
        amount=(asked.amount or 0) if act in WITH_ITEM else 0,
    )
    return Diary(view.year, view.period, view.who, unbroken(read.diary, LONGEST_DIARY)), intent


@lru_cache(maxsize=4)
def _briefing(stage: Stage) -> tuple[Passage, ...]:
    words = wording(stage)
    return (
        stage.pack.setting,
        words.say("intent.system"),
        section(stage, "intent.actions", (_described(stage, key, each) for key, each in stage.pack.actions.items())),
        knowledge.goods(stage),
        words.say("intent.upkeep", things=stage.things({stage.money: upkeep}), every=stage.pack.rules.accounts_every)
        if (upkeep := stage.pack.rules.upkeep)
        else "",
    )


def _described(stage: Stage, key: str, action: Action) -> str:
    words, pack = wording(stage), stage.pack
    needs = pack.recipes[action.recipe].needs if action.recipe else {}
    cost = {asset: action.cost.get(asset, 0) + needs.get(asset, 0) for asset in action.cost | needs}
    if action.act is Act.INVESTIGATE:
        places = series(stage, (words.say("place", id=at, name=site.name) for at, site in pack.places.items()))
        fields = words.say("action.search", places=places)
    elif action.act in WITH_ITEM:
        fields = words.say("action.gift" if action.act is Act.GIVE else "action.market")
    else:
        fields = words.say("action.aimed") if action.act in AIMED else ""
    costs = words.say("action.cost", things=stage.things(cost)) if cost else ""
    return words.say("action", id=key, name=action.name, cost=costs, fields=fields)


def _next_rank(view: View) -> list[str]:
    stage = view.stage
    if view.rank + 1 >= len(stage.pack.ranks) or not stage.actions[Act.BREAKTHROUGH]:
        return []
    rank = stage.pack.ranks[view.rank + 1]
    return [wording(stage).say("next_rank", rank=rank.name, things=stage.things(rank.needs | rank.cost))]


def _choices(view: View, allowed: dict[str, Action]) -> list[Schema]:
    """One shape for each class of action that is open."""
    stage, anyone = view.stage, one_of(view.circle)
    held = {asset: view.held[asset] for asset in stage.assets if asset in view.held}
    for_sale = {asset: amount for asset, amount in view.goods.items() if stage.price(asset)}
    affordable = {asset: view.purse // stage.asking_price(asset, 1) for asset in affordable_goods(view)}
    aimed = (AIMED | {Act.INVESTIGATE}) - {Act.GIVE, Act.HONOUR} if view.circle else set()
    classes: list[tuple[Set[Act], dict[str, Schema]]] = [
        (set(Act) - AIMED - WITH_ITEM - {Act.INVESTIGATE}, {}),
        (aimed, {"target": anyone}),
        ({Act.HONOUR}, {"target": one_of(debt.terms.giver for debt in debts_to_honour(view))}),
        ({Act.INVESTIGATE}, {"place": one_of(stage.pack.places)}),
        ({Act.GIVE}, {"target": anyone, **_lot(held)}),
        ({Act.SELL}, _lot(for_sale)),
        ({Act.BUY}, _lot(affordable)),
    ]
    return [
        record(action=one_of(keys), **fields)
        for acts, fields in classes
        if (keys := [key for key, action in allowed.items() if action.act in acts])
    ]


def _lot(most: dict[str, int]) -> dict[str, Schema]:
    return {"item": one_of(most), "amount": integer(1, max(most.values(), default=1))}
