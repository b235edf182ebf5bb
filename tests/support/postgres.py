"""A real PostgreSQL server on loopback, in a temporary folder."""

import atexit
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from functools import cache
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from tests.support.programs import require
from tests.support.waiting import wait_until

USER = "teller"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as held:
        return held.getsockname()[1]


class Postgres:
    def __init__(self):
        self._programs = _programs()
        self.password = secrets.token_hex(12)
        self.port = free_port()
        self._numbers = count(1)
        # PostgreSQL will not run as root, and another user cannot enter pytest's folders.
        self._folder = Path(tempfile.mkdtemp(prefix="tallytale-postgres-"))
        self.socket_folder = str(self._folder)
        self._as_owner = {"cwd": self._folder, "stdin": subprocess.DEVNULL}
        if os.geteuid() == 0:
            shutil.chown(self._folder, "nobody")
            self._as_owner |= {"user": "nobody", "group": pwd.getpwnam("nobody").pw_gid, "extra_groups": []}
        (self._folder / "password").write_text(self.password)
        (self._folder / "password").chmod(0o644)
        options = f"-D data -U {USER} --pwfile password --auth scram-sha-256 --encoding UTF8 --no-locale --no-sync"
        made = subprocess.run([self._programs / "initdb", *options.split()], capture_output=True, **self._as_owner)
        assert made.returncode == 0, made.stderr
        self.start()

    def start(self):
        import psycopg

        sockets = f"unix_socket_directories={self.socket_folder}"
        settings = ["listen_addresses=127.0.0.1", f"port={self.port}", sockets, "fsync=off"]
        command = [self._programs / "postgres", "-D", "data", *(f"--{setting}" for setting in settings)]
        with (self._folder / "log").open("a") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log, **self._as_owner)

        def answers():
            assert self._process.poll() is None, (self._folder / "log").read_text()
            try:
                return execute(self.url("postgres"), "SELECT 1")
            except psycopg.OperationalError:
                return False

        wait_until(answers)

    def crash(self):
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(120)

    def close(self):
        self.crash()
        shutil.rmtree(self._folder)

    def url(self, database):
        return f"postgresql://{USER}:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        name = f"store{next(self._numbers)}"
        execute(self.url("postgres"), f"CREATE DATABASE {name} {options}")
        return self.url(name)


@cache
def shared_server():
    """One for each test process, started when it is first wanted."""
    server = Postgres()
    atexit.register(server.close)
    return server


def new_database(options=""):
    return shared_server().new_database(options)


def execute(url, statement):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else []


def _programs():
    require(find_spec("psycopg"), "install Tallytale with its [postgres] extra")
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    initdb = next(iter(debians), None) or shutil.which("initdb")
    require(initdb, "install PostgreSQL (Debian's `postgresql`), or put its `initdb` on PATH")
    return Path(initdb).resolve().parent
