"""What is known about model servers, read from `content/servers.yaml`."""

import json
import re
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from tallytale.files import read_bundled


class KnownServer(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    address: str | None = None
    mark: str | None = None
    thinking_off: str | None = None
    exact_schemas: bool = False


class _Known(Struct, frozen=True, forbid_unknown_fields=True):
    servers: list[KnownServer]
    switches: dict[str, str]
    phrases: dict[str, list[str]]


@cache
def _known() -> _Known:
    return msgspec.convert(read_bundled("servers.yaml"), _Known, strict=False)


@cache
def phrases(kind: str) -> re.Pattern[str]:
    return re.compile("|".join(_known().phrases[kind]), re.IGNORECASE)


@cache
def switches() -> dict[str, dict[str, Any]]:
    """The request fields that switch thinking off, by name."""
    return {name: json.loads(fields) for name, fields in _known().switches.items()}


def server_at(url: str) -> KnownServer | None:
    parts = urlsplit(url)
    address = f"{parts.hostname}:{parts.port or ''}"
    return next((each for each in _known().servers if each.address and re.search(each.address, address)), None)


def server_that_sent(body: str) -> KnownServer | None:
    return next((each for each in _known().servers if each.mark and re.search(each.mark, body, re.IGNORECASE)), None)
