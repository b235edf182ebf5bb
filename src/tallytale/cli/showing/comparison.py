"""Prints how two runs differ, in the pack's language."""

from collections.abc import Iterable

from tallytale.cli.showing.terminal import heading, say
from tallytale.language import Phrasebook, capitalised
from tallytale.world.reading.comparison import Divergence, Parting, YearApart
from tallytale.world.reading.differences import differences
from tallytale.world.reading.happenings import Happening
from tallytale.world.setting.setting import Setting


def show_comparison(setting: Setting, found: Divergence) -> None:
    words = Phrasebook(setting.pack.language, "comparison")
    heading(words.say("title", title=setting.pack.title, here=found.here, there=found.there))
    if found.parting is None:
        say(words.say("same", until=found.until))
        return
    _show_parting(setting, words, found, found.parting)
    for year in (each for each in found.years if each.year >= max(1, found.parting.year)):
        _show_year(words, found, year)
    heading(words.say("end", until=found.until))
    people = found.years[-1].people
    say(words.say("end.count", changed=sum(each.here != each.there for each in people), all=len(people)), indent=2)
    for name, text in differences(setting, found):
        say((f"{name}  ", "bold"), text, indent=2)


def _show_parting(setting: Setting, words: Phrasebook, found: Divergence, parting: Parting) -> None:
    say(
        setting.words.sentences([words.say("parted", date=parting.date), "" if found.same_seed else words.say("seeds")])
    )
    sides = (
        (found.here, parting.here, found.interventions_here),
        (found.there, parting.there, found.interventions_there),
    )
    for run, first, interventions in sides:
        told = dict.fromkeys(filter(None, (first, *interventions)))
        if told:
            say((words.say("only", run=run), "underline"), indent=2)
        for each in told:
            date = capitalised(setting.date(each.year, each.period))
            say((f"{date}  ", "cyan"), each.text, (f" [{each.id}]", "dim"), indent=4)


def _show_year(words: Phrasebook, found: Divergence, year: YearApart) -> None:
    heading(words.say("year", year=year.year))
    counts = {"shared": year.shared, "ours": year.here.count, "theirs": year.there.count}
    say((words.say("year.count", here=found.here, there=found.there, **counts), "dim"), indent=2)
    for run, unshared in ((found.here, year.here), (found.there, year.there)):
        if unshared.happenings:
            say((words.say("only", run=run), "underline"), indent=2)
        _show_happenings(unshared.happenings)


def _show_happenings(happenings: Iterable[Happening]) -> None:
    for each in happenings:
        say((f"{capitalised(each.season)}  ", "cyan"), each.text, (f" [{each.id}]", "dim"), indent=4)
