"""`audit`, `replay` and `export`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from tallytale.cli.store_options import StoreChoice, store_options
from tallytale.errors import Stopped

if TYPE_CHECKING:
    from tallytale.world.runs.run import Run

MOST_FAULTS_SHOWN = 50


@click.command()
@store_options
def audit(where: StoreChoice) -> None:
    """Recompute the ledger, and name any entry at fault."""
    with where.run() as run:
        _audit(run)


def _audit(run: Run) -> None:
    from tallytale.cli.showing.terminal import say
    from tallytale.ledger.audit import AuditState
    from tallytale.world.runs.verify import audit_run

    state, found = AuditState(), 0
    for found, fault in enumerate(audit_run(run, state), 1):
        if found <= MOST_FAULTS_SHOWN:
            say((fault.entry, "bold red"), f" {fault.detail} ({fault.check}).")
    if found:
        raise Stopped(f"The audit of {run.name} found {found:,} {'fault' if found == 1 else 'faults'}.")
    say(f"The audit of {run.name} is clean: {state.count:,} transactions.")


@click.command()
@store_options
def replay(where: StoreChoice) -> None:
    """Run again from the recorded replies, and compare. No model is asked."""
    import asyncio

    from tallytale.cli.showing.terminal import say
    from tallytale.world.runs import verify
    from tallytale.world.setting.records import RULES_VERSION

    with where.run() as run:
        if others := sorted(verify.rules_used(run) - {RULES_VERSION}):
            say(f"{run.name} was played under version {others[0]} of the rules, and this is version {RULES_VERSION}.")
            say("It cannot be replayed here, so it is only audited.")
            _audit(run)
        else:
            say(f"The replay of {run.name} is identical: {asyncio.run(verify.replay(run)):,} steps.")


@click.command()
@click.option("--full", is_flag=True, help="Add intents, scenes, talk, rulings and reckonings.")
@store_options
def export(full: bool, where: StoreChoice) -> None:
    """Write a run as JSON Lines."""
    from tallytale.world.runs.export import export

    with where.run() as run:
        sys.stdout.buffer.writelines(export(run, full=full))
        sys.stdout.buffer.flush()
