"""Proxies, the system's media types, and the keeper's list of what is stored."""

import asyncio
import mimetypes
import os
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tallytale.errors import Stopped
from tallytale.web.pages import MEDIA_TYPES, Pages
from tallytale.web.workers import Workers
from tests.support.browser import browser_page
from tests.support.server import client, serving

KEEPER, PLAYER = "k" * 20, "p" * 20
OWN = {"Sec-Fetch-Site": "same-origin"}


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("open") / "store.db") as address:
        yield address


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("guarded") / "store.db", "--token", KEEPER, "--play-token", PLAYER) as address:
        yield address


@pytest.mark.parametrize(
    ("headers", "without_token", "with_token"),
    [
        ({"Host": "localhost", "Origin": "http://localhost:8080", **OWN}, 201, 201),
        ({"Origin": "http://localhost:8080", **OWN}, 201, 201),
        ({"Host": "localhost", "Origin": "http://localhost:8080", "X-Forwarded-Port": "8080"}, 201, 201),
        ({"Host": "tales.example", "Origin": "http://tales.example:8080"}, 403, 201),
        ({"Origin": "https://tales.example:8443", "X-Forwarded-Host": "tales.example:8443"}, 403, 201),
        ({"Origin": "https://tales.example:8443", **OWN}, 403, 201),
        ({"Host": "localhost", "Origin": "http://localhost:9", "Sec-Fetch-Site": "same-site"}, 403, 403),
        ({"Host": "localhost:8080", "Origin": "http://localhost:9"}, 403, 403),
        ({"Host": "tales.example", "Origin": "http://other.example:8080"}, 403, 403),
        ({"Origin": "null", **OWN}, 403, 403),
    ],
)
def test_behind_a_proxy_only_its_own_pages_may_post(address, guarded, headers, without_token, with_token):
    for server, token, status in ((address, None, without_token), (guarded, PLAYER, with_token)):
        with client(server, token) as api:
            assert api.post("games", json={"case": "theatre"}, headers=headers).status_code == status


def test_behind_a_bare_nginx_a_named_site_needs_the_token(address, guarded):
    def status(server, token):
        site, body = urlsplit(server), '{"case": "theatre"}'
        with socket.create_connection((site.hostname, site.port)) as connection:
            connection.sendall(
                f"POST /api/v1/games HTTP/1.0\r\nHost: {site.netloc}\r\nOrigin: http://tales.test:8080\r\n"
                f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
                f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
            )
            return int(connection.makefile("rb").read().split()[1])

    assert [status(guarded, PLAYER), status(guarded, "wrong"), status(address, PLAYER)] == [201, 401, 403]


def test_every_file_has_its_media_type_whatever_the_system_says(monkeypatch):
    mimetypes.init()
    for suffix in MEDIA_TYPES:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    pages = Pages()
    for file in Path(pages.directory).rglob("*.*"):
        served = pages.get_response(str(file.relative_to(pages.directory)), {"method": "GET", "headers": []})
        assert asyncio.run(served).headers["Content-Type"] == MEDIA_TYPES[file.suffix]


def test_a_worker_that_dies_is_replaced():
    workers = Workers()
    with pytest.raises(Stopped, match="ended early"):
        asyncio.run(workers.do(os._exit, 1))
    assert asyncio.run(workers.do(abs, -2)) == 2
    workers.close()


def test_only_the_keeper_lists_and_deletes_even_what_is_under_way(guarded):
    with client(guarded, KEEPER) as keeper, client(guarded, PLAYER) as player:
        game = player.post("games", json={"case": "theatre"}).json()["id"]
        player.post(f"games/{game}/moves", json={"line": "search lodge"})
        keeper.post("runs", json={"name": "long", "years": 100})
        assert [player.get("stored").status_code, player.delete(f"stored/{game}").status_code] == [403, 403]
        run, played, *_ = keeper.get("stored").json()
        assert (run["name"], played["name"], played["kind"], played["steps"]) == ("long", game, "game", 1)
        assert [keeper.delete(f"stored/{name}").status_code for name in ("long", game, game)] == [200, 200, 404]
        assert keeper.get("runs").json() == []
        assert player.post(f"games/{game}/moves", json={"line": "search office"}).status_code == 404


def test_a_game_is_deleted_from_the_chinese_page(address):
    with client(address) as api, browser_page(locale="zh-CN") as page:
        game = api.post("games", json={"case": "escort"}).json()["id"]
        page.goto(address)
        page.on("dialog", lambda dialog: dialog.accept())
        page.get_by_text("这台服务器保存的全部内容").click()
        row = page.locator(".stored li", has_text=game)
        row.get_by_role("button", name="删除").click()
        expect(row).to_have_count(0, timeout=30_000)
        assert api.get(f"games/{game}").status_code == 404
