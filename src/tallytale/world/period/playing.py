"""Plays one period: intents, scenes, talk and rulings, and only then any change of state."""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from tallytale.ledger.entries import Context, Kind, Transaction
from tallytale.world.pack.acts import Aim
from tallytale.world.period import rulings
from tallytale.world.period.intents import objection
from tallytale.world.period.players import Casting, all_at_once
from tallytale.world.period.scenes import arrange
from tallytale.world.period.settlement import Played, settle
from tallytale.world.period.talk import converse
from tallytale.world.period.upkeep import close_period
from tallytale.world.setting.records import Diary, Intent, Record, Scene
from tallytale.world.state.views import View, view_of
from tallytale.world.state.world import World


async def play_period(world: World, casting: Casting) -> list[Record]:
    views = {who: view_of(world, who) for who in world.living()}
    replies = await all_at_once(casting.player(who).intend(view) for who, view in views.items())
    records: list[Record] = []
    intents: dict[str, Intent] = {}
    for view, reply in zip(views.values(), replies, strict=True):
        if reply:
            diary, intent = _as_its_own(view, *reply)
            records += [diary, intent]
            if reason := objection(world, view, intent):
                world.ledger.refuse(reason, msgspec.to_builtins(intent))
            else:
                intents[view.who] = intent

    scenes = arrange(world, intents)
    all_played = await all_at_once(_play(world, casting, scene, views, intents) for scene in scenes)

    present = _move(world, scenes, intents)
    for played in all_played:
        records += [played.scene, *played.talk.lines, *played.talk.assertions, *filter(None, [played.ruling])]
        settle(world, played, views, intents, present[played.scene.place])
    close_period(world, {who for who, intent in intents.items() if world.setting.rules_of(intent.action).rests})
    # Rolls are made as replies arrive, so they are put in an order of their own.
    return [*records, *(world.rolls[key] for key in sorted(world.rolls)), *world.ledger.drain()]


def _as_its_own(view: View, diary: Diary, intent: Intent) -> tuple[Diary, Intent]:
    """Nobody writes or acts for anyone else. An embezzler takes from its faction, whoever it names."""
    target = None if view.setting.rules_of(intent.action).aim is Aim.OWN_FACTION else intent.target
    return replace(diary, character=view.who), replace(intent, character=view.who, target=target)


async def _play(
    world: World, casting: Casting, scene: Scene, views: Mapping[str, View], intents: Mapping[str, Intent]
) -> Played:
    talk = await converse(world, casting, scene, views, intents)
    attempts = rulings.attempts_in(world, scene, intents)
    if not rulings.needs_ruling(world, scene, attempts):
        return Played(scene, talk, attempts, None, rulings.Awards())
    brief = rulings.brief_for(world, scene, attempts, talk)
    ruling = await casting.arbiter(scene.members).rule(brief)
    awards = rulings.sort_requests(world, brief, ruling)
    return Played(scene, talk, attempts, ruling, awards)


def _move(world: World, scenes: list[Scene], intents: Mapping[str, Intent]) -> dict[str, list[str]]:
    """Take everyone to their scene, and return who is at each place, in the order of the cast."""
    scene_of = {who: scene for scene in scenes for who in scene.members}
    present: dict[str, list[str]] = {}
    for who in world.living():
        scene = scene_of[who]
        present.setdefault(scene.place, []).append(who)
        if world.books.people[who].place != scene.place:
            hidden = who in intents and world.setting.rules_of(intents[who].action).hidden
            world.ledger.post(Transaction(Kind.MOVE, who, context=Context(scene.place, scene.id, hidden=hidden)))
    return present
