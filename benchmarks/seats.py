"""Engine time for a seat's period with no model: its action, all of its talk, the rest of the world, and saving.

In every other period the seat calls on someone, and talks for as long as it is let.
"""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

from tallytale.store.store import Store
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.seats.seats import Seats
from tallytale.world.setting.records import RunSettings

CAST = 16


def chosen(turn, chance):
    visits = [each for each in turn.actions if each.act == "visit"]
    if visits and turn.period % 2:
        return {"action": visits[0].id, "target": chance.choice(visits[0].targets)}
    moves = [each.move for each in turn.options if not each.move.get("carry_on")]
    return chance.choice(moves[:-2] if turn.kind == "speak" else moves)


async def measure(store, name, years):
    pack, chance = load_pack(name), random.Random(1)
    seats = Seats(Runner(Run.create(store, None, pack, RunSettings(1, years, pack.calendar.periods, CAST))))
    who = await seats.take(list(pack.characters)[1])
    periods, moves, waits, turn = defaultdict(float), Counter(), [], await seats.turn(who)
    while turn.id:
        move, started, asked = chosen(turn, chance), time.perf_counter(), turn
        await seats.move(who, turn.id, move)
        turn = await seats.turn(who)
        if asked.kind in ("act", "speak"):
            waits.append((time.perf_counter() - started) * 1000)
            periods[asked.year, asked.period] += waits[-1]
            moves[asked.year, asked.period] += 1
    with_talk = [ms for moment, ms in periods.items() if moves[moment] > 1]
    print(f"{name}: {len(periods)} periods, {len(waits)} moves, up to {max(moves.values())} in a period")
    for label, times in (("a period", list(periods.values())), ("one with talk", with_talk), ("a move", waits)):
        print(
            f"  {label}: median {statistics.median(times):.0f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.0f} ms"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Store(str(Path(folder, "seats.db")), create=True) as store:
        for name in ("harbour", "sect"):
            asyncio.run(measure(store, name, int(sys.argv[1]) if sys.argv[1:] else 3))
