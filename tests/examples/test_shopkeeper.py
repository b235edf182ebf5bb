"""Plays the shopkeeper's two examples to their ends: in a terminal, and in a page on another origin."""

import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.support.browser import browser_page
from tests.support.npcs import SHOPKEEPER, written
from tests.support.server import client, serving

TOKEN, PLAY_TOKEN = "opens-everything-here", "a-token-for-playing"


def test_the_text_game_is_won_with_the_receipt_and_not_without():
    typed = (
        "Seen a ring?|show receipt||go to the mill|I need a lamp|y|go to the mill|Any news?|show feather|show receipt"
    )
    played = subprocess.run(
        [sys.executable, SHOPKEEPER / "game.py"], input=typed.replace("|", "\n"), capture_output=True, text=True
    )
    assert (played.returncode, played.stderr) == (0, "")
    rest = played.stdout
    for words in ("never had a ring", "pitch dark", "4 gold", "filed under R", "My lantern!", "An owl?", "pickle jar"):
        assert words in rest, played.stdout
        rest = rest.partition(words)[2]
    assert rest.endswith("THE END, with 8 gold to spare.\n")


@contextmanager
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=SHOPKEEPER)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_the_page_plays_from_another_origin(tmp_path):
    tokens = ("--token", TOKEN, "--play-token", PLAY_TOKEN)
    with (
        site() as origin,
        serving(tmp_path / "store.db", *tokens, "--allow-origin", origin) as address,
        client(address, TOKEN) as keeper,
        browser_page(viewport={"width": 390, "height": 800}) as page,
    ):
        grub = keeper.post("/npcs", json={"definition": written()}).json()["id"]
        page.goto(f"{origin}/#api={address}&token={PLAY_TOKEN}&npc={grub}")
        expect(page.locator("#shelf")).to_contain_text("lantern", timeout=60_000)
        for said, answer in (("Have you seen a ring? <b>", "never had a ring"), ("I'll take the lantern", "4 gold")):
            page.get_by_label("What you say").fill(said)
            page.keyboard.press("Enter")
            expect(page.get_by_role("log")).to_contain_text(answer, timeout=30_000)
        for choice in ("Shake on it", "Search the old mill", "Show the receipt"):
            page.get_by_role("button", name=choice).click()
        expect(page.get_by_role("log")).to_contain_text("You have the ring.", timeout=30_000)
        expect(page.get_by_role("log")).to_contain_text("ring? <b>")
        expect(page.locator("#pockets")).to_contain_text("8 gold, 1 lantern")
        expect(page.locator("#shelf")).not_to_contain_text("lantern")
