"""One request and its response, through the `openai` SDK."""

import ssl
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx2
import msgspec
import openai

from tallytale.models.deadlines import Deadlines
from tallytale.models.responses import ServerAnswer, ServerFault, Trouble, read_error, read_success

_CONNECT_SECONDS = 5
_LARGEST_BODY = 4_000_000
# A pool looks at all its connections for every request, so many small pools cost far less than one large one.
_CALLS_PER_CLIENT = 8


class Transport:
    def __init__(self, base_url: str, key: str, timeout: float, proxy: str | None) -> None:
        parts = urlsplit(base_url)
        self._base_url = parts._replace(query="", fragment="").geturl()
        self._query = dict(parse_qsl(parts.query, keep_blank_values=True))
        self._proxy = proxy
        self._key = key or "no-key"
        self._deadlines = Deadlines(timeout)
        self._clients: list[openai.AsyncOpenAI] = []
        self._free_places: list[openai.AsyncOpenAI] = []
        self._add_client()

    async def send(self, model: str, body: dict[str, Any]) -> ServerAnswer | ServerFault:
        try:
            # A read timeout would never fire on a server that sends blank lines to keep the connection alive.
            async with self._deadlines.one():
                with self._place() as client:
                    return await _exchange(client, {"model": model} | body)
        except TimeoutError:
            return ServerFault(Trouble.HUNG, f"timed out after {self._deadlines.seconds:g} s")
        except openai.APITimeoutError:
            return ServerFault(Trouble.HUNG, f"could not connect in {_CONNECT_SECONDS} s")
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            cause = error.__cause__ or error
            trouble = Trouble.PROXY if isinstance(cause, httpx2.ProxyError) else Trouble.UNREACHABLE
            return ServerFault(trouble, str(cause) or type(cause).__name__)
        except openai.APIStatusError as error:
            return read_error(error.status_code, error.response.text, error.response.headers.get("retry-after"))

    async def aclose(self) -> None:
        for client in self._clients:
            await client.close()

    @contextmanager
    def _place(self) -> Iterator[openai.AsyncOpenAI]:
        if not self._free_places:
            self._add_client()
        client = self._free_places.pop()
        try:
            yield client
        finally:
            self._free_places.append(client)

    def _add_client(self) -> None:
        client = openai.AsyncOpenAI(
            base_url=self._base_url,
            api_key=self._key,
            default_query=self._query,
            max_retries=0,
            timeout=openai.Timeout(None, connect=_CONNECT_SECONDS),
            http_client=openai.DefaultAsyncHttpxClient(
                verify=_certificates(), follow_redirects=False, trust_env=False, proxy=self._proxy
            ),
        )
        self._clients.append(client)
        self._free_places += [client] * _CALLS_PER_CLIENT


@cache
def _certificates() -> ssl.SSLContext:
    """Shared, since loading them takes a tenth of a second."""
    return httpx2.create_ssl_context()


async def _exchange(client: openai.AsyncOpenAI, body: dict[str, Any]) -> ServerAnswer | ServerFault:
    """Bypasses the SDK's typed layer, which is slow to load and to run, and expects well-formed responses."""
    # `stream` leaves the body unread, so that its size can be capped; the server is not asked to stream.
    response: Any = await client.post(
        "/chat/completions",
        content=msgspec.json.encode(body),
        cast_to=httpx2.Response,
        stream=True,
        stream_cls=openai.AsyncStream,
    )
    received = bytearray()
    async with aclosing(response):
        async for chunk in response.aiter_bytes():
            received += chunk
            if len(received) > _LARGEST_BODY:
                return ServerFault(Trouble.GARBLED, f"a body of more than {_LARGEST_BODY:,} bytes")
    return read_success(bytes(received))
