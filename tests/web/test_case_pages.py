"""The pages for playing a case, in real Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from tallytale.files import read_bundled
from tests.support.browser import browser_page
from tests.support.case_page import PATIENCE_MS
from tests.support.server import client, serving

MARKUP = "<img src=x onerror=alert(1)>"

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("pages") / "games.db") as address:
        yield address


@pytest.fixture
def page():
    with browser_page(locale="en-GB") as page:
        yield page


def button(page, name):
    return page.get_by_role("button", name=name).first


def move(page, name):
    with page.expect_response("**/moves"):
        button(page, name).click()
    expect(page.locator("[aria-disabled]")).to_have_count(0)


def open_theatre(page, address):
    page.goto(address)
    page.locator(".case-folders li", has_text="The Envelope Under the Fan").get_by_role("button").click()
    expect(page.locator(".case-briefing")).to_be_visible()


def test_a_whole_case_is_won_with_a_reload_and_nothing_is_shown_early(page, address):
    open_theatre(page, address)
    expect(page.locator(".case-title")).to_contain_text("No model")
    expect(page.locator("#case-tab-author")).to_have_count(0)
    for name in ("Backstage corridor", "Dressing room", "Warehouse", "Prop master", "Who went into"):
        move(page, name)
    move(page, "Show camera footage")
    expect(page.locator("#case-script")).to_contain_text("I went in for one minute")
    page.fill("#case-question", "How lo")
    page.click("#case-tab-notebook")
    page.reload()
    expect(page.locator(".case-record [data-mark=withdrawn]")).to_contain_text("in the warehouse the whole time")
    for panel in ("timeline", "verdict", "notebook", "inquiry"):
        page.click(f"#case-tab-{panel}")
        expect(page.get_by_text("Fetching")).to_have_count(0)
        assert not re.search("torn envelope|twelve minutes|in the horse|L02", page.content(), re.IGNORECASE)
    expect(page.locator("#case-question")).to_have_value("How lo")
    move(page, "Show folding fan")
    move(page, re.compile("Warehouse.*look again"))
    page.click("#case-tab-verdict")
    page.get_by_role("radio", name="Prop master").check()
    page.get_by_role("checkbox", name="Torn envelope").check()
    page.get_by_role("checkbox", name="stayed twelve minutes").check()
    move(page, "Make the accusation")
    expect(page.get_by_role("heading", name="Case closed")).to_be_focused()
    expect(page.locator("[data-cause=lie] li")).to_have_count(2)
    button(page, "中文").click()
    expect(page.get_by_role("heading", name="结案")).to_be_visible()
    page.get_by_role("link", name="再接一桩案子").click()
    expect(page.locator(".case-own")).to_contain_text("已破案")


def test_a_phone_is_played_by_keyboard_and_a_lost_reply_is_fetched_with_the_same_key(page, address):
    def enter_on(selector):
        for _ in range(60):
            if page.locator(f"{selector}:focus").count():
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reached {selector}")

    page.set_viewport_size({"width": 375, "height": 700})
    open_theatre(page, address)
    # The first move reaches the server, and its reply is lost.
    page.evaluate("""() => {
        const real = fetch;
        window.sentKeys = [];
        window.fetch = async (url, options) => {
            const response = await real(url, options);
            if (url.endsWith("/moves") && sentKeys.push(options.headers["Idempotency-Key"]) === 1) throw TypeError();
            return response;
        };
    }""")
    enter_on("#case-go-place-0")
    expect(page.locator("#case-news")).to_contain_text("camera footage")
    first, second = page.evaluate("sentKeys")
    assert first == second
    expect(page.locator(".case-title")).to_contain_text("Move 1")
    enter_on("#case-go-suspect-0")
    expect(page.locator(".case-reply")).to_have_count(1)
    page.keyboard.type("Where were you?\n")
    expect(page.locator("#case-news")).to_contain_text("in the warehouse")
    enter_on("#case-to-tray")
    enter_on("[aria-label^='Show camera footage']")
    expect(page.locator("#case-news")).to_contain_text("one minute")
    expect(page.locator("#case-question")).to_be_focused()
    enter_on("#case-hint")
    expect(page.locator(".case-hints")).to_contain_text("Hint 1 of 3")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def hostile_case():
    case = json.loads(json.dumps(read_bundled("templates", "case-en.yaml")))
    prose = {"title", "briefing", "name", "text", "topic", "truth", "intro", "says", "claim", "ask", "confession"}
    options = {"spite": f"Spite {MARKUP}", "hunger": "Hunger"}
    case["solution"]["questions"] = {"why": {"ask": "Why?", "options": options, "answer": "spite"}}

    gardener, talk = case["suspects"]["gardener"], {f"Truly? {MARKUP}": f"Truly. {MARKUP}"}
    gardener["asides"] = gardener["lies"]["outside"]["details"] = talk
    case["solution"]["story"] = f"He ate it. {MARKUP}"

    def marked(part):
        if not isinstance(part, dict):
            return part
        return {key: f"{each} {MARKUP}" if key in prose else marked(each) for key, each in part.items()}

    return json.dumps(marked(case))


def test_an_uploaded_case_stays_text_and_its_question_must_be_answered(page, tmp_path):
    def upload(text):
        page.set_input_files("[type=file]", {"name": "mine.yaml", "mimeType": "text/yaml", "buffer": text.encode()})

    def is_text_in(selector):
        expect(page.locator(selector).first).to_contain_text(MARKUP)
        assert page.locator("main img").count() == 0

    with serving(tmp_path / "games.db", "--author") as address:
        page.goto(address)
        upload("format: 1\ntitle: Unfinished")
        expect(page.locator(".case-problems")).to_contain_text("the file has no suspects")
        upload(hostile_case())
        is_text_in(".case-report")
        button(page, "Play it").click()
        is_text_in(".case-briefing")
        move(page, "Village hall")
        is_text_in(".case-scene")
        move(page, "Gardener")
        is_text_in(".case-small-talk button")
        page.fill("#case-question", f"Where were you? {MARKUP}")
        move(page, re.compile("^Ask$"))
        is_text_in(".case-asked")
        move(page, "Who went into")
        is_text_in(".case-follow-ups button")
        move(page, "Truly?")
        is_text_in("#case-latest .case-reply")
        for name in ("Show muddy bootprint", "Show gardening glove", "Garden shed"):
            move(page, name)
        parts = {"notebook": ".case-details", "timeline": ".case-note", "author": "table", "verdict": "form"}
        for panel, part in parts.items():
            page.click(f"#case-tab-{panel}")
            is_text_in(f"#case-panel {part}")
        page.get_by_role("radio", name="Gardener").check()
        page.get_by_role("checkbox", name="China plate").check()
        page.get_by_role("checkbox", name="I went right in").check()
        page.get_by_role("radio", name="Hunger").check()
        move(page, "Make the accusation")
        expect(page.locator(".case-sign")).to_contain_text("2 tries left")
        page.get_by_role("radio", name="Spite").check()
        move(page, "Make the accusation")
        for part in ("blockquote", ".case-findings", ".case-story", ".case-tries", ".case-untruths"):
            is_text_in(part)


def test_a_game_asks_for_the_token_and_the_players_token_opens_no_authors_view(page, tmp_path):
    token = "a-token-for-playing"
    with serving(tmp_path / "games.db", "--author", "--play-token", token) as address, client(address, token) as api:
        page.goto(f"{address}/#/games/{api.post('/games', json={'case': 'theatre'}).json()['id']}")
        page.fill("#token", "not-the-token")
        page.keyboard.press("Enter")
        expect(page.get_by_text("not accepted")).to_be_visible()
        page.fill("#token", token)
        page.keyboard.press("Enter")
        move(page, "Backstage corridor")
        expect(page.locator(".case-tray")).to_contain_text("Camera footage")
        expect(page.locator("#case-tab-author")).to_have_count(0)
