"""Living in a world, in a real browser on the real server."""

import re
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tallytale.web
from tallytale.files import read_bundled
from tallytale.language import Phrasebook
from tests.support.browser import browser_page
from tests.support.hostile import MARKUP, marked
from tests.support.scripted import lot, moves, script
from tests.support.seat_host import KEEPER, modelled_host
from tests.support.worlds import small_pack

PATIENCE = 90_000
PHONE = {"width": 390, "height": 844}
VISIT = {"action": "visit", "target": "ben"}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with modelled_host(tmp_path_factory.mktemp("lives") / "store.db") as host:
        yield host


@pytest.fixture(scope="module")
def browser(host):
    with browser_page(base_url=host.address, reduced_motion="reduce") as page:
        page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        yield page


@pytest.fixture
def page(browser, host):
    host.handle = script()
    browser.goto("/icon.svg")
    browser.evaluate("localStorage.clear(); sessionStorage.clear(); localStorage.setItem('language', 'en')")
    browser.set_viewport_size({"width": 1280, "height": 900})
    return browser


def peaceful(**changes):
    return small_pack(actions={act: {"act": act, "name": act} for act in ("rest", "visit")}, **changes)


def sit(page, guest):
    """With the seat's link and no other token."""
    page.goto(f"/#/seat/{guest.token}")
    page.locator(".seat-choices legend").wait_for()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def sent(page, name):
    """The move that a button makes, which must be accepted."""
    with page.expect_response("**/seat/moves") as answer:
        press(page, name)
    assert answer.value.ok, answer.value.text()
    page.locator(".seat-choices:not([aria-busy])").wait_for()
    return answer.value.request.post_data_json["move"]


def control(page, name):
    return page.locator(f"[id='seat-{name}']")


def test_a_newcomer_on_a_phone_lives_in_two_clicks_and_a_double_click_is_one_move(page, host):
    say, posted = Phrasebook("zh", "pages-seat").say, []
    page.evaluate("token => { sessionStorage.token = token; localStorage.language = 'zh' }", KEEPER)
    page.set_viewport_size(PHONE)
    page.goto("/")
    page.get_by_role("link", name=say("seat.home")).click()
    name = page.locator(".seat-cast b").first.inner_text()
    page.locator(".seat-cast button").first.dblclick()
    expect(page.locator(".seat-you")).to_contain_text(name)
    [run] = [each for each in host.api.get("runs").json() if each["language"] == "zh"]
    assert (run["model"], [each["name"] for each in run["waits_for"]]) == ("served", [name])
    page.on("request", lambda request: request.url.endswith("/moves") and posted.append(request))
    sent(page, page.locator(".seat-auto").inner_text())
    # The second click of a double click, once the next turn has been drawn under the pointer.
    page.locator(".seat-group button:visible").first.dispatch_event("click", {"detail": 2})
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    press(page, say("seat.sheet"))
    expect(page.locator("#seat-sheet [data-part=goals]")).to_be_visible()
    press(page, say("seat.sheet.close"))
    page.locator(".brand").click()
    expect(page.locator(".w-runs")).to_contain_text(say("seat.waiting", names=name, year=1, years=5))
    page.locator(".seat-door").get_by_role("link", name=name).click()
    expect(page.locator("h1")).to_have_text(name)
    assert len(posted) == 1


def test_a_year_with_a_model_from_a_free_attempt_to_the_reckoning(page, host):
    release = threading.Event()
    outcome = {"narration": marked("The whistle carried.")}
    stakes = {"character": "ada", "difficulty": "easy", "success": outcome, "failure": outcome}
    ruling = {"narration": "Ada drew breath.", "requests": [], "stakes": [stakes]}
    scripted = script(ruling=[ruling], line_ben=[moves("none"), moves("accept", offer=2)])
    host.handle = lambda request: release.wait() and scripted(request)
    sit(page, host.take(host.run(pack=peaceful(), model="m", leads=0, periods=1, cast=2), "ada"))
    press(page, "Diary")
    control(page, "diary").fill(marked("Dear diary"))
    press(page, "I suspect…")
    control(page, "believe.kind").select_option("seize")
    control(page, "aim").fill("Whistle.")
    press(page, "With whom, where and how")
    control(page, "free attempt.target").select_option("ben")
    page.reload()
    page.goto("/icon.svg")
    page.go_back()
    expect(control(page, "diary")).to_have_value(marked("Dear diary"))
    try:
        press(page, "Try it")
        expect(page.locator(".seat-status .seat-thinking")).to_be_visible()
    finally:
        release.set()

    control(page, "say").fill(marked("借点钱"))
    enter = "new KeyboardEvent('keydown', { key: 'Enter', cancelable: true, ...composing })"
    for composing, sends in (({"isComposing": True}, False), ({"keyCode": 229}, False), ({}, True)):
        assert control(page, "say").evaluate(f"(box, composing) => box.dispatchEvent({enter})", composing) is sends
    press(page, "Offer")
    control(page, "offer.kind").select_option("borrow")
    control(page, "offer.get.amount").fill("20")
    control(page, "offer.pledge").select_option(label="jade (you have 10)")
    control(page, "offer.pledge.amount").fill("11")
    press(page, "Say it")
    expect(page.get_by_role("alert").filter(has_text="11 jade")).to_be_visible()
    control(page, "offer.pledge.amount").fill("1")
    sent(page, "Say it")
    expect(page.locator(".seat-own span")).to_have_text([marked("借点钱")])
    sent(page, "Say nothing")
    expect(page.locator(".seat-purse")).to_contain_text("70")
    expect(page.locator(".seat-diary").first).to_have_text(marked("Dear diary"))
    expect(page.locator(".seat-narration").last).to_contain_text(MARKUP)

    for memory in page.locator(".seat-memories input").all():
        memory.check()
    sent(page, "Ask the ledger")
    expect(page.locator(".seat-now .seat-confirmed").first).to_be_visible()
    expect(page.locator(".seat-now :is(.seat-refuted, .seat-unconfirmed)")).to_have_count(1)
    assert sent(page, "Hold to it") == {"clings": True}
    expect(page.locator(".seat-year-end")).to_be_visible()
    assert page.locator("#hostile, .seat-choices button").count() == 0


def test_each_form_of_talk_makes_a_move_that_is_accepted(page, host):
    characters = small_pack().model_dump(exclude_defaults=True)["characters"]
    for who in ("ada", "ben"):
        characters[who]["standings"] = [{"standing": "bench"}]
    bench = {"name": "the bench", "says": "{holder} sits on the bench", "powers": {"fine": 9}}
    pack = peaceful(characters=characters, standings={"bench": bench})
    ada = host.take(host.run(pack=pack, model="m", leads=0, periods=20), "ada")
    sit(page, ada)
    press(page, "I suspect…")
    control(page, "believe.kind").select_option("seize")
    press(page, "Something else")
    control(page, "action-visit").click()
    assert sent(page, "Do it") == VISIT | {"believe": {"kind": "seize", "actor": "ben", "target": "ada"}}

    def made(deed, **choices):
        while (turn := ada.look().json())["kind"] != "speak" or len(turn["scene"]["lines"]) > 1:
            ada.send(turn["id"], VISIT if turn["kind"] == "act" else {}).raise_for_status()
        page.evaluate("document.getElementById('page').replaceChildren(); dispatchEvent(new Event('hashchange'))")
        control(page, f"deed-{deed}").click()
        for name, value in choices.items():
            page.locator(f".seat-form [id$='.{name}']").select_option(value)
        return sent(page, "Say it")[deed]

    for kind in ("trade", "gift", "lend", "beg", "order", "hire"):
        assert made("offer", kind=kind)["kind"] == kind
    blackmail = {"kind": "demand", "to": "ben", "get": lot("coin", 1), "grant": {"kind": "silence"}}
    assert made("offer", kind="demand", grant="silence") == blackmail
    theft = {"actor": "cy", "kind": "seize", "target": "ada", "item": "jade"}
    assert [made(deed, **theft) for deed in ("deny", "report")] == [theft] * 2
    assert made("claim", kind="secret") == {"kind": "secret", "actor": "ben"}
    assert made("judge", penalty="fine") == {"accused": "ben", "penalty": "fine", "amount": 1}


def test_a_friend_is_handed_a_seat_from_a_runs_page_and_is_called_when_it_is_their_turn(page, host):
    ada = host.take(run := host.run(pack=peaceful()), "ada")
    ada.send("1.1.act", {"action": "rest"})
    while (turn := ada.look().json())["kind"] != "act":
        ada.send(turn["id"], {})
    page.evaluate("token => sessionStorage.token = token", KEEPER)
    page.goto(f"/#/runs/{run}/life/1/ben")
    page.get_by_role("link", name="Live as Ben").click()
    press(page, "Make a link for a friend")
    link = page.locator(".seat-link input").input_value()
    press(page, "Sign out")
    page.goto(link)
    expect(page.locator("h1")).to_have_text("Ben")
    assert control(page, "aim").count() == 0
    page.get_by_role("button", name="Rest").click()
    expect(page.locator("legend.seat-thinking")).to_be_visible()
    ada.send(turn["id"], {"action": "rest"})
    expect(page.locator(".seat-group").first).to_be_visible()
    host.api.delete(f"runs/{run}/seats/ben").raise_for_status()
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("This link opens no seat")


def test_a_seat_is_given_up_before_anything_has_happened(page, host):
    host.take(run := host.run(), "ada")
    page.evaluate("token => sessionStorage.token = token", KEEPER)
    page.goto(f"/#/runs/{run}")
    page.get_by_role("link", name="Ada's seat").click()
    press(page, "Give up the seat")
    expect(page.locator("#toggle")).to_be_visible()
    assert host.waits_for(run) == []


def test_the_pages_have_their_words_in_both_languages():
    scripts = "".join(each.read_text() for each in Path(tallytale.web.__file__).parent.rglob("*.js"))
    english, chinese = (read_bundled("languages", language, "pages-seat.yaml") for language in ("en", "zh"))
    assert set(re.findall(r'"(seat\.[\w.]+)"', scripts)) <= english.keys() == chinese.keys()
