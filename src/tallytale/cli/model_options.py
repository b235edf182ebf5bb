"""The options shared by every command that can use a model."""

from __future__ import annotations

import functools
import json
import math
from collections.abc import Callable
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from tallytale.models.choice import CONTEXTS, OWN_FIELDS
from tallytale.models.choice import ModelChoice as ModelChoice

Result = TypeVar("Result")


def _name(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    if name is not None and not (name.strip() and name.isprintable()):
        raise click.BadParameter("give the name by which the server knows the model.")
    return name


def finite(_context: click.Context, _option: click.Parameter, number: float | None) -> float | None:
    if number is not None and not math.isfinite(number):
        raise click.BadParameter("give a finite number.")
    return number


def _request_fields(_context: click.Context, _option: click.Parameter, text: str | None) -> dict[str, Any] | None:
    if text is None:
        return None
    try:
        fields = json.loads(text)
        json.dumps(fields, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise click.BadParameter("""give a JSON object, such as '{"enable_thinking": false}'.""")
    if taken := [name for name in OWN_FIELDS if name in fields]:
        raise click.BadParameter(f"Tallytale sets {' and '.join(taken)} itself.")
    return fields


_Options = dict[str, tuple[str, dict[str, Any]]]

_OPTIONS: _Options = {
    "name": ("--model", {"metavar": "NAME", "callback": _name, "help": "Without one, no model and no network."}),
    "base_url": (
        "--base-url",
        {"metavar": "URL", "help": "An OpenAI-compatible server.  [default: OPENAI_BASE_URL, or OpenAI]"},
    ),
    "arbiter": (
        "--arbiter-model",
        {"metavar": "NAME", "callback": _name, "help": "Another model on that server, for the arbiter."},
    ),
    "concurrency": (
        "--concurrency",
        {"metavar": "N", "type": click.IntRange(min=1), "default": ModelChoice.concurrency, "help": "Calls at once."},
    ),
    "budget_tokens": (
        "--budget-tokens",
        {"metavar": "N", "type": click.IntRange(min=0), "help": "Stop, resumably, once this many tokens are spent."},
    ),
    "timeout": (
        "--timeout",
        {
            "metavar": "SECONDS",
            "type": click.FloatRange(min=0, min_open=True),
            "default": ModelChoice.timeout,
            "callback": finite,
            "envvar": "TALLYTALE_TIMEOUT",
            "show_envvar": True,
            "help": "The deadline for one request.",
        },
    ),
    "temperature": (
        "--temperature",
        {"metavar": "T", "type": click.FloatRange(0, 2), "callback": finite, "help": "Sent only if given."},
    ),
    "extra_body": (
        "--extra-body",
        {"metavar": "JSON", "callback": _request_fields, "help": "Fields to add to every request."},
    ),
}
_CONTEXT = {
    "metavar": "TOKENS",
    "type": click.IntRange(*CONTEXTS),
    "help": "The model's context. With more, characters remember and say more.  [default: 4096]",
}


def model_options(command: Callable[..., Result]) -> Callable[..., Result]:
    """Adds the model options to a command, which receives them as one `model: ModelChoice`."""
    return _with_options(command, _OPTIONS)


def world_model_options(command: Callable[..., Result]) -> Callable[..., Result]:
    """The same and `--context`, for a command that runs a world."""
    return _with_options(command, _OPTIONS | {"context": ("--context", _CONTEXT)})


def _with_options(command: Callable[..., Result], offered: _Options) -> Callable[..., Result]:
    @functools.wraps(command)
    def with_model(*arguments: Any, **options: Any) -> Result:
        model = ModelChoice(**{name: options.pop(f"model_{name}") for name in offered})
        if model.name is None:
            _refuse_flags_without_model(offered)
        return command(*arguments, model=model, **options)

    for name, (flag, attributes) in reversed(offered.items()):
        click.option(flag, f"model_{name}", show_default=True, **attributes)(with_model)
    return with_model


def _refuse_flags_without_model(offered: _Options) -> None:
    context = click.get_current_context()
    for name, (flag, _) in offered.items():
        if context.get_parameter_source(f"model_{name}") is ParameterSource.COMMANDLINE:
            raise click.UsageError(f"{flag} needs --model.", context)
