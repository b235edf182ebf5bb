"""Reads the arguments that `World` and `Game` share, and holds them to the commands' limits."""

import json
import math
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from numbers import Integral, Real
from typing import Any, TypedDict

from tallytale.errors import BadInput
from tallytale.library.arguments import named, text, wrong
from tallytale.models.choice import CONTEXTS, OWN_FIELDS, ModelChoice

Location = str | os.PathLike[str]


class ModelOptions(TypedDict, total=False):
    """Each is the commands' flag of that name."""

    model: str | None
    base_url: str | None
    arbiter_model: str | None
    concurrency: int | None
    budget_tokens: int | None
    timeout: float | None
    temperature: float | None
    extra_body: Mapping[str, Any] | None


class WorldModelOptions(ModelOptions, total=False):
    context: int | None
    leads: int | None


def location(value: object, what: str) -> str:
    if not isinstance(value, str | os.PathLike):
        raise wrong(value, what, "text or a path")
    if "\0" in (path := text(os.fspath(value), what)):
        raise BadInput(f"{what} holds a character that no file name has.")
    return path


def optional_text(value: object, what: str) -> str | None:
    return None if value is None else text(value, what)


def whole(value: object, what: str, least: int, most: int = sys.maxsize) -> int:
    """A data frame's integers will do."""
    if not isinstance(value, Integral) or isinstance(value, bool):
        raise wrong(value, what, "a whole number")
    if not least <= int(value) <= most:
        bounds = f"at least {least:,}" if int(value) < least and most == sys.maxsize else f"from {least:,} to {most:,}"
        raise BadInput(f"{what} must be {bounds}.")
    return int(value)


def optional_whole(value: object, what: str, least: int, most: int = sys.maxsize) -> int | None:
    return None if value is None else whole(value, what, least, most)


def seconds(value: object, what: str) -> float:
    if (number := _number(value, what)) <= 0:
        raise BadInput(f"{what} must be more than 0 seconds.")
    return number


def model_choice(options: Mapping[str, object], offered: type[ModelOptions]) -> ModelChoice:
    given = {key: value for key, value in options.items() if value is not None}
    for key in options:
        if key not in offered.__annotations__:
            raise BadInput(f"There is no option `{key}`. A model's options are: {', '.join(offered.__annotations__)}.")
        if key in given and "model" not in given:
            raise BadInput(f"`{key}` needs a `model`.")
    if "model" not in given:
        return ModelChoice()
    temperature = _number(given["temperature"], "`temperature`") if "temperature" in given else None
    if temperature is not None and not 0 <= temperature <= 2:
        raise BadInput("`temperature` must be from 0 to 2.")
    return ModelChoice(
        _model_name(given["model"], "`model`"),
        optional_text(given.get("base_url"), "`base_url`"),
        _model_name(given["arbiter_model"], "`arbiter_model`") if "arbiter_model" in given else None,
        whole(given.get("concurrency", ModelChoice.concurrency), "`concurrency`", 1),
        optional_whole(given.get("budget_tokens"), "`budget_tokens`", 0),
        seconds(given["timeout"], "`timeout`") if "timeout" in given else _usual_timeout(),
        temperature,
        _request_fields(given["extra_body"]) if "extra_body" in given else None,
        optional_whole(given.get("context"), "`context`", *CONTEXTS),
    )


def _number(value: object, what: str) -> float:
    if not isinstance(value, Real) or isinstance(value, bool):
        raise wrong(value, what, "a number")
    with suppress(OverflowError):
        if math.isfinite(value):
            return float(value)
    raise BadInput(f"{what} must be a finite number.")


def _usual_timeout() -> float:
    try:
        return seconds(float(os.environ.get("TALLYTALE_TIMEOUT") or ModelChoice.timeout), "TALLYTALE_TIMEOUT")
    except ValueError:
        raise BadInput("TALLYTALE_TIMEOUT must be a number of seconds.") from None


def _model_name(value: object, what: str) -> str:
    if not ((name := text(value, what)).strip() and name.isprintable()):
        raise BadInput(f"{what} is the name by which the server knows the model.")
    return name


def _request_fields(value: object) -> dict[str, Any]:
    fields = named(value, "`extra_body`")
    try:
        json.dumps(fields, allow_nan=False, ensure_ascii=False).encode()
    except (TypeError, ValueError, RecursionError):
        raise BadInput("`extra_body` may hold only what JSON can.") from None
    if taken := [name for name in OWN_FIELDS if name in fields]:
        raise BadInput(f"Tallytale sets {' and '.join(taken)} itself, so `extra_body` may not.")
    return fields
