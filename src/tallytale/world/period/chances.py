"""Turns attributes and situation into a chance. Only the engine does this."""

from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import HEALTH, RANK, Injury
from tallytale.ledger.injuries import burden
from tallytale.world.pack.shape import Action, Hazard
from tallytale.world.state.world import World

ORDINARY = 30  # the attribute at which an action has the chance that the pack gives it
WEAK = 40  # health below this weighs on rolls
STANDING_CAP = 30


def advantage(world: World, who: str, attribute: str | None) -> int:
    books = world.books
    skill = (books.held(who, attribute) - ORDINARY) // 2 if attribute else 0
    weakness = max(0, WEAK - books.held(who, HEALTH)) // 2
    if books.people[who].standings:
        weights = (world.setting.standings[each.kind].weighs for each in books.standings_held(who))
        skill += max(-STANDING_CAP, min(STANDING_CAP, sum(each.get(attribute or "", 0) for each in weights)))
    return skill + books.held(who, RANK) * world.setting.pack.rules.rank_bonus - burden(books.people[who]) - weakness


def chance_of(world: World, who: str, base: int, attribute: str | None, target: str | None) -> int:
    return base + advantage(world, who, attribute) - (advantage(world, target, attribute) if target else 0)


def roll_for(world: World, who: str, action: Action, target: str | None = None) -> Roll:
    return world.roll(who, action.act.value, chance_of(world, who, action.chance, action.attribute, target))


def roll_to_seize(world: World, who: str, fight: Action, target: str) -> Roll:
    return world.roll(who, "seize", chance_of(world, who, fight.chance, fight.attribute, target))


def roll_to_escape(world: World, who: str, hazard: Hazard) -> Roll:
    return world.roll(who, "escape", 35 + advantage(world, who, hazard.attribute))


def roll_to_mend(world: World, who: str, worst: Injury, resting: bool) -> Roll:
    stamina = world.setting.pack.rules.stamina
    hardiness = (world.books.held(who, stamina) - ORDINARY) // 3 if stamina else 0
    return world.roll(who, "mend", 68 + hardiness - worst.severity // 2 + (15 if resting else 0))
