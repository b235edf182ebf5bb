"""The server's settings, which no request can change."""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from tallytale.errors import BadInput
from tallytale.models.endpoint import Endpoint
from tallytale.models.proxies import is_loopback
from tallytale.world.setting.records import RunSettings

SHORTEST_TOKEN = 16


@dataclass(frozen=True)
class Models:
    name: str | None = None
    arbiter: str | None = None
    concurrency: int = 8
    budget_tokens: int | None = None  # for each run and each game
    connect: Callable[[], Endpoint | None] = lambda: None
    context: int | None = None  # for the runs that it starts or resumes

    def playing(self, settings: RunSettings) -> RunSettings:
        """A run's settings once these models play it."""
        return replace(settings, model=self.name, arbiter_model=self.arbiter, context=self.context or settings.context)


@dataclass(frozen=True)
class ServerSettings:
    host: str = "127.0.0.1"
    token: str | None = field(default=None, repr=False)
    play_token: str | None = field(default=None, repr=False)
    author: bool = False
    requests_a_minute: int = 12_000
    models: Models = Models()
    origins: frozenset[str] = frozenset()  # of other sites whose pages may call the API

    def __post_init__(self) -> None:
        if not (self.has_tokens or is_loopback(self.host)):
            raise BadInput(
                "Listening beyond loopback needs a token. Set TALLYTALE_TOKEN, TALLYTALE_PLAY_TOKEN or both."
            )
        if self.origins and not self.has_tokens:
            raise BadInput("--allow-origin needs a token. Set TALLYTALE_TOKEN, TALLYTALE_PLAY_TOKEN or both.")
        for token in (token for token in (self.token, self.play_token) if token is not None):
            if len(token) < SHORTEST_TOKEN or not all("!" <= character <= "~" for character in token):
                raise BadInput(f"A token needs at least {SHORTEST_TOKEN} ASCII characters, and no spaces.")
        if self.token and self.token == self.play_token:
            raise BadInput("The token for playing must differ from the token that opens everything.")

    @property
    def has_tokens(self) -> bool:
        return self.token is not None or self.play_token is not None
