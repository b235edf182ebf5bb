"""Outside programs, which a bare machine may lack and CI must have."""

import os
from typing import Literal, NamedTuple

import pytest


class RealServer(NamedTuple):
    url: str
    model: str


def require(condition: object, reason: str) -> None:
    """Skips the test, except in CI, where a skip would hide that nothing was tested."""
    if condition:
        return
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def real_server(kind: Literal["llama", "ollama"]) -> RealServer:
    variable = f"TALLYTALE_TEST_{kind.upper()}_URL"
    url = os.environ.get(variable, "")
    require(url, f"start `scripts/serve-test-model {kind} 135M PORT` and set {variable}=http://127.0.0.1:PORT/v1")
    return RealServer(
        url.rstrip("/").removesuffix("/v1") + "/v1", os.environ.get("TALLYTALE_TEST_MODEL", "smollm2-135M")
    )
