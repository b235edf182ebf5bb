"""CPU time, calls and prompt text for one action, in Tallytale and in Concordia, each with an instant model.

Needs Python 3.12 or later, with gdm-concordia==2.4.0 installed beside Tallytale. Concordia runs its simultaneous
engine with its basic entity and generic game master, and its model takes the cheapest branch of every choice.
Tallytale stores every record and call in SQLite. It runs twice: with a model that chooses among the legal moves at
random, and with its dearest case, in which everyone talks. Every model writes about 200 characters or more a reply.
"""

import asyncio
import contextlib
import io
import json
import random
import re
import tempfile
import threading
import time
import zlib
from pathlib import Path

import numpy
from concordia.components.game_master import next_acting
from concordia.environment.engines import simultaneous
from concordia.language_model.language_model import LanguageModel
from concordia.prefabs.entity import basic
from concordia.prefabs.game_master import generic
from concordia.prefabs.simulation.generic import Simulation
from concordia.typing import prefab

from benchmarks.model_calls import AtRandom, Talkative, free_to_live_in
from tallytale.store.store import Store
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import RunSettings

AGENTS = [f"Agent{number:03}" for number in range(16)]
ROUNDS = 36
WITNESSES = 3
FREE_ACTION = json.dumps(
    {"call_to_action": "What does {name} do next?", "output_type": "free", "options": [], "tag": None}
)


class Instant(LanguageModel):
    def __init__(self):
        self.lengths, self._chance, self._lock = [], random.Random(0), threading.Lock()

    def _question_in(self, prompt):
        with self._lock:
            self.lengths.append(len(prompt))
        return prompt.rpartition("Question:")[2]

    def sample_text(self, prompt, **_):
        question = self._question_in(prompt)
        if "Example formatted action specs" in prompt[-2000:]:
            return FREE_ACTION
        if "Which entities are aware" in question:
            return ", ".join(self._chance.sample(AGENTS, WITNESSES))
        return (
            f"{self._chance.choice(AGENTS)} goes down to the quay for the {len(self.lengths)}th time, argues about the "
            "weight of a basket of herring, hears some talk of the wreck and its copper, and makes up their mind to be "
            "home again before dusk."
        )

    def sample_choice(self, prompt, responses, **_):
        question = self._question_in(prompt)
        lettered = re.search(rf"\((\w+)\) {'Yes' if 'formatted correctly' in question else 'No'}\b", question)
        index = responses.index(lettered[1]) if lettered else 0
        return index, responses[index], {}


class AllAct(next_acting.NextActingAllEntities):
    def get_currently_active_player(self):
        """The generic game master needs one, even when all act at once."""
        return AGENTS[0]


def embedding(text):
    vector = numpy.random.default_rng(zlib.crc32(text.encode())).random(32)
    return vector / numpy.linalg.norm(vector)


def concordia():
    acting = {next_acting.DEFAULT_NEXT_ACTING_COMPONENT_KEY: AllAct(player_names=AGENTS)}
    master = {"name": "rules", "acting_order": "fixed", "extra_components": acting}
    config = prefab.Config(
        prefabs={"person": basic.Entity(), "master": generic.GameMaster()},
        instances=[
            *(
                prefab.InstanceConfig("person", prefab.Role.ENTITY, {"name": name, "goal": "Get on."})
                for name in AGENTS
            ),
            prefab.InstanceConfig("master", prefab.Role.GAME_MASTER, master),
        ],
        default_premise="A herring port with a quay, a smokehouse and a wreck.",
        default_max_steps=ROUNDS,
    )
    model, ends = Instant(), []
    simulation = Simulation(config, model, embedding, engine=simultaneous.Simultaneous())
    started = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()):
        simulation.play(step_callback=lambda _: ends.append((time.process_time(), len(model.lengths))))
    ended, calls = ends[-1]
    return ended - started, model.lengths[:calls], len(ends) * len(AGENTS)


def tallytale(model):
    with tempfile.TemporaryDirectory() as folder, Store(str(Path(folder, "run.db")), create=True) as store:
        settings = RunSettings(1, 1, ROUNDS, len(AGENTS), model=model.name)
        run = Run.create(store, None, free_to_live_in("harbour"), settings)
        runner, started = Runner(run, model(run.setting)), time.process_time()
        asyncio.run(runner.finish())
        seconds = time.process_time() - started
        lengths = [len(call.prompt) for call in runner.log.made_in(range(settings.last_step + 1))]
        return seconds, lengths, sum(1 for _ in run.stream.read("diary"))


def report(name, seconds, lengths, actions):
    cpu, text = 1000 * seconds / actions, sum(lengths) / actions
    print(f"{name}: {cpu:.1f} ms of CPU, {len(lengths) / actions:.1f} calls and {text:,.0f} characters an action")
    return cpu, text


if __name__ == "__main__":
    ours = {model.name: report(f"Tallytale, {model.name}", *tallytale(model)) for model in (AtRandom, Talkative)}
    their_cpu, their_text = report("Concordia", *concordia())
    for name, (cpu, text) in ours.items():
        print(f"Tallytale, {name}: 1/{their_cpu / cpu:.1f} of the CPU time, 1/{their_text / text:.1f} of the text")
