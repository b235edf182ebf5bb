"""NPCs over HTTP, on the real server."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tallytale import NPC
from tests.support.able_model import AbleModel, means
from tests.support.endpoint import serve
from tests.support.npcs import written
from tests.support.server import client, serving

TOKEN, PLAY_TOKEN = "opens-everything-here", "a-token-for-playing"
TOKENS = ("--token", TOKEN, "--play-token", PLAY_TOKEN)


@pytest.fixture(scope="module")
def clients(tmp_path_factory):
    with (
        serving(tmp_path_factory.mktemp("npcs") / "store.db", *TOKENS) as address,
        client(address, TOKEN) as keeper,
        client(address, PLAY_TOKEN) as player,
    ):
        yield keeper, player


def created(keeper, **body):
    answer = keeper.post("/npcs", json=body or {"definition": written()})
    assert answer.status_code == 201, answer.text
    return f"/npcs/{answer.json()['id']}"


def post(caller, path, **body):
    answer = caller.post(path, json=body)
    assert answer.status_code == 200, answer.text
    return answer.json()


def test_a_player_hears_shows_and_deals_and_is_not_told_what_is_a_lie(clients):
    keeper, player = clients
    grub = created(keeper)
    lie = post(player, f"{grub}/hear", text="Have you seen a ring?")
    assert lie["events"] == [{"kind": "told", "about": "ring"}]
    assert post(keeper, f"{grub}/hear", text="Have you seen a ring?", player="ben")["events"][1]["kind"] == "lied"
    assert "pickle" not in player.get(grub).text
    assert "pickle jar" in post(player, f"{grub}/show", clue="receipt")["reply"]
    offer = post(player, f"{grub}/hear", text="Two potions, please")["offer"]
    with ThreadPoolExecutor(6) as pool:
        outcomes = list(pool.map(lambda _: post(player, f"{grub}/deal", offer=offer["id"])["refused"], range(6)))
    assert (outcomes.count(None), outcomes.count("already_settled")) == (1, 5)
    card = player.get(grub).json()
    assert (card["holdings"], card["wares"][0]["stock"]) == ({"gold": 2, "potion": 2}, 1)


def test_only_the_keeper_creates_teaches_supplies_and_saves(clients):
    keeper, player = clients
    grub = created(keeper)
    requests = [
        ("POST", f"{grub}/teach", {"fact": "dragon", "says": "A dragon is coming.", "true": False}),
        ("POST", f"{grub}/supply", {"holder": "ada", "amounts": {"gold": 5}, "source": "a reward"}),
        ("POST", "/npcs", {"definition": written("zh")}),
        ("GET", f"{grub}/save", None),
    ]
    assert [player.request(verb, path, json=body).status_code for verb, path, body in requests] == [403] * 4
    answers = [keeper.request(verb, path, json=body) for verb, path, body in requests]
    assert [each.status_code for each in answers] == [200, 200, 201, 200]
    save = answers[-1].json()["save"]
    assert NPC.load(save).ledger.holdings("ada")["gold"] == 17
    assert post(player, f"{created(keeper, save=save)}/hear", text="the dragon?")["reply"] == "A dragon is coming."


def test_bad_requests_are_refused_by_cause_and_change_nothing(clients):
    keeper, player = clients
    grub = created(keeper)
    before = keeper.get(f"{grub}/save").text
    for caller, path, body, status, cause in [
        (keeper, "/npcs", {}, 422, "either"),
        (keeper, "/npcs", {"definition": "name: A\nwears: {}"}, 422, "definition:2"),
        (keeper, "/npcs", {"save": "{}"}, 422, "damaged"),
        (keeper, "/npcs", {"definition": "#" * 600_000}, 422, "512"),
        (player, "/npcs", {"definition": "#" * 20_000}, 413, "16 KiB"),
        (player, f"{grub}/hear", {"text": "x" * 501}, 422, "500"),
        (player, f"{grub}/hear", {"text": "Hello", "player": "="}, 422, "`player`"),
        (player, f"{grub}/deal", {"offer": "x", "price": 1}, 422, "price"),
        (keeper, f"{grub}/teach", {"fact": "a/b", "says": "So."}, 422, "`fact`"),
        (keeper, f"{grub}/supply", {"holder": "ada", "amounts": {"=": 1}, "source": "x"}, 422, "amounts"),
        (player, "/npcs/grub/hear", {"text": "Hello"}, 404, "no such NPC"),
    ]:
        answer = caller.post(path, json=body)
        assert (answer.status_code, cause in answer.json()["error"]) == (status, True), answer.text
    assert keeper.get(f"{grub}/save").text == before


def test_one_that_is_deleted_is_gone(clients):
    keeper, player = clients
    grub = created(keeper)
    post(player, f"{grub}/hear", text="Hello")
    assert keeper.delete(grub.replace("npcs", "stored")).json()["kind"] == "npc"
    assert [player.get(grub).status_code, player.post(f"{grub}/hear", json={"text": "Hi"}).status_code] == [404, 404]


def test_it_is_whole_after_a_restart_and_speaks_through_the_servers_model(tmp_path):
    with serving(tmp_path / "store.db") as address, client(address) as keeper:
        grub = created(keeper)
        sold, unsettled = (post(keeper, f"{grub}/hear", text="A potion, please")["offer"]["id"] for _ in range(2))
        post(keeper, f"{grub}/deal", offer=sold)
        post(keeper, f"{grub}/teach", fact="dragon", says="A dragon is coming.")
        post(keeper, f"{grub}/show", clue="receipt")
        before = keeper.get(f"{grub}/save").text
    with (
        serve(AbleModel(understanding=means("question", "widow's ring"))) as model,
        serving(tmp_path / "store.db", "--model", "able", "--base-url", model.url) as address,
        client(address) as keeper,
    ):
        assert keeper.get(f"{grub}/save").text == before
        assert [post(keeper, f"{grub}/deal", offer=id)["refused"] for id in (sold, unsettled)] == [
            "already_settled",
            None,
        ]
        said = post(keeper, f"{grub}/hear", text="Lost any sparklers?")["reply"]
        assert said.startswith("Well now.") and "pickle jar" in said
