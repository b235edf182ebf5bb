"""What every request must pass before a route sees it: host, origin, rate, token and size."""

import math
import re
import secrets
import time
from collections import OrderedDict
from enum import StrEnum

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tallytale.files import MAX_BYTES
from tallytale.files.wording import excerpt
from tallytale.models.proxies import is_loopback
from tallytale.store.seat_tokens import SEAT_PREFIX
from tallytale.web import origins
from tallytale.web.refusals import HttpRefusal, language_asked
from tallytale.web.replies import API
from tallytale.web.settings import ServerSettings

SEAT = f"{API}/seat"
LARGEST_BODY = 16 * 1024
LARGEST_NPC = 8 * 1024 * 1024  # a save, with its ledger and all whom it remembers
BURST_SECONDS = 6
HEAVY = 10  # what a request that starts something counts for
MOST_CLIENTS = 10_000

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([^:\[\]]+))(?::\d+)?")
_PLAYING = ("/moves", "/hear", "/show", "/deal")
_SAFE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Role(StrEnum):
    SEAT = "seat"
    PLAYER = "player"
    KEEPER = "keeper"


class Guard:
    def __init__(self, app: ASGIApp, settings: ServerSettings) -> None:
        self._app = app
        self._settings = settings
        self._credit: OrderedDict[str, tuple[float, float]] = OrderedDict()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SAFE_HEADERS | (origins.admitting(guest) if guest else {}))
            await send(message)

        headers, is_api = Headers(scope=scope), scope["path"].startswith(API)
        guest = headers.get("origin") if is_api and headers.get("origin") in self._settings.origins else None
        try:
            if not guest:
                self._check_site(headers, scope.get("http_version"), is_api=is_api)
            self._charge(scope)
            if guest and scope["method"] == "OPTIONS":
                await Response(status_code=204, headers=origins.PREFLIGHT)(scope, receive, send_safely)
                return
            scope["role"] = self._role(headers, scope["path"]) if is_api else None
            receive = await _within_limit(headers, receive, _largest_body(scope))
        except HttpRefusal as refusal:
            await refusal.response(language_asked(headers))(scope, receive, send_safely)
            return
        await self._app(scope, receive, send_safely)

    def _check_site(self, headers: Headers, http_version: str | None, *, is_api: bool) -> None:
        """With no token, the Host header is all that tells this machine's user from a page that has rebound its DNS."""
        host = headers.get("host", "").lower()
        named = _HOST.fullmatch(host)
        if not named or not (self._settings.has_tokens or is_loopback(named[1] or named[2])):
            raise HttpRefusal(403, "not_loopback")
        if is_api and headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
            raise HttpRefusal(403, "other_site")
        # Left to itself, nginx speaks HTTP/1.0, as no browser does, and drops the name by which it was asked.
        if self._settings.has_tokens and http_version == "1.0" and is_loopback(named[1] or named[2]):
            return
        if "origin" in headers and not self._is_own(headers["origin"].lower(), host, headers):
            raise HttpRefusal(403, "other_origin", origin=excerpt(headers["origin"]), host=excerpt(host))

    def _is_own(self, origin: str, host: str, headers: Headers) -> bool:
        """A proxy may have changed Host, or cut off its port. No other site's page can set the headers read here."""
        scheme, _, site = origin.partition("://")
        if scheme not in ("http", "https") or not (named := _HOST.fullmatch(site)):
            return False
        if site == host:
            return True
        has_tokens = self._settings.has_tokens
        if not (has_tokens or is_loopback(named[1] or named[2])):
            return False
        forwarded = headers.get("x-forwarded-host", host).lower()
        return (
            headers.get("sec-fetch-site") == "same-origin"
            or site in (forwarded, f"{forwarded}:{headers.get('x-forwarded-port')}")
            # Over plain HTTP a browser sends no Sec-Fetch-Site beyond loopback. The token then vouches for the page.
            or (has_tokens and site.rpartition(":")[0] == host)
        )

    def _charge(self, scope: Scope) -> None:
        rate, now = self._settings.requests_a_minute / 60, time.monotonic()
        client, most = (scope.get("client") or ("",))[0], max(HEAVY, rate * BURST_SECONDS)
        cost = HEAVY if scope["method"] == "POST" and not scope["path"].endswith(_PLAYING) else 1
        credit, then = self._credit.pop(client, (most, now))
        credit = min(most, credit + (now - then) * rate)
        self._credit[client] = (credit - cost if credit >= cost else credit, now)
        if len(self._credit) > MOST_CLIENTS:
            self._credit.popitem(last=False)
        if credit < cost:
            wait = {"Retry-After": str(math.ceil((cost - credit) / rate))}
            raise HttpRefusal(429, "too_fast", wait, most=f"{self._settings.requests_a_minute:,}")

    def _role(self, headers: Headers, path: str) -> Role:
        """A seat's token gets no further than the seat's routes, and it is they that look it up."""
        given = token_given(headers)
        for role, token in ((Role.KEEPER, self._settings.token), (Role.PLAYER, self._settings.play_token)):
            if token and secrets.compare_digest(given.encode(), token.encode()):
                return role
        if given.startswith(SEAT_PREFIX):
            if f"{path}/".startswith(f"{SEAT}/"):
                return Role.SEAT
            raise HttpRefusal(403, "seat_only")
        if not self._settings.has_tokens:
            return Role.KEEPER
        raise HttpRefusal(401, "no_token", {"WWW-Authenticate": "Bearer"})


def token_given(headers: Headers) -> str:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    return given.strip() if scheme.lower() == "bearer" else ""


def _largest_body(scope: Scope) -> int:
    if scope["path"] == f"{API}/npcs" and scope["role"] is Role.KEEPER:
        return LARGEST_NPC
    return MAX_BYTES if scope["path"] == f"{API}/cases" else LARGEST_BODY


async def _within_limit(headers: Headers, receive: Receive, limit: int) -> Receive:
    """Reads the whole body first, since a chunked one declares no length."""
    too_large = HttpRefusal(413, "too_large", most=limit // 1024)
    declared = headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large
    body, message = bytearray(), {"type": "http.request", "more_body": True}
    while message.get("more_body"):
        message = dict(await receive())
        body += message.get("body", b"")  # type: ignore[arg-type]
        if len(body) > limit:
            raise too_large
    waiting = [message | {"body": bytes(body)}]

    async def replayed() -> Message:
        return waiting.pop() if waiting else await receive()

    return replayed
