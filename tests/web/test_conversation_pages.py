"""Questioning a suspect in real Chromium, with and without a model."""

import json
import threading

import pytest
from playwright.sync_api import expect

from tallytale.files.parsing import parse
from tests.support.able_model import AbleModel, lines_given, means
from tests.support.case_page import PATIENCE_MS, case_page, like
from tests.support.cases import example_source
from tests.support.endpoint import error, serve
from tests.support.server import client, serving


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("pages") / "games.db", "--author") as address:
        yield address


def test_follow_ups_are_offered_and_noted_and_the_question_box_stays_in_view(player, address):
    page, lie = player.page, player.culprit["lies"]["L01"]
    offered, reply = page.locator(".case-follow-ups button"), page.locator("#case-latest .case-reply")
    player.open(address)
    player.meet("prop-master")
    question, aside = next(iter(player.culprit["asides"].items()))
    player.move(page.locator(".case-small-talk").get_by_role("button", name=question))
    expect(reply).to_have_text(aside)
    player.move(page.locator("#case-hint"))
    player.ask_about("F07")
    expect(offered).to_have_text(list(lie["details"]))
    for question, answer in lie["details"].items():
        player.move(offered.first)
        expect(page.locator("#case-latest .case-asked")).to_have_text(question)
        expect(reply).to_contain_text(answer)
        for part in (reply, page.locator("#case-question"), page.locator("#case-ask")):
            expect(part).to_be_in_viewport(ratio=0.99)
    expect(offered).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    player.tab("notebook")
    note = page.locator(".case-note", has_text=lie["claim"])
    expect(note.locator("dt")).to_have_text(list(lie["details"]))
    expect(note.locator("dd")).to_have_text(list(lie["details"].values()))


def test_the_question_box_is_in_view_on_any_screen_whatever_is_open(address):
    with case_page("en", "phone") as player:
        page = player.page
        player.open(address)
        player.search("corridor", "lodge")
        player.meet("prop-master")
        for width, height in [(320, 568), (375, 330), (667, 375), (820, 1100), (1024, 600)]:
            page.set_viewport_size({"width": width, "height": height})
            player.ask(player.case["facts"]["F07"]["topic"])
            expect(page.locator("#case-latest .case-reply")).to_be_in_viewport()
            expect(page.locator("#case-question")).to_be_in_viewport(ratio=0.99)
            for handle, drawer in (("#case-to-topics", "#case-topics"), ("#case-to-tray", ".case-tray ul")):
                if page.locator(handle).is_visible():
                    page.click(handle)
                expect(page.locator(drawer)).to_be_in_viewport()
                expect(page.locator("#case-question")).to_be_in_viewport(ratio=0.99)


def test_enter_does_not_send_while_an_input_method_is_composing(address):
    with case_page("zh", "desktop") as player:
        page, box = player.page, player.page.locator("#case-question")
        player.open(address)
        player.meet("prop-master")
        keys = page.context.new_cdp_session(page)
        enter = {"type": "keyDown", "key": "Enter", "text": "\r"}
        keys.send("Input.imeSetComposition", {"text": "nihao", "selectionStart": 5, "selectionEnd": 5})
        keys.send("Input.dispatchKeyEvent", enter | {"windowsVirtualKeyCode": 13})
        keys.send("Input.insertText", {"text": "你好"})
        # Safari's order: the composition ends, and then comes its Enter.
        keys.send("Input.dispatchKeyEvent", enter | {"windowsVirtualKeyCode": 229})
        expect(box).to_have_value("你好")
        with player.moving():
            box.press("Enter")
        expect(page.locator(".case-asked")).to_have_text(["你好"])


def test_the_author_sees_what_was_asked_and_drawn_on_and_an_admission_as_one(player, address):
    page, belief = player.page, player.culprit["beliefs"]["F07"]
    player.open(address)
    player.break_the_culprit()
    player.tab("author")
    admission, retreat, lie = (page.locator(".case-traces summary").nth(index) for index in range(3))
    expect(admission.locator(".case-stamp")).to_have_text([player.words("case.stance.admission")])
    expect(admission.locator(".case-asked")).to_have_text(player.exhibit("E8"))
    expect(admission.locator(".case-purpose")).to_contain_text(player.words("case.purpose.evidence"))
    expect(admission.locator(".case-drawn-on q").last).to_have_text(belief["says"])
    expect(retreat.locator(".case-stamp")).to_have_text([player.words("case.stance.lie")])
    expect(lie.locator(".case-asked")).to_have_text(like(player.case["facts"]["F07"]["topic"]))
    expect(lie.locator(".case-purpose")).to_contain_text(player.words("case.purpose.question"))
    cell = page.locator("#case-table td", has_text=belief["says"])
    stories = [
        *(each["details"] for each in player.culprit["lies"].values() if each["target"] == "F07"),
        belief["details"],
    ]
    expect(cell.locator("dd")).to_have_text([answer for details in stories for answer in details.values()])
    expect(cell.locator("b").last).to_have_text(player.words("case.stance.admission"))
    expect(page.locator("#case-asides td").first.locator("dd")).to_have_text(list(player.culprit["asides"].values()))


def test_a_silence_that_breaks_hands_over_an_exhibit_and_is_not_called_a_lie(address):
    silence = {"state": "concealed", "refusal": "I gave my word.", "break_by": ["E5"], "gives_way_at": 1}
    source = example_source(
        {
            "suspects.doorman.beliefs.F15": silence | {"refusal_details": {"To whom?": "A friend."}},
            "evidence.E12": {"name": "pawn ticket", "text": "One watch.", "given_with": "doorman/F15"},
        }
    )
    with case_page("en", "desktop") as player, client(address) as api:
        player.case = parse(source).root.plain()
        page, case = player.page, api.post("cases", content=source.text).json()["id"]
        page.goto(f"{address}/#/games/{api.post('games', json={'case': case}).json()['id']}")
        player.search("lodge")
        player.meet("doorman")
        player.ask_about("F15")
        player.show("E5")
        expect(page.locator(".case-exhibit", has_text="Pawn ticket")).to_contain_text("Handed over by Doorman")
        player.tab("author")
        expect(page.locator(".case-ladders [data-silence]")).to_contain_text("I gave my word.A silence")
        cell = page.locator("#case-table td", has_text="I gave my word.")
        expect(cell.locator("b")).to_have_text(["Refuses", "Admission"])
        expect(cell.locator("dd")).to_have_text(["A friend."])


def held(handler, release):
    def answer(request):
        release.wait(2 * PATIENCE_MS / 1000)
        return handler(request)

    return answer


def test_a_model_is_seen_thinking_and_then_understands_and_words_the_reply(player, tmp_path):
    page, lie, release = player.page, player.culprit["lies"]["L01"], threading.Event()
    opening = {"en": "Well now. ", "zh": "嗯。"}[player.language]
    idle, footage = {"en": ("Idling, eh?", "And this?"), "zh": ("偷懒了吧？", "那这个呢？")}[player.language]
    detail = next(iter(lie["details"].values()))
    model = AbleModel(understanding=means("question", lie["claim"]), voice=lambda user: opening + lines_given(user)[-1])
    with (
        serve(held(model, release)) as endpoint,
        serving(tmp_path / "g.db", "--author", "--model", "able", "--base-url", endpoint.url) as address,
    ):
        player.open(address)
        player.search("corridor")
        player.meet("prop-master")
        page.fill("#case-question", idle)
        page.press("#case-question", "Enter")
        latest = page.locator("#case-latest")
        expect(latest).to_contain_text(idle)
        expect(latest.get_by_role("status")).to_have_text(
            player.words("case.talk.thinking", name=player.culprit["name"])
        )
        expect(latest).to_contain_text(player.words("case.talk.first_turn"))
        expect(latest.get_by_role("status")).to_be_in_viewport()
        page.fill("#case-question", footage)
        release.set()
        expect(latest.locator(".case-reply")).to_have_text(opening + lie["claim"])
        expect(latest).to_contain_text(player.words("case.source.model"))
        expect(page.locator("#case-question")).to_have_value(footage)

        player.move(page.locator(".case-follow-ups button").first)
        expect(latest.locator(".case-reply")).to_have_text(opening + detail)
        assert [role for role, _ in model.asked].count("understanding") == 1

        shown = {"kind": "evidence", "lines": [], "exhibit": 1}
        model.replies["understanding"] = json.dumps(shown)
        first_held = page.locator(".case-tray .case-exhibit strong").last.text_content()
        player.ask(footage)
        expect(latest.locator(".case-asked").first).to_have_text(footage)
        expect(latest.locator(".case-shown")).to_have_text(first_held)

        model.replies["understanding"] = means("challenge")
        player.ask(idle)
        player.tab("author")
        expect(page.locator(".case-purpose").first).to_contain_text(player.words("case.purpose.challenge"))


def test_a_slow_model_is_shown_thinking_and_its_failure_is_told(tmp_path):
    release = threading.Event()
    with (
        case_page("en", "desktop") as player,
        serve(held(lambda _: error(401), release)) as model,
        serving(tmp_path / "g.db", "--model", "slow", "--base-url", model.url) as address,
    ):
        page, latest = player.page, player.page.locator("#case-latest")
        player.open(address)
        expect(page.locator(".case-title")).to_contain_text("slow chooses the words")
        player.meet("doorman")
        page.get_by_role("button", name="Where the doorman was").click()
        expect(latest).to_contain_text("Doorman is thinking")
        page.locator("#case-question").press_sequentially("Since wh")
        release.set()
        expect(latest.locator(".case-reply")).to_have_text(player.case["suspects"]["doorman"]["beliefs"]["F08"]["says"])
        expect(latest).to_contain_text("The model failed")
        page.keyboard.type("en?")
        expect(page.locator("#case-question")).to_have_value("Since when?")
