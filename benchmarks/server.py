"""The server with no model: fifty players at once, one beside heavy requests, and every view of two runs."""

import asyncio
import json
import random
import statistics
import sys
import tempfile
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.large_case import chain_case
from benchmarks.measure import cost_of
from tallytale.mystery.case.loading import load_case
from tests.support.server import client, serving

PLAYERS = 50
MOVES = 30
OTHERS = 2
VIEWS = (
    "",
    "/setting",
    "/years/{year}",
    "/years/{year}/periods/20",
    "/years/{year}/ties?believer=Wilf",
    "/years/{year}/rumours",
    "/characters/{who}",
    "/characters/{who}/years/{year}",
    "/transactions/T3000",
    "/fortunes",
    "/accounts",
)


async def play(port, game, lines, pause):
    """A bare client, since a full one would take as much of the machine as the server does."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    chance, waits = random.Random(game), []
    for line in chance.choices(lines, k=MOVES):
        await asyncio.sleep(chance.uniform(0, 2 * pause))
        body, started = json.dumps({"line": line}), time.perf_counter()
        head = f"POST /api/v1/games/{game}/moves HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        writer.write(f"{head}Idempotency-Key: {uuid.uuid4()}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        headers = (await reader.readuntil(b"\r\n\r\n")).decode()
        await reader.readexactly(int(headers.split("content-length: ")[1].split()[0]))
        waits.append((time.perf_counter() - started) * 1000)
    writer.close()
    return waits


async def crowd(api, pause):
    case = load_case("theatre")
    lines = [f"ask {who} what about {fact.cues[0]}?" for who in case.suspects for fact in case.facts.values()]
    lines += [f"search {place}" for place in case.places]
    games = [api.post("games", json={"case": "theatre"}).json()["id"] for _ in range(PLAYERS)]
    started = time.perf_counter()
    played = await asyncio.gather(*(play(api.base_url.port, game, lines, pause) for game in games))
    waits, seconds = [wait for each in played for wait in each], time.perf_counter() - started
    lost = sum(MOVES - api.get(f"games/{game}").json()["board"]["turn"] for game in games)
    p95 = statistics.quantiles(waits, n=20)[-1]
    rate = len(waits) / seconds
    print(f"{PLAYERS} players, {pause} s between moves: p95 {p95:.0f} ms, {rate:.0f} moves a second, {lost} lost")


def beside(address, label, request):
    """One player's moves, while others each repeat a request."""
    has_begun, is_over = threading.Event(), threading.Event()

    def repeat(number):
        with client(address) as api:
            while not is_over.is_set():
                try:
                    request(api, number)
                finally:
                    has_begun.set()

    with client(address) as api, ThreadPoolExecutor(OTHERS) as pool:
        game = api.post("games", json={"case": "theatre"}).json()["id"]
        api.post(f"games/{game}/moves", json={"line": "ask doorman who came in?"})
        others = [pool.submit(repeat, number) for number in range(OTHERS)]
        has_begun.wait()
        waits = asyncio.run(play(api.base_url.port, game, ["ask doorman who came in?", "search lodge"], 0.05))
        is_over.set()
    for other in others:
        other.result()
    print(f"A move beside {label}: median {statistics.median(waits):.0f} ms, slowest {max(waits):.0f} ms")


def beside_a_large_case(address, api):
    text = chain_case(200, 30)
    case = api.post("cases", content=text).json()["id"]
    games = [api.post("games", json={"case": case}).json()["id"] for _ in range(OTHERS)]

    def hint(api, number):
        api.post(f"games/{games[number]}/moves", json={"verb": "hint"}).raise_for_status()

    beside(address, "nothing", lambda *_: time.sleep(0.1))
    beside(address, "hints on a large case", hint)
    beside(address, "uploads of it", lambda api, _: api.post("cases", content=text).raise_for_status())


def views(api, name, years):
    who = max(api.get(f"runs/{name}/years/{years}").json()["standings"], key=lambda each: each["alive"])["id"]
    took = {
        view: api.get(f"runs/{name}{view.format(year=years, who=who)}").raise_for_status().elapsed.total_seconds()
        for view in VIEWS
    }
    slowest = max(took, key=took.get)
    print(f"{years} years: the slowest view is {slowest or 'the state'}, at {took[slowest] * 1000:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "store.db")
        lengths = () if "--large-case" in sys.argv else (5, 50)
        for years in lengths:
            cost_of("run", "--years", years, "--name", years, "--db", database)
        with serving(database, "--rate-limit", 10**6) as address, client(address) as api:
            beside_a_large_case(address, api)
            if not lengths:
                sys.exit()
            beside(address, "audits of 50 years", lambda api, _: api.post("runs/50/audit").raise_for_status())
            for years in lengths:
                views(api, years, years)
            for pause in (0.5, 0):
                asyncio.run(crowd(api, pause))
