"""Replies and refusals as JSON, and their shapes in the OpenAPI description."""

from collections.abc import Mapping
from typing import Any

import msgspec
from fastapi import Response
from pydantic import BaseModel, ConfigDict

API = "/api/v1"

_REF = "#/components/schemas/{name}"


class Body(BaseModel):
    """An unknown field is refused, so that a client learns that it cannot name a model or a path."""

    model_config = ConfigDict(extra="forbid", strict=True)


class Error(msgspec.Struct, frozen=True):
    error: str


def reply(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(value), status, headers, "application/json")


def returns(shape: object, status: int = 200, **openapi: object) -> dict[str, Any]:
    """Options for a route. FastAPI cannot describe msgspec records, so `described` fills them in."""
    return {"status_code": status, "response_model": None, "openapi_extra": {"x-returns": register(shape), **openapi}}


_SHAPES: list[object] = [Error]


def register(shape: object) -> int:
    _SHAPES.append(shape)
    return len(_SHAPES) - 1


def described(openapi: dict[str, Any]) -> dict[str, Any]:
    schemas, components = msgspec.json.schema_components(_SHAPES, ref_template=_REF)
    for operation in (operation for path in openapi["paths"].values() for operation in path.values()):
        responses = operation["responses"]
        responses.pop("422", None)
        if (number := operation.pop("x-returns", None)) is not None:
            next(iter(responses.values()))["content"] = {"application/json": {"schema": schemas[number]}}
        responses["4XX"] = {"description": "Refused", "content": {"application/json": {"schema": schemas[0]}}}
    bodies = {
        name: schema for name, schema in openapi["components"]["schemas"].items() if "ValidationError" not in name
    }
    openapi["components"] = {
        "schemas": bodies | components,
        "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
    }
    return openapi | {"security": [{}, {"token": []}]}
