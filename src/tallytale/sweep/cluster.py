"""Plays a sweep on a Ray cluster that is already running.

Ray's driver is a child process, because Ray records its driver's command line, where --db may hold a password,
and ends that process without a word when the cluster's head is lost.
"""

import logging
import os
import re
import socket
from collections import deque
from collections.abc import Generator, Sequence
from importlib.util import find_spec
from multiprocessing.connection import Connection
from typing import Any

from tallytale.errors import BadInput, Stopped
from tallytale.store.location import is_server
from tallytale.sweep.child import Child
from tallytale.sweep.task import SeedResult, Task, play

RETRIES = 3
_CONNECT_SECONDS = 20
_GOODBYE_SECONDS = 10
_ADDRESS = re.compile(r"([A-Za-z0-9._-]+|\[[0-9A-Fa-f:]+\]):([0-9]{1,5})")


def require_cluster(address: str, location: str) -> None:
    """Refuses what cannot work. Ray itself would keep trying a wrong address for minutes."""
    if not is_server(location):
        raise BadInput("--ray needs --db postgresql://…, because machines cannot safely share a SQLite file.")
    if not find_spec("ray"):
        raise BadInput("--ray needs Ray: install Tallytale with its [ray] extra.")
    if address == "auto":
        return
    if not (match := _ADDRESS.fullmatch(address)) or int(match[2]) > 65535:
        raise BadInput("--ray takes the HOST:PORT of a running cluster's head, or auto.")
    try:
        socket.create_connection((match[1].strip("[]"), int(match[2])), _CONNECT_SECONDS).close()
    except (OSError, UnicodeError) as error:
        raise Stopped(f"No Ray cluster answers at {address} ({error}). Start one with `ray start --head`.") from None


def play_on_ray(tasks: Sequence[Task], jobs: int, address: str) -> Generator[SeedResult, None, None]:
    """Each result as it comes. Closing this ends the driver, and Ray then ends its tasks."""
    driver, grace = Child(_drive), 0
    try:
        driver.send((tasks, jobs, address))
        for _ in tasks:
            message = driver.receive() or f"The connection to the Ray cluster at {address} was lost."
            if isinstance(message, str):
                raise Stopped(message)
            yield message
        grace = _GOODBYE_SECONDS
    finally:
        driver.stop(grace)


def _drive(pipe: Connection) -> None:
    tasks, jobs, address = pipe.recv()
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    os.dup2(2, 1)  # standard output is for results
    import ray

    try:
        ray.init(address, include_dashboard=False, log_to_driver=False, logging_level=logging.ERROR)
    except Exception as error:
        pipe.send(f"The Ray cluster at {address} could not be joined: {' '.join(str(error).split())}")
        return
    remote = ray.remote(num_cpus=1, max_retries=RETRIES)(play)
    waiting: deque[Task] = deque(tasks)
    running: dict[Any, Task] = {}
    while waiting or running:
        while waiting and len(running) < jobs:
            task = waiting.popleft()
            running[remote.remote(task)] = task
        [done], _ = ray.wait(list(running))
        task = running.pop(done)
        try:
            pipe.send(ray.get(done))
        except ray.exceptions.RayError as error:
            cause = type(getattr(error, "cause", None) or error).__name__
            advice = "Every node needs this Tallytale, and memory for its seeds."
            pipe.send(task.failed(f"Ray could not finish it ({cause}). {advice}"))
    ray.shutdown()
