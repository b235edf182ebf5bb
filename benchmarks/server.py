"""The server with no model: fifty players at once, and every view of a short and a long run."""

import asyncio
import json
import random
import statistics
import tempfile
import time
import uuid
from pathlib import Path

from benchmarks.measure import cost_of
from tallytale.mystery.case.loading import load_case
from tests.support.server import client, serving

PLAYERS = 50
MOVES = 30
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
        for years in (5, 50):
            cost_of("run", "--years", years, "--name", years, "--db", database)
        with serving(database, "--rate-limit", 10**6) as address, client(address) as api:
            for years in (5, 50):
                views(api, years, years)
            for pause in (0.5, 0):
                asyncio.run(crowd(api, pause))
