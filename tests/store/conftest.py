import pytest

from tallytale.store.store import Store
from tests.support.postgres import new_database


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """Where an empty store may be made. Every back end passes every test that takes this."""
    return new_database() if request.param == "postgresql" else str(tmp_path / "store.db")


@pytest.fixture
def store(location):
    with Store(location, create=True) as store:
        yield store


@pytest.fixture
def stream(store):
    return store.create("run", "first", "the pack", "the settings")
