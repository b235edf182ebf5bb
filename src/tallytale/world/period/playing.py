"""Plays one period: intents, scenes, talk and rulings, and only then any change of state."""

import dataclasses
from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from tallytale.ledger.entries import Context, Kind, Transaction
from tallytale.world.minds.learning import within_knowledge
from tallytale.world.pack.acts import Aim
from tallytale.world.period import rulings
from tallytale.world.period.generations import fill_vacancies
from tallytale.world.period.intents import objection
from tallytale.world.period.players import Casting, all_at_once
from tallytale.world.period.scenes import arrange, who_is_where
from tallytale.world.period.settlement import Played, settle_acts, settle_talk
from tallytale.world.period.stakes.resolving import prospect_of
from tallytale.world.period.stakes.trial import Trial
from tallytale.world.period.talk import converse
from tallytale.world.period.upkeep import close_period
from tallytale.world.setting.records import FREE_ATTEMPTS, Diary, Intent, Record, Scene
from tallytale.world.state.views import View, view_of
from tallytale.world.state.world import World


async def play_period(world: World, casting: Casting) -> list[Record]:
    views = {who: view_of(world, who) for who in world.living()}
    replies = await all_at_once(casting.player(who).intend(view) for who, view in views.items())
    records: list[Record] = []
    intents: dict[str, Intent] = {}
    for view, reply in zip(list(views.values()), replies, strict=True):
        if reply:
            diary, intent = _as_its_own(view, *reply)
            records += [diary, intent]
            if diary.plan and diary.plan != view.mind.plan:
                views[view.who] = dataclasses.replace(view, mind=replace(view.mind, plan=diary.plan))
            if reason := objection(world, view, intent):
                world.ledger.refuse(reason, msgspec.to_builtins(intent))
            else:
                intents[view.who] = intent

    scenes = arrange(world, intents)
    present = who_is_where(world, scenes)
    all_played = await all_at_once(_play(world, casting, each, views, intents, present[each.place]) for each in scenes)

    _move(world, scenes, intents)
    for played in all_played:
        records += [played.scene, *played.talk.lines, *played.talk.assertions, *filter(None, [played.ruling])]
        records += settle_talk(world, played, views)
    for played in all_played:
        records += settle_acts(world, played, views, intents, present[played.scene.place])
    close_period(world, {who for who, intent in intents.items() if world.setting.rules_of(intent.action).rests})
    records += fill_vacancies(world)
    # Rolls are made as replies arrive, so they are put in an order of their own.
    return [*records, *(world.rolls[key] for key in sorted(world.rolls)), *world.ledger.drain()]


def _as_its_own(view: View, diary: Diary, intent: Intent) -> tuple[Diary, Intent]:
    """Nobody writes or acts for anyone else. An embezzler takes from its faction, whoever it names."""
    rules = view.setting.rules_of(intent.action)
    target = None if rules.aim is Aim.OWN_FACTION else intent.target
    if intent.action not in FREE_ATTEMPTS:
        intent = replace(intent, aim=None, force=False)
        target = None if rules.has_stakes and not rules.needs_target else target
    claim = within_knowledge(view.mind.lore, diary.claim) if diary.claim else None
    return replace(diary, character=view.who, claim=claim), replace(intent, character=view.who, target=target)


async def _play(
    world: World,
    casting: Casting,
    scene: Scene,
    views: Mapping[str, View],
    intents: Mapping[str, Intent],
    present: Sequence[str],
) -> Played:
    talk = await converse(world, casting, scene, views, intents)
    attempts = rulings.attempts_in(world, scene, intents)
    free = (intents[who] for who in scene.members if who in intents and intents[who].action in FREE_ATTEMPTS)
    prospects = tuple(
        prospect_of(Trial(world, views[each.character], each, world.setting.action(each.action), scene, present))
        for each in free
    )
    if not (prospects or rulings.needs_ruling(world, scene, attempts)):
        return Played(scene, talk, attempts, None, rulings.Awards())
    brief = rulings.brief_for(world, scene, attempts, talk, prospects)
    ruling = await casting.arbiter(scene.members).rule(brief)
    awards = rulings.sort_requests(world, brief, ruling)
    return Played(scene, talk, attempts, ruling, awards)


def _move(world: World, scenes: list[Scene], intents: Mapping[str, Intent]) -> None:
    scene_of = {who: scene for scene in scenes for who in scene.members}
    for who in world.living():
        scene = scene_of[who]
        if world.books.people[who].place != scene.place:
            hidden = who in intents and world.setting.rules_of(intents[who].action).hidden
            world.ledger.post(Transaction(Kind.MOVE, who, context=Context(scene.place, scene.id, hidden=hidden)))
