"""A loopback model that keeps runs waiting at their first year's end, so that a test can act in mid-run."""

import threading
from contextlib import contextmanager

from tests.support.endpoint import serve
from tests.support.scripted import at_random, role_of
from tests.support.waiting import wait_until


class HeldModel:
    def __init__(self):
        self.release = threading.Event()
        self._held = []

    def __call__(self, request):
        if role_of(request) == "distil" and not self.release.is_set():
            self._held.append(request)
            self.release.wait()
        return at_random(request)

    def wait_for(self, calls, *processes):
        def held():
            for process in processes:
                assert process.poll() is None, process.communicate()
            return len(self._held) >= calls

        wait_until(held)


@contextmanager
def held_model():
    """It plays one lead, so each run has one call waiting."""
    model = HeldModel()
    with serve(model) as server:
        model.server, model.options = server, ("--model", "m", "--base-url", server.url, "--leads", 1)
        try:
            yield model
        finally:
            model.release.set()
