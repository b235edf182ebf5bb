"""Proves a case solvable by typing the solver's moves into the real game."""

from tallytale.errors import Stopped
from tallytale.language import Phrasebook
from tallytale.mystery.case.shape import Case
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.records import BadMove, Move
from tallytale.mystery.play.solver import winning_moves
from tallytale.mystery.play.typed_moves import as_typed, read_move


async def proven_walkthrough(case: Case, language: str | None = None) -> list[str]:
    words = Phrasebook(language or case.language, "authoring")
    game, lines = Game(case), [as_typed(move) for move in winning_moves(case) or ()]
    for line in lines:
        try:
            if isinstance(move := read_move(case, game.progress, line), Move):
                await game.play(move)
        except BadMove as refused:
            raise Stopped(words.say("walkthrough.refused", move=line, why=refused)) from None
    if not game.progress.solved:
        raise Stopped(words.say("walkthrough.lost"))
    return lines
