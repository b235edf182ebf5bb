"""Finding the way about a run as a new reader would, in real Chromium."""

import asyncio
import json
import re
import threading

import pytest
from playwright.sync_api import expect

from tallytale.language import Phrasebook
from tallytale.store.store import Store
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import RunSettings
from tests.support.browser import browser_page
from tests.support.endpoint import serve
from tests.support.quarrels import quarrels
from tests.support.scripted import QUIET, intends, role_of, script
from tests.support.server import client, serving
from tests.support.slander import DIARY, LINE, NARRATION, slander
from tests.support.worlds import Rehearsal

PATIENCE = 20_000
PHONE = {"width": 375, "height": 667}
DESKTOP = {"width": 1280, "height": 720}
PACKS = {"en": "harbour", "zh": "sect"}


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    database = tmp_path_factory.mktemp("reading") / "store.db"
    with Store(str(database), create=True) as store:
        quarrels(store, "quarrels")
        Rehearsal(store, name="quiet", periods=1, years=1).end_year()
        asyncio.run(Runner(Run.create(store, "crowd", load_pack("office"), RunSettings(1, 1, 1, 26))).finish())
        for pack in PACKS.values():
            asyncio.run(Runner(Run.create(store, pack, load_pack(pack), RunSettings(2, 2, 24, 10))).finish())
        slander(store, "modelled")
    with serving(database) as address:
        yield address


@pytest.fixture(scope="module")
def tab(address):
    """After the runs are made, since the browser holds the event loop."""
    with browser_page(locale="en-GB") as page:
        page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        yield page


@pytest.fixture
def page(tab, address):
    tab.set_viewport_size(PHONE)
    tab.goto(f"{address}/icon.svg")
    tab.evaluate("localStorage.clear()")
    return tab


def scrolled(page):
    return page.evaluate("scrollY")


def test_the_runs_are_on_the_first_screen(page, address):
    page.goto(address)
    expect(page.locator(".w-runs a").first).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="New world").click()
    expect(page.locator(".w-new select").first).to_be_in_viewport()


def speaking(page, language):
    page.evaluate(f"localStorage.setItem('language', '{language}')")
    return Phrasebook(language, "pages-world").say


@pytest.mark.parametrize(("language", "screen"), [("en", PHONE), ("zh", DESKTOP)])
def test_a_run_opens_on_its_best_saga_and_leads_to_the_others(page, address, language, screen):
    speaking(page, language)
    page.set_viewport_size(screen)
    with client(address) as api:
        best, *others = api.get(f"runs/{PACKS[language]}/sagas").json()
    page.goto(f"{address}/#/runs/{PACKS[language]}")
    title = page.locator(".w-saga h2")
    expect(title).to_have_text(best["title"])
    expect(page.get_by_text(best["beginning"])).to_be_in_viewport(ratio=1)
    expect(page.locator(".w-saga figure")).to_have_count(sum(len(step["quotes"]) for step in best["steps"]))
    expect(page.locator(".w-more-sagas a")).to_have_text([each["title"] for each in others])
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
    last = page.locator(".w-more-sagas a").last
    last.click()
    expect(title).to_have_text(others[-1]["title"])
    expect(title).to_be_in_viewport()
    page.go_back()
    expect(title).to_have_text(best["title"])
    expect(last).to_be_in_viewport()


def test_each_sort_of_step_leads_to_where_it_is_recorded(page, address):
    with client(address) as api:
        found = [(pack, saga) for pack in PACKS.values() for saga in api.get(f"runs/{pack}/sagas").json()]
    sorts = {
        (step["id"] or "diary")[0]: (pack, saga, number, step)
        for pack, saga in found
        for number, step in enumerate(saga["steps"])
        if step["quotes"]
    }
    assert set(sorts) >= set("TAE")
    for sort, (pack, saga, number, step) in sorts.items():
        page.goto(f"{address}/#/runs/{pack}/sagas/2/{saga['id']}")
        expect(page.locator(".w-saga h2")).to_have_text(saga["title"])
        expect(page.locator(".w-saga-record:has(a)")).to_have_count(len(saga["steps"]))
        page.locator(".w-saga-record").nth(number).get_by_role("link").first.click()
        if sort == "T":
            expect(page.get_by_role("dialog")).to_contain_text(step["id"])
        else:
            expect(page.locator(".w-saga")).to_have_count(0)
            expect(page.locator(".w-body")).to_contain_text(step["quotes"][0]["text"])


def test_a_models_diary_talk_and_narration_are_on_the_first_page_as_story(page, address):
    page.goto(f"{address}/#/runs/modelled")
    for said in (DIARY, LINE, NARRATION):
        expect(page.locator(".w-saga figure", has_text=said).first).to_contain_text("story")
    assert page.locator("#hostile").count() == 0


@pytest.mark.parametrize(
    ("language", "view", "button"),
    [("en", "chronicle", "world.mystery"), ("zh", "life/1/nie-jiu", "world.life.interview")],
)
def test_a_case_and_an_interview_lead_back_to_their_run(page, address, language, view, button):
    say, run = speaking(page, language), f"{address}/#/runs/{PACKS[language]}"
    page.goto(f"{run}/{view}")
    page.get_by_role("button", name=say(button)).click()
    expect(page.locator(".case-way-back")).to_be_visible()
    page.locator(".case-way-back").click()
    expect(page.locator(".w-daybook").first).to_be_visible()
    assert re.fullmatch(f"{run}/chronicle/[12]", page.url)


def test_a_feud_is_found_picked_out_and_traced_to_its_blow(page, address):
    page.goto(f"{address}/#/runs/quarrels/ties")
    feud = page.locator(".w-bonds-feud > ul > li", has_text="Ada and Ben")
    expect(feud.get_by_role("meter", name="Ada")).to_have_attribute("aria-valuetext", "bitter −5")
    expect(feud).to_contain_text("−10 hatred")
    expect(page.locator(".w-bonds-friendship")).to_contain_text("Cy and Dot")
    expect(page.locator(".w-bonds-standing")).to_contain_text("Cy is reeve")
    page.get_by_label("Whose ties").select_option("ben")
    expect(page.get_by_role("heading", name="The ties of Ben")).to_be_visible()
    expect(page.locator(".w-body")).not_to_contain_text("Cy and Dot")
    feud.get_by_role("link", name="Ada struck Ben").click()
    expect(page.get_by_role("dialog")).to_contain_text("Rolled")
    page.get_by_role("button", name="Close").click()
    feud.get_by_role("link", name="Ada", exact=True).click()
    expect(page.locator(".w-affairs section", has_text="Enemies")).to_contain_text(re.compile("Ben.*Eli|Eli.*Ben"))


def test_a_leaver_has_left_and_a_newcomer_has_come(page, address):
    page.goto(f"{address}/#/runs/quarrels/people")
    expect(page.locator(".w-roster li", has_text="Ada")).to_contain_text("aged 31")
    expect(page.locator(".w-roster li", has_text="Gus Hale")).to_contain_text("came in year 1")
    page.get_by_role("link", name="Fay").click()
    expect(page.locator(".w-portrait h2")).to_contain_text("left in year 1")
    expect(page.locator(".w-body")).not_to_contain_text(re.compile("died|dead|did not live"))
    page.get_by_role("link", name="Fortunes").click()
    expect(page.locator(".w-ranks tr", has_text="Fay")).to_contain_text("left")


def test_back_closes_the_slip_and_closing_it_leaves_no_step_behind(page, address):
    page.goto(f"{address}/#/runs/quarrels/people/1")
    page.get_by_role("link", name="Ada").click()
    slip, fact = page.get_by_role("dialog"), page.get_by_role("link", name="Ada struck Ben").last
    fact.click()
    expect(slip).to_be_visible()
    place = scrolled(page)
    page.go_back()
    expect(slip).to_be_hidden()
    expect(page.locator(".w-portrait h2")).to_have_text("Ada")
    assert scrolled(page) == place > 0
    page.go_forward()
    slip.get_by_role("button", name="Close").click()
    expect(slip).to_be_hidden()
    page.go_back()
    expect(page.get_by_role("heading", name="The people of year 1")).to_be_visible()


@pytest.mark.parametrize(("view", "links"), [("people", ".w-roster"), ("fortunes", ".w-ranks"), ("days", ".w-diaries")])
def test_back_returns_to_the_readers_place_in_a_list(page, address, view, links):
    page.goto(f"{address}/#/runs/crowd/{view}")
    last = page.locator(f"{links} .w-person").last
    last.scroll_into_view_if_needed()
    place = scrolled(page)
    last.press("Enter")
    expect(page.locator(".w-portrait")).to_be_visible()
    assert scrolled(page) == 0
    page.go_back()
    expect(last).to_be_in_viewport()
    assert scrolled(page) == place > PHONE["height"]


def test_back_keeps_what_was_sought(page, address):
    page.goto(f"{address}/#/runs/crowd/people")
    name = page.locator(".w-roster .w-person").last.text_content()
    page.get_by_label("Find").fill(name)
    page.get_by_role("link", name=name).click()
    expect(page.locator(".w-portrait")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Find")).to_have_value(name)
    expect(page.locator(".w-roster li").first).to_be_hidden()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_fair_mystery_points_to_the_button_and_not_to_a_command(page, address, language):
    say = speaking(page, language)
    page.goto(f"{address}/#/runs/quiet")
    page.get_by_role("button", name=say("world.mystery")).click()
    alert = page.locator(".w-head").get_by_role("alert")
    expect(alert).to_contain_text(say("world.extend"))
    expect(alert).not_to_contain_text("tallytale")
    expect(page.get_by_role("button", name=say("world.extend"))).to_be_visible()


def test_a_models_run_is_started_audited_while_it_goes_and_read(page, tmp_path):
    may_end, quiet = threading.Event(), script()
    replies = {"intent": intends("rest", "The gulls are plotting again.")}

    def model(request):
        role = role_of(request)
        if role == "distil":
            may_end.wait(PATIENCE / 1000)
            return '{"events": [{"text": "I outwitted every gull.", "involved": [], "claims": []}]}'
        return quiet(request) if role == "read" else json.dumps((QUIET | replies)[role])

    with (
        serve(model) as endpoint,
        serving(tmp_path / "m.db", "--model", "teller", "--base-url", endpoint.url) as address,
        client(address) as api,
    ):
        page.goto(address)
        for field, value in {"name": "told", "years": 1, "periods": 1, "cast": 2}.items():
            page.fill(f".w-new [name={field}]", str(value))
        page.get_by_label("Played by").select_option("model")
        page.get_by_role("button", name="Start").click()
        expect(page.get_by_text("teller plays the characters.")).to_be_visible()
        page.get_by_role("link", name="Audit").click()
        page.get_by_role("button", name="Audit the whole ledger now").click()
        verdict = page.get_by_text("no fault was found")
        expect(verdict).to_be_visible()
        expect(page.locator(".w-status")).to_contain_text("Running")

        may_end.set()
        expect(page.get_by_text("passed", exact=True)).to_be_visible()
        expect(verdict).to_be_visible()
        calls = api.get("runs/told/accounts").json()["calls"]["calls"]
        expect(page.locator(".w-figures li", has_text="Calls").first).to_have_text(f"Calls{calls}")
        page.get_by_role("link", name="Lives").click()
        page.locator(".w-roster .w-person").first.click()
        for said in ("I outwitted every gull.", "The gulls are plotting again."):
            expect(page.get_by_text(said)).to_be_visible()
        page.goto("about:blank")
    assert len(endpoint.requests) >= calls > 0
