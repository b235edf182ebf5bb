import pytest

from tallytale.store.store import Store
from tests.support.worlds import Rehearsal


@pytest.fixture
def store(tmp_path):
    with Store(str(tmp_path / "rehearsal.db"), create=True) as store:
        yield store


@pytest.fixture
def rehearse(store):
    """Starts rehearsals, and audits each of them when the test is over."""
    started = []

    def start(*arguments, **settings):
        started.append(Rehearsal(store, *arguments, **settings))
        return started[-1]

    yield start
    assert [fault for rehearsal in started for fault in rehearsal.faults()] == []
