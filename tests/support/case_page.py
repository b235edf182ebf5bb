"""Plays `theatre` in its pages, in either language and on either kind of screen, by the words that a player sees."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tallytale.files import read_bundled
from tests.support.browser import browser_page

PATIENCE_MS = 30_000
CASES = {"en": "theatre", "zh": "theatre-zh"}
SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 720}},
    "phone": {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True},
}

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def case_page(language, screen):
    with browser_page(locale=language, **SCREENS[screen]) as page:
        yield CasePage(page, language, screen == "phone")


def like(text):
    """The pages begin a name with a capital."""
    return re.compile(re.escape(text), re.IGNORECASE)


class CasePage:
    def __init__(self, page, language, is_phone):
        self.page, self.language, self.is_phone = page, language, is_phone
        self.case = read_bundled("cases", f"{CASES[language]}.yaml")
        self.culprit = self.case["suspects"]["prop-master"]

    def words(self, key, **values):
        book = "pages-case" if key.startswith("case.") else "pages" if key.startswith("token.") else "game"
        return read_bundled("languages", self.language, f"{book}.yaml")[key].format(**values)

    def button(self, key, within=None):
        return (within or self.page).get_by_role("button", name=self.words(key), exact=True)

    @property
    def folder(self):
        return self.page.locator(".case-folders li", has_text=self.case["title"])

    def open(self, address):
        self.page.goto(address)
        self.button("case.home.play", self.folder).click()
        expect(self.page.locator(".case-briefing")).to_be_visible()

    @contextmanager
    def moving(self):
        with self.page.expect_response("**/moves"):
            yield
        expect(self.page.locator("[aria-disabled]")).to_have_count(0)

    def move(self, control):
        with self.moving():
            control.click()

    def stop(self, name):
        return self.page.locator(".case-rail button span", has_text=re.compile(f"^{re.escape(name)}$", re.IGNORECASE))

    def search(self, *places):
        for place in places:
            self.move(self.stop(self.case["places"][place]["name"]))

    def meet(self, who):
        self.move(self.stop(self.case["suspects"][who]["name"]))

    def ask(self, question):
        self.page.fill("#case-question", question)
        with self.moving():
            self.page.press("#case-question", "Enter")

    def ask_about(self, fact):
        if self.is_phone:
            self.button("case.talk.to_topics").click()
        self.move(self.page.locator("#case-topics").get_by_role("button", name=like(self.case["facts"][fact]["topic"])))

    def exhibit(self, key):
        return like(self.case["evidence"][key]["name"])

    def show(self, key):
        if self.is_phone:
            self.button("case.talk.to_tray").click()
        self.move(self.page.locator(".case-tray").get_by_role("button", name=self.exhibit(key)))

    def break_the_culprit(self):
        self.search("corridor", "dressing-room", "lodge")
        self.meet("prop-master")
        self.ask_about("F07")
        self.show("E3")
        self.show("E8")

    def tab(self, panel):
        self.page.click(f"#case-tab-{panel}")

    def choose(self, who, *items):
        """`items` are the values of the boxes: evidence ids, and the numbers of statements."""
        self.page.get_by_role("radio", name=self.case["suspects"][who]["name"]).check()
        ticked = self.page.locator("[name=proof]:checked").evaluate_all("boxes => boxes.map((box) => box.value)")
        for item in sorted(set(ticked) ^ set(items)):
            self.page.click(f"[name=proof][value='{item}']")

    def accuse(self, who, *items):
        self.choose(who, *items)
        self.move(self.button("case.accuse.make"))
