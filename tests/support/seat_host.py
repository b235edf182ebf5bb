"""The keeper of a real server, and the guests in its seats."""

from contextlib import contextmanager
from itertools import count

from tallytale.store.store import Store
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import RunSettings
from tests.support import endpoint
from tests.support.scripted import script
from tests.support.server import client, serving
from tests.support.worlds import small_pack

KEEPER, PLAYER = "k" * 20, "p" * 20


class Host:
    """The keeper of a server."""

    def __init__(self, database, address, api):
        self.database, self.address, self.api, self._numbers = database, address, api, count()

    def run(self, name=None, pack=None, seed=1, years=1, periods=3, cast=3, **settings):
        name = name or f"quarry-{next(self._numbers)}"
        with Store(str(self.database)) as store:
            Run.create(store, name, pack or small_pack(), RunSettings(seed, years, periods, cast, **settings))
        return name

    def take(self, run, who):
        taken = self.api.post(f"runs/{run}/seats", json={"character": who})
        assert taken.status_code == 201, taken.text
        return Guest(self.api, taken.json()["token"])

    def waits_for(self, run):
        state = self.api.get(f"runs/{run}").json()
        assert state["problem"] is None
        return [each["id"] for each in state["waits_for"]]


class Guest:
    def __init__(self, api, token):
        self.api, self.token = api, token

    def request(self, method, path, **options):
        return self.api.request(method, path, headers={"Authorization": f"Bearer {self.token}"}, **options)

    def look(self):
        return self.request("GET", "seat")

    def send(self, turn, move):
        return self.request("POST", "seat/moves", json={"turn": turn, "move": move})


@contextmanager
def modelled_host(database):
    """A server with tokens, and a model that does as the host's `handle` says."""
    with endpoint.serve(lambda request: host.handle(request)) as model:
        options = ("--token", KEEPER, "--play-token", PLAYER, "--model", "served", "--base-url", model.url)
        with serving(database, *options, "--rate-limit", 600_000) as address, client(address, KEEPER) as api:
            host = Host(database, address, api)
            host.handle = script()
            yield host
