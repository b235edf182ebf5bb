"""The HTTP API, on the real server."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tallytale.mystery.case.loading import load_case
from tests.support.cases import ADMISSION, EXAMPLE, L01
from tests.support.command import tallytale
from tests.support.endpoint import Response, serve
from tests.support.scripted import at_random
from tests.support.server import client, serving


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("api") / "store.db"


@pytest.fixture(scope="module")
def api(database):
    with serving(database) as address, client(address) as api:
        yield api


def start(api, case="theatre"):
    return api.post("games", json={"case": case}).raise_for_status().json()["id"]


def move(api, game, line, key=None):
    return api.post(f"games/{game}/moves", json={"line": line}, headers={"Idempotency-Key": key} if key else {})


def follow(api, name):
    with api.stream("GET", f"runs/{name}/follow") as stream:
        yield from (json.loads(line[6:]) for line in stream.iter_lines() if line.startswith("data: "))


def test_a_game_engine_uploads_a_case_and_wins_it(api):
    game = start(api, api.post("cases", content=EXAMPLE.read_bytes()).json()["id"])
    moves = [
        {"verb": "search", "place": "corridor"},
        {"verb": "search", "place": "lodge"},
        {"verb": "ask", "suspect": "prop-master", "text": "Where were you?"},
        {"verb": "show", "suspect": "prop-master", "items": ["E3"]},
        {"verb": "show", "suspect": "prop-master", "items": ["E9"]},
        {"verb": "search", "place": "warehouse"},
        {"verb": "accuse", "suspect": "prop-master", "items": ["#3", "E11"]},
    ]
    made = [api.post(f"games/{game}/moves", json=each).json() for each in moves]
    assert [made[2]["event"]["reply"], made[4]["event"]["reply"]] == [L01, ADMISSION]
    assert made[-1]["board"]["ending"]["solved"]
    assert api.get(f"games/{game}").json()["board"] == made[-1]["board"]
    assert [event["turn"] for event in api.get(f"games/{game}/events", params={"after": 5}).json()] == [6, 7]


def test_a_faulty_upload_gets_its_line_and_fix(api):
    refused = api.post("cases", content=EXAMPLE.read_text().replace("[E8, E9]}", "[E77]}"))
    assert refused.status_code == 422 and "case.yaml:55:" in refused.json()["error"]
    assert "UTF-8" in api.post("cases", content=b"\xff\xfe").json()["error"]


def test_a_move_sent_again_is_made_once_and_answered_alike(api):
    game = start(api)
    first = move(api, game, "ask prop-master F07", "one")
    move(api, game, "search corridor", "two")
    assert move(api, game, "ask prop-master F07", "one").content == first.content
    assert move(api, game, "search lodge", "one").status_code == 409
    assert api.get(f"games/{game}").json()["board"]["turn"] == 2


def test_moves_at_once_are_made_one_after_the_other_even_while_a_model_thinks(tmp_path):
    with (
        serve(lambda _: Response("Hm. " + L01, delay=0.05)) as model,
        serving(tmp_path / "store.db", "--model", "m", "--base-url", model.url) as address,
        client(address) as api,
        ThreadPoolExecutor(12) as pool,
    ):
        game = start(api)
        made = list(pool.map(lambda n: move(api, game, "ask prop-master F07", f"key {n // 2}").json(), range(12)))
    assert sorted(each["event"]["turn"] for each in made) == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
    assert model.most_at_once == 1 and all(each["event"]["by_model"] for each in made)


def test_moves_that_wait_for_the_store_hold_up_no_reader_and_are_all_made(api, database):
    games = [start(api) for _ in range(5)]
    with closing(sqlite3.connect(database)) as other, ThreadPoolExecutor(len(games)) as players:
        other.execute("BEGIN IMMEDIATE")
        moves = [players.submit(move, api, game, "search lodge") for game in games]
        assert [api.get(f"games/{game}").json()["board"]["turn"] for game in games * 4] == [0] * 20
        assert not any(each.done() for each in moves)
        other.rollback()
    assert [each.result().json()["board"]["turn"] for each in moves] == [1] * 5


def test_a_game_goes_on_after_another_process_has_moved_in_it(api, database):
    game = start(api)
    move(api, game, "search lodge")
    tallytale("play", "--db", database, "--name", game, input="search corridor")
    assert move(api, game, "search office").status_code == 503
    assert move(api, game, "search office").json()["event"]["turn"] == 3


@pytest.mark.parametrize("name", ["theatre", "escort", "observatory"])
def test_no_response_holds_what_the_player_has_not_found(api, name):
    case, game = load_case(name), start(api, name)
    seen = [api.get("cases").text, api.get("openapi.json").text, move(api, game, "hint").text]
    for who in case.suspects:
        seen += [move(api, game, line).text for line in (f"ask {who} 1", f"ask {who} xyzzy", f"show {who} nothing")]
    seen += [api.get(f"games/{game}{part}").text for part in ("", "/events", "/author")]
    heard = {note["text"] for note in api.get(f"games/{game}").json()["board"]["notes"]}
    hidden = [
        *(fact.truth for fact in case.facts.values()),
        *(fact.topic for fact in case.facts.values() if fact.needs),
        *(each.text for each in case.evidence.values() if each.found_in),
        *(suspect.persona for suspect in case.suspects.values()),
        *(belief.says for held in case.beliefs.values() for belief in held.values() if belief.says),
        *(lie.claim for suspect in case.suspects.values() for lie in suspect.lies.values()),
        case.solution.confession[:40],
    ]
    everything = "".join(seen)
    assert [text for text in hidden if text in everything and not any(text in said for said in heard)] == []
    assert not any(word in "".join(seen[2:]) for word in ('"state"', '"lie"', '"pressure"', "concealed", "culprit"))


def test_a_run_is_started_followed_stopped_and_resumed_to_the_same_history(api, database, tmp_path):
    assert api.post("runs", json={"name": "mine", "years": 50, "cast": 6, "periods": 6}).status_code == 201
    assert next(news for news in follow(api, "mine") if news["run"]["years_done"])["run"]["status"] == "running"
    stopped = api.post("runs/mine/stop").json()
    assert stopped["status"] == "stopped" and api.get("runs/mine").json()["step"] == stopped["step"]
    years = stopped["year"] + 1
    api.post("runs/mine/resume", json={"years": years}).raise_for_status()
    assert list(follow(api, "mine"))[-1]["run"]["status"] == "finished"
    assert api.post("runs/mine/audit").json()["faults"] == []
    tallytale("run", "--years", years, "--cast", 6, "--periods", 6, "--db", tmp_path / "plain.db")
    assert (
        tallytale("export", "--db", database, "--name", "mine").stdout
        == tallytale("export", "--db", tmp_path / "plain.db").stdout
    )
    assert api.post("runs", json={"name": "mine"}).status_code == 422


def test_a_claim_leads_to_its_roll_and_a_character_can_be_questioned(api):
    name = api.post("runs", json={"years": 1}).json()["name"]
    list(follow(api, name))
    lives = (
        api.get(f"runs/{name}/characters/{each['id']}/years/1").json()
        for each in api.get(f"runs/{name}/setting").json()["cast"]
    )
    backing = (
        f["transaction"] for life in lives for story in life["stories"] for f in story["findings"] if f["transaction"]
    )
    why = next(why for key in backing if (why := api.get(f"runs/{name}/transactions/{key}").json())["roll"])
    assert 1 <= why["roll"]["value"] <= 100 and why["intent"]["diary"]
    fortunes = api.get(f"runs/{name}/fortunes").json()
    assert [each["year"] for each in fortunes] == [0, 1] and fortunes[1]["money_supply"] > 0
    game = api.post(f"runs/{name}/interviews", json={"character": "Wilf"}).json()["id"]
    assert "Wilf Garbutt" in move(api, game, "who are you?").json()["event"]["reply"]
    for missing in ("years/2", "years/1/periods/37", "characters/nobody", "transactions/T0", "rumours/A0"):
        assert api.get(f"runs/{name}/{missing}").status_code == 404


def test_the_servers_model_plays_a_run_and_a_spent_budget_is_its_problem(tmp_path):
    with (
        serve(at_random) as model,
        serving(tmp_path / "store.db", "--model", "m", "--base-url", model.url, "--budget-tokens", 100) as address,
        client(address) as api,
    ):
        name = api.post("runs", json={"use_model": True, "cast": 4}).json()["name"]
        state = next(news["run"] for news in follow(api, name) if news["run"]["status"] == "stopped")
    assert state["calls"] > 0 and "budget" in state["problem"]


def test_the_description_covers_every_reply(api):
    described = api.get("openapi.json").json()
    operations = [operation for path in described["paths"].values() for operation in path.values()]
    assert all(path.startswith("/api/v1/") for path in described["paths"])
    assert all(each["schema"] for o in operations for r in o["responses"].values() for each in r["content"].values())
    named = {part.split('"')[0] for part in json.dumps(described).split("#/components/schemas/")[1:]}
    assert named <= set(described["components"]["schemas"])


def test_the_server_stops_quietly_while_a_run_is_being_followed(tmp_path):
    with ExitStack() as stack, serving(tmp_path / "store.db") as address:
        api = stack.enter_context(client(address))
        name = api.post("runs", json={"years": 100}).json()["name"]
        following = stack.enter_context(closing(follow(api, name)))
        assert next(following)["run"]["status"] == "running"
