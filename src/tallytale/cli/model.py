"""`tallytale model`: what an endpoint supports, and whether its model may judge."""

from __future__ import annotations

from itertools import product
from typing import TYPE_CHECKING

import click

from tallytale.cli.model_options import ModelChoice, model_options
from tallytale.errors import Stopped

if TYPE_CHECKING:
    from tallytale.models.dialect import Dialect
    from tallytale.models.endpoint import Endpoint
    from tallytale.models.probes import Findings, ProbeResult
    from tallytale.voice.speaking.calibration import Calibration, Calibrations


@click.group()
def model() -> None:
    """Examine a model before trusting a run to it."""


@model.command()
@click.option("--db", metavar="FILE_OR_URL", help="Replace the calibrations that this store keeps for the model.")
@model_options
def check(db: str | None, model: ModelChoice) -> None:
    """Report what the endpoint supports, and whether it may judge and understand."""
    import asyncio
    from contextlib import nullcontext

    from tallytale.mystery.play.calibrations import StoredCalibrations
    from tallytale.store.store import Store

    endpoint = model.endpoint()
    if endpoint is None:
        raise click.UsageError("Name the model to check with --model.")
    with Store(db, create=True) if db else nullcontext() as store:
        asyncio.run(_check(endpoint, model, StoredCalibrations(store, endpoint.identity) if store else None))


async def _check(endpoint: Endpoint, choice: ModelChoice, kept: Calibrations | None) -> None:
    from tallytale.models.probes import PROBES, examine
    from tallytale.world.runs.rehearsal import real_probes

    unfit = []
    try:
        probes = [*PROBES, *await real_probes()]
        for name in dict.fromkeys([endpoint.name, choice.arbiter or endpoint.name]):
            click.echo(f"Asking {name} at {endpoint.url}…", err=True)
            findings = await examine(endpoint, name, probes, choice.budget_tokens)
            _show(endpoint.url, findings)
            await _show_calibrations(endpoint, name, choice.budget_tokens, kept)
            if any(result.failure for result in findings.results):
                unfit.append(name)
    finally:
        await endpoint.aclose()
    if unfit:
        raise Stopped(f"Not every probe got a usable reply from {' or '.join(unfit)}.")


async def _show_calibrations(
    endpoint: Endpoint, model: str, budget_tokens: int | None, kept: Calibrations | None
) -> None:
    from tallytale.models.calls import MemoryLog
    from tallytale.voice.speaking.calibration import Examiner, languages
    from tallytale.voice.speaking.connection import Connection
    from tallytale.voice.speaking.judge import Judge
    from tallytale.voice.speaking.listener import Listener

    connection = Connection(endpoint, MemoryLog(), budget_tokens)
    skills: tuple[tuple[str, type[Judge | Listener], str], ...] = (
        ("judge", Judge, "doubt means rejection"),
        ("understand", Listener, "words do it"),
    )
    for (skill, examinee, otherwise), language in product(skills, languages()):
        try:
            calibration = await examinee(Examiner(connection, language, model, kept)).calibrate(language, afresh=True)
        except Stopped as stop:
            verdict = f"not known: {stop}"
        else:
            verdict = _fitness(calibration, otherwise)
        _row(f"may {skill} ({language})", verdict)


def _fitness(calibration: Calibration, otherwise: str) -> str:
    if calibration.passed:
        return f"yes: right on {calibration.right} of {calibration.items} tests"
    return f"no: it failed a test that it must pass, so {otherwise}"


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
