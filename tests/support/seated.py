"""A stored run with seats, played without a terminal."""

import asyncio
from contextlib import contextmanager, nullcontext

from tallytale.ledger.audit import AuditState
from tallytale.models.endpoint import Endpoint, EndpointSettings
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.runs.verify import audit_run, replay
from tallytale.world.seats.seats import Seats
from tests.support.endpoint import serve


class Sitting:
    def __init__(self, seats, wait, who):
        self.seats, self.wait = seats, wait
        self.who = [wait(seats.take(each)) for each in who]

    def turn(self, who=None):
        return self.wait(self.seats.turn(who or self.who[0]))

    def send(self, turn, move, who=None):
        self.wait(self.seats.move(who or self.who[0], turn, move))

    def move(self, move, who=None):
        """Returns the next turn."""
        self.send(self.turn(who).id, move, who)
        return self.turn(who)


@contextmanager
def sitting(run, *who, model=None):
    """`model` is a scripted handler. Whatever is played must audit and replay."""
    run = Run(run.stream)
    with serve(model) if model else nullcontext() as server, asyncio.Runner() as loop:
        endpoint = server and Endpoint(EndpointSettings("m", server.url, 60, first_wait=0.001))
        try:
            yield Sitting(Seats(Runner(run, endpoint)), loop.run, who)
        finally:
            if endpoint:
                loop.run(endpoint.aclose())
    assert list(audit_run(run, AuditState())) == []
    asyncio.run(replay(run))


def told(turn):
    return [entry.text for day in turn.news for entry in day.entries]
