"""How people's lots differ between two histories, in sentences."""

from collections.abc import Iterator

from tallytale.language import Phrasebook, capitalised
from tallytale.world.reading.comparison import Divergence, Lot, TwoLots
from tallytale.world.setting.setting import Setting

MOST_PEOPLE = 12


def differences(setting: Setting, found: Divergence) -> list[tuple[str, str]]:
    """A name and a few sentences for each of those whose lot has changed most, as things stand at the end."""
    words = Phrasebook(setting.pack.language, "comparison")
    people = sorted(found.years[-1].people if found.years else (), key=_how_far, reverse=True)
    told = ((each.name, setting.words.sentences(_sentences(setting, words, found, each))) for each in people)
    return [(name, text) for name, text in told if text][:MOST_PEOPLE]


def _how_far(person: TwoLots) -> tuple[int, int]:
    here, there = person.here, person.there
    if here is None or there is None:
        return 2, person.wealth_gap
    if here.alive != there.alive:
        return 3, 0
    return int((here.rank, here.standings) != (there.rank, there.standings)), person.wealth_gap


def _sentences(setting: Setting, words: Phrasebook, found: Divergence, person: TwoLots) -> Iterator[str]:
    here, there, runs = person.here, person.there, {"here": found.here, "there": found.there}
    if here is None or there is None:
        yield words.say("came", run=found.here if here else found.there)
    elif here.alive != there.alive:
        gone, run, other = (there, found.there, found.here) if here.alive else (here, found.here, found.there)
        yield words.say("left" if gone.has_left else "dead", run=run, other=other)
    elif here.alive:
        if here.rank != there.rank:
            yield capitalised(words.say("rank", ours=here.rank, theirs=there.rank, **runs))
        if person.wealth_gap:
            worth = setting.things({setting.money: here.wealth})
            yield words.say("wealth", ours=worth, theirs=there.wealth, **runs)
        yield from _standings(words, found.here, here, there)
        yield from _standings(words, found.there, there, here)


def _standings(words: Phrasebook, run: str, ours: Lot, theirs: Lot) -> Iterator[str]:
    if only := [each for each in ours.standings if each not in theirs.standings]:
        yield words.say("standings", run=run, standings=words.say("between").join(only))
