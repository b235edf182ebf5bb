"""Asks the arbiter how a scene unfolds. It hears outcomes in words, and never a roll or a chance."""

from collections.abc import Iterator
from functools import lru_cache

from pydantic import BaseModel, ConfigDict, Field

from tallytale.ledger.entries import HEALTH
from tallytale.models.calls import Prompt
from tallytale.models.replies import parse_json
from tallytale.models.schema import Schema, integer, listing, nullable, one_of, record, text
from tallytale.world.modelled import faults, remembering, staking
from tallytale.world.modelled.prompting import Passage, assemble, handle, level, section, series, tagged, wording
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
from tallytale.world.period.searching import LONGEST_FINDING
from tallytale.world.setting.records import Request, Ruling
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe_standing, describe_terms, describe_trace
from tallytale.world.state.views import Attempt, Brief

MOST_REQUESTS = 24
MOST_LISTED = 3
REPLY_TOKENS = 900
TOKENS_AN_ATTEMPT = 250
CREATION = "gain_items"

Option = tuple[str, Schema]  # a request that may be made, in words and as a shape


class _Asked(BaseModel):
    model_config = ConfigDict(extra="allow")

    kind: Word = ""
    actor: Word | None = None
    target: Word | None = None
    item: Word | None = None
    amount: Number | None = None
    text: Remark | None = None


class _Reply(BaseModel):
    model_config = ConfigDict(extra="allow")

    narration: Prose
    requests: list[_Asked] = Field(default=[], max_length=MOST_REQUESTS)
    stakes: list[staking.Staked] | None = Field(default=None, max_length=MOST_REQUESTS)


def prompt(brief: Brief) -> Prompt:
    setting, words, scene = brief.setting, wording(brief.setting), brief.scene
    sizes = sizes_for(brief.context)
    listed = MOST_LISTED * sizes.scale
    options = [*_gathering(brief), *_wrongs(brief), *_findings(brief), *_hazard(brief), *_feelings(brief)]
    task = "ruling.task.stakes" if brief.prospects else "ruling.task"
    # In a small context the stakes need the room, and what was agreed is listed anyway.
    lines = brief.lines[-2:] if brief.prospects and not sizes.is_roomy else brief.lines
    about = setting.pack.places[scene.place].about or ""
    user: list[Passage] = [
        words.say("ruling.scene", date=setting.date(scene.year, scene.period), at=setting.at(scene.place), about=about),
        section(setting, "ruling.present", (_present(brief, who) for who in scene.members)),
        section(setting, "knows.standings", (describe_standing(setting, each) for each in brief.standings[-listed:])),
        section(setting, "ruling.findings", (each.text for each in brief.findings[-listed:])),
        section(setting, "ruling.said", (remembering.spoken(setting, line) for line in lines), sizes),
        section(setting, "ruling.agreed", (describe_terms(setting, terms) for terms in brief.agreed)),
        section(setting, "ruling.attempts", (_outcome(setting, attempt) for attempt in brief.attempts)),
        words.say("ruling.hazard", hazard=setting.pack.hazards[scene.hazard].name) if scene.hazard else "",
        section(setting, "ruling.options", (said for said, _ in options))
        if options
        else words.say("ruling.no_options"),
        *staking.passages(brief),
        words.say(task, people=setting.words.listed(map(setting.name, scene.members))),
    ]
    most = min(len(scene.members) + len(options), MOST_REQUESTS)
    schema = record(
        narration=sentences(sizes.narration),
        requests=listing(any_of([shape for _, shape in options]), most),
        **({"stakes": staking.schema(brief)} if brief.prospects else {}),
    )
    system = [setting.pack.setting, words.say("ruling.system", length=words.say(sizes.worded("length.narration")))]
    key = f"y{scene.year}/p{scene.period}/ruling/{scene.id}"
    tokens = sizes.tokens(REPLY_TOKENS + TOKENS_AN_ATTEMPT * len(brief.prospects))
    return assemble(setting, sizes, key, "ruling", system, user, schema, tokens, _stable_schema(setting, sizes))


def parse(brief: Brief, reply: str) -> Ruling:
    read, setting = parse_json(reply, _Reply), brief.setting
    faults.check_prose(setting, read.narration, *(each.text for each in read.requests))
    faults.check_no_amounts(setting, read.narration)
    requests = [_request(brief, each) for each in read.requests]
    created = [Request(CREATION)] if _has_key(read.model_dump(), CREATION) else []
    narration = whole_sentences(read.narration, sizes_for(brief.context).narration)
    return Ruling(brief.scene.id, narration, (*requests, *created), staking.parse(brief, read.stakes or ()))


def _request(brief: Brief, asked: _Asked) -> Request:
    setting, actor = brief.setting, person(brief.setting, asked.actor)
    if asked.kind == "find":
        return Request(asked.kind, actor, item=asked.item, text=asked.text)
    item = thing(setting, asked.item, (asset for attempt in brief.attempts for asset in attempt.within_reach))
    return Request(asked.kind, actor, person(setting, asked.target), item, asked.amount or 0)


@lru_cache(maxsize=4)
def _stable_schema(setting: Setting, sizes: Sizes) -> Schema:
    request = record(
        kind=one_of(["gather_items", "harm", "seize", "hazard", "relationship", "find"]),
        actor=nullable(one_of(setting.ids)),
        target=nullable(one_of(setting.ids)),
        item=any_of([one_of([*setting.assets, *setting.pack.scales]), text(LONGEST_NAME), one_of(())]),
        amount=integer(-LARGEST_ASKED, LARGEST_ASKED),
        text=nullable(text(LONGEST_FINDING)),
    )
    return record(
        narration=sentences(sizes.narration),
        requests=listing(request, MOST_REQUESTS),
        stakes=staking.stable_schema(setting, sizes),
    )


def _has_key(value: object, key: str) -> bool:
    if isinstance(value, dict):
        return key in value or _has_key(list(value.values()), key)
    return isinstance(value, list) and any(_has_key(item, key) for item in value)


def _present(brief: Brief, who: str) -> str:
    setting, member = brief.setting, brief.setting.cast[who]
    named, rank = tagged(setting, who, member.name), setting.rank_name(brief.ranks[who])
    health = level(setting, HEALTH, brief.health[who]) if setting.pack.rules.injury else ""
    words = wording(setting)
    return words.say("state.between").join(
        filter(None, [words.say("person", who=named, role=member.role), rank, health])
    )


def _outcome(setting: Setting, attempt: Attempt) -> str:
    words, intent = wording(setting), attempt.intent
    action = setting.action(intent.action)
    key = "ruling.attempt.aimed" if intent.target else "ruling.attempt"
    tried = words.say(key, actor=setting.name(intent.character), action=action.name, target=setting.name(intent.target))
    told = [tried, words.say(f"outcome.{attempt.roll.outcome}")]
    if attempt.finds_in_private:
        told.append(words.say("ruling.finds.private"))
    elif action.rules.searches:
        trace = attempt.finds
        told.append(
            words.say("ruling.finds", trace=describe_trace(setting, trace))
            if trace
            else words.say("ruling.finds.nothing")
        )
    return setting.words.sentences(told)


def _limits(setting: Setting, most: dict[str, int]) -> str:
    limit = wording(setting).say
    return series(
        setting,
        (limit("limit", item=tagged(setting, handle(key), setting.label(key)), most=n) for key, n in most.items()),
    )


def _gathering(brief: Brief) -> Iterator[Option]:
    setting = brief.setting
    # What a free attempt gathers is among its stakes.
    gatherers = [who for who in brief.scene.members if all(each.intent.character != who for each in brief.prospects)]
    if gatherers and (yields := setting.pack.places[brief.scene.place].yields):
        shape = record(
            kind=one_of(["gather_items"]),
            actor=one_of(gatherers),
            item=one_of(yields),
            amount=integer(1, max(yields.values())),
        )
        yield wording(setting).say("option.gather_items", limits=_limits(setting, yields)), shape


def _wrongs(brief: Brief) -> Iterator[Option]:
    """Only what has been attempted. In an open fight, the one attacked may strike back."""
    setting, words = brief.setting, wording(brief.setting)
    for attempt in brief.attempts:
        actor, target = attempt.intent.character, attempt.intent.target
        action = setting.action(attempt.intent.action)
        blows = [(actor, target)] if target and action.rules.harms and attempt.roll.succeeded else []
        blows += [(target, actor)] if target and action.rules.is_fight else []
        for striker, struck in blows:
            shape = record(
                kind=one_of(["harm"]),
                actor=one_of([striker]),
                target=one_of([struck]),
                amount=integer(1, max(1, action.amount)),
            )
            yield words.say("option.harm", actor=striker, target=struck, most=action.amount), shape
        if reach := attempt.within_reach:
            shape = record(
                kind=one_of(["seize"]),
                actor=one_of([actor]),
                target=one_of([target] if target else []),
                item=one_of(map(handle, reach)),
                amount=integer(1, max(reach.values())),
            )
            yield words.say("option.seize", actor=actor, target=target or "null", limits=_limits(setting, reach)), shape


def _findings(brief: Brief) -> Iterator[Option]:
    setting = brief.setting
    for attempt in brief.attempts if brief.subjects else ():
        if attempt.roll.succeeded and setting.rules_of(attempt.intent.action).searches:
            who = attempt.intent.character
            shape = record(
                kind=one_of(["find"]), actor=one_of([who]), item=one_of(brief.subjects), text=sentences(LONGEST_FINDING)
            )
            yield wording(setting).say("option.find", actor=who, subjects=series(setting, brief.subjects)), shape


def _hazard(brief: Brief) -> Iterator[Option]:
    if brief.scene.hazard:
        most = brief.setting.pack.hazards[brief.scene.hazard].harm
        shape = record(kind=one_of(["hazard"]), target=one_of(brief.scene.members), amount=integer(1, most))
        yield wording(brief.setting).say("option.hazard", most=most), shape


def _feelings(brief: Brief) -> Iterator[Option]:
    setting, members = brief.setting, brief.scene.members
    if len(members) > 1:
        steps = {key: scale.step for key, scale in setting.pack.scales.items()}
        most = max(steps.values())
        shape = record(
            kind=one_of(["relationship"]),
            actor=one_of(members),
            target=one_of(members),
            item=one_of(steps),
            amount=integer(-most, most),
        )
        yield wording(setting).say("option.relationship", limits=_limits(setting, steps)), shape
