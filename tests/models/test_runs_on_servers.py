"""Whole runs, as a server and its bill see them."""

import json
import re

import pytest

from tallytale.models.schema import flattened, integer, nullable, one_of, record
from tallytale.world.pack.loading import load_pack
from tests.support.command import tallytale
from tests.support.endpoint import Response, error, schema_of, serve
from tests.support.scripted import at_random, role_of
from tests.support.server import client, serving

SHORT = ("--years", 1, "--periods", 4, "--cast", 8)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_on(handler, *flags):
    with serve(handler) as server:
        return server.requests, tallytale("run", *SHORT, "--model", "m", "--base-url", server.url, *flags).stderr


def shares_a_first_key(schema):
    if not isinstance(schema, dict):
        return isinstance(schema, list) and any(map(shares_a_first_key, schema))
    firsts = [next(iter(branch["properties"])) for branch in schema.get("anyOf", ()) if "properties" in branch]
    return len(set(firsts)) < len(firsts) or shares_a_first_key(list(schema.values()))


def test_branches_are_merged_into_one_object():
    a, b = record(kind=one_of(["a"])), record(kind=one_of(["b"]), n=integer(1, 2))
    assert flattened({"anyOf": [a, b]}) == record(
        kind=one_of(["a", "b"]), n={"anyOf": nullable(integer(1, 2))["anyOf"][::-1]}
    )


@pytest.mark.parametrize("pack", ["harbour", "sect"])
def test_each_role_of_a_period_has_one_prefix_and_no_branches_share_a_first_key(pack):
    requests, _ = run_on(at_random, pack)
    for role in ("intent", "line", "ruling"):
        assert len({str((schema_of(r), r["messages"][0])) for r in requests if role_of(r) == role}) == 1
    assert not any(shares_a_first_key(schema_of(request)) for request in requests)


@pytest.mark.parametrize("mark", [{"system_fingerprint": "fp_ollama"}, {"timings": {}}])
def test_a_server_that_builds_a_grammar_gets_exact_schemas(mark):
    requests, said = run_on(lambda request: Response(at_random(request), envelope=mark), "--concurrency", 1)
    assert all("anyOf" in schema_of(r)["properties"]["intent"] for r in requests[1:] if role_of(r) == "intent")
    assert "0 after a repair, 0 unusable" in said


def test_a_run_finishes_though_one_characters_prompts_are_all_filtered():
    blocked = []

    def handler(request):
        who = request["messages"][1]["content"].partition("\n")[0]
        blocked[:] = blocked or [who]
        return Response(body='{"choices": []}') if who == blocked[0] else at_random(request)

    _, said = run_on(handler, "--concurrency", 1)
    assert int(re.search(r"(\d+) unusable", said)[1]) >= 4


@pytest.mark.parametrize(
    "cached", [{"prompt_tokens_details": {"cached_tokens": 600}}, {"prompt_cache_hit_tokens": 600}]
)
def test_a_run_says_what_it_will_take_and_what_it_cost(cached):
    usage = {"prompt_tokens": 1000, "completion_tokens": 100, **cached}
    prices = ("--price-in", 2, "--price-out", 10, "--price-cached", 0.5)
    requests, said = run_on(lambda request: Response(at_random(request), usage=usage), *prices)
    calls = len(requests)
    assert calls / 2 < int(re.search(r"Expect about (\d+) calls", said)[1]) < calls * 2
    assert f"{600 * calls:,} of {1000 * calls:,} tokens in were cached. Cost: {calls * 0.0021:.4f}." in said


def test_a_servers_runs_and_games_share_its_concurrency(tmp_path):
    def handler(request):
        return Response(at_random(request) if schema_of(request) else "Well.", delay=0.05)

    with (
        serve(handler) as model,
        serving(tmp_path / "s.db", "--model", "m", "--base-url", model.url, "--concurrency", 2) as address,
        client(address) as api,
    ):
        for _ in range(2):
            api.post("runs", json={"use_model": True}).raise_for_status()
        while not all(api.get(f"runs/run-{n}").json()["calls"] for n in (1, 2)):
            game = api.post("games", json={"case": "theatre"}).json()["id"]
            api.post(f"games/{game}/moves", json={"line": "ask doorman 1"}).raise_for_status()
        assert model.most_at_once == 2


def test_one_price_alone_is_refused():
    assert "--price-out" in tallytale("run", "--model", "m", "--price-in", 1, status=2).stderr


def test_model_check_shows_which_real_schema_a_server_refuses():
    def handler(request):
        schema = schema_of(request)
        if schema and "say" in schema["properties"]:
            return error(400, "Invalid schema for response_format")
        return at_random(request) if schema else json.dumps({"say": "Good morning."})

    with serve(handler) as server:
        report = tallytale("model", "check", "--model", "m", "--base-url", server.url).stdout
    assert {
        "probe: an intent valid",
        "probe: a line valid, but the server refused its schema",
        "probe: a ruling valid",
        "probe: a year valid",
    } <= {" ".join(line.split()) for line in report.splitlines()}


@pytest.mark.parametrize(
    "block",
    [
        Response(body='{"choices": []}'),
        Response("He was", finish_reason="content_filter: SAFETY"),
        error(403, "Request blocked by a guardrail"),
        error(400, "Bad request"),
    ],
)
def test_a_small_run_finishes_though_most_prompts_are_blocked(block):
    spared = f"({list(load_pack('harbour').characters)[2]})"

    def handler(request):
        text = " ".join(message["content"] for message in request["messages"])
        asked = request["messages"][1]["content"].partition("\n")[0] if len(request["messages"]) > 1 else ""
        return "OK" if text == "Say OK." else at_random(request) if spared in asked else block

    _, said = run_on(handler, "--cast", 3, "--periods", 6)
    assert int(re.search(r"(\d+) unusable", said)[1]) >= 12 and int(re.search(r"(\d+) valid", said)[1]) >= 6


def test_a_run_stops_if_every_prompt_is_blocked():
    with serve(lambda _: error(403, "Request blocked by a guardrail")) as server:
        said = tallytale("run", "--model", "m", "--base-url", server.url, status=1).stderr
    assert "a guardrail blocked the prompt" in " ".join(said.split()) and len(server.requests) < 100
