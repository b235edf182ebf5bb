"""Groups a period's intents into scenes, and adds hazards."""

from collections.abc import Mapping

from tallytale.world.pack.acts import Aim, StakeKind
from tallytale.world.setting.records import HIDDEN_ATTEMPT, Intent, Scene
from tallytale.world.state.world import World

LARGEST_SCENE = 4
CHANCE_OF_MEETING = 20


def arrange(world: World, intents: Mapping[str, Intent]) -> list[Scene]:
    """Everyone alive is in exactly one scene. Whoever is about a hidden act is alone, and cannot be found."""
    setting = world.setting
    living = sorted(world.living(), key=lambda who: world.draw(1 << 30, "order", who))
    hidden = {who for who, intent in intents.items() if setting.rules_of(intent.action).hidden}
    host = {who: who for who in living}
    groups = {who: [who] for who in living}

    def may_go(guest: str, other: str) -> bool:
        bound = [who for who in groups[guest] if world.books.people[who].standings]
        return all(world.may_enter(who, _destination(world, other, intents.get(other))) for who in bound)

    def join(guest: str, other: str) -> None:
        joined = groups[host[other]]
        if host[other] != guest and len(joined) + len(groups[guest]) <= LARGEST_SCENE and may_go(guest, host[other]):
            arriving = groups.pop(guest)
            joined[:0] = arriving
            host.update(dict.fromkeys(arriving, host[other]))

    for who in living:
        sought = intents[who].target if who in intents and who not in hidden else None
        if sought and sought not in hidden:
            join(who, sought)

    places = {who: _destination(world, who, intents.get(who)) for who in groups}
    waiting: dict[str, str] = {}
    for who in [who for who in groups if len(groups[who]) == 1 and who not in hidden]:
        other = waiting.pop(places[who], None)
        if other is None:
            waiting[places[who]] = who
        elif world.draw(100, "meeting", who) < CHANCE_OF_MEETING:
            join(who, other)

    for who in (who for who in living if who in hidden and _follows_victim(world, intents[who])):
        if world.may_enter(who, followed := places[host[intents[who].target or who]]):
            places[who] = followed
    return [
        Scene(
            f"S{world.year}.{world.period}.{number}",
            world.year,
            world.period,
            places[who],
            tuple(members),
            None if who in hidden and intents[who].action != HIDDEN_ATTEMPT else _hazard(world, who, places[who]),
        )
        for number, (who, members) in enumerate(groups.items(), 1)
    ]


def _follows_victim(world: World, intent: Intent) -> bool:
    action = world.setting.action(intent.action)
    strikes = intent.force or any(stake.effect is StakeKind.HARM for stake in action.success)
    follows = 100 if action.rules.has_stakes and strikes else action.rules.follows
    return world.draw(100, "follows", intent.character) < follows


def _destination(world: World, who: str, intent: Intent | None) -> str:
    """Where a character is to be found, unless it goes to someone else."""
    wished = _wished_for(world, who, intent)
    if not world.books.people[who].standings:
        return wished
    choices = (wished, world.setting.cast[who].home, *world.setting.pack.places)
    return next((where for where in choices if world.may_enter(who, where)), _wished_for(world, who, None))


def _wished_for(world: World, who: str, intent: Intent | None) -> str:
    setting = world.setting
    me = setting.cast[who]
    here = world.books.people[who].place or me.home
    if intent is None:
        return here
    action = setting.action(intent.action)
    if action.rules.aim is Aim.OWN_FACTION and me.faction:
        return setting.pack.factions[me.faction].seat
    if action.rules.has_stakes and (wished := action.place or intent.place):
        return wished
    if intent.target:
        return setting.cast[intent.target].home
    return intent.place or action.place or (here if action.rules.searches or intent.aim else me.home)


def _hazard(world: World, host: str, place: str) -> str | None:
    for key, hazard in world.setting.pack.hazards.items():
        if place in hazard.places and world.draw(100, "hazard", key, host) < hazard.chance:
            return key
    return None


def who_is_where(world: World, scenes: list[Scene]) -> dict[str, list[str]]:
    """Everyone at each place, in the order of the cast."""
    scene_of = {who: scene for scene in scenes for who in scene.members}
    present: dict[str, list[str]] = {}
    for who in world.living():
        present.setdefault(scene_of[who].place, []).append(who)
    return present
