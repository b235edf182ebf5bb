"""Asks the arbiter how a scene unfolds. It hears outcomes in words, and never a roll or a chance."""

from collections.abc import Iterator
from functools import lru_cache

from pydantic import BaseModel, ConfigDict, Field

from tallytale.ledger.entries import HEALTH
from tallytale.models.calls import Prompt
from tallytale.models.replies import parse_json
from tallytale.models.schema import Schema, integer, listing, nullable, one_of, record
from tallytale.world.modelled import describing
from tallytale.world.modelled.prompting import Passage, assemble, level, section, series, tagged, wording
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
from tallytale.world.setting.records import Request, Ruling
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe_terms, describe_trace
from tallytale.world.state.views import Attempt, Brief

LONGEST_NARRATION = 360
MOST_REQUESTS = 24
REPLY_TOKENS = 900
CREATION = "gain_items"

Option = tuple[str, Schema]  # a request that may be made, in words and as a shape


class _Asked(BaseModel):
    model_config = ConfigDict(extra="allow")

    kind: Word = ""
    actor: Word | None = None
    target: Word | None = None
    item: Word | None = None
    amount: Number | None = None


class _Reply(BaseModel):
    model_config = ConfigDict(extra="allow")

    narration: Prose
    requests: list[_Asked] = Field(default=[], max_length=MOST_REQUESTS)


def prompt(brief: Brief) -> Prompt:
    setting, words, scene = brief.setting, wording(brief.setting), brief.scene
    options = [*_gathering(brief), *_wrongs(brief), *_hazard(brief), *_feelings(brief)]
    about = setting.pack.places[scene.place].about or ""
    user: list[Passage] = [
        words.say("ruling.scene", date=setting.date(scene.year, scene.period), at=setting.at(scene.place), about=about),
        section(setting, "ruling.present", (_present(brief, who) for who in scene.members)),
        section(setting, "ruling.said", (describing.spoken(setting, line) for line in brief.lines)),
        section(setting, "ruling.agreed", (describe_terms(setting, terms) for terms in brief.agreed)),
        section(setting, "ruling.attempts", (_outcome(setting, attempt) for attempt in brief.attempts)),
        words.say("ruling.hazard", hazard=setting.pack.hazards[scene.hazard].name) if scene.hazard else "",
        section(setting, "ruling.options", (said for said, _ in options))
        if options
        else words.say("ruling.no_options"),
        words.say("ruling.task", people=setting.words.listed(map(setting.name, scene.members))),
    ]
    most = min(len(scene.members) + len(options), MOST_REQUESTS)
    schema = record(narration=sentences(LONGEST_NARRATION), requests=listing(any_of([s for _, s in options]), most))
    key = f"y{scene.year}/p{scene.period}/ruling/{scene.id}"
    return assemble(
        setting,
        key,
        "ruling",
        [setting.pack.setting, words.say("ruling.system")],
        user,
        schema,
        REPLY_TOKENS,
        _stable_schema(setting),
    )


def parse(brief: Brief, reply: str) -> Ruling:
    read, setting = parse_json(reply, _Reply), brief.setting
    requests = [
        Request(r.kind, person(setting, r.actor), person(setting, r.target), thing(setting, r.item), r.amount or 0)
        for r in read.requests
    ]
    created = [Request(CREATION)] if _has_key(read.model_dump(), CREATION) else []
    return Ruling(brief.scene.id, whole_sentences(read.narration, LONGEST_NARRATION), (*requests, *created))


@lru_cache(maxsize=4)
def _stable_schema(setting: Setting) -> Schema:
    request = record(
        kind=one_of(["gather_items", "harm", "seize", "hazard", "relationship"]),
        actor=nullable(one_of(setting.ids)),
        target=nullable(one_of(setting.ids)),
        item=nullable(one_of([*setting.assets, *setting.pack.scales])),
        amount=integer(-LARGEST_ASKED, LARGEST_ASKED),
    )
    return record(narration=sentences(LONGEST_NARRATION), requests=listing(request, MOST_REQUESTS))


def _has_key(value: object, key: str) -> bool:
    if isinstance(value, dict):
        return key in value or _has_key(list(value.values()), key)
    return isinstance(value, list) and any(_has_key(item, key) for item in value)


def _present(brief: Brief, who: str) -> str:
    setting, member = brief.setting, brief.setting.cast[who]
    named, rank = tagged(setting, who, member.name), setting.rank_name(brief.ranks[who])
    health = level(setting, HEALTH, brief.health[who])
    return wording(setting).say("ruling.person", who=named, role=member.role, rank=rank, health=health)


def _outcome(setting: Setting, attempt: Attempt) -> str:
    words, intent = wording(setting), attempt.intent
    action = setting.action(intent.action)
    key = "ruling.attempt.aimed" if intent.target else "ruling.attempt"
    tried = words.say(key, actor=setting.name(intent.character), action=action.name, target=setting.name(intent.target))
    told = [tried, words.say(f"outcome.{attempt.roll.outcome}")]
    if action.rules.searches:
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
        setting, (limit("limit", item=tagged(setting, key, setting.label(key)), most=n) for key, n in most.items())
    )


def _gathering(brief: Brief) -> Iterator[Option]:
    setting = brief.setting
    if yields := setting.pack.places[brief.scene.place].yields:
        shape = record(
            kind=one_of(["gather_items"]),
            actor=one_of(brief.scene.members),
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
                item=one_of(reach),
                amount=integer(1, max(reach.values())),
            )
            yield words.say("option.seize", actor=actor, target=target or "null", limits=_limits(setting, reach)), shape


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
