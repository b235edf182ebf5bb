"""A run's sagas, best first."""

from itertools import islice

from tallytale.ledger.entries import Kind, Transaction
from tallytale.world.reading.sagas.choosing import best_chains
from tallytale.world.reading.sagas.deeds import deeds_of
from tallytale.world.reading.sagas.matching import BeatIndex
from tallytale.world.reading.sagas.sayings import Truths, beliefs_of, talk_of
from tallytale.world.reading.sagas.shape import Saga
from tallytale.world.reading.sagas.telling import Teller
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Hearing

MOST_SAGAS = 12


def sagas(run: Run, most: int = MOST_SAGAS) -> list[Saga]:
    """Asking for more leaves the first ones as they were."""
    last = run.last_step()
    index = beats_of(run, range(last + 1))
    return list(map(Teller(run, index, last).tell, islice(best_chains(index), most)))


def beats_of(run: Run, steps: range) -> BeatIndex:
    hearings = list(run.read(Hearing, steps))
    deeds = list(deeds_of(run, steps, {each.sentence: each for each in hearings}))
    truths = Truths(run.setting, run.read(Transaction, range(1), kinds=[Kind.STANDING]), deeds)
    talk = talk_of(run, steps, {each.assertion: each for each in hearings}, truths)
    return BeatIndex([*deeds, *talk, *beliefs_of(run, steps, truths)], run.setting.periods)
