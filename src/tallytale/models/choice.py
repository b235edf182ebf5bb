"""Which model a user has chosen, and how it is to be asked. Importing this costs nothing."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tallytale.models.endpoint import Endpoint
    from tallytale.models.slots import Slots

OWN_FIELDS = ("model", "messages", "stream")  # of a request, which `extra_body` may not set
CONTEXTS = (4096, 10**8)


@dataclass(frozen=True)
class ModelChoice:
    name: str | None = None
    base_url: str | None = field(default=None, repr=False)
    arbiter: str | None = None
    concurrency: int = 8
    budget_tokens: int | None = None
    timeout: float = 300
    temperature: float | None = None
    extra_body: dict[str, Any] | None = field(default=None, repr=False)
    context: int | None = None

    def endpoint(self, slots: Slots | None = None) -> Endpoint | None:
        """A new endpoint, which the caller closes, or None when no model was named."""
        if self.name is None:
            return None
        from tallytale.models.endpoint import Endpoint, EndpointSettings

        settings = EndpointSettings(self.name, self.base_url, self.timeout, self.temperature, self.extra_body)
        return Endpoint(settings, slots)

    def sharing_concurrency(self) -> Callable[[], Endpoint | None]:
        """Makes endpoints that keep to --concurrency between them."""
        from tallytale.models.slots import Slots

        return functools.partial(self.endpoint, Slots(self.concurrency) if self.name else None)
