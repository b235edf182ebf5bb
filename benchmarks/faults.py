"""The fault simulation over many seeds: what fired, what was reached, and every violation."""

import tempfile
import time
from collections import Counter
from pathlib import Path

import click

from tests.support.simulation import REACHABLE, simulate
from tests.support.writers import FAULTS, WRITES


@click.command()
@click.option("--seeds", type=click.IntRange(1), default=1000)
@click.option("--first", default=1, help="The first seed.")
def main(seeds, first):
    faults, reached, totals, failed = Counter(), Counter(), Counter(), 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(first, first + seeds):
            report = simulate(seed, Path(folder))
            faults += report.faults
            reached += report.reached
            repeated = report.asked.total() - len(report.asked)
            totals.update(races=report.races, handovers=report.handovers, repeated=repeated)
            failed += bool(report.violations)
            for violation in report.violations:
                print(f"seed {seed}: {violation}", flush=True)
            if seed % 100 == 0:
                click.echo(f"seed {seed} is done", err=True)

    print(f"{seeds} seeds, {failed} with a violation, {time.process_time() / seeds:.2f} s of CPU each")
    for fault in FAULTS:
        print(f"{fault}: " + ", ".join(f"{faults[fault, write]} at a {write}" for write in WRITES))
    print(f"two writers: {totals['races']} races, {totals['handovers']} handovers")
    print(f"calls repeated because no reply was on record yet: {totals['repeated']}")
    for topic in sorted({topic for topic, _ in reached}):
        counts = Counter({name: n for (each, name), n in reached.items() if each == topic})
        print(
            f"{topic}, {counts.total()} of {len(counts)} kinds:", *(f"{name} {n}" for name, n in counts.most_common())
        )
    missed = [f"{name} ({topic})" for topic, names in REACHABLE.items() for name in names if not reached[topic, name]]
    print("never reached:", ", ".join(missed) or "nothing")
    raise SystemExit(bool(failed))


if __name__ == "__main__":
    main()
