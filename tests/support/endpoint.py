"""An OpenAI-compatible server on loopback that behaves as well or as badly as a test asks."""

import json
import random
import socket
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit

Request = dict[str, Any]

_WORDS = ("quay", "rope", "tide", "lamp", "debt", "salt", "gull", "rain")


@dataclass(frozen=True)
class Response:
    content: Any = None
    finish_reason: str = "stop"
    message: Mapping[str, Any] = field(default_factory=dict)
    """More fields for the message, such as `reasoning_content`."""
    usage: Mapping[str, Any] | None = field(default_factory=lambda: {"prompt_tokens": 10, "completion_tokens": 5})
    envelope: Mapping[str, Any] = field(default_factory=dict)
    """More fields for the body, such as `system_fingerprint`."""
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    body: bytes | str | None = None
    """Sent as it is, in place of a completion."""
    delay: float = 0
    hang: bool = False
    trickle: bool = False
    """Blank lines for ever."""
    drop: bool = False
    """Close the connection without a word."""
    truncate: bool = False
    """Close the connection half way through the body."""

    def encoded(self) -> bytes:
        if self.body is not None:
            return self.body.encode() if isinstance(self.body, str) else self.body
        message = {"role": "assistant", "content": self.content, **self.message}
        choice = {"index": 0, "message": message, "finish_reason": self.finish_reason}
        return json.dumps(
            {"object": "chat.completion", "choices": [choice], "usage": self.usage, **self.envelope}
        ).encode()


Handler = Callable[[Request], str | Response]


def error(status: int, message: str = "Something went wrong", headers: Mapping[str, str] | None = None) -> Response:
    return Response(status=status, headers=headers or {}, body=json.dumps({"error": {"message": message}}))


def in_turn(*responses: str | Response) -> Handler:
    """Gives these responses in order, and then the last one again and again."""
    remaining = iter(responses)
    return lambda _request: next(remaining, responses[-1])


def schema_of(request: Request) -> dict[str, Any] | None:
    return request.get("response_format", {}).get("json_schema", {}).get("schema")


def fill_schema(schema: Mapping[str, Any], rng: random.Random) -> Any:
    """A random value that fits the schema."""
    if "enum" in schema:
        return rng.choice(schema["enum"])
    if "anyOf" in schema:
        return fill_schema(rng.choice(schema["anyOf"]), rng)
    match schema["type"]:
        case "object":
            return {name: fill_schema(part, rng) for name, part in schema["properties"].items()}
        case "array":
            least = schema.get("minItems", 0)
            length = rng.randint(least, schema.get("maxItems", least + 3))
            return [fill_schema(schema["items"], rng) for _ in range(length)]
        case "string":
            return " ".join(rng.choices(_WORDS, k=rng.randint(1, 6)))[: schema.get("maxLength")]
        case "integer":
            low = schema.get("minimum", min(0, schema.get("maximum", 0)))
            return rng.randint(low, schema.get("maximum", low + 100))
        case "boolean":
            return rng.random() < 0.5
        case "null":
            return None
    raise ValueError(f"cannot fill {schema}")


class Server(ThreadingHTTPServer):
    """The handler runs on many threads at once."""

    request_queue_size = 1024

    def __init__(self, handler: Handler) -> None:
        super().__init__(("127.0.0.1", 0), _Connection)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.handler = handler
        self.requests: list[Request] = []
        self.authorizations: list[str | None] = []
        self.paths: list[str] = []
        self.most_at_once = 0
        self.handler_errors: list[Exception] = []
        self.closing = threading.Event()
        self._lock = threading.Lock()
        self._at_once = 0
        self._sockets: list[socket.socket] = []

    def process_request(self, request: Any, client_address: Any) -> None:
        self._sockets.append(request)
        super().process_request(request, client_address)

    @contextmanager
    def attending(self, request: Request, authorization: str | None) -> Iterator[None]:
        with self._lock:
            self.requests.append(request)
            self.authorizations.append(authorization)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            yield
        finally:
            with self._lock:
                self._at_once -= 1

    def stop(self) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()
        for connection in self._sockets:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Connection(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # Clients that time out or are killed hang up at any point.
        with suppress(OSError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keeps the access log out of test output."""

    def do_POST(self) -> None:
        length = int(self.headers["Content-Length"])
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionResetError
        self.server.paths.append(self.path)
        if urlsplit(self.path).path != "/v1/chat/completions":
            self._send(error(404, "No such page"))
            return
        if self.headers["Content-Type"] != "application/json":
            self._send(error(415, "The body must be marked as JSON"))
            return
        request = json.loads(body)
        with self.server.attending(request, self.headers["Authorization"]):
            response = self._response_to(request)
            self.server.closing.wait(None if response.hang else response.delay)
        self._send(response)

    def _response_to(self, request: Request) -> Response:
        try:
            response = self.server.handler(request)
        except Exception as mistake:
            self.server.handler_errors.append(mistake)
            return error(404, f"The test's handler raised {mistake!r}")
        return Response(response) if isinstance(response, str) else response

    def _send(self, response: Response) -> None:
        self.close_connection = response.hang or response.drop or response.trickle or response.truncate
        if response.hang or response.drop:
            return
        body = response.encoded()
        framing = {"Transfer-Encoding": "chunked"} if response.trickle else {"Content-Length": str(len(body))}
        headers = {"Content-Type": "application/json", **framing, **response.headers}
        lines = [f"HTTP/1.1 {response.status} Mock", *(f"{name}: {value}" for name, value in headers.items())]
        head = ("\r\n".join(lines) + "\r\n\r\n").encode()
        if not response.trickle:
            self.wfile.write(head + (body[: len(body) // 2] if response.truncate else body))
            return
        self.wfile.write(head)
        while not self.server.closing.wait(0.02):
            self.wfile.write(b"1\r\n\n\r\n")


@contextmanager
def serve(handler: Handler) -> Iterator[Server]:
    """An exception in the handler is raised again here, so that it cannot pass for a fault of the server."""
    server = Server(handler)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield server
    finally:
        server.stop()
        if server.handler_errors:
            raise server.handler_errors[0]


@contextmanager
def dead_url() -> Iterator[str]:
    """A loopback address that refuses connections. The port is held, so nothing else can take it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/v1"
