"""Groups a period's intents into scenes, and adds hazards."""

from collections.abc import Mapping

from tallytale.world.pack.acts import Aim
from tallytale.world.setting.records import Intent, Scene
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

    def join(guest: str, other: str) -> None:
        joined = groups[host[other]]
        if host[other] != guest and len(joined) + len(groups[guest]) <= LARGEST_SCENE:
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
        places[who] = places[host[intents[who].target or who]]
    return [
        Scene(
            f"S{world.year}.{world.period}.{number}",
            world.year,
            world.period,
            places[who],
            tuple(members),
            None if who in hidden else _hazard(world, who, places[who]),
        )
        for number, (who, members) in enumerate(groups.items(), 1)
    ]


def _follows_victim(world: World, intent: Intent) -> bool:
    return world.draw(100, "follows", intent.character) < world.setting.rules_of(intent.action).follows


def _destination(world: World, who: str, intent: Intent | None) -> str:
    """Where a character is to be found, unless it goes to someone else."""
    setting = world.setting
    me = setting.cast[who]
    here = world.books.people[who].place or me.home
    if intent is None:
        return here
    action = setting.pack.actions[intent.action]
    if action.act.rules.aim is Aim.OWN_FACTION and me.faction:
        return setting.pack.factions[me.faction].seat
    if intent.target:
        return setting.cast[intent.target].home
    return intent.place or action.place or (here if action.act.rules.searches else me.home)


def _hazard(world: World, host: str, place: str) -> str | None:
    for key, hazard in world.setting.pack.hazards.items():
        if place in hazard.places and world.draw(100, "hazard", key, host) < hazard.chance:
            return key
    return None
