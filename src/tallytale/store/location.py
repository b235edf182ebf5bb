"""Turns --db into a database URL, and into a label with no password."""

import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from tallytale.errors import BadInput

_FORMS = "--db takes a file name, sqlite:///FILE or postgresql://USER@HOST/DATABASE."
# Taken for a file name, these would be shown with their passwords.
_MEANT_FOR_A_SERVER = re.compile(r"^\s*postgres(ql)?(:|//)|\bpassword\s*=", re.IGNORECASE)


def url_of(location: str) -> URL:
    if not location.strip():
        raise BadInput("--db needs a file name or a URL.")
    if "://" in location:
        url = _parsed(location)
    elif _MEANT_FOR_A_SERVER.search(location):
        raise BadInput(_FORMS)
    else:
        url = URL.create("sqlite", database=str(Path(location).expanduser()))
    if url.database == ":memory:":
        raise BadInput("A store must outlast the command. Give --db a file name.")
    return url


def is_server(location: str) -> bool:
    return url_of(location).get_backend_name() == "postgresql"


def label_of(url: URL) -> str:
    if url.get_backend_name() == "sqlite":
        return url.database or ""
    return URL.create("postgresql", url.username, None, url.host, url.port, url.database).render_as_string()


def _parsed(location: str) -> URL:
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        raise BadInput("--db is neither a file name nor a database URL.") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        if location.count("@") > 1:
            raise BadInput("--db has more than one @. In a user name or password, write it as %40.")
        if not location.isprintable() or "%00" in location:
            raise BadInput("--db holds a character that no database URL has. Copy it again.")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or not url.database:
        raise BadInput(_FORMS)
    return url.set(drivername="sqlite")
