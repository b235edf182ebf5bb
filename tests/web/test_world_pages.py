"""The pages for runs, in a real browser on the real server."""

import re

import pytest
from playwright.sync_api import expect

from tallytale.files import read_bundled
from tallytale.knowledge.beliefs import Origin
from tallytale.knowledge.lore import Candour
from tallytale.ledger.dice import Outcome
from tallytale.ledger.entries import Kind, Reason, Rule, Way
from tallytale.store.store import Store
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Penalty, RunSettings
from tests.support.browser import browser_page
from tests.support.hostile import MARKUP, hostile_run, marked
from tests.support.intrigue import intrigue
from tests.support.server import client, serving
from tests.support.worlds import small_pack

PATIENCE = 90_000


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    database = tmp_path_factory.mktemp("pages") / "store.db"
    with Store(str(database), create=True) as store:
        hostile_run(store, "hostile")
        intrigue(store, "intrigue")
        Run.create(store, "unbegun", small_pack(), RunSettings(1, 1, 2, 1))
    with serving(database) as address:
        yield address


@pytest.fixture(scope="module")
def api(address):
    with client(address) as api:
        yield api


@pytest.fixture
def page(address):
    with browser_page(base_url=address, locale="en-GB") as page:
        page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        yield page


def start(page, name, **fields):
    page.goto("/")
    form = page.locator(".w-new")
    for field, value in (fields | {"name": name}).items():
        form.locator(f"[name={field}]").fill(str(value))
    form.get_by_role("button", name="Start").click()


def visit(page, address):
    page.locator("#page > *").evaluate_all("views => views.forEach((view) => view.remove())")
    page.goto(f"/#/{address}")
    page.locator("#page > *").first.wait_for()


def a_claim_with_a_roll(api, run):
    for member in api.get(f"runs/{run}/setting").json()["cast"]:
        for story in api.get(f"runs/{run}/characters/{member['id']}/years/1").json()["stories"]:
            for backing in filter(None, (finding["transaction"] for finding in story["findings"])):
                why = api.get(f"runs/{run}/transactions/{backing}").json()
                if why["roll"] and why["intent"] and why["narration"]:
                    return story, why
    pytest.fail("No claim rests on a roll.")


def test_a_run_is_started_and_followed_from_a_claim_to_its_roll(page, api):
    start(page, "a year & a day?", years=1, periods=12, cast=8)
    expect(page.locator(".w-status")).to_have_text("Finished after year 1")
    expect(page.get_by_role("heading", name="The chronicle of year 1")).to_be_visible()
    expect(page.get_by_text("No model is speaking")).to_be_visible()
    story, why = a_claim_with_a_roll(api, "a year & a day%3F")

    page.get_by_role("link", name="Lives").click()
    page.locator(".w-roster").get_by_role("link", name=story["name"]).click()
    fact = page.locator(".w-pair", has_text=story["summary"]).get_by_role("link", name=why["happening"]["id"])
    fact.press("Enter")
    slip, rolled = page.get_by_role("dialog"), "Rolled {value}, needing {chance} or less".format(**why["roll"])
    for part in (rolled, why["hash"], why["narration"], why["intent"]["diary"]):
        expect(slip).to_contain_text(part)
    page.keyboard.press("Escape")
    expect(fact).to_be_focused()

    fact.click()
    expect(slip).to_be_visible()
    page.reload()
    expect(slip).to_contain_text(rolled)
    expect(page.get_by_text(story["summary"])).to_be_visible()
    slip.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Interview").click()
    page.wait_for_url(re.compile("#/games/"))
    assert story["name"] in api.get(f"games/{page.url.rpartition('#/games/')[2].split('/')[0]}").text


def test_a_run_is_stopped_read_and_resumed(page, api):
    start(page, "long", years=100, cast=6)
    page.get_by_role("link", name="Chronicle").click()
    expect(page.locator("#year")).to_be_enabled()
    page.get_by_role("button", name="Stop").click()
    expect(page.locator(".w-status")).to_contain_text("Stopped in year")
    stopped = api.get("runs/long").json()
    assert stopped["status"] == "stopped"

    page.reload()
    expect(page.locator(".w-status")).to_contain_text(f"Stopped in year {stopped['year']} of 100")
    page.locator("#year").press("Home")
    expect(page.get_by_role("heading", name="The chronicle of year 1", exact=True)).to_be_visible()
    expect(page.locator("#year")).to_be_focused()
    assert api.get("runs/long").json() == stopped

    page.get_by_role("button", name="Resume").click()
    expect(page.locator("#year")).not_to_have_attribute("max", str(stopped["year"]))
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    assert api.get("runs/long").json()["year"] > stopped["year"]


def test_a_run_of_one_character_is_begun_and_extended(page):
    page.goto("/#/runs/unbegun")
    expect(page.get_by_text("Nothing has happened here yet.")).to_be_visible()
    page.get_by_role("button", name="Resume").click()
    expect(page.locator(".w-status")).to_have_text("Finished after year 1")
    page.get_by_label("Go on to year").fill("3")
    page.get_by_role("button", name="Extend").click()
    expect(page.get_by_role("heading", name="The chronicle of year 3")).to_be_visible()
    page.get_by_role("button", name="Play a mystery").click()
    expect(page.locator(".w-head").get_by_role("alert")).not_to_be_empty()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_hostile_text_stays_text_and_fits_a_phone_in_every_view(page, api, language):
    theft = api.get("runs/hostile/characters/cy/years/1").json()["stories"][0]["findings"][0]["transaction"]
    shown = {
        "chronicle": ["Huts", "Cy"],
        "people": ["Ada", "miner", "hand"],
        "life/1/cy": ["I robbed Ben", "I beat Dot", "I know better", "Dear diary", "Plain"],
        "days/1/1": ["Dear diary", "It was dark"],
        "days/1/2/cy": ["Dot robbed Ben"],
        "ties/1/ada": ["Dot"],
        "rumours": ["Dot robbed Ben"],
        "fortunes": ["coins", "hand"],
        "accounts": ["Cy"],
        f"chronicle/1/~{theft}": ["It was dark", "Dear diary", "gold"],
    }
    page.set_viewport_size({"width": 375, "height": 700})
    page.add_init_script(f"localStorage.setItem('language', '{language}')")
    page.goto("/")
    expect(page.locator(".w-begun")).to_contain_text(marked("Quarry"))
    for view, texts in shown.items():
        visit(page, f"runs/hostile/{view}")
        for text in texts:
            expect(page.locator(".w-slip" if "~" in view else ".w-body")).to_contain_text(marked(text))
        assert page.locator("#hostile").count() == 0, view
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, view
        assert MARKUP in page.title()
    visit(page, "runs/hostile/days/1/2")
    expect(page.locator(".w-lie").first).to_contain_text({"en": "a lie", "zh": "谎言"}[language])


def test_a_frame_up_is_followed_from_the_chronicle_to_the_forgers_desk(page):
    visit(page, "runs/intrigue/chronicle/1")
    page.get_by_text("no sentence was passed").click()
    expect(page.locator(".w-slip")).to_contain_text("This was only said.")
    page.get_by_text("Ben was innocent.").click()
    expect(page.locator(".w-slip")).to_contain_text("Shows a pawn ticket (forged by Ada)")
    page.locator(".w-slip .w-fact").click()
    expect(page.locator(".w-slip .w-postings")).to_contain_text("+1 a pawn ticket")
    assert "thing:" not in page.locator(".w-slip").inner_text()
    visit(page, "runs/intrigue/days/1/1")
    for told in ("The ink dries well.story", "Miners have no wings.why not", "Plan: See Ben ruined."):
        expect(page.locator("#page")).to_contain_text(told)
    visit(page, "runs/intrigue/life/1/eli")
    expect(page.locator(".w-affairs")).to_contain_text("Known to Ada, Dot, Fay")
    visit(page, "runs/intrigue/accounts/1")
    expect(page.locator(".w-refusal")).to_contain_text(re.compile("out of reach.*beginning a standing.*reeve's chain"))


@pytest.mark.parametrize("terms", [Reason, Rule, Way, Kind, Penalty, Outcome, Candour, Origin])
def test_the_pages_have_words_for_every_term_of_the_engine(terms):
    words = read_bundled("languages", "en", "pages-world.yaml")
    assert {f"world.{terms.__name__.lower()}.{term}" for term in terms} <= set(words)
