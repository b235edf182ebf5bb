"""Coming to a case, moving about in it and coming back, in real Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tallytale.files import read_bundled
from tests.support.server import client, serving


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("pages") / "games.db") as address:
        yield address


def test_a_case_opens_at_its_first_words_and_a_game_in_progress_is_offered_first(player, address):
    page = player.page
    page.goto(address)
    page.locator(".case-folders li").last.get_by_role("button").click()
    expect(page.locator("h1")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("heading", name=player.words("case.briefing"))).to_be_in_viewport(ratio=1)

    player.open(address)
    player.search("corridor")
    game = page.url
    page.click(".brand")
    expect(player.button("case.home.play", player.folder)).to_have_count(0)
    player.button("case.home.go_on", player.folder).click()
    expect(page).to_have_url(game)
    expect(page.locator(".case-title")).to_contain_text(player.words("case.turn", turn=1))
    page.click(".brand")
    player.button("case.home.afresh", player.folder).click()
    expect(page.locator(".case-title")).to_contain_text(player.words("case.turn", turn=0))
    page.click(".brand")
    expect(page.locator(".case-own li", has_text=player.case["title"])).to_have_count(2)


def test_a_hint_stays_while_it_is_followed_and_back_retraces_the_players_steps(player, address):
    page, hint = player.page, player.page.locator(".case-hints p")
    player.open(address)
    for _ in range(3):
        player.move(page.locator("#case-hint"))
    plainest = hint.text_content()
    player.search("corridor")
    player.meet("doorman")
    player.tab("notebook")
    page.reload()
    expect(hint).to_have_text(plainest)
    player.button("case.hint.away").click()
    expect(hint).to_have_count(0)

    heading = page.locator("#case-heading")
    for name in (player.case["suspects"]["doorman"]["name"], player.case["places"]["corridor"]["name"]):
        page.go_back()
        expect(heading).to_have_text(name, ignore_case=True)
    page.go_back()
    expect(heading).to_have_text(player.words("case.briefing"))
    page.go_back()
    expect(player.folder).to_be_visible()
    page.go_forward()
    expect(heading).to_have_text(player.words("case.briefing"))
    expect(page.locator(".case-title")).to_contain_text(player.words("case.turn", turn=5))


def test_the_latest_draft_of_an_uploaded_case_is_listed_until_it_is_forgotten(player, address):
    page, case = player.page, read_bundled("templates", f"case-{player.language}.yaml")
    folder = page.locator(".case-folders li", has_text=case["title"])
    page.goto(address)
    for briefing in ("First draft.", "Second draft."):
        content = json.dumps({**case, "briefing": briefing}).encode()
        page.set_input_files("[type=file]", {"name": "mine.yaml", "mimeType": "text/yaml", "buffer": content})
        expect(folder).to_contain_text([briefing])
    page.reload()
    player.button("case.home.play", folder).click()
    expect(page.locator(".case-briefing")).to_have_text("Second draft.")
    page.go_back()
    page.once("dialog", lambda dialog: dialog.accept())
    player.button("case.home.forget", folder).click()
    expect(folder).to_have_count(0)
    expect(page.locator(".case-own")).to_contain_text(case["title"])


def test_a_game_that_the_server_has_lost_is_no_longer_offered(player, address):
    page = player.page
    player.open(address)
    game = page.url.rpartition("/")[2]
    page.click(".brand")
    with client(address) as api:
        api.delete(f"stored/{game}").raise_for_status()
    player.button("case.home.go_on", player.folder).click()
    page.get_by_role("alert").get_by_role("link").click()
    expect(player.button("case.home.play", player.folder)).to_be_visible()


def test_a_changed_token_asks_for_the_new_one_and_loses_no_move(player, tmp_path):
    page, old, new = player.page, "the-token-of-yesterday", "the-token-of-today"

    def sign_in(token):
        page.fill("#token", token)
        player.button("token.enter").click()

    with serving(tmp_path / "g.db", "--play-token", old) as address:
        page.goto(address)
        sign_in(old)
        player.button("case.home.play", player.folder).click()
        player.meet("prop-master")
    with serving(tmp_path / "g.db", "--play-token", new, "--port", address.rpartition(":")[2]):
        page.fill("#case-question", player.case["facts"]["F07"]["topic"])
        page.press("#case-question", "Enter")
        expect(page.get_by_text(player.words("token.wrong"))).to_be_visible()
        sign_in(new)
        expect(page.locator("#case-latest .case-reply")).to_have_text(player.culprit["lies"]["L01"]["claim"])
        player.button("token.sign_out").click()
        page.reload()
        expect(page.get_by_text(player.words("token.needed"))).to_be_visible()
        expect(player.button("token.sign_out")).to_have_count(0)
