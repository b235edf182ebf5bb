"""Engine time for a typed question, saving included, and the bytes stored, over 2,000 moves with no model."""

import asyncio
import statistics
import tempfile
import time
from itertools import cycle, product
from pathlib import Path

from tallytale.mystery.case.loading import load_case
from tallytale.mystery.play.events import event
from tallytale.mystery.play.saved import SavedGame
from tallytale.mystery.play.typed_moves import read_move
from tallytale.store.store import Store

WINDOW = 10


async def measure(store, name):
    saved = SavedGame.create(store, None, load_case(name))
    game = saved.game()
    case, times = game.case, []
    for place in game.progress.places:
        await game.play(read_move(case, game.progress, f"search {place}"))
    questions = cycle(product(case.facts.values(), case.suspects))
    while game.progress.turn < 2000:
        fact, who = next(questions)
        started = time.perf_counter()
        line = f"ask {who} {' '.join(fact.cues[:2])} {fact.topic}?"
        turn = await game.play(read_move(case, game.progress, line))
        event(case, game.progress, turn)
        times.append((turn.number, (time.perf_counter() - started) * 1000))
    early, late = (statistics.median(ms for number, ms in times if 0 <= number - at < WINDOW) for at in (10, 1000))
    print(f"{name}: {early:.1f} ms at turn 10, {late:.1f} ms at turn 1,000 (medians of {WINDOW} questions)")
    print(f"  {sum(len(body.encode()) for _, body in saved.stream.read()) // game.progress.turn} bytes stored a move")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Store(str(Path(folder, "games.db")), create=True) as store:
        for name in ("theatre", "theatre-zh"):
            asyncio.run(measure(store, name))
