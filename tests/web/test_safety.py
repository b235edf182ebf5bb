"""Tokens, other sites' pages, limits, and what a client may not choose or see."""

import pytest

from tallytale.files import MAX_BYTES
from tallytale.web.guard import LARGEST_BODY
from tests.support.cases import EXAMPLE
from tests.support.command import tallytale
from tests.support.endpoint import error, serve
from tests.support.server import client, serving

KEEPER, PLAYER = "k" * 20, "p" * 20


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    database = tmp_path_factory.mktemp("open") / "store.db"
    tallytale("play", "--db", database, input="search lodge")
    with serving(database) as address, client(address) as api:
        yield api


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    database = tmp_path_factory.mktemp("guarded") / "store.db"
    with serving(database, "--author", TALLYTALE_TOKEN=KEEPER, TALLYTALE_PLAY_TOKEN=PLAYER) as address:
        yield address


def test_a_game_is_reached_only_by_its_unguessable_id(api):
    game = api.post("games", json={"case": "theatre"}).json()["id"]
    assert len(game) > 40 and api.get(f"games/{game}").status_code == 200
    for other in ("games", "games/game-1", f"games/{game[:-1]}", f"games/web-{'0' * 40}", f"runs/{game}", "runs"):
        reply = api.get(other)
        assert game not in reply.text and (reply.status_code in (404, 405) or reply.json() == [])


def test_the_authors_view_is_off_unless_the_server_was_started_with_it(api):
    game = api.post("games", json={"case": "theatre"}).json()["id"]
    assert api.get(f"games/{game}/author").status_code == 403
    assert api.get("server").json()["author"] is False


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--host", "0.0.0.0"), "needs a token"),
        (("--token", "short"), "at least 16"),
        (("--token", KEEPER, "--play-token", KEEPER), "must differ"),
    ],
)
def test_an_unsafe_server_is_not_started(tmp_path, options, said):
    assert said in tallytale("serve", "--db", tmp_path / "store.db", *options, status=2).stderr


def test_the_token_for_playing_opens_neither_runs_nor_the_authors_view(guarded):
    with client(guarded, KEEPER) as keeper, client(guarded, PLAYER) as player:
        game = player.post("games", json={"case": "theatre"}).json()["id"]
        name = keeper.post("runs", json={"years": 1, "periods": 1}).json()["name"]
        assert keeper.get(f"games/{game}/author").json()["table"]
        values = {"name": name, "game": game, "year": 1, "period": 1, "character": "Wilf", "transaction": "T1"}
        routes = [
            (method, path.removeprefix("/api/v1/").format(**values, assertion="A1", other="x", npc="x"))
            for path, methods in keeper.get("openapi.json").json()["paths"].items()
            for method in methods
        ]
        closed = [
            route for route in routes if route[1].startswith(("runs", "packs", "stored")) or route[1].endswith("author")
        ]
        assert len(closed) > 15
        assert {player.request(*route).status_code for route in closed} == {403}
    for token in (None, "x" * 20, KEEPER[:-1]):
        with client(guarded, token) as stranger:
            assert {stranger.request(*route).status_code for route in routes} == {401}


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "127.0.0.1.rebound.example"},
        {"Host": "rebound.example:80@127.0.0.1"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_sites_pages_cannot_drive_a_local_server(api, headers):
    assert api.post("runs", json={}, headers=headers).status_code == 403
    assert api.get("cases", headers=headers).status_code == 403


def test_its_own_pages_can(api):
    own = f"localhost:{api.base_url.port}"
    reply = api.get("cases", headers={"Host": own, "Origin": f"http://{own}", "Sec-Fetch-Site": "same-origin"})
    assert reply.status_code == 200 and "default-src 'self'" in reply.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("games", {"case": str(EXAMPLE)}, 404),
        ("games", {"case": "../cases/theatre"}, 404),
        ("games", {"case": "theatre", "base_url": "elsewhere"}, 422),
        ("runs", {"pack": str(EXAMPLE)}, 422),
        ("runs", {"model": "m"}, 422),
        ("runs", {"db": "other.db"}, 422),
        ("runs", {"use_model": True}, 422),
        ("runs", {"years": 10**6}, 422),
        ("runs", {"name": "a/b"}, 422),
    ],
)
def test_a_client_chooses_no_path_and_no_model(api, path, body, status):
    assert api.post(path, json=body).status_code == status


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[" * 5000, b'{"line": "\\ud800"}', b'{"verb": "ask", "suspect": "\\ud800"}', b"\xff"]
)
def test_a_malformed_move_is_refused_in_json(api, body):
    game = api.post("games", json={"case": "theatre"}).json()["id"]
    reply = api.post(f"games/{game}/moves", content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code in (400, 422) and reply.json()["error"]


def test_a_client_never_sees_the_key_and_a_player_not_even_the_url(tmp_path):
    key = "sk-" + "s3cret" * 5
    with (
        serve(lambda _: error(401, f"Bad key {key}")) as model,
        serving(tmp_path / "store.db", "--model", "m", "--base-url", model.url, OPENAI_API_KEY=key) as address,
        client(address) as api,
    ):
        game = api.post("games", json={"case": "theatre"}).json()["id"]
        moved = api.post(f"games/{game}/moves", json={"line": "ask doorman 1"})
        assert moved.json()["event"]["model_failed"]
        assert model.url not in moved.text + api.get("server").text + api.get(f"games/{game}/events").text
        api.post("runs", json={"use_model": True})
        while (run := api.get("runs/run-1")).json()["status"] == "running":
            pass
    assert "refused the API key" in run.text and key not in run.text + moved.text


def test_a_body_past_its_limit_gets_413_whether_or_not_it_declares_its_length(api):
    assert api.post("games", content=b" " * (LARGEST_BODY + 1)).status_code == 413
    assert api.post("games", content=iter([b" " * 1024] * 17)).status_code == 413
    assert api.post("cases", content=b"#" * (MAX_BYTES + 1)).status_code == 413
    assert api.post("cases", content=EXAMPLE.read_bytes() + b"#" * 2 * LARGEST_BODY).status_code == 201


def test_requests_past_the_rate_get_429(tmp_path):
    with serving(tmp_path / "store.db", "--rate-limit", 1) as address, client(address) as api:
        replies = [api.get("server") for _ in range(12)]
    assert [reply.status_code for reply in replies] == [200] * 10 + [429] * 2
    assert int(replies[-1].headers["Retry-After"]) > 0
