"""How things stand at the end of a run, in a few sentences."""

from tallytale.language import Phrasebook, capitalised
from tallytale.world.reading.bonds import BondKind, bonds
from tallytale.world.reading.life import standing
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Hearing
from tallytale.world.setting.wording import describe_standing
from tallytale.world.state.kept_secrets import kept_secrets
from tallytale.world.state.world import World

MOST_FEUDS = 2
MOST_STANDINGS = 6


def outcome(run: Run) -> list[str]:
    setting, words = run.setting, Phrasebook(run.setting.pack.language, "reader")
    world = run.world_at(run.last_step())
    living = [standing(world, who) for who in world.living()]
    sentences = []
    if living:
        highest = max(living, key=lambda person: (person.rank, person.wealth))
        richest = max(living, key=lambda person: person.wealth)
        if any(person.rank < highest.rank for person in living):
            sentences.append(words.say("highest", name=highest.name, rank=highest.rank_name))
        sentences.append(words.say("richest", name=richest.name, worth=setting.things({setting.money: richest.wealth})))
    for feud in [bond for bond in bonds(world) if bond.kind is BondKind.FEUD][:MOST_FEUDS]:
        sentences.append(words.say("feud", one=setting.name(feud.one), other=setting.name(feud.other)))
    declared = ((held, setting.standings[held.kind]) for held in world.books.standings.values())
    public = [held for held, kind in declared if not held.secret and (kind.unique or kind.confines or kind.away)]
    sentences += [capitalised(words.say("held", says=describe_standing(setting, s))) for s in public[:MOST_STANDINGS]]
    if passed := [hearing for hearing in run.read(Hearing) if hearing.sentence]:
        sentences.append(words.say("sentences", all=len(passed), wrongful=sum(not each.guilty for each in passed)))
    if out := sum(bool(secret.known_by) for secret in kept_secrets(world)):
        sentences.append(words.say("secrets.out", out=out, all=len(setting.secrets)))
    return sentences + _comings_and_goings(world, words)


def _comings_and_goings(world: World, words: Phrasebook) -> list[str]:
    gone = [person for person in world.books.people.values() if not person.alive]
    left = sum(person.has_left for person in gone)
    counts = {"arrivals": len(world.setting.arrivals), "deaths": len(gone) - left, "leavers": left}
    return [words.say(key, count=count, cast=len(world.setting.cast)) for key, count in counts.items() if count]
