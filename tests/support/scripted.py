"""Runs a stored world against a loopback model, whose replies a test scripts by who is asked for what."""

import asyncio
import json
import random
import re

from tallytale.ledger.audit import AuditState
from tallytale.models.endpoint import Endpoint, EndpointSettings
from tallytale.store.call_log import StoredCalls
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.runs.verify import audit_run, replay
from tallytale.world.setting.records import RunSettings
from tests.support.endpoint import fill_schema, schema_of, serve
from tests.support.worlds import Played

_ROLES = {"diary": "intent", "say": "line", "narration": "ruling", "events": "distil", "reply": "face", "texts": "read"}
QUIET = {
    "intent": {"diary": "Another day.", "intent": {"action": "rest"}},
    "line": {"say": "Well.", "tone": "plain", "move": {"kind": "none"}},
    "ruling": {"narration": "Little happened.", "requests": []},
    "distil": {"events": []},
    "face": {"reply": "I know what I know.", "clings": True},
}


def role_of(request):
    return _ROLES[next(iter(schema_of(request)["properties"]))]


def question_of(request):
    return request["messages"][1]["content"]


def chance_for(request):
    return random.Random(json.dumps(request["messages"]))


def at_random(request):
    """Any reply that fits the schema, and always the same one to the same prompt."""
    return json.dumps(fill_schema(schema_of(request), chance_for(request)))


def intends(action, diary="Another day.", **fields):
    return {"diary": diary, "intent": {"action": action, **fields}}


def moves(kind, **fields):
    return {"say": "So I say.", "tone": "plain", "move": {"kind": kind, **fields}}


def lot(item, amount):
    return {"item": item, "amount": amount}


def _finds_no_deeds(request):
    return {"texts": [{"deeds": []}] * schema_of(request)["properties"]["texts"]["minItems"]}


def script(**replies):
    """`intent_ada=[...]` gives Ada's intents in turn, and `ruling=[...]` the rulings. The rest is quiet."""
    remaining = {key: iter(each) for key, each in replies.items()}

    def handler(request):
        role = role_of(request)
        key = role if role == "ruling" else f"{role}_{re.search(r'[(（]([a-z-]+)[)）]', question_of(request))[1]}"
        reply = next(remaining.get(key, iter(())), None)
        if reply is None:
            reply = _finds_no_deeds(request) if role == "read" else QUIET[role]
        return json.dumps(reply) if isinstance(reply, dict) else reply

    return handler


def begin(store, pack, *, seed=1, years=1, periods=1, cast=6, **settings):
    return Run.create(store, None, pack, RunSettings(seed, years, periods, cast, model="m", **settings))


def play(run, handler, *, timeout=60, concurrency=8):
    """Takes the run as far as it will go, checks it even if it stops, and returns all its records."""

    async def finish(url):
        endpoint = Endpoint(EndpointSettings("m", url, timeout, first_wait=0.001))
        try:
            await Runner(run, endpoint, concurrency=concurrency).finish()
        finally:
            await endpoint.aclose()

    try:
        with serve(handler) as server:
            asyncio.run(finish(server.url))
    finally:
        assert list(audit_run(run, AuditState())) == []
        asyncio.run(replay(run))
    return records_of(run)


def records_of(run):
    return Played(record for _, records in run.steps(range(run.last_step() + 1)) for record in records)


def calls_of(run):
    return list(StoredCalls(run.stream).made_in(range(run.settings.last_step + 1)))


def prompts_of(run):
    return {call.key: call.prompt for call in calls_of(run) if call.attempt == 0}
