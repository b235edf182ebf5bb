"""`sagas`, `chronicle`, `life`, `rumours` and `why`."""

import click

from tallytale.cli.store_options import StoreChoice, store_options
from tallytale.errors import BadInput

IN_BRIEF = 6
IN_FULL = 40


@click.command()
@click.option("--most", type=click.IntRange(1, 1000), default=12, metavar="N", show_default=True)
@click.option("--json", "as_json", is_flag=True, help="One line for each saga.")
@store_options
def sagas(most: int, as_json: bool, where: StoreChoice) -> None:
    """Read a run's best stories, beside the ledger."""
    import msgspec

    from tallytale.cli.showing.sagas import show_sagas
    from tallytale.world.reading.sagas import finding

    with where.run() as run:
        found = finding.sagas(run, most)
        if not as_json:
            show_sagas(run, found, most)
        for saga in found if as_json else ():
            click.echo(msgspec.json.encode(saga))


@click.command()
@click.option("--year", type=int, metavar="Y", help="One year, in more detail.")
@store_options
def chronicle(year: int | None, where: StoreChoice) -> None:
    """Read what happened in a run."""
    from tallytale.cli.showing.chronicle import show_chronicle, show_history

    with where.run() as run:
        last = run.require_year(year)
        if year:
            show_chronicle(run, [year], IN_FULL)
        else:
            show_history(run, range(1, last + 1), IN_BRIEF)


@click.command()
@click.argument("character")
@click.option("--year", type=int, metavar="Y", help="One year, with its diary.")
@store_options
def life(character: str, year: int | None, where: StoreChoice) -> None:
    """Read one life, as told and as recorded. CHARACTER is a name or an id."""
    from tallytale.cli.showing.chronicle import show_standing, show_year_of_life
    from tallytale.cli.showing.sagas import show_titles
    from tallytale.world.reading.affairs import affairs
    from tallytale.world.reading.life import standing, year_of_life
    from tallytale.world.reading.sagas import finding

    with where.run() as run:
        who, last = run.setting.require(character), run.require_year(year)
        came = run.setting.arrivals[who].year if who in run.setting.arrivals else 1
        world = run.world_at(min(run.last_step(), run.settings.year_end(max(last, came))))
        person = standing(world, who)
        show_standing(run, person, affairs(run, world, who))
        if year is None:
            theirs = [saga for saga in finding.sagas(run) if who in saga.characters]
            show_titles(run, "life", theirs[:IN_BRIEF])
        for each in range(year or 1, last + 1):
            lived = year_of_life(run, who, each)
            if lived.diary or lived.happenings:
                show_year_of_life(run, person.name, lived, with_diary=year is not None)


@click.command()
@click.option("--year", type=int, metavar="Y", help="Only those passed on in one year.")
@store_options
def rumours(year: int | None, where: StoreChoice) -> None:
    """Follow the widest rumours from their origin."""
    from tallytale.cli.showing.chronicle import show_rumour
    from tallytale.cli.showing.terminal import say
    from tallytale.language import Phrasebook
    from tallytale.world.reading.rumours import widest_rumours
    from tallytale.world.reading.stories import who_speaks

    with where.run() as run:
        widest = widest_rumours(run, range(year or 1, run.require_year(year) + 1), IN_BRIEF)
        say((who_speaks(run), "dim"))
        for each in widest:
            show_rumour(run, each)
        say()
        words = Phrasebook(run.setting.pack.language, "reader")
        say(words.say("rumours.some" if widest else "rumours.none", shown=len(widest)))


@click.command()
@click.argument("reference", metavar="ID")
@store_options
def why(reference: str, where: StoreChoice) -> None:
    """Trace a fact to its roll, ruling and intent.

    ID is a transaction (T120), a life event (E1.name.2) or an assertion (A1.4.2.1).
    """
    from tallytale.cli.showing.chronicle import show_provenance, show_rumour, show_story
    from tallytale.cli.showing.terminal import say
    from tallytale.language import capitalised
    from tallytale.ledger.life_events import LifeEvent
    from tallytale.world.reading.provenance import of_talk, provenance
    from tallytale.world.reading.rechecking import life_events
    from tallytale.world.reading.rumours import rumour
    from tallytale.world.reading.stories import story_of

    reference = capitalised(reference.strip("[] "))
    with where.run() as run:
        transactions = [reference]
        if reference.startswith("A"):
            told = rumour(run, reference)
            show_rumour(run, told)
            transactions = [reference] if of_talk(run, reference) else [told.transaction] if told.transaction else []
        elif not reference.startswith("T"):
            event = next(run.read(LifeEvent, ref=reference), None) if reference.isprintable() else None
            if event is None:
                raise BadInput(f"{run.name} has nothing with the id {reference!r}. `chronicle` and `life` show ids.")
            of_that_year = life_events(run, run.settings.steps_of(event.year), event.character)
            event = next(each for each in of_that_year if each.id == reference)
            show_story(run, story_of(run, event))
            transactions = list(event.backed_by)
        while transactions:
            explained = provenance(run, transactions.pop(0))
            say()
            show_provenance(run, explained)
            transactions[:0] = filter(None, [explained.follows_from])
