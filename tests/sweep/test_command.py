"""`tallytale sweep` in local processes."""

import json
import os
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from tallytale.models.endpoint import EndpointSettings
from tallytale.store.call_log import StoredCalls
from tallytale.store.store import Store
from tallytale.sweep.plan import prepare
from tallytale.sweep.task import Task, play
from tallytale.world.pack.loading import find_pack, read_pack
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import RULES_VERSION, RunSettings
from tests.support.command import COMMAND, exported, start, tallytale
from tests.support.endpoint import Response, serve
from tests.support.held_model import held_model
from tests.support.postgres import new_database
from tests.support.processes import command_line, descendants, is_running, require_proc
from tests.support.scripted import at_random
from tests.support.waiting import wait_until

TINY = ("--years", 1, "--periods", 2, "--cast", 4)


def export(*arguments):
    return tallytale("export", "--full", *arguments).stdout_bytes


def lines_of(output):
    return [json.loads(line) for line in output.splitlines()]


def run_names():
    with Store("tallytale.db") as store:
        return store.names("run")


def assert_as_if_run_alone(seed, *options):
    tallytale("run", "--seed", seed, "--db", "alone.db", *TINY, *options)
    assert export("--name", f"harbour-seed-{seed}") == export("--db", "alone.db")


def workers_of(process):
    require_proc()
    return [pid for pid in descendants(process.pid) if "spawn_main" in command_line(pid)]


def test_each_seed_is_an_ordinary_run_and_the_table_says_who_speaks():
    table = tallytale("sweep", "harbour", "--seeds", "3,1-2", "--jobs", 2, *TINY).stdout
    assert "No model is speaking" in table
    assert "No model is speaking" in Path("harbour-sweep.svg").read_text()
    rows = [line.split() for line in table.splitlines()[-7:]]
    assert rows[0] == ["seed", "alive", "inequality", "mobility", "upsets", "subjective"]
    assert [row[0] for row in rows[1:]] == ["1", "2", "3", "lowest", "median", "highest"]
    assert sorted(row[2] for row in rows[1:4]) == [row[2] for row in rows[4:]]
    for seed in (1, 2, 3):
        assert_as_if_run_alone(seed)


def test_the_figures_follow_from_the_export():
    swept = lines_of(tallytale("sweep", "sect", "--seeds", "1-3", "--years", 2, "--periods", 12, "--json").stdout)
    for line in swept:
        records = exported("--name", line["name"])
        told = [record["truth_status"] for record in records if record["type"] == "life_event"]
        chances = {record["id"]: record["chance"] for record in records if record["type"] == "roll"}
        harms = [record for record in records if record["type"] == "transaction" and record["kind"] == "harm"]
        open_harms = [harm for harm in harms if not harm.get("context", {}).get("hidden")]
        assert line["upsets"] == sum(chances.get(harm["roll"], 100) <= 40 for harm in open_harms)
        assert line["subjective"] == pytest.approx(told.count("subjective") / len(told), abs=1e-6)
        assert [year["year"] for year in line["years"]] == [0, 1, 2]
        assert (line["model"], line["years"][0]["mobility"], line["years"][0]["subjective"]) == (None, 0, None)
    assert all(any(line[name] for line in swept) for name in ("inequality", "mobility", "upsets", "subjective"))


def test_a_sweep_again_plays_only_what_is_new_and_a_key_is_kept_nowhere(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", key := "sk-never-to-be-stored")
    with serve(at_random) as server:
        options = (*TINY, "--model", "m", "--base-url", server.url, "--json")
        first = tallytale("sweep", "--seeds", 1, *options)
        asked = len(server.requests)
        assert tallytale("sweep", "--seeds", 1, *options).stdout == first.stdout
        assert len(server.requests) == asked
        assert tallytale("sweep", "--seeds", "1-2", *options).stdout.startswith(first.stdout)
    assert set(server.authorizations) == {f"Bearer {key}"}
    assert key not in first.output
    assert not any(key.encode() in path.read_bytes() for path in Path().iterdir())


@pytest.mark.parametrize(
    ("asked", "complaint"),
    [
        (("--years", 2), "with years 1, not 2"),
        (("--cast", 5), "with cast 4, not 5"),
        (("sect",), "from a different pack"),
        (("--seeds", "1-3"), "with seed 2, not 3"),
    ],
)
def test_a_run_with_other_settings_is_neither_reused_nor_changed(asked, complaint):
    tallytale("run", *TINY, "--seed", 2, "--name", "x-seed-2")
    tallytale("fork", "--year", 0, "--as", "x-seed-3", "--seed", 3)
    assert complaint in tallytale("sweep", "--name", "x", "--seeds", "1-2", *TINY, *asked, status=2).stderr
    assert run_names() == ["x-seed-2", "x-seed-3"]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (("--plot", "mine.svg"), "not the plot of a sweep"),
        (("--plot", "."), "not the plot of a sweep"),
        (("--plot", "no/folder.svg"), "no folder"),
        (("--leads", 2), "needs --model"),
        (("--model", "m", "--base-url", "nonsense"), "must be a URL"),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(options, complaint):
    Path("mine.svg").write_text("<svg/>")
    assert complaint in tallytale("sweep", "--seeds", 1, *options, status=2).stderr
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"mine.svg": "<svg/>"}


def test_the_budget_and_the_concurrency_are_for_the_whole_sweep():
    with serve(lambda request: Response(at_random(request), delay=0.05)) as server:
        options = ("--seeds", "1-3", "--jobs", 3, *TINY, "--model", "m", "--base-url", server.url, "--concurrency", 2)
        stopped = tallytale("sweep", *options, "--budget-tokens", 90, status=1)
        assert "3 of 3 seeds did not finish" in stopped.stderr
        assert len(server.requests) == 6  # of 15 tokens each
        tallytale("sweep", *options)
        assert server.most_at_once <= 2


@pytest.mark.parametrize("stop", ["ctrl-c", "kill"])
def test_a_stopped_sweep_leaves_no_process_and_goes_on(stop):
    with held_model() as model:
        arguments = [str(each) for each in ("sweep", "--seeds", "1-3", "--jobs", 2, *TINY, *model.options)]
        sweep = subprocess.Popen([*COMMAND, *arguments], stderr=subprocess.PIPE, text=True, start_new_session=True)
        model.wait_for(2, sweep)
        workers = workers_of(sweep)
        assert len(workers) == 2
        if stop == "kill":
            sweep.kill()
        else:
            os.killpg(sweep.pid, signal.SIGINT)
        _, said = sweep.communicate(timeout=300)
        assert "Traceback" not in said
        assert stop == "kill" or (sweep.returncode == 1 and "same command" in said)
        wait_until(lambda: not any(map(is_running, workers)))
        model.release.set()
        tallytale(*arguments)
        assert_as_if_run_alone(1, *model.options)


def test_a_process_that_dies_costs_one_seed_until_the_next_try():
    with held_model() as model:
        arguments = ("sweep", "--seeds", "1-3", "--jobs", 1, *TINY, *model.options)
        sweep = start(*arguments, "--json")
        model.wait_for(1, sweep)
        [worker] = workers_of(sweep)
        os.kill(worker, signal.SIGKILL)
        model.release.set()
        results, said = sweep.communicate(timeout=300)
        assert (sweep.returncode, "1 of 3 seeds did not finish" in said) == (1, True)
        assert [bool(line["error"]) for line in lines_of(results)] == [True, False, False]
        assert "Failed seeds left out: 1" in Path("harbour-sweep.svg").read_text()
        tallytale(*arguments)
        assert_as_if_run_alone(1, *model.options)


@pytest.mark.parametrize("backend", ["sqlite", "postgresql"])
def test_a_task_played_twice_at_once_is_harmless_even_if_the_model_never_repeats_itself(backend):
    location, numbers = new_database() if backend == "postgresql" else "tallytale.db", count()
    both_have_asked = threading.Barrier(2, timeout=300)

    def fickle(request):
        if (number := next(numbers)) < 2:
            both_have_asked.wait()
        return at_random(request | {"messages": [number]})

    with serve(fickle) as server, Store(location, create=True) as store, ThreadPoolExecutor(2) as pool:
        prepare(store, "x", read_pack(find_pack("harbour")).value, RunSettings(0, 1, 2, 4, "m"), [1])
        task = Task(1, "x-seed-1", location, EndpointSettings("m", server.url))
        one, other = pool.map(play, [task, task])
        assert (one.error, one) == (None, other)
        asked = len(server.requests)
        assert play(task) == one
        assert len(server.requests) == asked > StoredCalls(Run.open(store, None).stream).totals().calls
    assert "identical" in tallytale("replay", "--db", location).stdout


def test_a_worker_with_other_rules_leaves_the_run_alone():
    with Store("tallytale.db", create=True) as store:
        settings = RunSettings(1, 1, 2, 4, rules=RULES_VERSION + 1)
        run = Run.create(store, "x", read_pack(find_pack("harbour")).value, settings)
        assert "other rules" in play(Task(1, "x", "tallytale.db")).error
        assert run.last_step() == -1
