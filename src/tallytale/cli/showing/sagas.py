"""Prints a run's sagas, in the pack's language."""

from collections.abc import Sequence

from tallytale.cli.showing.terminal import heading, say
from tallytale.language import Phrasebook
from tallytale.world.reading.sagas.excerpts import sentences_in
from tallytale.world.reading.sagas.shape import Saga, SagaQuote, SagaStep
from tallytale.world.reading.stories import who_speaks
from tallytale.world.runs.run import Run


def show_sagas(run: Run, found: Sequence[Saga], in_full: int) -> None:
    """The rest are given by their titles and beginnings."""
    words, reader = (Phrasebook(run.setting.pack.language, book) for book in ("sagas", "reader"))
    heading(words.say("heading", title=run.setting.pack.title))
    say("".join(sentences_in(" ".join(run.setting.pack.setting.split()))[:2]).strip())
    say((run.setting.words.sentences([who_speaks(run), words.say("key" if found else "none")]), "dim"))
    for saga in found[:in_full]:
        say()
        say((saga.title, "bold magenta"), (f"  {saga.dates}", "dim"))
        say((saga.who, "dim"))
        say(saga.beginning)
        for step in saga.steps:
            _show_step(run, reader, step)
        say()
        say((saga.end, "bold"), indent=2)
    show_titles(run, "more", found[in_full:])


def show_titles(run: Run, section: str, found: Sequence[Saga]) -> None:
    if not found:
        return
    words = Phrasebook(run.setting.pack.language, "sagas")
    heading(words.say(section))
    for saga in found:
        say((saga.title, "magenta"), (f"  {saga.dates}", "dim"), indent=2)
        say(saga.beginning, indent=4)
    say((words.say("more.how"), "dim"), indent=2)


def show_quote(run: Run, quote: SagaQuote, indent: int = 4) -> None:
    words, reader = (Phrasebook(run.setting.pack.language, book) for book in ("sagas", "reader"))
    source = words.say("quoted", source=quote.source)
    say((source, "dim"), (reader.say("quote", text=quote.text), "italic"), indent=indent)


def _show_step(run: Run, reader: Phrasebook, step: SagaStep) -> None:
    say()
    say((step.date, "cyan"), f"  {step.lead}".rstrip(), indent=2)
    for quote in step.quotes:
        if quote.leads_up:
            show_quote(run, quote)
    remarks = ", ".join(filter(None, [reader.say("unseen") if step.hidden else None, step.id]))
    mark = ("✗ ", "red") if step.parts_from_ledger else ("▸ ", "green")
    say(mark, step.text, (f" [{remarks}]" if remarks else "", "dim"), indent=4)
    for quote in step.quotes:
        if not quote.leads_up:
            show_quote(run, quote)
