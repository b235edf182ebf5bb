"""How things stand at the end of a run, in a few sentences."""

from collections import Counter

from tallytale.language import Phrasebook, capitalised
from tallytale.ledger.entries import Kind, Transaction
from tallytale.world.reading.life import standing
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Hearing
from tallytale.world.setting.wording import describe_standing
from tallytale.world.state.kept_secrets import kept_secrets

FEUD = 3  # wrongs between two people, with at least one on each side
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
        sentences.append(words.say("highest", name=highest.name, rank=highest.rank_name))
        sentences.append(words.say("richest", name=richest.name, worth=setting.things({setting.money: richest.wealth})))
    for (one, other), wrongs in _feuds(run).most_common(MOST_FEUDS):
        sentences.append(words.say("feud", one=setting.name(one), other=setting.name(other), wrongs=wrongs))
    declared = ((held, setting.standings[held.kind]) for held in world.books.standings.values())
    public = [held for held, kind in declared if not held.secret and (kind.unique or kind.confines or kind.away)]
    sentences += [capitalised(words.say("held", says=describe_standing(setting, s))) for s in public[:MOST_STANDINGS]]
    if passed := [hearing for hearing in run.read(Hearing) if hearing.sentence]:
        sentences.append(words.say("sentences", all=len(passed), wrongful=sum(not each.guilty for each in passed)))
    if out := sum(bool(secret.known_by) for secret in kept_secrets(world)):
        sentences.append(words.say("secrets.out", out=out, all=len(setting.secrets)))
    if dead := sum(not person.alive for person in world.books.people.values()):
        sentences.append(words.say("deaths", dead=dead, cast=len(setting.cast)))
    return sentences


def _feuds(run: Run) -> Counter[tuple[str, str]]:
    wrongs = run.read(Transaction, kinds=(Kind.HARM, Kind.SEIZE))
    done = Counter((entry.actor, entry.target) for entry in wrongs if entry.actor and entry.target)
    mutual = {(a, b): count + done[b, a] for (a, b), count in done.items() if a < b and done[b, a]}
    return Counter({pair: count for pair, count in mutual.items() if count >= FEUD})
