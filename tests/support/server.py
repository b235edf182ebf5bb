"""The real server, in a process of its own on loopback."""

import re
import signal
from contextlib import contextmanager

import httpx2

from tests.support.command import start


@contextmanager
def serving(database, *options, **environment):
    """Yields the server's address. Anything that it logs, such as a traceback, fails the test."""
    process = start("serve", "--port", 0, "--db", database, *options, **environment)
    try:
        announced = process.stderr.readline()
        assert announced.startswith("Serving"), announced + process.stderr.read()
        yield re.search(r"http://[^/]+", announced)[0]
    finally:
        process.send_signal(signal.SIGINT)
        _, logged = process.communicate(timeout=60)
    assert logged == ""


def client(address, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return httpx2.Client(base_url=f"{address}/api/v1", headers=headers, timeout=120, trust_env=False)
