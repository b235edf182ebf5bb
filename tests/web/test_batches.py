"""Quick work, done in a row beside the loop."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from tallytale.web.batches import Batches


def run(play):
    with ThreadPoolExecutor(3) as threads:
        return asyncio.run(asyncio.wait_for(play(Batches(threads)), 30))


def test_each_gets_its_own_result_or_failure():
    async def play(batches):
        return await asyncio.gather(*(batches.do(lambda n=n: 6 // n) for n in (1, 0, 2, 3)), return_exceptions=True)

    first, failed, *rest = run(play)
    assert (first, type(failed), rest) == (6, ZeroDivisionError, [3, 2])


def test_slow_work_holds_up_neither_its_batch_nor_a_later_one():
    async def play(batches):
        gate = threading.Event()
        slow = asyncio.ensure_future(batches.do(lambda: gate.wait(20)))
        beside = await asyncio.gather(*(batches.do(lambda n=n: n) for n in range(3)))
        later = await batches.do(lambda: 3)
        gate.set()
        return beside, later, await slow

    assert run(play) == ([0, 1, 2], 3, True)
