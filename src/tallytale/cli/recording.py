"""`recording`: a model's world, for someone who has no model."""

import click

from tallytale.cli.store_options import StoreChoice, store_options

RECORDING = "recording"
HAPPENINGS_A_YEAR = 6
NOTICE = (
    "This is a recording, and no model is running. A large model wrote every reply through a relay, each from its "
    "prompt alone, and one writer played every part. The dice and the ledger are the engine's."
)


@click.command()
@store_options
def recording(where: StoreChoice) -> None:
    """Read a recorded run that a large model played.

    It needs no model and no key. The run is put in the store as `recording`, for the other commands to read.
    """
    from tallytale.cli.showing.chronicle import show_history
    from tallytale.cli.showing.terminal import note, say
    from tallytale.files import CONTENT
    from tallytale.world.runs.run import Run

    packed = (CONTENT / "recordings" / "office.json.xz").read_bytes()
    with where.store(create=True) as store:
        run = Run(store.unpack(packed, where.name or RECORDING))
        say(NOTICE)
        show_history(run, range(1, run.settings.years + 1), HAPPENINGS_A_YEAR)
        note()
        note(f"Read on:          {where.command('sagas', run.name)}")
        note(f"Read a life:      {where.command('life ' + run.setting.ids[0], run.name)}")
        note(f"Read every scene: {where.command('serve', None)}")
