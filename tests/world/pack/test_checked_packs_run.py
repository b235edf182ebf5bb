"""A pack that passes its checks runs, and what it declares happens."""

import asyncio
import json
import random
from copy import deepcopy
from pathlib import Path

import pytest

from tallytale.files import FaultyFile, Source
from tallytale.ledger.audit import AuditState
from tallytale.ledger.entries import Kind, Refusal
from tallytale.world.pack.acts import StakeKind
from tallytale.world.pack.loading import load_pack, read_pack
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.runs.verify import audit_run
from tallytale.world.setting.records import Intent, RunSettings
from tests.support.worlds import WINS, seed_where, small_pack

COVE = load_pack(str(Path(__file__).parent / "open_cove.yaml"))
MUTANTS_RUN = 12
OUTCOMES = {
    "net": Kind.GATHER,
    "study": Kind.TRAIN,
    "filch": Kind.SEIZE,
    "shove": Kind.HARM,
    "treat": Kind.GIFT,
    "stand": Kind.STANDING,
    "split": Kind.STANDING,
    "lean": Kind.STANDING,
    "carve": Kind.HIDE,
    "frame": Kind.MAKE,
    "pocket": Kind.TAKE,
    "slip": Kind.PLANT,
    "burn": Kind.DESTROY,
    "cover": Kind.DESTROY,
    "pry": Kind.INVESTIGATE,
    "delve": Kind.FIND,
}


def checked(parts):
    return read_pack(Source.from_text(json.dumps(parts), "mutant.yaml")).value


def play_unscripted(store, pack, seed):
    """The built-in cast, for a short year."""
    run = Run.create(store, None, pack, RunSettings(seed, 1, 2, len(pack.characters)))

    async def records():
        return [record async for step in Runner(run).steps() for record in step.records]

    played = asyncio.run(records())
    assert list(audit_run(run, AuditState())) == []
    return played


@pytest.mark.parametrize(("action", "kind"), OUTCOMES.items())
def test_an_action_needs_only_to_be_chosen_for_its_effects_to_follow(rehearse, action, kind):
    rehearsal = rehearse(COVE, seed=seed_where(("ada", "attempt", WINS)), cast=3)
    declared = COVE.actions[action]
    played = rehearsal.period(Intent("ada", action, "ben" if declared.aimed else None, declared.place and "cell"))
    assert played.refusals == []
    assert played.entries(kind)


def slots_in(value):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(each, dict | list):
            yield from slots_in(each)


def mutant_of(parts, chance):
    """A value is dropped, flipped, pushed to an extreme, or swapped for another that the pack or the engine knows."""
    parts = deepcopy(parts)
    ids = [key for section in parts.values() if isinstance(section, dict) for key in section]
    ids += [*StakeKind, "actor", "target", "consent", "roll", "failure", "power", "succession", "will", "new"]
    for _ in range(chance.randint(1, 3)):
        section = chance.choice(("standings", "standings", "things", "actions", "characters", "rules", "traits"))
        owner, key = chance.choice(list(slots_in(parts[section])) or [({"": ""}, "")])
        value = owner[key]
        if isinstance(value, bool):
            owner[key] = not value
        elif isinstance(value, int):
            owner[key] = chance.choice((0, 1, 2, 100, 10**9, -1))
        elif chance.random() < 0.2:
            del owner[key]
        elif isinstance(value, list):
            value.append(deepcopy(chance.choice(value)) if value and chance.random() < 0.5 else chance.choice(ids))
        else:
            owner[key] = chance.choice(ids)
    return parts


def test_a_mutated_pack_gets_a_problem_or_runs_with_a_clean_audit(store, rehearse):
    parts, refused, run, seed = COVE.model_dump(mode="json"), 0, 0, 0
    while run < MUTANTS_RUN:
        chance = random.Random(seed := seed + 1)
        try:
            pack = checked(mutant_of(parts, chance))
        except FaultyFile:
            refused += 1
            continue
        run += 1
        assert not [each for each in play_unscripted(store, pack, seed) if isinstance(each, Refusal) and not each.year]
        cast, rehearsal = list(pack.characters), rehearse(pack, seed=seed, cast=len(pack.characters))
        for _ in range(3):
            rehearsal.period(*(Intent(who, chance.choice(list(pack.actions)), chance.choice(cast)) for who in cast))
    assert refused


@pytest.mark.parametrize("word", ["silence", "attempt", "new", "past"])
def test_the_engines_words_are_free_for_goods_actions_and_places(store, word):
    parts = small_pack().model_dump(mode="json", exclude_defaults=True)
    parts["goods"][word] = parts["goods"]["jade"]
    parts["actions"][word] = parts["actions"].pop("dig")
    parts["places"][word] = {"name": "a shed"}
    parts["characters"]["ada"]["holdings"][word] = 5
    parts["characters"]["ada"]["secrets"] = ["I hid {it}."]
    assert play_unscripted(store, checked(parts), 1)
