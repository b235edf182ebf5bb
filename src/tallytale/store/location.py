"""Turns --db into a database URL, and into a label with no password."""

import re
from itertools import chain, zip_longest
from pathlib import Path
from urllib.parse import quote, unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from tallytale.errors import BadInput

_FORMS = "--db takes a file name, sqlite:///FILE or postgresql://USER@HOST/DATABASE."
# Taken for a file name, these would be shown with their passwords.
_MEANT_FOR_A_SERVER = re.compile(r"^\s*postgres(ql)?(:|//)|\bpassword\s*=", re.IGNORECASE)
_PASSWORD_SETTING = re.compile(r"password\s*=", re.IGNORECASE)
_SERVER_URL = re.compile(r"(postgres(?:ql)?(?:\+\w+)?://(?:[^:/]*(?::[^@]*)?@)?)([^/?]*)(.*)", re.DOTALL)
_HOST_AND_PORT = re.compile(r"(?:\[([^\]]+)\]|([^:\[\]]*))(?::([0-9]*))?")
_NOT_A_URL = "--db is neither a file name nor a database URL."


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
    hosts, ports = _setting(url, "host"), _setting(url, "port")
    places = (
        (f"[{host}]" if host.count(":") > 1 else host.replace("/", "%2F")) + (f":{port}" if port else "")
        for host, port in zip_longest(hosts, ports, fillvalue="")
    )
    user = f"{quote(url.username, safe='')}@" if url.username else ""
    return f"postgresql://{user}{','.join(places)}/{url.database or ''}"


def _parsed(location: str) -> URL:
    if parts := _SERVER_URL.fullmatch(location):
        return _server_url(*parts.groups())
    url = _made(location)
    if url.get_backend_name() != "sqlite" or not url.database:
        raise BadInput(_FORMS)
    return url.set(drivername="sqlite")


def _made(location: str) -> URL:
    try:
        return make_url(location)
    except (ArgumentError, ValueError):
        raise BadInput(_NOT_A_URL) from None


def _server_url(start: str, places: str, rest: str) -> URL:
    location = start + places + rest
    if location.count("@") > 1:
        raise BadInput("--db has more than one @. In a user name or password, write it as %40.")
    if not location.isprintable() or "%00" in location:
        raise BadInput("--db holds a character that no database URL has. Copy it again.")
    url = _made(start + rest).set(drivername="postgresql+psycopg")
    settings = [(key, *values) for key, values in url.normalized_query.items() if not key.endswith("password")]
    # A slip of punctuation would put the password in a part that is shown.
    shown = (start.partition("?")[2], unquote(places), url.database or "", *chain(*settings))
    if any(map(_PASSWORD_SETTING.search, shown)):
        raise BadInput("--db has a password out of place. Put it after ? or &, and write any @ in it as %40.")
    return _with_hosts(url, places)


def _with_hosts(url: URL, places: str) -> URL:
    """SQLAlchemy takes several hosts, or a socket's folder, only as parameters. As in libpq, those given there win."""
    found = [_HOST_AND_PORT.fullmatch(place) for place in places.split(",")]
    if not all(found):
        raise BadInput(_NOT_A_URL)
    hosts = [unquote(place[1] or place[2]) for place in found if place]
    ports = [place[3] or "" for place in found if place]
    if given := _setting(url, "host"):
        if any(host.count(":") == 1 for host in given):  # SQLAlchemy's own form, host=HOST:PORT
            return url
        hosts = given
    ports = _setting(url, "port") or ports
    ports = ports * len(hosts) if len(ports) == 1 else ports
    lists = {key: ",".join(values) for key, values in (("host", hosts), ("port", ports)) if any(values)}
    return url.update_query_dict(lists)


def _setting(url: URL, key: str) -> list[str]:
    return [each for value in url.normalized_query.get(key, ()) for each in value.split(",")]
