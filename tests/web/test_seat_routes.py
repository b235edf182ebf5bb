"""Seats over HTTP, on the real server."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tallytale.files import bundled_names, bundled_source
from tallytale.store.store import Store
from tallytale.web.live_runs import RUNS_IN_MEMORY
from tallytale.world.pack.loading import read_pack
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Intent, RunSettings, Seated
from tests.support import endpoint
from tests.support.command import start, tallytale
from tests.support.scripted import role_of, script
from tests.support.seat_host import KEEPER, PLAYER, Guest, Host, modelled_host
from tests.support.seated import sitting
from tests.support.server import client, serving
from tests.support.waiting import wait_until
from tests.support.worlds import small_pack

REST, VISIT = {"action": "rest"}, {"action": "visit", "target": "ben"}
GIFT = {"action": "give", "target": "ben", "item": "jade", "amount": 3}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    database = tmp_path_factory.mktemp("seats") / "store.db"
    with serving(database, "--rate-limit", 600_000) as address, client(address) as api:
        yield Host(database, address, api)


@pytest.fixture(scope="module")
def modelled(tmp_path_factory):
    with modelled_host(tmp_path_factory.mktemp("modelled") / "store.db") as host:
        yield host


@pytest.mark.parametrize("server", ["host", "modelled"])
def test_a_seats_token_opens_its_three_routes_and_no_other(server, request):
    host = request.getfixturevalue(server)
    run, game = host.run(), host.api.post("games", json={"case": "theatre"}).json()["id"]
    ada, values = host.take(run, "Ada"), {"name": run, "game": game, "character": "ada"}
    routes = [("GET", "openapi.json"), ("GET", "seats"), ("GET", "nowhere")] + [
        (method.upper(), re.sub(r"\{(\w+)\}", lambda blank: values.get(blank[1], "1"), path.removeprefix("/api/v1/")))
        for path, methods in host.api.get("openapi.json").json()["paths"].items()
        for method in methods
    ]
    answers = {route: ada.request(*route).status_code for route in routes}
    own = {("GET", "seat"): 200, ("POST", "seat/moves"): 422, ("GET", "seat/journal/1"): 200}
    assert len(answers) > 30
    assert {route: status for route, status in answers.items() if status != 403} == own
    for token in (KEEPER, PLAYER, ada.token[:-1], "seat-", "x"):
        assert {Guest(host.api, token).request(*route).status_code for route in own} == {401}


def test_a_token_is_stored_as_a_digest_and_ends_with_its_seat(host):
    run = host.run()
    first, second = host.take(run, "ada"), host.take(run, "ada")
    assert (first.look().status_code, second.look().status_code) == (401, 200)
    assert not any(second.token[5:].encode() in file.read_bytes() for file in host.database.parent.iterdir())
    assert host.api.delete(f"runs/{run}/seats/Ada").json() == {"character": "ada"}
    assert (second.look().status_code, host.waits_for(run)) == (401, [])
    assert host.api.delete(f"runs/{run}/seats/ada").status_code == 404
    third = host.take(run, "ada")
    with Store(str(host.database)) as store, sitting(Run.open(store, run)) as elsewhere:
        elsewhere.seats.leave("ada")
        elsewhere.wait(elsewhere.seats.take("ada"))
    assert third.look().status_code == 401


def test_neither_a_fork_nor_a_later_run_of_the_same_name_inherits_a_token(host):
    ada = host.take(host.run("mine"), "ada")
    with Store(str(host.database)) as store:
        Run.open(store, "mine").fork(store, "fork", 0, None)
    forked = host.take("fork", "ada")
    assert ada.send("1.1.act", REST).json()["period"] == 2
    assert forked.look().json()["id"] == "1.1.act"
    host.api.delete("stored/mine").raise_for_status()
    later = host.take(host.run("mine"), "ada")
    assert (ada.look().status_code, later.look().json()["id"]) == (401, "1.1.act")


def test_a_move_sent_many_times_at_once_is_made_once(host):
    ada = host.take(run := host.run(), "ada")
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(lambda _: ada.send("1.1.act", GIFT), range(6)))
    assert {(each.status_code, each.text) for each in answers} == {(200, ada.look().text)}
    assert ada.send("1.1.act", REST).status_code == 409
    while (turn := ada.look().json())["kind"] == "speak":
        ada.send(turn["id"], {})
    with Store(str(host.database)) as store:
        assert [each.action for each in Run.open(store, run).read(Intent, actor="ada")] == ["give"]


def test_bad_input_is_refused_by_its_cause_and_costs_no_turn(host):
    ada = host.take(run := host.run(), "ada")
    before = ada.look().text
    bodies = {
        "`turn` is missing": {"move": REST},
        "`move` must be an object": {"turn": "1.1.act", "move": "rest"},
        "`character` is not a field": {"turn": "1.1.act", "move": REST, "character": "ben"},
        "fly": {"turn": "1.1.act", "move": {"action": "fly"}},
        "Zed": {"turn": "1.1.act", "move": VISIT | {"target": "Zed"}},
        "at most 10": {"turn": "1.1.act", "move": GIFT | {"amount": 11}},
        "needs a model": {"turn": "1.1.act", "move": {"action": "free attempt", "aim": "Fly."}},
    }
    for cause, body in bodies.items():
        refused = ada.request("POST", "seat/moves", json=body)
        assert (refused.status_code, cause in refused.json()["error"]) == (422, True), refused.text
    headers = {"Authorization": f"Bearer {ada.token}", "Content-Type": "application/json"}
    for move in ('{"action": "\\ud800"}', '{"action": "rest", "amount": NaN}', '{"a":' * 1500 + "1" + "}" * 1500, "{"):
        content = f'{{"turn": "1.1.act", "move": {move}}}'
        assert host.api.post("seat/moves", content=content, headers=headers).status_code in (400, 422)
    assert [ada.send(turn, REST).status_code for turn in ("1.2.act", "", "\0")] == [409] * 3
    assert [ada.request("GET", f"seat/journal/{year}").status_code for year in (0, "x", 2**70)] == [422] * 3
    assert host.api.post(f"runs/{run}/seats", json={"character": "Zed"}).status_code == 422
    assert host.api.post("runs", json={"seats": ["Zed"]}).status_code == 422
    assert ada.look().text == before


def test_a_seat_is_sent_the_same_bytes_whatever_the_seed_and_the_others_secrets(host):
    def sent(seed, secrets):
        characters = small_pack().model_dump()["characters"]
        characters["ben"] |= {"secrets": secrets, "holdings": {"coin": seed}}
        ada = host.take(host.run(pack=small_pack(characters=characters), seed=seed), "ada")
        guess = REST | {"believe": {"kind": "secret", "item": "ben"}}
        answers = [ada.look(), ada.send("1.1.act", guess), ada.send("1.2.act", REST), ada.request("GET", "runs")]
        return [(each.status_code, each.content) for each in answers]

    assert sent(7001, []) == sent(9002, ["I drowned the canary"])


def test_two_seats_wait_for_each_other_and_the_run_says_so(host):
    run = host.run()
    ada, ben = host.take(run, "ada"), host.take(run, "ben")
    assert host.waits_for(run) == ["ada", "ben"]
    assert ada.send("1.1.act", VISIT | {"diary": "I mean to rob him."}).json()["kind"] == "wait"
    assert "rob him" not in ben.send("1.1.act", REST).text
    speaker, hearer = (ada, ben) if ada.look().json()["kind"] == "speak" else (ben, ada)
    assert speaker.send(speaker.look().json()["id"], {"say": "Fine day."}).json()["kind"] == "wait"
    assert [line["text"] for line in hearer.look().json()["scene"]["lines"]] == ["Fine day."]
    host.api.delete(f"runs/{run}/seats/ben").raise_for_status()
    assert ada.look().json()["kind"] != "wait"


def test_a_run_that_is_going_forward_stops_for_a_seat_and_goes_on_without_it(host):
    run = host.run(years=100)
    host.api.post(f"runs/{run}/resume").raise_for_status()
    wait_until(lambda: host.api.get(f"runs/{run}").json()["step"] > 0)
    turn = host.take(run, "ada").look().json()
    assert turn["id"] and host.waits_for(run) == ["ada"]
    assert host.api.post(f"runs/{run}/resume", json={"years": turn["year"] + 1}).json()["status"] == "stopped"
    host.api.delete(f"runs/{run}/seats/ada").raise_for_status()
    host.api.post(f"runs/{run}/resume").raise_for_status()
    wait_until(lambda: host.api.get(f"runs/{run}").json()["status"] == "finished")
    tallytale("audit", "--db", host.database, "--name", run)
    assert host.api.post(f"runs/{run}/seats", json={"character": "ada"}).status_code == 409
    token = host.api.post(f"runs/{run}/seats", json={"character": "ada", "years": 100}).json()["token"]
    assert Guest(host.api, token).look().json()["id"] == f"{turn['year'] + 2}.1.act"


def test_a_seat_taken_by_another_process_stops_a_run_without_a_failure(host):
    run = host.run(years=10_000)
    host.api.post(f"runs/{run}/resume").raise_for_status()
    wait_until(lambda: host.api.get(f"runs/{run}").json()["step"] > 0)
    with Store(str(host.database)) as store:
        stream = store.open("run", run)
        Run(stream).change(RunSettings(1, 10_000, 3, 3, seats=(Seated("ada", 1),)))
    wait_until(lambda: host.api.get(f"runs/{run}").json()["status"] == "stopped")
    assert host.waits_for(run) == ["ada"]


def test_a_server_that_is_killed_in_mid_talk_goes_on_with_the_same_token(tmp_path):
    database = tmp_path / "store.db"
    with start("serve", "--port", 0, "--db", database) as killed:
        try:
            with client(re.search(r"http://[^/]+", killed.stderr.readline())[0]) as api:
                host = Host(database, None, api)
                ada, ben = host.take(run := host.run(), "ada"), host.take(run, "ben")
                ada.send("1.1.act", VISIT)
                ben.send("1.1.act", REST)
                before = [ada.look().json(), ben.look().json()]
        finally:
            killed.kill()
    assert {turn["kind"] for turn in before} == {"speak", "wait"}
    with serving(database) as address, client(address) as api:
        guests = [Guest(api, each.token) for each in (ada, ben)]
        assert [each.look().json() for each in guests] == before
        while asked := [(each, turn) for each in guests if (turn := each.look().json()["id"])]:
            asked[0][0].send(asked[0][1], {"auto": True}).raise_for_status()
        assert api.get(f"runs/{run}").json()["status"] == "finished"
    tallytale("audit", "--db", database)
    tallytale("replay", "--db", database)


def test_a_slow_model_holds_up_only_its_own_run_and_its_failure_is_told_only_to_the_keeper(modelled):
    asked, release, quiet = [], threading.Event(), script()

    def failing(request):
        asked.append(request)
        release.wait()
        return endpoint.error(401, "the canary is dead")

    modelled.handle = failing
    ada = modelled.take(run := modelled.run(model="earlier", leads=0), "ada")
    with ThreadPoolExecutor(1) as threads:
        try:
            held = threads.submit(ada.send, "1.1.act", {"action": "free attempt", "aim": "Whistle."})
            wait_until(lambda: asked or held.done())
            assert modelled.take(modelled.run(), "ada").send("1.1.act", REST).status_code == 200
        finally:
            release.set()
    assert (role_of(asked[0]), asked[0]["model"]) == ("ruling", "served")
    assert held.result().status_code == 503 and held.result().json()["error"].startswith("The world cannot go on")
    assert "canary" in modelled.api.get(f"runs/{run}").json()["problem"]
    modelled.handle = quiet
    assert ada.look().json()["id"] == "1.2.act"
    assert modelled.waits_for(run) == ["ada"]


def test_more_runs_are_played_than_are_kept_open(host):
    guests = [host.take(host.run(cast=1), "ada") for _ in range(RUNS_IN_MEMORY + 1)]
    assert [each.send("1.1.act", REST).json()["id"] for each in guests[:2]] == ["1.2.act"] * 2


def test_a_models_run_is_not_played_without_one(host):
    refused = host.api.post(f"runs/{host.run(model='m')}/seats", json={"character": "ada"})
    assert refused.status_code == 409 and "no model" in refused.text


def test_characters_are_offered_without_their_secrets(host):
    for name in bundled_names("pack"):
        offered, pack = host.api.get(f"packs/{name}/characters"), read_pack(bundled_source("pack", name)).value
        assert [each["id"] for each in offered.json()] == list(pack.characters)
        assert not [s for each in pack.characters.values() for s in each.secrets if s.text in offered.text]
    assert host.api.get("packs/nowhere/characters").status_code == 404
