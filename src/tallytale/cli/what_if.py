"""`intervene` and `compare`."""

import click

from tallytale.cli.store_options import StoreChoice, store_options


@click.command()
@click.argument("kind")
@click.argument("character", required=False)
@click.option("--amount", type=int, metavar="N", help="Of the item, or of health lost.")
@click.option("--item", metavar="ID", help="One of the pack's goods.  [default: money]")
@click.option("--hazard", metavar="ID", help="One of the pack's hazards.")
@click.option("--standing", metavar="ID", help="One of the pack's standings.")
@click.option("--deed", metavar="DEED", help="What is rumoured: harm, seize or extort.")
@click.option("--other", metavar="CHARACTER", help="The victim, or the other party to the standing.")
@click.option("--secret", type=int, metavar="N", help="Which of its secrets.  [default: the first]")
@click.option("--to", multiple=True, metavar="CHARACTER", help="Who hears. May be repeated.  [default: everyone]")
@click.option("--role", metavar="TEXT", help="Of a newcomer.")
@click.option("--persona", metavar="TEXT", help="Of a newcomer.")
@click.option("--home", metavar="PLACE", help="Of a newcomer.")
@store_options
def intervene(kind: str, character: str | None, where: StoreChoice, **fields: object) -> None:
    """Do something to a world, at the start of its next period.

    \b
    give CHARACTER --amount N [--item ID]
    take CHARACTER --amount N [--item ID]
    strike CHARACTER --hazard ID [--amount N]
    rumour CHARACTER --deed DEED --other CHARACTER [--to CHARACTER]
    rumour CHARACTER --standing ID [--other CHARACTER] [--to CHARACTER]
    reveal CHARACTER [--secret N] [--to CHARACTER]
    begin CHARACTER --standing ID [--other CHARACTER]
    end CHARACTER --standing ID [--other CHARACTER]
    newcomer [NAME] [--role TEXT] [--persona TEXT] [--home PLACE]
    """
    from tallytale.cli.showing.terminal import note, say
    from tallytale.language import Phrasebook, capitalised
    from tallytale.world.runs import intervening

    given = {key: value for key, value in fields.items() if value != ()}
    with where.run() as run:
        queued = intervening.intervene(
            run, {"kind": kind, "name" if kind == "newcomer" else "character": character} | given
        )
        words = Phrasebook(run.setting.pack.language, "comparison")
        say((f"{capitalised(words.say('queued', date=queued.date))}  ", "cyan"), queued.text)
        flags = ["--years", str(queued.year)] if queued.year > run.settings.years else []
        flags += ["--model", run.settings.model] if run.settings.model else []
        note(f"Go on with: {where.command('resume', run.name, *flags)}")


@click.command()
@click.argument("other")
@click.option("--json", "as_json", is_flag=True, help="One object, with every character in every year.")
@store_options
def compare(other: str, as_json: bool, where: StoreChoice) -> None:
    """Read where two runs of a world part, and how far.

    It compares the latest run, or --name, with OTHER, which is a run in the same store.
    """
    import msgspec

    from tallytale.cli.showing.comparison import show_comparison
    from tallytale.errors import BadInput
    from tallytale.world.reading import comparison
    from tallytale.world.runs.run import Run

    with where.store() as store:
        run = Run.open(store, where.name)
        if run.name == other:
            raise BadInput(f"That would compare {other} with itself. Name the second run with --name.")
        found = comparison.compare(run, Run.open(store, other))
        if as_json:
            click.echo(msgspec.json.encode(found))
        else:
            show_comparison(run.setting, found)
