"""Sweeps on a real Ray cluster of two nodes, with a real PostgreSQL server."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tallytale.store.store import Store
from tallytale.store.tables import metadata
from tallytale.world.runs.run import Run
from tests.support.command import start, tallytale
from tests.support.endpoint import dead_url
from tests.support.held_model import held_model
from tests.support.postgres import execute, new_database, shared_server
from tests.support.ray_cluster import two_nodes

SMALL = ("--years", 2, "--periods", 2, "--cast", 6)
KEY = "sk-the-key-of-the-workers"


def last_steps(database, seeds):
    with Store(database) as store:
        return [Run.open(store, f"harbour-seed-{seed}").last_step() for seed in seeds]


def test_a_node_killed_in_mid_run_changes_no_export():
    database, seeds = new_database(), (1, 2, 3)
    with held_model() as model, two_nodes(OPENAI_API_KEY=KEY) as cluster:
        options = ("--seeds", "1-3", "--ray", cluster.address, "--db", database, "--json")
        sweep = start("sweep", "harbour", *options, *SMALL, *model.options, **cluster.environment)
        try:
            model.wait_for(2, sweep)
            assert cluster.kill_second_node() == 1
            assert sorted(last_steps(database, seeds)) == [-1, 2, 2]  # of 6
            model.release.set()
            results, progress = sweep.communicate(timeout=600)
        finally:
            sweep.kill()
        assert sweep.returncode == 0, progress
        assert [json.loads(line)["error"] for line in results.splitlines()] == [None] * 3

        assert set(model.server.authorizations) == {f"Bearer {KEY}"}
        logs = [path.read_text(errors="replace") for path in cluster.folder.rglob("*") if path.is_file()]
        stored = [str(execute(database, f"SELECT * FROM {table}")) for table in metadata.tables]
        assert len(logs) > 10
        for secret in (KEY, shared_server().password):
            assert not any(secret in text for text in (results, progress, *logs, *stored))

        on_ray = len(model.server.requests)
        for seed in seeds:
            tallytale("run", "harbour", "--seed", seed, *SMALL, *model.options)
            swept = tallytale("export", "--full", "--db", database, "--name", f"harbour-seed-{seed}")
            assert swept.stdout_bytes == tallytale("export", "--full").stdout_bytes
        alone = len(model.server.requests) - on_ray
        assert on_ray == alone + 1  # only the call that died with the node was made again


def test_a_sqlite_file_is_refused():
    with dead_url() as url:
        refused = tallytale("sweep", "--seeds", 1, "--ray", urlsplit(url).netloc, status=2)
    assert "cannot safely share a SQLite file" in refused.stderr
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("address", ["", "local", "6379", "127.0.0.1:99999"])
def test_a_bad_address_is_refused(address):
    assert "HOST:PORT" in tallytale("sweep", "--seeds", 1, "--ray", address, "--db", new_database(), status=2).stderr


def test_a_cluster_that_is_down_is_named_before_anything_is_stored():
    database = new_database()
    with dead_url() as url:
        stopped = tallytale("sweep", "--seeds", 1, "--ray", urlsplit(url).netloc, "--db", database, status=1)
    assert "No Ray cluster answers" in stopped.stderr
    assert "There is no store" in tallytale("audit", "--db", database, status=2).stderr


def test_a_missing_ray_is_explained(monkeypatch):
    monkeypatch.setattr("tallytale.sweep.cluster.find_spec", lambda _: None)
    with dead_url() as url:
        refused = tallytale("sweep", "--seeds", 1, "--ray", urlsplit(url).netloc, "--db", new_database(), status=2)
    assert "[ray] extra" in refused.stderr
