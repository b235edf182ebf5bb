"""Forking, intervening and comparing, over HTTP and in a real browser."""

import asyncio

import pytest
from playwright.sync_api import expect

from tallytale.store.store import Store
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import RunSettings
from tests.support.browser import browser_page
from tests.support.server import client, serving

PATIENCE = 60_000
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    database = tmp_path_factory.mktemp("what-if") / "store.db"
    with Store(str(database), create=True) as store:
        for name in ("harbour", "sect"):
            asyncio.run(Runner(Run.create(store, name, load_pack(name), RunSettings(1, 2, 4, 6))).finish())
    with serving(database) as address:
        yield address


def test_mistakes_are_refused_with_their_cause(address):
    with client(address) as api:
        refusals = {
            "cannot fork after year 3": api.post("runs/harbour/forks", json={"year": 3, "name": "late"}),
            "already holds": api.post("runs/harbour/forks", json={"year": 1, "name": "sect"}),
            "no kind of intervention": api.post("runs/harbour/interventions", json={"kind": ["give"]}),
            "no character": api.post("runs/harbour/interventions", json={"kind": "reveal", "character": "\0"}),
            "": api.post("runs/harbour/interventions", json=[1]),
            "not of one world": api.get("runs/harbour/comparisons/sect"),
            "nowhere": api.get("runs/harbour/comparisons/nowhere"),
        }
        assert {
            cause: r.is_client_error and cause in r.json()["error"] for cause, r in refusals.items()
        } == dict.fromkeys(refusals, True)
        assert api.get("runs/harbour/interventions").json()["waiting"] == []


@pytest.mark.parametrize(
    ("name", "locale", "width", "year", "refusal"),
    [("harbour", "en-GB", 1280, 1, "two different people"), ("sect", "zh-CN", 390, 0, "不同的两个人")],
)
def test_a_what_if_is_asked_and_read_in_the_page(address, name, locale, width, year, refusal):
    with browser_page(base_url=address, locale=locale, viewport={"width": width, "height": 800}) as page:
        page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        page.goto(f"/#/runs/{name}/whatif")
        page.locator("#fork [name=year]").fill(str(year))
        page.locator("#fork button").click()
        expect(page.locator("h1 small")).to_have_text(f"{name}-if-1")

        form, waiting = page.locator("#intervene"), page.locator(".w-waiting li")
        form.locator("[name=amount]").fill("777")
        form.locator("button").click()
        expect(waiting).to_contain_text("777")
        form.locator("[name=kind]").select_option("rumour")
        form.locator("[name=character]").select_option(index=1)
        form.locator("button").click()
        expect(form.get_by_role("alert")).to_contain_text(refusal)
        form.locator("[name=kind]").select_option("newcomer")
        form.locator("[name=name]").fill(MARKUP)
        form.locator("button").click()
        expect(waiting).to_have_count(2)

        page.locator("#play-out").click()
        expect(page.locator(".w-progress")).to_have_attribute("data-status", "finished")
        compared = page.locator(".w-comparison")
        expect(compared.locator(".w-chart polyline")).to_have_count(2)
        expect(compared.locator(".w-tick").last).to_have_text("2")
        expect(compared.locator("td", has_text=MARKUP)).to_have_count(1)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        compared.locator(".w-here .w-fact", has_text="777").click()
        expect(page.locator(".w-slip")).to_contain_text("+777")
