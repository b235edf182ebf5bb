"""`tallytale model`: what an endpoint supports, and whether its model may judge."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tallytale.cli.model_options import ModelChoice, model_options
from tallytale.errors import Stopped

if TYPE_CHECKING:
    from tallytale.models.dialect import Dialect
    from tallytale.models.endpoint import Endpoint
    from tallytale.models.probes import Findings, ProbeResult
    from tallytale.voice.speaking.judge import Calibration


@click.group()
def model() -> None:
    """Examine a model before trusting a run to it."""


@model.command()
@model_options
def check(model: ModelChoice) -> None:
    """Report what the endpoint supports, and whether it may judge."""
    import asyncio

    endpoint = model.endpoint()
    if endpoint is None:
        raise click.UsageError("Name the model to check with --model.")
    asyncio.run(_check(endpoint, model))


async def _check(endpoint: Endpoint, choice: ModelChoice) -> None:
    from tallytale.models.probes import PROBES, examine
    from tallytale.world.runs.rehearsal import real_probes

    unfit = []
    try:
        probes = [*PROBES, *await real_probes()]
        for name in dict.fromkeys([endpoint.name, choice.arbiter or endpoint.name]):
            click.echo(f"Asking {name} at {endpoint.url}…", err=True)
            findings = await examine(endpoint, name, probes, choice.budget_tokens)
            _show(endpoint.url, findings)
            await _show_judging(endpoint, name, choice.budget_tokens)
            if any(result.failure for result in findings.results):
                unfit.append(name)
    finally:
        await endpoint.aclose()
    if unfit:
        raise Stopped(f"Not every probe got a usable reply from {' or '.join(unfit)}.")


async def _show_judging(endpoint: Endpoint, model: str, budget_tokens: int | None) -> None:
    from tallytale.models.calls import MemoryLog
    from tallytale.voice.speaking.connection import Connection
    from tallytale.voice.speaking.judge import Judge, languages

    connection = Connection(endpoint, MemoryLog(), budget_tokens)
    for language in languages():
        try:
            calibration = await Judge(connection, language, model).calibrate(language)
        except Stopped as stop:
            verdict = f"not known: {stop}"
        else:
            verdict = _fitness(calibration)
        _row(f"may judge ({language})", verdict)


def _fitness(calibration: Calibration) -> str:
    if calibration.passed:
        return f"yes: right on all {calibration.items} test replies"
    return f"no: wrong on test reply {calibration.right + 1} of {calibration.items}, so doubt means rejection"


def _show(url: str, findings: Findings) -> None:
    rows = {
        "model": findings.model,
        "endpoint": f"{url} (reachable)",
        "structured output": findings.dialect.mode.value,
        "token limit": findings.dialect.limit_parameter,
        "reasoning": _reasoning(findings.dialect),
        "system message": "taken" if findings.dialect.takes_system else "refused, so folded into the user's turn",
        "schemas": "exact for each call" if findings.dialect.exact_schemas else "stable, to suit a prefix cache",
        "usage": "reported" if findings.reports_usage else "not reported; budgets use an estimate",
        "latency": f"{findings.median_seconds:.2f} s (median)",
    } | {f"probe: {result.name}": _verdict(result) for result in findings.results}
    for label, value in rows.items():
        _row(label, value)


def _reasoning(dialect: Dialect) -> str:
    if dialect.thinking_off:
        return "asked to switch off"
    return "given extra tokens" if dialect.thinks else "none seen"


def _row(label: str, value: str) -> None:
    click.echo(f"{label:<22}{value}")


def _verdict(result: ProbeResult) -> str:
    if result.failure:
        return f"failed: {result.failure}"
    verdict = "valid after a repair" if result.repaired else "valid"
    return f"{verdict}, but the server refused its schema" if result.schema_refused else verdict
