"""`list` and `delete`."""

import click

from tallytale.cli.store_options import DEFAULT_STORE, StoreChoice

_db_option = click.option("--db", default=DEFAULT_STORE, metavar="FILE_OR_URL", show_default=True, help="The store.")


@click.command("list")
@_db_option
def list_holdings(db: str) -> None:
    """List the runs, games, uploaded cases and NPCs in a store."""
    from rich.cells import cell_len, set_cell_size

    from tallytale.cli.showing.terminal import note, say

    with StoreChoice(db, None).store() as store:
        holdings = store.holdings()
    if not holdings:
        note("The store is empty.")
    width = max((cell_len(each.name) for each in holdings), default=0)
    for each in holdings:
        unit = ("move" if each.kind == "game" else "step") + ("" if each.steps == 1 else "s")
        length = "" if each.kind == "case" else f" ({each.steps:,} {unit})"
        say((set_cell_size(each.name, width), "bold"), f"  {each.kind:4}  {each.title}{length}")


@click.command()
@click.argument("name")
@_db_option
def delete(name: str, db: str) -> None:
    """Delete a run, a game, an uploaded case or an NPC for good.

    Forks and games that were made from it are kept.
    """
    from tallytale.cli.showing.terminal import say

    with StoreChoice(db, name).store() as store:
        say(f"Deleted the {store.delete(name)} {name}.")
