"""One request and its response, through the `openai` SDK."""

import asyncio
from typing import Any

import openai

from tallytale.models.responses import Answer, Fault, Trouble, read_error, read_success

_CONNECT_SECONDS = 5
_LARGEST_BODY = 4_000_000


class Transport:
    def __init__(self, base_url: str, key: str, timeout: float) -> None:
        self._timeout = timeout
        # The SDK's HTTP library differs between its versions, so the class is taken from its own default.
        no_limits = type(openai.DEFAULT_CONNECTION_LIMITS)(max_connections=None, max_keepalive_connections=None)
        self._client = openai.AsyncOpenAI(
            base_url=base_url,
            api_key=key or "no-key",
            max_retries=0,
            timeout=openai.Timeout(None, connect=_CONNECT_SECONDS),
            http_client=openai.DefaultAsyncHttpxClient(limits=no_limits, follow_redirects=False),
        )
        self._create = self._client.chat.completions.with_streaming_response.create

    async def send(self, model: str, body: dict[str, Any]) -> Answer | Fault:
        try:
            # A read timeout would never fire on a server that sends blank lines to keep the connection alive.
            async with asyncio.timeout(self._timeout):
                return await self._exchange(model, body)
        except TimeoutError:
            return Fault(Trouble.HUNG, f"timed out after {self._timeout:g} s")
        except openai.APITimeoutError:
            return Fault(Trouble.HUNG, f"could not connect in {_CONNECT_SECONDS} s")
        except openai.APIConnectionError as error:
            return _lost_connection(error.__cause__ or error)
        except openai.APIStatusError as error:
            return read_error(error.status_code, error.response.text, error.response.headers.get("retry-after"))

    async def aclose(self) -> None:
        await self._client.close()

    async def _exchange(self, model: str, body: dict[str, Any]) -> Answer | Fault:
        received = bytearray()
        # As `extra_body`, the request skips the SDK's slow walk over its typed parameters.
        async with self._create(model=model, messages=(), extra_body=body) as response:
            try:
                async for chunk in response.iter_bytes():
                    received += chunk
                    if len(received) > _LARGEST_BODY:
                        return Fault(Trouble.GARBLED, f"a body of more than {_LARGEST_BODY:,} bytes")
            except Exception as error:  # The SDK does not wrap its HTTP library's errors once the body has begun.
                return _lost_connection(error)
        return read_success(bytes(received))


def _lost_connection(error: BaseException) -> Fault:
    return Fault(Trouble.UNREACHABLE, str(error) or type(error).__name__)
