"""The other sites whose pages may call the API, and what a browser must be told before it lets them."""

import re

from tallytale.errors import BadInput
from tallytale.files.wording import excerpt

PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, DELETE",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, Accept-Language, Last-Event-ID",
    "Access-Control-Max-Age": "600",
}

_ORIGIN = re.compile(r"(https?)://(\[[0-9a-f:.]+\]|[a-z0-9_.-]+)(?::([0-9]{1,5}))?/?")
_USUAL_PORT = {"http": 80, "https": 443}


def as_origin(site: str) -> str:
    """As a browser writes it."""
    if not (named := _ORIGIN.fullmatch(site.lower())) or int(named[3] or 0) > 65535:
        raise BadInput(
            f"--allow-origin takes one site in full, with no path or wildcard, such as https://game.example or "
            f"http://localhost:5173. It was given {excerpt(site)}."
        )
    scheme, host, port = named[1], named[2], int(named[3] or _USUAL_PORT[named[1]])
    return f"{scheme}://{host}" + ("" if port == _USUAL_PORT[scheme] else f":{port}")


def admitting(origin: str) -> dict[str, str]:
    return {"Access-Control-Allow-Origin": origin, "Access-Control-Expose-Headers": "Retry-After", "Vary": "Origin"}
