"""Asks a character for its diary entry, its plan and its intent."""

from collections.abc import Set
from functools import lru_cache

from pydantic import BaseModel

from tallytale.ledger.entries import is_thing
from tallytale.models.calls import BadReply, Prompt
from tallytale.models.replies import one_line, parse_json
from tallytale.models.schema import Schema, boolean, integer, nullable, one_of, record, text
from tallytale.world.modelled import describing, faults
from tallytale.world.modelled.prompting import Passage, assemble, handle, section, series, wording
from tallytale.world.modelled.recall import Memories
from tallytale.world.modelled.shapes import (
    LARGEST_ASKED,
    LONGEST_NAME,
    Number,
    Prose,
    Remark,
    Word,
    any_of,
    person,
    sentences,
    thing,
    whole_sentences,
)
from tallytale.world.modelled.sizes import Sizes, sizes_for
from tallytale.world.pack.acts import Act, Aim
from tallytale.world.pack.shape import Action
from tallytale.world.period.effects import debts_to_honour, effect_of
from tallytale.world.period.intents import LONGEST_AIM, open_actions
from tallytale.world.setting.records import FREE_ATTEMPT, FREE_ATTEMPTS, HIDDEN_ATTEMPT, Diary, Intent
from tallytale.world.setting.setting import Setting
from tallytale.world.state.views import View

REPLY_TOKENS = 600
ROOM = 5200


class _Intended(BaseModel):
    action: Word
    aim: Remark | None = None
    target: Word | None = None
    place: Word | None = None
    item: Word | None = None
    amount: Number | None = None
    secretly: bool | None = None
    force: bool | None = None


class _Reply(BaseModel):
    diary: Prose
    plan: Remark | None = None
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
    sizes = sizes_for(view.context)
    entries = section(setting, "intent.last_diary", (diary.text for diary in view.mind.diaries[-sizes.scale :]), sizes)
    system = _briefing(setting, sizes)
    user = describing.in_mind(view, system, situation, ROOM, also=[Memories(entries, worth=3)])
    schema = _reply(sizes, any_of([*_choices(view, allowed), _free_attempt(view, sizes)]))
    key, tokens = f"y{view.year}/p{view.period}/intent/{view.who}", sizes.tokens(REPLY_TOKENS)
    return assemble(setting, sizes, key, "intent", system, user, schema, tokens, _stable_schema(setting, sizes))


def parse(view: View, reply: str) -> tuple[Diary, Intent]:
    read, setting, sizes = parse_json(reply, _Reply), view.setting, sizes_for(view.context)
    faults.check_prose(setting, read.diary, read.plan, read.intent.aim)
    for last in view.mind.diaries[-1:]:
        faults.check_is_new(setting, read.diary, last.text)
    plan = one_line(whole_sentences(read.plan or "", sizes.plan), 2 * sizes.plan) or None
    diary = Diary(view.year, view.period, view.who, whole_sentences(read.diary, sizes.diary), plan=plan)
    action = read.intent.action
    is_free = action not in setting.pack.actions and action.replace("_", " ").casefold() in FREE_ATTEMPTS
    return diary, (_freely if is_free else _by_the_pack)(view, read.intent)


def _by_the_pack(view: View, asked: _Intended) -> Intent:
    """Fields that the action has no use for are dropped: a stray target would send a fisherman visiting."""
    setting = view.setting
    rules, item = setting.rules_of(asked.action), thing(setting, asked.item, describing.things_known(view))
    names_a_thing = is_thing(item) and (rules.is_theft or rules.has_stakes)
    return Intent(
        view.who,
        asked.action,
        target=person(setting, asked.target) if rules.needs_target or rules.searches else None,
        place=(asked.place or None)
        if rules.searches or goes_anywhere(setting.pack.actions.get(asked.action))
        else None,
        item=item if rules.takes_item or names_a_thing else None,
        amount=(asked.amount or int(is_thing(item))) if rules.takes_item else 0,
    )


def _freely(view: View, asked: _Intended) -> Intent:
    setting, item = view.setting, thing(view.setting, asked.item, describing.things_known(view))
    if not asked.aim:
        raise BadReply(wording(setting).say("fault.aim"))
    is_hidden = asked.secretly or asked.action == HIDDEN_ATTEMPT
    target = person(setting, asked.target)
    item = item if item in setting.assets or item in describing.things_known(view) else None
    return Intent(
        view.who,
        HIDDEN_ATTEMPT if is_hidden else FREE_ATTEMPT,
        target=target if target != view.who else None,
        place=asked.place or None,
        item=item,
        amount=(asked.amount or 0) if item else 0,
        aim=one_line(asked.aim, LONGEST_AIM),
        force=bool(asked.force),
    )


def goes_anywhere(action: Action | None) -> bool:
    return action is not None and action.rules.has_stakes and not (action.aimed or action.place)


def handles_a_thing(action: Action) -> bool:
    return action.rules.is_theft or any(each.effect.section == "things" and not each.item for each in action.success)


@lru_cache(maxsize=4)
def _briefing(setting: Setting, sizes: Sizes) -> tuple[Passage, ...]:
    words, pack = wording(setting), setting.pack
    places = series(setting, (words.say("place", id=at, name=site.name) for at, site in pack.places.items()))
    actions = (_described(setting, key, each) for key, each in pack.actions.items())
    upkeep = setting.things({setting.money: pack.rules.upkeep})
    return (
        pack.setting,
        words.say("intent.system", length=words.say(sizes.worded("length.diary"))),
        words.say("intent.free", id=FREE_ATTEMPT, force=words.say("force" if pack.rules.injury else "force.harmless")),
        words.say("intent.advice") if sizes.is_roomy else "",
        section(setting, "intent.actions", actions),
        words.say("intent.places", places=places),
        describing.goods(setting),
        words.say("intent.upkeep", things=upkeep, every=pack.rules.accounts_every) if pack.rules.upkeep else "",
    )


def _reply(sizes: Sizes, intent: Schema) -> Schema:
    return record(diary=sentences(sizes.diary), plan=nullable(text(sizes.plan)), intent=intent)


@lru_cache(maxsize=4)
def _stable_schema(setting: Setting, sizes: Sizes) -> Schema:
    intent = record(
        action=one_of([FREE_ATTEMPT, *setting.pack.actions]),
        aim=nullable(text(sizes.aim)),
        target=nullable(one_of(setting.ids)),
        place=nullable(one_of(setting.pack.places)),
        item=any_of([one_of(setting.assets), text(LONGEST_NAME), one_of(())]),
        amount=nullable(integer(1, LARGEST_ASKED)),
        secretly=boolean(),
        force=boolean(),
    )
    return _reply(sizes, intent)


def _described(setting: Setting, key: str, action: Action) -> str:
    words, pack = wording(setting), setting.pack
    needs = pack.recipes[action.recipe].needs if action.recipe else {}
    cost = {asset: action.cost.get(asset, 0) + needs.get(asset, 0) for asset in action.cost | needs}
    if action.rules.searches:
        fields = words.say("action.search")
    elif action.rules.takes_item:
        fields = words.say("action.gift" if action.rules.gives else "action.market")
    else:
        wanted = {
            "target": action.rules.needs_target,
            "place": goes_anywhere(action),
            "item": handles_a_thing(action),
        }
        names = [name if name == "target" else f"{name}?" for name, is_wanted in wanted.items() if is_wanted]
        fields = f" [{', '.join(names)}]" if names else ""
    notes = words.say("action.cost", things=setting.things(cost)) if cost else ""
    notes += words.say("action.leverage") if action.leverage else ""
    return words.say("action", id=key, name=action.name, cost=notes, fields=fields)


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
        ({Aim.PERSON_OR_PLACE}, {"place": _open_places(view)}),
    ]
    aims = {key: action.rules.aim for key, action in allowed.items() if not action.rules.takes_item}
    shapes = [([key for key, aim in aims.items() if aim in among], fields) for among, fields in classes]
    shapes.append(([key for key, action in allowed.items() if goes_anywhere(action)], {"place": _open_places(view)}))
    if things := describing.things_known(view):
        aimed = [key for key, action in allowed.items() if handles_a_thing(action) and action.rules.needs_target]
        shapes.append((aimed, anyone | {"item": one_of(map(handle, things))}))
    for act in sorted((act for act in Act if act.rules.takes_item), key=lambda act: not act.rules.needs_target):
        if keys := [key for key, action in allowed.items() if action.act is act]:
            lot = _lot(effect_of(allowed[keys[0]]).lots(view))
            shapes.append((keys, anyone | lot if act.rules.needs_target else lot))
    return [record(action=one_of(keys), **fields) for keys, fields in shapes if keys]


def _lot(most: dict[str, int]) -> dict[str, Schema]:
    return {"item": one_of(map(handle, most)), "amount": integer(1, max(most.values(), default=1))}


def _open_places(view: View) -> Schema:
    return one_of(filter(view.may_enter, view.setting.pack.places))


def _free_attempt(view: View, sizes: Sizes) -> Schema:
    held = {asset: view.held[asset] for asset in view.setting.assets if asset in view.held} | view.at_hand
    return record(
        action=one_of([FREE_ATTEMPT]),
        aim=sentences(sizes.aim),
        target=nullable(one_of(view.circle)),
        place=nullable(_open_places(view)),
        **{name: nullable(shape) for name, shape in _lot(held).items()},
        secretly=boolean(),
        force=boolean(),
    )
