import asyncio
import json
import random
import signal
import subprocess
import sys
import tempfile

import pytest

from tallytale import BadInput, Stopped, World
from tests.support.command import tallytale
from tests.support.endpoint import error, fill_schema, schema_of, serve

SMALL = {"years": 2, "periods": 3, "cast": 6}
FLAGS = ("--years", 2, "--periods", 3, "--cast", 6)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def export(name):
    return tallytale("export", "--full", "--db", "w.db", "--name", name).stdout_bytes


def repeating_model(request):
    return json.dumps(fill_schema(schema_of(request), random.Random(json.dumps(request["messages"]))))


def test_every_way_of_running_gives_the_commands_bytes():
    pack = "sect"
    tallytale("run", pack, *FLAGS, "--seed", 4, "--db", "w.db", "--name", "command")
    World.start(pack, seed=4, db="w.db", name="run", **SMALL).run().fork(1, "forked").run()
    World.start(pack, seed=4, db="w.db", name="extended", **SMALL | {"years": 1}).run().run(2)
    World.start(pack, seed=4, db="w.db", name="shortened", **SMALL | {"years": 9}).run(2)
    with World.start(pack, seed=4, db="w.db", name="resumed", **SMALL) as world:
        world.step()
    tallytale("resume", "--db", "w.db")

    async def in_a_notebook():
        async with await World.astart(pack, seed=4, db="w.db", name="stepped", **SMALL) as world:
            world.step()
            await world.astep()
        await (await World.aopen("w.db")).arun()

    asyncio.run(in_a_notebook())
    names = ("run", "forked", "extended", "shortened", "resumed", "stepped")
    assert [name for name in names if export(name) != export("command")] == []


def test_a_step_is_one_period_and_tells_what_happened_in_it():
    world = World.start(**SMALL)
    periods = list(iter(world.step, None))
    assert [(each["year"], each["period"]) for each in periods] == [(y, p) for y in (1, 2) for p in (1, 2, 3)]
    when = {row["id"]: (row["year"], row["period"]) for row in world.table("transactions") + world.table("claims")}
    told = [(each, happening) for each in periods for happening in each["happenings"]]
    assert told and all(when[it["id"]] == (each["year"], each["period"]) and it["text"] for each, it in told)
    assert periods == json.loads(json.dumps(periods))


def test_a_years_end_goes_with_its_last_period_and_a_run_can_be_cut_short_there():
    world = World.start(**SMALL)
    for _ in range(3):
        world.step()
    assert {row["year"] for row in world.table("memories")} == {1}
    assert world.run(1).step() is None


def test_steps_asked_for_at_once_are_each_a_period():
    async def together():
        world = await World.astart(**SMALL)
        return await asyncio.gather(*(world.astep() for _ in range(4)))

    assert sorted((each["year"], each["period"]) for each in asyncio.run(together())) == [
        (1, 1),
        (1, 2),
        (1, 3),
        (2, 1),
    ]


def test_with_no_db_nothing_is_left_once_the_world_and_its_forks_are_gone(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with World.start(**SMALL) as world:
        fork = world.fork(0)
    assert fork.step()["period"] == 1
    for closed in (world.step, lambda: world.table("ties")):
        with pytest.raises(BadInput, match="has been closed"):
            closed()
    fork.close()
    fork.close()
    assert list(tmp_path.iterdir()) == []


def test_a_what_if_is_the_commands_what_if():
    world = World.start(db="w.db", name="was", **SMALL).run()
    other = world.fork(1, "might")
    queued = other.intervene("give", character="Wilf", amount=50)
    assert (queued["year"], queued["period"]) == (2, 1) and "50 shillings" in queued["text"]
    compared = other.run().compare(world)
    assert compared["parting"]["here"]["kind"] == "windfall"
    assert compared == json.loads(tallytale("compare", "was", "--json", "--db", "w.db").stdout)
    assert world.fork(1).run().compare(world)["parting"] is None
    assert world.fork(1, seed=9).run().compare(world)["parting"]["year"] == 2


def test_a_model_plays_as_it_does_for_the_command_and_must_be_named_again():
    shape = {"years": 1, "periods": 2, "cast": 3}
    with serve(repeating_model) as server:
        options = {"model": "m", "base_url": server.url, "arbiter_model": "a", "temperature": 0.5, "leads": 2}
        flags = (f"--{key.replace('_', '-')}={value}" for key, value in (shape | options).items())
        tallytale("run", *flags, '--extra-body={"seed": 3}', "--db", "w.db", "--name", "command")
        asked = len(server.requests)
        with World.start(db="w.db", name="python", extra_body={"seed": 3}, **shape, **options) as world:
            world.run()
        sent = [json.dumps(request, sort_keys=True) for request in server.requests]
    assert asked and sorted(sent[:asked]) == sorted(sent[asked:])
    assert export("python") == export("command")
    with World.open("w.db") as world:
        assert world.table("transactions")
        with pytest.raises(BadInput, match="model='m', or with built_in=True"):
            world.run(2)
    assert World.open("w.db", built_in=True).run(2).table("holdings")[-1]["year"] == 2


def test_a_run_that_its_model_stopped_goes_on_when_the_model_is_back():
    is_down = True
    with serve(lambda request: error(401) if is_down else repeating_model(request)) as server:
        with World.start(model="m", base_url=server.url, leads=1, **SMALL) as world:
            with pytest.raises(Stopped, match="API key"):
                world.step()
            is_down = False
            assert world.step()["period"] == 1
        with pytest.raises(Stopped, match="budget"):
            World.start(model="m", base_url=server.url, budget_tokens=20, **SMALL).run()


INTERRUPTED = """
import sys, tallytale
world = tallytale.World.start(years=9000, periods=3, cast=6, db="w.db", name="broken")
try:
    print(world.step()["date"], flush=True)
    world.run()
except KeyboardInterrupt:
    count = len(world.table("transactions"))
    print(input(), count == len(world.table("transactions")))
    year = world.table("holdings")[-1]["year"] + 1
    world.run(year)
    tallytale.World.start(years=year, periods=3, cast=6, db="w.db", name="whole").run()
"""


def test_ctrl_c_stops_a_run_which_then_goes_on_as_if_unbroken():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = subprocess.Popen([sys.executable, "-c", INTERRUPTED], text=True, **pipes)
    try:
        process.stdout.readline()
        with World.open("w.db") as watched:
            while watched.table("holdings")[-1]["year"] < 2:
                assert process.poll() is None
        process.send_signal(signal.SIGINT)
        assert process.communicate("stopped\n", timeout=120) == ("stopped True\n", "")
    finally:
        process.kill()
    assert export("broken") == export("whole")


def test_importing_the_package_loads_nothing_else():
    code = "import sys, tallytale; print([name for name in sys.modules if name.startswith(('tallytale.', 'asyncio'))])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pack": "harbor"}, "harbour"),
        ({"pack": 3}, "`pack` must be text or a path"),
        ({"years": 0}, "`years` must be from 1 to 10,000"),
        ({"years": "2"}, "`years` must be a whole number"),
        ({"seed": True}, "`seed` must be a whole number"),
        ({"cast": 10**9}, "`cast` must be from"),
        ({"periods": 1.5}, "`periods` must be a whole number"),
        ({"name": 7}, "`name` must be text"),
        ({"db": "a\0b"}, "`db` holds a character"),
        ({"modle": "m"}, "no option `modle`"),
        ({"leads": 2}, "`leads` needs a `model`"),
        ({"model": " "}, "`model` is the name"),
        ({"model": "m", "timeout": float("nan")}, "`timeout` must be a finite number"),
        ({"model": "m", "temperature": 3}, "from 0 to 2"),
        ({"model": "m", "concurrency": 0}, "`concurrency` must be at least 1"),
        ({"model": "m", "extra_body": {"stream": True}}, "sets stream itself"),
        ({"model": "m", "extra_body": {"a": {1}}}, "only what JSON can"),
    ],
)
def test_a_bad_start_is_named_and_writes_nothing(options, cause, tmp_path):
    with pytest.raises(BadInput, match=cause):
        World.start(**{"db": "w.db"} | options)
    assert list(tmp_path.iterdir()) == []


def test_a_mistake_is_named_and_changes_nothing():
    world = World.start(db="w.db", name="only", **SMALL).run()
    before = export("only")
    mistakes = {
        "World.start": lambda: World("harbour"),
        "no store": lambda: World.open("absent.db"),
        "It has: only": lambda: World.open("w.db", "other"),
        "already holds": lambda: World.start(db="w.db", name="only"),
        "not both": lambda: World.open("w.db", model="m", built_in=True),
        "already in year 2": lambda: world.run(1),
        "2 whole years": lambda: world.fork(3),
        "must be a World": lambda: world.compare("only"),
        "no kind of intervention": lambda: world.intervene("bless", character="Wilf"),
        "Did you mean wilf-garbutt": lambda: world.seat("wilf-garbut"),
        "`agent` must be a function": lambda: world.seat("Wilf", agent="me"),
        "more than 0 seconds": lambda: world.seat("Wilf", agent=print, timeout=0),
    }
    for cause, mistake in mistakes.items():
        with pytest.raises(BadInput, match=cause):
            mistake()
    assert world.step() is None
    assert export("only") == before
