"""The runs of a sweep: made if they are new, and taken up again only if they are the same."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict, replace

from tallytale.errors import BadInput
from tallytale.store.store import Store
from tallytale.world.pack.shape import Pack
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import RunSettings


def run_name(sweep: str, seed: int) -> str:
    return f"{sweep}-seed-{seed}"


def prepare(store: Store, sweep: str, pack: Pack, settings: RunSettings, seeds: Sequence[int]) -> None:
    """Every run that is there is checked before any is made."""
    held, source = set(store.names("run")), pack.model_dump_json()
    for seed in sorted(seeds, key=lambda seed: run_name(sweep, seed) not in held):
        name, wanted = run_name(sweep, seed), replace(settings, seed=seed)
        if name in held or not _created(store, name, pack, wanted):
            for difference in _differences(Run.open(store, name), source, wanted):
                raise BadInput(
                    f"{store.database.label} already holds {name}, {difference}. "
                    "Give the same options to go on with that sweep, or another --name for a new one."
                )


def _created(store: Store, name: str, pack: Pack, settings: RunSettings) -> bool:
    try:
        Run.create(store, name, pack, settings)
    except BadInput:
        if store.find("run", name):  # the same sweep, started twice at once
            return False
        raise
    return True


def _differences(run: Run, source: str, wanted: RunSettings) -> Iterator[str]:
    if run.setting.pack.model_dump_json() != source:
        yield "from a different pack"
    # A fork, or a run resumed with another cast, has the right settings now and a different past.
    past = (replace(settings, years=wanted.years) for settings in run.read(RunSettings))
    for settings in (run.settings, *past):
        for field, value in asdict(settings).items():
            if value != (asked := getattr(wanted, field)):
                yield f"with {field.replace('_', ' ')} {_shown(value)}, not {_shown(asked)}"


def _shown(value: object) -> str:
    return "none" if value is None else str(value)
