"""The commands on a real PostgreSQL server, and what can go wrong with one."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import quote, urlsplit

import pytest
from sqlalchemy import insert

from tallytale.errors import Stopped
from tallytale.store.store import Store
from tallytale.store.stream import Row
from tallytale.store.tables import commits
from tests.support.command import start, tallytale
from tests.support.endpoint import dead_url, serve
from tests.support.held_model import held_model
from tests.support.postgres import Postgres, execute, new_database, shared_server
from tests.support.scripted import at_random
from tests.support.server import client, serving

SMALL = ("--years", 1, "--periods", 3, "--cast", 6)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def filled(url, dead, **more):
    server = shared_server()
    return url.format(
        server=f"127.0.0.1:{server.port}",
        dead=urlsplit(dead).netloc,
        socket=f"{quote(server.socket_folder, safe='')}:{server.port}",
        folder=server.socket_folder,
        port=server.port,
        password=server.password,
        **more,
    )


def export(database):
    return tallytale("export", "--full", "--db", database).stdout_bytes


@pytest.mark.parametrize(("pack", "options"), [("harbour", ""), ("sect", "ENCODING SQL_ASCII TEMPLATE template0")])
def test_every_command_on_a_world_answers_as_it_does_on_sqlite(pack, options):
    def answers(database):
        def ask(*arguments, **more):
            result = tallytale(*arguments, "--db", database, **more)
            assert shared_server().password not in result.output
            return result.stdout_bytes

        yield ask("run", pack, *SMALL)
        yield ask("resume", "--years", 2)
        yield ask("fork", "--year", 1, "--as", "半山 100%", "--seed", 9)
        for command in ("resume", "audit", "replay", "chronicle", "rumours"):
            yield ask(command)
        yield ask("why", "T40")
        yield (lines := ask("export", "--full"))
        who = json.loads(lines.splitlines()[0])["id"]
        yield ask("life", who, "--year", 1)
        yield ask("interview", who, "--trace", input=f"ask {who} What happened?\n")

    assert list(answers(new_database(options))) == list(answers("tallytale.db"))


def test_a_game_with_nul_in_its_moves_is_saved_and_goes_on_as_it_does_on_sqlite():
    def played(database):
        for moves in ("search corridor\nask prop-master Where\0 were you?\n", "ask prop-master Where were you?\n"):
            yield tallytale("play", "--trace", "--name", "mine", "--db", database, input=moves).stdout

    assert "prop-master" in (on_server := list(played(new_database())))[1]
    assert on_server == list(played("tallytale.db"))


def test_a_model_that_sends_nul_is_recorded_and_replayed():
    database = new_database()
    with serve(lambda request: at_random(request).replace("quay", "\\u0000").replace("rope", "\0")) as server:
        for place in (database, "tallytale.db"):
            tallytale("run", *SMALL, "--db", place, "--model", "m", "--base-url", server.url)
    assert "identical" in tallytale("replay", "--db", database).stdout
    assert export(database) == export("tallytale.db")


def test_the_server_answers_as_it_does_on_sqlite():
    paths = ["fortunes", "accounts", "years/1", "years/1/periods/2", "years/1/ties", "transactions/T40"]
    paths += ["transactions/T%00", "rumours/%00", "characters/%00", f"years/{2**70}"]

    def answers(database):
        tallytale("run", *SMALL, "--db", database)
        with serving(database) as address, client(address) as api, ThreadPoolExecutor(20) as pool:
            game = api.post("games", json={"case": "theatre"}).json()["id"]
            moves = [{"line": "ask prop-master Where\0?"}, {"line": "search corridor"}]
            yield [api.post(f"games/{game}/moves", json=move).status_code for move in moves]
            yield [api.get(path).status_code for path in ("runs/a%00b", f"games/{game}/events?after={2**40}")]
            yield from pool.map(lambda path: api.get(f"runs/run-1/{path}").json(), paths * 2)

    assert list(answers(new_database())) == list(answers("tallytale.db"))


def test_two_writers_of_one_run_leave_what_one_would():
    database = new_database()
    with held_model() as model:
        first = start("run", *SMALL, *model.options, "--db", database)
        model.wait_for(1, first)
        second = start("resume", *model.options, "--db", database)
        model.wait_for(2, first, second)
        model.release.set()
        for writer in (first, second):
            said = writer.communicate(timeout=300)
            assert writer.returncode == 0, said
        tallytale("run", *SMALL, *model.options)
    assert export(database) == export("tallytale.db")


def test_a_crash_of_the_server_stops_a_run_and_loses_nothing():
    with closing(Postgres()) as postgres, held_model() as model:
        database = postgres.new_database()
        writer = start("run", *SMALL, *model.options, "--db", database)
        model.wait_for(1, writer)
        postgres.crash()
        model.release.set()
        _, said = writer.communicate(timeout=300)
        assert (writer.returncode, "tallytale resume" in said) == (1, True)
        assert "Traceback" not in said and postgres.password not in said
        postgres.start()
        tallytale("resume", *model.options, "--db", database)
        tallytale("run", *SMALL, *model.options)
        assert export(database) == export("tallytale.db")


def test_a_writer_that_falls_silent_does_not_hold_its_run_for_ever(monkeypatch):
    with Store(new_database(), create=True) as store:
        stream = store.create("run", "first", "", "")
        monkeypatch.setattr("tallytale.store.database.SILENT_WRITER_SECONDS", 1)
        with pytest.raises(Stopped), store.database.writing() as silent:
            monkeypatch.undo()
            silent.execute(insert(commits).values(run_id=stream.id, step=0, last_seq=0, digest="", head=""))
            stream.commit(0, [Row("diary", "kept")])
        assert list(stream.read()) == [(0, "kept")]


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("postgresql://teller:hunter2@{server}/postgres", "password authentication failed"),
        ("postgres://teller@{server}/postgres?password=hunter2", "password authentication failed"),
        ("postgresql://teller:hunter2@{dead}/postgres", "refused"),
        ("postgresql://teller:a@hunter2@{server}/postgres", "%40"),
        ("postgresql://teller:hunter2%00@{server}/postgres", "character"),
        ("postgresql://teller:hunter2/postgres", "neither a file name nor"),
        ("postgresql://teller:hunter2@{server}/postgres?colour=red", "colour"),
        ("postgresql://teller:hunter2@/postgres?host=127.0.0.1&port=x", "hosts and ports"),
        ("postgresql:/teller:hunter2@{server}/postgres", "takes a file name"),
        ("postgresql://teller:hunter2@{dead},{server}/postgres", "password authentication failed"),
        ("postgresql://teller:hunter2@{dead},{dead}/postgres", "refused"),
        ("postgresql://teller:hunter2@{dead},127.0.0.1:x/postgres", "neither a file name nor"),
        ("postgresql://teller:hunter2@{socket}/postgres", "password authentication failed"),
        ("postgresql://teller:hunter2@{socket}/postgres?port=1,2", "hosts and ports"),
        ("postgresql://{server}/postgres?password=a@hunter2", "out of place"),
        ("postgresql://teller@{server}/postgres&password=hunter2", "out of place"),
        ("postgresql://teller@{server}/postgres?sslmode=disable?password=hunter2", "out of place"),
        ("host=127.0.0.1 password=hunter2", "takes a file name"),
    ],
)
def test_a_url_that_does_not_work_is_explained_without_its_password(url, complaint):
    with dead_url() as dead:
        url = filled(url, dead)
        said = tallytale("run", "--db", url, status=2).output
    assert complaint in said
    assert "hunter2" not in said


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("teller:{password}@{dead},{server}/{name}", "teller@{dead},{server}"),
        ("teller:{password}@{server},{dead}/{name}?target_session_attrs=read-write", "teller@{server},{dead}"),
        ("teller:{password}@{dead},[::ffff:127.0.0.1]:{port}/{name}", "teller@{dead},[::ffff:127.0.0.1]:{port}"),
        ("teller:{password}@127.0.0.1,127.0.0.1/{name}?port={port}", "teller@{server},{server}"),
        ("teller:{password}@/{name}?host={dead}&host={server}", "teller@{dead},{server}"),
        ("teller:{password}@{socket}/{name}", "teller@{socket}"),
        ("teller:{password}@{dead},{socket}/{name}", "teller@{dead},{socket}"),
        ("teller:{password}@:{port}/{name}?host={folder}", "teller@{socket}"),
        ("/{name}?host={folder}&port={port}&user=teller&password={password}", "{socket}"),
    ],
)
def test_several_hosts_or_a_socket_reach_the_store_and_are_shown_without_the_password(url, shown):
    database = new_database()
    name = database.rpartition("/")[2]
    with dead_url() as dead:
        url, shown = filled(f"postgresql://{url}", dead, name=name), filled(shown, dead)
        with Store(url, create=True) as store:
            store.create("game", "kept", "", "")
        said = tallytale("audit", "--db", url, status=2).output
    assert said == f"postgresql://{shown}/{name} holds no run yet.\n"
    assert execute(database, "SELECT name FROM runs") == [("kept",)]


def test_looking_for_a_store_does_not_make_one():
    database = new_database()
    assert "There is no store at postgresql://teller@127.0.0.1" in tallytale("audit", "--db", database, status=2).stderr
    assert execute(database, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


def test_a_database_is_shared_with_another_program_unless_names_clash():
    shared, clashing = new_database(), new_database()
    execute(shared, "CREATE TABLE recipes (name text)")
    execute(clashing, "CREATE TABLE calls (number text)")
    tallytale("run", *SMALL, "--db", shared)
    assert "another program's table 'calls'" in tallytale("run", "--db", clashing, status=2).stderr


def test_a_database_that_cannot_hold_chinese_is_refused():
    database = new_database("ENCODING LATIN1 TEMPLATE template0")
    assert "LATIN1" in tallytale("run", "--db", database, status=2).stderr


def test_a_missing_driver_is_explained(monkeypatch):
    database = new_database()
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "[postgres] extra" in tallytale("run", "--db", database, status=2).stderr
