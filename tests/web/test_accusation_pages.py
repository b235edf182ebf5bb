"""The accusation and the ending, in real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.server import serving


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("pages") / "games.db") as address:
        yield address


def test_too_many_items_cost_nothing_and_the_envelope_wins_with_the_door_log(player, address):
    page = player.page
    player.open(address)
    player.break_the_culprit()
    player.search("warehouse")
    player.tab("verdict")
    expect(page.locator(".case-paper")).to_contain_text(player.words("case.accuse.about", most=4))
    player.accuse("prop-master", "#3", "E11", "E3", "E8", "E9")
    expect(page.locator("#case-tally")).to_have_text(player.words("case.accuse.too_many", chosen=5, most=4))
    expect(page.locator("#case-trouble")).to_have_text(player.words("refused.too_many", count=5, most=4))
    expect(page.locator("#case-trouble")).to_be_in_viewport()
    expect(page.locator(".case-sign")).to_contain_text(player.words("case.accuse.tries", tries=3))
    player.choose("prop-master", "E11", "E9", "E5")
    expect(page.locator("#case-trouble")).to_be_empty()
    player.move(player.button("case.accuse.make"))
    expect(page.get_by_role("heading", name=player.words("case.ending.solved"))).to_be_in_viewport()
    expect(page.locator(".case-findings dd").nth(1).locator("span")).to_have_text(
        [player.exhibit("E9"), player.exhibit("E11")]
    )
    expect(page.locator(".case-tries ul li:not([data-counted]) strong")).to_have_text([player.exhibit("E5")])
    expect(page.locator(".case-story")).to_contain_text(player.case["solution"]["story"])


def test_enter_spends_one_try_however_it_is_pressed_and_a_loss_is_explained(player, address):
    page, lies = player.page, player.culprit["lies"]
    player.open(address)
    player.break_the_culprit()
    player.ask_about("F10")
    player.tab("verdict")
    player.choose("doorman", "E3")
    page.get_by_role("checkbox").first.press("Enter")
    player.button("case.accuse.make").focus()
    with player.moving():
        for _ in range(3):
            page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    for _ in range(3):
        page.keyboard.press("Enter")
    expect(page.locator(".case-failures")).to_be_focused()
    expect(page.locator(".case-failures")).to_be_in_viewport()
    player.move(player.button("case.accuse.make"))
    expect(page.locator("#case-trouble")).to_have_text(player.words("refused.same_try"))
    expect(page.locator(".case-sign")).to_contain_text(player.words("case.accuse.tries", tries=2))

    player.accuse("director", "E3")
    player.accuse("prop-master", "E9", "#1")
    expect(page.get_by_role("heading", name=player.words("case.ending.lost"))).to_be_in_viewport()
    expect(page.locator(".case-reason .case-lacked")).to_have_text(
        [player.exhibit("E11"), player.words("lacked.untrue", ref="#1")]
    )
    expect(page.locator(".case-story")).to_contain_text(player.case["solution"]["story"])
    first, _, last = (page.locator(".case-tries ol > li").nth(index) for index in range(3))
    expect(first).to_contain_text(player.words("lacked.culprit", name=player.case["suspects"]["doorman"]["name"]))
    expect(last.locator("q")).to_have_text([player.case["evidence"]["E9"]["text"], lies["L01"]["claim"]])
    at_odds = page.locator("[data-cause=lie] li").first.locator("dd q")
    expect(at_odds).to_have_text([lies["L02"]["claim"], player.culprit["beliefs"]["F07"]["says"]])
