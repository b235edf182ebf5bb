"""Real Chromium, from PATH."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.programs import require


@contextmanager
def browser_page(**options):
    """An error in the page, or a request that leaves loopback, fails the test."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    require(program, "install Chromium, so that `chromium` is on PATH")
    faults = []

    def note_if_foreign(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "data:")):
            faults.append(request.url)

    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as browser:
        page = browser.new_page(**options)
        page.on("pageerror", faults.append)
        page.on(
            "console", lambda said: said.type == "error" and "status of 4" not in said.text and faults.append(said.text)
        )
        page.on("request", note_if_foreign)
        yield page
    assert faults == []
