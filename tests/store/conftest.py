import pytest

from tallytale.store.store import Store


@pytest.fixture(params=["sqlite"])
def location(request, tmp_path):
    """Where an empty store may be made. Every back end passes every test that takes this."""
    return str(tmp_path / f"{request.param}.db")


@pytest.fixture
def store(location):
    with Store(location, create=True) as store:
        yield store


@pytest.fixture
def stream(store):
    return store.create("run", "first", "the pack", "the settings")
