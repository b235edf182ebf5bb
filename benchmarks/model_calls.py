"""Calls, prompt text and waiting in a model-driven world, with a mock model that makes everyone talk in pairs.

Pairs are the dearest case: two people share four lines and a ruling, which sets the stakes of a free attempt by each.
Everyone tells of a deed that needs a reader at the year end. Every string is as long as its schema allows.
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from rapidfuzz.distance import Prefix

from tallytale.files import bundled_names
from tallytale.models.calls import Completion
from tallytale.models.endpoint import Endpoint, EndpointSettings
from tallytale.store.store import Store
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import FREE_ATTEMPT, RunSettings
from tests.support.endpoint import Response, fill_schema, schema_of, serve

PERIODS = 36
DELAY = 1.0
LONGEST_CHAIN = 6  # an intent, four lines and a ruling
LENGTHS = {"diary": 300, "say": 200, "narration": 360, "text": 200, "reply": 200, "plan": 120, "aim": 140}


def wordy(value, filler, key=None):
    if isinstance(value, dict):
        return {name: wordy(part, filler, name) for name, part in value.items()}
    if isinstance(value, list):
        return [wordy(part, filler) for part in value]
    return filler(LENGTHS[key]) if key in LENGTHS else value


def filler_for(setting, chance):
    """Scraps of the pack's own prose, so that it is in the right language and never the same twice."""
    prose = re.sub(r"\d", "", setting.pack.setting)
    scraps = [prose[start : start + 5] for start in range(len(prose) - 5)]
    return lambda length: "".join(chance.choices(scraps, k=length // 5))


def random_reply(setting, schema, question):
    chance = random.Random(question)
    reply = fill_schema(schema, chance)
    if "stakes" in reply:
        item = schema["properties"]["stakes"]["items"]
        shapes = item.get("anyOf", [item])
        attempting = re.findall(r'^- ([\w-]+).*: ".*"$', question, re.MULTILINE)
        reply["stakes"] = [
            fill_schema(shapes[number % len(shapes)], chance) | {"character": who, "impossible": None}
            for number, who in enumerate(attempting)
        ]
    return wordy(reply, filler_for(setting, chance))


def talkative_reply(setting, schema, question):
    reply = random_reply(setting, schema, question)
    if "intent" in reply or "events" in reply:
        me = setting.ids.index(re.search(r"[(（]([a-z0-9-]+)[)）]", question)[1])
        filler = filler_for(setting, random.Random(question))
    if "intent" in reply:
        reply["intent"] = {
            "action": FREE_ATTEMPT,
            "aim": filler(LENGTHS["aim"]),
            "target": setting.ids[(me ^ 1) % len(setting.ids)],
        }
    for outcome in (stakes[each] for stakes in reply.get("stakes", ()) for each in ("success", "failure")):
        outcome["effects"] = [each for each in outcome["effects"] if each["effect"] != "harm"]  # nobody ever rests
    if "events" in reply:
        true = {"kind": "rank", "actor": setting.ids[me], "amount": 0}
        reply["events"] = [{"text": "……" * 100, "claims": [true]}, *reply["events"]]
    return json.dumps(reply)


class AtRandom:
    name = "at random"

    def __init__(self, setting):
        self.setting = setting

    async def complete(self, prompt, messages):
        return Completion(json.dumps(random_reply(self.setting, prompt.schema, prompt.user)))


class Talkative(AtRandom):
    name = "talkative"

    async def complete(self, prompt, messages):
        return Completion(talkative_reply(self.setting, prompt.schema, prompt.user))


def free_to_live_in(name):
    """People who only talk earn nothing, and would starve, leave or be shut away, and the pairs would break up."""
    pack = load_pack(name)
    rules = pack.rules.model_copy(update={"upkeep": 0})
    free = {key: each.model_copy(update={"confines": None, "away": False}) for key, each in pack.standings.items()}
    return pack.model_copy(update={"rules": rules, "hazards": {}, "lives": None, "standings": free})


async def prompts_by_year(store, pack, cast, years, periods):
    """The length of each prompt, and how many periods were lived, in each year."""
    run = Run.create(store, None, free_to_live_in(pack), RunSettings(1, years, periods, cast, model=Talkative.name))
    runner = Runner(run, Talkative(run.setting))
    await runner.finish()
    assert runner.caller.usage.repairs == 0
    spans = [run.settings.steps_of(year) for year in range(1, years + 1)]
    lengths = [[len(call.prompt) for call in runner.log.made_in(steps)] for steps in spans]
    return lengths, sum(1 for _ in run.stream.read("diary"))


async def seconds_a_period(store):
    run = Run.create(store, None, load_pack("harbour"), RunSettings(1, 1, PERIODS, 16, model="slow"))

    def slowly(request):
        return Response(
            talkative_reply(run.setting, schema_of(request), request["messages"][1]["content"]), delay=DELAY
        )

    with serve(slowly) as server:
        endpoint, ends = Endpoint(EndpointSettings("slow", server.url)), []
        async for step in Runner(run, endpoint, concurrency=16).steps():
            ends.append(time.perf_counter())
            if step.number == 5:
                break
        await endpoint.aclose()
    return statistics.median(after - before for before, after in pairwise(ends))


async def repeated_share(store, pack):
    """How much of the requests' text, schema first, repeats the opening of an earlier request."""
    run = Run.create(store, None, load_pack(pack), RunSettings(1, 1, 4, len(load_pack(pack).characters), model="m"))

    def answer(request):
        return json.dumps(random_reply(run.setting, schema_of(request), request["messages"][1]["content"]))

    with serve(answer) as server:
        endpoint = Endpoint(EndpointSettings("m", server.url))
        await Runner(run, endpoint).finish()
        await endpoint.aclose()
    texts = sorted(json.dumps([schema_of(each), each["messages"]], ensure_ascii=False) for each in server.requests)
    repeated = sum(Prefix.similarity(*pair) for pair in pairwise(texts))
    schemas = {str(schema_of(each)) for each in server.requests}
    return f"{repeated / sum(map(len, texts)):.0%} is a repeated prefix; {len(schemas)} schemas in {len(texts)} calls"


async def measure(store, pack, options):
    cast = len(load_pack(pack).characters)
    years, lived = await prompts_by_year(store, pack, cast, options.years, options.periods)
    mean = [statistics.mean(year) for year in years]
    print(f"{pack}: {sum(map(len, years)) / lived:.2f} calls per character and period")
    print(f"{pack}: {sum(map(sum, years)) / lived:,.0f} characters of prompt per character and period")
    print(f"{pack}: calls by year: {', '.join(str(len(year)) for year in years)}")
    print(f"{pack}: mean prompt by year: {', '.join(f'{each:,.0f}' for each in mean)}")
    print(f"{pack}: mean prompt, year {options.years} against year 2: {mean[-1] / mean[1]:.2f}")
    print(f"{pack}: {await repeated_share(store, pack)}", flush=True)
    if options.crowd:
        crowd, _ = await prompts_by_year(store, pack, options.crowd, 2, options.periods)
        ratio = statistics.mean(crowd[1]) / mean[1]
        print(f"{pack}: mean prompt in year 2, {options.crowd} characters against {cast}: {ratio:.2f}", flush=True)


async def main(store, options):
    for pack in options.packs:
        await measure(store, pack, options)
    if options.waiting:
        ratio = await seconds_a_period(store) / (LONGEST_CHAIN * DELAY)
        print(f"A period against its longest chain of calls, at {DELAY} s a call: {ratio:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*", default=bundled_names("pack"))
    parser.add_argument("--years", type=int, default=5, choices=range(2, 101), metavar="N")
    parser.add_argument("--periods", type=int, default=PERIODS)
    parser.add_argument("--crowd", type=int, default=160, help="the large cast, or 0 for none")
    parser.add_argument("--waiting", action=argparse.BooleanOptionalAction, default=True)
    with tempfile.TemporaryDirectory() as folder, Store(str(Path(folder, "runs.db")), create=True) as store:
        asyncio.run(main(store, parser.parse_args()))
