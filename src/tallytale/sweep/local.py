"""Plays a sweep in this machine's processes. Unlike a pool, it loses only one seed when one of them dies."""

import os
from collections import deque
from collections.abc import Generator, Sequence
from multiprocessing.connection import Connection, wait

from tallytale.sweep.child import Child
from tallytale.sweep.task import SeedResult, Task, play


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_locally(tasks: Sequence[Task], jobs: int) -> Generator[SeedResult, None, None]:
    """Each result as it comes. Closing this stops every process."""
    waiting = deque(tasks)
    idle: list[Child] = []
    busy: dict[Child, Task] = {}
    try:
        while waiting or busy:
            while waiting and len(busy) < jobs:
                child = idle.pop() if idle else Child(_serve)
                busy[child] = waiting.popleft()
                child.send(busy[child])
            ready = wait([child.pipe for child in busy])
            for child in [child for child in busy if child.pipe in ready]:
                if result := child.receive():
                    idle.append(child)
                else:
                    child.stop()
                    result = busy[child].failed("Its process died, perhaps for lack of memory.")
                del busy[child]
                yield result
    finally:
        for child in (*busy, *idle):
            child.stop()


def _serve(pipe: Connection) -> None:
    while True:
        pipe.send(play(pipe.recv()))
