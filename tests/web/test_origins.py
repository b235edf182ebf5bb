"""Only the sites that `--allow-origin` names may call the API from their pages, and only with a token."""

import pytest

from tallytale.errors import BadInput
from tallytale.web.origins import as_origin
from tallytale.web.settings import ServerSettings
from tests.support.server import client, serving

TOKEN, SITE = "a-token-for-playing", "https://game.example"
ASKING = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization,content-type"}


def from_page(origin):
    return {"Origin": origin, "Sec-Fetch-Site": "cross-site"}


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    options = ("--play-token", TOKEN, "--allow-origin", "HTTPS://Game.example:443/", "--allow-origin", "http://b:81")
    with serving(tmp_path_factory.mktemp("origins") / "store.db", *options) as served:
        yield served


@pytest.mark.parametrize("site", [SITE, "http://b:81"])
def test_a_named_site_passes_its_preflight_and_still_needs_a_token(address, site):
    with client(address) as stranger, client(address, TOKEN) as player:
        answers = [
            stranger.options("/games", headers=from_page(site) | ASKING),
            stranger.get("/cases", headers=from_page(site)),
            player.get("/cases", headers=from_page(site)),
            player.get("/stored", headers=from_page(site)),
        ]
    assert [each.status_code for each in answers] == [204, 401, 200, 403]
    assert {each.headers["access-control-allow-origin"] for each in answers} == {site}
    assert "Authorization" in answers[0].headers["access-control-allow-headers"]
    assert not any("access-control-allow-credentials" in each.headers for each in answers)


@pytest.mark.parametrize("site", ["http://game.example", f"{SITE}:8443", f"{SITE}.other.example", "http://b", "null"])
def test_any_other_site_is_refused_even_with_a_token(address, site):
    with client(address, TOKEN) as player:
        for method in ("OPTIONS", "GET"):
            answer = player.request(method, "/cases", headers=from_page(site) | ASKING)
            assert answer.status_code == 403
            assert "access-control-allow-origin" not in answer.headers


@pytest.mark.parametrize("site", ["*", "null", "", "game.example", "https://*.example", f"{SITE}/shop", "file:///a"])
def test_what_is_not_one_site_is_refused_at_the_start(site):
    with pytest.raises(BadInput, match="one site in full"):
        as_origin(site)


def test_no_site_is_let_in_with_no_token_or_by_default():
    assert not ServerSettings(token=TOKEN).origins
    with pytest.raises(BadInput, match="--allow-origin needs a token"):
        ServerSettings(origins=frozenset([SITE]))
