"""A run's sagas, best first."""

from collections.abc import Collection
from itertools import islice

from tallytale.ledger.backing import CLAIM_KIND_OF
from tallytale.ledger.entries import Kind, Transaction
from tallytale.world.reading.happenings import Happening
from tallytale.world.reading.sagas.choosing import best_chains
from tallytale.world.reading.sagas.deeds import deeds_of
from tallytale.world.reading.sagas.matching import BeatIndex
from tallytale.world.reading.sagas.quoting import Quoter
from tallytale.world.reading.sagas.sayings import CHECKED, Truths, beliefs_of, talk_of
from tallytale.world.reading.sagas.shape import Saga, SagaQuote
from tallytale.world.reading.sagas.telling import SagaTeller
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Hearing

MOST_SAGAS = 12
MOST_LIFE_YEARS = 2000  # years times characters. Of a longer run, the latest are searched
_BEAR_OUT = [Kind.STANDING, *(kind for kind, claimed in CLAIM_KIND_OF.items() if claimed in CHECKED)]


def sagas(run: Run, most: int = MOST_SAGAS, first_year: int = 1) -> list[Saga]:
    """Asking for more leaves the first ones as they were."""
    last = run.last_step()
    first_year = max(first_year, run.years_begun() - MOST_LIFE_YEARS // run.settings.cast)
    index = beats_of(run, range(run.settings.steps_of(first_year).start, last + 1))
    return list(map(SagaTeller(run, index, last).tell, islice(best_chains(index), most)))


def voices(run: Run, year: int, happenings: Collection[Happening]) -> dict[str, SagaQuote]:
    """The closest thing that was written or said of each of a year's happenings, by its id."""
    beats = beats_of(run, run.settings.steps_of(year)).beats
    by_id, quoter = {getattr(each.record, "id", None): each for each in beats}, Quoter(run)
    found = ((each.id, quoter.quotes(by_id[each.id], each.text, 1)) for each in happenings if each.id in by_id)
    return {key: quotes[0] for key, quotes in found if quotes}


def beats_of(run: Run, steps: range) -> BeatIndex:
    hearings = list(run.read(Hearing, steps))
    deeds = deeds_of(run, steps, {each.sentence: each for each in hearings})
    truths = Truths(run.setting, run.read(Transaction, range(steps.stop), kinds=_BEAR_OUT))
    talk = talk_of(run, steps, {each.assertion: each for each in hearings}, truths)
    return BeatIndex([*deeds, *talk, *beliefs_of(run, steps, truths)], run.setting.periods)
