"""What a character has, means to do and hides, at one moment."""

from msgspec import Struct

from tallytale.language import Phrasebook, capitalised
from tallytale.ledger.entries import Standing, Thing, character, owner
from tallytale.world.reading.bonds import friends_and_enemies
from tallytale.world.reading.hearings import exhibit_name
from tallytale.world.runs.run import Run
from tallytale.world.setting.wording import describe_standing
from tallytale.world.state.kept_secrets import KeptSecret, kept_secrets
from tallytale.world.state.world import World


class Affairs(Struct, frozen=True):
    things: tuple[str, ...]
    plan: str | None
    secrets: tuple[KeptSecret, ...]
    friends: tuple[str, ...]
    enemies: tuple[str, ...]


def affairs(run: Run, world: World, who: str) -> Affairs:
    had = {thing.id: thing for thing in (*world.books.things_at(character(who)), *world.things_of(who))}
    return Affairs(
        tuple(_thing(run, thing, who) for thing in had.values()),
        world.minds[who].plan if world.books.is_alive(who) else None,
        tuple(secret for secret in kept_secrets(world) if secret.character == who),
        *friends_and_enemies(world, who),
    )


def _thing(run: Run, thing: Thing, who: str) -> str:
    setting, words = run.setting, Phrasebook(run.setting.pack.language, "reader")
    if thing.holder == character(who) and thing.hidden_by:
        return words.say("thing.unawares", thing=setting.label(thing.id), name=setting.name(thing.hidden_by))
    name = exhibit_name(run, thing.id) if thing.shows else setting.label(thing.id)
    return words.say("thing.hidden", thing=name, at=setting.at(owner(thing.holder))) if thing.hidden_by else name


def standing_told(world: World, held: Standing) -> str:
    """A clause, with its term and whether it is secret."""
    setting, words = world.setting, Phrasebook(world.setting.pack.language, "reader")
    says = describe_standing(setting, held)
    says = words.say("held.until", says=says, date=setting.date_of_tick(held.until)) if held.until else says
    return capitalised(words.say("held.secret", says=says) if held.secret else says)
