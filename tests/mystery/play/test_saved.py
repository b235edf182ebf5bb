"""A stored game: every move's state comes back, from little stored."""

import asyncio
import random

import pytest

from tallytale.errors import BadInput
from tallytale.mystery.case.loading import load_case
from tallytale.mystery.play.records import Move, Verb
from tallytale.mystery.play.saved import WHOLE_STATE_EVERY, SavedGame
from tallytale.store.store import Store
from tallytale.store.stream import Row


def any_move(game, chance):
    case, progress = game.case, game.progress
    who, held = chance.choice(list(case.suspects)), [*progress.evidence, *(note.clue for note in progress.notes)]
    moves = [Move(Verb.ASK, who, chance.choice(list(case.facts))) for _ in range(4)]
    moves += [Move(Verb.SHOW, who, items=(chance.choice(held),)) for _ in held[:3]]
    return chance.choice(
        [*moves, Move(Verb.SEARCH, place=chance.choice(progress.places)), Move(Verb.HINT), Move(Verb.LEAVE)]
    )


@pytest.fixture
def store(tmp_path):
    with Store(str(tmp_path / "games.db"), create=True) as store:
        yield store


@pytest.mark.parametrize("name", ["theatre", "escort"])
def test_the_state_after_every_move_comes_back_and_a_move_stores_under_two_kilobytes(store, name):
    saved, chance = SavedGame.create(store, None, load_case(name)), random.Random(1)
    game, states = saved.game(), []

    async def play():
        for _ in range(2 * WHOLE_STATE_EVERY + 20):
            await game.play(any_move(game, chance))
            states.append(game.progress)

    asyncio.run(play())
    assert [saved.progress(state.turn) for state in states] == states
    assert sum(len(body.encode()) for _, body in saved.stream.read()) < 2000 * len(states)


@pytest.mark.parametrize("change", ["{", "[]", '{"turn":{"=":"x"}}', '{"turn":{"=":9}}', '{"turn":{"+":1}}'])
def test_a_damaged_change_is_named(store, change):
    saved = SavedGame.create(store, None, load_case("theatre"))
    asyncio.run(saved.game().play(Move(Verb.LEAVE)))
    saved.stream.commit(1, [Row("change", change)])
    with pytest.raises(BadInput, match="damaged"):
        saved.progress()
